// Gaussian elimination over GF(2), with bigints as the vectors.
import { bitLength } from '../core/integers.js';

/** A row of an echelon form. The rows of one form have different pivots, and stand largest first. */
export interface EchelonRow {
  readonly value: bigint;
  /** The leading bit of `value`. */
  readonly pivot: bigint;
}

interface TracedRow extends EchelonRow {
  /** Bit i is set if the i-th number that was kept is among those that XOR to this row. */
  readonly sources: bigint;
}

export function leadingBit(value: bigint): bigint {
  return 1n << BigInt(bitLength(value) - 1);
}

/** Cancels the leading bit for as long as a row has it as its pivot. What is left is 0 exactly for a value of the span. */
export function reduce<R extends EchelonRow>(
  rows: readonly R[],
  value: bigint,
  visit?: (row: R, rest: bigint) => void,
): bigint {
  let rest = value;
  for (const row of rows) {
    if (rest < row.pivot) continue;
    const next = rest ^ row.value;
    if (next >= row.pivot) break;
    rest = next;
    visit?.(row, rest);
  }
  return rest;
}

/** A mask with an even number of bits in common with each row, and an odd number with a value outside their span. */
export function separatingMask(rows: readonly EchelonRow[], value: bigint): bigint | undefined {
  const rest = reduce(rows, value);
  if (rest === 0n) return undefined;
  const isOdd = (bits: bigint): boolean => bits.toString(2).replaceAll('0', '').length % 2 === 1;
  // From the smallest row up, an odd row gets its pivot added to the mask. No smaller row has that bit, nor has `rest`,
  // so the parities that are settled stay as they are.
  return rows.reduceRight((mask, row) => (isOdd(row.value & mask) ? mask | row.pivot : mask), leadingBit(rest));
}

/** Gaussian elimination over GF(2), one number at a time, at any width. */
export class Echelon {
  readonly rows: TracedRow[] = [];
  /** Every number below this is in the span, so most of a long list costs one comparison. */
  private allBelow = 1n;

  /** Keeps the number unless it is in the span, and says whether it did. */
  add(value: bigint): boolean {
    const { rows } = this;
    if (value < this.allBelow || reduce(rows, value) === 0n) return false;
    const { rest, sources } = this.trace(value);
    const row = { value: rest, pivot: leadingBit(rest), sources: sources | (1n << BigInt(rows.length)) };
    rows.splice(rows.findLastIndex(other => other.pivot > rest) + 1, 0, row);
    for (let i = rows.length - bitLength(this.allBelow); rows[i]?.pivot === this.allBelow; i--) this.allBelow <<= 1n;
    return true;
  }

  /** Which of the kept numbers, counted from 0, XOR to the value. Undefined outside the span. */
  express(value: bigint): number[] | undefined {
    const { rest, sources } = this.trace(value);
    if (rest !== 0n) return undefined;
    const digits = sources.toString(2);
    const indices: number[] = [];
    for (let i = 0; i < digits.length; i++) if (digits[digits.length - 1 - i] === '1') indices.push(i);
    return indices;
  }

  private trace(value: bigint): { rest: bigint; sources: bigint } {
    let sources = 0n;
    const rest = reduce(this.rows, value, row => {
      sources ^= row.sources;
    });
    return { rest, sources };
  }
}
