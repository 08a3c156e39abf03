// Collects edges under provisional ids, and numbers the vertices once all are known.
import type { Budget } from '../../core/budget.js';
import { type EdgeList, NameTable, type VertexNames } from '../../core/edge-list.js';
import { InputError } from '../../core/errors.js';
import { lowerBound, mixedNames, NAMED, numberNamed, rangeNames } from './names.js';

export const MOST_VERTICES = 100_000_000;
export const MOST_EDGES = 500_000_000;
// A Map holds 2^24 entries.
const MOST_NAMED = 16_000_000;
const BYTES_PER_NAME = 100;

export interface GraphOptions {
  readonly undirected?: boolean;
  readonly weighted?: boolean;
}

export class GraphBuilder {
  from = new Uint32Array(0);
  to = new Uint32Array(0);
  /** Low and high halves of each weight, if weights are wanted. */
  weights = new Uint32Array(0);
  count = 0;
  /** The least and the greatest of the vertices that are numbers. */
  least = NAMED;
  greatest = -1;
  readonly names = new NameTable();
  private readonly lone: number[] = [];
  private readonly wideWeights = new Map<number, bigint>();
  private readonly file: string;
  private readonly weighted: boolean;
  private readonly budget: Budget;

  constructor(file: string, weighted: boolean, budget: Budget) {
    this.file = file;
    this.weighted = weighted;
    this.budget = budget;
  }

  idOf(name: string): number {
    const number = numberNamed(name);
    if (number !== undefined) return number;
    if (this.names.count >= MOST_NAMED) {
      throw new InputError(`${this.file}: more than ${MOST_NAMED} vertices have names; number them instead`);
    }
    this.budget.require(this.names.count * BYTES_PER_NAME, `the vertex names of ${this.file}`);
    return NAMED + this.names.add(name);
  }

  /** Makes room for this many more edges. */
  reserve(more: number): void {
    const needed = this.count + more;
    if (needed <= this.from.length) return;
    if (this.count > MOST_EDGES) throw new InputError(`${this.file}: a graph may have at most ${MOST_EDGES} edges`);
    this.budget.require(needed * (this.weighted ? 16 : 8), `the edges of ${this.file}`);
    const capacity = Math.max(needed, 2 * this.from.length);
    const grown = (old: Uint32Array, width: number): Uint32Array<ArrayBuffer> => {
      const larger = new Uint32Array(capacity * width);
      larger.set(old.subarray(0, this.count * width));
      return larger;
    };
    this.from = grown(this.from, 1);
    this.to = grown(this.to, 1);
    if (this.weighted) this.weights = grown(this.weights, 2);
  }

  addVertex(id: number): void {
    this.lone.push(id);
    this.see(id);
  }

  addEdge(from: number, to: number, weight?: bigint): void {
    this.reserve(1);
    const edge = this.count++;
    this.from[edge] = from;
    this.to[edge] = to;
    this.see(from);
    this.see(to);
    if (!this.weighted || weight === undefined) return;
    if (weight >> 64n > 0n) this.wideWeights.set(edge, weight);
    this.weights[2 * edge] = Number(BigInt.asUintN(32, weight));
    this.weights[2 * edge + 1] = Number(BigInt.asUintN(32, weight >> 32n));
  }

  /** Puts an edge without a weight before all the others. */
  prependEdge(from: number, to: number): void {
    this.addEdge(from, to);
    this.from.copyWithin(1, 0, this.count - 1)[0] = from;
    this.to.copyWithin(1, 0, this.count - 1)[0] = to;
  }

  /** The graph whose vertices are the numbers `first..first + count - 1`, which must hold every end of an edge. */
  finishRange(first: number, count: number): EdgeList {
    if (first > 0) {
      const { from, to } = this;
      for (let edge = 0; edge < this.count; edge++) {
        from[edge] -= first;
        to[edge] -= first;
      }
    }
    return this.edgeList(rangeNames(first, count));
  }

  /** The graph of the vertices that were seen: the numbers in their order, then the names in order of appearance. */
  finish(): EdgeList {
    const ends = [this.from.subarray(0, this.count), this.to.subarray(0, this.count)];
    const dense = this.greatest < 4 * this.count + 1024;
    const { numbers, rank } = (dense ? this.denseRanks : this.sparseRanks).call(this, [
      ...ends,
      Uint32Array.from(this.lone),
    ]);
    if (this.names.count === 0 && numbers.length === this.greatest - this.least + 1) {
      return this.finishRange(this.least, numbers.length);
    }
    for (const ids of ends) {
      for (let i = 0; i < ids.length; i++) ids[i] = ids[i] < NAMED ? rank(ids[i]) : numbers.length + ids[i] - NAMED;
    }
    return this.edgeList(mixedNames(numbers, this.names));
  }

  private see(id: number): void {
    if (id >= NAMED) return;
    this.least = Math.min(this.least, id);
    this.greatest = Math.max(this.greatest, id);
  }

  private denseRanks(lists: Uint32Array[]): Ranks {
    const present = new Uint8Array(this.greatest + 1);
    for (const ids of lists) for (let i = 0; i < ids.length; i++) if (ids[i] < NAMED) present[ids[i]] = 1;
    const ranks = new Uint32Array(present.length);
    const numbers = new Uint32Array(present.length);
    let count = 0;
    for (let id = 0; id < present.length; id++) {
      ranks[id] = count;
      if (present[id]) numbers[count++] = id;
    }
    return { numbers: numbers.subarray(0, count), rank: id => ranks[id] };
  }

  private sparseRanks(lists: Uint32Array[]): Ranks {
    const all = new Uint32Array(2 * this.count + this.lone.length);
    for (const [i, ids] of lists.entries()) all.set(ids, i * this.count);
    all.sort();
    let count = 0;
    for (const id of all) if (id < NAMED && (count === 0 || id !== all[count - 1])) all[count++] = id;
    const numbers = all.slice(0, count);
    return { numbers, rank: id => lowerBound(numbers, id) };
  }

  private edgeList(vertices: VertexNames): EdgeList {
    const edges = { vertices, from: this.from.subarray(0, this.count), to: this.to.subarray(0, this.count) };
    if (!this.weighted) return edges;
    const packed = new BigUint64Array(this.weights.buffer, 0, this.count);
    const { wideWeights } = this;
    return {
      ...edges,
      weights: wideWeights.size > 0 ? Array.from(packed, (low, i) => wideWeights.get(i) ?? low) : packed,
    };
  }
}

/** The distinct numeric ids in order, and the place of each among them. */
interface Ranks {
  readonly numbers: Uint32Array;
  rank(id: number): number;
}
