import { unexpected } from '../core/errors.js';
import { type Integer, natural, positive } from '../core/integers.js';
import { scaled } from './counts.js';
import { type Row, reduce } from './echelon.js';

/** Which XORs a question is about. */
export interface SpanOptions {
  /** XORed into every subset; 0 by default. */
  readonly start?: Integer;
  /** Leaves out the empty subset. */
  readonly nonEmpty?: boolean;
}

export interface OrderOptions extends SpanOptions {
  /** Lists a value once for each subset that gives it, and not just once. */
  readonly repeats?: boolean;
}

export interface Modulus {
  /** Gives the answer modulo this. */
  readonly mod?: Integer;
}

/** What the order of the subset XORs depends on: an echelon form of the numbers, and how many they are. */
export interface Span {
  readonly rows: readonly Row[];
  readonly count: number;
}

/**
 * The values start ⊕ XOR(subset), in order. Two of them first differ at a pivot, so a value's bits at the pivots spell
 * its place among them. Each method takes O(rank) operations on numbers.
 */
export class Coset {
  private readonly rows: readonly Row[];
  private readonly start: bigint;
  private readonly nonEmpty: boolean;
  /** Each value comes from 2^nullity subsets, by rank–nullity. */
  private readonly nullity: number;
  /** Each value stands 2^copies times in the order. */
  private readonly copies: number;
  /** Whether the order lacks one copy of `start`, that of the empty subset. */
  private readonly gap: boolean;

  constructor({ rows, count }: Span, options: OrderOptions = {}) {
    if (typeof options !== 'object')
      throw unexpected('todo', 'options', 'an object, such as { start: 5 }', String(options));
    const { start = 0n, nonEmpty = false, repeats = false } = options;
    this.rows = rows;
    this.start = natural(start, 'start');
    this.nonEmpty = nonEmpty;
    this.nullity = count - rows.length;
    this.copies = repeats ? this.nullity : 0;
    this.gap = nonEmpty && (repeats || this.nullity === 0);
  }

  has(value: Integer): boolean {
    const difference = natural(value, 'value') ^ this.start;
    return difference === 0n ? !this.nonEmpty || this.nullity > 0 : reduce(this.rows, difference) === 0n;
  }

  /** The length of the order. */
  size(mod?: Integer): bigint {
    return scaled(1n << BigInt(this.rows.length), this.copies, -BigInt(this.gap), mod);
  }

  /** How many subsets give the value. */
  ways(value: Integer, mod?: Integer): bigint {
    if (!this.has(value)) return scaled(0n, 0, 0n, mod);
    return scaled(1n, this.nullity, -BigInt(this.nonEmpty && BigInt(value) === this.start), mod);
  }

  min(): bigint | undefined {
    return this.kth(1n);
  }

  max(): bigint | undefined {
    const last = (1n << BigInt(this.rows.length)) - 1n;
    const largest = this.valueAt(last);
    if (largest !== this.start || this.has(largest)) return largest;
    return last === 0n ? undefined : this.valueAt(last - 1n);
  }

  kth(k: Integer): bigint | undefined {
    const copies = BigInt(this.copies);
    let before = positive(k, 'k') - 1n;
    if (this.gap && before >> copies >= this.placeOf(this.start)) before++;
    const place = before >> copies;
    return place >> BigInt(this.rows.length) === 0n ? this.valueAt(place) : undefined;
  }

  /** The value's first place in the order, from 1. */
  indexOf(value: Integer, mod?: Integer): bigint | undefined {
    if (!this.has(value)) return undefined;
    const whole = BigInt(value);
    return scaled(this.placeOf(whole), this.copies, this.gap && whole > this.start ? 0n : 1n, mod);
  }

  private placeOf(value: bigint): bigint {
    return this.rows.reduce((place, { pivot }) => (place << 1n) | ((value & pivot) === 0n ? 0n : 1n), 0n);
  }

  private valueAt(place: bigint): bigint {
    const digits = place.toString(2).padStart(this.rows.length, '0');
    return this.rows.reduce(
      (value, row, i) => (((value & row.pivot) === 0n) === (digits[i] === '0') ? value : value ^ row.value),
      this.start,
    );
  }
}
