// Sets of coins on a board, kept as bands of equal rows.
import { ascending, type Coins, countOf, formatCoins, formatRun, oddCover, type Run } from './runs.js';

/** The coins in these rows and these columns. */
export interface Band {
  readonly rows: Run;
  readonly columns: Coins;
}

/** Bands from the top down. None is empty, and two that touch have different columns. */
export type Bands = readonly Band[];

export const areaOf = (bands: readonly Band[]): bigint =>
  bands.reduce((area, { rows, columns }) => area + countOf([rows]) * countOf(columns), 0n);

/** The coins that an odd number of the bands cover. */
export function oddBands(bands: readonly Band[]): Bands {
  const changes = new Map<bigint, Run[]>();
  for (const { rows, columns } of bands) {
    for (const row of [rows[0], rows[1] + 1n]) {
      const runs = changes.get(row) ?? [];
      for (const run of columns) runs.push(run);
      changes.set(row, runs);
    }
  }
  const result: Band[] = [];
  let [since, columns]: [bigint, Coins] = [0n, []];
  for (const [row, runs] of [...changes].sort(([a], [b]) => ascending(a, b))) {
    if (oddCover(runs).length === 0) continue;
    if (columns.length > 0) result.push({ rows: [since, row - 1n], columns });
    [since, columns] = [row, oddCover([...columns, ...runs])];
  }
  return result;
}

/** `row,column` for each coin, but for rectangles of more than `largest` coins, which are written `3..70,1..40`. */
export function formatBands(bands: Bands, largest: bigint): string[] {
  return bands.flatMap(({ rows, columns }) => {
    if (columns.some(run => countOf([rows]) * countOf([run]) > largest)) {
      return columns.map(run => `${formatRun(rows)},${formatRun(run)}`);
    }
    return formatCoins([rows], largest).flatMap(row => formatCoins(columns, largest).map(column => `${row},${column}`));
  });
}
