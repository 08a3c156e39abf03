// Lists of numbers packed as 64-bit words, and the WebAssembly kernel that works on them.
import type { Budget } from '../core/budget.js';
import type { Where } from '../core/errors.js';
import { type Integer, listOf, natural } from '../core/integers.js';
import { Kernel } from '../core/kernel.js';
import code from '../generated/xor.js';

/** A list of numbers: packed, unless one of them passes 64 bits. */
export type Numbers = BigUint64Array | readonly bigint[];

/** The least number that cannot be packed. */
export const PACKED_LIMIT = 0x1_0000_0000_0000_0000n;

/** The same bytes as 32-bit halves, each number's low half first. */
export function halvesOf(values: BigUint64Array): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
}

export function packIfNarrow(values: readonly bigint[]): Numbers {
  return values.every(value => value < PACKED_LIMIT) ? new BigUint64Array(values) : values;
}

export function repeated(value: bigint, length: number): Numbers {
  return (value < PACKED_LIMIT ? new BigUint64Array(length) : new Array<bigint>(length)).fill(value);
}

/** Checks a list of the library, and copies it. */
export function numbersOf(values: Iterable<Integer>, what: Where): Numbers {
  if (values instanceof BigUint64Array) return values.slice();
  return packIfNarrow(Array.from(listOf(values, what), value => natural(value, what)));
}

/** The indices 0..n−1 in the order of their keys: those with key k are `items[starts[k]]` up to `starts[k + 1]`. */
export interface IndexGroups {
  readonly starts: Uint32Array;
  readonly items: Uint32Array;
}

/** A stable counting sort of keys below `count`. */
export function groupIndices(keys: Uint32Array, count: number, budget: Budget): IndexGroups {
  const starts = new Uint32Array(count + 1);
  const items = new Uint32Array(keys.length);
  for (let i = 0; i < keys.length; i++) starts[keys[i]]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  budget.check();
  for (let i = keys.length - 1; i >= 0; i--) items[--starts[keys[i]]] = i;
  return { starts, items };
}

/** How many numbers go to the kernel at a time: few enough to stay in the processor's cache. */
export const BLOCK = 8192;

/** The functions of kernels/xor.ts, where each is described. Arrays are passed as addresses. */
interface Exports {
  clearSieve(table: number): void;
  widenSieve(table: number, value: bigint): void;
  firstOutside(table: number, values: number, from: number, count: number): number;
  sweep(
    basis: number,
    values: number,
    starts: number,
    order: number,
    lefts: number,
    answers: number,
    flip: bigint,
    from: number,
    to: number,
  ): void;
  multiply(log: number, exp: number, left: number, right: number, count: number): void;
  eliminate(
    matrix: number,
    height: number,
    stride: number,
    pivots: number,
    table: number,
    byte: number,
    rank: number,
  ): number;
  joinEdges(nodes: number, from: number, to: number, weights: number, count: number): void;
  labelVertices(nodes: number, first: number, count: number, roots: number, potentials: number): void;
  packDigits(row: number, text: number, length: number): void;
  writeDecimals(text: number, values: number, count: number, gap: number, gapLength: number): number;
}

export class XorKernel extends Kernel<Exports> {
  constructor() {
    super(code);
  }

  /** A view that lasts until the next allocation. */
  numbers(address: number, length: number): BigUint64Array {
    return new BigUint64Array(this.memory.buffer, address, length);
  }

  /** The address of a copy of the array. */
  copy({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.allocate(byteLength);
    new Uint8Array(this.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }
}

const MOST_DIGITS = 20;
const MOST_GAP_BYTES = 8;

/** The bytes of `values.join(gap)` for a gap of a few ASCII characters, in pieces. Each piece is overwritten by the next. */
export function* joinedDecimals(values: BigUint64Array, gap: string): Generator<Uint8Array> {
  const kernel = new XorKernel();
  const gapBytes = kernel.copy(new TextEncoder().encode(gap));
  const [block, text] = [kernel.allocate(8 * BLOCK), kernel.allocate((MOST_DIGITS + MOST_GAP_BYTES) * BLOCK)];
  for (let done = 0; done < values.length; done += BLOCK) {
    const count = Math.min(BLOCK, values.length - done);
    kernel.numbers(block, count).set(values.subarray(done, done + count));
    const length = kernel.exports.writeDecimals(text, block, count, gapBytes, gap.length);
    yield new Uint8Array(kernel.memory.buffer, text, done + count < values.length ? length : length - gap.length);
  }
}
