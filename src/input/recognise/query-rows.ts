// The rows of a file of queries: which form they have, and whether the first is their count.
import { type InputError, type Place, quote, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { ambiguous, type Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';

/** What a file of queries holds. `counted`: its first item is their count, and no query. */
interface QueryLayout {
  readonly counted: boolean;
  readonly count: number;
  readonly width: number;
  placeOf(query: number): Place;
}

const items = (count: number): Phrase => (count === 1 ? phrase`1 item` : phrase`${count} items`);

/** `"K" or "L R K"` */
export function formsText(forms: readonly string[]): Phrase {
  return forms.map(form => phrase`${quote(form)}`).reduce((all, form) => phrase`${all} or ${form}`);
}

/** Where the rows of a file begin, and how many items they have. All but a count must have equally many. */
export class QueryRows {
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

  /** Checks the rows against the `forms`, such as `K` and `L R K`, the usual one first. `first` is the first item. */
  finish(first: string, forms: readonly string[], reading: Reading): QueryLayout {
    this.close();
    const { count, firstWidth, secondWidth } = this;
    const expected = formsText(forms);
    const allowed = (width: number): boolean => forms.some(form => form.split(' ').length === width);
    if (count === 0) throw unexpected('malformed-file', this.source.place(1), expected, phrase`the end of the file`);
    // Judges also put the count on one line, and all the queries on the next.
    const oneLine =
      count === 2 && firstWidth === 1 && secondWidth > 1 && first === String(secondWidth) && !forms[0].includes(' ');
    const counted = oneLine || (firstWidth === 1 && count > 1 && this.isCount(first, reading));
    if (counted) reading.note({ place: this.placeOf(0), phrase: phrase`read ${first} as the count of the queries` });
    if (oneLine) return { counted, count: secondWidth, width: 1, placeOf: () => this.placeOf(1) };
    const width = count > 1 ? secondWidth : firstWidth;
    const placeOf = (query: number): Place => this.placeOf(query + Number(counted));
    if (!counted && firstWidth !== width) throw this.wrongWidth(1, firstWidth, width);
    if (!allowed(width)) throw unexpected('malformed-file', placeOf(0), expected, items(width));
    return { counted, count: count - Number(counted), width, placeOf };
  }

  private lineOf(row: number): number {
    const jump = this.jumps.findLast(other => other.row <= row) ?? this.jumps[0];
    return jump.line + row - jump.row;
  }

  private placeOf(row: number): Place {
    return this.source.place(this.lineOf(row));
  }

  private isCount(first: string, { layout }: Reading): boolean {
    const others = this.count - 1;
    if (this.secondWidth > 1 || layout === 'counted') {
      if (first === String(others)) return true;
      throw unexpected('malformed-file', this.placeOf(0), phrase`the count of the queries, ${others}`, quote(first));
    }
    if (first !== String(others) || layout === 'plain') return false;
    throw ambiguous(this.placeOf(0), phrase`${first} may be the first query or a count of the rest`, [
      'counted',
      'plain',
    ]);
  }

  private close(): void {
    const { width, count } = this;
    if (count === 1) this.firstWidth = width;
    else if (count === 2) this.secondWidth = width;
    else if (width !== this.secondWidth) throw this.wrongWidth(count - 1, this.secondWidth, width);
    this.width = 0;
  }

  private wrongWidth(row: number, usual: number, width: number): InputError {
    return unexpected(
      'malformed-file',
      this.placeOf(row),
      phrase`${items(usual)}, as on line ${this.lineOf(row - 1)}`,
      width,
    );
  }
}
