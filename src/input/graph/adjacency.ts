// Adjacency lists. In the adjacency layout a file has n, then for each vertex from 0 its degree and its targets.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { indexSink, NumberStream } from '../number-stream.js';
import type { Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions, MOST_EDGES, MOST_VERTICES } from './builder.js';

/**
 * The undirected graph of adjacency lists, which usually name each edge from both of its ends. An entry u → v and an
 * entry v → u make one edge; an entry with no such partner is an edge too.
 */
export function withoutMirrors({ vertices, from, to }: EdgeList): EdgeList {
  const low = (edge: number): number => Math.min(from[edge], to[edge]);
  const high = (edge: number): number => Math.max(from[edge], to[edge]);
  const order = from.map((_, edge) => edge).sort((a, b) => low(a) - low(b) || high(a) - high(b) || a - b);
  const kept = new Uint8Array(from.length);
  // Among the entries for one pair: how many more go up than down so far.
  let surplus = 0;
  for (const [i, edge] of order.entries()) {
    if (i > 0 && (low(edge) !== low(order[i - 1]) || high(edge) !== high(order[i - 1]))) surplus = 0;
    const direction = Math.sign(to[edge] - from[edge]);
    kept[edge] = Number(surplus * direction >= 0);
    surplus += direction;
  }
  return { vertices, from: from.filter((_, edge) => kept[edge]), to: to.filter((_, edge) => kept[edge]) };
}

export function readAdjacency(source: TextSource, reading: Reading, options: GraphOptions): EdgeList {
  if (options.weighted)
    throw badInput('usage', { file: source.name }, phrase`the adjacency layout has no weights; use an edge list`);
  const stream = new NumberStream(source, { ...reading, layout: 'plain' });
  const count = stream.expectBetween(0, MOST_VERTICES, phrase`the number of vertices`);
  const graph = new GraphBuilder(source.name, false, reading.budget);
  let vertex = 0;
  const targets = indexSink((target, line) => {
    if (target >= count)
      throw unexpected('out-of-range', source.place(line), phrase`a vertex from 0 to ${count - 1}`, target);
    graph.addEdge(vertex, target);
  });
  for (; vertex < count; vertex++) {
    const degree = stream.expectBetween(0, MOST_EDGES, phrase`the degree of vertex ${vertex}`);
    if (stream.feed(degree, targets) < degree) stream.expect(phrase`the ${degree} targets of vertex ${vertex}`);
  }
  stream.expectEnd(phrase`its ${count} vertices`);
  const edges = graph.finishRange(0, count);
  return options.undirected ? withoutMirrors(edges) : edges;
}
