// Tables and periods of any heap game, whether it has an engine of its own or only `evaluate`.
import type { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import type { HeapRules, Period } from './game.js';
import { conjectureCriterion, findRepetition } from './period.js';
import { HEAP_SECONDS, LEAST_EVIDENCE } from './reach.js';
import { MOST_HEAPS } from './values.js';

/** Consecutive values. Each is a number if it is below 2^53. */
export interface Piece {
  readonly values: ArrayLike<Integer>;
  /** Set if some of them are conjectured. */
  readonly checkedTo?: number;
}

const PIECE = 1 << 16;
const EVALUATED_PIECE = 1 << 10;
export const BYTES_PER_LISTED_VALUE = 8;
/** A range is far, and is asked of `evaluate`, if it starts past this heap and is short beside what comes before it. */
const FAR = 1n << 20n;
const SHORT_SHARE = 16n;
const MOST_HEAPS_TO_GUESS_FROM = 1 << 20;

/** A number where that is exact. */
export function narrowed(value: bigint): Integer {
  return value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

function* evaluatedPieces(rules: HeapRules, from: bigint, to: bigint, budget: Budget): Generator<Piece> {
  for (let heap = from; heap <= to; ) {
    const values: Integer[] = [];
    let checkedTo: number | undefined;
    for (; heap <= to && values.length < EVALUATED_PIECE; heap++) {
      const evaluation = rules.evaluate(heap, budget);
      if (typeof evaluation.value !== 'bigint') {
        throw new LimitError('out-of-reach', `heap ${heap} has no finite value, since play from it can go on for ever`);
      }
      values.push(narrowed(evaluation.value));
      checkedTo ??= evaluation.checkedTo;
    }
    yield { values, checkedTo };
    budget.check({ unit: 'heaps', done: Number(heap - from), total: Number(to - from + 1n) });
  }
}

type Slicer = NonNullable<HeapRules['slice']>;

function slicerOf(rules: HeapRules): Slicer | undefined {
  if (rules.slice) return rules.slice.bind(rules);
  const whole = rules.values?.bind(rules);
  if (!whole) return undefined;
  return (from, to, budget) => {
    const values = whole(to, budget);
    if (values instanceof Int32Array) return values.subarray(from, to + 1);
    return Float64Array.from({ length: to - from + 1 }, (_, i) => values[from + i]);
  };
}

/**
 * The values of heaps from..to, a piece at a time; each holds until the next is asked for. With `atOnce`, the
 * computing is done before the first piece where the game allows, so that a limit is met before any output.
 */
export function* piecesOf(
  rules: HeapRules,
  from: bigint,
  to: bigint,
  budget: Budget,
  atOnce: boolean,
): Generator<Piece> {
  const slice = slicerOf(rules);
  const far = from > FAR && (to - from) * SHORT_SHARE < from && (to >= MOST_HEAPS || !rules.slice);
  if (!slice || far || to >= Number.MAX_SAFE_INTEGER) {
    yield* evaluatedPieces(rules, from, to, budget);
    return;
  }
  const last = Number(to);
  for (let first = Number(from), ready = -1; first <= last; first += PIECE) {
    const end = Math.min(first + PIECE - 1, last);
    if (end > ready) {
      ready = atOnce ? last : Math.min(Math.max(end, 2 * first - Number(from)), last);
      slice(ready, ready, budget);
    }
    yield { values: slice(first, end, budget) };
    if (end < last) budget.check({ unit: 'values', done: end + 1 - Number(from), total: last + 1 - Number(from) });
  }
}

export function noPeriod(max: number): LimitError {
  return new LimitError('out-of-reach', `no period found among heaps 0 to ${max}. Look further with a larger --max`);
}

/** For a game with no theorem: a period that its values keep for a long time. */
function conjecturePeriod(rules: HeapRules, max: number, budget: Budget): Period {
  const values: number[] = [];
  for (let bound = LEAST_EVIDENCE; ; bound *= 2) {
    const to = Math.min(bound, max);
    for (const piece of piecesOf(rules, BigInt(values.length), BigInt(to), budget, true)) {
      for (const value of Array.from(piece.values)) {
        if (typeof value === 'bigint') throw noPeriod(values.length - 1);
        values.push(value);
      }
    }
    const found = findRepetition(values, conjectureCriterion());
    if (found) return { certainty: 'conjectured', checkedTo: to, ...found };
    if (to === max) throw noPeriod(max);
    budget.require(2 * to * BYTES_PER_LISTED_VALUE, 'the table of values');
  }
}

export function periodOf(rules: HeapRules, max: number | undefined, budget: Budget): Period {
  if (rules.period) return rules.period(max, budget);
  if (max !== undefined) return conjecturePeriod(rules, max, budget);
  return conjecturePeriod(rules, MOST_HEAPS_TO_GUESS_FROM, budget.patience(HEAP_SECONDS));
}
