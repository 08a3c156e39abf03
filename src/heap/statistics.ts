import type { Lookup } from './lookup.js';
import type { PairMoves } from './move-set.js';
import { Census, isRare } from './sparse-space.js';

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
  const census = new Census(moves);
  census.add(lookup.slice(0, to - cycles * cycle), largest);
  const tail = lookup.slice(to + 1 - cycle, to);
  census.add(tail, largest, cycles);

  const space = census.best();
  const rareCount = census.rareCount(space);
  let lastRare: number | null = null;
  for (let i = 0, heap = to + 1 - cycle; i < cycle; i++, heap++) if (isRare(space, tail[i], heap)) lastRare = heap;
  // Rare heaps come early, so this seldom has far to go.
  for (let heap = 0, left = lastRare === null ? rareCount : 0; left > 0; heap++) {
    if (isRare(space, table[heap], heap) && --left === 0) lastRare = heap;
  }
  return { rareMask: space.mask, rareParity: space.flipped !== undefined, rareCount, lastRare };
}
