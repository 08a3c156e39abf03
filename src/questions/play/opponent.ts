import type { Analysis } from '../../core/analysis.js';
import { Budget } from '../../core/budget.js';
import { hasMove } from '../../core/convention.js';
import { take } from '../../core/enumerate.js';
import { unexpected } from '../../core/errors.js';
import { type Integer, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { Component, Move, Position } from '../../core/position.js';
import { type Random, seededRandom } from '../../core/random.js';
import { analyse } from '../solve.js';
import { componentsInPlay, type PlayOptions } from './moves.js';
import { MoveSampler } from './sample.js';

export interface OpponentOptions extends PlayOptions {
  /** The chance of playing the best move and not a random one, from 0 to 1. It is 1 by default. */
  readonly skill?: number;
  /** The same seed gives the same moves in the same positions. Without one, each opponent differs. */
  readonly seed?: Integer;
}

// The sizes of the samples from which stubborn and random moves are chosen.
const MOST_COMPONENTS = 16;
const MOST_CANDIDATES = 64;
const MOST_REPLIES = 256;
const MOST_RANDOM = 1024;

function* playable(components: readonly Component[], budget: Budget): Generator<Component> {
  for (const component of components) if (hasMove(component, budget)) yield component;
}

/** The move that leaves the most legal replies: the game stays long, and the winner has the most ways to go wrong. */
function widestMove(position: Position, options: PlayOptions, budget: Budget): Move | undefined {
  const sampler = new MoveSampler(budget);
  let best: Move | undefined;
  let least = Infinity;
  for (const component of take(playable(componentsInPlay(position, options, budget), budget), MOST_COMPONENTS)) {
    const replies = (state: unknown): number =>
      [...sampler.options({ game: component.game, state }, MOST_REPLIES)].length;
    const before = replies(component.state);
    for (const move of sampler.moves(position, component, MOST_CANDIDATES)) {
      const lost = move.origin.option.parts.reduce<number>((rest, part) => rest - replies(part), before);
      if (lost < least) [best, least] = [move, lost];
    }
    if (sampler.isSpent) break;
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
 * when the game is over. It costs what `solve` does.
 * @example bestMove(nim(3, 4, 5))?.text // 'take 2 from heap 1 (3 → 1)'
 */
export function bestMove(position: Position, options: PlayOptions = {}): Move | undefined {
  const budget = new Budget(options);
  return bestMoveOf(position, analyse(position, { ...options, outcomeOnly: true }, budget), options, budget);
}

/**
 * A move that drags the game out: one that holds a draw, the slowest loss where lengths are known, and otherwise the
 * one that leaves the most replies. It does not look for a win. Undefined when the game is over.
 * @example stubbornMove(nim(2, 2))?.text // 'take 1 from heap 1 (2 → 1)'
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
  return component && pick([...new MoveSampler(budget).moves(position, component, MOST_RANDOM)]);
}

/**
 * A player: call it with each position to get its move, or undefined when the game is over. Limits hold per move.
 * @example opponent({ skill: 0.8, seed: 1 })(nim(3, 4, 5))
 */
export function opponent(options: OpponentOptions = {}): (position: Position) => Move | undefined {
  const { skill = 1, seed } = options;
  if (typeof skill !== 'number' || !(skill >= 0 && skill <= 1)) {
    throw unexpected('out-of-range', 'skill', phrase`a number from ${0} to ${1}`, String(skill));
  }
  const random = seed === undefined ? Math.random : seededRandom(natural(seed, 'seed'));
  return position => (random() < skill ? bestMove(position, options) : randomMove(position, random, options));
}
