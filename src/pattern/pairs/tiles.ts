// Finds tables that repeat a small tile, along the axes or along the diagonal, after a few rows and columns of their own,
// as in g(a, b) = tile(min(a, b) mod 2, |a-b| mod 2).

import { phrase } from '../../core/phrase.js';
import { termCost } from '../cost.js';
import { distance, smaller } from '../routines.js';
import { TABLE_PER_PREFIX } from '../sample.js';
import {
  binary,
  call,
  choice,
  plus,
  type Routine,
  type Term,
  tabulate,
  term,
  times,
  type ValueOrOutcome,
} from '../term.js';
import { list, math } from '../text.js';
import { everyCell, MOST_PAIR_EXCEPTIONS, type PairSample, range, targetAt } from './sample.js';

const [LONGEST_PERIOD, LONGEST_HEAD] = [16, 4];

/** Two numbers that tell where a position lies in the tiling. */
interface Axes {
  readonly terms: readonly [Term, Term];
  of(a: number, b: number): [x: number, y: number];
  at(x: number, y: number): [a: number, b: number];
}

/** An axis has `head` lines of its own, and then repeats. */
interface Fold {
  readonly head: number;
  readonly period: number;
}

function axes(): Axes[] {
  return [
    { terms: [term('a'), term('b')], of: (a, b) => [a, b], at: (x, y) => [x, y] },
    { terms: [smaller(), distance()], of: (a, b) => [Math.min(a, b), Math.abs(a - b)], at: (x, y) => [x, x + y] },
  ];
}

function foldOf(sample: PairSample, { of, at }: Axes, axis: 0 | 1): Fold | undefined {
  const longest = Math.min(sample.lastRow, sample.lastColumn) / TABLE_PER_PREFIX;
  const folds = range(0, LONGEST_HEAD).flatMap(head => range(1, LONGEST_PERIOD).map(period => ({ head, period })));
  return folds.find(({ head, period }) => {
    let spare = 2 * MOST_PAIR_EXCEPTIONS;
    const repeats = (a: number, b: number, target: number): boolean => {
      const place = of(a, b);
      place[axis] -= period;
      return place[axis] < head || !(Math.abs(targetAt(sample, ...at(...place)) - target) > 0) || --spare >= 0;
    };
    return head + period <= longest && everyCell(sample, repeats);
  });
}

const folded = (x: number, { head, period }: Fold): number => (x < head ? x : head + (x % period));

function foldedTerm(x: Term, { head, period }: Fold): Term {
  if (period === 1) return head === 0 ? term(0) : smaller(x, head);
  const repeated = plus(binary(x, '%', period), head);
  return head === 0 ? repeated : choice(binary(x, '<', head), x, repeated);
}

function tileRoutine(tile: readonly number[], width: number, of: ValueOrOutcome): Routine {
  const rows = range(0, tile.length / width - 1).map(i => math`[${list(tile.slice(i * width, (i + 1) * width))}]`);
  const losing = tile.flatMap((value, i) => (value === 1 ? [`(${Math.floor(i / width)}, ${i % width})`] : []));
  const result = tabulate(tile, plus(times(width, 'row'), 'column'), of);
  const words: Partial<Routine> =
    of === 'values'
      ? { legend: math`tile(i, j) = [${list(rows)}][i][j]` }
      : {
          isTest: true,
          show: (i, j) => phrase`(${i}, ${j}) is one of ${list(losing)}`,
          showNegated: (i, j) => phrase`(${i}, ${j}) is not one of ${list(losing)}`,
        };
  return { kind: 'routine', name: 'tile', parameters: ['row', 'column'], weight: termCost(result), result, ...words };
}

function tileTerm(sample: PairSample, along: Axes, rows: Fold, columns: Fold): Term {
  const width = columns.head + columns.period;
  const tile = new Array<number>((rows.head + rows.period) * width).fill(Number.NaN);
  everyCell(sample, (a, b, target) => {
    const [x, y] = along.of(a, b);
    const place = folded(x, rows) * width + folded(y, columns);
    if (Number.isNaN(tile[place])) tile[place] = target;
    return true;
  });
  const [row, column] = [foldedTerm(along.terms[0], rows), foldedTerm(along.terms[1], columns)];
  const only = tile.indexOf(1);
  if (sample.of === 'outcomes' && only >= 0 && only === tile.lastIndexOf(1)) {
    return binary(binary(row, '==', Math.floor(only / width)), '&&', binary(column, '==', only % width));
  }
  // An unfilled cell lies on a line that the search treats apart, so its value is never read.
  const filled = tile.map(value => value || 0);
  return call(tileRoutine(filled, width, sample.of), row, column);
}

export function* tiles(sample: PairSample): Generator<Term> {
  for (const along of axes()) {
    const rows = foldOf(sample, along, 0);
    const columns = rows && foldOf(sample, along, 1);
    if (rows && columns) yield tileTerm(sample, along, rows, columns);
  }
}
