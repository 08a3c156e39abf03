import { type Analysis, analyseNormal } from '../core/analysis.js';
import { Budget, type Limits } from '../core/budget.js';
import { type ConventionOptions, conventionOf } from '../core/convention.js';
import { take } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import { type Certainty, certaintyOf, type Outcome } from '../core/game.js';
import { natural } from '../core/integers.js';
import { checkPosition, type Move, type Position } from '../core/position.js';
import { analyseMisere } from '../misere/analysis.js';

export interface SolveOptions extends Limits, ConventionOptions {
  /** How many winning moves to list: 1 by default, or 0 with `outcomeOnly`. */
  readonly moves?: number | 'all';
  /** Ask for the winner alone, which some games find sooner. The value is then null. */
  readonly outcomeOnly?: boolean;
  /** Throw a `LimitError` rather than give a conjectured answer. */
  readonly proved?: boolean;
}

export type Solution = Certainty & {
  outcome: Outcome;
  /** The Grundy value; null where there is none, as under misère play, or only the outcome is known. */
  value: bigint | null;
  /** The number of moves left under best play, where the method gives it. */
  plies?: number;
  moves: Move[];
};

export function analyse(position: Position, options: SolveOptions, budget: Budget): Analysis {
  checkPosition(position, 'position');
  budget.check();
  const convention = conventionOf(options);
  const analysis =
    convention === 'normal'
      ? analyseNormal(position, budget, !options.outcomeOnly)
      : analyseMisere(position, convention === 'anti-sg', budget);
  if (options.proved && analysis.checkedTo !== undefined) {
    const reason = `the only answer in reach rests on a pattern checked to heap ${analysis.checkedTo}`;
    throw new LimitError('out-of-reach', `no proved answer: ${reason}`);
  }
  return options.outcomeOnly ? { ...analysis, value: null } : analysis;
}

/** A solution but for its moves. */
export function answerOf({ outcome, value, checkedTo, plies }: Analysis): Certainty & Omit<Solution, 'moves'> {
  return { outcome, value, ...certaintyOf(checkedTo), ...(plies === undefined ? {} : { plies }) };
}

/** How many moves the options ask for. */
export function movesWanted({ moves, outcomeOnly }: SolveOptions): number {
  return moves === 'all' ? Infinity : Number(natural(moves ?? (outcomeOnly ? 0 : 1), 'moves'));
}

// About what a listed move holds: its text, its option and their closures.
const BYTES_PER_MOVE = 600;

/** Who wins, the Grundy value, and winning moves. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  const budget = new Budget(options);
  const count = movesWanted(options);
  const analysis = analyse(position, options, budget);
  const moves: Move[] = [];
  for (const move of take(analysis.winningMoves(), count)) {
    budget.require(moves.push(move) * BYTES_PER_MOVE, 'the list of winning moves');
  }
  return { ...answerOf(analysis), moves };
}

/** Every winning move, found one at a time as it is asked for. */
export function* winningMoves(position: Position, options: Omit<SolveOptions, 'moves'> = {}): Generator<Move> {
  yield* analyse(position, options, new Budget(options)).winningMoves();
}
