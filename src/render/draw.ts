// Pictures of components as lines of text for a terminal. A large picture shows only a window on the game.
import type { Cell, Picture } from '../core/picture.js';
import { graphLines } from './draw-graph.js';
import { listed, MOST_LINES, TOKEN } from './draw-list.js';

const MOST_COUNTERS = 40;
const MOST_COLUMNS = 24;
const WIDTH = 76;
const COUNTER = 'o';
const MARKS: Readonly<Record<Cell, string>> = {
  free: '.',
  losing: '.',
  blocked: '#',
  token: TOKEN,
  poison: 'X',
  head: 'H',
};

type Of<Kind> = Extract<Picture, { kind: Kind }>;

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function counters(size: bigint, mark: string = COUNTER): string {
  if (size === 0n) return '(0)';
  const drawn = size > MOST_COUNTERS ? `${mark.repeat(MOST_COUNTERS)}…` : mark.repeat(Number(size));
  return `${drawn} (${size})`;
}

/** One labelled heap a line. */
function heapLines(sizes: readonly bigint[], label: (place: number) => string): string[] {
  const labels = range(1, Math.min(sizes.length, MOST_LINES)).map(label);
  const width = Math.max(...labels.map(text => text.length));
  const lines = labels.map((text, i) => `${text.padEnd(width)}  ${counters(sizes[i])}`);
  return sizes.length > MOST_LINES ? [...lines, `… and ${sizes.length - MOST_LINES} more`] : lines;
}

/** Rows of cells in columns of one width. */
function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const width = Math.max(...rows.flat().map(cell => String(cell).length));
  return rows.map(row => row.map(cell => String(cell).padStart(width)).join(' '));
}

function stripLines({ kind, squares, unlisted = 0n }: Of<'coins' | 'heads'>): string[] {
  const heads = kind === 'heads';
  if (squares.length === 0 || squares.some(square => square > MOST_COLUMNS))
    return [`${heads ? 'heads' : 'coins'} on squares: ${listed(squares, BigInt(squares.length) + unlisted)}`];
  const [on, off] = heads ? [MARKS.head, 'T'] : [COUNTER, MARKS.free];
  const numbers = range(1, Math.max(...squares.map(Number)));
  return aligned([numbers, numbers.map(square => (squares.includes(BigInt(square)) ? on : off))]);
}

function boardLines({ rows, columns, cell, focus = [1, 1] }: Of<'board'>): string[] {
  if (rows === 0 || columns === 0) return ['an empty board'];
  const window = (count: number, most: number, from: number): number[] => {
    const first = Math.max(Math.min(from, count - most + 1), 1);
    return range(first, Math.min(first + most - 1, count));
  };
  const down = window(rows, MOST_LINES, focus[0]);
  const widest = String(Math.max(down[down.length - 1], Math.min(columns, focus[1] + MOST_COLUMNS))).length;
  const across = window(columns, Math.min(MOST_COLUMNS, Math.floor(WIDTH / (widest + 1)) - 1), focus[1]);
  const lines = aligned([
    ['', ...across],
    ...down.map(row => [row, ...across.map(column => MARKS[cell(row, column)])]),
  ]);
  const whole = down.length === rows && across.length === columns;
  return whole ? lines : [...lines, `… part of a board of ${rows} × ${columns}`];
}

/** The picture as at most about twenty lines. It does not give away values or losing cells. */
export function drawPicture(picture: Picture): string[] {
  switch (picture.kind) {
    case 'heap':
      return [counters(picture.size)];
    case 'row':
      return [counters(picture.size, '|')];
    case 'heaps':
      return heapLines(picture.sizes, place => `heap ${place}`);
    case 'stairs':
      return heapLines(picture.steps, step => (step === 1 && picture.floor ? 'floor' : `step ${step}`));
    case 'coins':
    case 'heads':
      return stripLines(picture);
    case 'board':
      return boardLines(picture);
    case 'graph':
      return graphLines(picture);
  }
}
