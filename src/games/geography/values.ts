// Grundy values of undirected geography. A matching tells only whether the value is 0, so the rest is a search.

import type { Budget } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { phrase } from '../../core/phrase.js';
import type { Adjacency } from '../../graph/adjacency.js';
import { Matching } from '../../graph/matching.js';
import { PruningSearch } from '../../search/pruning.js';

/**
 * What a geography token can still reach, as a graph of its own, without loops or parallel edges. The token is vertex
 * 0, and no edge leads back to it. The others are in breadth-first order, so its moves lead to 1..`moves`.
 */
interface Region extends Adjacency {
  /** The number that each vertex has in the graph from which the region was cut. */
  readonly original: Uint32Array;
  readonly moves: number;
}

/** The region within the vertices that are `open`. O(vertices + edges). */
export function regionOf(graph: Adjacency, token: number, open: (vertex: number) => boolean): Region {
  const count = graph.start.length - 1;
  const words = new Uint32Array(4 * count + 1 + graph.target.length);
  const [original, numberOf, listedBy] = [0, 1, 2].map(i => words.subarray(i * count, (i + 1) * count));
  const [start, target] = [words.subarray(3 * count, 4 * count + 1), words.subarray(4 * count + 1)];
  original[0] = token;
  let size = 1;
  let entries = 0;
  for (let index = 0; index < size; index++) {
    const vertex = original[index];
    for (let at = graph.start[vertex]; at < graph.start[vertex + 1]; at++) {
      const next = graph.target[at];
      if (next === vertex || next === token || listedBy[next] === index + 1) continue;
      if (numberOf[next] === 0) {
        if (!open(next)) continue;
        original[size] = next;
        numberOf[next] = size++;
      }
      listedBy[next] = index + 1;
      target[entries++] = numberOf[next];
    }
    start[index + 1] = entries;
  }
  return {
    start: start.subarray(0, size + 1),
    target: target.subarray(0, entries),
    original: original.subarray(0, size),
    moves: start[1],
  };
}

function isTree({ original, target, moves }: Region): boolean {
  return target.length + moves === 2 * (original.length - 1);
}

/** The Grundy value of each vertex of a tree, for a token that has come from the root. O(vertices). */
function treeValues({ start, target, original }: Region): Uint32Array {
  const values = new Uint32Array(original.length);
  const seenBy = new Int32Array(original.length + 1).fill(-1);
  for (let vertex = original.length - 1; vertex >= 0; vertex--) {
    for (let at = start[vertex]; at < start[vertex + 1]; at++) {
      if (target[at] > vertex) seenBy[values[target[at]]] = vertex;
    }
    while (seenBy[values[vertex]] === vertex) values[vertex]++;
  }
  return values;
}

/** A token within the whole region, and the vertices that it can still reach, 16 to a character of `open`. */
interface SearchState {
  readonly token: number;
  readonly open: string;
  readonly size: number;
  bounds?: Bounds;
}

type Bounds = readonly [least: number, most: number];

/** A region this small is searched even where only the winner is needed, so that the answer has a value. */
const SMALL_VERTICES = 14;
/** What it costs to cut out a region, beside its vertices and edges. */
const STEPS_PER_REGION = 16;

/** The moves that win: those to a vertex that some maximum matching of the rest leaves free. */
function winningSteps(region: Region, matching: Matching): number[] {
  return Array.from(region.target.subarray(0, region.moves)).filter(next => matching.canMiss(next));
}

/** The value is above 0 just when a move wins, and each of the other moves can raise the mex by 1 at most. */
function boundsOf(region: Region, budget: Budget): Bounds {
  if (isTree(region)) {
    const [value] = treeValues(region);
    return [value, value];
  }
  const winning = winningSteps(region, new Matching(region, budget)).length;
  return winning === 0 ? [0, 0] : [1, 1 + region.moves - winning];
}

/** The winner and the values of one position. Moves are named by the vertices of the region that they reach. */
export class GeographyValues {
  readonly region: Region;
  private readonly search: PruningSearch<SearchState>;
  private matched: Matching | undefined;
  private examined = 0;

  constructor(region: Region) {
    this.region = region;
    this.search = new PruningSearch<SearchState>({
      options: (state, budget) => this.optionsOf(state, budget),
      key: ({ token, open }) => `${token},${open}`,
      size: ({ size }) => size,
      shortcut: (state, value, budget) => {
        state.bounds ??= boundsOf(this.regionAt(state.token, state.open, budget), budget);
        const [least, most] = state.bounds;
        if (value < least || value > most) return false;
        return least === most ? true : undefined;
      },
    });
  }

  /** A maximum matching of the region without the token's vertex. */
  matching(budget: Budget): Matching {
    this.matched ??= new Matching(this.region, budget);
    return this.matched;
  }

  winningSteps(budget: Budget): number[] {
    return winningSteps(this.region, this.matching(budget));
  }

  get valueIsCheap(): boolean {
    return this.region.original.length <= SMALL_VERTICES || isTree(this.region);
  }

  value(budget: Budget): number {
    return this.search.value([this.stateAt(0, undefined, budget)], budget.patience(PATIENCE.geography));
  }

  /** The moves to a value above 0. */
  *stepsToValue(value: number, budget: Budget): Generator<number> {
    const { region } = this;
    const onTree = isTree(region) ? treeValues(region) : undefined;
    for (let next = 1; next <= region.moves && value < region.original.length; next++) {
      if (onTree ? onTree[next] === value : this.hasValue(next, value, budget)) yield next;
    }
  }

  private hasValue(next: number, value: number, budget: Budget): boolean {
    if (this.matching(budget).canMiss(next)) return false;
    return this.search.hasValue([this.stateAt(next, undefined, budget)], value, budget.patience(PATIENCE.geography));
  }

  private regionAt(token: number, open: string | undefined, budget: Budget): Region {
    budget.check({ unit: phrase`geography positions`, done: this.examined });
    budget.tick(STEPS_PER_REGION + ((this.region.original.length + this.region.target.length) >> 2));
    const isOpen = (vertex: number): boolean =>
      open === undefined || ((open.charCodeAt(vertex >> 4) >> (vertex & 15)) & 1) === 1;
    return regionOf(this.region, token, isOpen);
  }

  private stateAt(token: number, within: string | undefined, budget: Budget): SearchState {
    const { original } = this.regionAt(token, within, budget);
    this.examined++;
    const words = new Array<number>((this.region.original.length + 15) >> 4).fill(0);
    for (let i = 1; i < original.length; i++) words[original[i] >> 4] |= 1 << (original[i] & 15);
    return { token, open: words.map(word => String.fromCharCode(word)).join(''), size: original.length };
  }

  private *optionsOf({ token, open }: SearchState, budget: Budget): Generator<SearchState[]> {
    const { original, moves } = this.regionAt(token, open, budget);
    for (let next = 1; next <= moves; next++) yield [this.stateAt(original[next], open, budget)];
  }
}
