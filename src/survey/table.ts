// A survey's results as a table.
import { csvField } from '../render/csv.js';
import { type Result, standingOf } from './result.js';

export const TABLE_FORMATS = ['text', 'csv', 'markdown'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

interface Column {
  readonly title: string;
  readonly isFigure?: boolean;
  cell(result: Result): string | number | boolean | null | undefined;
}

const FIGURES = [
  'period',
  'preperiod',
  'saltus',
  'heaps',
  'max',
  'maxAt',
  'rareMask',
  'rareParity',
  'rareCount',
  'lastRare',
] as const;
/** A longer cell does not widen its column on a terminal. */
const WIDEST = 120;

const COLUMNS: readonly Column[] = [
  { title: 'game', cell: result => result.game },
  { title: 'result', cell: standingOf },
  ...FIGURES.map(title => ({ title, isFigure: true, cell: (result: Result) => result[title] })),
  ...['values', 'outcomes'].map(title => ({
    title,
    cell: (result: Result) => result.patterns?.find(pattern => pattern.of === title)?.text,
  })),
  { title: 'error', cell: result => result.error?.message },
];

const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, ' ');

function markdownCell(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');
}

/** For a person: the columns that say something. Beside a rule's formulas, the figures would only be in the way. */
function shownColumns(results: readonly Result[]): Column[] {
  const onlyRules = results.every(result => result.ruleHash !== undefined);
  return COLUMNS.filter(({ title, isFigure, cell }) => {
    if (onlyRules && isFigure && title !== 'heaps') return false;
    return results.some(result => (title === 'saltus' ? cell(result) : (cell(result) ?? '') !== ''));
  });
}

/** The lines of the table. CSV always has every column. */
export function* surveyTable(results: readonly Result[], format: TableFormat): Generator<string> {
  const columns = format === 'csv' ? COLUMNS : shownColumns(results);
  const titles = columns.map(({ title }) => title);
  const cellsOf = (result: Result): string[] => columns.map(({ cell }) => String(cell(result) ?? ''));
  if (format === 'csv') {
    yield titles.join(',');
    for (const result of results) yield cellsOf(result).map(csvField).join(',');
  } else if (format === 'markdown') {
    const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
    yield row(titles);
    yield row(columns.map(({ isFigure }) => (isFigure ? '---:' : '---')));
    for (const result of results) yield row(cellsOf(result).map(markdownCell));
  } else {
    const widths = titles.map(title => title.length);
    for (const result of results) {
      for (const [i, { length }] of cellsOf(result).entries())
        widths[i] = Math.max(widths[i], Math.min(length, WIDEST));
    }
    const row = (cells: readonly string[]): string =>
      cells
        .map((cell, i) => (columns[i].isFigure ? cell.padStart(widths[i]) : oneLine(cell).padEnd(widths[i])))
        .join('  ')
        .trimEnd();
    yield row(titles);
    for (const result of results) yield row(cellsOf(result));
  }
}
