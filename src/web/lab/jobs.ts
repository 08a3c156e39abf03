// The values that the lab shows.
// What the worker does for the rule lab.
import { Budget, type Limits } from '../../core/budget.js';
import { InputError, LimitError } from '../../core/errors.js';
import { bounded, type Integer } from '../../core/integers.js';
import type { Family, Plane } from '../../games/entry.js';
import type { HeapRules, Period } from '../../heap/game.js';
import { periodOf, piecesOf } from '../../heap/tables.js';
import { parseInteger } from '../../input/integer.js';
import { readGame } from '../../notation/position.js';
import { familyPatterns } from '../../questions/patterns.js';
import { type CatalogueFor, pageReading } from '../sandbox/worker.js';
import type { LabGame } from './text.js';

export interface ValueTable {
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

function heapTable(rules: HeapRules, to: number, budget: Budget): ValueTable {
  const values = new Float64Array(to + 1);
  let checkedTo: number | undefined;
  let heap = 0;
  for (const piece of piecesOf(rules, 0n, BigInt(to), budget, true)) {
    for (let i = 0; i < piece.values.length; i++) values[heap++] = exact(piece.values[i]);
    checkedTo ??= piece.checkedTo;
  }
  return { dimensions: 1, to, values, max: largest(values), checkedTo };
}

function planeTable(plane: Plane, to: number, budget: Budget): ValueTable {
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

function grown(tableTo: (to: number) => ValueTable, to: number, seconds: number): ValueTable {
  const started = performance.now();
  let table = tableTo(Math.min(FIRST_SIZE, to));
  while (table.to < to && GROWTH * (performance.now() - started) < seconds * 1000) {
    try {
      table = tableTo(Math.min(2 * table.to + 1, to));
    } catch (error) {
      if (error instanceof LimitError) return table;
      throw error;
    }
  }
  return { ...table, short: table.to < to };
}

export interface TableRequest {
  /** The last heap as the user typed it, or empty. */
  readonly size: string;
  /** Asks for something to show at once, while the whole table is computed. */
  readonly glance: boolean;
}

export function tabulate(
  { heaps, plane }: Family,
  isRule: boolean,
  { size, glance }: TableRequest,
  budget: Budget,
): ValueTable {
  const sized = (
    tableTo: (to: number) => ValueTable,
    kind: keyof typeof USUAL,
    most: number,
    edge = Infinity,
  ): ValueTable => {
    if (size.trim() !== '') return tableTo(bounded(parseInteger(size, 'size'), 'size', 1, most));
    return grown(tableTo, Math.min(USUAL[kind].to, edge), glance ? GLANCE_SECONDS : USUAL[kind].seconds);
  };
  if (heaps) return sized(to => heapTable(heaps.rules, to, budget), isRule ? 'rule' : 'code', MOST_HEAPS);
  if (plane)
    return sized(to => planeTable(plane, to, budget), 'plane', LONGEST_SIDE, plane.last && Math.max(...plane.last));
  throw new InputError('expected a rule, a heap code, or a game on one heap or two');
}

export interface LabFormula {
  readonly of: 'values' | 'outcomes';
  readonly text: string;
  /** Set unless it is proved. */
  readonly checkedTo?: number;
  readonly code: Readonly<Record<'cpp' | 'python' | 'ts', string>>;
}

export interface LabPatterns {
  readonly formulas: readonly LabFormula[];
  /** How far the table went in which they were sought. */
  readonly checkedTo: number;
  readonly period?: Period & { readonly checkedTo?: number };
}

export type LabJobs = {
  table(input: TableRequest & { subject: LabGame }, limits: Limits): ValueTable;
  /** `shown` is the end of the table on the screen, with all of which the findings must agree. */
  patterns(input: { subject: LabGame; shown: number }, limits: Limits): LabPatterns;
};

/** The time in which the table may grow: less than on the command line, since the formula follows the typing. */
const PATTERN_SECONDS = 1;

function periodWithin({ heaps }: Family, max: number, budget: Budget): Period | undefined {
  try {
    return heaps && periodOf(heaps.rules, max, budget);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

function formulasOf(
  family: Family,
  shown: number,
  isPeriodic: boolean,
  budget: Budget,
): ReturnType<typeof familyPatterns> {
  // Against the clock, the search might stop before the proof that is known to be there.
  if (isPeriodic) return familyPatterns(family, { to: shown }, budget);
  const timed = familyPatterns(family, { seconds: PATTERN_SECONDS }, budget);
  const isShort = timed.checkedTo < shown && timed.patterns.some(({ certainty }) => certainty !== 'proved');
  return isShort ? familyPatterns(family, { to: shown }, budget) : timed;
}

function findings(family: Family, shown: number, budget: Budget): LabPatterns {
  const early = periodWithin(family, shown, budget);
  const isPeriodic = early?.certainty === 'proved';
  const { patterns, checkedTo } = formulasOf(family, shown, isPeriodic, budget);
  const formulas = patterns.map(pattern => ({
    of: pattern.of,
    text: pattern.text,
    checkedTo: pattern.certainty === 'proved' ? undefined : pattern.checkedTo,
    code: { cpp: pattern.emit('cpp'), python: pattern.emit('python'), ts: pattern.emit('ts') },
  }));
  return {
    formulas,
    checkedTo,
    period: isPeriodic || checkedTo <= shown ? early : periodWithin(family, checkedTo, budget),
  };
}

export function labJobs(catalogueFor: CatalogueFor): LabJobs {
  let last: { key: string; family: Family } | undefined;
  const familyOf = (subject: LabGame, limits: Limits): Family => {
    const key = JSON.stringify(subject);
    if (last?.key !== key)
      last = {
        key,
        family: readGame(subject.game, pageReading(subject.files, limits, []), catalogueFor(subject.files)),
      };
    return last.family;
  };
  return {
    table: ({ subject, ...extent }, limits) =>
      tabulate(familyOf(subject, limits), subject.isRule, extent, new Budget(limits)),
    patterns: ({ subject, shown }, limits) => findings(familyOf(subject, limits), shown, new Budget(limits)),
  };
}
