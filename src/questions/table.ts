import { Budget, type Limits } from '../core/budget.js';
import { LimitError, unexpected } from '../core/errors.js';
import { type Certainty, certaintyOf } from '../core/game.js';
import { bounded, type Integer, natural } from '../core/integers.js';
import type { HeapGame, HeapRules, Period } from '../heap/game.js';
import { BYTES_PER_LISTED_VALUE, periodOf, piecesOf } from '../heap/tables.js';

const MOST_LISTED = 2 ** 27 - 2 ** 24;
/** V8 makes a longer empty array a dictionary. */
const MOST_PREALLOCATED = 2 ** 25;

function rulesOf(game: HeapGame, what: string): HeapRules {
  if (typeof game === 'function' && game.rules) return game.rules;
  throw unexpected('todo', what, 'a heap game, such as kayles', `a value of type ${typeof game}`);
}

export interface TableOptions extends Limits {
  /** The first heap; 0 by default. */
  readonly from?: Integer;
}

/** `values[i]` belongs to heap `from + i`. Each is a number if it is below 2^53. */
export type Table = Certainty & { values: Integer[] };

/** The Grundy values of the heaps up to `to`. */
export function table(game: HeapGame, to: Integer, options: TableOptions = {}): Table {
  const rules = rulesOf(game, 'table');
  const [first, last] = [natural(options.from ?? 0, 'from'), natural(to, 'to')];
  if (first > last) throw unexpected('todo', 'from', `a heap up to ${last}`, String(first));
  const budget = new Budget(options);
  budget.require(Number(last - first + 1n) * BYTES_PER_LISTED_VALUE, 'the table');
  if (last - first >= MOST_LISTED) throw new LimitError('out-of-reach', `an array holds at most ${MOST_LISTED} values`);
  const values: Integer[] = new Array(Math.min(Number(last - first) + 1, MOST_PREALLOCATED));
  let filled = 0;
  let checkedTo: number | undefined;
  for (const piece of piecesOf(rules, first, last, budget, true)) {
    for (let i = 0; i < piece.values.length; i++) values[filled++] = piece.values[i];
    checkedTo ??= piece.checkedTo;
  }
  return { ...certaintyOf(checkedTo), values };
}

export interface PeriodOptions extends Limits {
  /** The last heap to compute. */
  readonly max?: Integer;
}

/** The least period and preperiod of a game's values. Throws a `LimitError` if none is found. */
export function period(game: HeapGame, options: PeriodOptions = {}): Period {
  const max = options.max === undefined ? undefined : bounded(options.max, 'max', 0, Number.MAX_SAFE_INTEGER);
  return periodOf(rulesOf(game, 'period'), max, new Budget(options));
}
