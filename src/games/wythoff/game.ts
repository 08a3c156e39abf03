import type { Budget } from '../../core/budget.js';
import { greatest, least } from '../../core/enumerate.js';
import { unexpected } from '../../core/errors.js';
import type { Game, Option } from '../../core/game.js';
import { type Integer, natural, positive, squareRoot } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type Position, positionOf } from '../../core/position.js';
import type { Family } from '../entry.js';
import { type Entry, positiveItem, withTables } from '../entry.js';
import { type Heaps, heapsOption, takings } from '../shared/heaps.js';
import { isCheap, solvedBy } from '../shared/winner-theorem.js';
import { WythoffValues, wythoffCost } from './values.js';

/** Fraenkel's P positions are (A, A + rn) for A = ⌊nα⌋, where α = (2 − r + √(r² + 4)) / 2. */
function lowerHeap(r: bigint, n: bigint): bigint {
  return (n * (2n - r) + squareRoot(n * n * (r * r + 4n))) >> 1n;
}

/** The one heap that makes a P position with this one: by Beatty's theorem every number is in exactly one pair. */
function partner(r: bigint, heap: bigint): bigint {
  const next = heap + 1n;
  const lowerHeaps = (next * (r - 2n) + squareRoot(next * next * (r * r + 4n))) / (2n * r);
  return lowerHeap(r, lowerHeaps) === heap ? heap + r * lowerHeaps : heap - r * (heap - lowerHeaps);
}

function isMove(r: bigint, before: Heaps, after: Heaps): boolean {
  const taken = takings(before, after);
  return taken !== undefined && (taken.length === 1 || (taken[0] - taken[1] < r && taken[1] - taken[0] < r));
}

function* moves(r: bigint, [a, b]: Heaps): Generator<Heaps> {
  for (let taken = 1n; taken <= a || taken <= b; taken++) {
    if (taken <= a) yield [a - taken, b];
    if (taken <= b) yield [a, b - taken];
    if (taken > a) continue;
    for (let other = greatest(1n, taken - r + 1n); other < taken + r && other <= b; other++) {
      yield [a - taken, b - other];
    }
  }
}

/** A move from both heaps changes their difference by less than r, so it can reach two P positions at most. */
function movesToLosing(r: bigint, [a, b]: Heaps): Heaps[] {
  const n = (greatest(a, b) - least(a, b)) / r;
  const diagonal = [n, n + 1n].map((index): Heaps => {
    const lower = lowerHeap(r, index);
    return a <= b ? [lower, lower + r * index] : [lower + r * index, lower];
  });
  const candidates = [[partner(r, b), b], [a, partner(r, a)], ...diagonal.filter(([x, y]) => x < a && y < b)];
  return candidates.filter(after => isMove(r, [a, b], after));
}

function reasons(r: bigint, [a, b]: Heaps): Phrase[] {
  const theorem =
    r === 1n
      ? phrase`By Wythoff's theorem the losing pairs are (⌊nφ⌋, ⌊nφ⌋ + n) for n = 0, 1, 2, …, where φ is the golden ratio.`
      : phrase`By Fraenkel's theorem for r-Wythoff the losing pairs are (⌊nα⌋, ⌊nα⌋ + ${r}n) for n = 0, 1, 2, …, where α = (√${r * r + 4n} − ${r}) / 2 + 1.`;
  const other = partner(r, a);
  const here =
    other === b
      ? phrase`${a} and ${b} are such a pair.`
      : phrase`The only heap that pairs with ${a} is ${other}, not ${b}, so some move reaches a losing pair.`;
  return [theorem, here];
}

function wythoffGame(r: bigint, values: WythoffValues): Game<Heaps> {
  const name = r === 1n ? 'wythoff' : `wythoff[${r}]`;

  function* optionsWithValue(heaps: Heaps, target: bigint, budget: Budget): Generator<Option<Heaps>> {
    const [a, b] = heaps;
    if (target >= a + b) return;
    if (a === 0n || b === 0n) {
      yield heapsOption(heaps, [least(a, target), least(b, target)]);
      return;
    }
    const value = values.upTo(Number(a), Number(b), budget);
    for (const after of moves(r, heaps)) {
      budget.tick();
      if (value(Number(after[0]), Number(after[1])) === Number(target)) yield heapsOption(heaps, after);
    }
  }

  return {
    name,
    neverSplits: true,
    format: states => states.map(([a, b]) => `${name}(${a},${b})`).join(' + '),
    key: ([a, b]) => `${least(a, b)},${greatest(a, b)}`,
    *options(heaps) {
      for (const after of moves(r, heaps)) yield heapsOption(heaps, after);
    },
    optionAt: (heaps, after) => (isMove(r, heaps, after) ? heapsOption(heaps, after) : undefined),
    ...solvedBy<Heaps>({
      loses: ([a, b]) => partner(r, a) === b,
      winningOptions: heaps => movesToLosing(r, heaps).map(after => heapsOption(heaps, after)),
      valueIsCheap: ([a, b]) => isCheap(wythoffCost(Number(r), Number(a), Number(b))),
      value([a, b], budget) {
        if (a === 0n || b === 0n) return a + b;
        return BigInt(values.upTo(Number(a), Number(b), budget)(Number(a), Number(b)));
      },
      optionsWithValue,
    }),
    reasons: heaps => reasons(r, heaps),
    picture: sizes => ({ kind: 'heaps', sizes }),
  };
}

function wythoffFamily(r: bigint): Family {
  const values = new WythoffValues(Number(r));
  const game = wythoffGame(r, values);
  return {
    position: state => positionOf(game, [state.count(2, 2, phrase`two heaps`).map(item => item.integer())]),
    plane: { name: game.name, origin: 0, values: (a, b, budget) => values.upTo(a, b, budget) },
  };
}

function wythoffPosition(a: Integer, b: Integer, options: { readonly r?: Integer } = {}): Position {
  if (typeof options !== 'object' || options === null) {
    throw unexpected('wrong-type', 'wythoff', phrase`two heaps, then options such as { r: 2 }`, String(options));
  }
  const r = positive(options.r ?? 1, phrase`${'wythoff'}, r`);
  const heaps = [a, b].map((heap, i) => natural(heap, phrase`${'wythoff'}, heap ${i + 1}`));
  return positionOf(wythoffGame(r, new WythoffValues(Number(r))), [heaps]);
}

/**
 * Wythoff's game: take from one heap, or from both in amounts that differ by less than `r`, which is 1 by default.
 * Played alone it is solved at any size. In a sum it needs a table of a × b values, so heaps up to several thousand.
 * @example solve(wythoff(3, 5)).outcome // 'P'
 */
export const wythoff: (a: Integer, b: Integer, options?: { readonly r?: Integer }) => Position =
  /* @__PURE__ */ withTables(wythoffPosition, {
    // Each question gets a table of its own, so that none outlives it.
    get plane() {
      return wythoffFamily(1n).plane;
    },
  });

export function wythoffEntry(): Entry {
  return {
    name: 'wythoff',
    title: phrase`Wythoff's game`,
    syntax: 'wythoff(a,b), wythoff[r](a,b)',
    rule: phrase`Take from one of two heaps, or equally from both; with r, from both in amounts that differ by less than r.`,
    method: phrase`Wythoff's and Fraenkel's losing pairs, by integer square roots; a table of values for sums.`,
    limit: phrase`Alone, any size. In a sum, heaps to about 10^4.`,
    example: 'wythoff(7,9)',
    read(parameters) {
      const [r] = parameters.count(0, 1, phrase`at most one number, r`);
      return wythoffFamily(r ? positiveItem(r) : 1n);
    },
  };
}
