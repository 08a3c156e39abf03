// Formulas for a table that is a few long runs of equal values. The table holds too few of them to show a law, so they
// are first followed far beyond it.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import { listedRuns, runFormulas, runsOfOutcomes } from '../../pattern/families/runs.js';
import { sampleOf, type ValueRun } from '../../pattern/sample.js';
import { shortestOf } from '../../pattern/search.js';
import type { Formula } from '../../pattern/term.js';
import { lastTested } from '../far/far-tests.js';
import { predictorOf } from '../far/mex-test.js';
import { HeapRuns } from '../far/runs.js';
import { Candidates, type Discovery, type RuleEvidence, VALUES_AND_OUTCOMES } from './discovery.js';

/** Runs that obey no law are listed, up to so many. */
const MOST_LISTED = 64;

/** Follows the runs as far as the effort goes, short of any known fault, and says whether the rule then bears them out. */
function follow(runs: HeapRuns, { oracle: { cost }, tests }: RuleEvidence, budget: Budget): boolean {
  const last = least(lastTested(cost), tests.fault ? tests.fault.size - 1n : lastTested(cost));
  try {
    budget.attempt(EFFORT.runsForLaw, child => {
      while (runs.frontier < last) {
        const next = least(2n * runs.frontier, last);
        if (cost.callability(next, child) !== 'cheap') return;
        runs.bisect(next, child);
      }
    });
    const isConfirmed = budget.attempt(EFFORT.runSamples, child => {
      runs.confirm(child);
      return true;
    });
    return isConfirmed === true;
  } catch (error) {
    // The heap was our own choice. Runs with a hole in them are given up, and the rest of the discovery stands.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The first end of a run at which the formula is wrong. */
function firstMiss(formula: Formula, { runs, frontier }: HeapRuns, budget: Budget): bigint | undefined {
  const predict = predictorOf(formula);
  const isWrong = (heap: bigint, { value }: ValueRun): boolean =>
    predict([heap], budget) !== BigInt(formula.of === 'values' ? value : Math.sign(value));
  const ends = (run: ValueRun, i: number): bigint[] => [run.start, (runs[i + 1]?.start ?? frontier + 1n) - 1n];
  return runs.flatMap((run, i) => ends(run, i).filter(heap => isWrong(heap, run)))[0];
}

/** The discovery with the law of the runs, or else a list of them. Unchanged where the table is not a few long runs. */
export function byRuns(found: Discovery, evidence: RuleEvidence, budget: Budget): Discovery {
  const { rule, oracle, tests, table } = evidence;
  const far = HeapRuns.from(rule, oracle, table, budget);
  if (!far || !follow(far, evidence, budget)) return found;
  const candidates = new Candidates<Formula>(formula => {
    const failsAt = firstMiss(formula, far, budget);
    return failsAt === undefined ? tests.run(formula, found.checkedTo) : { failsAt };
  });
  const [values, outcomes] = VALUES_AND_OUTCOMES.map(of => {
    const sample = sampleOf(table, 0, of, budget);
    const laws = runFormulas(of === 'values' ? far.runs : runsOfOutcomes(far.runs), sample);
    return shortestOf([...laws, ...(found[of] ? [found[of]] : [])], sample, candidates.passes);
  });
  const lawful = { ...candidates.annotate({ ...found, values, outcomes }), refuted: found.refuted, runs: far };
  const validTo = (far.runs[MOST_LISTED]?.start ?? far.frontier + 1n) - 1n;
  if (values || validTo <= found.checkedTo) return lawful;
  const listed = listedRuns(far.runs.slice(0, MOST_LISTED));
  return { ...lawful, values: listed, validTo: { ...lawful.validTo, values: validTo } };
}
