// A system over GF(2): one equation a row, after an optional `rows cols`.
import { InputError, quote, unexpected } from '../../core/errors.js';
import { isProse, noteTitles, type Preamble, preambleOf, wordsOf } from '../preamble.js';
import { type Reading, withText } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { type BitRow, readBitRows, rowOf } from './bit-rows.js';

/** Each equation is its coefficients and then its right side. */
export interface Equations {
  readonly equations: string[];
  readonly unknowns: number;
}

/** A first line that could be `rows cols`, or `n` for a square matrix. */
interface Size {
  readonly rows: number;
  readonly columns: number;
  readonly text: string;
  readonly place: string;
}

const SIDE_FIRST = /^"?(?:b|rhs)"?[,;\t]/i;

const opensArray = ({ data }: Preamble): boolean => data.trimStart().startsWith('[');

/** The first line of data, if it may be the size, and the rows after that. */
function readRows(source: TextSource, reading: Reading): { size?: Size; rows: BitRow[] } {
  const preamble = preambleOf(source, isProse);
  noteTitles(preamble, source, reading);
  const header = preamble.titles.at(-1);
  if (header && SIDE_FIRST.test(header.text)) {
    throw unexpected('todo', source.placeText(header.line), 'the right side in the last column', 'it in the first');
  }
  const words = wordsOf(preamble.data.split('\n', 1)[0]);
  const maybeSize = [1, 2].includes(words.length) && words.every(word => /^[1-9]\d{0,8}$/.test(word));
  const skipped = preamble.lines + Number(maybeSize);
  const rows = readBitRows(source, skipped, opensArray(preamble), reading.budget);
  if (!maybeSize) return { rows };
  const [height, columns = height] = words.map(Number);
  return { size: { rows: height, columns, text: words.join(' '), place: source.placeText(skipped) }, rows };
}

/** The layout of judges in which the rows are those of A, and a last line is b. */
function endsWithB({ rows: height, columns }: Size, rows: readonly BitRow[]): boolean {
  return rows.length === height + 1 && rows[0].digits.length === columns && rows[height].digits.length === height;
}

/** Whether the first line is the size, and not a row. `sides` is 1 if the rows hold their right sides, and else 0. */
function isSize(size: Size, rows: readonly BitRow[], sides: number, reading: Reading): boolean {
  const { text, place } = size;
  const width = rows[0]?.digits.length;
  const fits = (rows.length === size.rows && width === size.columns + sides) || (sides > 0 && endsWithB(size, rows));
  const digits = text.replace(' ', '');
  const mayBeRow = /^[01]+$/.test(digits) && (width ?? digits.length) === digits.length && reading.layout !== 'counted';
  if (mayBeRow && (!fits || reading.layout === 'plain')) return false;
  if (mayBeRow) {
    throw new InputError(`${place}: ${quote(text)} may be the size or a row; pass --layout counted or --layout plain`);
  }
  if (!fits) {
    const expected = `${size.rows} rows of ${size.columns} coefficients${sides > 0 ? ' and a right side' : ''}`;
    throw unexpected(
      'todo',
      place,
      `${expected}, as this line says`,
      `${rows.length} rows${width ? ` of ${width} digits` : ''}`,
    );
  }
  reading.note(`${place}: read ${quote(text)} as the size of the matrix`);
  return true;
}

function withSides(rows: readonly BitRow[], sides: Pick<BitRow, 'digits' | 'place'>): Equations {
  const marked = rows.find(row => row.marked);
  if (marked) throw unexpected('todo', marked.place, 'coefficients alone, since b is given apart', 'a right side');
  if (sides.digits.length !== rows.length) {
    throw unexpected('todo', sides.place, `${rows.length} digits, one for each equation`, String(sides.digits.length));
  }
  return { equations: rows.map((row, i) => row.digits + sides.digits[i]), unknowns: widthOf(rows) };
}

function widthOf(rows: readonly BitRow[]): number {
  const width = rows[0].digits.length;
  const odd = rows.find(row => row.digits.length !== width);
  if (odd) throw unexpected('todo', odd.place, `${width} digits, as in the first row`, String(odd.digits.length));
  return width;
}

/** All the zeros and ones of a file, such as a right side. */
export function readBits(name: string, reading: Reading): Pick<BitRow, 'digits' | 'place'> {
  return withText(name, reading, source => {
    const preamble = preambleOf(source, isProse);
    noteTitles(preamble, source, reading);
    const rows = readBitRows(source, preamble.lines, opensArray(preamble), reading.budget);
    return { digits: rows.map(row => row.digits).join(''), place: source.name };
  });
}

/** Without `sides`, the file has b too: as its last column, or after a size line as its last line. */
export function readSystem(name: string, reading: Reading, sides?: Pick<BitRow, 'digits' | 'place'>): Equations {
  return withText(name, reading, source => {
    const { size, rows } = readRows(source, reading);
    const sized = size !== undefined && isSize(size, rows, sides ? 0 : 1, reading);
    if (size && !sized) rows.unshift(rowOf(size.text, size.place));
    if (rows.length === 0) throw unexpected('todo', source.placeText(1), 'an equation, such as "0110 1"', 'none');
    if (sides) return withSides(rows, sides);
    if (sized && endsWithB(size, rows)) return withSides(rows.slice(0, -1), rows[size.rows]);
    const unknowns = widthOf(rows) - 1;
    if (unknowns === 0) throw unexpected('todo', rows[0].place, 'coefficients and then a right side', 'one digit');
    if (!sized && !rows[0].marked) reading.note(`${source.name}: read the last digit of each row as its right side`);
    return { equations: rows.map(row => row.digits), unknowns };
  });
}
