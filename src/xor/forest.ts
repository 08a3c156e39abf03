// A spanning forest of a graph, and real walks built in it from a choice of cycles. Only the parity of each edge's use
// affects the XOR, so a walk is an Euler trail through the chosen edges and the tree that joins them.
import type { Budget } from '../core/budget.js';
import type { EdgeList } from '../core/edge-list.js';
import { phrase } from '../core/phrase.js';

/**
 * A breadth-first spanning tree of each component of an undirected graph. A vertex's _place_ is its turn in the search:
 * arrays by place are written and read nearly in order, which suits the processor's cache.
 */
export interface Forest {
  /** By place: the vertex. */
  readonly order: Uint32Array;
  /** By vertex: its place. */
  readonly places: Uint32Array;
  /** By place: that of the parent, which is earlier. A root is its own parent. */
  readonly parents: Uint32Array;
  /** By place: the edge to the parent. */
  readonly links: Uint32Array;
}

const VERTICES_PER_CHECK = 65536;
const UNSEEN = 0xffffffff;

/** The edges at vertex v are the pairs (neighbour, edge) in `arcs`, from pair `starts[v]` up to pair `starts[v + 1]`. */
function incidence({ vertices, from, to }: EdgeList, budget: Budget): { starts: Uint32Array; arcs: Uint32Array } {
  const starts = new Uint32Array(vertices.count + 1);
  const arcs = new Uint32Array(4 * from.length);
  for (let edge = 0; edge < from.length; edge++) {
    starts[from[edge]]++;
    starts[to[edge]]++;
  }
  for (let vertex = 0; vertex < vertices.count; vertex++) starts[vertex + 1] += starts[vertex];
  budget.check();
  for (let edge = from.length - 1; edge >= 0; edge--) {
    const out = 2 * --starts[from[edge]];
    const back = 2 * --starts[to[edge]];
    arcs[out] = to[edge];
    arcs[out + 1] = edge;
    arcs[back] = from[edge];
    arcs[back + 1] = edge;
  }
  return { starts, arcs };
}

/** O(vertices + edges). */
export function spanningForest(graph: EdgeList, budget: Budget): Forest {
  const total = graph.vertices.count;
  const { starts, arcs } = incidence(graph, budget);
  const [order, places, parents, links] = Array.from({ length: 4 }, () => new Uint32Array(total));
  places.fill(UNSEEN);
  let root = 0;
  let queued = 0;
  for (let done = 0; done < total; done++) {
    if (done % VERTICES_PER_CHECK === 0) budget.check({ unit: phrase`vertices`, done, total });
    if (done === queued) {
      while (places[root] !== UNSEEN) root++;
      places[root] = done;
      parents[done] = done;
      order[queued++] = root;
    }
    const vertex = order[done];
    for (let i = 2 * starts[vertex], end = 2 * starts[vertex + 1]; i < end; i += 2) {
      const next = arcs[i];
      if (places[next] !== UNSEEN) continue;
      places[next] = queued;
      parents[queued] = done;
      links[queued] = arcs[i + 1];
      order[queued++] = next;
    }
  }
  return { order, places, parents, links };
}

/** An edge of the graph, by its index, and the vertex at which a walk leaves it. */
export interface EdgeCrossing {
  readonly edge: number;
  readonly to: number;
}

/** What a vertex on the way costs in the maps here, and as a step of the walk that is printed. */
const BYTES_PER_VERTEX = 500;

/**
 * The edges of the least subtree that joins the stops: once each if an odd number of stops lie below, and else twice.
 * A vertex then has odd degree exactly if it is a stop an odd number of times. The stops must be even in number.
 */
function joiningEdges({ places, parents, links }: Forest, stops: readonly number[], budget: Budget): number[] {
  const subject = phrase`the walk`;
  const below = new Map<number, number>();
  const add = (place: number, count: number): void => void below.set(place, (below.get(place) as number) + count);
  for (const stop of stops) {
    for (let place = places[stop]; !below.has(place); place = parents[place]) {
      below.set(place, 0);
      budget.require(below.size * BYTES_PER_VERTEX, subject);
      budget.tick();
    }
    add(places[stop], 1);
  }
  const edges: number[] = [];
  // From the last place back, children come before their parents.
  for (const place of Uint32Array.from(below.keys()).sort().reverse()) {
    const count = below.get(place) as number;
    if (count === stops.length) break;
    add(parents[place], count);
    edges.push(links[place]);
    if (count % 2 === 0) edges.push(links[place]);
  }
  return edges;
}

/** Hierholzer's algorithm: a trail from `start` that crosses each entry of `edges` once. */
function eulerTrail({ from, to }: EdgeList, edges: readonly number[], start: number, budget: Budget): EdgeCrossing[] {
  const waiting = new Map<number, number[]>();
  for (const [entry, edge] of edges.entries()) {
    for (const end of [from[edge], to[edge]]) {
      if (waiting.get(end)?.push(entry) === undefined) waiting.set(end, [entry]);
    }
  }
  const crossed = new Uint8Array(edges.length);
  const path: EdgeCrossing[] = [];
  const trail: EdgeCrossing[] = [];
  while (trail.length < edges.length) {
    budget.tick();
    const here = path.at(-1)?.to ?? start;
    const entry = waiting.get(here)?.pop();
    if (entry === undefined) trail.push(path.pop() as EdgeCrossing);
    else if (!crossed[entry]) {
      crossed[entry] = 1;
      const edge = edges[entry];
      path.push({ edge, to: from[edge] === here ? to[edge] : from[edge] });
    }
  }
  return trail.reverse();
}

/** Drops each edge that is crossed and at once crossed back. */
function withoutReturns(trail: readonly EdgeCrossing[]): EdgeCrossing[] {
  const kept: EdgeCrossing[] = [];
  for (const crossing of trail) {
    if (kept.at(-1)?.edge === crossing.edge) kept.pop();
    else kept.push(crossing);
  }
  return kept;
}

/**
 * A walk whose XOR is that of the tree path from `start` to `end`, and of the cycle that each of the `chords` closes.
 * It uses no edge more than twice.
 */
export function route(
  graph: EdgeList,
  forest: Forest,
  [start, end]: readonly [number, number],
  chords: readonly number[],
  budget: Budget,
): EdgeCrossing[] {
  const stops = [start, end, ...chords.flatMap(edge => [graph.from[edge], graph.to[edge]])];
  return withoutReturns(eulerTrail(graph, [...chords, ...joiningEdges(forest, stops, budget)], start, budget));
}
