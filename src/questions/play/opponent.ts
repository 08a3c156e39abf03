import { type Analysis, movesIn } from '../../core/analysis.js';
import { Budget } from '../../core/budget.js';
import { hasMove } from '../../core/convention.js';
import { unexpected } from '../../core/errors.js';
import { type Integer, natural } from '../../core/integers.js';
import type { Component, Move, Position } from '../../core/position.js';
import { analyse } from '../solve.js';
import { startGlance } from './glance.js';
import { componentsInPlay, type PlayOptions } from './moves.js';
import { type Random, seededRandom } from './random.js';

export interface OpponentOptions extends PlayOptions {
  /** The chance of playing the best move and not a random one, from 0 to 1. It is 1 by default. */
  readonly skill?: number;
  /** The same seed gives the same moves in the same positions. Without one, each opponent differs. */
  readonly seed?: Integer;
}

// Positions can have more moves than could ever be listed, so choices that need no proof look at these few.
const MOST_COMPONENTS = 16;
const MOST_CANDIDATES = 64;
const MOST_REPLIES = 256;
const MOST_RANDOM = 1024;

function* playable(components: readonly Component[], budget: Budget): Generator<Component> {
  for (const component of components) if (hasMove(component, budget)) yield component;
}

/** The move that leaves the most legal replies: the game stays long, and the winner has the most ways to go wrong. */
function widestMove(position: Position, options: PlayOptions, budget: Budget): Move | undefined {
  const glance = startGlance();
  let best: Move | undefined;
  let least = Infinity;
  for (const component of glance(playable(componentsInPlay(position, options, budget), budget), MOST_COMPONENTS)) {
    const replies = (state: unknown): number => [...glance(component.game.options(state, budget), MOST_REPLIES)].length;
    const before = replies(component.state);
    for (const move of glance(movesIn(position, component, budget), MOST_CANDIDATES)) {
      const lost = move.origin.option.parts.reduce<number>((rest, part) => rest - replies(part), before);
      if (lost < least) [best, least] = [move, lost];
    }
  }
  return best;
}

/** The best move in a position that has been analysed. */
export function bestMoveOf(
  position: Position,
  analysis: Analysis,
  options: PlayOptions,
  budget: Budget,
): Move | undefined {
  const [winning] = analysis.winningMoves();
  return winning ?? analysis.defence?.() ?? widestMove(position, options, budget);
}

/**
 * A winning move that makes progress; failing that, one that holds the draw; failing that, a stubborn one. Undefined
 * when the game is over.
 */
export function bestMove(position: Position, options: PlayOptions = {}): Move | undefined {
  const budget = new Budget(options);
  return bestMoveOf(position, analyse(position, { ...options, outcomeOnly: true }, budget), options, budget);
}

/**
 * A move that drags the game out: one that holds a draw, the slowest loss where lengths are known, and otherwise the
 * one that leaves the most replies. It does not look for a win. Undefined when the game is over.
 */
export function stubbornMove(position: Position, options: PlayOptions = {}): Move | undefined {
  const budget = new Budget(options);
  const analysis = analyse(position, { ...options, outcomeOnly: true }, budget);
  return analysis.defence?.() ?? widestMove(position, options, budget);
}

function randomMove(position: Position, random: Random, options: PlayOptions): Move | undefined {
  const budget = new Budget(options);
  const pick = <Item>(items: Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const component = pick([...playable(componentsInPlay(position, options, budget), budget)]);
  return component && pick([...startGlance()(movesIn(position, component, budget), MOST_RANDOM)]);
}

/** A player: call it with each position to get its move, or undefined when the game is over. Limits hold per move. */
export function opponent(options: OpponentOptions = {}): (position: Position) => Move | undefined {
  const { skill = 1, seed } = options;
  if (typeof skill !== 'number' || !(skill >= 0 && skill <= 1)) {
    throw unexpected('todo', 'skill', 'a number from 0 to 1', String(skill));
  }
  const random = seed === undefined ? Math.random : seededRandom(natural(seed, 'seed'));
  return position => (random() < skill ? bestMove(position, options) : randomMove(position, random, options));
}
