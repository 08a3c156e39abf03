// Games whose winner has a theorem, while their Grundy values need a table or a search.

import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { LimitError } from '../../core/errors.js';
import type { Game, Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';

/** A game for which a theorem gives the winner at any size, while a value other than 0 has to be computed. */
interface WinnerTheorem<State> {
  loses(state: State, budget: Budget): boolean;
  /** Every option that is a P position, for a state that is not one. */
  winningOptions(state: State, budget: Budget): Iterable<Option<State>>;
  /** Whether the value costs so little that it is given even for a position played alone. */
  valueIsCheap(state: State, budget: Budget): boolean;
  value(state: State, budget: Budget): bigint;
  /** For a target above 0. */
  optionsWithValue(state: State, target: bigint, budget: Budget): Iterable<Option<State>>;
}

/** Uses the theorem wherever the question is about the value 0, and true values for everything else. */
export function solvedBy<State>(
  theorem: WinnerTheorem<State>,
): Required<Pick<Game<State>, 'evaluate' | 'optionsWithValue' | 'decide'>> {
  const value = (state: State, budget: Budget): bigint =>
    theorem.loses(state, budget) ? 0n : theorem.value(state, budget);
  return {
    evaluate: (state, budget) => ({ value: value(state, budget) }),
    optionsWithValue(state, target, budget) {
      if (target > 0n) return theorem.optionsWithValue(state, target, budget);
      return theorem.loses(state, budget) ? [] : theorem.winningOptions(state, budget);
    },
    decide: (state, budget, valueWanted) => ({
      outcome: theorem.loses(state, budget) ? 'P' : 'N',
      value: valueWanted && theorem.valueIsCheap(state, budget) ? value(state, budget) : undefined,
      winningOptions: () => theorem.winningOptions(state, budget),
    }),
  };
}

/** What a table of values would take. An operation is a few nanoseconds. Either figure may be Infinity. */
export interface TableCost {
  readonly operations: number;
  readonly bytes: number;
}

const OPERATIONS_PER_STEP = 16;
/** Within this, every table can be indexed by 31 bits. */
const MOST_BYTES = 2 ** 32;

export const isCheap = ({ operations }: TableCost): boolean => operations <= OPERATIONS_PER_STEP * EFFORT.cheapTable;

/** A table that has proved too small is made this much larger than it must be, so that rising heaps do not each build one. */
export const GROWTH = 1.25;

/** Whether a table that nobody has asked for is well within every limit. */
export function isAffordable({ operations, bytes }: TableCost, budget: Budget): boolean {
  return (
    4 * bytes <= Math.min(budget.memory, MOST_BYTES) && 4 * operations <= OPERATIONS_PER_STEP * EFFORT.unaskedTable
  );
}

/** Counts a table against the budget before it is begun, so that one which cannot be finished is refused at once. */
export function chargeTable({ operations, bytes }: TableCost, game: Phrase, budget: Budget): void {
  const what = phrase`the table of Grundy values of ${game}`;
  if (!(bytes <= MOST_BYTES)) {
    throw new LimitError(
      'out-of-reach',
      phrase`${what} would pass 4 GiB: at this size only the winner of a position played alone can be found`,
    );
  }
  budget.require(bytes, what);
  // This comes first since an attempt survives running out of steps, but not a timeout.
  budget.tick(Math.ceil(operations / OPERATIONS_PER_STEP));
  if (operations > OPERATIONS_PER_STEP * EFFORT.unaskedTable && budget.limits.timeout === undefined) {
    throw new LimitError(
      'timeout',
      phrase`${what} takes about ${operations.toPrecision(2)} steps, so it was not begun`,
    );
  }
}
