// A first line of a matrix of bits may be its size, or its first row. The rows after it decide.
import { type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { ambiguous, type Reading } from '../reading.js';

type BitRow = { readonly digits: string };

/** A first line that could be `rows cols`, or `n` for a square matrix. */
export interface MatrixSize {
  readonly rows: number;
  readonly columns: number;
  readonly text: string;
  readonly place: Place;
}

/** Some judges give the rows of A, and then b on a last line. */
export function endsWithB({ rows: height, columns }: MatrixSize, rows: readonly BitRow[]): boolean {
  return rows.length === height + 1 && rows[0].digits.length === columns && rows[height].digits.length === height;
}

/** Whether the first line is the size, and not a row. `sides` is 1 if the rows hold their right sides, and else 0. */
export function isSize(size: MatrixSize, rows: readonly BitRow[], sides: number, reading: Reading): boolean {
  const { text, place } = size;
  const width = rows[0]?.digits.length;
  const fits = (rows.length === size.rows && width === size.columns + sides) || (sides > 0 && endsWithB(size, rows));
  const digits = text.replace(' ', '');
  const mayBeRow = /^[01]+$/.test(digits) && (width ?? digits.length) === digits.length && reading.layout !== 'counted';
  if (mayBeRow && (!fits || reading.layout === 'plain')) return false;
  if (mayBeRow) throw ambiguous(place, phrase`${quote(text)} may be the size or a row`, ['counted', 'plain']);
  if (!fits) {
    const expected =
      sides > 0
        ? phrase`${size.rows} rows of ${size.columns} coefficients and a right side, as this line says`
        : phrase`${size.rows} rows of ${size.columns} coefficients, as this line says`;
    throw unexpected(
      'malformed-file',
      place,
      expected,
      width ? phrase`${rows.length} rows of ${width} digits` : phrase`no row`,
    );
  }
  reading.note({ place, phrase: phrase`read ${quote(text)} as the size of the matrix` });
  return true;
}
