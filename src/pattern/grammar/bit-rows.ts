// Sets of the sample's examples, one bit each, so that a search can try millions of them in a second.
import type { Term } from '../term.js';

export type Bits = Int32Array;

export function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const sizeOf = (bits: Bits): number => bits.reduce((sum, word) => sum + ones(word), 0);
export const both = (first: Bits, second: Bits): Bits => first.map((word, i) => word & second[i]);
export const without = (first: Bits, second: Bits): Bits => first.map((word, i) => word & ~second[i]);

export function bitsWhere(size: number, test: (example: number) => boolean): Bits {
  const bits = new Int32Array(Math.ceil(size / 32));
  for (let i = 0; i < size; i++) if (test(i)) bits[i >> 5] |= 1 << i;
  return bits;
}

/** Terms, each with a cost and a set. The sets lie one after another in `words`. */
export class BitRows {
  words: Int32Array;
  readonly width: number;
  readonly costs: number[] = [];
  readonly terms: (() => Term)[] = [];

  constructor(size: number) {
    this.width = Math.ceil(size / 32);
    this.words = new Int32Array(1024 * this.width);
  }

  get count(): number {
    return this.costs.length;
  }

  push(bits: Bits, cost: number, term: () => Term): void {
    if ((this.count + 1) * this.width > this.words.length) {
      const longer = new Int32Array(2 * this.words.length);
      longer.set(this.words);
      this.words = longer;
    }
    this.words.set(bits, this.count * this.width);
    this.costs.push(cost);
    this.terms.push(term);
  }

  row(index: number): Bits {
    return this.words.subarray(index * this.width, (index + 1) * this.width);
  }
}
