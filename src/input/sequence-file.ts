// A pasted sequence of values: a plain list, a b-file, or anything that `nimber table` prints.
import { fileText, quote, unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { wordAsInteger } from './integer.js';
import { BYTES_PER_LISTED_NUMBER } from './numbers.js';
import { skipTitles } from './preamble.js';
import { ambiguous, chooseLayout, inFile, type Reading, withText } from './reading.js';
import { Scanner, tokensOf } from './scanner.js';
import type { TextSource } from './text-source.js';

export interface PastedSequence {
  readonly values: bigint[];
  /** The heap of the first value, where the file numbers its values. */
  readonly first?: bigint;
}

interface Row {
  readonly line: number;
  /** The 10 of `10: 2 6 4`. */
  label?: bigint;
  readonly numbers: bigint[];
}

const MOST_JSON_MEGABYTES = 100;
/** A column numbers the lines, as in a b-file, if it rises by one this often and on this share of them. */
const [FEWEST_RISES, NEARLY_ALL] = [3, 0.75];

function readRows(source: TextSource, reading: Reading): Row[] {
  const preamble = skipTitles(source, reading);
  const scanner = new Scanner(source, reading.budget);
  scanner.skipLines(preamble.lines);
  const rows: Row[] = [];
  const subject = phrase`the list in ${fileText(source.name)}`;
  let count = 0;
  for (const { text, line } of tokensOf(scanner)) {
    if (text === '[' || text === ']') continue;
    const isFirst = rows.at(-1)?.line !== line;
    if (isFirst) rows.push({ line, numbers: [] });
    const row = rows[rows.length - 1];
    if (isFirst && /^\d+:$/.test(text)) row.label = BigInt(text.slice(0, -1));
    else row.numbers.push(wordAsInteger(text, source.place(line)));
    reading.budget.require(++count * 2 * BYTES_PER_LISTED_NUMBER, subject);
  }
  return rows;
}

function fromLabelled(rows: readonly Row[], source: TextSource): PastedSequence {
  const first = rows[0].label as bigint;
  const values: bigint[] = [];
  for (const { line, label, numbers } of rows) {
    const expected = first + BigInt(values.length);
    if (label !== expected || numbers.length === 0) {
      throw unexpected(
        'malformed-file',
        source.place(line),
        phrase`heap ${expected} and its value`,
        quote([label, ...numbers].join(' ').trim()),
      );
    }
    for (const value of numbers) values.push(value);
  }
  return { values, first };
}

function fromJson(source: TextSource): PastedSequence {
  const text = source.text(MOST_JSON_MEGABYTES, phrase`a table in JSON`);
  const place = { file: source.name };
  let table: { from?: unknown; values?: unknown } = {};
  try {
    table = JSON.parse(text);
  } catch {
    throw unexpected('malformed-file', place, phrase`a table in JSON`, phrase`text that is not JSON`);
  }
  const { from, values } = table;
  if (!Array.isArray(values))
    throw unexpected('malformed-file', place, phrase`a list called "values"`, phrase`no such list`);
  return inFile(source, () => ({
    values: values.map((value, i) => wordAsInteger(String(value), phrase`value ${i + 1} of "values"`)),
    first: from === undefined ? undefined : wordAsInteger(String(from), '"from"'),
  }));
}

/** On how many lines a column holds one more than on the line before. */
function risesIn(rows: readonly Row[], column: number): number {
  return rows.filter(
    ({ numbers }, i) => i > 0 && numbers.length > 1 && numbers[column] === (rows[i - 1].numbers[column] ?? -2n) + 1n,
  ).length;
}

/** The column that numbers the lines, if one of the first two does on nearly all of them. */
function heapColumn(rows: readonly Row[]): number | undefined {
  const [left, right] = [risesIn(rows, 0), risesIn(rows, 1)];
  // In a wide table, such as one of ten values a line, the second column tells nothing.
  const column = right > left && rows[0].numbers.length === 2 ? 1 : 0;
  return [left, right][column] >= Math.max(FEWEST_RISES, NEARLY_ALL * (rows.length - 1)) ? column : undefined;
}

function fromNumbered(rows: readonly Row[], column: number, source: TextSource): PastedSequence {
  const labelled = rows.map(({ line, numbers }) => {
    if (numbers.length === 2) return { line, label: numbers[column], numbers: [numbers[1 - column]] };
    const text = phrase`expected a heap and its value, found ${quote(numbers.join(' '))}; column ${column + 1} seems to number the lines, but may hold values`;
    throw ambiguous(source.place(line), text, ['plain'], phrase`to read every number as a value`);
  });
  return fromLabelled(labelled, source);
}

function withoutCount([count, ...values]: readonly bigint[], source: TextSource): bigint[] {
  if (count === BigInt(values.length)) return values;
  throw unexpected(
    'malformed-file',
    { file: source.name },
    phrase`the count ${values.length} before the values`,
    count ?? phrase`nothing`,
  );
}

/** A first number is taken as a count only in the counted layout. The plain layout reads every number as a value. */
export function readSequence(name: string, reading: Reading): PastedSequence {
  const { layout } = reading;
  if (layout === 'groups' || layout === 'adjacency')
    throw unexpected('usage', { file: name }, phrase`the layout plain or counted for a sequence`, layout);
  return withText(name, reading, source => {
    if (source.head.trimStart().startsWith('{')) return fromJson(source);
    const rows = readRows(source, reading);
    if (rows.some(({ label }) => label !== undefined)) {
      return fromLabelled([{ label: 0n, ...rows[0] }, ...rows.slice(1)], source);
    }
    const column = layout === undefined ? heapColumn(rows) : undefined;
    if (column !== undefined) {
      const sequence = fromNumbered(rows, column, source);
      reading.note({
        place: { file: source.name },
        phrase: phrase`read column ${column + 1} as the heap, not as values`,
        remedy: chooseLayout(['plain'], phrase`to read every number as a value`),
      });
      return sequence;
    }
    const numbers = rows.flatMap(row => row.numbers);
    return { values: layout === 'counted' ? withoutCount(numbers, source) : numbers };
  });
}
