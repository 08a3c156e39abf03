// Moore's theorem: Nim-k is lost just when each binary column of the heaps holds a multiple of k + 1 ones.
import type { Budget } from '../../core/budget.js';
import { combinations, preorder } from '../../core/enumerate.js';
import { phrase } from '../../core/phrase.js';
import type { Heaps } from '../shared/heaps.js';

/** A move worked out down to a column, the top one being 0. */
interface PartialMove {
  readonly columns: number;
  /** The heaps that have lost a one in some column. They are smaller whatever they hold in the later columns. */
  readonly lowered: readonly number[];
  /** Those that have a one in the last column done. */
  readonly ones: readonly number[];
  readonly previous?: PartialMove;
}

const BYTES_PER_PARTIAL_MOVE = 1000;

export class BinaryColumns {
  readonly count: number;
  /** The number of ones in each column. */
  readonly totals: Int32Array;
  private readonly heaps: Heaps;
  private readonly digits: readonly string[];

  constructor(heaps: Heaps) {
    this.heaps = heaps;
    this.digits = heaps.map(heap => heap.toString(2));
    this.count = this.digits.reduce((most, digits) => Math.max(most, digits.length), 0);
    this.totals = new Int32Array(this.count);
    for (const digits of this.digits) {
      const top = this.count - digits.length;
      for (let i = 0; i < digits.length; i++) if (digits[i] === '1') this.totals[top + i]++;
    }
  }

  /** The first column whose ones are not a multiple of k + 1; -1 in a P position. */
  firstUnbalanced(k: number): number {
    return this.totals.findIndex(total => total % (k + 1) !== 0);
  }

  /** Every move to a P position. Moore's proof finishes any partial move, so the search never backtracks. */
  *movesToLosing(k: number, budget: Budget): Generator<Heaps> {
    const bytes = this.count * (BYTES_PER_PARTIAL_MOVE + 8 * this.heaps.length);
    budget.require(bytes, phrase`the search for a move in Moore's Nim`);
    for (const partial of preorder<PartialMove>({ columns: 0, lowered: [], ones: [] }, partial =>
      this.extend(partial, k),
    )) {
      budget.tick();
      if (partial.columns === this.count && partial.lowered.length > 0) yield this.finish(partial);
    }
  }

  private hasOne(heap: number, column: number): boolean {
    const digits = this.digits[heap];
    return digits[column - this.count + digits.length] === '1';
  }

  /** Balances the next column: some more heaps lose their one there, and some lowered heaps get one. */
  private *extend(previous: PartialMove, k: number): Generator<PartialMove> {
    const { columns, lowered } = previous;
    if (columns === this.count) return;
    const free = new Set(lowered);
    const holders: number[] = [];
    for (let heap = 0; heap < this.heaps.length; heap++) {
      if (this.hasOne(heap, columns) && !free.has(heap)) holders.push(heap);
    }
    for (let dropped = 0; dropped <= Math.min(holders.length, k - lowered.length); dropped++) {
      const raised = (k + 1 - ((holders.length - dropped) % (k + 1))) % (k + 1);
      for (const places of combinations(lowered.length, raised)) {
        const ones = places.map(place => lowered[place]);
        for (const chosen of combinations(holders.length, dropped)) {
          yield { columns: columns + 1, lowered: lowered.concat(chosen.map(place => holders[place])), ones, previous };
        }
      }
    }
  }

  private finish(last: PartialMove): Heaps {
    // The new low digits of each lowered heap, from the last column up to the one in which it lost a one.
    const tails = new Map(last.lowered.map(heap => [heap, [] as number[]]));
    for (let partial: PartialMove | undefined = last; partial; partial = partial.previous) {
      const ones = new Set(partial.ones);
      for (const heap of partial.lowered) tails.get(heap)?.push(Number(ones.has(heap)));
    }
    return this.heaps.map((size, heap) => {
      const tail = tails.get(heap);
      if (!tail) return size;
      return BigInt(`0b${this.digits[heap].slice(0, -tail.length)}${tail.reverse().join('')}`);
    });
  }
}
