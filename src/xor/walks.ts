// The XORs of the walks from s to t are that of any one path, plus the span of the cycles in their component.
import { Budget, type Limits } from '../core/budget.js';
import { checkedEdgeList, type EdgeList, type Vertex, vertexOf } from '../core/edge-list.js';
import { quote, unexpected } from '../core/errors.js';
import { bitLength, type Integer, listOf, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { Cycles, forestPotentials, unionFindPotentials, type WalkSpace, type WeightedGraph } from './cycles.js';
import { type Forest, route, spanningForest } from './forest.js';
import { packIfNarrow } from './packed.js';
import type { Modulus } from './span.js';

/** An edge of an undirected graph. */
export type WeightedEdge = readonly [from: Vertex, to: Vertex, weight: Integer];

/** One edge of a walk. `edge` is its position in the list of edges, from 1, which tells parallel edges apart. */
export interface WalkStep {
  readonly edge: number;
  readonly from: string;
  readonly to: string;
  readonly weight: bigint;
}

/** The XORs of the walks between two vertices. A walk may repeat edges, and may be empty. A question takes O(rank). */
export interface Walks {
  max(): bigint;
  min(): bigint;
  /** The k-th smallest different value, from 1; undefined past the last. */
  kth(k: Integer): bigint | undefined;
  /** How many different values there are. */
  size(options?: Modulus): bigint;
  has(value: Integer): boolean;
  /** The witness of `size`: independent XORs of closed walks. The values are any one value ⊕ each subset of these. */
  cycles(): bigint[];
  /**
   * The witness that no walk has this XOR: a mask that shares a count of bits of one parity with each walk's XOR, and of
   * the other with the value. Undefined if some walk has it.
   */
  separatingMask(value: Integer): bigint | undefined;
  /** A walk with this XOR, which uses no edge more than twice; undefined if there is none. */
  find(value: Integer, limits?: Limits): WalkStep[] | undefined;
}

/** @internal What every walk between two vertices is made of. */
export interface WalkParts {
  /** The path in a spanning tree. */
  readonly path: readonly WalkStep[];
  /** Cycles whose XORs are independent, and span those of all closed walks. Each has one edge outside the tree. */
  readonly cycles: readonly (readonly WalkStep[])[];
}

const BYTES_PER_VERTEX = 32;
const BYTES_PER_EDGE = 32;

/** A weighted undirected graph, prepared in linear time for questions on any pairs of its vertices. */
export class XorWalks {
  private readonly graph: WeightedGraph;
  private readonly bytes: number;
  private readonly cycles: Cycles;
  /** A witness needs real paths, which union–find does not keep. They come from a search, made when first needed. */
  private searched: { readonly forest: Forest; readonly cycles: Cycles } | undefined;

  /** @internal */
  constructor(graph: WeightedGraph, budget: Budget) {
    const { vertices, from, weights } = graph;
    const packed = weights instanceof BigUint64Array;
    const widest = packed ? 0n : weights.reduce((a, b) => a | b, 0n);
    this.graph = graph;
    this.bytes = vertices.count * (BYTES_PER_VERTEX + bitLength(widest) / 8) + from.length * BYTES_PER_EDGE;
    budget.require(this.bytes, phrase`the graph`);
    this.cycles = packed
      ? new Cycles(graph, unionFindPotentials(graph, weights, budget), budget)
      : this.search(budget).cycles;
  }

  /**
   * Undefined if no walk joins them. The first pair in a component reads its edges; others take O(1).
   * @example xorWalks([[1, 2, 3]]).between(1, 2).min() // 3n
   */
  between(from: Vertex, to: Vertex, limits?: Limits): Walks | undefined {
    const { vertices } = this.graph;
    return this.betweenIndices(vertexOf(vertices, from, 'from'), vertexOf(vertices, to, 'to'), new Budget(limits));
  }

  /** @internal `between`, for vertices that have been looked up. */
  betweenIndices(from: number, to: number, budget: Budget): Walks | undefined {
    const space = this.cycles.between(from, to, budget);
    if (!space) return undefined;
    const { start, basis } = space;
    return {
      max: () => basis.max({ start }) as bigint,
      min: () => basis.min({ start }) as bigint,
      kth: k => basis.kth(k, { start }),
      size: options => basis.size({ mod: options?.mod }),
      has: value => basis.has(value, { start }),
      cycles: () => basis.members().numbers,
      separatingMask: value => basis.separatingMask(natural(value, 'value') ^ start),
      find: (value, limits) => this.walk(from, to, value, new Budget(limits)),
    };
  }

  /** @internal For two vertices that a walk joins. */
  partsBetween(first: number, last: number, budget: Budget): WalkParts {
    const { basis, edges } = this.search(budget).cycles.between(first, last, budget) as WalkSpace;
    const chords = basis.members().positions.map(position => edges[position - 1]);
    const cycleOf = (chord: number): WalkStep[] => {
      const end = this.graph.from[chord];
      return this.steps(end, end, [chord], budget);
    };
    return { path: this.steps(first, last, [], budget), cycles: chords.map(cycleOf) };
  }

  private search(budget: Budget): { forest: Forest; cycles: Cycles } {
    if (!this.searched) {
      const { graph } = this;
      budget.require(2 * this.bytes, phrase`a search of the graph`);
      const forest = spanningForest(graph, budget);
      this.searched = { forest, cycles: new Cycles(graph, forestPotentials(graph, forest), budget) };
    }
    return this.searched;
  }

  private walk(first: number, last: number, value: Integer, budget: Budget): WalkStep[] | undefined {
    const { start, basis, edges } = this.search(budget).cycles.between(first, last, budget) as WalkSpace;
    const chords = basis.find(value, { start })?.positions.map(position => edges[position - 1]);
    return chords && this.steps(first, last, chords, budget);
  }

  private steps(first: number, last: number, chords: readonly number[], budget: Budget): WalkStep[] {
    const { forest } = this.search(budget);
    const { vertices, weights } = this.graph;
    return route(this.graph, forest, [first, last], chords, budget).map(({ edge, to }, i, crossings) => ({
      edge: edge + 1,
      from: vertices.nameOf(i === 0 ? first : crossings[i - 1].to),
      to: vertices.nameOf(to),
      weight: weights[edge],
    }));
  }
}

function graphOf(edges: Iterable<WeightedEdge>): WeightedGraph {
  const weights: bigint[] = [];
  const ends = Array.from(listOf(edges, 'xorWalks'), (edge, i): [Vertex, Vertex] => {
    const where = phrase`${'xorWalks'}, edge ${i + 1}`;
    if (!Array.isArray(edge) || edge.length !== 3)
      throw unexpected('wrong-type', where, phrase`[from, to, weight]`, quote(String(edge)));
    weights.push(natural(edge[2], where));
    return [edge[0], edge[1]];
  });
  return { ...checkedEdgeList(ends, 'xorWalks'), weights: packIfNarrow(weights) };
}

/**
 * Prepares an undirected graph, in about linear time. Loops and parallel edges are allowed, and a loop of weight 0 adds
 * a vertex that has no other edge.
 * @example xorWalks([['a', 'b', 3], ['b', 'b', 4]]).between('a', 'b').max() // 7n
 */
export function xorWalks(edges: Iterable<WeightedEdge>, limits?: Limits): XorWalks;
/** @internal A graph that a reader has packed, with its weights. */
export function xorWalks(graph: EdgeList, limits?: Limits): XorWalks;
export function xorWalks(edges: Iterable<WeightedEdge> | EdgeList, limits?: Limits): XorWalks {
  const isPacked = (edges as EdgeList | undefined)?.from instanceof Uint32Array;
  return new XorWalks(
    isPacked ? (edges as WeightedGraph) : graphOf(edges as Iterable<WeightedEdge>),
    new Budget(limits),
  );
}
