// Finds periodic and arithmetic-periodic formulas, g(n + period) = g(n) + saltus from some heap on, as in
// g(n) = [0, 1, 0, 1, 2, 3, 2][n mod 7] or g(n) = ⌊n/7⌋.

import { phrase } from '../../core/phrase.js';
import { cycleTerm } from '../fit.js';
import { haveEnded, type Sample, TABLE_PER_PREFIX } from '../sample.js';
import { type Formula, term } from '../term.js';

export interface Cycle {
  readonly period: number;
  readonly preperiod: number;
  readonly saltus: number;
}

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

/** The sample must hold the preperiod and one whole period. */
export function cycleFormula({ period, preperiod, saltus }: Cycle, { values, first, of, budget }: Sample): Formula {
  budget.tick(preperiod + 4 * period);
  const rise = (heap: number): number => saltus * Math.floor(heap / period);
  const table = new Array<number>(period).fill(0);
  for (let heap = preperiod; heap < preperiod + period; heap++) table[heap % period] = values[heap] - rise(heap);
  const exceptions = new Map<number, number>();
  for (let heap = first; heap < preperiod; heap++) {
    if (values[heap] !== table[heap % period] + rise(heap)) exceptions.set(heap, values[heap]);
  }
  const cycle = saltus === 0 ? phrase`period ${period}` : phrase`period ${period}, saltus ${saltus}`;
  const heading = preperiod > first ? phrase`${cycle}, from n = ${preperiod}` : cycle;
  const clauses = [{ term: cycleTerm(table, saltus, term('n'), of) }];
  return { kind: 'formula', of, modulus: 1, clauses, exceptions, heading: period > 1 ? heading : undefined };
}

export function periods(sample: Sample): Formula[] {
  const { values, first, prefix } = sample;
  const cycle = earliestCycle(sample, prefix - first);
  const { period, preperiod, saltus } = cycle;
  if (preperiod + period > prefix || saltus < 0) return [];
  const breaks: number[] = [];
  for (let heap = first; heap < preperiod; heap++)
    if (values[heap + period] !== values[heap] + saltus) breaks.push(heap);
  return haveEnded(breaks, sample, Math.max(period, TABLE_PER_PREFIX)) ? [cycleFormula(cycle, sample)] : [];
}
