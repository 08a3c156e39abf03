// Grundy values where play cannot circle: a depth-first search values each vertex after all those that it leads to.
import type { Budget } from '../core/budget.js';
import { phrase } from '../core/phrase.js';
import type { Adjacency } from './adjacency.js';

/** In place of a value: a cycle can be reached from the vertex. */
export const OPEN = -2;
const UNSEEN = -3;
/** How many vertices are valued between two checks of the budget. */
const BLOCK = 1 << 14;
const LAST_RANK = 2 ** 30 - 1;

/** Orders the options from best to worst: lost ones (even plies) from the quickest, then won ones from the slowest. */
function rankOf(plies: number): number {
  return plies ^ (LAST_RANK & -(plies & 1));
}

/** Values the vertices from which no cycle can be reached, as they are asked for. O(vertices + edges) in all. */
export class AcyclicPart {
  /** Each vertex's value and then its plies, side by side so that one cache miss fetches both. */
  private readonly cells: Int32Array;
  private readonly start: Uint32Array;
  private readonly target: Uint32Array;
  /** seenBy[g] is one more than the last vertex that had an option of value g. */
  private readonly seenBy: Uint32Array;
  /** The edges from the root to the vertex in hand. */
  private readonly path: Uint32Array;
  private done = 0;

  constructor({ start, target }: Adjacency) {
    const count = start.length - 1;
    this.start = start;
    this.target = target;
    this.cells = new Int32Array(2 * count).fill(UNSEEN);
    this.seenBy = new Uint32Array(count + 1);
    this.path = new Uint32Array(count);
  }

  /** The vertex's value, or `OPEN`. */
  value(vertex: number, budget: Budget): number {
    try {
      if (this.cells[2 * vertex] === UNSEEN) this.search(vertex, budget);
    } catch (error) {
      // The path would stay `OPEN`, and pass for a cycle when the game is asked again.
      for (let cell = 0; cell < this.cells.length; cell += 2) if (this.cells[cell] === OPEN) this.cells[cell] = UNSEEN;
      throw error;
    }
    return this.cells[2 * vertex];
  }

  /** The length of the game of one token under normal play, from a vertex in reach of one that `value` has valued. */
  plies(vertex: number): number {
    return this.cells[2 * vertex + 1];
  }

  /** A vertex is `OPEN` while it is on the path, so an edge back to it leaves the whole cycle `OPEN`. */
  private search(root: number, budget: Budget): void {
    const { start, target, cells, path } = this;
    let vertex = root;
    let edge = start[root];
    let depth = 0;
    cells[2 * root] = OPEN;
    for (;;) {
      const end = start[vertex + 1];
      while (edge < end && cells[2 * target[edge]] !== UNSEEN) edge++;
      if (edge < end) {
        path[depth++] = edge;
        vertex = target[edge];
        edge = start[vertex];
        cells[2 * vertex] = OPEN;
        continue;
      }
      this.settle(vertex);
      if (++this.done % BLOCK === 0) this.countBlock(budget);
      if (depth === 0) return;
      edge = path[--depth] + 1;
      vertex = depth === 0 ? root : target[path[depth - 1]];
    }
  }

  private countBlock(budget: Budget): void {
    const total = this.path.length;
    budget.check({ unit: phrase`vertices`, done: this.done, total });
    budget.tick(BLOCK * Math.ceil(this.target.length / total));
  }

  private settle(vertex: number): void {
    const { start, target, cells, seenBy } = this;
    let best = LAST_RANK;
    for (let edge = start[vertex], end = start[vertex + 1]; edge < end; edge++) {
      const next = 2 * target[edge];
      if (cells[next] === OPEN) return;
      seenBy[cells[next]] = vertex + 1;
      best = Math.min(best, rankOf(cells[next + 1]));
    }
    let value = 0;
    while (seenBy[value] === vertex + 1) value++;
    cells[2 * vertex] = value;
    cells[2 * vertex + 1] = best === LAST_RANK ? 0 : Math.min(best, LAST_RANK - best) + 1;
  }
}
