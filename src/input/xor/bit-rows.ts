// Rows of zeros and ones: one a line, with or without separators, or the members of an array.
import type { Budget } from '../../core/budget.js';
import { quote, unexpected } from '../../core/errors.js';
import { SPREADSHEET_ERROR, wordsOf } from '../preamble.js';
import { Scanner, tokensOf } from '../scanner.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';

export interface BitRow {
  readonly digits: string;
  readonly place: string;
  /** Whether `|` or `=` sets its last digit apart. */
  readonly marked: boolean;
}

const ZERO = 0x30;
const SEPARATORS = ' \t\r,;"\x1a';
const BYTES_PER_ROW = 200;

function* linesOf(source: TextSource): Generator<string> {
  let pending = '';
  for (const piece of source.pieces()) {
    const lines = piece.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() as string;
    yield* lines;
  }
  yield pending;
}

/** The zeros and ones of a text, without what separates them. */
function digitsIn(text: string, place: string): string {
  const digits = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >> 1 === ZERO >> 1) digits[length++] = code;
    else if (!SEPARATORS.includes(text[i])) throw unexpected('todo', place, '0 or 1', quote(text[i]));
  }
  return new TextDecoder().decode(digits.subarray(0, length));
}

/** Spreadsheets and NumPy write 1 as `1.0`, `1.` or `1.00E+00`. */
function withoutPoints(text: string): string {
  return text.replace(/(?<![\w.])([01])(?:\.0*)?(?:e\+?0+)?(?![\w.])/gi, '$1');
}

export function rowOf(written: string, place: string): BitRow {
  const line = ['.', 'e', 'E'].some(mark => written.includes(mark)) ? withoutPoints(written) : written;
  // Most rows are one long word and a short end, and only the end needs care.
  const end = line.search(/[^01]/);
  if (end < 0) return { digits: line, place, marked: false };
  const [, left, right, comment] = /^([^#|=]*)(?:[|=]([^#]*))?(.*)/.exec(plain(line.slice(end))) as RegExpExecArray;
  if (SPREADSHEET_ERROR.test(comment)) throw unexpected('todo', place, '0 or 1', quote(wordsOf(comment)[0]));
  const digits = line.slice(0, end) + digitsIn(left, place);
  if (right === undefined) return { digits, place, marked: false };
  const side = digitsIn(right, place);
  if (side.length !== 1) throw unexpected('todo', place, 'one digit as the right side', quote(right.trim()));
  return { digits: digits + side, place, marked: true };
}

function* rowsByLine(source: TextSource, skipped: number): Generator<BitRow> {
  let line = 0;
  for (const text of linesOf(source)) if (++line > skipped) yield rowOf(text, source.placeText(line));
}

/** Each member of the array is a row: a string of digits, or an array of them. */
function* rowsOfArray(source: TextSource, skipped: number, budget: Budget): Generator<BitRow> {
  const scanner = new Scanner(source, budget);
  scanner.skipLines(skipped);
  let [depth, closed, place] = [0, false, ''];
  let cells: string[] = [];
  for (const { text, line } of tokensOf(scanner)) {
    place = source.placeText(line);
    if (closed) throw unexpected('todo', place, 'nothing after the array', quote(text));
    if (text === '[' && depth < 2) depth++;
    else if (text === ']') closed = --depth === 0;
    else if ((depth === 1 ? /^[01]+$/ : /^[01]$/).test(withoutPoints(text))) cells.push(withoutPoints(text));
    else throw unexpected('todo', place, '0 or 1', quote(text));
    if (depth !== 1 || text === '[') continue;
    if (cells.length === 0) throw unexpected('todo', place, 'a row', 'an empty array');
    yield { digits: cells.join(''), place, marked: false };
    cells = [];
  }
  if (!closed) throw unexpected('todo', place, '"]"', 'the end of the file');
}

/** The rows after the first `skipped` lines. */
export function readBitRows(source: TextSource, skipped: number, isArray: boolean, budget: Budget): BitRow[] {
  const rows: BitRow[] = [];
  let bytes = 0;
  for (const row of isArray ? rowsOfArray(source, skipped, budget) : rowsByLine(source, skipped)) {
    budget.tick();
    if (row.digits === '') continue;
    rows.push(row);
    bytes += row.digits.length + BYTES_PER_ROW;
    budget.require(bytes, `the matrix in ${source.name}`);
  }
  return rows;
}
