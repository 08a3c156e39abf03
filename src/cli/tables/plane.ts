// The forms in which a table on two coordinates is printed.
import { unexpected } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { LazyPlaneTable, PlaneSummary } from '../../questions/lazy-table.js';
import { heatMap } from '../../render/heat-map.js';
import type { Output } from '../output.js';
import type { Session } from '../session.js';
import { savePlot, type TableFlags } from './common.js';

type Value = Integer | null;

/** How rows are written: each is `open`, then its cells with `separator` between them, then `close`. */
interface RowForm {
  open(row: number): string;
  cell(value: Value): string;
  readonly separator: string;
  readonly close: string;
}

const LONGEST_PIECE = 1 << 14;

function writeRow(
  { from, to }: LazyPlaneTable,
  row: number,
  cells: (column: number) => Value,
  form: RowForm,
  out: Output,
): void {
  let piece = form.open(row) + form.cell(cells(from[1]));
  for (let column = from[1] + 1; column <= to[1]; column++) {
    piece += form.separator + form.cell(cells(column));
    if (piece.length < LONGEST_PIECE) continue;
    out.write(piece);
    piece = '';
  }
  out.write(piece + form.close);
}

function writeRows(table: LazyPlaneTable, form: RowForm, out: Output): void {
  for (let row = table.from[0]; row <= table.to[0]; row++) {
    writeRow(table, row, column => table.value(row, column), form, out);
  }
}

/** Writes the column numbers, then the rows. */
function writeSheet(table: LazyPlaneTable, corner: string, form: RowForm, out: Output): void {
  writeRow(table, 0, column => column, { ...form, open: () => corner }, out);
  writeRows(table, form, out);
}

function printText(table: LazyPlaneTable, { max }: PlaneSummary, out: Output): void {
  const margin = String(table.to[0]).length;
  const width = Math.max(String(table.to[1]).length, String(max ?? 0).length);
  const form: RowForm = {
    open: row => `${String(row).padStart(margin)}: `,
    cell: value => String(value ?? '#').padStart(width),
    separator: ' ',
    close: '\n',
  };
  writeSheet(table, ' '.repeat(margin + 2), form, out);
}

function printCsv(table: LazyPlaneTable, out: Output): void {
  writeSheet(
    table,
    ',',
    { open: row => `${row},`, cell: value => String(value ?? ''), separator: ',', close: '\n' },
    out,
  );
}

/** Values are JSON numbers, unless one of them is past 2^53: then all are strings. */
function jsonValue({ max }: PlaneSummary): (value: Value) => number | string | null {
  const convert = (max ?? 0) > Number.MAX_SAFE_INTEGER ? String : Number;
  return value => (value === null ? null : convert(value));
}

function printJson(table: LazyPlaneTable, summary: PlaneSummary, out: Output): void {
  const convert = jsonValue(summary);
  const open = (row: number): string => (row === table.from[0] ? '[' : ',[');
  out.write(`{"from":[${table.from}],"to":[${table.to}],"values":[`);
  writeRows(table, { open, cell: value => JSON.stringify(convert(value)), separator: ',', close: ']' }, out);
  out.write(']}\n');
}

function printSummary(summary: PlaneSummary, { out, flags }: Session): void {
  const { from, to, last, max, maxAt, positions, zeros, checksum } = summary;
  if (flags.json) {
    const convert = jsonValue(summary);
    out.json({ ...summary, last: convert(last), max: convert(max) });
    return;
  }
  out.columns([
    [phrase`corners`, phrase`${`(${from})`} to ${`(${to})`}`],
    [phrase`free cells`, positions],
    ...(last === null ? [] : [[phrase`last value`, last]]),
    ...(max === null ? [] : [[phrase`largest`, phrase`${max}, first at (${String(maxAt)})`]]),
    [phrase`zeros`, zeros],
    [phrase`checksum`, checksum],
  ]);
}

export function printPlaneTable(table: LazyPlaneTable, flags: TableFlags, session: Session): void {
  const { from, to, value } = table;
  if (flags.format === 'bfile')
    throw unexpected('usage', '--format', phrase`text or csv for a table on two coordinates`, 'bfile');
  // The summary computes every cell, so that a fault or a limit comes before any output.
  const summary = table.summary();
  if (flags.plot !== undefined) {
    const title = phrase`Grundy values from (${String(from)}) to (${String(to)})`;
    savePlot(
      flags.plot,
      heatMap({ title, rows: [from[0], to[0]], columns: [from[1], to[1]], value }, session.say),
      session,
    );
  }
  if (flags.summary) printSummary(summary, session);
  else if (session.flags.json) printJson(table, summary, session.out);
  else if (flags.format === 'csv') printCsv(table, session.out);
  else if (flags.plot === undefined) printText(table, summary, session.out);
}
