// Undirected graphs: finding an edge by its ends, rooting a tree, and union–find.

import type { EdgeList } from '../core/edge-list.js';
import { quote } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type Adjacency, adjacencyOf } from './adjacency.js';

/** An edge by its ends. Parallel edges are not told apart. */
export type Ends = readonly [number, number];

/** An undirected graph, which may have loops and parallel edges. Its adjacency is built when it is first needed. */
export class Multigraph {
  readonly edges: EdgeList;
  private rows: Required<Adjacency> | undefined;

  constructor(edges: EdgeList) {
    this.edges = edges;
  }

  get adjacency(): Required<Adjacency> {
    this.rows ??= adjacencyOf(this.edges, 'both', true) as Required<Adjacency>;
    return this.rows;
  }

  /** An edge with these ends that is not `gone`. Linear in the smaller of their degrees. */
  find(ends: Ends, gone: Uint8Array): number | undefined {
    const { start, target, edge } = this.adjacency;
    const [near, far] = ends.toSorted((a, b) => start[a + 1] - start[a] - (start[b + 1] - start[b]) || a - b);
    for (let at = start[near]; at < start[near + 1]; at++) if (target[at] === far && !gone[edge[at]]) return edge[at];
    return undefined;
  }

  /** Flags one edge for each cut. `missing` is told the index of a cut for which no edge is left. */
  without(cuts: readonly Ends[], missing?: (index: number) => never): Uint8Array {
    const gone = new Uint8Array(this.edges.from.length);
    cuts.forEach((ends, index) => {
      const edge = this.find(ends, gone);
      if (edge === undefined) missing?.(index);
      else gone[edge] = 1;
    });
    return gone;
  }
}

export interface RootedTree {
  readonly root: number;
  /** The root is its own parent. */
  readonly parent: Uint32Array;
  /** The distance from the root. */
  readonly depth: Uint32Array;
  /** The vertices by rising depth. */
  readonly order: Uint32Array;
}

/** O(vertices). `refuse` is told why the graph is not a tree. */
export function rootedTree(edges: EdgeList, root: number, refuse: (fault: Phrase) => never): RootedTree {
  const { count } = edges.vertices;
  const named = (vertex: number): string => quote(edges.vertices.nameOf(vertex));
  const { start, target } = adjacencyOf(edges, 'both');
  const [parent, queue] = [new Uint32Array(count).fill(count), new Uint32Array(count)];
  const depth = new Uint32Array(count);
  parent[root] = root;
  queue[0] = root;
  for (let done = 0, size = 1; done < size; done++) {
    const vertex = queue[done];
    for (let at = start[vertex]; at < start[vertex + 1]; at++) {
      const next = target[at];
      if (next === parent[vertex] && next !== vertex) continue;
      if (parent[next] < count) refuse(phrase`the edge ${named(vertex)} ${named(next)} closes a cycle`);
      parent[next] = vertex;
      depth[next] = depth[vertex] + 1;
      queue[size++] = next;
    }
  }
  const apart = parent.indexOf(count);
  if (apart >= 0) refuse(phrase`no path leads from ${named(apart)} to the root`);
  return { root, parent, depth, order: queue };
}

/** The vertex `steps` above each one, or the root where that is nearer. O(vertices × log steps), by repeated squaring. */
export function ancestors({ parent }: RootedTree, steps: number): Uint32Array {
  let above = parent;
  for (const bit of Math.min(steps, parent.length).toString(2).slice(1)) {
    const half = above;
    above = half.map(vertex => (bit === '1' ? parent[half[vertex]] : half[vertex]));
  }
  return above;
}

/** The root of an item in a union–find forest, where a root links to itself. It halves the path on the way. */
export function findRoot(links: Int32Array, item: number): number {
  let at = item;
  while (links[at] !== at) {
    links[at] = links[links[at]];
    at = links[at];
  }
  return at;
}
