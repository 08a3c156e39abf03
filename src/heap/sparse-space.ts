// Choosing the mask that makes the fewest heaps rare.
import type { PairMoves } from './move-set.js';
import { countsOf, suitsTally } from './tally.js';
import { boundOf } from './values.js';

/**
 * A heap is rare if its value has an even number of the mask's bits. With `flipped` set, the heap's parity counts as
 * one more bit, which the heaps that leave this remainder by 2 have.
 */
export interface SparseSpace {
  readonly mask: number;
  readonly flipped?: number;
}

export function isRare({ mask, flipped }: SparseSpace, value: number, heap: number): boolean {
  let parity = Number(heap % 2 === flipped);
  for (let bits = value & mask; bits !== 0; bits &= bits - 1) parity ^= 1;
  return parity === 0;
}

/** In place. Entry m becomes the count with an even number of m's bits, less the count with an odd number. */
function walshHadamard(counts: Float64Array): void {
  for (let half = 1; half < counts.length; half *= 2) {
    for (let i = 0; i < counts.length; i++) {
      if (i & half) continue;
      const [low, high] = [counts[i], counts[i + half]];
      counts[i] = low + high;
      counts[i + half] = low - high;
    }
  }
}

/** How often each value occurs at even and at odd heaps. */
export class Census {
  /** The heaps from 0 that have been counted. */
  length = 0;
  /** Indexed by twice the value, plus the heap's parity. */
  private counts = new Float64Array(2);
  /** Parity can join the mask only if all splits take amounts of one parity. */
  private readonly flipped: number | undefined;

  constructor({ different }: PairMoves) {
    this.flipped = different.every(amount => (amount - different[0]) % 2 === 0) ? 1 - (different[0] % 2) : undefined;
  }

  /** Takes the values of the next heaps, none of them above `largest`. An even number of them may repeat `times` over. */
  add(values: ArrayLike<number>, largest: number, times = 1): void {
    const counts = new Float64Array(Math.max(2 * boundOf(largest), this.counts.length));
    counts.set(this.counts);
    this.counts = counts;
    const parity = this.length % 2;
    if (suitsTally(values)) {
      for (const [index, count] of countsOf(values, boundOf(largest)).entries())
        counts[index ^ parity] += count * times;
    } else for (let i = 0; i < values.length; i++) counts[2 * values[i] + ((i + parity) & 1)] += times;
    this.length += times * values.length;
  }

  mean(): number {
    return this.counts.reduce((sum, count, index) => sum + count * (index >> 1), 0) / this.length;
  }

  rareCount(space: SparseSpace): number {
    return this.counts.reduce((sum, count, index) => (isRare(space, index >> 1, index & 1) ? sum + count : sum), 0);
  }

  /** The space with the fewest rare heaps: the lowest point of the counts' Walsh–Hadamard transform. */
  best(): SparseSpace {
    const { flipped } = this;
    const excess = this.counts.slice();
    walshHadamard(excess);
    let [best, least] = [0, Infinity];
    for (let index = 0; index < excess.length; index += flipped === undefined ? 2 : 1) {
      const rareExcess = index & 1 && flipped === 0 ? -excess[index] : excess[index];
      if (rareExcess < least) [best, least] = [index, rareExcess];
    }
    return { mask: best >> 1, flipped: best & 1 ? flipped : undefined };
  }
}
