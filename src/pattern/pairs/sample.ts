// The table of a game on two coordinates, and what its families share.
import type { Budget } from '../../core/budget.js';
import { substitute } from '../rewrite.js';
import { sampleOf } from '../sample.js';
import { shortestFormula } from '../search.js';
import { binary, call, choice, literal, type Term, type ValueOrOutcome } from '../term.js';

export interface PairSample {
  readonly of: ValueOrOutcome;
  /** The first row and column. */
  readonly origin: number;
  readonly lastRow: number;
  readonly lastColumn: number;
  readonly budget: Budget;
  /** The Grundy value, or NaN where there is no position. */
  value(a: number, b: number): number;
}

/** A kind of pattern on two coordinates. It proposes terms in `a` and `b`; the search checks each against the sample. */
export type PairFamily = (sample: PairSample) => Iterable<Term>;

export const MOST_PAIR_EXCEPTIONS = 8;
/** A sequence's formula with more exceptions than this becomes a named function. */
const MOST_INLINED = 2;

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** What a formula must give at a cell: the value, or for outcomes 1 where it loses. */
export function targetAt(sample: PairSample, a: number, b: number): number {
  const value = sample.value(a, b);
  return sample.of === 'values' || Number.isNaN(value) ? value : Number(value === 0);
}

/** Whether every position passes the test, tried from the far corner inwards. */
export function everyCell(sample: PairSample, test: (a: number, b: number, target: number) => boolean): boolean {
  for (let a = sample.lastRow; a >= sample.origin; a--) {
    for (let b = sample.lastColumn; b >= sample.origin; b--) {
      sample.budget.tick();
      const target = targetAt(sample, a, b);
      if (!Number.isNaN(target) && !test(a, b, target)) return false;
    }
  }
  return true;
}

/** The shortest formula for a sequence, applied to `input`: one term, or none. It is read from its first stretch without NaN. */
export function sequenceTerms(sequence: readonly number[], input: Term, of: ValueOrOutcome, budget: Budget): Term[] {
  const first = sequence.findIndex(value => !Number.isNaN(value));
  const end = sequence.findIndex((value, i) => i > first && Number.isNaN(value));
  const values = Float64Array.from(sequence.slice(0, end < 0 ? undefined : end));
  const formula = first < 0 ? undefined : shortestFormula(sampleOf(values, first, of, budget));
  if (!formula) return [];
  const [{ term, from }] = formula.clauses;
  if (formula.modulus > 1 || from || formula.exceptions.size > MOST_INLINED) return [call(formula, input)];
  const patch = (rest: Term, [heap, value]: [number, number]): Term =>
    choice(binary(input, '==', heap), literal(value, of), rest);
  return [[...formula.exceptions].reduceRight(patch, substitute(term, { n: input }))];
}
