// Cram, Node Kayles and queens are all played by removing vertices from a graph, which then falls into pieces.
import type { Budget } from '../core/budget.js';

export interface Arena {
  /** Names the game's section in a checkpoint. */
  readonly name: string;
  /** What messages call the vertices. */
  readonly unit: string;
  /** The vertices are 0..size-1. */
  readonly size: number;
  /** A move takes the two ends of an edge; otherwise it takes a vertex and all its neighbours. */
  readonly takesEdges: boolean;
  /** Set for Cram: the vertices are the cells of rows this long, in reading order. */
  readonly columns?: number;
  /** Each at most once, and never the vertex itself. */
  neighbours(vertex: number): Iterable<number>;
  /** The value of a path of this many vertices. */
  pathValue(vertices: number, budget: Budget): number;
}

/** A connected set of vertices, in ascending order. `key` caches `shapeKey`. */
export interface Piece {
  readonly vertices: Int32Array;
  key?: string;
}

/** The two ends of an edge, the lower first; or one vertex. */
export type Removal = readonly number[];

const ABSENT = -1;

/** Splits sets of vertices and lists their moves, each in time linear in the set and its edges. */
export class Subgraphs {
  readonly arena: Arena;
  /** For each vertex of the set in hand, its index there. Between calls, all are ABSENT. */
  private readonly index: Int32Array;

  constructor(arena: Arena) {
    this.arena = arena;
    this.index = new Int32Array(arena.size).fill(ABSENT);
  }

  /** The pieces that have a move, the largest last. */
  piecesOf(vertices: Int32Array, removal: Removal = []): Piece[] {
    const { arena, index } = this;
    this.mark(vertices);
    const removed = arena.takesEdges ? removal : removal.flatMap(vertex => [vertex, ...arena.neighbours(vertex)]);
    let left = vertices.length;
    for (const vertex of removed) {
      if (index[vertex] !== ABSENT) left--;
      index[vertex] = ABSENT;
    }
    const pieces: Piece[] = [];
    const queue = new Int32Array(left);
    let end = 0;
    for (const seed of vertices) {
      if (index[seed] === ABSENT) continue;
      const start = end;
      index[seed] = ABSENT;
      queue[end++] = seed;
      for (let at = start; at < end && end < left; at++) {
        for (const next of arena.neighbours(queue[at])) {
          if (index[next] === ABSENT) continue;
          index[next] = ABSENT;
          queue[end++] = next;
        }
      }
      if (end - start > 1 || !arena.takesEdges) pieces.push({ vertices: queue.subarray(start, end).sort() });
    }
    return pieces.sort((a, b) => a.vertices.length - b.vertices.length);
  }

  /** The neighbours of each vertex within the set, all as indices into it. */
  linksOf(vertices: Int32Array): number[][] {
    this.mark(vertices);
    const links = Array.from(vertices, vertex => this.linksFrom(vertex));
    this.unmark(vertices);
    return links;
  }

  /** Whether the piece is a path or a cycle. */
  chainOf({ vertices }: Piece): 'path' | 'cycle' | undefined {
    this.mark(vertices);
    let ends = 0;
    const isChain = vertices.every(vertex => {
      const degree = this.linksFrom(vertex).length;
      if (degree < 2) ends++;
      return degree <= 2;
    });
    this.unmark(vertices);
    if (!isChain) return undefined;
    return ends > 0 ? 'path' : 'cycle';
  }

  *removalsIn({ vertices }: Piece): Generator<Removal> {
    const members = new Set(this.arena.takesEdges ? vertices : []);
    for (const vertex of vertices) {
      if (!this.arena.takesEdges) yield [vertex];
      else for (const end of this.arena.neighbours(vertex)) if (end > vertex && members.has(end)) yield [vertex, end];
    }
  }

  private linksFrom(vertex: number): number[] {
    const links = [];
    for (const next of this.arena.neighbours(vertex)) if (this.index[next] !== ABSENT) links.push(this.index[next]);
    return links;
  }

  private mark(vertices: Int32Array): void {
    for (let i = 0; i < vertices.length; i++) this.index[vertices[i]] = i;
  }

  private unmark(vertices: Int32Array): void {
    for (const vertex of vertices) this.index[vertex] = ABSENT;
  }
}
