// The shape of a file with one query a line, after an optional count of them.
import { InputError, quote, unexpected } from '../../core/errors.js';
import type { Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';

/** What a file of queries holds. `counted`: its first item is their count, and no query. */
export interface QueryShape {
  readonly counted: boolean;
  readonly count: number;
  readonly width: number;
  placeOf(query: number): string;
}

export const BYTES_PER_QUERY = 48;

const items = (count: number): string => `${count} ${count === 1 ? 'item' : 'items'}`;

/** Where the rows of a file begin, and how many items they have. All but a count must have equally many. */
export class Rows {
  count = 0;
  /** The line of the last row. */
  line = 0;
  /** The items so far in the last row. */
  width = 0;
  private firstWidth = 0;
  private secondWidth = 0;
  /** The rows that are not on the line after the row before, which in most files are none. */
  private readonly jumps: { readonly row: number; readonly line: number }[] = [{ row: 0, line: 1 }];
  private readonly source: TextSource;

  constructor(source: TextSource) {
    this.source = source;
  }

  begin(line: number): void {
    this.close();
    if (line !== this.line + 1) this.jumps.push({ row: this.count, line });
    this.line = line;
    this.count++;
  }

  /** Checks the rows against the `forms`, such as `K` and `L R K`, the usual one first. `first` opens the file. */
  finish(first: string, forms: readonly string[], reading: Reading): QueryShape {
    this.close();
    const { count, firstWidth, secondWidth } = this;
    const expected = forms.map(quote).join(' or ');
    const allowed = (width: number): boolean => forms.some(form => form.split(' ').length === width);
    if (count === 0) throw unexpected('todo', this.source.placeText(1), expected, 'the end of the file');
    // Judges also put the count on one line, and all the queries on the next.
    const oneLine =
      count === 2 && firstWidth === 1 && secondWidth > 1 && first === String(secondWidth) && !forms[0].includes(' ');
    const counted = oneLine || (firstWidth === 1 && count > 1 && this.isCount(first, reading));
    if (counted) reading.note(`${this.placeOf(0)}: read ${first} as the count of the queries`);
    if (oneLine) return { counted, count: secondWidth, width: 1, placeOf: () => this.placeOf(1) };
    const width = count > 1 ? secondWidth : firstWidth;
    const placeOf = (query: number): string => this.placeOf(query + Number(counted));
    if (!counted && firstWidth !== width) throw this.misfit(1, firstWidth, width);
    if (!allowed(width)) throw unexpected('todo', placeOf(0), expected, items(width));
    return { counted, count: count - Number(counted), width, placeOf };
  }

  private lineOf(row: number): number {
    const jump = this.jumps.findLast(other => other.row <= row) ?? this.jumps[0];
    return jump.line + row - jump.row;
  }

  private placeOf(row: number): string {
    return this.source.placeText(this.lineOf(row));
  }

  private isCount(first: string, { layout }: Reading): boolean {
    const others = this.count - 1;
    if (this.secondWidth > 1 || layout === 'counted') {
      if (first === String(others)) return true;
      throw unexpected('todo', this.placeOf(0), `the count of the queries, ${others}`, quote(first));
    }
    if (first !== String(others) || layout === 'plain') return false;
    const either = 'pass --layout counted or --layout plain';
    throw new InputError(`${this.placeOf(0)}: ${first} may be the first query or a count of the rest; ${either}`);
  }

  private close(): void {
    const { width, count } = this;
    if (count === 1) this.firstWidth = width;
    else if (count === 2) this.secondWidth = width;
    else if (width !== this.secondWidth) throw this.misfit(count - 1, this.secondWidth, width);
    this.width = 0;
  }

  private misfit(row: number, usual: number, width: number): InputError {
    return unexpected('todo', this.placeOf(row), `${items(usual)}, as on line ${this.lineOf(row - 1)}`, String(width));
  }
}
