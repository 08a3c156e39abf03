// A position as plain data, ready to draw, and the way in which clicks on it become a move. A spot is something to
// click, with a name that is unique in the scene. A gesture is the set of spots that make a move.
import type { Phrase } from '../../../core/phrase.js';
import type { Cell, Picture } from '../../../core/picture.js';

export interface Pile {
  /** Its number in its term, or its step. */
  readonly place: number;
  readonly size: bigint;
  /** How many counters are not drawn: the first ones. */
  readonly hidden: bigint;
}

export interface GraphVertex {
  readonly name: string;
  readonly label?: string;
  readonly removed: boolean;
  /** The numbers of the tokens on it. */
  readonly tokens: readonly number[];
  readonly counters: bigint;
  /** Whether taking it wins. */
  readonly winning: boolean;
}

export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  readonly removed: boolean;
  readonly winning: boolean;
}

export type FigureContent =
  | { readonly kind: 'heaps' | 'row'; readonly piles: readonly Pile[] }
  | { readonly kind: 'stairs'; readonly piles: readonly Pile[]; readonly floor: boolean }
  | { readonly kind: 'coins' | 'heads'; readonly length: number; readonly squares: readonly number[] }
  | {
      readonly kind: 'board';
      readonly style: Extract<Picture, { kind: 'board' }>['style'];
      /** The rows of cells that are drawn, and the row and column of the first cell. */
      readonly cells: readonly (readonly Cell[])[];
      readonly corner: readonly [row: number, column: number];
      readonly size: readonly [rows: number, columns: number];
      readonly tokens: readonly (readonly [row: number, column: number])[];
      /** The coordinates of the moves made on it. */
      readonly played: readonly (readonly number[])[];
    }
  | {
      readonly kind: 'graph';
      /** A move walks a token, takes a vertex, takes a pair of neighbours, cuts an edge, or lowers counters along an edge. */
      readonly action: 'walk' | 'take' | 'pair' | 'cut' | 'lower';
      readonly directed: boolean;
      readonly ground: readonly number[];
      readonly vertices: readonly GraphVertex[];
      readonly edges: readonly GraphEdge[];
    }
  /** A component that has no picture, or too large a one. */
  | { readonly kind: 'text'; readonly text: string };

export type Figure<Kind extends FigureContent['kind'] = FigureContent['kind']> = FigureContent & {
  readonly kind: Kind;
  readonly id: number;
};

/** One term of the position. */
export interface Panel {
  readonly game: string;
  readonly figures: readonly Figure[];
  /** How many of its components are not drawn. */
  readonly hidden: number;
}

/** The spots to click, in any order, to make a move. */
export type Gesture = readonly string[];

export interface ListedMove {
  /** As a link holds it. */
  readonly name: string;
  readonly text: Phrase;
  readonly gestures: readonly Gesture[];
}

/** A component with more moves than are listed, whose moves can be typed as coordinates. */
export interface UnlistedComponent {
  readonly component: number;
  readonly label: string;
  readonly kind: Picture['kind'];
}

export interface Scene {
  readonly panels: readonly Panel[];
  readonly moves: readonly ListedMove[];
  /** Whether `moves` has every legal move. */
  readonly complete: boolean;
  readonly unlisted: readonly UnlistedComponent[];
  readonly over: boolean;
  /** Whether this position has come up before in the game. */
  readonly repeats: boolean;
  /** Whether the game is over, and won by the player to move. */
  readonly moverHasWon: boolean;
  readonly history: readonly Phrase[];
  /** The position in the notation, where it can be read back. */
  readonly position: string | undefined;
}

/** Names a spot of a figure by its coordinates there. */
export function spot(figure: number, ...coordinates: readonly (number | bigint | string)[]): string {
  return [figure, ...coordinates].join('.');
}

/** The coordinates of the spot that cuts the edge with these ends. */
export function cutOf(ends: readonly number[]): [string, number, number] {
  return ['cut', Math.min(...ends), Math.max(...ends)];
}

const covers = (gesture: Gesture, picked: readonly string[]): boolean => picked.every(spot => gesture.includes(spot));

/** The moves that have a gesture with all the picked spots in it; every move when nothing is picked. */
export function candidates(moves: readonly ListedMove[], picked: readonly string[]): readonly ListedMove[] {
  return picked.length === 0
    ? moves
    : moves.filter(({ gestures }) => gestures.some(gesture => covers(gesture, picked)));
}

/** The one move that is exactly the picked spots. */
export function exactMove(moves: readonly ListedMove[], picked: readonly string[]): ListedMove | undefined {
  const exact = moves.filter(({ gestures }) =>
    gestures.some(way => way.length === picked.length && covers(way, picked)),
  );
  return exact.length === 1 ? exact[0] : undefined;
}

/** The spots of the gestures that include the picked ones. */
export function spotsInReach(moves: readonly ListedMove[], picked: readonly string[]): Set<string> {
  return new Set(moves.flatMap(({ gestures }) => gestures.filter(gesture => covers(gesture, picked)).flat()));
}

/**
 * What a click does: it gives a move, or the spots that are then picked. A move is made once its gesture is complete,
 * unless that is part of a longer one, as taking one pin is of taking two. Then a second click makes the shorter move.
 */
export function pick(moves: readonly ListedMove[], picked: readonly string[], spot: string): ListedMove | string[] {
  if (picked.includes(spot)) return exactMove(moves, picked) ?? picked.filter(other => other !== spot);
  for (const next of [[...picked, spot], [spot]]) {
    const open = candidates(moves, next);
    if (open.length > 0) return (open.length === 1 && exactMove(open, next)) || next;
  }
  return [];
}
