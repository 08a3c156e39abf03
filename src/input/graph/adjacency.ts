// Graphs that are given vertex by vertex: with degrees as judges write them, or as lists of neighbours.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { indexSink, NumberStream } from '../number-stream.js';
import type { Reading } from '../reading.js';
import { wordsOf } from '../recognise/head.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import {
  checkUnweighted,
  GraphBuilder,
  type GraphOptions,
  MOST_EDGES,
  MOST_VERTICES,
  withoutMirrors,
} from './builder.js';

/** n, then for each vertex from 0 its degree and its targets. */
export function readDegreeLists(source: TextSource, _: number, reading: Reading, options: GraphOptions): EdgeList {
  checkUnweighted(options, source.name);
  const stream = new NumberStream(source, { ...reading, layout: 'plain' });
  const count = stream.expectBetween(0, MOST_VERTICES, phrase`the number of vertices`);
  const graph = new GraphBuilder(source.name, false, reading.budget);
  let vertex = 0;
  const targets = indexSink((target, line) => {
    if (target >= count)
      throw unexpected('out-of-range', source.place(line), phrase`a vertex from ${0} to ${count - 1}`, target);
    graph.addEdge(vertex, target);
  });
  for (; vertex < count; vertex++) {
    const degree = stream.expectBetween(0, MOST_EDGES, phrase`the degree of vertex ${vertex}`);
    if (stream.feed(degree, targets) < degree) stream.expect(phrase`the ${degree} targets of vertex ${vertex}`);
  }
  stream.expectEnd(phrase`its ${count} vertices`);
  return withoutMirrors(graph.finishRange(0, count), options);
}

const COLON = /^(\s*(?:"[^"]*"|[^\s:"]+))\s*:(?=\s|$|\d)/;

/** The vertex of a line `a b c` or `a: b c`, and then its neighbours. */
export function neighbourLine(text: string): { words: string[]; hasColon: boolean } {
  // networkx names the vertices of a grid by tuples.
  const line = text.startsWith('(') ? text.replace(/\([^()"]*\)/g, '"$&"') : text;
  return { words: wordsOf(line.replace(COLON, '$1 ')), hasColon: COLON.test(line) };
}

/** A line for each vertex. Without colons, and unless the user chose the layout, a vertex with no neighbour needs one too. */
export function readNeighbours(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  checkUnweighted(options, source.name);
  const graph = new GraphBuilder(source.name, false, reading.budget);
  const listed = new Set<number>();
  let needsLines = reading.layout !== 'neighbours';
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    graph.line = line;
    const { words, hasColon } = neighbourLine(plain(text));
    const stray = words.find(word => /^[[{]|[\]}]$|^\([^)]*$|^-+>$|^[=→]/.test(word) && !text.includes(`"${word}"`));
    if (stray) throw unexpected('malformed-file', graph.place, phrase`a vertex`, quote(stray));
    const [vertex, ...neighbours] = words.map(word => graph.idOf(word));
    if (vertex === undefined) continue;
    if (listed.size === listed.add(vertex).size)
      throw badInput('malformed-file', graph.place, phrase`the vertex ${quote(words[0])} has a second list`);
    needsLines &&= !hasColon;
    graph.addVertex(vertex);
    for (const neighbour of neighbours) graph.addEdge(vertex, neighbour);
  }
  const edges = graph.finish();
  if (needsLines && edges.vertices.count > listed.size) {
    const fault = phrase`only ${listed.size} of the ${edges.vertices.count} vertices have a list, so the file may be cut short`;
    throw badInput('ambiguous-file', graph.place, fault, { kind: 'layout', layouts: ['neighbours'] });
  }
  return withoutMirrors(edges, options);
}
