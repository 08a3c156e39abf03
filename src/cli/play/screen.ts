// What the terminal game shows: the position, its moves and the help.

import type { Budget } from '../../core/budget.js';
import { type Convention, goalComponent } from '../../core/convention.js';
import { take } from '../../core/enumerate.js';
import { joined, type Phrase, phrase, type Say } from '../../core/phrase.js';
import { type Component, componentsOf, type Position } from '../../core/position.js';
import { labelOf } from '../../core/steps.js';
import { aligned, padded, widthOf } from '../../core/width.js';
import { MoveSampler } from '../../questions/play/sample.js';
import { pictureLines } from '../../render/draw.js';
import { lineFor, moveSyntaxOf, ruleOf, textOf } from './move-syntax.js';

const MOST_DRAWN = 30;
const MOST_LISTED = 200;
const MOST_LISTED_EACH = 12;

const ENDINGS: Readonly<Record<Convention, Phrase>> = {
  normal: phrase`The player who moves last wins.`,
  misere: phrase`The player who moves last loses.`,
  'anti-sg': phrase`Play ends once every component has Grundy value 0, and the player who moved last loses.`,
};

const COMMANDS = [
  ['hint', phrase`the best move, and who wins`],
  ['moves [N]', phrase`legal moves, with what to type for each; those of component N`],
  ['undo', phrase`take back your last move`],
  ['show', phrase`draw the position again`],
  ['help', phrase`this text`],
  ['quit', phrase`leave the game`],
];

const indented = (lines: readonly string[]): string[] => lines.map(line => `  ${line}`);

function andMore(components: readonly Component[], say: Say): string[] {
  return components.length > MOST_DRAWN ? [say(phrase`… and ${components.length - MOST_DRAWN} more components`)] : [];
}

/** Each component, under the number by which a move names it. */
export function positionLines(position: Position, budget: Budget, say: Say): string[] {
  const components = componentsOf(position);
  const drawn = components.slice(0, MOST_DRAWN).map((component, index) => {
    const picture = component.game.picture?.(component.state, budget);
    const number = components.length > 1 ? `${index + 1}: `.padStart(components.length < 10 ? 3 : 4) : '';
    return { label: number + labelOf(component), lines: picture ? pictureLines(picture).map(say) : [] };
  });
  const width = Math.max(0, ...drawn.filter(({ lines }) => lines.length === 1).map(({ label }) => widthOf(label)));
  const all = drawn.flatMap(({ label, lines }) =>
    lines.length === 1 ? `${padded(label, width)}  ${lines[0]}` : [label, ...lines.map(line => `   ${line}`)],
  );
  return indented([...all, ...andMore(components, say)]);
}

/** The first moves of each component, or more of them for the one at index `only`. */
export function moveLines(position: Position, only: number | undefined, budget: Budget, say: Say): string[] {
  const components = componentsOf(position);
  const chosen = only === undefined ? components.slice(0, MOST_DRAWN) : [components[only]];
  const most = chosen.length === 1 ? MOST_LISTED : MOST_LISTED_EACH;
  const sampler = new MoveSampler(budget);
  const rows = chosen.flatMap(component => {
    const syntax = moveSyntaxOf(component, budget);
    const listed = Array.from(sampler.moves(position, component, most), move => [
      lineFor(move, budget, syntax),
      textOf(move),
    ]);
    const count = [...take(component.game.options(component.state, budget), listed.length + 1)].length;
    return count > listed.length ? [...listed, ['…', phrase`${labelOf(component)} has more`]] : listed;
  });
  const lines = indented(aligned(rows.map(row => row.map(say))));
  return only === undefined ? [...lines, ...andMore(components, say)] : lines;
}

/** The rule of each game in the position, how its moves are typed, and who wins. */
export function ruleLines(position: Position, convention: Convention, budget: Budget, say: Say): string[] {
  const components = componentsOf(position);
  const lines = position.terms.slice(0, MOST_DRAWN).flatMap(({ game }, term) => {
    const component = components.find(found => found.term === term);
    if (!component) return [];
    const form = moveSyntaxOf(component, budget)?.form ?? phrase`# and a number from the list that "moves" shows`;
    return [phrase`${game.name}: ${joined([...ruleOf(game), phrase`To move, type ${form}.`], ' ')}`];
  });
  const numbering = components.length > 1 ? [phrase`Start each move with the number of its component.`] : [];
  const ending = goalComponent(position)
    ? phrase`The rule's \`ending\` says when a goal ends the game, and who wins. Where moves run out before that: ${ENDINGS[convention]}`
    : ENDINGS[convention];
  return [...new Set([...lines, ...numbering, ending].map(say))];
}

export function commandLines(say: Say): string[] {
  return indented(aligned(COMMANDS.map(row => row.map(say))));
}
