import type { Budget } from '../../core/budget.js';
import type { EdgeList } from '../../core/edge-list.js';
import type { Ends, Multigraph } from '../../graph/undirected.js';
import { cutsToValue } from './cuts.js';
import { FALLEN, type Stalks, stalksOf } from './stalks.js';

const BYTES_PER_VERTEX = 64;
const BYTES_PER_EDGE = 56;

/** What still stands of a Green Hackenbush graph after some cuts. */
export class Drawing {
  readonly stalks: Stalks;
  private readonly graph: Multigraph;
  private readonly gone: Uint8Array;

  constructor(graph: Multigraph, ground: readonly number[], cuts: readonly Ends[], budget: Budget) {
    const { vertices, from } = graph.edges;
    budget.require(vertices.count * BYTES_PER_VERTEX + from.length * BYTES_PER_EDGE, 'the Hackenbush graph');
    budget.check();
    this.graph = graph;
    this.gone = graph.without(cuts);
    this.stalks = stalksOf(graph.adjacency, ground, this.gone, budget);
  }

  get value(): number {
    return this.stalks.load[0];
  }

  hasFallen(vertex: number): boolean {
    return this.stalks.nodeOf[vertex] === FALLEN;
  }

  stands(edge: number): boolean {
    return !this.gone[edge] && !this.hasFallen(this.graph.edges.from[edge]);
  }

  canCut(ends: Ends): boolean {
    return !this.hasFallen(ends[0]) && this.graph.find(ends, this.gone) !== undefined;
  }

  /** The edges that stand and pass the test, with the lower vertex first. Parallel edges make one cut. */
  *cuts(test?: (edge: number) => boolean): Generator<Ends> {
    const { start, target, edge } = this.graph.adjacency;
    const listedFrom = new Int32Array(start.length).fill(-1);
    for (let vertex = 0; vertex < start.length - 1; vertex++) {
      if (this.hasFallen(vertex)) continue;
      for (let at = start[vertex]; at < start[vertex + 1]; at++) {
        const other = target[at];
        if (other < vertex || listedFrom[other] === vertex || this.gone[edge[at]]) continue;
        listedFrom[other] = vertex;
        if (!test || test(edge[at])) yield [vertex, other];
      }
    }
  }

  cutsToValue(wanted: bigint, budget: Budget): Iterable<Ends> {
    // No value is larger than the length of the longest game.
    if (wanted >= this.gone.length) return [];
    return this.cuts(cutsToValue(this.graph.edges, this.stalks, this.gone, Number(wanted), budget));
  }

  standingEdges(): EdgeList {
    const { vertices, from, to } = this.graph.edges;
    const stands = (_: number, edge: number): boolean => this.stands(edge);
    return { vertices, from: from.filter(stands), to: to.filter(stands) };
  }
}
