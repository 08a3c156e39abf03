// Pictures of components as lines of text for a terminal. A large picture shows only a window on the game.
import { joined, type Phrase, type PhraseValue, phrase } from '../core/phrase.js';
import type { Cell, Picture } from '../core/picture.js';

const MOST_LINES = 20;
const MOST_NAMES = 12;
const MOST_COUNTERS = 40;
const MOST_COLUMNS = 24;
const WIDTH = 76;
const COUNTER = 'o';
const TOKEN = '@';
const GROUND = '=';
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

/** The first few of `count` items. */
function listed(items: readonly (string | bigint)[], count: number | bigint): PhraseValue {
  const shown = items.slice(0, MOST_NAMES).join(', ');
  return count > MOST_NAMES ? phrase`${shown} and ${BigInt(count) - BigInt(MOST_NAMES)} more` : shown;
}

function counters(size: bigint, mark: string = COUNTER): string {
  if (size === 0n) return '(0)';
  const drawn = size > MOST_COUNTERS ? `${mark.repeat(MOST_COUNTERS)}…` : mark.repeat(Number(size));
  return `${drawn} (${size})`;
}

/**
 * One numbered heap a line. `drawn` begins with a space for each digit that the number lacks, so that the counters
 * line up in any language. The floor has no number at all.
 */
function heapLines(
  sizes: readonly bigint[],
  line: (place: number, drawn: string) => Phrase,
  hasFloor = false,
): Phrase[] {
  const count = Math.min(sizes.length, MOST_LINES);
  const digits = String(count).length;
  const lines = range(1, count).map(place => {
    const drawn = (taken: number): string => ' '.repeat(digits - taken) + counters(sizes[place - 1]);
    return hasFloor && place === 1 ? phrase`floor  ${drawn(0)}` : line(place, drawn(String(place).length));
  });
  return sizes.length > count ? [...lines, phrase`… and ${sizes.length - count} more`] : lines;
}

/** Rows of cells in columns of one width. */
function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const width = Math.max(...rows.flat().map(cell => String(cell).length));
  return rows.map(row => row.map(cell => String(cell).padStart(width)).join(' '));
}

function stripLines({ kind, squares, unlisted = 0n }: Of<'coins' | 'heads'>): PhraseValue[] {
  const heads = kind === 'heads';
  if (squares.length === 0) return [heads ? phrase`heads on squares: none` : phrase`coins on squares: none`];
  if (squares.some(square => square > MOST_COLUMNS)) {
    const shown = listed(squares, BigInt(squares.length) + unlisted);
    return [heads ? phrase`heads on squares: ${shown}` : phrase`coins on squares: ${shown}`];
  }
  const [on, off] = heads ? [MARKS.head, 'T'] : [COUNTER, MARKS.free];
  const numbers = range(1, Math.max(...squares.map(Number)));
  return aligned([numbers, numbers.map(square => (squares.includes(BigInt(square)) ? on : off))]);
}

function boardLines({ rows, columns, cell, focus = [1, 1] }: Of<'board'>): PhraseValue[] {
  if (rows === 0 || columns === 0) return [phrase`an empty board`];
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
  return whole ? lines : [...lines, phrase`… part of a board of ${rows} × ${columns}`];
}

/** The first few neighbours of a vertex, and how many it has. */
interface Neighbours {
  readonly first: number[];
  count: number;
}

function isPresent({ token, isRemoved }: Of<'graph'>, vertex: number): boolean {
  return vertex === token || !isRemoved?.(vertex);
}

/** One pass over the edges. */
function neighboursOf(picture: Of<'graph'>, vertices: Iterable<number>): Map<number, Neighbours> {
  const { from, to } = picture.edges;
  const found = new Map<number, Neighbours>(Array.from(vertices, vertex => [vertex, { first: [], count: 0 }]));
  const note = (tail: number, head: number): void => {
    const neighbours = found.get(tail);
    if (neighbours && isPresent(picture, head) && neighbours.count++ < MOST_NAMES) neighbours.first.push(head);
  };
  for (let edge = 0; edge < from.length; edge++) {
    note(from[edge], to[edge]);
    if (!picture.directed && from[edge] !== to[edge]) note(to[edge], from[edge]);
  }
  return found;
}

/** The vertices to show: the token, the ground and those with counters; then their neighbours; then any others. */
function shownVertices(picture: Of<'graph'>, present: readonly number[]): Set<number> {
  const { token, ground = [], counters } = picture;
  const shown = new Set<number>();
  const add = (vertices: Iterable<number>): void => {
    for (const vertex of vertices) if (shown.size < MOST_LINES) shown.add(vertex);
  };
  add(token === undefined ? ground : [token]);
  if (counters) add(present.filter(vertex => counters(vertex) > 0n));
  if (present.length > MOST_LINES) for (const { first } of neighboursOf(picture, shown).values()) add(first);
  add(present);
  return shown;
}

/** Each vertex with its neighbours. A large graph shows the vertices where play is. */
function graphLines(picture: Of<'graph'>): Phrase[] {
  const { edges, directed, token, ground, counters } = picture;
  const nameOf = (vertex: number): string => edges.vertices.nameOf(vertex);
  const present: number[] = [];
  for (let vertex = 0; vertex < edges.vertices.count; vertex++) if (isPresent(picture, vertex)) present.push(vertex);
  const lines = Array.from(neighboursOf(picture, shownVertices(picture, present)), ([vertex, { first, count }]) => {
    const mark = vertex === token ? TOKEN : ground?.includes(vertex) ? GROUND : ' ';
    const held = counters?.(vertex) ? ` (${counters(vertex)})` : '';
    const neighbours = count === 0 ? [] : [directed ? ' → ' : ' — ', listed(first.map(nameOf), count)];
    return joined([`${mark} ${nameOf(vertex)}${held}`, ...neighbours], '');
  });
  if (present.length > lines.length) lines.push(phrase`… and ${present.length - lines.length} more vertices`);
  return lines.length === 0 ? [phrase`an empty graph`] : lines;
}

/** The picture as at most about twenty lines. It does not give away values or losing cells. */
export function pictureLines(picture: Picture): PhraseValue[] {
  switch (picture.kind) {
    case 'heap':
      return [counters(picture.size)];
    case 'row':
      return [counters(picture.size, '|')];
    case 'heaps':
      return heapLines(picture.sizes, (place, drawn) => phrase`heap ${place}  ${drawn}`);
    case 'stairs':
      return heapLines(picture.steps, (step, drawn) => phrase`step ${step}  ${drawn}`, picture.floor);
    case 'coins':
    case 'heads':
      return stripLines(picture);
    case 'board':
      return boardLines(picture);
    case 'graph':
      return graphLines(picture);
  }
}
