// A matrix or a system over GF(2), after an optional `rows cols`. Its rows of zeros and ones are lines, or members of an array.

import type { Budget } from '../../core/budget.js';
import { fileText, type InputError, type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { Equations } from '../../xor/system.js';
import { chooseLayout, type Reading, readingFor, withText } from '../reading.js';
import { firstWordsOf, opensArray, SPREADSHEET_ERROR, skipTitles, wordsOf } from '../recognise/head.js';
import { endsWithB, isSize, type MatrixSize } from '../recognise/matrix-size.js';
import { Scanner, tokensOf } from '../scanner.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';

interface BitRow {
  readonly digits: string;
  readonly place: Place;
  /** Whether `|` or `=` sets its last digit apart. */
  readonly marked: boolean;
}

const ZERO = 0x30;
const SEPARATORS = ' \t\r,;"\x1a';
const BYTES_PER_ROW = 200;

const notABit = (place: Place, found: string): InputError =>
  unexpected('malformed-file', place, phrase`0 or 1`, quote(found));

/** The zeros and ones of a text, without what separates them. `column` is that of its first character, if known. */
function digitsIn(text: string, place: Place, column?: number): string {
  const digits = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >> 1 === ZERO >> 1) digits[length++] = code;
    else if (!SEPARATORS.includes(text[i])) throw notABit(column ? { ...place, column: column + i } : place, text[i]);
  }
  return new TextDecoder().decode(digits.subarray(0, length));
}

/** Spreadsheets and NumPy write 1 as `1.0`, `1.` or `1.00E+00`. */
function withoutPoints(text: string): string {
  return text.replace(/(?<![\w.])([01])(?:\.0*)?(?:e\+?0+)?(?![\w.])/gi, '$1');
}

function rowOf(written: string, place: Place): BitRow {
  const line = ['.', 'e', 'E'].some(mark => written.includes(mark)) ? withoutPoints(written) : written;
  // Most rows are one long word and a short end, and only the end needs care.
  const end = line.search(/[^01]/);
  if (end < 0) return { digits: line, place, marked: false };
  const [, left, right, comment] = /^([^#|=]*)(?:[|=]([^#]*))?(.*)/.exec(plain(line.slice(end))) as RegExpExecArray;
  if (SPREADSHEET_ERROR.test(comment)) throw notABit(place, wordsOf(comment)[0]);
  const column = line.length === written.length ? end + 1 : undefined;
  const digits = line.slice(0, end) + digitsIn(left, place, column);
  if (right === undefined) return { digits, place, marked: false };
  const side = digitsIn(right, place, column && column + left.length + 1);
  if (side.length !== 1)
    throw unexpected('malformed-file', place, phrase`one digit as the right side`, quote(right.trim()));
  return { digits: digits + side, place, marked: true };
}

function* rowsByLine(source: TextSource, skipped: number, budget: Budget): Generator<BitRow> {
  for (const { text, line } of source.lines(skipped, budget)) yield rowOf(text, source.place(line));
}

/** Each member of the array is a row: a string of digits, or an array of them. */
function* rowsOfArray(source: TextSource, skipped: number, budget: Budget): Generator<BitRow> {
  const scanner = new Scanner(source, budget);
  scanner.skipLines(skipped);
  let [depth, closed] = [0, false];
  let place: Place = { file: source.name };
  let cells: string[] = [];
  for (const { text, line } of tokensOf(scanner)) {
    place = source.place(line);
    if (closed) throw unexpected('malformed-file', place, phrase`nothing after the array`, quote(text));
    if (text === '[' && depth < 2) depth++;
    else if (text === ']') closed = --depth === 0;
    else if ((depth === 1 ? /^[01]+$/ : /^[01]$/).test(withoutPoints(text))) cells.push(withoutPoints(text));
    else throw notABit(place, text);
    if (depth !== 1 || text === '[') continue;
    if (cells.length === 0) throw unexpected('malformed-file', place, phrase`a row`, phrase`an empty array`);
    yield { digits: cells.join(''), place, marked: false };
    cells = [];
  }
  if (!closed) throw unexpected('malformed-file', place, phrase`"]"`, phrase`the end of the file`);
}

/** The rows after the first `skipped` lines. */
function readBitRows(source: TextSource, skipped: number, isArray: boolean, budget: Budget): BitRow[] {
  const rows: BitRow[] = [];
  const subject = phrase`the matrix in ${fileText(source.name)}`;
  let bytes = 0;
  for (const row of isArray ? rowsOfArray(source, skipped, budget) : rowsByLine(source, skipped, budget)) {
    budget.tick();
    if (row.digits === '') continue;
    rows.push(row);
    bytes += row.digits.length + BYTES_PER_ROW;
    budget.require(bytes, subject);
  }
  return rows;
}

/** The digits of b, where they are given apart from A. */
type RightSides = Pick<BitRow, 'digits' | 'place'>;

const SIDE_FIRST = /^"?(?:b|rhs)"?[,;\t]/i;

/** The first line of data, if it may be the size, and the rows after that. */
function readRows(source: TextSource, reading: Reading): { size?: MatrixSize; rows: BitRow[] } {
  const preamble = skipTitles(source, reading);
  const header = preamble.titles.at(-1);
  if (header && SIDE_FIRST.test(header.text)) {
    throw unexpected(
      'malformed-file',
      source.place(header.line),
      phrase`the right side in the last column`,
      phrase`the right side in the first`,
    );
  }
  const words = firstWordsOf(preamble);
  const maybeSize = [1, 2].includes(words.length) && words.every(word => /^[1-9]\d{0,8}$/.test(word));
  const skipped = preamble.lines + Number(maybeSize);
  const rows = readBitRows(source, skipped, opensArray(preamble), reading.budget);
  if (!maybeSize) return { rows };
  const [height, columns = height] = words.map(Number);
  return { size: { rows: height, columns, text: words.join(' '), place: source.place(skipped) }, rows };
}

function withSides(rows: readonly BitRow[], sides: RightSides): Equations {
  const marked = rows.find(row => row.marked);
  if (marked)
    throw unexpected(
      'malformed-file',
      marked.place,
      phrase`coefficients alone, since b is given apart`,
      phrase`a right side`,
    );
  if (sides.digits.length !== rows.length) {
    throw unexpected(
      'malformed-file',
      sides.place,
      phrase`${rows.length} digits, one for each equation`,
      sides.digits.length,
    );
  }
  return new Equations(
    rows.map((row, i) => row.digits + sides.digits[i]),
    widthOf(rows),
  );
}

function widthOf(rows: readonly BitRow[]): number {
  const width = rows[0].digits.length;
  const odd = rows.find(row => row.digits.length !== width);
  if (odd)
    throw unexpected('malformed-file', odd.place, phrase`${width} digits, as in the first row`, odd.digits.length);
  return width;
}

/** The rows of a matrix, which are equally long. */
export function readBitMatrix(source: TextSource, reading: Reading): string[] {
  const { size, rows } = readRows(source, reading);
  if (size && !isSize(size, rows, 0, reading)) rows.unshift(rowOf(size.text, size.place));
  const odd = rows.length === 0 ? { place: source.place(1) } : rows.find(({ marked }) => marked);
  if (odd)
    throw unexpected(
      'malformed-file',
      odd.place,
      phrase`a row`,
      rows.length === 0 ? phrase`nothing` : phrase`a right side`,
    );
  const text = phrase`read as a matrix of ${rows.length} × ${widthOf(rows)} bits`;
  reading.note({
    place: { file: source.name },
    phrase: text,
    remedy: reading.layout ? undefined : chooseLayout(['plain'], phrase`to read decimal numbers`),
  });
  return rows.map(({ digits }) => digits);
}

/** All the zeros and ones of a file, such as a right side. */
export function readBits(name: string, reading: Reading): RightSides {
  return withText(name, reading, source => {
    const preamble = skipTitles(source, reading);
    const rows = readBitRows(source, preamble.lines, opensArray(preamble), reading.budget);
    return { digits: rows.map(row => row.digits).join(''), place: { file: source.name } };
  });
}

/** Without `sides`, the file has b too: as its last column, or after a size line as its last line. */
export function readSystem(name: string, given: Reading, sides?: RightSides): Equations {
  const reading = readingFor(name, given);
  return withText(name, reading, source => {
    const { size, rows } = readRows(source, reading);
    const sized = size !== undefined && isSize(size, rows, sides ? 0 : 1, reading);
    if (size && !sized) rows.unshift(rowOf(size.text, size.place));
    if (rows.length === 0)
      throw unexpected('malformed-file', source.place(1), phrase`an equation, such as "0110 1"`, phrase`nothing`);
    if (sides) return withSides(rows, sides);
    if (sized && endsWithB(size, rows)) return withSides(rows.slice(0, -1), rows[size.rows]);
    const unknowns = widthOf(rows) - 1;
    if (unknowns === 0)
      throw unexpected('malformed-file', rows[0].place, phrase`coefficients and then a right side`, phrase`one digit`);
    if (!sized && !rows[0].marked)
      reading.note({ place: { file: source.name }, phrase: phrase`read the last digit of each row as its right side` });
    return new Equations(
      rows.map(row => row.digits),
      unknowns,
    );
  });
}
