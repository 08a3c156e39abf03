// What the terminal game shows: the position, its moves and the help.
import { movesIn } from '../../core/analysis.js';
import type { Budget } from '../../core/budget.js';
import type { Convention } from '../../core/convention.js';
import { take } from '../../core/enumerate.js';
import { type Component, componentsOf, type Position } from '../../core/position.js';
import { labelOf } from '../../core/steps.js';
import { startGlance } from '../../questions/play/glance.js';
import { drawPicture } from '../../render/draw.js';
import { lineFor, ruleOf, spellingFor, textOf } from './wording.js';

const MOST_DRAWN = 30;
const MOST_LISTED = 200;
const MOST_LISTED_EACH = 12;

const ENDINGS: Readonly<Record<Convention, string>> = {
  normal: 'The player who moves last wins.',
  misere: 'The player who moves last loses.',
  'anti-sg': 'Play ends once every component has Grundy value 0, and the player who moved last loses.',
};

const COMMANDS = [
  'hint       the best move, and who wins',
  'moves [N]  legal moves, with what to type for each; those of component N',
  'undo       take back your last move',
  'show       draw the position again',
  'help       this text',
  'quit       leave the game',
];

function andMore(components: readonly Component[]): string[] {
  return components.length > MOST_DRAWN ? [`… and ${components.length - MOST_DRAWN} more components`] : [];
}

/** Each component, under the number by which a move names it. */
export function positionLines(position: Position, budget: Budget): string[] {
  const components = componentsOf(position);
  const drawn = components.slice(0, MOST_DRAWN).map((component, index) => {
    const picture = component.game.picture?.(component.state, budget);
    const number = components.length > 1 ? `${index + 1}: `.padStart(components.length < 10 ? 3 : 4) : '';
    return { label: number + labelOf(component), lines: picture ? drawPicture(picture) : [] };
  });
  const width = Math.max(0, ...drawn.filter(({ lines }) => lines.length === 1).map(({ label }) => label.length));
  const all = drawn.flatMap(({ label, lines }) =>
    lines.length === 1 ? `${label.padEnd(width)}  ${lines[0]}` : [label, ...lines.map(line => `   ${line}`)],
  );
  return [...all, ...andMore(components)].map(line => `  ${line}`);
}

/** The first moves of each component, or more of them for the one at index `only`. */
export function moveLines(position: Position, only: number | undefined, budget: Budget): string[] {
  const components = componentsOf(position);
  const chosen = only === undefined ? components.slice(0, MOST_DRAWN) : [components[only]];
  const most = chosen.length === 1 ? MOST_LISTED : MOST_LISTED_EACH;
  const glance = startGlance();
  const rows = chosen.flatMap(component => {
    const spelling = spellingFor(component, budget);
    const listed = Array.from(glance(movesIn(position, component, budget), most), move => [
      lineFor(move, budget, spelling),
      textOf(move),
    ]);
    const count = [...take(component.game.options(component.state, budget), listed.length + 1)].length;
    return count > listed.length ? [...listed, ['…', `${labelOf(component)} has more`]] : listed;
  });
  const width = Math.max(0, ...rows.map(([typed]) => typed.length));
  const lines = rows.map(([typed, text]) => `  ${typed.padEnd(width)}  ${text}`);
  return only === undefined ? [...lines, ...andMore(components)] : lines;
}

/** The rule of each game in the position, how its moves are typed, and who wins. */
export function ruleLines(position: Position, convention: Convention, budget: Budget): string[] {
  const components = componentsOf(position);
  const lines = position.terms.slice(0, MOST_DRAWN).flatMap(({ game }, term) => {
    const component = components.find(found => found.term === term);
    if (!component) return [];
    const form = spellingFor(component, budget)?.form ?? '# and a number from the list that "moves" shows';
    return [`${game.name}: ${ruleOf(game)}To move, type ${form}.`];
  });
  const numbering = components.length > 1 ? ['Start each move with the number of its component.'] : [];
  return [...new Set(lines), ...numbering, ENDINGS[convention]];
}

export function commandLines(): string[] {
  return COMMANDS.map(line => `  ${line}`);
}
