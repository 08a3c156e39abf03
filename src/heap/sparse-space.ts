// The sparse space of a table: the mask that makes the fewest heaps rare. docs/heap-games.md explains the method.
import type { Lookup } from './lookup.js';
import type { PairMoves } from './move-set.js';
import { countsOf, suitsTally } from './tally.js';
import { boundOf } from './values.js';

/**
 * A heap is rare if its value has an even number of the mask's bits. With `flipped` set, a heap n with
 * n mod 2 = `flipped` counts as having one more such bit.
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
export class ValueCounts {
  /** The heaps from 0 that have been counted. */
  length = 0;
  /** Indexed by twice the value, plus the heap's parity. */
  private counts = new Float64Array(2);
  /** Parity can join the mask only if all splits take amounts of one parity. */
  private readonly flipped: number | undefined;

  constructor({ different }: PairMoves) {
    this.flipped = different.every(amount => (amount - different[0]) % 2 === 0) ? 1 - (different[0] % 2) : undefined;
  }

  /** Counts the next heaps, whose values are at most `largest`. With `times`, an even number of them repeats that often. */
  add(values: ArrayLike<number>, largest: number, times = 1): void {
    const counts = new Float64Array(Math.max(2 * boundOf(largest), this.counts.length));
    counts.set(this.counts);
    this.counts = counts;
    const parity = this.length % 2;
    if (suitsTally(values)) {
      const found = countsOf(values, boundOf(largest));
      for (let index = 0; index < found.length; index++) counts[index ^ parity] += found[index] * times;
    } else for (let i = 0; i < values.length; i++) counts[2 * values[i] + ((i + parity) & 1)] += times;
    this.length += times * values.length;
  }

  mean(): number {
    return this.counts.reduce((sum, count, index) => sum + count * (index >> 1), 0) / this.length;
  }

  rareCount(space: SparseSpace): number {
    return this.counts.reduce((sum, count, index) => (isRare(space, index >> 1, index & 1) ? sum + count : sum), 0);
  }

  /** The space with the fewest rare heaps, and their number: the lowest point of the counts' Walsh–Hadamard transform. */
  best(): { space: SparseSpace; rareCount: number } {
    const { flipped } = this;
    const excess = this.counts.slice();
    walshHadamard(excess);
    let [best, least] = [0, Infinity];
    for (let index = 0; index < excess.length; index += flipped === undefined ? 2 : 1) {
      const rareExcess = index & 1 && flipped === 0 ? -excess[index] : excess[index];
      if (rareExcess < least) [best, least] = [index, rareExcess];
    }
    return {
      space: { mask: best >> 1, flipped: best & 1 ? flipped : undefined },
      rareCount: (this.length + least) / 2,
    };
  }
}

/** The sparse space of a table. */
export interface RareStatistics {
  /** The mask under which the fewest heaps are rare: those whose value has an even number of its bits. */
  readonly rareMask: number;
  /** Whether a heap counts as one more bit if what a split leaves of it is odd. */
  readonly rareParity: boolean;
  /** Heap 0 is counted like any other. */
  readonly rareCount: number;
  readonly lastRare: number | null;
}

/** For heaps 0..to, which the lookup must reach without a saltus. Time O(preperiod + period) where it has those. */
export function rareStatistics(moves: PairMoves, lookup: Lookup, largest: number, to: number): RareStatistics {
  const { table, repetition } = lookup;
  // Two periods bring a heap back to its parity too.
  const cycle = repetition && to >= table.length ? 2 * repetition.period : 0;
  const cycles = repetition && cycle ? Math.floor((to + 1 - repetition.preperiod) / cycle) : 0;
  const valueCounts = new ValueCounts(moves);
  valueCounts.add(lookup.slice(0, to - cycles * cycle), largest);
  const tail = lookup.slice(to + 1 - cycle, to);
  valueCounts.add(tail, largest, cycles);

  const { space, rareCount } = valueCounts.best();
  let lastRare: number | null = null;
  for (let i = 0, heap = to + 1 - cycle; i < cycle; i++, heap++) if (isRare(space, tail[i], heap)) lastRare = heap;
  // Rare heaps come early, so this seldom has far to go.
  for (let heap = 0, left = lastRare === null ? rareCount : 0; left > 0; heap++) {
    if (isRare(space, table[heap], heap) && --left === 0) lastRare = heap;
  }
  return { rareMask: space.mask, rareParity: space.flipped !== undefined, rareCount, lastRare };
}
