// The value of one heap under a user's rule, from the heaps that play can reach. Heaps only shrink, so one pass
// downwards finds those heaps and one pass upwards values them. Where they come thick, the table takes over.
import { Budget } from '../core/budget.js';
import { greatest } from '../core/enumerate.js';
import { InputError, LimitError, unexpected } from '../core/errors.js';
import { Frontier } from './frontier.js';
import { checkReach, choicesAt, type HeapRule, type Interval, isOdd, valueOfParts } from './heap-moves.js';
import { HeapTable } from './heap-table.js';

// A heap costs about this many times more in the memo than in the table.
const MEMO_COST = 16;
const BYTES_PER_HEAP = 160;
const MOST_HEAPS = 2 ** 23;
// Heaps in a row from which their density is judged: for a short table, a long one, and giving up where none fits.
const [SHORT_STREAK, STREAK, HOPELESS_STREAK] = [64, 1024, 2 ** 17];
const SHORT_TABLE = 2n ** 24n;
const HEAPS_PER_CHECK = 8;
// How long to look for a way round a fault that the table met.
const DETOUR_SECONDS = 1;

/** What a heap's value rests on: the table up to `tableTo`, and the `far` heaps, largest first. */
interface Plan {
  tableTo: bigint;
  readonly far: bigint[];
}

/** Whether the last `streak` heaps found lie so close together that a table would hold them more cheaply. */
function isThick(far: readonly bigint[], streak: number): boolean {
  return far.length >= streak && far[far.length - streak] - far[far.length - 1] <= streak * MEMO_COST;
}

export class HeapMemo {
  readonly table: HeapTable;
  private readonly rule: HeapRule;
  private readonly memo = new Map<bigint, number>();

  constructor(rule: HeapRule) {
    this.rule = rule;
    this.table = new HeapTable(rule);
  }

  value(heap: bigint, budget: Budget): number {
    if (!this.knows(heap)) this.solve(heap, budget);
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
    throw unexpected('todo', this.rule.locate('heap'), 'the same moves at every call', `a new one, to heap ${heap}`);
  };

  private solve(heap: bigint, budget: Budget): void {
    checkReach(this.rule, heap);
    const plan = this.plan(heap, true, budget);
    try {
      this.table.extend(Number(plan.tableTo), budget, true);
    } catch (error) {
      if (!(error instanceof InputError && this.detour(heap, budget))) throw error;
      return;
    }
    this.climb(plan.far, budget);
  }

  /** The table also meets heaps that play never does, such as 0 in a game that ends at 1. Tries without it. */
  private detour(heap: bigint, budget: Budget): boolean {
    const brief = new Budget({ ...budget.limits, timeout: DETOUR_SECONDS });
    try {
      this.climb(this.plan(heap, false, brief).far, brief);
      return true;
    } catch (error) {
      if (error instanceof LimitError && error.code !== 'aborted') return false;
      throw error;
    }
  }

  private plan(start: bigint, mayTabulate: boolean, budget: Budget): Plan {
    const plan: Plan = { tableTo: BigInt(this.table.length - 1), far: [] };
    const frontier = new Frontier();
    const reach = (heap: bigint): void => {
      budget.tick();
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
      const thick = (this.memo.size + frontier.waiting + 1) * MEMO_COST >= heap || isThick(plan.far, streak);
      if (mayTabulate && thick && (this.table.fits(Number(heap), budget) || isThick(plan.far, HOPELESS_STREAK))) {
        return { ...plan, tableTo: heap };
      }
      if (plan.far.push(heap) % HEAPS_PER_CHECK === 1) budget.check({ unit: 'heaps found', done: frontier.seen.size });
      for (const choice of choicesAt(this.rule, heap, budget)) {
        if (!('parts' in choice)) reachAll(choice);
        else for (const part of choice.parts) if (isOdd(part.times)) reach(part.heap);
      }
    }
    return plan;
  }

  /** Whether an interval calls for the table. In the memo, each of its heaps would visit an interval like it. */
  private isWide(from: bigint, to: bigint, budget: Budget): boolean {
    const width = to - from;
    return width >= MOST_HEAPS || (Number(width) ** 2 * MEMO_COST >= to && this.table.fits(Number(to), budget));
  }

  private requireRoom(more: number, budget: Budget): void {
    const heaps = this.memo.size + more;
    budget.require(heaps * BYTES_PER_HEAP, 'the memo of heaps');
    if (heaps > MOST_HEAPS) throw new LimitError('out-of-reach', `the rule reaches over ${MOST_HEAPS} scattered heaps`);
  }

  private climb(far: readonly bigint[], budget: Budget): void {
    for (const [done, heap] of far.toReversed().entries()) {
      if (done % HEAPS_PER_CHECK === 0) budget.check({ unit: 'heaps', done, total: far.length });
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
