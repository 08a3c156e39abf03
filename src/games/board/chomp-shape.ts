// A Chomp position by its outer corners, so that a huge rectangle takes no room; and the theorems about it.
import type { Shape } from '../../boards/chomp-ranks.js';

/** A row and a column, from 1. The poison is on (1,1). */
export type Square = readonly [row: number, column: number];
/** The squares that have none below them and none to their right, from the top. */
export type Corners = readonly Square[];

export const heightOf = (corners: Corners): number => corners[corners.length - 1][0];
export const widthOf = (corners: Corners): number => corners[0][1];
export const lengthOf = (corners: Corners, row: number): number => corners.find(([last]) => last >= row)?.[1] ?? 0;

export function cornersOf(shape: Shape): Corners {
  return shape.flatMap((length, row): Square[] => (length === shape[row + 1] ? [] : [[row + 1, length]]));
}

export function shapeOf(corners: Corners): Shape {
  return corners.flatMap(([row, length], i) => new Array<number>(row - (corners[i - 1]?.[0] ?? 0)).fill(length));
}

/** What is left after the square is eaten, with all below it and to its right. */
export function bitten(corners: Corners, [row, column]: Square): Corners {
  const left = corners.flatMap(([last, length]): Square[] =>
    last < row || length < column
      ? [[last, length]]
      : [
          [row - 1, length],
          [last, column - 1],
        ],
  );
  const ordered = left.filter(([last, length]) => last > 0 && length > 0).sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  const outer: Square[] = [];
  for (const square of ordered) if (square[0] > (outer.at(-1)?.[0] ?? 0)) outer.push(square);
  return outer;
}

/** The first row and the first column are two Nim heaps, when nothing joins them. */
export function hookValue(corners: Corners): number | undefined {
  return lengthOf(corners, 2) > 1 ? undefined : (heightOf(corners) - 1) ^ (widthOf(corners) - 1);
}

/** Xinyu Sun's closed form for two rows, or two columns, of lengths a ≥ b. */
export function twoLineValue(corners: Corners): number | undefined {
  const [height, width] = [heightOf(corners), widthOf(corners)];
  if (height !== 2 && width !== 2) return undefined;
  const [a, b] = height === 2 ? [width, lengthOf(corners, 2)] : [height, corners[0][0]];
  if ((a - b) % 2 === 0) return Math.floor((2 * a + b - 1) / 2);
  return Math.min(Math.floor((2 * a - b - 2) / 2), (3 * (a - b - 1)) / 2);
}
