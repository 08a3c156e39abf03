// For each kind of picture: what to draw of it, and which spots of that drawing make each move.

import type { EdgeList } from '../../../core/edge-list.js';
import type { Cell, Picture } from '../../../core/picture.js';
import { MOST_EDGES, MOST_VERTICES } from '../../graph/layout.js';
import { clamp, sequence } from '../../numbers.js';
import { cutOf, type FigureContent, type GraphEdge, type GraphVertex, type Pile } from './scene.js';

/** The coordinates of a spot within its figure. */
type SpotCoordinates = readonly (number | bigint | string)[];

export interface Sketch {
  readonly content: FigureContent;
  /** The ways to make a move of the figure's `member`-th component. A hint marks the first, which has the most spots. */
  gestures(coordinates: readonly bigint[], member: number): SpotCoordinates[][];
}

export type PictureOf<Kind> = Picture & { readonly kind: Kind };

const MOST_COUNTERS = 40n;
const MOST_ON_STEP = 12n;
/** Of a larger pile, only this many are drawn. */
const END_OF_PILE = 10n;
const MOST_PILES = 16;
const MOST_SQUARES = 96;

function pileOf(size: bigint, place: number, most: bigint = MOST_COUNTERS): Pile {
  return { place, size, hidden: size > most ? size - END_OF_PILE : 0n };
}

/** A click on a counter takes it and those after it. */
export function sketchHeaps(sizes: readonly bigint[], firstPlace: number): Sketch | undefined {
  if (sizes.length > MOST_PILES) return undefined;
  return {
    content: { kind: 'heaps', piles: sizes.map((size, i) => pileOf(size, firstPlace + i)) },
    gestures(left) {
      if (left.length !== sizes.length || left.some((heap, i) => heap > sizes[i])) return [];
      return [left.flatMap((heap, i) => (heap < sizes[i] ? [[firstPlace + i, heap + 1n]] : []))];
    },
  };
}

/** The user clicks the first and the last pin to take, or the gap at which to split. A move that leaves one row may be made at either end. */
export function sketchRow(size: bigint, place: number): Sketch {
  const ends = (before: bigint, after: bigint): SpotCoordinates[] => {
    const [first, last] = [before + 1n, size - after];
    if (first > last) return [[place, 'gap', before]];
    return [...new Set([first, last])].map(pin => [place, pin]);
  };
  return {
    content: { kind: 'row', piles: [pileOf(size, place)] },
    gestures([a, b = 0n, ...more]) {
      if (more.length > 0 || a + b > size) return [];
      return b === 0n ? [ends(a, b), ends(b, a)] : [ends(a, b)];
    },
  };
}

/** A click on a counter moves it and those above it. */
export function sketchStairs({ steps, floor }: PictureOf<'stairs'>): Sketch | undefined {
  if (steps.length > MOST_PILES) return undefined;
  return {
    content: { kind: 'stairs', floor, piles: steps.map((size, i) => pileOf(size, i + 1, MOST_ON_STEP)) },
    gestures: ([step, amount]) => [[[step, steps[Number(step) - 1] - amount + 1n]]],
  };
}

export function sketchStrip({ kind, squares }: PictureOf<'coins' | 'heads'>): Sketch | undefined {
  if (squares.some(square => square > MOST_SQUARES)) return undefined;
  const occupied = squares.map(Number);
  return {
    content: { kind, squares: occupied, length: Math.max(1, ...occupied) },
    gestures(named) {
      const all = named.map(square => [square]);
      // Only one coin can slide to a square, so the square alone will do.
      return kind === 'coins' ? [all, all.slice(1)] : [all];
    },
  };
}

/** Among several tokens, the user clicks one and then its goal. A goal with no token on it may be clicked alone. */
function tokenGestures(tokens: readonly SpotCoordinates[], member: number, goal: SpotCoordinates): SpotCoordinates[][] {
  const holderOf = (place: SpotCoordinates): number => tokens.findIndex(token => token.join() === place.join());
  if (holderOf(tokens[member]) !== member) return [];
  if (tokens.length === 1) return [[goal]];
  const whole = tokens[member].join() === goal.join() ? [goal] : [tokens[member], goal];
  return holderOf(goal) < 0 ? [whole, [goal]] : [whole];
}

/** A larger board is seen through a window of this many rows and columns. */
const WINDOW = 24;
/** The cells that the window keeps above and to the left of a token. */
const MARGIN = 2;

function windowOn(count: number, focus: number): number[] {
  const length = Math.min(count, WINDOW);
  return sequence(length, clamp(focus - MARGIN, 1, count - length + 1));
}

function cellsNamed(coordinates: readonly bigint[]): SpotCoordinates[] {
  return sequence(coordinates.length >> 1).map(i => coordinates.slice(2 * i, 2 * i + 2));
}

/** Chomp's picture shrinks as the bar is eaten. This pads it to its first size, so that no square moves on the screen. */
export function withEaten(rest: PictureOf<'board'>, { rows, columns }: PictureOf<'board'>): PictureOf<'board'> {
  const cell = (row: number, column: number): Cell =>
    row > rest.rows || column > rest.columns ? 'blocked' : rest.cell(row, column);
  return { ...rest, rows, columns, cell };
}

/** One board, with a token from each picture if it is a grid. Without `analysed`, losing cells are not told apart. */
export function sketchBoard(pictures: readonly PictureOf<'board'>[], analysed: boolean, played: number[][]): Sketch {
  const [{ style, rows, columns, cell, focus = [1, 1] }] = pictures;
  const tokens = pictures.flatMap(picture => (style === 'grid' && picture.focus ? [picture.focus] : []));
  const [down, across] = [windowOn(rows, focus[0]), windowOn(columns, focus[1])];
  const shown = (mark: Cell): Cell => (mark === 'losing' && !analysed ? 'free' : mark);
  const cells = down.map(row => across.map(column => shown(cell(row, column))));
  return {
    content: { kind: 'board', style, cells, tokens, played, corner: [down[0], across[0]], size: [rows, columns] },
    gestures: (coordinates, member) =>
      tokens.length > 0 ? tokenGestures(tokens, member, coordinates) : [cellsNamed(coordinates)],
  };
}

/** What a graph's drawing needs to know beside its picture. */
interface GraphContext {
  /** Whether the graph is the whole position, so that an edge wins if it leads to the value 0. */
  readonly alone: boolean;
  /** Whether the picture's labels hold: they are values under normal play. */
  readonly labelled: boolean;
  /** The edges before the first move. Where moves cut edges these are drawn, so that the layout stays as it is. */
  firstEdges(): EdgeList;
  /** The coordinates of each winning move of the figure's `member`-th component. */
  winning(member: number): readonly (readonly number[])[];
}

const endsOf = ({ from, to }: EdgeList): [number, number][] => sequence(from.length).map(i => [from[i], to[i]]);

/** Hackenbush's first edges, with those that are gone marked. Parallel edges are alike, so only their number matters. */
function cutEdges(standing: EdgeList, context: GraphContext): GraphEdge[] {
  const left = endsOf(standing).map(ends => String(cutOf(ends)));
  const winning = context.winning(0).map(ends => String(cutOf(ends)));
  return endsOf(context.firstEdges()).map(([from, to]) => {
    const name = String(cutOf([from, to]));
    const index = left.indexOf(name);
    if (index >= 0) left.splice(index, 1);
    return { from, to, removed: index < 0, winning: index >= 0 && winning.includes(name) };
  });
}

/** One graph, with the token of each picture. */
export function sketchGraph(pictures: readonly PictureOf<'graph'>[], context: GraphContext): Sketch | undefined {
  const [{ edges, directed, ground, counters, label, isRemoved }] = pictures;
  if (edges.vertices.count > MOST_VERTICES) return undefined;
  if ((ground ? context.firstEdges() : edges).from.length > MOST_EDGES) return undefined;
  const tokens = pictures.flatMap(({ token }) => token ?? []);
  const labelOf = (vertex: number): string | undefined => (context.labelled ? label?.(vertex) : undefined);
  const winsAt = (member: number, vertex: number): boolean => context.winning(member).some(([at]) => at === vertex);
  const takes = pictures[0].takesEdges ? 'pair' : 'take';
  const action = ground ? 'cut' : counters ? 'lower' : tokens.length > 0 ? 'walk' : takes;
  const winsNow = (from: number, to: number): boolean => {
    if (action === 'pair') return context.winning(0).some(([low, high]) => low === from && high === to);
    return counters ? winsAt(0, from) : tokens.some((token, member) => token === from && winsAt(member, to));
  };
  const wins = (from: number, to: number): boolean =>
    winsNow(from, to) || (directed ? context.alone && labelOf(to) === '0' : winsNow(to, from));
  const isGone = (vertex: number): boolean => !tokens.includes(vertex) && isRemoved?.(vertex) === true;

  const vertexAt = (vertex: number): GraphVertex => ({
    name: edges.vertices.nameOf(vertex),
    label: labelOf(vertex),
    removed: isGone(vertex),
    tokens: tokens.flatMap((token, member) => (token === vertex ? [member + 1] : [])),
    counters: counters?.(vertex) ?? 0n,
    winning: action === 'take' && winsAt(0, vertex),
  });
  const edgeAt = ([from, to]: [number, number]): GraphEdge => ({
    from,
    to,
    removed: isGone(from) || isGone(to),
    winning: wins(from, to),
  });
  const places = tokens.map((token): SpotCoordinates => [token]);
  return {
    content: {
      kind: 'graph',
      action,
      directed,
      ground: ground ?? [],
      vertices: sequence(edges.vertices.count).map(vertexAt),
      edges: ground ? cutEdges(edges, context) : endsOf(edges).map(edgeAt),
    },
    gestures(coordinates, member) {
      if (action === 'walk') return tokenGestures(places, member, coordinates);
      // The two ends of a loop are one spot.
      if (action === 'pair') return [Array.from(new Set(coordinates), end => [end])];
      return [[ground ? cutOf(coordinates.map(Number)) : coordinates.slice(0, 1)]];
    },
  };
}
