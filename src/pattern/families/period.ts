// Finds periodic and arithmetic-periodic formulas, g(n + period) = g(n) + saltus from some heap on, as in
// g(n) = [0, 1, 0, 1, 2, 3, 2][n mod 7] or g(n) = ⌊n/7⌋.

import { phrase } from '../../core/phrase.js';
import { exceptionsCost, termCost } from '../cost.js';
import { cycleTerm } from '../fit.js';
import { haveEnded, type Sample, TABLE_PER_PREFIX } from '../sample.js';
import { binary, type Cycle, type Formula, type Term, term } from '../term.js';
import { both, either, stretchesOf, stretchTerm } from './stretches.js';

/** The steps charged for each entry of a period, in the search for a short way to write it. */
const STEPS_PER_ENTRY = 8;
/** More exceptions than this are not listed if the preperiod can be written as stretches. */
const MOST_LISTED = 64;

/**
 * The cycle with the least preperiod + period. The differences of neighbours repeat whatever the saltus is, and the
 * Z algorithm, run from the table's end, says for every shift how far back they do. O(n).
 */
export function earliestCycle({ values, first, budget }: Sample, longest: number): Cycle {
  const last = values.length - 1;
  const count = last - first;
  const difference = (back: number): number => values[last - back] - values[last - back - 1];
  budget.tick(count >> 2);
  const matched = new Int32Array(longest + 1);
  let best = { period: 1, preperiod: Infinity, saltus: 0 };
  for (let shift = 1, left = 0, right = 0; shift <= longest; shift++) {
    budget.tick();
    let length = shift < right ? Math.min(right - shift, matched[shift - left]) : 0;
    while (shift + length < count && difference(length) === difference(shift + length)) length++;
    matched[shift] = length;
    if (shift + length > right) [left, right] = [shift, shift + length];
    const preperiod = last - shift - length;
    if (preperiod + shift < best.preperiod + best.period) {
      best = { period: shift, preperiod, saltus: values[last] - values[last - shift] };
    }
  }
  return best;
}

/** A term for every heap, with the stretches of the preperiod as its first cases; undefined if those are too many. */
function withPreperiod(cycle: Term, preperiod: number, { values, first, of, budget }: Sample): Term | undefined {
  budget.tick(STEPS_PER_ENTRY * preperiod);
  const table = Array.from(values.subarray(0, preperiod)).fill(values[first], 0, first);
  const stretches = stretchesOf(table, of);
  if (!stretches) return undefined;
  const [n, isEarly] = [term('n'), binary('n', '<', preperiod)];
  if (of === 'values') return stretchTerm(table, stretches, n, of, cycle);
  return either(both(isEarly, stretchTerm(table, stretches, n, of)), both(binary(n, '>', preperiod - 1), cycle));
}

/** The sample must hold the preperiod and one whole period. */
export function cycleFormula({ period, preperiod, saltus }: Cycle, sample: Sample): Formula {
  const { values, first, of, budget } = sample;
  budget.tick(preperiod + STEPS_PER_ENTRY * period);
  const rise = (heap: number): number => saltus * Math.floor(heap / period);
  const table = new Array<number>(period).fill(0);
  for (let heap = preperiod; heap < preperiod + period; heap++) table[heap % period] = values[heap] - rise(heap);
  const exceptions = new Map<number, number>();
  for (let heap = first; heap < preperiod; heap++) {
    if (values[heap] !== table[heap % period] + rise(heap)) exceptions.set(heap, values[heap]);
  }
  const cycle = saltus === 0 ? phrase`period ${period}` : phrase`period ${period}, saltus ${saltus}`;
  const heading = preperiod > first ? phrase`${cycle}, from n = ${preperiod}` : cycle;
  let firstRegular = 0;
  while (exceptions.has(firstRegular)) firstRegular++;
  const periodic = cycleTerm(table, saltus, term('n'), of, firstRegular);
  const whole = exceptions.size > MOST_LISTED ? withPreperiod(periodic, preperiod, sample) : undefined;
  const isShorter = whole && termCost(whole) < termCost(periodic) + exceptionsCost(exceptions.keys());
  if (isShorter) exceptions.clear();
  const clauses = [{ term: isShorter ? whole : periodic }];
  const repeats = { cycle: { period, preperiod, saltus }, heading: period > 1 ? heading : undefined };
  return { kind: 'formula', of, modulus: 1, clauses, exceptions, ...repeats };
}

export function periods(sample: Sample): Formula[] {
  const { values, first, prefix } = sample;
  const cycle = earliestCycle(sample, prefix - first);
  const { period, preperiod, saltus } = cycle;
  if (preperiod + period > prefix || saltus < 0) return [];
  sample.budget.tick(preperiod - first);
  const breaks: number[] = [];
  for (let heap = first; heap < preperiod; heap++)
    if (values[heap + period] !== values[heap] + saltus) breaks.push(heap);
  return haveEnded(breaks, sample, Math.max(period, TABLE_PER_PREFIX)) ? [cycleFormula(cycle, sample)] : [];
}
