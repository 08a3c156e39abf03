// Questions on ranges of one list, by a prefix basis. docs/xor.md proves that it is right.
import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import { bitLength, bounded, type Integer, listOf, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { XorBasis } from './basis.js';
import { type EchelonRow, leadingBit } from './echelon.js';
import { groupIndices, halvesOf, type Numbers, numbersOf, packIfNarrow, repeated, XorKernel } from './packed.js';
import { XorSpan } from './span.js';

/** Ranges that are known to lie in the list: range i is `lefts[i]..rights[i]`. */
export interface RangeList {
  readonly lefts: Uint32Array;
  readonly rights: Uint32Array;
}

/** The positions `left..right`, from 1 and with both ends, and a number to XOR into every subset. */
export type RangeQuery = readonly [left: Integer, right: Integer, start?: Integer];

interface AgedRow extends EchelonRow {
  /** The least position among the numbers that the row is made from. */
  readonly age: number;
}

const SNAPSHOT_EVERY = 64;
const ROW_OVERHEAD_BYTES = 80;
const KERNEL_BASIS_BYTES = 64 * (8 + 4);
const SWEEP_BLOCK = 4096;

/** Adds a number to a prefix basis. At each pivot the younger vector stays, and the XOR of the two goes on with the older age. */
function append(rows: AgedRow[], value: bigint, position: number): void {
  let rest = value;
  let age = position;
  let i = 0;
  for (; i < rows.length; i++) {
    const row = rows[i];
    if (rest < row.pivot) continue;
    const next = rest ^ row.value;
    if (next >= row.pivot) break;
    if (age > row.age) {
      rows[i] = { value: rest, pivot: row.pivot, age };
      age = row.age;
    }
    rest = next;
  }
  if (rest !== 0n) rows.splice(i, 0, { value: rest, pivot: leadingBit(rest), age });
}

/**
 * An echelon form of each prefix 1..r of a list, at any width, in which the rows of age l or more span the positions
 * l..r, and their ages are the positions of a basis. Only some prefixes are stored; the rest are made from those.
 */
class PrefixBasis {
  private readonly values: Numbers;
  private readonly snapshots: (readonly AgedRow[])[] = [[]];
  private bytes = 0;
  private rows: AgedRow[] = [];
  private end = 0;

  constructor(values: Numbers) {
    this.values = values;
  }

  rowsOf(left: number, right: number, budget: Budget): AgedRow[] {
    const nearest = Math.min(Math.floor(right / SNAPSHOT_EVERY), this.snapshots.length - 1);
    if (this.end > right || this.end < nearest * SNAPSHOT_EVERY) {
      this.rows = [...this.snapshots[nearest]];
      this.end = nearest * SNAPSHOT_EVERY;
    }
    while (this.end < right) {
      if (this.end === this.snapshots.length * SNAPSHOT_EVERY) this.save(budget);
      append(this.rows, this.values[this.end], ++this.end);
    }
    return this.rows.filter(row => row.age >= left);
  }

  private save(budget: Budget): void {
    const { rows } = this;
    const bytes = this.bytes + rows.length * (ROW_OVERHEAD_BYTES + bitLength(rows[0]?.pivot ?? 0n) / 8);
    budget.check({ unit: phrase`numbers`, done: this.end, total: this.values.length });
    budget.require(bytes, phrase`the prefix basis`);
    this.bytes = bytes;
    this.snapshots.push([...rows]);
  }
}

/** The maxima or minima of many ranges of packed numbers, by the kernel's prefix basis, in one pass over the list. */
function sweep(
  which: 'max' | 'min',
  values: BigUint64Array,
  { lefts, rights }: RangeList,
  starts: BigUint64Array,
  budget: Budget,
): BigUint64Array {
  const total = values.length;
  budget.require(24 * total + 40 * lefts.length, phrase`answering the ranges`);
  const groups = groupIndices(rights, total + 1, budget);
  const kernel = new XorKernel();
  const basis = kernel.allocate(KERNEL_BASIS_BYTES);
  const arrays = [values, groups.starts, groups.items, lefts, starts];
  const [list, groupStarts, order, leftEnds, answers] = arrays.map(array => kernel.copy(array));
  const flip = which === 'max' ? 0n : -1n;
  for (let done = 0; done < total; done += SWEEP_BLOCK) {
    budget.check({ unit: phrase`numbers`, done, total });
    const end = Math.min(done + SWEEP_BLOCK, total);
    kernel.exports.sweep(basis, list, groupStarts, order, leftEnds, answers, flip, done, end);
  }
  return kernel.numbers(answers, lefts.length);
}

/** The XOR of each range, as that of two prefixes. The list is read only as far as the ranges reach. */
function rangeSums(values: Numbers, { lefts, rights }: RangeList): Numbers {
  if (lefts.length === 0) return [];
  const skipped = lefts.reduce((a, b) => Math.min(a, b)) - 1;
  const length = rights.reduce((a, b) => Math.max(a, b)) - skipped;
  if (!(values instanceof BigUint64Array)) {
    const prefixes = [0n];
    for (let i = 0; i < length; i++) prefixes.push(prefixes[i] ^ values[skipped + i]);
    return Array.from(lefts, (left, i) => prefixes[left - 1 - skipped] ^ prefixes[rights[i] - skipped]);
  }
  const [prefixes, sums] = [new BigUint64Array(length + 1), new BigUint64Array(lefts.length)];
  const [source, prefix, sum] = [values.subarray(skipped), prefixes, sums].map(halvesOf);
  for (let half = 0; half < 2 * length; half++) prefix[half + 2] = prefix[half] ^ source[half];
  for (let i = 0; i < lefts.length; i++) {
    const before = 2 * (lefts[i] - 1 - skipped);
    const after = 2 * (rights[i] - skipped);
    sum[2 * i] = prefix[before] ^ prefix[after];
    sum[2 * i + 1] = prefix[before + 1] ^ prefix[after + 1];
  }
  return sums;
}

/** Questions on ranges of one list. Positions count from 1, and a range has both its ends. */
export class XorRanges {
  private readonly values: Numbers;
  private readonly prefixes: PrefixBasis;

  /** @internal */
  constructor(values: Numbers) {
    this.values = values;
    this.prefixes = new PrefixBasis(values);
  }

  /**
   * The basis of a range, with the positions of the whole list. O(rank²), once the list has been read that far.
   * @example xorRanges([9, 8, 5, 1]).basis(2, 3).find(13).positions // [2, 3]
   */
  basis(left: Integer, right: Integer, limits?: Limits): XorBasis {
    return this.basisOf(...this.checked(left, right), new Budget(limits));
  }

  /**
   * The XOR of all the numbers in each range, and of its start. O(n + queries) in all.
   * @example xorRanges([9, 8, 5, 1]).sums([[1, 2], [2, 4]]) // [1n, 12n]
   */
  sums(queries: Iterable<RangeQuery>): bigint[] {
    const { ranges, starts } = this.checkedQueries(queries);
    return Array.from(this.sumsOf(ranges), (sum, i) => sum ^ starts[i]);
  }

  /**
   * The largest XOR of each range's start with a subset of the range. O((n + queries) · rank) in all.
   * @example xorRanges([9, 8, 5, 1]).maxima([[1, 2], [2, 4]]) // [9n, 13n]
   */
  maxima(queries: Iterable<RangeQuery>, limits?: Limits): bigint[] {
    const { ranges, starts } = this.checkedQueries(queries);
    return Array.from(this.extremesOf('max', ranges, starts, new Budget(limits)));
  }

  /**
   * Like `maxima`, for the smallest.
   * @example xorRanges([9, 8, 5, 1]).minima([[1, 2, 10]]) // [2n]
   */
  minima(queries: Iterable<RangeQuery>, limits?: Limits): bigint[] {
    const { ranges, starts } = this.checkedQueries(queries);
    return Array.from(this.extremesOf('min', ranges, starts, new Budget(limits)));
  }

  /** @internal `basis` without the witnesses, in O(rank). */
  spanOf(left: number, right: number, budget: Budget): XorSpan {
    return new XorSpan(this.prefixes.rowsOf(left, right, budget), right - left + 1);
  }

  /** @internal `basis`, for a range that has been checked. */
  basisOf(left: number, right: number, budget: Budget): XorBasis {
    const positions = new Set(this.prefixes.rowsOf(left, right, budget).map(row => row.age));
    // One more number, if there is one, is the witness that the range is dependent.
    let dependent = left;
    while (positions.has(dependent)) dependent++;
    if (dependent <= right) positions.add(dependent);
    const part = [...positions].sort((a, b) => a - b).map(position => ({ position, value: this.values[position - 1] }));
    return XorBasis.ofPart(part, left - 1, right - left + 1, budget);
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

  /** @internal `sums`, packed. */
  sumsOf(ranges: RangeList): Numbers {
    return rangeSums(this.values, ranges);
  }

  /** @internal `maxima` or `minima`, packed. One start may serve all the ranges. */
  extremesOf(which: 'max' | 'min', ranges: RangeList, start: Numbers | bigint, budget: Budget): Numbers {
    const starts = typeof start === 'bigint' ? repeated(start, ranges.lefts.length) : start;
    if (this.values instanceof BigUint64Array && starts instanceof BigUint64Array) {
      return sweep(which, this.values, ranges, starts, budget);
    }
    const extreme = (i: number): bigint =>
      this.spanOf(ranges.lefts[i], ranges.rights[i], budget)[which]({ start: starts[i] }) as bigint;
    return this.each(ranges, extreme, budget);
  }

  private checkedQueries(queries: Iterable<RangeQuery>): { ranges: RangeList; starts: Numbers } {
    const all = [...listOf(queries, 'ranges')];
    const ranges = { lefts: new Uint32Array(all.length), rights: new Uint32Array(all.length) };
    const what = phrase`a range`;
    const starts = all.map((query, i) => {
      const [left, right, start = 0n] = listOf(query, what);
      [ranges.lefts[i], ranges.rights[i]] = this.checked(left as Integer, right as Integer);
      return natural(start, 'start');
    });
    return { ranges, starts: packIfNarrow(starts) };
  }

  private checked(left: Integer, right: Integer): [left: number, right: number] {
    const { length } = this.values;
    if (length === 0)
      throw unexpected('out-of-range', 'range', phrase`a list with numbers in it`, phrase`an empty one`);
    const first = bounded(left, phrase`a range's left end`, 1, length);
    return [first, bounded(right, phrase`a range's right end`, first, length)];
  }
}

/**
 * Prepares a list for questions on its ranges. The list is copied. O(n).
 * @example xorRanges([9, 8, 5, 1]).basis(2, 4).max() // 13n
 */
export function xorRanges(values: Iterable<Integer>): XorRanges {
  return new XorRanges(numbersOf(values, 'xorRanges'));
}
