// The part of a table that is in view, and its text in a link: the first and last heap, or the columns and then the rows.
import { clamp } from '../numbers.js';
import type { ValueTable } from './value-table.js';

export type AxisRange = readonly [from: number, to: number];

/** The part of the plane in view. */
export interface Viewport {
  readonly x: AxisRange;
  readonly y: AxisRange;
}

const NARROWEST = 8;
/** A cell reaches this far to each side of its number. */
const HALF = 0.5;

export const wholeRange = ({ to }: ValueTable): AxisRange => [-HALF, to + HALF];

/** The heaps in view, or the rows or columns. */
export function heapsIn({ to }: ValueTable, [left, right]: AxisRange): AxisRange {
  return [Math.max(0, Math.ceil(left)), Math.min(to, Math.floor(right))];
}

/** The nearest span of whole cells within the table. */
function fitted([from, to]: AxisRange, table: ValueTable): AxisRange {
  const length = Math.min(Math.max(Math.round(to - from), NARROWEST), table.to + 1);
  const start = clamp(Math.round(from + HALF), 0, table.to + 1 - length) - HALF;
  return [start, start + length];
}

/** Empty for the whole table. */
export function zoomText(view: Viewport | undefined, table: ValueTable): string {
  const ranges = view
    ? [view.x, view.y].slice(0, table.dimensions).map(range => heapsIn(table, fitted(range, table)))
    : [];
  return ranges.every(([first, last]) => first === 0 && last === table.to) ? '' : ranges.join();
}

/** Undefined for the whole table, and for a text that does not fit it. */
export function viewportOf(text: string, table: ValueTable): Viewport | undefined {
  const ends = text.split(',').map(Number);
  if (ends.length !== 2 * table.dimensions || !ends.every(Number.isSafeInteger)) return undefined;
  const [left, right, top = 0, bottom = table.to] = ends;
  return { x: fitted([left - HALF, right + HALF], table), y: fitted([top - HALF, bottom + HALF], table) };
}
