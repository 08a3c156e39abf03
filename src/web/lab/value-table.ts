// A game's values, packed for drawing.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { type InputError, LimitError, usageError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { GameTables } from '../../games/entry.js';
import { type LazyHeapTable, type LazyPlaneTable, lazyTable } from '../../questions/lazy-table.js';
import { countIn, SIZE_BOX } from './count.js';

export interface ValueTable {
  /** 1 for heaps 0..to, and 2 for the square of positions (0, 0)..(to, to), row by row. */
  readonly dimensions: 1 | 2;
  readonly to: number;
  /** NaN where there is no position. */
  readonly values: Float64Array;
  readonly max: number;
  /** Set if some values are conjectured. */
  readonly checkedTo?: number;
  /** Set where the effort or a limit ended the table short of its usual size. */
  readonly short?: boolean;
}

const MOST_HEAPS = 10_000_000;
const LONGEST_SIDE = 1000;

/** With no size given, a table doubles until it reaches `to`, meets a limit, or has taken `effort` steps. */
const USUAL = {
  code: { to: 1_000_000, effort: EFFORT.labCodeTable },
  rule: { to: 1000, effort: EFFORT.labTable },
  plane: { to: 63, effort: EFFORT.labTable },
};
const FIRST_SIZE = 7;

function exact(value: Integer): number {
  if (value <= Number.MAX_SAFE_INTEGER) return Number(value);
  throw new LimitError('out-of-reach', phrase`the value ${value} is too large to plot`);
}

function largest(values: Float64Array): number {
  let max = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > max) max = values[i];
  return max;
}

function heapValues({ chunks }: LazyHeapTable, to: number): ValueTable {
  const values = new Float64Array(to + 1);
  let checkedTo: number | undefined;
  let heap = 0;
  for (const chunk of chunks(true)) {
    for (let i = 0; i < chunk.values.length; i++) values[heap++] = exact(chunk.values[i]);
    checkedTo ??= chunk.checkedTo;
  }
  return { dimensions: 1, to, values, max: largest(values), checkedTo };
}

function planeValues({ from, to: corner, value }: LazyPlaneTable, to: number, budget: Budget): ValueTable {
  const side = to + 1;
  const values = new Float64Array(side * side).fill(Number.NaN);
  for (let row = from[0]; row <= corner[0]; row++) {
    budget.check({ unit: phrase`cells`, done: row * side, total: values.length });
    for (let column = from[1]; column <= corner[1]; column++) {
      const cell = value(row, column);
      if (cell !== null) values[row * side + column] = exact(cell);
    }
  }
  return { dimensions: 2, to, values, max: largest(values) };
}

export const noTable = (): InputError => usageError(phrase`expected a rule, a heap code, or a game on one heap or two`);

/** The values that `table` lists, packed for drawing. Unlike `table`, `lazyTable` counts its steps in our budget. */
function tableTo(family: GameTables, to: number, budget: Budget): ValueTable {
  const bound = family.heaps ? to : (family.plane?.last ?? [to, to]).map(last => Math.min(last, to));
  const table = lazyTable(family, { to: bound }, budget);
  if (table.kind === 'vertices') throw noTable();
  return table.kind === 'heaps' ? heapValues(table, to) : planeValues(table, to, budget);
}

function grown(family: GameTables, to: number, effort: number, budget: Budget): ValueTable {
  let table = tableTo(family, Math.min(FIRST_SIZE, to), budget);
  while (table.to < to) {
    const size = Math.min(2 * table.to + 1, to);
    const larger = budget.attempt(effort - budget.steps, rest => tableTo(family, size, rest));
    if (!larger) break;
    table = larger;
  }
  return { ...table, short: table.to < to };
}

export interface TableSize {
  /** The last heap as the user typed it, or empty. */
  readonly size: string;
  /** Asks for something to show at once, while the whole table is computed. */
  readonly preview: boolean;
}

/** Of a game that has both kinds of table, the heaps are taken. */
export function tabulate(
  family: GameTables,
  isRule: boolean,
  { size, preview }: TableSize,
  budget: Budget,
): ValueTable {
  const { heaps, plane } = family;
  if (size.trim() !== '') {
    const to = countIn(size, 1, heaps ? MOST_HEAPS : LONGEST_SIDE, { file: SIZE_BOX });
    if (typeof to !== 'number') throw to;
    return tableTo(family, to, budget);
  }
  const { to, effort } = USUAL[heaps ? (isRule ? 'rule' : 'code') : 'plane'];
  const edge = !heaps && plane?.last ? Math.max(...plane.last) : Infinity;
  return grown(family, Math.min(to, edge), preview ? EFFORT.labPreview : effort, budget);
}

/** Values that were given, from heap `first` on. */
export function tableOfValues(given: readonly bigint[], first: number): ValueTable {
  const values = new Float64Array(first + given.length).fill(Number.NaN);
  values.set(given.map(exact), first);
  return { dimensions: 1, to: values.length - 1, values, max: largest(values) };
}
