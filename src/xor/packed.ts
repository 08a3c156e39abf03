import type { Budget } from '../core/budget.js';
import { type Integer, listOf, natural } from '../core/integers.js';

/** A list of numbers: packed, unless one of them passes 64 bits. */
export type Numbers = BigUint64Array | readonly bigint[];

export const PACKED_LIMIT = 0x1_0000_0000_0000_0000n;

/** The same bytes as 32-bit words, each number's low word first. */
export function wordsOf(values: BigUint64Array): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
}

export function packIfNarrow(values: readonly bigint[]): Numbers {
  return values.every(value => value < PACKED_LIMIT) ? new BigUint64Array(values) : values;
}

export function repeated(value: bigint, length: number): Numbers {
  return (value < PACKED_LIMIT ? new BigUint64Array(length) : new Array<bigint>(length)).fill(value);
}

/** Checks a list of the library, and copies it. */
export function numbersOf(values: Iterable<Integer>, what: string): Numbers {
  if (values instanceof BigUint64Array) return values.slice();
  return packIfNarrow(Array.from(listOf(values, what), value => natural(value, what)));
}

/** The indices 0..n−1 in the order of their keys: those with key k are `items[starts[k]]` up to `starts[k + 1]`. */
export interface Groups {
  readonly starts: Uint32Array;
  readonly items: Uint32Array;
}

/** A stable counting sort of keys below `count`. */
export function groupIndices(keys: Uint32Array, count: number, budget: Budget): Groups {
  const starts = new Uint32Array(count + 1);
  const items = new Uint32Array(keys.length);
  for (let i = 0; i < keys.length; i++) starts[keys[i]]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  budget.check();
  for (let i = keys.length - 1; i >= 0; i--) items[--starts[keys[i]]] = i;
  return { starts, items };
}
