// A move as the screen words it, and as the line to type.
import { movesIn } from '../../core/analysis.js';
import type { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import type { Game } from '../../core/game.js';
import { render } from '../../core/phrase.js';
import type { Component, Move } from '../../core/position.js';
import { addressOf } from '../../questions/play/moves.js';
import { fullCatalogue } from '../../rules/entries.js';
import { type Spelling, spellingOf } from './spelling.js';

/** A move given by its text, its result or its place in the list is looked for among this many. */
export const MOST_SEARCHED = 10_000;

/** The game's rule as a sentence with a space after it, or nothing for a game known only by its code. */
export function ruleOf(game: Game<unknown>): string {
  const entry = fullCatalogue().find(({ name }) => name === game.name.replace(/\[.*/s, ''));
  return entry ? `${render(entry.rule)} ` : '';
}

export function spellingFor({ game, state }: Component, budget: Budget): Spelling | undefined {
  const picture = game.picture?.(state, budget);
  return picture && spellingOf(picture);
}

/** The move's text, with its heap or token under the number that the screen gives it. */
export function textOf(move: Move): string {
  const { from, option } = move.origin;
  if (from.terms.length === 1) return move.text;
  const place = addressOf(move).component;
  return `in ${place}, ${render(option.describe(place))}`;
}

/** What a player types to make the move; its own text if there is nothing shorter. */
export function lineFor(move: Move, budget: Budget, spelling = spellingFor(move.origin.component, budget)): string {
  const { from, component } = move.origin;
  const { component: place, coordinates } = addressOf(move);
  const prefix = from.terms.reduce((count, { states }) => count + states.length, 0) > 1 ? `${place} ` : '';
  if (spelling && coordinates.length > 0) return prefix + spelling.write(coordinates);
  let index = 0;
  for (const { text } of take(movesIn(from, component, budget), MOST_SEARCHED)) {
    index++;
    if (text === move.text) return `${prefix}#${index}`;
  }
  return textOf(move);
}
