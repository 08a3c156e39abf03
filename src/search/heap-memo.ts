// The value of one heap under a user's rule, from the heaps that play can reach. Heaps only shrink, so one pass
// downwards finds those heaps and one pass upwards values them. Where they lie densely, the table takes over.
import type { Budget } from '../core/budget.js';
import { EFFORT } from '../core/effort.js';
import { greatest } from '../core/enumerate.js';
import { InputError, LimitError, unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { checkReach, choicesAt, type Interval, isOdd, valueOfParts } from './heap-moves.js';
import { HeapTable } from './heap-table.js';
import type { UserHeapRule } from './user-rule.js';

// A heap costs about this many times more in the memo than in the table.
const MEMO_COST = 16;
const BYTES_PER_HEAP = 160;
const MOST_HEAPS = 2 ** 23;
// Heaps in a row from which their density is judged: for a short table, a long one, and giving up where none fits.
const [SHORT_STREAK, STREAK, HOPELESS_STREAK] = [64, 1024, 2 ** 17];
const SHORT_TABLE = 2n ** 24n;
const HEAPS_PER_CHECK = 8;
// The steps of one option in each of the two passes, which work on bigints.
const STEPS_PER_OPTION = 8;

/** Estimates, in steps, of work that the memo cannot count: inside a call of the rule, and in a table yet to be built. */
export interface Prices {
  call(heap: bigint): number;
  table(last: number, budget: Budget): number;
}

/** Distinct heaps, taken largest first. */
class Frontier {
  readonly seen = new Set<bigint>();
  /** A binary max-heap. */
  private readonly queue: bigint[] = [];

  /** How many have not been taken. */
  get waiting(): number {
    return this.queue.length;
  }

  /** Whether the heap is new. */
  add(heap: bigint): boolean {
    const { seen, queue } = this;
    if (seen.size === seen.add(heap).size) return false;
    let at = queue.length;
    for (; at > 0 && queue[(at - 1) >> 1] < heap; at = (at - 1) >> 1) queue[at] = queue[(at - 1) >> 1];
    queue[at] = heap;
    return true;
  }

  take(): bigint | undefined {
    const { queue } = this;
    const [largest] = queue;
    const last = queue.pop();
    if (last === undefined || queue.length === 0) return last;
    let at = 0;
    for (let child = 1; child < queue.length; at = child, child = 2 * child + 1) {
      if (child + 1 < queue.length && queue[child + 1] > queue[child]) child++;
      if (queue[child] <= last) break;
      queue[at] = queue[child];
    }
    queue[at] = last;
    return largest;
  }
}

/** What a heap's value rests on: the table up to `tableTo`, and the `far` heaps, largest first. */
interface Plan {
  tableTo: bigint;
  readonly far: bigint[];
}

/** Whether the last `streak` heaps found lie so close together that a table would hold them more cheaply. */
function isDense(far: readonly bigint[], streak: number): boolean {
  return far.length >= streak && far[far.length - streak] - far[far.length - 1] <= streak * MEMO_COST;
}

export class HeapMemo {
  readonly table: HeapTable;
  readonly rule: UserHeapRule;
  private readonly memo = new Map<bigint, number>();

  constructor(rule: UserHeapRule) {
    this.rule = rule;
    this.table = new HeapTable(rule);
  }

  /** With `prices`, a table is charged for before it is begun, so that one beyond the budget costs no time. */
  value(heap: bigint, budget: Budget, prices?: Prices): number {
    if (!this.knows(heap)) this.solve(heap, budget, prices);
    return this.known(heap);
  }

  /** The heaps of the interval that have the value, largest first. */
  *members({ from, to }: Interval, value: number, budget: Budget): Generator<bigint> {
    let heap = to;
    for (; heap >= from && heap >= this.table.length; heap--) {
      budget.tick();
      if (this.value(heap, budget) === value) yield heap;
    }
    if (heap < from) return;
    const values = this.table.values.subarray(Number(from), Number(heap) + 1);
    for (let at = values.lastIndexOf(value); at >= 0; at = at === 0 ? -1 : values.lastIndexOf(value, at - 1)) {
      yield from + BigInt(at);
    }
  }

  private knows(heap: bigint): boolean {
    return heap < this.table.length || this.memo.has(heap);
  }

  private readonly known = (heap: bigint): number => {
    const index = Number(heap);
    const value = index < this.table.length ? this.table.values[index] : this.memo.get(heap);
    if (value !== undefined) return value;
    throw unexpected(
      'rule-result',
      this.rule.locate('heap'),
      phrase`the same moves at every call`,
      phrase`a new one, to heap ${heap}`,
    );
  };

  private solve(heap: bigint, budget: Budget, prices: Prices | undefined): void {
    checkReach(this.rule, heap);
    const plan = this.plan(heap, true, budget, prices);
    const last = Number(plan.tableTo);
    if (prices && last >= this.table.length && this.table.fits(last, budget)) budget.tick(prices.table(last, budget));
    try {
      this.table.extend(last, budget);
    } catch (error) {
      if (!(error instanceof InputError && this.solveWithoutTable(heap, budget))) throw error;
      return;
    }
    this.climb(plan.far, budget);
  }

  /** The table also meets heaps that play never does, such as 0 in a game that ends at 1, and the rule may fail there. */
  private solveWithoutTable(heap: bigint, budget: Budget): boolean {
    budget.attempt(EFFORT.withoutTable, child => this.climb(this.plan(heap, false, child).far, child));
    return this.knows(heap);
  }

  private plan(start: bigint, mayTabulate: boolean, budget: Budget, prices?: Prices): Plan {
    const remembered = this.memo.size;
    const plan: Plan = { tableTo: BigInt(this.table.length - 1), far: [] };
    const frontier = new Frontier();
    const reach = (heap: bigint): void => {
      budget.tick(2 * STEPS_PER_OPTION);
      if (heap > plan.tableTo && !this.memo.has(heap) && frontier.add(heap))
        this.requireRoom(frontier.seen.size, budget);
    };
    const reachAll = ({ from, to }: Interval): void => {
      if (mayTabulate && this.isWide(from, to, budget)) plan.tableTo = greatest(plan.tableTo, to);
      else for (let heap = to; heap >= from && heap > plan.tableTo; heap--) reach(heap);
    };
    reach(start);
    for (let heap = frontier.take(); heap !== undefined && heap > plan.tableTo; heap = frontier.take()) {
      const streak = heap < SHORT_TABLE ? SHORT_STREAK : STREAK;
      const dense = (this.memo.size + frontier.waiting + 1) * MEMO_COST >= heap || isDense(plan.far, streak);
      if (mayTabulate && dense && (this.table.fits(Number(heap), budget) || isDense(plan.far, HOPELESS_STREAK))) {
        plan.tableTo = heap;
        break;
      }
      if (plan.far.push(heap) % HEAPS_PER_CHECK === 1)
        budget.check({ unit: phrase`heaps found`, done: frontier.seen.size });
      // Each of the two passes calls the rule.
      if (prices) budget.tick(2 * prices.call(heap));
      for (const choice of choicesAt(this.rule, heap, budget)) {
        if (!('parts' in choice)) reachAll(choice);
        else for (const part of choice.parts) if (isOdd(part.times)) reach(part.heap);
      }
    }
    // The plan passed over heaps that have since been forgotten.
    return this.memo.size < remembered ? this.plan(start, mayTabulate, budget, prices) : plan;
  }

  /** Whether an interval calls for the table. In the memo, each of its heaps would visit an interval like it. */
  private isWide(from: bigint, to: bigint, budget: Budget): boolean {
    const width = to - from;
    return width >= MOST_HEAPS || (Number(width) ** 2 * MEMO_COST >= to && this.table.fits(Number(to), budget));
  }

  /** What earlier questions left in the memo gives way, so that it never costs a later one its answer. */
  private requireRoom(more: number, budget: Budget): void {
    const most = Math.min(MOST_HEAPS, budget.memory / BYTES_PER_HEAP);
    if (this.memo.size + more <= most) return;
    this.memo.clear();
    budget.require(more * BYTES_PER_HEAP, phrase`the memo of heaps`);
    if (more > most) throw new LimitError('out-of-reach', phrase`the rule reaches over ${MOST_HEAPS} scattered heaps`);
  }

  private climb(far: readonly bigint[], budget: Budget): void {
    for (const [done, heap] of far.toReversed().entries()) {
      if (done % HEAPS_PER_CHECK === 0) budget.check({ unit: phrase`heaps`, done, total: far.length });
      this.memo.set(heap, this.mex(heap, budget));
    }
  }

  private mex(heap: bigint, budget: Budget): number {
    const { marks, intervals, values, length } = this.table;
    const stamp = marks.clear();
    intervals.clear();
    for (const choice of choicesAt(this.rule, heap, budget)) {
      if ('parts' in choice) marks.seen[valueOfParts(choice.parts, this.known)] = stamp;
      else {
        const { from, to } = choice;
        if (from < length) intervals.add(Number(from), Math.min(Number(to), length - 1), values, marks);
        for (let member = to; member >= from && member >= length; member--) marks.seen[this.known(member)] = stamp;
      }
    }
    const value = intervals.mex(marks);
    marks.admit(value);
    return value;
  }
}
