// The positions among which the losing ones are sought: rows of entries, each between its own bounds.
import type { Budget } from '../../core/budget.js';
import { unexpected, usageError } from '../../core/errors.js';
import { bounded, type Integer, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { narrowed } from '../../heap/tables.js';
import type { Bound } from '../lazy-table.js';

/** The entries of a position. Each is a number if it is below 2^53. */
export type Row = readonly Integer[];

export interface Box {
  readonly from: Row;
  readonly to: Row;
  /** Set where only the rows whose entries never fall belong to it. */
  readonly unordered: boolean;
}

/** The box as the user gives it. */
export interface BoxOptions {
  /** The largest entry, or one for each coordinate. For strings, the greatest length. */
  readonly to?: Integer | readonly Integer[];
  /** The smallest, likewise; by default 0, or a board's first row and column. */
  readonly from?: Integer | readonly Integer[];
  /** How many heaps, entries or letters a position has: one number, or each of a range. */
  readonly length?: Integer | { readonly from: Integer; readonly to: Integer };
  /** Take only the positions with a ≤ b ≤ c ≤ …. */
  readonly unordered?: boolean;
  /** @internal What errors put before the name of an option. */
  readonly prefix?: string;
}

export type Lengths = readonly [shortest: number, longest: number];

const LONGEST_ROW = 65_536;
const ROWS_PER_CHECK = 1024;

export const nameOf = (option: string, options: BoxOptions): string => (options.prefix ?? '') + option;

/** The numbers of a bound, checked; none if it is not given. */
export function boundsOf(option: 'from' | 'to', options: BoxOptions): bigint[] {
  const given: Bound = options[option] ?? [];
  return (Array.isArray(given) ? given : [given]).map(bound => natural(bound, nameOf(option, options)));
}

export function checkedLengths(from: Integer, to: Integer, name: string): Lengths {
  const longest = bounded(to, name, 0, LONGEST_ROW);
  return [bounded(from, name, 0, longest), longest];
}

/** The lengths that the user chose, by `length` or by giving several bounds. */
export function givenLengths(options: BoxOptions): Lengths | undefined {
  const { length } = options;
  if (length === undefined) {
    const count = Math.max(boundsOf('from', options).length, boundsOf('to', options).length);
    return count > 1 ? [count, count] : undefined;
  }
  const { from, to } = typeof length === 'object' && length !== null ? length : { from: length, to: length };
  return checkedLengths(from, to, nameOf('length', options));
}

/** The box of rows of one length. A lone bound stands for every coordinate. */
export function boxOf(length: number, options: BoxOptions, origin = 0): Box {
  const [from, to] = (['from', 'to'] as const).map(option => {
    const given = boundsOf(option, options);
    if (given.length === 0 && option === 'to')
      throw unexpected('usage', nameOf(option, options), phrase`the largest entry of a position`, phrase`nothing`);
    if (given.length > 1 && given.length !== length)
      throw unexpected(
        'usage',
        nameOf(option, options),
        phrase`one bound, or one for each of ${length} entries`,
        given.join(),
      );
    return Array.from({ length }, (_, i) => narrowed(given[i] ?? given[0] ?? BigInt(origin)));
  });
  const crossed = from.findIndex((first, i) => first > to[i]);
  if (crossed >= 0)
    throw usageError(phrase`the smallest entry, ${from[crossed]}, is above the largest, ${to[crossed]}`);
  const unordered = options.unordered === true;
  // No entry of an unordered row passes a later one's bound, so every start of a row can be completed.
  for (let i = length - 2; unordered && i >= 0; i--) if (to[i] > to[i + 1]) to[i] = to[i + 1];
  return { from, to, unordered };
}

export function* boxesOf([shortest, longest]: Lengths, options: BoxOptions, origin = 0): Generator<Box> {
  for (let length = shortest; length <= longest; length++) yield boxOf(length, options, origin);
}

export const following = (entry: Integer): Integer =>
  typeof entry === 'number' && entry < Number.MAX_SAFE_INTEGER ? entry + 1 : BigInt(entry) + 1n;

/** The least entry at this place, after the entries before it. */
export function firstAt(place: number, row: Row, { from, unordered }: Box): Integer {
  return unordered && place > 0 && row[place - 1] > from[place] ? row[place - 1] : from[place];
}

/** The rows in dictionary order. They are all one array, which changes. */
export function* rowsOf(box: Box, budget: Budget): Generator<Row> {
  const [{ to }, row, unit] = [box, [...box.from], phrase`positions`];
  for (let place = 0, done = 0; ; done++) {
    budget.tick(row.length + 1);
    if (done % ROWS_PER_CHECK === 0) budget.check({ unit, done });
    for (; place < row.length; place++) {
      row[place] = firstAt(place, row, box);
      if (row[place] > to[place]) return;
    }
    yield row;
    for (place = row.length - 1; place >= 0 && row[place] >= to[place]; ) place--;
    if (place < 0) return;
    row[place] = following(row[place]);
    place++;
  }
}
