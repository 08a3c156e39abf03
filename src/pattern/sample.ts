// The table that families fit, and the standard of evidence that all of them are held to.
import type { Budget } from '../core/budget.js';
import { STEPS_PER_TERM, STEPS_PER_THROW, Undefined } from './evaluate.js';
import { type Step, stepsOf } from './formula.js';
import type { Clause, Formula, Subject } from './term.js';

export interface Sample {
  readonly of: Subject;
  /** By heap; for outcomes, 1 where the heap loses. NaN before `first`. */
  readonly values: Float64Array;
  readonly first: number;
  /** A formula is chosen by the heaps below this, and must predict the rest. */
  readonly prefix: number;
  /** Where a family that tries many formulas on each heap ends its prefix. */
  readonly shortPrefix: number;
  /** Any heap below this may be an exception, as the first values of a recurrence are. */
  readonly opening: number;
  /** Whether the Grundy values keep changing to the end, whatever the outcomes do. */
  readonly isLively: boolean;
  readonly budget: Budget;
}

/** Heaps of one value, up to the start of the next run. */
export interface Run {
  readonly start: bigint;
  readonly value: number;
}

/** A kind of pattern. It proposes formulas, of use only if shorter than `bound`; the search checks them on the whole table. */
export type Family = (sample: Sample, bound: number) => Iterable<Formula>;

/** The table is this many times as long as its prefix. */
export const TABLE_PER_PREFIX = 4;
const SHORT_PREFIX = 2048;
const LEAST_OPENING = 100;
/** How many exceptions may come after the opening. */
export const MOST_EXCEPTIONS = 12;
const GAP_MARGIN = 1.5;
const WIDEST_GAP = 64;
/** So many losing heaps, none this many times the one before, are taken to be all once the table is this many times as long. */
const [MANY_LOSSES, NARROW_GAP, LONG_SILENCE] = [12, 8, 16];
/** Of so many last heaps, a lively table changes at one in this many. */
const [LAST_STRETCH, LIVELY_RUN] = [1024, 8];

export function sampleOf(values: Float64Array, first: number, of: Subject, budget: Budget): Sample {
  budget.tick(values.length);
  const prefix = first + Math.floor((values.length - first) / TABLE_PER_PREFIX);
  const table = of === 'values' ? values : values.map((value, heap) => (heap < first ? value : Number(value === 0)));
  const shortPrefix = Math.min(prefix, first + SHORT_PREFIX);
  const opening = first + Math.max(LEAST_OPENING, (shortPrefix - first) / TABLE_PER_PREFIX);
  const tail = values.subarray(Math.max(prefix, values.length - LAST_STRETCH));
  const isLively = tail.filter((value, i) => value !== tail[i - 1]).length * LIVELY_RUN > tail.length;
  return { of, values: table, first, prefix, shortPrefix, opening, isLively, budget };
}

/** The first heap of the table's last run of equal values. */
export function lastRunStart({ values, first, budget }: Sample): number {
  let start = values.length - 1;
  while (start > first && values[start - 1] === values[start]) start--;
  budget.tick((values.length - start) >> 3);
  return start;
}

/**
 * Whether the table goes far enough past these irregular heaps to believe that they have ended. It must be quiet for
 * longer than the widest gap between them, as a ratio, or the powers of 10 would pass for a finite set. A table that
 * ends constant must reach the square of the last one, since such runs are known to end at squares; unless it is the
 * losses that have died out, as in Grundy's game, while the values go on.
 */
export function haveEnded(irregular: readonly number[], sample: Sample, scale: number = TABLE_PER_PREFIX): boolean {
  const heaps = irregular.map(heap => heap - sample.first);
  const last = heaps.at(-1) ?? 0;
  const gap = heaps.reduce((widest, heap, i) => Math.max(widest, heap / Math.max(heaps[i - 1] ?? 0, scale)), 0);
  const endsConstant = lastRunStart(sample) - sample.first <= last + 1;
  const diedOut = sample.isLively && heaps.length >= MANY_LOSSES && gap < NARROW_GAP;
  const afterConstant = Math.min(TABLE_PER_PREFIX * last, diedOut ? LONG_SILENCE : Infinity);
  const quiet = Math.max(GAP_MARGIN * Math.min(gap, WIDEST_GAP), endsConstant ? afterConstant : 0);
  return last * Math.max(TABLE_PER_PREFIX, quiet) < sample.values.length - sample.first;
}

/** Whether a clause gives a heap's value. A recurrence reads the table, so by induction this checks its whole chain. */
export function predicts(step: Step, heap: number, { values, budget }: Sample): boolean {
  budget.tick(STEPS_PER_TERM);
  try {
    const n = BigInt(heap);
    const from = step.from(n, budget);
    if (from === undefined) return Number(step.value(n, undefined, budget)) === values[heap];
    const referred = values[Number(from)];
    return !Number.isNaN(referred) && Number(step.value(n, BigInt(referred), budget)) === values[heap];
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    budget.tick(STEPS_PER_THROW);
    return false;
  }
}

/**
 * The heaps of the short prefix that fail a test, among every `stride`-th from `start`. Undefined if they are too many,
 * or if one fails in the stretch that follows.
 */
export function missesOf(test: (heap: number) => boolean, sample: Sample, start = 0, stride = 1): number[] | undefined {
  const { values, first, shortPrefix } = sample;
  const from = (heap: number): number => start + Math.max(0, Math.ceil((heap - start) / stride)) * stride;
  const end = Math.min(values.length, TABLE_PER_PREFIX * shortPrefix);
  for (let heap = from(shortPrefix); heap < end; heap += stride) if (!test(heap)) return undefined;
  const misses: number[] = [];
  for (let heap = from(first); heap < shortPrefix; heap += stride) if (!test(heap)) misses.push(heap);
  return areFew(misses, sample) ? misses : undefined;
}

function areFew(misses: readonly number[], { opening }: Sample): boolean {
  return misses.filter(heap => heap >= opening).length <= MOST_EXCEPTIONS;
}

/** The formula with these exceptions, if they are few and have ended. */
export function formulaOf(clauses: Clause[], modulus: number, misses: number[], sample: Sample): Formula | undefined {
  const heaps = misses.toSorted((a, b) => a - b);
  if (!areFew(heaps, sample) || !haveEnded(heaps, sample)) return undefined;
  const exceptions = new Map(heaps.map(heap => [heap, sample.values[heap]]));
  return { kind: 'formula', of: sample.of, modulus, clauses, exceptions };
}

/** The formula that the clauses make with the exceptions that they need: one, or none. */
export function withExceptions(clauses: Clause[], modulus: number, sample: Sample): Formula[] {
  const steps = stepsOf({ clauses, modulus });
  const misses = missesOf(heap => predicts(steps[heap % modulus], heap, sample), sample);
  const formula = misses && formulaOf(clauses, modulus, misses, sample);
  return formula ? [formula] : [];
}

/** Whether the formula gives every value from heap `from` on. */
export function holds(formula: Formula, sample: Sample, from: number = sample.first): boolean {
  const steps = stepsOf(formula);
  for (let heap = from; heap < sample.values.length; heap++) {
    if (!formula.exceptions.has(heap) && !predicts(steps[heap % formula.modulus], heap, sample)) return false;
  }
  return true;
}
