// `--layout adjacency`: n, then for each vertex from 0 its degree and its targets.
import type { EdgeList } from '../../core/edge-list.js';
import { InputError, unexpected } from '../../core/errors.js';
import { type BatchSink, NumberStream } from '../number-stream.js';
import type { Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions, MOST_EDGES, MOST_VERTICES } from './builder.js';
import { withoutMirrors } from './mirrors.js';

export function readAdjacency(source: TextSource, reading: Reading, options: GraphOptions): EdgeList {
  if (options.weighted) throw new InputError(`${source.name}: the adjacency layout has no weights; use an edge list`);
  const stream = new NumberStream(source, { ...reading, layout: 'plain' });
  const count = stream.expectBetween(0, MOST_VERTICES, 'the number of vertices');
  const graph = new GraphBuilder(source.name, false, reading.budget);
  let vertex = 0;
  const add = (target: number, line: number): void => {
    if (target >= count)
      throw unexpected('todo', source.placeText(line), `a vertex from 0 to ${count - 1}`, String(target));
    graph.addEdge(vertex, target);
  };
  const targets: BatchSink = {
    batch({ halves, lines }, from, to) {
      for (let i = from; i < to; i++) add(halves[2 * i] + halves[2 * i + 1] * 2 ** 32, lines[i]);
    },
    wide: (target, line) => add(Number(target), line),
  };
  for (; vertex < count; vertex++) {
    const degree = stream.expectBetween(0, MOST_EDGES, `the degree of vertex ${vertex}`);
    if (stream.feed(degree, targets) < degree) stream.expect(`the ${degree} targets of vertex ${vertex}`);
  }
  stream.expectEnd(`its ${count} vertices`);
  const edges = graph.finishRange(0, count);
  return options.undirected ? withoutMirrors(edges) : edges;
}
