// How many heaps of a range have each value. A range may hold 10^18 heaps and as many values, so the counts are kept as
// a sum of a few layers, each a short table repeated over whole blocks of values.
import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import type { HeapDefinition } from '../../heap/game.js';
import { chunksOf } from '../../heap/tables.js';

/** For each block b in `start..end`, end excluded, `weight × counts[i]` heaps have the value `b × counts.length + i`. */
export interface Layer {
  readonly counts: Float64Array;
  readonly weight: bigint;
  readonly start: bigint;
  readonly end: bigint;
  /** Set where only the blocks of one residue count. All such layers have the same ends and stride. */
  readonly only?: { readonly stride: bigint; readonly residue: bigint };
}

/** Heaps `from..to`, ends included. */
export interface Range {
  readonly from: bigint;
  readonly to: bigint;
}

export const plainLayer = (counts: Float64Array, weight = 1n): Layer => ({ counts, weight, start: 0n, end: 1n });

/** The least power of two above a value. All layers have this length. */
export function blockAbove(value: number, budget: Budget, layers: number): number {
  let size = 1;
  while (size <= value && size <= budget.memory) size *= 2;
  budget.require(layers * size * Float64Array.BYTES_PER_ELEMENT, `counting values up to ${value}`);
  return size;
}

export function lengthened(counts: Float64Array, size: number): Float64Array {
  const longer = new Float64Array(size);
  longer.set(counts);
  return longer;
}

export function* provedChunks(
  rules: HeapDefinition,
  { from, to }: Range,
  budget: Budget,
): Generator<ArrayLike<Integer>> {
  for (const { values, checkedTo } of chunksOf(rules, from, to, budget, true)) {
    if (checkedTo === undefined) yield values;
    else throw new LimitError('out-of-reach', `no proved count: values up to heap ${to} are only conjectured`);
  }
}

/** The counts of the range's values, heap by heap. */
export function tally(rules: HeapDefinition, range: Range, budget: Budget): Float64Array {
  let counts: Float64Array = new Float64Array(1);
  for (const values of provedChunks(rules, range, budget)) {
    for (let i = 0; i < values.length; i++) {
      const value = Number(values[i]);
      if (value >= counts.length) counts = lengthened(counts, blockAbove(value, budget, 1));
      counts[value]++;
    }
  }
  return counts;
}
