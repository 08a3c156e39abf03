import { pliesOf } from '../core/backward.js';
import type { Budget } from '../core/budget.js';
import type { EdgeList } from '../core/edge-list.js';
import { EFFORT } from '../core/effort.js';
import { phrase } from '../core/phrase.js';
import { AcyclicPart, OPEN } from './acyclic.js';
import { type Adjacency, adjacencyOf } from './adjacency.js';
import { type SmithValues, smithValues } from './smith.js';

// The edge list and its rows; with cycles, the reversed rows too, and the tables of Smith's rounds.
const ACYCLIC_BYTES = { edge: 12, vertex: 24 };
const CYCLIC_BYTES = { edge: 16, vertex: 64 };

/** A directed graph as a game. Each table is made when it is first needed; those for cycles only if one is in reach. */
export class Digraph {
  private readonly edges: EdgeList;
  private forwardRows: Adjacency | undefined;
  private backwardRows: Adjacency | undefined;
  private acyclicPart: AcyclicPart | undefined;
  private smith: SmithValues | undefined;
  private costly = false;
  private readonly lengths: { normal?: Int32Array; misere?: Int32Array } = {};

  constructor(edges: EdgeList) {
    this.edges = edges;
  }

  /** In the order of the edge list. Parallel edges repeat a vertex. */
  successors(vertex: number, budget: Budget): Uint32Array {
    const { start, target } = this.forward(budget);
    return target.subarray(start[vertex], start[vertex + 1]);
  }

  /** Whether play from the vertex can circle. */
  reachesCycle(vertex: number, budget: Budget): boolean {
    return this.acyclic(budget).value(vertex, budget) === OPEN;
  }

  /** The vertex's Grundy value, or `INFINITE`. */
  value(vertex: number, budget: Budget): number {
    const value = this.acyclic(budget).value(vertex, budget);
    return value === OPEN ? this.smithValues(budget).values[vertex] : value;
  }

  /** Like `value`, but undefined unless it can be had in linear time. */
  cheapValue(vertex: number, budget: Budget): number | undefined {
    if (!this.reachesCycle(vertex, budget)) return this.value(vertex, budget);
    if (!this.costly)
      this.smith ??= this.smithWithin(EFFORT.smithValues + EFFORT.smithPasses * this.edges.from.length, budget);
    this.costly = !this.smith;
    return this.smith?.values[vertex];
  }

  /** Fraenkel's counter; 0 where no cycle can be reached. */
  counter(vertex: number, budget: Budget): number {
    return this.reachesCycle(vertex, budget) ? this.smithValues(budget).counters[vertex] : 0;
  }

  /** The length of the game of one token, or `ENDLESS`, from `start` and from each vertex that it can reach. */
  plies(start: number, convention: 'normal' | 'misere', budget: Budget): (vertex: number) => number {
    const acyclic = this.acyclic(budget);
    if (convention === 'normal' && !this.reachesCycle(start, budget)) return vertex => acyclic.plies(vertex);
    this.lengths[convention] ??= this.backwardPlies(convention === 'misere', budget);
    const lengths = this.lengths[convention];
    return vertex => lengths[vertex];
  }

  private acyclic(budget: Budget): AcyclicPart {
    this.acyclicPart ??= new AcyclicPart(this.forward(budget));
    return this.acyclicPart;
  }

  private smithValues(budget: Budget): SmithValues {
    this.smith ??= this.smithWithin(Infinity, budget);
    return this.smith as SmithValues;
  }

  private smithWithin(mostSteps: number, budget: Budget): SmithValues | undefined {
    const acyclic = this.acyclic(budget);
    const values = new Int32Array(this.edges.vertices.count).map((_, vertex) => acyclic.value(vertex, budget));
    return smithValues(values, this.backward(budget), mostSteps, budget);
  }

  private backwardPlies(misere: boolean, budget: Budget): Int32Array {
    const rows = this.forward(budget).start;
    const { start, target } = this.backward(budget);
    const eachSource = (vertex: number, visit: (source: number) => void): void => {
      for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) visit(target[edge]);
    };
    return pliesOf({ degrees: rows.subarray(1).map((end, vertex) => end - rows[vertex]), eachSource }, misere, budget);
  }

  private forward(budget: Budget): Adjacency {
    this.forwardRows ??= this.rows('forward', ACYCLIC_BYTES, budget);
    return this.forwardRows;
  }

  private backward(budget: Budget): Adjacency {
    this.backwardRows ??= this.rows('backward', CYCLIC_BYTES, budget);
    return this.backwardRows;
  }

  private rows(direction: 'forward' | 'backward', bytes: typeof ACYCLIC_BYTES, budget: Budget): Adjacency {
    budget.require(bytes.edge * this.edges.from.length + bytes.vertex * this.edges.vertices.count, phrase`the graph`);
    return adjacencyOf(this.edges, direction);
  }
}
