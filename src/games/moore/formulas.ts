// The cases of Nim-k whose Grundy value has a formula. They take only the heaps that are not empty.
import type { Budget } from '../../core/budget.js';
import { greatest, least, listsWithSum, sumOf } from '../../core/enumerate.js';
import { nimSum, squareRoot } from '../../core/integers.js';
import type { Heaps } from '../shared/heaps.js';

/** The values of some heaps of Nim-k, and of their options. */
export interface MooreMethod {
  value(): bigint;
  movesTo(target: bigint, budget: Budget): Iterable<Heaps>;
}

/** With k = 1 the game is Nim. */
export function plainNim(heaps: Heaps): MooreMethod {
  const value = nimSum(heaps);
  return {
    value: () => value,
    *movesTo(target) {
      for (const [i, heap] of heaps.entries()) {
        if ((heap ^ value ^ target) < heap) yield heaps.with(i, heap ^ value ^ target);
      }
    },
  };
}

/** With k heaps or fewer, a move may take any counters at all, as from one heap. */
export function oneHeap(heaps: Heaps): MooreMethod {
  const total = sumOf(heaps);
  const empty = heaps.map(() => 0n);
  return {
    value: () => total,
    movesTo: target => (target < total ? listsWithSum(empty, heaps, target) : []),
  };
}

const triangle = (n: bigint): bigint => (n * (n + 1n)) / 2n;

/** What a move does to k + 1 heaps: `kept` is the first that it leaves alone, `smallest` the first that ends smallest. */
interface MoveKind {
  readonly kept: number;
  readonly smallest: number;
}

/** The bounds on the heaps after a move of this kind that leaves `min` as the smallest. Both rise with `min`. */
function bounds(heaps: Heaps, { kept, smallest }: MoveKind, min: bigint): [low: Heaps, high: Heaps] {
  const low = heaps.map((heap, i) => greatest(i === kept ? heap : 0n, i < smallest ? min + 1n : min));
  const high = heaps.map((heap, i) => least(i < kept ? heap - 1n : heap, i === smallest ? min : heap));
  return [low, high];
}

/** The first number in 0..end at which a test holds that, once it holds, goes on holding; `end` if there is none. */
function firstPassing(end: bigint, test: (n: bigint) => boolean, budget: Budget): bigint {
  let [from, to] = [0n, end];
  while (from < to) {
    budget.tick();
    const middle = (from + to) >> 1n;
    if (test(middle)) to = middle;
    else from = middle + 1n;
  }
  return from;
}

/** Each smallest heap and total that a move of this kind can leave, of those that have the target as their value. */
function* endings(
  heaps: Heaps,
  kind: MoveKind,
  target: bigint,
  budget: Budget,
): Generator<[min: bigint, total: bigint]> {
  const count = BigInt(heaps.length);
  const lowest = (min: bigint): bigint => sumOf(bounds(heaps, kind, min)[0]);
  const highest = (min: bigint): bigint => sumOf(bounds(heaps, kind, min)[1]);
  const fits = (min: bigint): boolean => {
    const [low, high] = bounds(heaps, kind, min);
    return low.every((bound, i) => bound <= high[i]);
  };
  // The bounds can be met for one interval of `min`, which is a single point when the heap kept is the smallest.
  const start = kind.kept === kind.smallest ? heaps[kind.kept] : 0n;
  const first = (test: (min: bigint) => boolean): bigint =>
    greatest(start, firstPassing(heaps[kind.kept] + 1n, test, budget));

  for (let min = first(min => highest(min) >= target); fits(min) && lowest(min) <= target; min++) {
    if (min > triangle(target - count * min)) break;
    yield [min, target];
  }
  const excess = (squareRoot(8n * target + 1n) - 1n) / 2n;
  const total = (min: bigint): bigint => excess + count * min;
  const from = greatest(
    target + 1n,
    first(min => lowest(min) <= total(min)),
  );
  const offset = (target + 1n - from) % (excess + 1n);
  let min = from + (offset < 0n ? offset + excess + 1n : offset);
  for (; fits(min) && highest(min) >= total(min); min += excess + 1n) yield [min, total(min)];
}

/**
 * Jenkyns and Mayberry, for k + 1 heaps and k ≥ 2. Let m be the smallest heap, y the counters above that level, and T
 * the y-th triangular number. The value is the number of counters if m ≤ T, and T + (m − T − 1) mod (y + 1) otherwise.
 */
export function oneHeapMore(heaps: Heaps): MooreMethod {
  return {
    value() {
      const min = heaps.reduce(least);
      const excess = sumOf(heaps) - BigInt(heaps.length) * min;
      const base = triangle(excess);
      return min <= base ? sumOf(heaps) : base + ((min - base - 1n) % (excess + 1n));
    },
    *movesTo(target, budget) {
      for (const kept of heaps.keys()) {
        for (const smallest of heaps.keys()) {
          for (const [min, total] of endings(heaps, { kept, smallest }, target, budget)) {
            if (total < sumOf(heaps)) yield* listsWithSum(...bounds(heaps, { kept, smallest }, min), total);
          }
        }
      }
    },
  };
}
