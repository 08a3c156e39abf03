import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import { bounded, type Integer, listOf, natural } from '../core/integers.js';
import { XorBasis } from './basis.js';
import { Coset, type Span } from './coset.js';
import { XorKernel } from './kernel.js';
import { groupIndices, type Numbers, numbersOf, packIfNarrow } from './packed.js';
import { PrefixBasis } from './prefix-basis.js';

/** Ranges that are known to lie in the list: range i is `lefts[i]..rights[i]`. */
export interface RangeList {
  readonly lefts: Uint32Array;
  readonly rights: Uint32Array;
}

/** The positions `left..right`, from 1 and with both ends, and a number to XOR into every subset. */
export type RangeQuery = readonly [left: Integer, right: Integer, start?: Integer];

const KERNEL_BASIS_BYTES = 64 * (8 + 4);
const SWEEP_BLOCK = 4096;

/** Questions on ranges of one list. Positions count from 1, and a range has both its ends. */
export class XorRanges {
  private readonly values: Numbers;
  private readonly prefixes: PrefixBasis;

  /** @internal */
  constructor(values: Numbers) {
    this.values = values;
    this.prefixes = new PrefixBasis(values);
  }

  /** The basis of a range, with the positions of the whole list. O(rank²), once the list has been read that far. */
  basis(left: Integer, right: Integer, limits?: Limits): XorBasis {
    return this.basisOf(...this.checked(left, right), new Budget(limits));
  }

  /** The largest subset XOR of each range. O((n + queries) · rank) in all. */
  maxima(queries: Iterable<RangeQuery>, limits?: Limits): bigint[] {
    return this.answer('max', queries, new Budget(limits));
  }

  /** The smallest XOR of each range's start with a subset of the range. */
  minima(queries: Iterable<RangeQuery>, limits?: Limits): bigint[] {
    return this.answer('min', queries, new Budget(limits));
  }

  /** @internal */
  spanOf(left: number, right: number, budget: Budget): Span {
    return { rows: this.prefixes.rowsOf(left, right, budget), count: right - left + 1 };
  }

  /** @internal */
  basisOf(left: number, right: number, budget: Budget): XorBasis {
    const positions = new Set(this.prefixes.rowsOf(left, right, budget).map(row => row.age));
    let spare = left;
    while (positions.has(spare)) spare++;
    if (spare <= right) positions.add(spare);
    const part = [...positions].sort((a, b) => a - b).map(position => ({ position, value: this.values[position - 1] }));
    return XorBasis.ofPart(part, left - 1, right, budget);
  }

  /** @internal Gives each range's answer. It takes them by their right ends, so that the list is swept once. */
  each<Answer>({ rights }: RangeList, answer: (query: number) => Answer, budget: Budget): Answer[] {
    const answers = new Array<Answer>(rights.length);
    for (const query of groupIndices(rights, this.values.length + 1, budget).items) {
      answers[query] = answer(query);
      budget.check();
    }
    return answers;
  }

  /** @internal */
  extremes(which: 'max' | 'min', ranges: RangeList, starts: Numbers, budget: Budget): Numbers {
    if (this.values instanceof BigUint64Array && starts instanceof BigUint64Array) {
      return sweep(which, this.values, ranges, starts, budget);
    }
    const extreme = (i: number): bigint => {
      const span = this.spanOf(ranges.lefts[i], ranges.rights[i], budget);
      return new Coset(span, { start: starts[i] })[which]() as bigint;
    };
    return this.each(ranges, extreme, budget);
  }

  private answer(which: 'max' | 'min', queries: Iterable<RangeQuery>, budget: Budget): bigint[] {
    const all = [...listOf(queries, 'ranges')];
    const ranges = { lefts: new Uint32Array(all.length), rights: new Uint32Array(all.length) };
    const starts = all.map((query, i) => {
      const [left, right, start = 0n] = listOf(query, 'a range');
      [ranges.lefts[i], ranges.rights[i]] = this.checked(left as Integer, right as Integer);
      return natural(start, 'start');
    });
    return Array.from(this.extremes(which, ranges, packIfNarrow(starts), budget));
  }

  private checked(left: Integer, right: Integer): [left: number, right: number] {
    const { length } = this.values;
    if (length === 0) throw unexpected('todo', 'range', 'a list with numbers in it', 'an empty one');
    const first = bounded(left, "a range's left end", 1, length);
    return [first, bounded(right, "a range's right end", first, length)];
  }
}

function sweep(
  which: 'max' | 'min',
  values: BigUint64Array,
  { lefts, rights }: RangeList,
  starts: BigUint64Array,
  budget: Budget,
): BigUint64Array {
  const total = values.length;
  budget.require(24 * total + 40 * lefts.length, 'answering the ranges');
  const groups = groupIndices(rights, total + 1, budget);
  const kernel = new XorKernel();
  const basis = kernel.allocate(KERNEL_BASIS_BYTES);
  const arrays = [values, groups.starts, groups.items, lefts, starts];
  const [list, groupStarts, order, leftEnds, answers] = arrays.map(array => kernel.copy(array));
  const flip = which === 'max' ? 0n : -1n;
  for (let done = 0; done < total; done += SWEEP_BLOCK) {
    budget.check({ unit: 'numbers', done, total });
    const end = Math.min(done + SWEEP_BLOCK, total);
    kernel.exports.sweep(basis, list, groupStarts, order, leftEnds, answers, flip, done, end);
  }
  return kernel.numbers(answers, lefts.length);
}

/** Prepares a list for questions on its ranges. The list is copied. */
export function xorRanges(values: Iterable<Integer>): XorRanges {
  return new XorRanges(numbersOf(values, 'xorRanges'));
}
