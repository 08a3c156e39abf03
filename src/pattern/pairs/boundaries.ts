// Each row loses at one column, or at all columns before one, and that column follows a formula. Likewise for columns.
import { binary, type Term, term } from '../term.js';
import { type Grid, range, sequenceTerms } from './grid.js';

function* lineTerms(lines: readonly number[][], own: string, other: string, { origin, budget }: Grid): Generator<Term> {
  const losing = lines.map(line => line.flatMap((value, i) => (value === 0 ? [i] : [])));
  const only = losing.map(places => (places.length === 1 ? places[0] : Number.NaN));
  const firstWinning = lines.map((line, i) => {
    const place = line.findIndex(value => value > 0);
    return place >= origin && losing[i].every(at => at < place) ? place : Number.NaN;
  });
  for (const edge of sequenceTerms(only, term(own), 'values', budget)) yield binary(other, '==', edge);
  for (const edge of sequenceTerms(firstWinning, term(own), 'values', budget)) yield binary(other, '<', edge);
}

export function* boundaries(grid: Grid): Generator<Term> {
  if (grid.of === 'values') return;
  const [rows, columns] = [range(0, grid.lastRow), range(0, grid.lastColumn)];
  grid.budget.tick(4 * rows.length * columns.length);
  const byRow = rows.map(a => columns.map(b => grid.value(a, b)));
  const byColumn = columns.map(b => rows.map(a => grid.value(a, b)));
  yield* lineTerms(byRow, 'a', 'b', grid);
  yield* lineTerms(byColumn, 'b', 'a', grid);
}
