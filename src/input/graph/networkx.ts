// The two formats of networkx that give each edge a Python dictionary: its edge list, and its multiline adjacency list.
import type { EdgeList } from '../../core/edge-list.js';
import { quote, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions } from './builder.js';

/** A word, or a tuple such as `(0, 1)`, which names a vertex of a grid. */
const NAME = String.raw`(\([^()]*\)|[^\s,;{(]+)[\s,;]+`;
const ATTRIBUTES = String.raw`(\{.*\})`;
const lineOf = (parts: string): RegExp => new RegExp(String.raw`^\s*${parts}\s*(?:#.*)?$`);

export const EDGE_WITH_ATTRIBUTES = lineOf(NAME + NAME + ATTRIBUTES);
export const VERTEX_WITH_DEGREE = lineOf(String.raw`${NAME}(\d+)`);
export const NEIGHBOUR_WITH_ATTRIBUTES = lineOf(NAME + ATTRIBUTES);

const weightIn = (attributes: string): string | undefined =>
  /[{,]\s*['"]weight['"]:\s*([^,}\s]+)/.exec(attributes)?.[1];

/** The lines that are not blank or comments. Each becomes the graph's current line. */
function* statements(source: TextSource, skipped: number, graph: GraphBuilder, reading: Reading): Generator<string> {
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    const statement = plain(text);
    if (/^\s*(?:#|$)/.test(statement)) continue;
    graph.line = line;
    yield statement;
  }
}

function partsOf(text: string | undefined, form: RegExp, expected: Phrase, graph: GraphBuilder): string[] {
  const parts = form.exec(text ?? '');
  if (parts) return parts.slice(1);
  throw unexpected('malformed-file', graph.place, expected, text ? quote(text) : phrase`the end of the file`);
}

export function readAttributedEdges(
  source: TextSource,
  skipped: number,
  reading: Reading,
  options: GraphOptions,
): EdgeList {
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const expected = phrase`two vertices and their attributes, such as ${'0 1 {}'}`;
  for (const text of statements(source, skipped, graph, reading)) {
    const [from, to, attributes] = partsOf(text, EDGE_WITH_ATTRIBUTES, expected, graph);
    graph.addEdge(graph.idOf(from), graph.idOf(to), graph.weightOf(weightIn(attributes)));
  }
  return graph.finish();
}

/** An undirected edge is written once, so an edge that comes twice is a parallel one. */
export function readMultiline(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const lines = statements(source, skipped, graph, reading);
  for (const text of lines) {
    const [name, degree] = partsOf(text, VERTEX_WITH_DEGREE, phrase`a vertex and its degree`, graph);
    const vertex = graph.idOf(name);
    graph.addVertex(vertex);
    const expected = phrase`a neighbour of ${quote(name)} and its attributes, such as ${'1 {}'}`;
    for (let i = 0; i < Number(degree); i++) {
      const [neighbour, attributes] = partsOf(lines.next().value, NEIGHBOUR_WITH_ATTRIBUTES, expected, graph);
      graph.addEdge(vertex, graph.idOf(neighbour), graph.weightOf(weightIn(attributes)));
    }
  }
  return graph.finish();
}
