import type { Option } from '../core/game.js';
import { phrase } from '../core/phrase.js';
import { moveSetOf, parseCode } from '../heap/code.js';
import { defineHeapGame, type HeapGame, heapOption } from '../heap/game.js';
import { playRules } from '../heap/moves.js';
import { formulaSource } from '../heap/tables.js';
import { type Entry, expectNoParameters, heapFamily } from './entry.js';

export const LASKER_CODE = '4.[3]';

/** What the value adds to a heap, by the heap modulo 4. It swaps 4k+3 and 4k+4, so it also turns a value into its heap. */
const SHIFTS = [-1n, 0n, 0n, 1n];

function grundyOf(heap: bigint): bigint {
  return heap === 0n ? 0n : heap + SHIFTS[Number(heap & 3n)];
}

/**
 * The splits whose values u and v have u XOR v = target. Their last two bits fix u + v, and with it u AND v; the
 * bits of the target are then shared out between them in every way.
 */
function* splitsWithValue(heap: bigint, target: bigint): Generator<bigint[]> {
  const free = target & ~3n;
  for (let low = 0n; low < 4n; low++) {
    const carries = heap - SHIFTS[Number(low)] - SHIFTS[Number(low ^ (target & 3n))] - target;
    const shared = carries >> 1n;
    if (carries < 0n || carries & 1n || shared & target || (shared & 3n) !== (low & ~target)) continue;
    let share = 0n;
    do {
      const value = shared | low | share;
      const [small, large] = [grundyOf(value), grundyOf(value ^ target)];
      if (small > large) break;
      if (small > 0n) yield [small, large];
      share = (share - free) & free;
    } while (share !== 0n);
  }
}

export function laskerGame(name: string): HeapGame {
  return defineHeapGame({
    name,
    id: LASKER_CODE,
    source: formulaSource(heap => (heap === 0 ? 0 : heap + Number(SHIFTS[heap % 4]))),
    *options(heap): Generator<Option<bigint>> {
      for (let left = heap - 1n; left >= 0n; left--) yield heapOption(heap, [left]);
      for (let small = 1n; 2n * small <= heap; small++) yield heapOption(heap, [small, heap - small]);
    },
    evaluate: heap => ({ value: grundyOf(heap) }),
    *optionsWithValue(heap, target): Generator<Option<bigint>> {
      if (grundyOf(target) < heap) yield heapOption(heap, [grundyOf(target)]);
      for (const parts of splitsWithValue(heap, target)) yield heapOption(heap, parts);
    },
    period: () => ({ certainty: 'proved', period: 4, preperiod: 1, saltus: 4 }),
    reasons: heap => [
      phrase`In Lasker's Nim a heap has its size as its value, except that heaps 4k+3 and 4k+4 swap theirs (Sprague).`,
      phrase`${heap} leaves ${heap % 4n} on division by 4.`,
    ],
    ...playRules(moveSetOf(parseCode(LASKER_CODE))),
  });
}

/**
 * Lasker's Nim: take any number of counters from a heap, or split it in two. Exact at any size, by a formula.
 * @example solve(lasker(3)).value // 4n
 */
export const lasker: HeapGame = /* @__PURE__ */ laskerGame('lasker');

export function laskerEntry(): Entry {
  return {
    name: 'lasker',
    title: phrase`Lasker's Nim`,
    syntax: 'lasker(n,…)',
    rule: phrase`Take any number of counters from a heap, or split it in two.`,
    method: phrase`A formula: the value is the heap, except that 4k+3 and 4k+4 swap.`,
    limit: phrase`Any size.`,
    example: 'lasker(3,8)',
    read(parameters) {
      expectNoParameters(parameters);
      return heapFamily(lasker);
    },
  };
}
