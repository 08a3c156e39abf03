// What a pasted table of values looks like: its syntax, and then which of its numbers are heaps and which are values.
import { quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { cellsOf, delimiterOf } from '../csv.js';
import { chooseLayout, type Reading } from '../reading.js';
import type { Line, TextSource } from '../text-source.js';
import { openings, preambleOf, rowsOf } from './head.js';
import { checkUnsigned } from './signature.js';

export interface SequenceSyntax {
  readonly kind: 'json' | 'oeis' | 'assignments' | 'markdown' | 'list';
  readonly titles: readonly Line[];
  readonly skipped: number;
}

const NAME = String.raw`\p{L}[\p{L}_]*`;
const IS = String.raw`\s*(?:[=:]|[-=]>|→)\s*`;
const VALUE = String.raw`([^\s,;]+)[\s,;]*`;
/** `sg[3]=1`, `g(3) = 1`, `n=3, sg=1` or `3 -> 1`. The heap is the first group that is there, and the value the last. */
export const ASSIGNMENT = new RegExp(
  String.raw`\s*(?:${NAME}\s*[[(]\s*(\d+)\s*[\])]${IS}|${NAME}${IS}(\d+)[\s,;:]+${NAME}(?:[[(]\w+[\])])?${IS}|(\d+)\s*(?:=>?|->|→)\s*)${VALUE}`,
  'uy',
);
/** What stands round a block of code in Markdown. */
export const FENCE = /^\s*```\w*\s*$/;
export const MARKDOWN_RULE = /^(?=.*-)[\s:|-]+$/;

export function sequenceSyntax(source: TextSource): SequenceSyntax {
  if (source.head.trimStart().startsWith('{')) return { kind: 'json', titles: [], skipped: 0 };
  if (/^%S A\d+ /m.test(source.head)) return { kind: 'oeis', titles: [], skipped: 0 };
  for (const { titles, data } of openings(rowsOf(source).filter(({ text }) => !FENCE.test(text)))) {
    const opening = { titles, skipped: titles.at(-1)?.line ?? 0 };
    ASSIGNMENT.lastIndex = 0;
    if (ASSIGNMENT.test(data[0].text.replaceAll('"', '')) && !/^\s*\d+\s*:/.test(data[0].text))
      return { kind: 'assignments', ...opening };
    if (data[0].text.includes('|') && data.slice(1, 3).some(({ text }) => text.includes('|')))
      return { kind: 'markdown', ...opening };
  }
  checkUnsigned(source, phrase`a sequence of values`);
  const { titles, lines } = preambleOf(source);
  return { kind: 'list', titles, skipped: lines };
}

/** The numbers of one line. */
export interface NumberRow {
  readonly line: number;
  /** The words before them, as in `g(n) 0 1 2`. */
  name?: string;
  /** The 10 of `10: 2 6 4`: the heap of its first number. */
  heap?: bigint;
  readonly numbers: bigint[];
}

export type SequenceShape =
  | { readonly kind: 'values' | 'labelled' | 'row-pairs' }
  /** Two columns, of which this one holds the heaps. */
  | { readonly kind: 'columns'; readonly heaps: number };

/** A column numbers the lines, as in a b-file, if it rises by one this often and on this share of them. */
const [FEWEST_RISES, NEARLY_ALL] = [3, 0.75];

/** On how many lines a column holds one more than on the line before. */
function risesIn(rows: readonly NumberRow[], column: number): number {
  return rows.filter(
    ({ numbers }, i) => i > 0 && numbers.length > 1 && numbers[column] === (rows[i - 1].numbers[column] ?? -2n) + 1n,
  ).length;
}

/** The column that numbers the lines, if one of the first two does on nearly all of them. */
function heapColumn(rows: readonly NumberRow[]): number | undefined {
  const [left, right] = [risesIn(rows, 0), risesIn(rows, 1)];
  // In a wide table, such as one of ten values a line, the second column tells nothing.
  const column = right > left && rows[0].numbers.length === 2 ? 1 : 0;
  return [left, right][column] >= Math.max(FEWEST_RISES, NEARLY_ALL * (rows.length - 1)) ? column : undefined;
}

const countsUp = (numbers: readonly bigint[]): boolean => numbers.every((heap, i) => heap === numbers[0] + BigInt(i));

/** Every other row counts on, from the first. Rows without names are values where the second repeats the first, or counts on from it. */
function hasRowsOfHeaps(rows: readonly NumberRow[]): boolean {
  if (rows.length < 2 || rows.length % 2 === 1 || rows[0].numbers.length <= FEWEST_RISES) return false;
  const heaps = rows.filter((_, i) => i % 2 === 0).flatMap(({ numbers }) => numbers);
  const isAligned = rows[0].name !== undefined || rows[0].numbers.length === rows[1].numbers.length;
  const [first, second] = rows.map(({ numbers }) => numbers);
  const goesOn = second[0] === first[first.length - 1] + 1n || second.join() === first.join();
  return isAligned && countsUp(heaps) && (rows[0].name !== undefined || !goesOn);
}

/** Refuses a column of heaps under a header such as `heap,value`, beside which values are missing. */
function checkValuesGiven(rows: readonly NumberRow[], { titles }: SequenceSyntax, source: TextSource): void {
  const header = titles.at(-1)?.text ?? '';
  const [bare, delimiter] = [rows.find(({ numbers }) => numbers.length === 1), delimiterOf(header)];
  if (!bare || !delimiter || cellsOf(header, delimiter).length !== 2) return;
  if (!source.head.split('\n')[bare.line - 1]?.includes(delimiter)) return;
  if (!countsUp(rows.map(({ numbers }) => (numbers.length <= 2 ? numbers[0] : undefined) ?? -1n))) return;
  const expected = phrase`a heap and its value, as the header ${quote(header)} says`;
  throw unexpected('malformed-file', source.place(bare.line), expected, phrase`no value`);
}

/** With a layout, every number is a value, unless the lines are labelled. */
export function sequenceShape(
  rows: readonly NumberRow[],
  syntax: SequenceSyntax,
  source: TextSource,
  reading: Reading,
): SequenceShape {
  if (rows.some(({ heap }) => heap !== undefined)) return { kind: 'labelled' };
  if (reading.layout !== undefined) return { kind: 'values' };
  checkValuesGiven(rows, syntax, source);
  const place = { file: source.name };
  const remedy = chooseLayout(['plain'], phrase`to read every number as a value`);
  if (hasRowsOfHeaps(rows)) {
    const isNamed = rows[0].name !== undefined;
    reading.note({
      place,
      phrase: phrase`read line ${rows[0].line} as the heaps, not as values`,
      remedy: isNamed ? undefined : remedy,
    });
    return { kind: 'row-pairs' };
  }
  const heaps = heapColumn(rows);
  if (heaps === undefined) return { kind: 'values' };
  reading.note({ place, phrase: phrase`read column ${heaps + 1} as the heap, not as values`, remedy });
  return { kind: 'columns', heaps };
}
