import { movesIn } from '../../core/analysis.js';
import { Budget, type Limits } from '../../core/budget.js';
import { type ConventionOptions, conventionOf, isCutShort } from '../../core/convention.js';
import { LimitError } from '../../core/errors.js';
import type { Option } from '../../core/game.js';
import { bounded } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { type Component, checkPosition, componentsOf, Move, type Position } from '../../core/position.js';

export interface PlayOptions extends Limits, ConventionOptions {}

/** A move by its component, counted from 1 through the whole position, and its option's coordinates. */
export interface Address {
  readonly component: number;
  readonly coordinates: readonly bigint[];
}

// A game with no `optionAt` is searched for a move only this far.
const MOST_SEARCHED = 1_000_000;

/** The components in which the convention allows a move: all, or none once it has ended play. */
export function componentsInPlay(position: Position, options: PlayOptions, budget: Budget): Component[] {
  return isCutShort(checkPosition(position, 'position'), conventionOf(options), budget) ? [] : componentsOf(position);
}

function* movesOf(position: Position, components: readonly Component[], budget: Budget): Generator<Move> {
  for (const component of components) yield* movesIn(position, component, budget);
}

/**
 * Every legal move, found one at a time as it is asked for. There are none when the game is over.
 * @example [...legalMoves(nim(1, 2))].length // 3
 */
export function legalMoves(position: Position, options: PlayOptions = {}): Generator<Move> {
  const budget = new Budget(options);
  return movesOf(position, componentsInPlay(position, options, budget), budget);
}

export function addressOf(move: Move): Address {
  const { from, component, option } = move.origin;
  const before = from.terms.slice(0, component.term).reduce((count, { states }) => count + states.length, 0);
  return { component: before + component.index + 1, coordinates: (option.coordinates ?? []).map(BigInt) };
}

function optionAt(
  { game, state }: Component,
  coordinates: readonly bigint[],
  budget: Budget,
): Option<unknown> | undefined {
  if (game.optionAt) return game.optionAt(state, coordinates, budget);
  const wanted = coordinates.join();
  let searched = 0;
  for (const option of game.options(state, budget)) {
    budget.tick();
    if (option.coordinates?.join() === wanted) return option;
    if (++searched === MOST_SEARCHED) {
      throw new LimitError('out-of-reach', phrase`the move is not among the first ${MOST_SEARCHED} of ${game.name}`);
    }
  }
  return undefined;
}

/** The move at an address, or undefined if the rules do not allow it. */
export function moveAt(position: Position, address: Address, options: PlayOptions = {}): Move | undefined {
  const budget = new Budget(options);
  const components = componentsInPlay(position, options, budget);
  if (components.length === 0) return undefined;
  const component = components[bounded(address.component, 'component', 1, components.length) - 1];
  const option = optionAt(component, address.coordinates, budget);
  return option && new Move(position, component, option);
}
