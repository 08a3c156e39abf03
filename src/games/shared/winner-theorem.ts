import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { Game, Option } from '../../core/game.js';

/** A game for which a theorem gives the winner at any size, while a value other than 0 has to be computed. */
export interface WinnerTheorem<State> {
  loses(state: State, budget: Budget): boolean;
  /** Every option that is a P position, for a state that is not one. */
  winningOptions(state: State, budget: Budget): Iterable<Option<State>>;
  /** Whether the value takes only a moment, so that it is given for a position played alone. */
  isSmall(state: State, budget: Budget): boolean;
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
      value: valueWanted && theorem.isSmall(state, budget) ? value(state, budget) : undefined,
      winningOptions: () => theorem.winningOptions(state, budget),
    }),
  };
}

/** What a table of values would take. A step is a few nanoseconds. Either figure may be Infinity. */
export interface Cost {
  readonly steps: number;
  readonly bytes: number;
}

const MOMENT_STEPS = 1e7;
const PATIENT_STEPS = 1e10;
/** Within this, every table can be indexed by 31 bits. */
const MOST_BYTES = 2 ** 32;

export const takesAMoment = ({ steps }: Cost): boolean => steps <= MOMENT_STEPS;

/** Refuses at once a table that cannot be held, or that would take minutes when the user has allowed no such time. */
export function afford({ steps, bytes }: Cost, game: string, budget: Budget): void {
  const what = `the table of Grundy values of ${game}`;
  if (!(bytes <= MOST_BYTES)) {
    const reason = 'at this size only the winner of a position played alone can be found';
    throw new LimitError('out-of-reach', `${what} would pass 4 GiB: ${reason}`);
  }
  budget.require(bytes, what);
  if (steps > PATIENT_STEPS && budget.limits.timeout === undefined) {
    throw new LimitError('timeout', `${what} takes about ${steps.toPrecision(2)} steps, so it was not begun`);
  }
}
