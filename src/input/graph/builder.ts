// Collects edges under provisional ids, and numbers the vertices once all are known. A vertex whose name is a number
// needs no table of names, which is what makes large graphs quick to read.

import type { Budget } from '../../core/budget.js';
import { type EdgeList, NameTable, type VertexNames } from '../../core/edge-list.js';
import { badInput, fileText, type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { wordAsInteger } from '../integer.js';
import { SPREADSHEET_ERROR } from '../recognise/head.js';
import { UNDECODED, undecoded } from '../text-source.js';

export const MOST_VERTICES = 100_000_000;
export const MOST_EDGES = 500_000_000;
// A Map holds 2^24 entries.
const MOST_NAMED = 16_000_000;
const [BYTES_PER_NAME, BYTES_PER_VERTEX] = [100, 16];

export interface GraphOptions {
  readonly undirected?: boolean;
  readonly weighted?: boolean;
}

/** Refuses an undirected graph where the game needs directions. */
export function checkUndirected(options: GraphOptions, place: Place): void {
  if (!options.undirected)
    throw unexpected('malformed-file', place, phrase`a directed graph`, phrase`an undirected graph`);
}

/** Refuses a format without weights where they are wanted. */
export function checkUnweighted(options: GraphOptions, file: string): void {
  if (options.weighted) throw badInput('usage', { file }, phrase`this format has no weights; use an edge list`);
}

/**
 * The graph of lists or of a matrix, which name an undirected edge from both of its ends. For an undirected game, an entry
 * u → v and an entry v → u of the same weight make one edge; an entry with no such partner is an edge too.
 */
export function withoutMirrors(edges: EdgeList, { undirected }: GraphOptions): EdgeList {
  if (!undirected) return edges;
  const { vertices, from, to, weights } = edges;
  const compare = (a: number, b: number): number =>
    Math.min(from[a], to[a]) - Math.min(from[b], to[b]) ||
    Math.max(from[a], to[a]) - Math.max(from[b], to[b]) ||
    (weights ? Number(weights[a] - weights[b]) : 0);
  const order = from.map((_, edge) => edge).sort((a, b) => compare(a, b) || a - b);
  const kept = new Uint8Array(from.length);
  // Among the entries for one pair: how many more go up than down so far.
  let surplus = 0;
  for (const [i, edge] of order.entries()) {
    if (i > 0 && compare(edge, order[i - 1]) !== 0) surplus = 0;
    const direction = Math.sign(to[edge] - from[edge]);
    kept[edge] = Number(surplus * direction >= 0);
    surplus += direction;
  }
  const isKept = (_: unknown, edge: number): boolean => kept[edge] === 1;
  return { vertices, from: from.filter(isKept), to: to.filter(isKept), weights: weights?.filter(isKept) };
}

/** An id below this is a vertex named by that number. The others index the table of names. */
export const NAMED = 2 ** 31;

/** The number that a name is, if it is written in the one usual way. */
function numberNamed(name: string): number | undefined {
  return /^(?:0|[1-9]\d{0,9})$/.test(name) && Number(name) < NAMED ? Number(name) : undefined;
}

function rangeNames(first: number, count: number): VertexNames {
  return {
    count,
    nameOf: vertex => String(vertex + first),
    indexOf(name) {
      const index = (numberNamed(name) ?? -1) - first;
      return index >= 0 && index < count ? index : undefined;
    },
  };
}

/** The first index in a sorted list whose entry is `value` or more. */
function lowerBound(sorted: Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function mixedNames(numbers: Uint32Array, names: NameTable): VertexNames {
  return {
    count: numbers.length + names.count,
    nameOf: vertex => (vertex < numbers.length ? String(numbers[vertex]) : names.nameOf(vertex - numbers.length)),
    indexOf(name) {
      const number = numberNamed(name);
      const index = number === undefined ? names.indexOf(name.normalize()) : lowerBound(numbers, number);
      if (number === undefined) return index === undefined ? undefined : numbers.length + index;
      return numbers[index as number] === number ? index : undefined;
    },
  };
}

/** The distinct numeric ids in order, and the place of each among them. */
interface Ranks {
  readonly numbers: Uint32Array;
  rank(id: number): number;
}

/** The arrays are public so that the bulk paths of the edge list can write into them. */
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
  /** The line that is being read, for the place of a fault. */
  line: number | undefined;
  private readonly listedVertices: number[] = [];
  private readonly wideWeights = new Map<number, bigint>();
  private readonly file: string;
  private readonly weighted: boolean;
  private readonly budget: Budget;

  constructor(file: string, weighted: boolean, budget: Budget) {
    this.file = file;
    this.weighted = weighted;
    this.budget = budget;
  }

  get place(): Place {
    return this.line === undefined ? { file: this.file } : { file: this.file, line: this.line };
  }

  idOf(name: string): number {
    const number = numberNamed(name);
    if (number !== undefined) return number;
    // An accent may be one character with its letter, or follow it.
    const spelling = name.normalize();
    const known = this.names.indexOf(spelling);
    if (known !== undefined) return NAMED + known;
    // Two different names could come out the same, and be taken for one vertex.
    if (name.includes(UNDECODED)) throw undecoded(this.place);
    if (SPREADSHEET_ERROR.test(name))
      throw unexpected(
        'malformed-file',
        this.place,
        phrase`a vertex`,
        phrase`the error ${quote(name)} of a spreadsheet`,
      );
    if (this.names.count >= MOST_NAMED) {
      throw badInput(
        'out-of-range',
        { file: this.file },
        phrase`more than ${MOST_NAMED} vertices have names; number them instead`,
      );
    }
    this.budget.require(this.names.count * BYTES_PER_NAME, phrase`the vertex names of ${fileText(this.file)}`);
    return NAMED + this.names.add(spelling);
  }

  /** Checks a count of vertices that the file announces. */
  announce(vertices: number): void {
    if (vertices > MOST_VERTICES)
      throw unexpected('out-of-range', this.place, phrase`at most ${MOST_VERTICES} vertices`, vertices);
    this.budget.require(vertices * BYTES_PER_VERTEX, phrase`a graph of ${vertices} vertices`);
  }

  /** The id of a vertex that must be one of the numbers `first..first + count - 1`. */
  numbered(word: string | undefined, first: number, count: number): number {
    const id = /^\d+$/.test(word ?? '') ? Number(word) : -1;
    if (id >= first && id < first + count) return id;
    const found = word === undefined ? phrase`nothing` : quote(word);
    throw unexpected('out-of-range', this.place, phrase`a vertex from ${first} to ${first + count - 1}`, found);
  }

  /** The value of a weight if weights are wanted, which must then be there. */
  weightOf(word: string | undefined): bigint | undefined {
    if (!this.weighted) return undefined;
    if (word === undefined || word === '')
      throw unexpected('malformed-file', this.place, phrase`a weight after the two vertices`, phrase`nothing`);
    return wordAsInteger(word, this.place);
  }

  /** Makes room for this many more edges. */
  reserve(more: number): void {
    const needed = this.count + more;
    if (needed <= this.from.length) return;
    if (this.count > MOST_EDGES)
      throw badInput('out-of-range', { file: this.file }, phrase`a graph may have at most ${MOST_EDGES} edges`);
    this.budget.require(needed * (this.weighted ? 16 : 8), phrase`the edges of ${fileText(this.file)}`);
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
    this.listedVertices.push(id);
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
      Uint32Array.from(this.listedVertices),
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
    const all = new Uint32Array(2 * this.count + this.listedVertices.length);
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
