// Lays a part of at most 128 vertices on the kernel's bitboard.
import { isWithin } from '../core/stored.js';
import { automorphismsOf, type Links, leastOrbits, MOST_AUTOMORPHISMS } from './automorphisms.js';
import type { ConnectedPart, Subgraphs } from './graph.js';

export const BITBOARD_CELLS = 128;
/** Up to this many cells, a position's key is one word, and its entry in the table half as large. */
export const NARROW_CELLS = 64;

/** Cram on rows of `stride` cells: as many as make 64 cells, or 128 if it is `wide`. */
interface GridRules {
  readonly stride: number;
  readonly wide: boolean;
}

interface GraphRules {
  readonly takesEdges: boolean;
  readonly links: Links;
}

export type KernelRules = GridRules | GraphRules;

export interface Bitboard {
  readonly rules: KernelRules;
  readonly cells: bigint;
}

const [LEAST_STRIDE, SHORT_ROW, LONG_ROW] = [8, 16, 32];
/** Each edge is a move of Arc Kayles, and the kernel's stack has room for this many in a part that is not narrow. */
const MOST_EDGES = 340;
/** A smaller part is searched in less time than its automorphisms take to find. */
export const LEAST_FOR_AUTOMORPHISMS = 20;
const VERTICES_PER_ORBIT = 8;

export const isWide = (rules: KernelRules): boolean =>
  'links' in rules ? rules.links.length > NARROW_CELLS : rules.wide;

const fitsStack = ({ takesEdges, links }: GraphRules): boolean =>
  !takesEdges || links.length <= NARROW_CELLS || links.flat().length <= 2 * MOST_EDGES;

/** Whether stored data is a list of neighbours for each vertex, by their indices. */
export function areLinks(links: unknown): links is number[][] {
  return (
    Array.isArray(links) &&
    links.every(ends => Array.isArray(ends) && ends.every(end => isWithin(end, 0, links.length)))
  );
}

/** For rules that come from a checkpoint. */
export function isKernelRules(rules: unknown): rules is KernelRules {
  const { stride, wide, takesEdges, links } = Object(rules);
  if (links === undefined) return typeof wide === 'boolean' && isWithin(stride, LEAST_STRIDE, LONG_ROW + 1);
  return typeof takesEdges === 'boolean' && areLinks(links) && links.length > 0 && links.length <= BITBOARD_CELLS;
}

export function wordsOf(bits: Iterable<number>): Uint32Array {
  const words = new Uint32Array(BITBOARD_CELLS / 32);
  for (const bit of bits) words[bit >> 5] |= 1 << bit;
  return words;
}

function cellsAt(bits: Iterable<number>): bigint {
  const [low, high] = new BigUint64Array(wordsOf(bits).buffer);
  return (high << 64n) | low;
}

/**
 * A complete graph, a hypercube or a rook's graph has far more automorphisms than the kernel can try. The general
 * search, which looks parts up by isomorphism, then meets far fewer positions.
 */
const isTooSymmetric = (links: Links): boolean =>
  links.length >= LEAST_FOR_AUTOMORPHISMS &&
  leastOrbits(links) * VERTICES_PER_ORBIT <= links.length &&
  automorphismsOf(links, MOST_AUTOMORPHISMS).hasMore;

/** Keeps to the rules of the part before where it can, since the kernel's table is lost when they change. */
export class Bitboards {
  private readonly subgraphs: Subgraphs;
  private grid: GridRules = { stride: LEAST_STRIDE, wide: false };
  private graph: { rules: KernelRules; bitOf: Map<number, number> } | undefined;

  constructor(subgraphs: Subgraphs) {
    this.subgraphs = subgraphs;
  }

  /** Undefined for a part that is not the kernel's. */
  of(part: ConnectedPart): Bitboard | undefined {
    if (part.vertices.length > BITBOARD_CELLS) return undefined;
    return this.inLastGraph(part) ?? this.onGrid(part) ?? this.asGraph(part);
  }

  private inLastGraph({ vertices }: ConnectedPart): Bitboard | undefined {
    const { graph } = this;
    if (!graph || !vertices.every(vertex => graph.bitOf.has(vertex))) return undefined;
    return { rules: graph.rules, cells: cellsAt(vertices.map(vertex => graph.bitOf.get(vertex) ?? 0)) };
  }

  private onGrid({ vertices }: ConnectedPart): Bitboard | undefined {
    const { columns } = this.subgraphs.graph;
    if (columns === undefined) return undefined;
    const axes = [vertices.map(cell => cell / columns), vertices.map(cell => cell % columns)].map(places => {
      const first = Math.min(...places);
      return { places: places.map(place => place - first), length: Math.max(...places) - first + 1 };
    });
    const [short, long] = axes.sort((a, b) => a.length - b.length);
    const fits = ({ stride, wide }: GridRules): boolean =>
      long.length <= stride && stride <= LONG_ROW && short.length * stride <= (wide ? BITBOARD_CELLS : NARROW_CELLS);
    const narrow = { stride: Math.max(long.length, LEAST_STRIDE), wide: false };
    const grid = [this.grid, narrow, { stride: SHORT_ROW, wide: true }, { stride: LONG_ROW, wide: true }].find(fits);
    if (!grid) return undefined;
    this.grid = grid;
    this.graph = undefined;
    const lane = grid.stride <= SHORT_ROW ? SHORT_ROW : LONG_ROW;
    return { rules: grid, cells: cellsAt(short.places.map((row, i) => row * lane + long.places[i])) };
  }

  private asGraph({ vertices }: ConnectedPart): Bitboard | undefined {
    const rules = { takesEdges: this.subgraphs.graph.takesEdges, links: this.subgraphs.linksOf(vertices) };
    if (!fitsStack(rules) || isTooSymmetric(rules.links)) return undefined;
    this.graph = { rules, bitOf: new Map(Array.from(vertices, (vertex, bit) => [vertex, bit])) };
    return { rules, cells: cellsAt(vertices.keys()) };
  }
}
