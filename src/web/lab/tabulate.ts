// The values that the lab shows.
import type { Budget } from '../../core/budget.js';
import { InputError, LimitError } from '../../core/errors.js';
import { bounded, type Integer } from '../../core/integers.js';
import type { Family, Plane } from '../../games/entry.js';
import type { HeapRules } from '../../heap/game.js';
import { piecesOf } from '../../heap/tables.js';
import { parseInteger } from '../../input/integer.js';

export interface Sheet {
  /** 1 for heaps 0..to, and 2 for the square of positions (0, 0)..(to, to), row by row. */
  readonly dimensions: 1 | 2;
  readonly to: number;
  /** NaN where there is no position. */
  readonly values: Float64Array;
  readonly max: number;
  /** Set if some values are conjectured. */
  readonly checkedTo?: number;
  /** Set where time ended the table short of its usual size. */
  readonly short?: boolean;
}

const MOST_HEAPS = 10_000_000;
const LONGEST_SIDE = 1000;

/** With no size given, a table doubles until it reaches `to`, meets a limit, or might next pass `seconds`. */
const USUAL = {
  code: { to: 1_000_000, seconds: 60 },
  rule: { to: 1000, seconds: 2 },
  plane: { to: 63, seconds: 2 },
};
const GLANCE_SECONDS = 1;
const FIRST_SIZE = 7;
/** Doubling a table takes this many times as long, where a heap has about as many moves as counters. */
const GROWTH = 4;

function exact(value: Integer): number {
  if (value <= Number.MAX_SAFE_INTEGER) return Number(value);
  throw new LimitError('out-of-reach', `the value ${value} is too large to plot`);
}

function largest(values: Float64Array): number {
  let max = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > max) max = values[i];
  return max;
}

function heapSheet(rules: HeapRules, to: number, budget: Budget): Sheet {
  const values = new Float64Array(to + 1);
  let checkedTo: number | undefined;
  let heap = 0;
  for (const piece of piecesOf(rules, 0n, BigInt(to), budget, true)) {
    for (let i = 0; i < piece.values.length; i++) values[heap++] = exact(piece.values[i]);
    checkedTo ??= piece.checkedTo;
  }
  return { dimensions: 1, to, values, max: largest(values), checkedTo };
}

function planeSheet(plane: Plane, to: number, budget: Budget): Sheet {
  const { origin } = plane;
  const side = to + 1;
  const values = new Float64Array(side * side).fill(Number.NaN);
  const [lastRow, lastColumn] = (plane.last ?? [to, to]).map(last => Math.min(last, to));
  const valueAt = plane.values(lastRow, lastColumn, budget);
  for (let row = origin; row <= lastRow; row++) {
    budget.check({ unit: 'cells', done: row * side, total: values.length });
    for (let column = origin; column <= lastColumn; column++) {
      const value = valueAt(row, column);
      if (value !== null) values[row * side + column] = exact(value);
    }
  }
  return { dimensions: 2, to, values, max: largest(values) };
}

function grown(sheetTo: (to: number) => Sheet, to: number, seconds: number): Sheet {
  const started = performance.now();
  let sheet = sheetTo(Math.min(FIRST_SIZE, to));
  while (sheet.to < to && GROWTH * (performance.now() - started) < seconds * 1000) {
    try {
      sheet = sheetTo(Math.min(2 * sheet.to + 1, to));
    } catch (error) {
      if (error instanceof LimitError) return sheet;
      throw error;
    }
  }
  return { ...sheet, short: sheet.to < to };
}

export interface Extent {
  /** The last heap as the user typed it, or empty. */
  readonly size: string;
  /** Asks for something to show at once, while the whole table is computed. */
  readonly glance: boolean;
}

export function tabulate({ heaps, plane }: Family, isRule: boolean, { size, glance }: Extent, budget: Budget): Sheet {
  const sized = (sheetTo: (to: number) => Sheet, kind: keyof typeof USUAL, most: number, edge = Infinity): Sheet => {
    if (size.trim() !== '') return sheetTo(bounded(parseInteger(size, 'size'), 'size', 1, most));
    return grown(sheetTo, Math.min(USUAL[kind].to, edge), glance ? GLANCE_SECONDS : USUAL[kind].seconds);
  };
  if (heaps) return sized(to => heapSheet(heaps.rules, to, budget), isRule ? 'rule' : 'code', MOST_HEAPS);
  if (plane)
    return sized(to => planeSheet(plane, to, budget), 'plane', LONGEST_SIDE, plane.last && Math.max(...plane.last));
  throw new InputError('expected a rule, a heap code, or a game on one heap or two');
}
