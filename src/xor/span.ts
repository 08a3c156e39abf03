// The XORs of the subsets of a list, in order. All that matters about the list is an echelon form of it and its length.
import { LimitError, unexpected } from '../core/errors.js';
import { type Integer, natural, positive } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { type EchelonRow, reduce } from './echelon.js';

/** Which XORs a question is about. */
export interface SpanOptions {
  /** XORed into every subset; 0 by default. */
  readonly start?: Integer;
  /** Leaves out the empty subset. */
  readonly nonEmpty?: boolean;
}

/** For a question about the order of the XORs. */
export interface OrderOptions extends SpanOptions {
  /** Lists a value once for each subset that gives it, and not just once. */
  readonly repeats?: boolean;
}

/** For a count, which may be too long to be of use. */
export interface Modulus {
  /** Gives the answer modulo this, which is 1 or more. */
  readonly mod?: Integer;
}

/** Five million digits, which take seconds to print. */
const MOST_EXACT_BITS = 2 ** 24;

/** factor · 2^exponent + addend, which must not be negative: exactly, or modulo `mod`. */
function scaled(factor: bigint, exponent: number, addend: bigint, mod?: Integer): bigint {
  if (mod === undefined) {
    if (factor === 0n || exponent <= MOST_EXACT_BITS) return (factor << BigInt(exponent)) + addend;
    throw new LimitError('out-of-reach', phrase`the count has over ${exponent} bits, too many to write out`, {
      kind: 'take-modulus',
    });
  }
  const modulus = positive(mod, 'mod');
  let power = 1n;
  for (const digit of exponent.toString(2)) power = ((power * power) << BigInt(digit)) % modulus;
  return (factor * power + addend + modulus) % modulus;
}

/**
 * The values start ⊕ XOR(subset), in order. Two of them first differ at a pivot, so a value's bits at the pivots, read
 * as a binary number, are its place among them. Each method takes O(rank) operations on numbers.
 */
class Coset {
  private readonly rows: readonly EchelonRow[];
  private readonly start: bigint;
  private readonly nonEmpty: boolean;
  /** Each value comes from 2^nullity subsets, by rank–nullity. */
  private readonly nullity: number;
  /** Each value stands 2^copies times in the order. */
  private readonly copies: number;
  /** Whether the order lacks one copy of `start`, that of the empty subset. */
  private readonly lacksEmpty: boolean;

  constructor(rows: readonly EchelonRow[], count: number, options: OrderOptions = {}) {
    if (typeof options !== 'object')
      throw unexpected('wrong-type', 'options', phrase`an object, such as { start: 5 }`, String(options));
    const { start = 0n, nonEmpty = false, repeats = false } = options;
    this.rows = rows;
    this.start = natural(start, 'start');
    this.nonEmpty = nonEmpty;
    this.nullity = count - rows.length;
    this.copies = repeats ? this.nullity : 0;
    this.lacksEmpty = nonEmpty && (repeats || this.nullity === 0);
  }

  has(value: Integer): boolean {
    const difference = natural(value, 'value') ^ this.start;
    return difference === 0n ? !this.nonEmpty || this.nullity > 0 : reduce(this.rows, difference) === 0n;
  }

  /** The length of the order. */
  size(mod?: Integer): bigint {
    return scaled(1n << BigInt(this.rows.length), this.copies, -BigInt(this.lacksEmpty), mod);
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
    if (this.lacksEmpty && before >> copies >= this.placeOf(this.start)) before++;
    const place = before >> copies;
    return place >> BigInt(this.rows.length) === 0n ? this.valueAt(place) : undefined;
  }

  /** The value's first place in the order, from 1. */
  indexOf(value: Integer, mod?: Integer): bigint | undefined {
    if (!this.has(value)) return undefined;
    const whole = BigInt(value);
    return scaled(this.placeOf(whole), this.copies, this.lacksEmpty && whole > this.start ? 0n : 1n, mod);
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

/** The questions that need no witness. Each takes O(rank) operations on numbers. */
export class XorSpan {
  private readonly form: readonly EchelonRow[];
  protected length: number;

  /** @internal */
  constructor(form: readonly EchelonRow[], length: number) {
    this.form = form;
    this.length = length;
  }

  /** How many numbers the list has. */
  get count(): number {
    return this.length;
  }

  /** The size of a largest independent subset. */
  get rank(): number {
    return this.form.length;
  }

  /** Whether some subset gives the value. @example xorBasis([9, 8, 5]).has(13) // true */
  has(value: Integer, options?: SpanOptions): boolean {
    return this.coset(options).has(value);
  }

  /** How many different values the subsets give, 2^rank: the last k for `kth`. @example xorBasis([1, 2, 3]).size() // 4n */
  size(options: OrderOptions & Modulus = {}): bigint {
    return this.coset(options).size(options.mod);
  }

  /** How many subsets give the value: 2^(count − rank), or 0. @example xorBasis([1, 2, 3]).ways(0) // 2n */
  ways(value: Integer, options: SpanOptions & Modulus = {}): bigint {
    return this.coset(options).ways(value, options.mod);
  }

  /** Undefined only for the non-empty subsets of an empty list. @example xorBasis([9, 8, 5]).max() // 13n */
  max(options?: SpanOptions): bigint | undefined {
    return this.coset(options).max();
  }

  /** Undefined only for the non-empty subsets of an empty list. @example xorBasis([9, 8]).min({ nonEmpty: true }) // 1n */
  min(options?: SpanOptions): bigint | undefined {
    return this.coset(options).min();
  }

  /** The k-th smallest value, from 1; undefined past the last. @example xorBasis([1, 2]).kth(3) // 2n */
  kth(k: Integer, options?: OrderOptions): bigint | undefined {
    return this.coset(options).kth(k);
  }

  /** The least k for which `kth` gives the value; undefined if none does. @example xorBasis([1, 2]).indexOf(2) // 3n */
  indexOf(value: Integer, options: OrderOptions & Modulus = {}): bigint | undefined {
    return this.coset(options).indexOf(value, options.mod);
  }

  private coset(options: OrderOptions | undefined): Coset {
    return new Coset(this.form, this.length, options);
  }
}
