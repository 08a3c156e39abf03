// Finds the formulas of a list of values. There is no rule to test them against, so the list is all the evidence.
import type { Budget } from '../../core/budget.js';
import { unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { cycleFormula, earliestCycle } from '../../pattern/families/period.js';
import { lastRunStart, type Sample, sampleOf } from '../../pattern/sample.js';
import { FEWEST_VALUES, shortestFormula } from '../../pattern/search.js';
import { type Discovery, longestBeside, VALUES_AND_OUTCOMES } from './discovery.js';
import { tableValue } from './table-growth.js';

/** How often a pasted sequence must have other small values before the absence of 0 means anything. */
const FEWEST_WITNESSES = 24;
/** An outcome is one bit at most, so fewer than this repeat by chance. */
const FEWEST_OUTCOMES = 32;

/** Numbers of unknown origin may lack a 0 by chance. Then they have none at all, or their 1s and 2s are as rare. */
function mayLackZeroByChance({ values, prefix }: Sample): boolean {
  if (!values.includes(0)) return true;
  const unseen = values.subarray(prefix);
  return [1, 2].every(small => unseen.filter(value => value === small).length < FEWEST_WITNESSES);
}

/** A late period must be seen this often, and the values that it predicts must have a chance below 2^-48 by luck. */
const [FEWEST_PERIODS, FEWEST_BITS] = [3, 48];

/** A period that starts too late in the list to be tested on most of it. It is worth a look, and is marked as weak. */
function latePeriod(sample: Sample): Pick<Discovery, 'values' | 'weakPeriods'> {
  const { values, first } = sample;
  const cycle = earliestCycle(sample, Math.floor((values.length - first) / FEWEST_PERIODS));
  const { period, preperiod, saltus } = cycle;
  const seen = Math.floor((values.length - preperiod) / period);
  // A run of one value ends most lists that grow slowly, so a period counts by how many different values it has.
  const bits =
    (values.length - preperiod - period) * Math.log2(new Set(values.subarray(preperiod, preperiod + period)).size);
  if (saltus !== 0 || seen < FEWEST_PERIODS || bits < FEWEST_BITS) return {};
  return { values: cycleFormula(cycle, sample), weakPeriods: { values: seen } };
}

/** `sequence[0]` is the value of heap `first`. */
export function discoverSequence(sequence: readonly bigint[], first: number, budget: Budget): Discovery {
  if (sequence.length < FEWEST_VALUES) {
    throw unexpected('out-of-range', phrase`the sequence`, phrase`at least ${FEWEST_VALUES} values`, sequence.length);
  }
  const table = new Float64Array(first + sequence.length).fill(Number.NaN);
  table.set(sequence.map(tableValue), first);
  const [ofValues, ofOutcomes] = VALUES_AND_OUTCOMES.map(of => sampleOf(table, first, of, budget));
  const values = shortestFormula(ofValues);
  const endsConstantByChance = lastRunStart(ofOutcomes) <= ofOutcomes.prefix && mayLackZeroByChance(ofValues);
  const hasTooFewOutcomes = !values && (endsConstantByChance || sequence.length < FEWEST_OUTCOMES);
  return {
    ...(values ? { values } : latePeriod(ofValues)),
    outcomes: hasTooFewOutcomes ? undefined : shortestFormula(ofOutcomes, undefined, longestBeside(values)),
    first,
    checkedTo: table.length - 1,
  };
}
