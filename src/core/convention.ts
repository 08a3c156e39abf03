import type { Budget } from './budget.js';
import { quote, unexpected, usageError } from './errors.js';
import type { Game } from './game.js';
import { phrase } from './phrase.js';
import { type Component, componentsOf, type Position } from './position.js';

/** Who wins when play ends. By default it is normal play: the player who moves last wins. */
export interface ConventionOptions {
  /** The player who moves last loses. */
  readonly misere?: boolean;
  /** The player who moves last loses, and play ends as soon as every component has Grundy value 0. */
  readonly antiSG?: boolean;
}

export type Convention = 'normal' | 'misere' | 'anti-sg';

export function conventionOf({ misere, antiSG }: ConventionOptions): Convention {
  for (const flag of [misere, antiSG]) {
    if (typeof (flag ?? false) !== 'boolean')
      throw unexpected('wrong-type', 'convention', phrase`true or false`, quote(String(flag)));
  }
  if (misere && antiSG) throw usageError(phrase`expected one convention, found both misère and anti-SG`);
  if (antiSG) return 'anti-sg';
  return misere ? 'misere' : 'normal';
}

function isSpent<State>(game: Game<State>, state: State, budget: Budget): boolean {
  if (!game.nimHeaps) return game.evaluate(state, budget).value === 0n;
  for (const heap of game.nimHeaps(state)) if (heap > 0n) return false;
  return true;
}

/** The position's one component, if a goal may end its game. It throws where such a game stands in a sum. */
export function goalComponent(position: Position): Component | undefined {
  const term = position.terms.find(({ game, states }) => game.hasGoals && states.length > 0);
  if (!term) return undefined;
  const [lone, another] = componentsOf(position);
  if (!another) return lone;
  throw usageError(phrase`${term.game.name} has an \`ending\`, so it has no value and cannot stand in a sum`);
}

/** The outcome of a position at which a goal has ended the game. */
export function goalReached(position: Position): 'N' | 'P' | undefined {
  const lone = goalComponent(position);
  return lone?.game.ending?.(lone.state);
}

/** Whether the convention ends play here, whatever moves the games still have. It throws if they cannot be added. */
export function isCutShort(position: Position, convention: Convention, budget: Budget): boolean {
  goalComponent(position);
  return convention === 'anti-sg' && componentsOf(position).every(({ game, state }) => isSpent(game, state, budget));
}

export function hasMove({ game, state }: Component, budget: Budget): boolean {
  budget.tick();
  // Heaps that are streamed from a file may be too many for `options`.
  if (game.nimHeaps) return !isSpent(game, state, budget);
  const [option] = game.options(state, budget);
  return option !== undefined;
}

/** Whether the player to move has no move. */
export function isOver(position: Position, convention: Convention, budget: Budget): boolean {
  return isCutShort(position, convention, budget) || !componentsOf(position).some(part => hasMove(part, budget));
}

/** Whether the player to move has won a game that is over. */
export function hasWon(position: Position, convention: Convention): boolean {
  const reached = goalReached(position);
  return reached ? reached === 'N' : convention !== 'normal';
}
