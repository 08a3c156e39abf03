// The table that the families fit. A formula is chosen on a prefix of it, may have a few early exceptions, and must
// predict all the rest.
import type { Budget } from '../core/budget.js';
import { EFFORT } from '../core/effort.js';
import { type CompiledClause, compileClauses, STEPS_PER_TERM, STEPS_PER_THROW, Undefined } from './evaluate.js';
import type { Clause, Formula, ValueOrOutcome } from './term.js';

export interface Sample {
  readonly of: ValueOrOutcome;
  /** By heap; for outcomes, 1 where the heap loses. NaN before `first`. */
  readonly values: Float64Array;
  readonly first: number;
  /** A formula is chosen by the heaps below this, and must predict the rest. */
  readonly prefix: number;
  /** A shorter prefix, for the families that try many formulas on each heap. */
  readonly shortPrefix: number;
  /** Any heap below this may be an exception, as the first values of a recurrence are. */
  readonly opening: number;
  /** Whether the Grundy values still change often at the table's end, even if the outcomes do not. */
  readonly keepsChanging: boolean;
  /** Heaps at which a formula has failed. Formulas that nearly fit tend to fail alike, so the next is tried there first. */
  readonly counterexamples: Set<number>;
  readonly budget: Budget;
}

/** Heaps of one value, up to the start of the next run. */
export interface ValueRun {
  readonly start: bigint;
  readonly value: number;
}

/** A kind of pattern. It proposes formulas, and may skip those that cost `bound` or more. The search checks them. */
export type FormulaFamily = (sample: Sample, bound: number) => Iterable<Formula>;

/** The table is this many times as long as its prefix. */
export const TABLE_PER_PREFIX = 4;
const SHORT_PREFIX = 2048;
const LEAST_OPENING = 100;
/** How many exceptions may come after the opening. */
export const MOST_EXCEPTIONS = 12;
/** Gaps between exceptions are ratios. The stretch after the last must be this many times the widest, counted up to a cap. */
const [GAP_MARGIN, WIDEST_GAP] = [1.5, 64];
/** Losses have died out if there were 12, each less than 8 times the one before, and the table goes 16 times as far. */
const [MANY_LOSSES, NARROW_GAP, LONG_SILENCE] = [12, 8, 16];
/** Values keep changing if their runs are shorter than 8 on average, over the last 1024 heaps. */
const [LAST_STRETCH, SHORT_RUN] = [1024, 8];

/** A formula is tried at so many heaps spread over the table, and at its end, before it is tried at all of them. */
const SPOT_CHECKS = 64;

function outcomesOf(values: Float64Array, first: number): Float64Array {
  const outcomes = new Float64Array(values.length).fill(Number.NaN, 0, first);
  for (let heap = first; heap < values.length; heap++) if (values[heap] === 0) outcomes[heap] = 1;
  return outcomes;
}

export function sampleOf(values: Float64Array, first: number, of: ValueOrOutcome, budget: Budget): Sample {
  budget.tick(values.length);
  const prefix = first + Math.floor((values.length - first) / TABLE_PER_PREFIX);
  const table = of === 'values' ? values : outcomesOf(values, first);
  const shortPrefix = Math.min(prefix, first + SHORT_PREFIX);
  const opening = first + Math.max(LEAST_OPENING, (shortPrefix - first) / TABLE_PER_PREFIX);
  const tail = values.subarray(Math.max(prefix, values.length - LAST_STRETCH));
  const keepsChanging = tail.filter((value, i) => value !== tail[i - 1]).length * SHORT_RUN > tail.length;
  return { of, values: table, first, prefix, shortPrefix, opening, keepsChanging, counterexamples: new Set(), budget };
}

/** The first heap of the table's last run of equal values. */
export function lastRunStart({ values, first, budget }: Sample): number {
  let start = values.length - 1;
  while (start > first && values[start - 1] === values[start]) start--;
  budget.tick((values.length - start) >> 3);
  return start;
}

/**
 * Whether the table goes far enough past these irregular heaps to believe that there are no more. The stretch after the
 * last must be longer, as a ratio, than the widest gap between them, or the powers of 10 would pass for a finite set.
 * A table that ends constant must also reach the square of the last one, since in games that take square roots a run
 * lasts that long. Less is asked where only the losses have died out while the values keep changing, as in Grundy's game.
 */
export function haveEnded(irregular: readonly number[], sample: Sample, scale: number = TABLE_PER_PREFIX): boolean {
  const heaps = irregular.map(heap => heap - sample.first);
  const last = heaps.at(-1) ?? 0;
  const gap = heaps.reduce((widest, heap, i) => Math.max(widest, heap / Math.max(heaps[i - 1] ?? 0, scale)), 0);
  const endsConstant = lastRunStart(sample) - sample.first <= last + 1;
  const diedOut = sample.keepsChanging && heaps.length >= MANY_LOSSES && gap < NARROW_GAP;
  const afterConstant = Math.min(TABLE_PER_PREFIX * last, diedOut ? LONG_SILENCE : Infinity);
  const quiet = Math.max(GAP_MARGIN * Math.min(gap, WIDEST_GAP), endsConstant ? afterConstant : 0);
  return last * Math.max(TABLE_PER_PREFIX, quiet) < sample.values.length - sample.first;
}

/** Whether a clause gives a heap's value. A recurrence reads the table, so by induction this checks its whole chain. */
export function predicts(clause: CompiledClause, heap: number, { values, budget }: Sample): boolean {
  budget.tick(STEPS_PER_TERM);
  try {
    const n = BigInt(heap);
    const from = clause.from(n, budget);
    if (from === undefined) return Number(clause.value(n, undefined, budget)) === values[heap];
    const referred = values[Number(from)];
    return !Number.isNaN(referred) && Number(clause.value(n, BigInt(referred), budget)) === values[heap];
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
  const compiled = compileClauses({ clauses, modulus });
  const misses = missesOf(heap => predicts(compiled[heap % modulus], heap, sample), sample);
  const formula = misses && formulaOf(clauses, modulus, misses, sample);
  return formula ? [formula] : [];
}

/** Whether the formula gives a heap's value. A heap at which it does not is kept as a counterexample. */
function checkerOf(formula: Formula, sample: Sample): (heap: number) => boolean {
  const compiled = compileClauses(formula);
  return heap => {
    if (formula.exceptions.has(heap) || predicts(compiled[heap % formula.modulus], heap, sample)) return true;
    sample.counterexamples.add(heap);
    return false;
  };
}

/** A quick test that most wrong formulas fail: at the counterexamples, at the table's end, and at heaps spread over it. */
export function passesSpotChecks(formula: Formula, sample: Sample, from: number = sample.first): boolean {
  const [last, isRight] = [sample.values.length - 1, checkerOf(formula, sample)];
  const stride = Math.floor(last / SPOT_CHECKS) | 1;
  const spots = Array.from({ length: Math.min(SPOT_CHECKS, stride) }, (_, i) => [last - i, last - i * stride]).flat();
  return [...sample.counterexamples, ...spots].every(heap => heap < from || heap > last || isRight(heap));
}

/** Whether the formula gives every value from heap `from` on. */
export function holds(formula: Formula, sample: Sample, from: number = sample.first): boolean {
  if (!passesSpotChecks(formula, sample, from)) return false;
  const isRight = checkerOf(formula, sample);
  for (let heap = from; heap < sample.values.length; heap++) if (!isRight(heap)) return false;
  return true;
}

/** Like `holds`, but a formula that is too slow to be checked within `EFFORT.tableCheck` does not count. */
export function isSeenToHold(formula: Formula, sample: Sample, from?: number): boolean {
  const effort = EFFORT.tableCheck + EFFORT.perHeap * sample.values.length;
  return sample.budget.attempt(effort, budget => holds(formula, { ...sample, budget }, from)) === true;
}
