// Cells of a board, numbered from 0 in reading order and written as a row and a column from 1.

import { phrase } from '../../core/phrase.js';
import type { Argument } from '../entry.js';

export const LONGEST_SIDE = 1_000_000;

export interface BoardSize {
  readonly rows: number;
  readonly columns: number;
}

export function coordinatesOf(cell: number, { columns }: BoardSize): [row: number, column: number] {
  return [Math.floor(cell / columns) + 1, (cell % columns) + 1];
}

/** `(2,3)` */
export const nameOf = (cell: number, size: BoardSize): string => `(${coordinatesOf(cell, size).join(',')})`;

export const cellAt = (row: number, column: number, { columns }: BoardSize): number => (row - 1) * columns + column - 1;

/** The cell that a half turn of the board puts in this one's place. */
export const imageOf = (cell: number, { rows, columns }: BoardSize): number => rows * columns - 1 - cell;

/** The `count` cells that a move's coordinates name, unless one is off the board. */
export function cellsAt(coordinates: readonly bigint[], count: number, size: BoardSize): number[] | undefined {
  const onBoard = coordinates.every((place, i) => place >= 1 && place <= (i % 2 === 0 ? size.rows : size.columns));
  if (coordinates.length !== 2 * count || !onBoard) return undefined;
  return Array.from({ length: count }, (_, i) =>
    cellAt(Number(coordinates[2 * i]), Number(coordinates[2 * i + 1]), size),
  );
}

/** Reads `row:column`. The colon keeps a list of cells from being taken for a sum of boards. */
export function readCell(item: Argument, size: BoardSize): number {
  const places = item.text.split(':');
  const cells =
    places.length === 2
      ? cellsAt(
          places.map(place => item.integer(place.trim())),
          1,
          size,
        )
      : undefined;
  return (
    cells?.[0] ??
    item.fail(
      phrase`a cell of the ${size.rows} × ${size.columns} board, as row:column`,
      places.length === 2 ? 'out-of-range' : 'syntax',
    )
  );
}

/** `5,7,1:1,1:2`: the leading numbers, then the cells in order. */
export function formatCells(leading: readonly number[], cells: Iterable<number>, size: BoardSize): string {
  const sorted = [...cells].sort((a, b) => a - b);
  return [...leading, ...sorted.map(cell => coordinatesOf(cell, size).join(':'))].join(',');
}
