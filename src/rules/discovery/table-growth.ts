// How long a table is made for a search for formulas. Its sizes are fixed: 16, 24, 32, 48, 64 and so on. It grows to
// the last of them that is within a counted effort, or within the seconds that the user has asked for.
import { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { InputError, LimitError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { HeapDefinition } from '../../heap/game.js';
import { chunksOf } from '../../heap/tables.js';
import { firstPassing } from '../../pattern/numbers.js';
import type { RuleFault } from '../far/far-tests.js';

/** What bounds the table: the first of these that is set, or else `EFFORT.patternTable`. */
export interface TableBound {
  /** The last heap, or row and column. */
  readonly to?: number;
  /** The user's own choice of a time. It is the only way for the clock to bear on a result. */
  readonly seconds?: number;
  readonly effort?: number;
}

/** Whether a table up to `last` is within `effort`, judged without building it. */
export type Affordability = (last: number, effort: number) => boolean;

const FIRST_SIZE = 16;
/** A table that was judged affordable is given up after this many times the effort. */
const OVERRUN = 2;
/** The next size is not begun unless the time left is this many times what the last one took. */
const TIME_MARGIN = 1.25;
/** The table, its outcomes, and the working space of the search. */
const BYTES_PER_HEAP = 32;

/** The size of table that comes after `last`. */
export function nextSize(last: number): number {
  const power = 2 ** Math.floor(Math.log2(last));
  return last < 1.5 * power ? 1.5 * power : 2 * power;
}

/** Like `Budget.attempt`, for a time that the user has chosen. The question's own timeout still throws. */
export function attemptFor<Result>(
  seconds: number,
  budget: Budget,
  work: (budget: Budget) => Result,
): Result | undefined {
  if (seconds <= 0) return undefined;
  const signal = {
    get aborted(): boolean {
      budget.check();
      return false;
    },
  };
  try {
    return new Budget({ ...budget.limits, timeout: seconds, started: undefined, signal }).attempt(Infinity, work);
  } catch (error) {
    if (!(error instanceof LimitError) || error.code !== 'timeout') throw error;
    budget.check();
    return undefined;
  }
}

export class GrowingTable<Table> {
  /** The last heap, row or column that the table holds. */
  last: number;
  table: Table;
  /** Set by `growToFault`. */
  fault: RuleFault | undefined;
  private readonly build: (last: number, budget: Budget) => Table;
  private readonly bound: TableBound;
  private readonly isAffordable: Affordability | undefined;
  private readonly budget: Budget;
  private stepsSpent = 0;
  private secondsSpent = 0;
  private lastSeconds = 0;

  /**
   * Builds the first table, or the one to `bound.to`, whatever that costs. With `isAffordable` the sizes do not depend
   * on how much of the table the game has cached. Without it, the steps of `build` are counted.
   */
  constructor(
    build: (last: number, budget: Budget) => Table,
    bound: TableBound,
    isAffordable: Affordability | undefined,
    budget: Budget,
  ) {
    this.build = build;
    this.bound = bound;
    this.isAffordable = isAffordable;
    this.budget = budget;
    this.last = bound.to ?? FIRST_SIZE;
    this.table = build(this.last, budget);
  }

  /** Grows the table towards `goal`, within `stretch` times the effort, and says whether it grew. */
  grow(goal: number, stretch = 1): boolean {
    const { to, seconds, effort = EFFORT.patternTable } = this.bound;
    const before = this.last;
    while (to === undefined && this.last < goal) {
      const next = nextSize(this.last);
      const table = seconds === undefined ? this.withinEffort(next, stretch * effort) : this.withinTime(next, seconds);
      if (table === undefined) break;
      [this.table, this.last] = [table, next];
    }
    return this.last > before;
  }

  /**
   * Like `grow`, but a fault of the rule ends the table, at the heap before it, and is kept. That heap is found by
   * bisection, so `build` should keep what it has computed.
   */
  growToFault(goal: number, stretch = 1): boolean {
    const before = this.last;
    try {
      if (!this.fault) this.grow(goal, stretch);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const size = firstPassing(BigInt(this.last + 1), BigInt(nextSize(this.last) - 1), last => !this.builds(last));
      this.fault = { size, error };
    }
    return this.last > before;
  }

  /** Takes the table up to `last`, unless the rule has a fault in it. */
  private builds(last: bigint): boolean {
    try {
      [this.table, this.last] = [this.build(Number(last), this.budget), Number(last)];
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private withinEffort(last: number, effort: number): Table | undefined {
    const { budget, isAffordable } = this;
    const left = (isAffordable ? OVERRUN : 1) * effort - this.stepsSpent;
    if (left <= 0 || isAffordable?.(last, effort) === false) return undefined;
    const before = budget.steps;
    const table = budget.attempt(left, child => this.build(last, child));
    this.stepsSpent += Math.min(budget.steps - before, left);
    return table;
  }

  private withinTime(last: number, seconds: number): Table | undefined {
    const [left, started] = [seconds - this.secondsSpent, performance.now()];
    if (this.lastSeconds * TIME_MARGIN >= left) return undefined;
    const table = attemptFor(left, this.budget, timed => this.build(last, timed));
    this.lastSeconds = (performance.now() - started) / 1000;
    this.secondsSpent += this.lastSeconds;
    return table;
  }
}

/** A value as a table holds it. */
export function tableValue(value: number | bigint): number {
  if (value <= Number.MAX_SAFE_INTEGER) return Number(value);
  throw new LimitError(
    'out-of-reach',
    phrase`patterns are sought among values below 2^53, and the table holds ${value}`,
  );
}

export const fitsMemory = (last: number, budget: Budget): boolean => (last + 1) * BYTES_PER_HEAP <= budget.memory;

/** The computed values of heaps 0..last. */
export function heapValues(rules: HeapDefinition, last: number, budget: Budget): Float64Array {
  budget.require((last + 1) * BYTES_PER_HEAP, phrase`the table of values`);
  const table = new Float64Array(last + 1);
  let heap = 0;
  for (const { values, checkedTo } of chunksOf(rules, 0n, BigInt(last), budget, true)) {
    if (checkedTo !== undefined)
      throw new LimitError('out-of-reach', phrase`values past heap ${checkedTo} are conjectured`);
    for (let i = 0; i < values.length; i++) table[heap++] = tableValue(values[i]);
  }
  return table;
}
