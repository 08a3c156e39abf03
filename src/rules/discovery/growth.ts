// Tables that grow for as long as there is time. Their sizes lie on a fixed ladder, so that a small change in the
// machine's speed seldom changes the table, and with it the result.
import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { HeapRules } from '../../heap/game.js';
import { piecesOf } from '../../heap/tables.js';
import { attempt, stopwatch } from './clock.js';

const FIRST_RUNG = 16;
/** A step is not begun unless the time left is this many times what the last one took. */
const STEP_MARGIN = 1.25;
/** The table, its outcomes, and the working space of the search. */
const BYTES_PER_HEAP = 32;

/** 16, 24, 32, 48, 64, … */
function nextRung(last: number): number {
  const power = 2 ** Math.floor(Math.log2(last));
  return last < FIRST_RUNG ? FIRST_RUNG : last < 1.5 * power ? 1.5 * power : 2 * power;
}

export class Growth<Table> {
  /** The last heap, row or column that the table holds. */
  last: number;
  table: Table;
  /** The seconds that growing has taken. */
  spent = 0;
  private readonly build: (last: number, budget: Budget) => Table;
  private stepSeconds = 0;

  /** Builds the table to `last`, whatever time that takes. */
  constructor(build: (last: number, budget: Budget) => Table, budget: Budget, last: number = FIRST_RUNG) {
    this.build = build;
    this.table = build(last, budget);
    this.last = last;
  }

  /** Grows the table towards `goal` for at most `seconds`, and says whether it grew. */
  grow(goal: number, seconds: number, budget: Budget): boolean {
    const [before, elapsed] = [this.last, stopwatch()];
    while (this.last < goal && this.stepSeconds * STEP_MARGIN < seconds - elapsed()) {
      const [next, step] = [nextRung(this.last), stopwatch()];
      const table = attempt(budget, seconds - elapsed(), short => this.build(next, short));
      if (table === undefined) break;
      [this.table, this.last, this.stepSeconds] = [table, next, step()];
    }
    this.spent += elapsed();
    return this.last > before;
  }
}

/** A value as a table holds it. */
export function tableValue(value: number | bigint): number {
  if (value <= Number.MAX_SAFE_INTEGER) return Number(value);
  throw new LimitError('out-of-reach', `patterns are sought among values below 2^53, and the table holds ${value}`);
}

/** The computed values of heaps 0..last. */
export function heapValues(rules: HeapRules, last: number, budget: Budget): Float64Array {
  budget.require((last + 1) * BYTES_PER_HEAP, 'the table of values');
  const table = new Float64Array(last + 1);
  let heap = 0;
  for (const { values, checkedTo } of piecesOf(rules, 0n, BigInt(last), budget, true)) {
    if (checkedTo !== undefined) throw new LimitError('out-of-reach', `values past heap ${checkedTo} are conjectured`);
    for (let i = 0; i < values.length; i++) table[heap++] = tableValue(values[i]);
  }
  return table;
}
