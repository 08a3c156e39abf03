// The smallest losing positions of the lab's game, for a few choices of the parameters that have a range.
import { Budget, type Limits } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import type { Shape } from '../../core/shape.js';
import type { Row } from '../../questions/losing/box.js';
import { type LosingOptions, lazyLosing, positionOfRow } from '../../questions/losing/losing.js';
import { isRuleFamily } from '../../rules/position-family.js';
import { sequence } from '../numbers.js';
import { type ParameterValues, positionIn, type StudiedGame, valueIn } from './studied-game.js';

export interface LosingList {
  /** As `k=3`. It is empty where no parameter has a range. */
  readonly choice: string;
  /** The largest entry that was tried, or the greatest length of a string. Undefined if even the least box was too much. */
  readonly to: number | undefined;
  /** How many of those positions lose. */
  readonly count: number;
  readonly smallest: readonly string[];
  readonly checkedTo?: number;
}

const MOST_LISTED = 30;
const CHOICES = 3;
const LONGEST_LIST = 3;
/** By the length of a tuple. */
const LARGEST_ENTRIES = [0, 200, 40, 10, 5, 3];
const MOST_STRINGS = 300;

function boxFor(shape: Shape): LosingOptions & { to: number } {
  if (shape.kind === 'list') return { to: 6, length: { from: 1, to: LONGEST_LIST } };
  if (shape.kind === 'tuple') return { to: LARGEST_ENTRIES[shape.length], length: shape.length };
  if (shape.kind === 'number') return { to: LARGEST_ENTRIES[1] };
  return { to: Math.max(1, Math.floor(Math.log(MOST_STRINGS) / Math.log(Math.max(2, [...shape.alphabet].length)))) };
}

function listFor(game: StudiedGame, values: ParameterValues, limits: Limits): LosingList {
  const [family, { shape }] = [game.familyWith(values), game.overview];
  const settings = isRuleFamily(family) ? game.settings : { misere: game.settings.misere };
  const choice = Object.entries(values)
    .map(pair => pair.join('='))
    .join(', ');
  const sizeOf = (row: Row): number =>
    shape.kind === 'string' ? row.length : row.reduce<number>((sum, entry) => sum + Number(entry), row.length);
  const textOf = (row: Row): string => JSON.stringify(positionOfRow(row, shape.kind));
  const box = boxFor(shape);
  for (let { to } = box; to > 0; to >>= 1) {
    const list = new Budget(limits).attempt(EFFORT.sidelight, budget => {
      const boxed = { tables: family, positionAt: (row: Row) => positionIn(family, row.join()) };
      const losing = lazyLosing(boxed, { ...limits, ...settings, ...box, to }, budget);
      const rows = Array.from(losing.rows, row => [...row]).sort((a, b) => sizeOf(a) - sizeOf(b));
      return {
        choice,
        to,
        count: rows.length,
        smallest: rows.slice(0, MOST_LISTED).map(textOf),
        ...losing.certainty(),
      };
    });
    if (list) return list;
  }
  return { choice, to: undefined, count: 0, smallest: [] };
}

export function losingLists(game: StudiedGame, limits: Limits): LosingList[] {
  const choices = sequence(CHOICES).map(step => game.ranges.map(range => [range.name, valueIn(range, step)] as const));
  const different = new Map(choices.map(choice => [String(choice), Object.fromEntries(choice)]));
  return Array.from(different.values(), values => listFor(game, values, limits));
}
