// What the worker does for the rule lab: the table of a game's values, and the patterns in it.

import { Budget, type Limits } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { type InputError, LimitError, usageError } from '../../core/errors.js';
import { bounded, type Integer } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Family } from '../../games/entry.js';
import { type Period, period } from '../../index.js';
import { filesOf } from '../../input/input-file.js';
import { parseInteger } from '../../input/integer.js';
import { readGame } from '../../notation/position.js';
import { type LazyHeapTable, type LazyPlaneTable, lazyTable } from '../../questions/lazy-table.js';
import { type PatternSearch, searchPatterns } from '../../questions/patterns.js';
import { positionRuleOf } from '../../rules/position-family.js';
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

const noTable = (): InputError => usageError(phrase`expected a rule, a heap code, or a game on one heap or two`);

/** The values that `table` lists, packed for drawing. Unlike `table`, `lazyTable` counts its steps in our budget. */
function tableTo(family: Family, to: number, budget: Budget): ValueTable {
  const bound = family.heaps ? to : (family.plane?.last ?? [to, to]).map(last => Math.min(last, to));
  const table = lazyTable(family, { to: bound }, budget);
  if (table.kind === 'vertices') throw noTable();
  return table.kind === 'heaps' ? heapValues(table, to) : planeValues(table, to, budget);
}

function grown(family: Family, to: number, effort: number, budget: Budget): ValueTable {
  let table = tableTo(family, Math.min(FIRST_SIZE, to), budget);
  while (table.to < to) {
    const size = Math.min(2 * table.to + 1, to);
    const larger = budget.attempt(effort - budget.steps, rest => tableTo(family, size, rest));
    if (!larger) break;
    table = larger;
  }
  return { ...table, short: table.to < to };
}

interface TableRequest {
  readonly game: LabGame;
  /** The last heap as the user typed it, or empty. */
  readonly size: string;
  /** Asks for something to show at once, while the whole table is computed. */
  readonly preview: boolean;
}

function tabulate(family: Family, { game, size, preview }: TableRequest, budget: Budget): ValueTable {
  const { heaps, plane } = family;
  if (!heaps && !plane) throw noTable();
  if (size.trim() !== '') {
    const to = bounded(parseInteger(size, phrase`size`), phrase`size`, 1, heaps ? MOST_HEAPS : LONGEST_SIDE);
    return tableTo(family, to, budget);
  }
  const { to, effort } = USUAL[heaps ? (game.isRule ? 'rule' : 'code') : 'plane'];
  const edge = !heaps && plane?.last ? Math.max(...plane.last) : Infinity;
  return grown(family, Math.min(to, edge), preview ? EFFORT.labPreview : effort, budget);
}

/** Two heaps, unless the rule would take them for one position. */
const startOf = (family: Family): string => (!family.heaps ? '(5,8)' : positionRuleOf(family) ? '(12)' : '(12,7)');

export interface LabFormula {
  readonly of: 'values' | 'outcomes';
  readonly clauses: readonly Phrase[];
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
  /** `start` is the state with which the game is first played. */
  table(request: TableRequest, limits: Limits): ValueTable & { readonly start: string };
  /** `shown` is the end of the table on the screen, with all of which the patterns must agree. */
  patterns(input: { game: LabGame; shown: number }, limits: Limits): LabPatterns;
};

/** Undefined where heaps 0..max show none, or it is past 2^53 and so fits no plot. A timeout is thrown on. */
function periodWithin({ heaps }: Family, max: number, limits: Limits): Period | undefined {
  const found = heaps && new Budget(limits).attempt(Infinity, () => period(heaps, { ...limits, max }));
  return typeof found?.period === 'number' ? found : undefined;
}

function searchTo(family: Family, shown: number, isPeriodic: boolean, limits: Limits): PatternSearch {
  // A period is known to be proved within the table shown, and a counted effort might stop short of that proof.
  if (isPeriodic) return searchPatterns(family, { ...limits, to: shown });
  const search = searchPatterns(family, { ...limits, effort: EFFORT.labPattern });
  const isShort =
    search.shape?.kind !== 'list' &&
    search.checkedTo < shown &&
    search.patterns.some(({ certainty }) => certainty !== 'proved');
  return isShort ? searchPatterns(family, { ...limits, to: shown }) : search;
}

function patternsOf(family: Family, shown: number, limits: Limits): LabPatterns {
  const early = periodWithin(family, shown, limits);
  const isPeriodic = early?.certainty === 'proved';
  const { patterns, checkedTo } = searchTo(family, shown, isPeriodic, limits);
  const formulas = patterns.map(pattern => ({
    of: pattern.of,
    clauses: pattern.clauses,
    checkedTo: pattern.certainty === 'proved' ? undefined : pattern.checkedTo,
    code: { cpp: pattern.emit('cpp'), python: pattern.emit('python'), ts: pattern.emit('ts') },
  }));
  return {
    formulas,
    checkedTo,
    period: isPeriodic || checkedTo <= shown ? early : periodWithin(family, checkedTo, limits),
  };
}

export function labJobs(catalogueFor: CatalogueFor): LabJobs {
  let last: { key: string; family: Family } | undefined;
  const familyOf = (game: LabGame, limits: Limits): Family => {
    const key = JSON.stringify(game);
    if (last?.key !== key)
      last = { key, family: readGame(game.notation, filesOf(pageReading(game, limits)), catalogueFor(game.files)) };
    return last.family;
  };
  return {
    table(request, limits) {
      // Values that a game already holds cost no steps. So that no size depends on earlier jobs, a preview starts afresh;
      // the whole table, which always follows one, goes on from it.
      if (request.preview && request.size.trim() === '') last = undefined;
      const family = familyOf(request.game, limits);
      return { ...tabulate(family, request, new Budget(limits)), start: startOf(family) };
    },
    patterns: ({ game, shown }, limits) => patternsOf(familyOf(game, limits), shown, limits),
  };
}
