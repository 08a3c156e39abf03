// Prints a table on two coordinates. A first pass computes every cell, so that a fault or a limit comes before any
// output; the second streams them.
import { writeFileSync } from 'node:fs';
import type { Budget } from '../../core/budget.js';
import { InputError, unexpected } from '../../core/errors.js';
import { bounded, type Integer } from '../../core/integers.js';
import type { Plane } from '../../games/entry.js';
import { Summary } from '../../heap/summary.js';
import { narrowed } from '../../heap/tables.js';
import { fileError } from '../../node/system.js';
import { heatMap } from '../../render/heat-map.js';
import type { Session } from '../session.js';
import type { TableFlags } from './flags.js';
import { type Cell, type Figures, type Grid, printCsv, printJson, printSummary, printText } from './plane-formats.js';

const CELLS_PER_CHECK = 4096;

/** One number stands for both coordinates. */
function cornerOf(flag: string, given: readonly bigint[], least: Cell, most: Cell): Cell {
  if (given.length > 2) throw unexpected('todo', flag, 'two numbers, as in 10,20', given.join());
  const [row, column = row] = given;
  return [bounded(row, flag, least[0], most[0]), bounded(column, flag, least[1], most[1])];
}

function gridOf(plane: Plane, flags: TableFlags, budget: Budget): Grid {
  const origin: Cell = [plane.origin, plane.origin];
  const edge: Cell = plane.last ?? [Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  if (!flags.to && !plane.last) throw new InputError('expected --to A,B: the last row and column of the table');
  const to = flags.to ? cornerOf('--to', flags.to, origin, edge) : edge;
  const from = flags.from ? cornerOf('--from', flags.from, origin, to) : origin;
  return { from, to, value: plane.values(...to, budget) };
}

function summarise({ from, to, value }: Grid, budget: Budget): Figures {
  const total = (to[0] - from[0] + 1) * (to[1] - from[1] + 1);
  const summary = new Summary();
  let maxAt: Cell | null = null;
  let [done, positions] = [0, 0];
  for (let row = from[0]; row <= to[0]; row++) {
    for (let first = from[1]; first <= to[1]; first += CELLS_PER_CHECK) {
      budget.check({ unit: 'cells', done, total });
      const piece: Integer[] = [];
      let { max } = summary;
      for (let column = first; column <= to[1] && column < first + CELLS_PER_CHECK; column++, done++) {
        const cell = value(row, column);
        if (cell === null) continue;
        if (cell > max) [max, maxAt] = [cell, [row, column]];
        piece.push(typeof cell === 'bigint' ? narrowed(cell) : cell);
      }
      summary.add(piece);
      positions += piece.length;
    }
  }
  return { max: maxAt && summary.max, maxAt, positions, zeros: summary.zeros, checksum: summary.checksum };
}

function save(path: string, text: string, flag: 'a' | 'w'): void {
  try {
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw fileError(path, 'write', error);
  }
}

function plot({ from, to, value }: Grid, path: string, session: Session): void {
  const title = `Grundy values from (${from}) to (${to})`;
  save(path, heatMap({ title, rows: [from[0], to[0]], columns: [from[1], to[1]], value }), 'w');
  session.status.note(`wrote the heat map to ${path}`);
}

export function printPlaneTable(plane: Plane, flags: TableFlags, session: Session): void {
  if (flags.format === 'bfile')
    throw unexpected('todo', '--format', 'text or csv for a table on two coordinates', 'bfile');
  const budget = session.budget();
  const grid = gridOf(plane, flags, budget);
  // A path that cannot be written is found before the work is done.
  if (flags.plot !== undefined) save(flags.plot, '', 'a');
  const summary = summarise(grid, budget);
  if (flags.plot !== undefined) plot(grid, flags.plot, session);
  if (flags.summary) printSummary(grid, summary, session);
  else if (session.flags.json) printJson(grid, summary, session.out);
  else if (flags.format === 'csv') printCsv(grid, session.out);
  else if (flags.plot === undefined) printText(grid, summary, session.out);
}
