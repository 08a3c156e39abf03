import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import { type Integer, listOf, natural } from '../core/integers.js';
import { Coset, type Modulus, type OrderOptions, type SpanOptions } from './coset.js';
import { Echelon, reduce, separatingMask } from './echelon.js';
import { GrowingBasis, type Placed, SIEVE_FROM, type Subset } from './growing-basis.js';
import { packIfNarrow } from './packed.js';

/** How a number reduces: each `row` of the echelon form cancels its leading bit, and leaves `rest`. */
export interface Reduction {
  readonly steps: { readonly row: bigint; readonly rest: bigint }[];
  /** 0 for a number of the span. Otherwise, the row that inserting the number adds. */
  readonly rest: bigint;
}

/**
 * A linear basis over GF(2) of a list of numbers, at any width. It keeps O(rank) of them, however long the list is.
 * A question takes O(rank) operations on numbers.
 */
export class XorBasis extends GrowingBasis {
  /** @internal The basis of a list, from a part of it that has the same span and is dependent if the list is. */
  static ofPart(part: readonly Placed[], offset: number, last: number, budget: Budget): XorBasis {
    const basis = new XorBasis(offset);
    for (const { value, position } of part) {
      basis.place(value, position);
      budget.check();
    }
    basis.last = last;
    return basis;
  }

  /** The rows of the echelon form as insertion builds it, largest first. */
  rows(): bigint[] {
    return this.echelon.rows.map(row => row.value);
  }

  /** The reduced echelon form, largest first. Two lists have the same one just if they have the same span. O(rank²). */
  reduced(limits?: Limits): bigint[] {
    const budget = new Budget(limits);
    return this.echelon.rows.map((row, i, rows) => {
      budget.check();
      return rows.slice(i + 1).reduce((rest, { pivot, value }) => (rest & pivot ? rest ^ value : rest), row.value);
    });
  }

  /** The steps that `insert` would take with this number. Nothing is inserted. */
  reduction(value: Integer): Reduction {
    const steps: Reduction['steps'] = [];
    const rest = reduce(this.echelon.rows, natural(value, 'value'), (row, rest) =>
      steps.push({ row: row.value, rest }),
    );
    return { steps, rest };
  }

  /** Whether some subset gives the value. */
  has(value: Integer, options?: SpanOptions): boolean {
    return new Coset(this.span, options).has(value);
  }

  /** How many different values the subsets give: 2^rank. */
  size(options: SpanOptions & Modulus = {}): bigint {
    return new Coset(this.span, options).size(options.mod);
  }

  /** How many subsets give the value: 2^(count − rank), or 0. */
  ways(value: Integer, options: SpanOptions & Modulus = {}): bigint {
    return new Coset(this.span, options).ways(value, options.mod);
  }

  /** Undefined only for the non-empty subsets of an empty list. */
  max(options?: SpanOptions): bigint | undefined {
    return new Coset(this.span, options).max();
  }

  /** Undefined only for the non-empty subsets of an empty list. */
  min(options?: SpanOptions): bigint | undefined {
    return new Coset(this.span, options).min();
  }

  /** The k-th smallest value, from 1; undefined past the last. */
  kth(k: Integer, options?: OrderOptions): bigint | undefined {
    return new Coset(this.span, options).kth(k);
  }

  /** The least k for which `kth` gives the value; undefined if no subset gives it. */
  indexOf(value: Integer, options: OrderOptions & Modulus = {}): bigint | undefined {
    return new Coset(this.span, options).indexOf(value, options.mod);
  }

  /** A subset that gives the value, and so the witness of any other answer; undefined if there is none. */
  find(value: Integer, { start = 0n, nonEmpty }: SpanOptions = {}): Subset | undefined {
    const target = natural(value, 'value') ^ natural(start, 'start');
    if (target !== 0n || !nonEmpty) return this.subsetGiving(target, []);
    return this.spare && this.subsetGiving(this.spare.value, [this.spare]);
  }

  /**
   * The witness that no subset gives the value: a mask that shares an even count of bits with each of the numbers, and
   * an odd count with the value. Undefined for a value of the span.
   */
  separatingMask(value: Integer): bigint | undefined {
    return separatingMask(this.echelon.rows, natural(value, 'value'));
  }

  /** The basis of this list followed by the other. Its span is the least that holds both spans. O(rank²). */
  union(other: XorBasis, limits?: Limits): XorBasis {
    const after = checked(other, 'union').outline(this.last);
    const part = [...this.outline(this.offset), ...after];
    return XorBasis.ofPart(part, this.offset, this.last + other.count, new Budget(limits));
  }

  /** The basis of a new list of independent numbers, whose span is the values common to both spans. O(rank²). */
  intersection(other: XorBasis, limits?: Limits): XorBasis {
    const budget = new Budget(limits);
    const both = new Echelon();
    const common = new XorBasis();
    const own = this.rows();
    for (const row of [...own, ...checked(other, 'intersection').rows()]) {
      budget.check();
      if (both.add(row)) continue;
      // The other's row is a sum of rows of both, so the share of this basis in that sum lies in both spans.
      const sources = both.express(row) ?? [];
      common.insert(sources.reduce((share, i) => (i < own.length ? share ^ own[i] : share), 0n));
    }
    return common;
  }
}

function checked(other: XorBasis, what: string): XorBasis {
  if (other instanceof XorBasis) return other;
  throw unexpected('todo', what, 'a basis made by xorBasis', Array.isArray(other) ? 'a list' : String(other));
}

/** The basis of a list, in constant memory. A `BigUint64Array` is the fastest to read. */
export function xorBasis(values: Iterable<Integer> = [], limits?: Limits): XorBasis {
  const budget = new Budget(limits);
  const basis = new XorBasis();
  if (values instanceof BigUint64Array) {
    basis.extend(values, budget);
    return basis;
  }
  const run: bigint[] = [];
  const flush = (): void => basis.extend(packIfNarrow(run.splice(0)), budget);
  for (const value of listOf(values, 'xorBasis')) if (run.push(natural(value, 'xorBasis')) === SIEVE_FROM) flush();
  flush();
  return basis;
}
