// Grundy values of Nim-k by their definition. The order of the heaps does not matter, so the table has one entry for
// each sorted list that fits under the sorted heaps. Beside its value, an entry holds for each j < k the set of values
// that lie within j single-heap moves; the options of a position are then the sets one single-heap move away.
import type { Budget } from '../../core/budget.js';
import { preorder } from '../../core/enumerate.js';
import { phrase } from '../../core/phrase.js';
import type { Heaps } from '../shared/heaps.js';
import { chargeTable, type TableCost } from '../shared/winner-theorem.js';

/** A table for more counters than this would have more than 2^32 bytes of sets. */
const MOST_COUNTERS = 2 ** 18;
const ENTRIES_PER_REPORT = 256;

const sorted = (heaps: Heaps): number[] => heaps.map(Number).sort((a, b) => a - b);
const add = (a: number, b: number): number => a + b;

/** `weights[i][size]` counts the sorted lists of heaps 0..i that end in `size`: what a rank gains as that heap grows. */
function weightsOf(limits: readonly number[]): Float64Array[] {
  let below = Float64Array.of(1);
  return limits.map(limit => {
    let lists = 0;
    below = Float64Array.from({ length: limit + 1 }, (_, size) => {
      lists += below[size] ?? 0;
      return lists;
    });
    return below;
  });
}

export function mooreCost(k: number, heaps: Heaps): TableCost {
  const limits = sorted(heaps);
  const counters = limits.reduce(add, 0);
  if (counters > MOST_COUNTERS) return { operations: Infinity, bytes: Infinity };
  const entries = weightsOf(limits).at(-1)?.reduce(add) ?? 1;
  const words = k * ((counters >> 5) + 1);
  const movesEach = [...new Set(limits)].reduce(add, 0);
  return { operations: entries * (limits.length + movesEach * (words / 2 + 2)), bytes: 4 * entries * words };
}

/** A move in the making: `next` is the first heap that it may still take from. */
interface PartialMove {
  readonly heaps: Heaps;
  readonly next: number;
  readonly heapsLeft: number;
}

export class MooreTable {
  private readonly k: number;
  private readonly limits: readonly number[];
  private readonly weights: readonly Float64Array[];
  /** The length of one set. */
  private readonly words: number;
  /** k sets for each entry. The first holds the entry's own value. */
  private readonly sets: Int32Array;

  constructor(k: number, heaps: Heaps, budget: Budget) {
    const cost = mooreCost(k, heaps);
    chargeTable(cost, phrase`Moore's Nim`, budget);
    this.k = k;
    this.limits = sorted(heaps);
    this.weights = weightsOf(this.limits);
    this.words = (this.limits.reduce(add, 0) >> 5) + 1;
    this.sets = new Int32Array(cost.bytes / 4);
    this.fill(budget);
  }

  covers(heaps: Heaps): boolean {
    return heaps.length <= this.limits.length && this.padded(heaps).every((size, i) => size <= this.limits[i]);
  }

  value(heaps: Heaps): bigint {
    const start = this.rank(heaps) * this.k * this.words;
    const word = this.sets.subarray(start).findIndex(bits => bits !== 0);
    return BigInt(32 * word + 31 - Math.clz32(this.sets[start + word]));
  }

  /** A partial move is extended only if its sets hold the target, so the first move is found without backtracking. */
  *movesTo(heaps: Heaps, target: bigint, budget: Budget): Generator<Heaps> {
    if (target >= 32 * this.words) return;
    const root = { heaps, next: 0, heapsLeft: this.k };
    for (const partial of preorder<PartialMove>(root, partial => this.extend(partial, Number(target), budget))) {
      if (partial !== root && this.value(partial.heaps) === target) yield partial.heaps;
    }
  }

  private *extend({ heaps, next, heapsLeft }: PartialMove, target: number, budget: Budget): Generator<PartialMove> {
    if (heapsLeft === 0) return;
    for (let i = next; i < heaps.length; i++) {
      for (let size = 0n; size < heaps[i]; size++) {
        budget.tick();
        const after = heaps.with(i, size);
        const word = this.sets[(this.rank(after) * this.k + heapsLeft - 1) * this.words + (target >> 5)];
        if ((word >> target) & 1) yield { heaps: after, next: i + 1, heapsLeft: heapsLeft - 1 };
      }
    }
  }

  private padded(heaps: Heaps): number[] {
    return new Array<number>(this.limits.length - heaps.length).fill(0).concat(sorted(heaps));
  }

  private rank(heaps: Heaps): number {
    return this.padded(heaps).reduce((rank, size, i) => this.weights[i].subarray(0, size).reduce(add, rank), 0);
  }

  private fill(budget: Budget): void {
    const { limits, words, sets } = this;
    const stride = this.k * words;
    const total = sets.length / stride;
    const heaps = new Int32Array(limits.length);
    const reached = new Int32Array(stride);
    for (let rank = 0; rank < total; rank++) {
      if (rank % ENTRIES_PER_REPORT === 0) budget.check({ unit: phrase`positions of Moore's Nim`, done: rank, total });
      this.gather(heaps, rank, reached.fill(0));
      let value = 0;
      while ((reached[stride - words + (value >> 5)] >> value) & 1) value++;
      sets.set(reached.subarray(0, stride - words), rank * stride + words);
      for (let set = 0; set < stride; set += words) sets[rank * stride + set + (value >> 5)] |= 1 << value;
      const grown = heaps.findIndex((size, i) => size < limits[i] && size !== heaps[i + 1]);
      heaps.fill(0, 0, grown)[grown]++;
    }
  }

  /** Joins the sets of every position that a move in one heap reaches. Of equal heaps, one is enough. */
  private gather(heaps: Int32Array, rank: number, reached: Int32Array): void {
    const { sets, weights } = this;
    for (let i = 0; i < heaps.length; i++) {
      if (i > 0 && heaps[i] === heaps[i - 1]) continue;
      let start = rank * reached.length;
      for (let size = heaps[i] - 1, place = i; size >= 0; size--) {
        while (place > 0 && heaps[place - 1] > size) place--;
        start -= weights[place][size] * reached.length;
        for (let word = 0; word < reached.length; word++) reached[word] |= sets[start + word];
      }
    }
  }
}
