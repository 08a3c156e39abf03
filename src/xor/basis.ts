// A linear basis of a list: its span, and the numbers of the list that witness each answer.
import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import { bitLength, bounded, type Integer, listOf, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { Echelon, reduce, separatingMask } from './echelon.js';
import { BLOCK, type Numbers, numbersOf, PACKED_LIMIT, packIfNarrow, XorKernel } from './packed.js';
import { type SpanOptions, XorSpan } from './span.js';

/** Some of a list's numbers, and their positions in it, which count from 1 and rise. */
export interface Subset {
  readonly positions: number[];
  readonly numbers: bigint[];
}

/** An independent subset of greatest weight. */
export interface WeightedSubset extends Subset {
  /** The sum of its weights. */
  readonly weight: bigint;
  /** @internal The span of the whole list, which was found on the way. Not enumerable. */
  readonly span: XorSpan;
}

/** How a number reduces: each `row` of the echelon form cancels its leading bit, and leaves `rest`. */
export interface Reduction {
  readonly steps: { readonly row: bigint; readonly rest: bigint }[];
  /** 0 for a number of the span. Otherwise, the row that inserting the number adds. */
  readonly rest: bigint;
}

interface Member {
  readonly position: number;
  readonly value: bigint;
}

/** From this length on, a list is worth the cost of making a sieve. */
const SIEVE_FROM = 512;
const SIEVE_BYTES = 8 * 256 * 8;
const NUMBERS_PER_CHECK = 65536;
const MOST_OFFSET = 2 ** 52;

function subsetOf(members: readonly Member[]): Subset {
  const sorted = members.toSorted((a, b) => a.position - b.position);
  return { positions: sorted.map(({ position }) => position), numbers: sorted.map(({ value }) => value) };
}

/** Picks out of many packed numbers the few, at most 64 in all, that enlarge a span. */
class Sieve {
  private readonly kernel = new XorKernel();
  private readonly table = this.kernel.allocate(SIEVE_BYTES);
  private readonly block = this.kernel.allocate(8 * BLOCK);

  constructor() {
    this.kernel.exports.clearSieve(this.table);
  }

  /** The indices of the numbers that are outside the span of all before them, in this call and in earlier ones. */
  sift(values: BigUint64Array): number[] {
    const { kernel, table, block } = this;
    const found: number[] = [];
    for (let offset = 0; offset < values.length; offset += BLOCK) {
      const count = Math.min(BLOCK, values.length - offset);
      kernel.numbers(block, count).set(values.subarray(offset, offset + count));
      const next = (from: number): number => kernel.exports.firstOutside(table, block, from, count);
      for (let i = next(0); i < count; i = next(i + 1)) {
        kernel.exports.widenSieve(table, values[offset + i]);
        found.push(offset + i);
      }
    }
    return found;
  }
}

/**
 * A linear basis over GF(2) of a list of numbers, at any width. It keeps O(rank) of them, however long the list is.
 * A question takes O(rank) operations on numbers.
 */
export class XorBasis extends XorSpan {
  private readonly echelon: Echelon;
  /** The numbers that made the rank grow, in that order. */
  private readonly kept: Member[] = [];
  /** The first number that did not. With some of the kept ones, it makes a non-empty subset whose XOR is 0. */
  private dependent: Member | undefined;
  /** The first number has position `offset + 1`. */
  private readonly offset: number;
  private bytes = 0;
  /** It knows only the numbers that passed through it, so those that it picks must still be tested. */
  private sieve: Sieve | undefined;

  /** @internal */
  constructor(offset = 0) {
    const echelon = new Echelon();
    super(echelon.rows, 0);
    this.echelon = echelon;
    this.offset = offset;
  }

  /** @internal The basis of `count` numbers, from some of them that have the same span and are dependent if all are. */
  static ofPart(part: readonly Member[], offset: number, count: number, budget: Budget): XorBasis {
    const basis = new XorBasis(offset);
    for (const { value, position } of part) {
      basis.add(value, position);
      budget.check();
    }
    basis.length = count;
    return basis;
  }

  /** Appends a number to the list, and says whether the rank grew. @example xorBasis([1, 2]).insert(3) // false */
  insert(value: Integer): boolean {
    return this.add(natural(value, 'insert'), this.offset + ++this.length);
  }

  /** @internal Appends a run of numbers. */
  extend(values: Numbers, budget: Budget): void {
    const subject = phrase`the basis`;
    for (let from = 0; from < values.length; from += NUMBERS_PER_CHECK) {
      if (values instanceof BigUint64Array && this.count + values.length >= SIEVE_FROM) {
        this.extendPacked(values.subarray(from, from + NUMBERS_PER_CHECK));
      } else {
        for (const value of values.slice(from, from + NUMBERS_PER_CHECK)) {
          if (this.insert(value)) budget.require(this.bytes, subject);
          if (value >= PACKED_LIMIT) budget.check();
        }
      }
      budget.check();
    }
  }

  /** A basis made of the list's own numbers: each that made the rank grow. @example xorBasis([1, 1, 2]).members().positions // [1, 3] */
  members(): Subset {
    return subsetOf(this.kept);
  }

  /** The rows of the echelon form as insertion builds it, largest first. @example xorBasis([2, 3]).rows() // [2n, 1n] */
  rows(): bigint[] {
    return this.echelon.rows.map(row => row.value);
  }

  /**
   * The reduced echelon form, largest first. Two lists have the same one exactly if they have the same span. O(rank²).
   * @example xorBasis([3, 1]).reduced() // [2n, 1n]
   */
  reduced(limits?: Limits): bigint[] {
    const budget = new Budget(limits);
    return this.echelon.rows.map((row, i, rows) => {
      budget.check();
      return rows.slice(i + 1).reduce((rest, { pivot, value }) => (rest & pivot ? rest ^ value : rest), row.value);
    });
  }

  /** The steps that `insert` would take with this number. Nothing is inserted. @example xorBasis([2]).reduction(3).rest // 1n */
  reduction(value: Integer): Reduction {
    const steps: Reduction['steps'] = [];
    const rest = reduce(this.echelon.rows, natural(value, 'value'), (row, rest) =>
      steps.push({ row: row.value, rest }),
    );
    return { steps, rest };
  }

  /**
   * A subset that gives the value, and so the witness of any other answer; undefined if there is none.
   * @example xorBasis([9, 8, 5]).find(13) // { positions: [2, 3], numbers: [8n, 5n] }
   */
  find(value: Integer, { start = 0n, nonEmpty }: SpanOptions = {}): Subset | undefined {
    const target = natural(value, 'value') ^ natural(start, 'start');
    if (target !== 0n || !nonEmpty) return this.subsetGiving(target, []);
    return this.dependent && this.subsetGiving(this.dependent.value, [this.dependent]);
  }

  /**
   * The witness that no subset gives the value: a mask that shares an even count of bits with each of the numbers, and
   * an odd count with the value. Undefined for a value of the span.
   * @example xorBasis([3]).separatingMask(1) // 3n
   */
  separatingMask(value: Integer): bigint | undefined {
    return separatingMask(this.echelon.rows, natural(value, 'value'));
  }

  /**
   * The basis of this list followed by the other. Its span is the least that holds both spans. O(rank²).
   * @example xorBasis([1, 2]).union(xorBasis([3, 4])).rank // 3
   */
  union(other: XorBasis, limits?: Limits): XorBasis {
    const after = checked(other, 'union').remembered(this.offset + this.count);
    const part = [...this.remembered(this.offset), ...after];
    return XorBasis.ofPart(part, this.offset, this.count + other.count, new Budget(limits));
  }

  /**
   * The basis of a new list of independent numbers, whose span is the values common to both spans. O(rank²).
   * @example xorBasis([1, 2]).intersection(xorBasis([3, 4])).reduced() // [3n]
   */
  intersection(other: XorBasis, limits?: Limits): XorBasis {
    const budget = new Budget(limits);
    const both = new Echelon();
    const common = new XorBasis();
    const own = this.rows();
    for (const row of [...own, ...checked(other, 'intersection').rows()]) {
      budget.check();
      if (both.add(row)) continue;
      // This row of the other basis is a ⊕ b, with a in this span and b in the other. So a = row ⊕ b lies in both.
      const sources = both.express(row) ?? [];
      common.insert(sources.reduce((share, i) => (i < own.length ? share ^ own[i] : share), 0n));
    }
    return common;
  }

  private add(value: bigint, position: number): boolean {
    const grew = this.echelon.add(value);
    if (grew) {
      this.kept.push({ position, value });
      // The number, its row, the row's pivot and the row's sources.
      this.bytes += (3 * bitLength(value) + this.rank) / 8;
    } else {
      this.dependent ??= { position, value };
    }
    return grew;
  }

  private extendPacked(values: BigUint64Array): void {
    // The sieve does not report dependent numbers, so the first is found without it. Any 65 packed numbers have one.
    let head = 0;
    while (!this.dependent && head < values.length) this.insert(values[head++]);
    this.sieve ??= new Sieve();
    const before = this.offset + this.length;
    for (const i of this.sieve.sift(values.subarray(head))) this.add(values[head + i], before + i + 1);
    this.length += values.length - head;
  }

  private subsetGiving(value: bigint, extra: readonly Member[]): Subset | undefined {
    const sources = this.echelon.express(value);
    return sources && subsetOf([...sources.map(i => this.kept[i]), ...extra]);
  }

  /** The numbers that the basis remembers, in order, with the positions that they would have after `offset` others. */
  private remembered(offset: number): Member[] {
    const { positions, numbers } = subsetOf(this.dependent ? [...this.kept, this.dependent] : this.kept);
    return numbers.map((value, i) => ({ value, position: positions[i] - this.offset + offset }));
  }
}

function checked(other: XorBasis, what: string): XorBasis {
  if (other instanceof XorBasis) return other;
  throw unexpected(
    'wrong-type',
    what,
    phrase`a basis made by xorBasis`,
    Array.isArray(other) ? phrase`a list` : String(other),
  );
}

/**
 * The basis of a list, in constant memory: O(n) up to 64 bits, and else O(n · rank). A `BigUint64Array` is the fastest
 * to read. For a slice of a longer list, `offset` says how many numbers come before it, and positions count on from there.
 * @example xorBasis([9, 8, 5]).max() // 13n
 */
export function xorBasis(values: Iterable<Integer> = [], options?: Limits & { readonly offset?: Integer }): XorBasis {
  const budget = new Budget(options);
  const basis = new XorBasis(bounded(options?.offset ?? 0, 'offset', 0, MOST_OFFSET));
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

/**
 * The independent subset of greatest weight, which is a basis. Of equal weights, the earlier wins. O(n log n).
 * @example heaviestBasis([1, 2, 3], [5, 1, 7]) // { positions: [1, 3], numbers: [1n, 3n], weight: 12n }
 */
export function heaviestBasis(values: Iterable<Integer>, weights: Iterable<Integer>, limits?: Limits): WeightedSubset {
  const [list, keys] = [numbersOf(values, 'heaviestBasis'), Array.from(numbersOf(weights, 'weights'))];
  if (keys.length !== list.length) {
    throw unexpected('out-of-range', 'weights', phrase`${list.length} weights, one for each number`, keys.length);
  }
  const budget = new Budget(limits);
  const order = Array.from(keys.keys()).sort((a, b) => {
    budget.tick();
    return keys[a] === keys[b] ? 0 : keys[a] > keys[b] ? -1 : 1;
  });
  // Independent sets form a matroid, so taking the heaviest number that fits, each time, is best (Rado–Edmonds).
  const basis = new XorBasis();
  basis.extend(packIfNarrow(order.map(i => list[i])), budget);
  const chosen = basis.members().positions.map(position => order[position - 1]);
  chosen.sort((a, b) => a - b);
  const subset = {
    positions: chosen.map(i => i + 1),
    numbers: chosen.map(i => list[i]),
    weight: chosen.reduce((total, i) => total + keys[i], 0n),
  };
  return Object.defineProperty(subset, 'span', { value: basis }) as WeightedSubset;
}
