// Edmonds' blossom algorithm with Gabow's labels. Alternating trees grow from all free vertices at once, in rounds. Two
// trees that meet give an augmenting path and are spent; the next round takes those apart and keeps the rest.
import type { Budget } from '../core/budget.js';
import type { Adjacency } from './adjacency.js';
import { findRoot } from './undirected.js';

/** In `root`: the vertex is in no tree. Vertex 0 is never a root, since it is left out. */
const OUTSIDE = 0;

export const FREE = -1;

/**
 * Each vertex's mate in a large matching of the vertices from 1, by Karp and Sipser's rule: a vertex with one neighbour
 * left loses nothing by taking it, and only when there is no such vertex is an edge guessed. O(vertices + edges).
 */
function greedyMatching({ start, target }: Adjacency): Int32Array {
  const count = start.length - 1;
  const mate = new Int32Array(count).fill(FREE);
  const degree = new Int32Array(count);
  const forced: number[] = [];
  for (let vertex = 1; vertex < count; vertex++) {
    degree[vertex] = start[vertex + 1] - start[vertex];
    if (degree[vertex] === 1) forced.push(vertex);
  }
  const leave = (vertex: number): void => {
    for (let at = start[vertex]; at < start[vertex + 1]; at++) if (--degree[target[at]] === 1) forced.push(target[at]);
  };
  for (let guessed = 1; guessed < count || forced.length > 0; ) {
    const vertex = forced.pop() ?? guessed++;
    if (mate[vertex] !== FREE || degree[vertex] === 0) continue;
    let best = FREE;
    for (let at = start[vertex]; at < start[vertex + 1]; at++) {
      const next = target[at];
      if (mate[next] === FREE && (best === FREE || degree[next] < degree[best])) best = next;
    }
    mate[vertex] = best;
    mate[best] = vertex;
    leave(vertex);
    leave(best);
  }
  return mate;
}

/** A maximum matching of the vertices from 1. No row may list vertex 0, or its own vertex, or any vertex twice. */
export class Matching {
  /** Each vertex's partner, or FREE. */
  readonly mate: Int32Array;
  private readonly graph: Adjacency;
  private readonly root: Int32Array;
  /** 1 where an alternating path of even length leads from the root. */
  private readonly even: Int32Array;
  /** The vertex from which an odd one was reached. */
  private readonly parent: Int32Array;
  /** The ends of the edge whose blossom made an odd vertex even; 0 for any other vertex. */
  private readonly bridgeFrom: Int32Array;
  private readonly bridgeTo: Int32Array;
  /** Union–find links to the base of each vertex's outermost blossom. */
  private readonly base: Int32Array;
  private readonly marks: Int32Array;
  private stamp = 0;
  private queue: number[] = [];

  constructor(graph: Adjacency, budget: Budget) {
    const count = graph.start.length - 1;
    const words = new Int32Array(7 * count);
    [this.root, this.even, this.parent, this.bridgeFrom, this.bridgeTo, this.base, this.marks] = Array.from(
      { length: 7 },
      (_, i) => words.subarray(i * count, (i + 1) * count),
    );
    this.graph = graph;
    this.mate = greedyMatching(graph);
    for (let vertex = 1; vertex < count; vertex++) if (this.mate[vertex] === FREE) this.enter(vertex, vertex, 1);
    while (this.grow(budget)) this.clearSpent();
  }

  /** Whether some maximum matching leaves the vertex free: by Gallai and Edmonds, whether it is even at the end. */
  canMiss(vertex: number): boolean {
    return this.even[vertex] === 1;
  }

  private enter(vertex: number, root: number, even: number): void {
    this.root[vertex] = root;
    this.even[vertex] = even;
    this.base[vertex] = vertex;
    this.bridgeFrom[vertex] = 0;
    if (even) this.queue.push(vertex);
  }

  /** One round. Whether the matching grew. */
  private grow(budget: Budget): boolean {
    const { mate, root, even, queue } = this;
    const { start, target } = this.graph;
    let grew = false;
    for (const vertex of queue) {
      budget.tick();
      for (let at = start[vertex]; at < start[vertex + 1] && mate[root[vertex]] === FREE; at++) {
        const next = target[at];
        if (root[next] === OUTSIDE) {
          this.parent[next] = vertex;
          this.enter(next, root[vertex], 0);
          this.enter(mate[next], root[vertex], 1);
        } else if (even[next] && root[next] === root[vertex]) {
          this.shrink(vertex, next);
        } else if (even[next] && mate[root[next]] === FREE) {
          this.augment(vertex, next);
          grew = true;
        }
      }
    }
    return grew;
  }

  /** Empties the trees whose roots are now matched, and queues the even vertices that can grow into that room. */
  private clearSpent(): void {
    const { mate, root, even, marks } = this;
    const { start, target } = this.graph;
    const stamp = ++this.stamp;
    this.queue = [];
    for (let vertex = 1; vertex < root.length; vertex++) {
      if (root[vertex] === OUTSIDE || mate[root[vertex]] === FREE) continue;
      root[vertex] = OUTSIDE;
      even[vertex] = 0;
      for (let at = start[vertex]; at < start[vertex + 1]; at++) {
        const next = target[at];
        if (!even[next] || mate[root[next]] !== FREE || marks[next] === stamp) continue;
        marks[next] = stamp;
        this.queue.push(next);
      }
    }
  }

  /** The nearest base that two bases of one tree share. Both climb in turn, so the cost is that of the blossom. */
  private meeting(first: number, second: number): number {
    const { mate, marks } = this;
    const stamp = ++this.stamp;
    for (let at = first, other = second; ; [at, other] = [other, at]) {
      if (at === FREE) continue;
      if (marks[at] === stamp) return at;
      marks[at] = stamp;
      at = mate[at] === FREE ? FREE : findRoot(this.base, this.parent[mate[at]]);
    }
  }

  /** Merges the odd cycle that an edge within a tree closes. Its odd vertices become even. */
  private shrink(from: number, to: number): void {
    const { base } = this;
    if (findRoot(base, from) === findRoot(base, to)) return;
    const top = this.meeting(findRoot(base, from), findRoot(base, to));
    for (const end of [from, to]) {
      for (let at = findRoot(base, end); at !== top; at = findRoot(base, this.parent[this.mate[at]])) {
        const odd = this.mate[at];
        this.bridgeFrom[odd] = from;
        this.bridgeTo[odd] = to;
        this.even[odd] = 1;
        this.queue.push(odd);
        base[at] = top;
        base[odd] = top;
      }
    }
  }

  /** Matches the ends of an edge between two trees, and flips the alternating path from each to its root. */
  private augment(from: number, to: number): void {
    const { mate, parent, bridgeFrom, bridgeTo } = this;
    const pairs = [from, to, to, from];
    while (pairs.length > 0) {
      const [vertex, partner] = pairs.splice(-2);
      const old = mate[vertex];
      mate[vertex] = partner;
      if (old === FREE || mate[old] !== vertex) continue;
      if (bridgeFrom[vertex] > 0) {
        pairs.push(bridgeFrom[vertex], bridgeTo[vertex], bridgeTo[vertex], bridgeFrom[vertex]);
      } else {
        mate[old] = parent[old];
        pairs.push(parent[old], old);
      }
    }
  }
}
