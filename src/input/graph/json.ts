// A graph in JSON: a list of edges, an object with `edges` or `links`, or lists of targets by vertex.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, unexpected, type Where } from '../../core/errors.js';
import { type PhraseValue, phrase } from '../../core/phrase.js';
import { wordAsInteger } from '../integer.js';
import { inFile, type Reading } from '../reading.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { withoutMirrors } from './adjacency.js';
import { GraphBuilder, type GraphOptions } from './builder.js';

const MOST_MEGABYTES = 200;
const STRING_OR_COMMENT = String.raw`"(?:[^"\\\n]|\\.)*"|(?:#|\/\/).*`;

type Fields = Readonly<Record<string, unknown>>;
const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const shown = (value: unknown): PhraseValue => JSON.stringify(value)?.slice(0, 40) ?? phrase`nothing`;

/** `JSON.parse`, but long numbers stay exact as strings, and comments, last commas and full-width marks may appear. */
function parseLoosely(written: string, source: TextSource): unknown {
  const pieces = written.split(new RegExp(`(${STRING_OR_COMMENT})`));
  const text = pieces
    .map((piece, i) => {
      if (i % 2 === 1) return piece.startsWith('"') ? piece : '';
      return plain(piece)
        .replace(/,(\s*[\]}])/g, '$1')
        .replace(/-?\d[\d.e+-]*/gi, number => (/^\d{1,15}$/.test(number) ? number : `"${number}"`));
    })
    .join('');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's SyntaxError gives its position only in its text.
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.trimEnd().length : undefined);
    const place =
      offset === undefined ? { file: source.name } : source.place(text.slice(0, Number(offset)).split('\n').length);
    const fault = message.replace(/ in JSON at position.*/s, '');
    throw badInput('malformed-file', place, phrase`this is not valid JSON: ${fault}`);
  }
}

function edgeFields(edge: unknown): unknown[] {
  if (!isFields(edge)) return Array.isArray(edge) ? edge : [];
  return [edge.from ?? edge.source ?? edge.u, edge.to ?? edge.target ?? edge.v, edge.weight ?? edge.w];
}

function idOf(vertex: unknown, where: Where, graph: GraphBuilder): number {
  const name = isFields(vertex) ? (vertex.id ?? vertex.name) : vertex;
  if (typeof name === 'number' || (typeof name === 'string' && !name.includes('\ufffd'))) {
    return graph.idOf(plain(String(name)));
  }
  throw unexpected('malformed-file', where, phrase`a vertex: a number, or a string in UTF-8`, shown(vertex));
}

function fromTargets(lists: Fields, graph: GraphBuilder, options: GraphOptions): EdgeList {
  if (options.weighted) throw badInput('malformed-file', {}, phrase`expected a list of edges with weights`);
  for (const [vertex, targets] of Object.entries(lists)) {
    const where = phrase`vertex ${shown(vertex)}`;
    if (!Array.isArray(targets)) throw unexpected('malformed-file', where, phrase`a list of targets`, shown(targets));
    const from = idOf(vertex, where, graph);
    graph.addVertex(from);
    for (const target of targets) graph.addEdge(from, idOf(target, where, graph));
  }
  return options.undirected ? withoutMirrors(graph.finish()) : graph.finish();
}

/** Adds the edges, and says whether some have a weight that is not wanted. */
function addEdges(edges: readonly unknown[], fields: Fields, graph: GraphBuilder, options: GraphOptions): boolean {
  if (fields.directed === false && !options.undirected) {
    throw unexpected('malformed-file', {}, phrase`a directed graph`, '"directed": false');
  }
  const listed = fields.nodes ?? fields.vertices;
  const declared = Array.isArray(listed) ? new Set(listed.map(node => idOf(node, 'nodes', graph))) : undefined;
  for (const id of declared ?? []) graph.addVertex(id);
  let ignored = false;
  for (const [i, edge] of edges.entries()) {
    const where = phrase`edge ${i + 1}`;
    const [from, to, weight, ...extra] = edgeFields(edge);
    if (to === undefined || extra.length > 0 || (options.weighted && weight === undefined)) {
      throw unexpected(
        'malformed-file',
        where,
        options.weighted ? phrase`[from, to, weight]` : phrase`[from, to]`,
        shown(edge),
      );
    }
    const [tail, head] = [from, to].map(vertex => {
      const id = idOf(vertex, where, graph);
      if (declared && !declared.has(id))
        throw unexpected('unknown-name', where, phrase`one of the listed vertices`, shown(vertex));
      return id;
    });
    if (weight !== undefined && Number.isNaN(Number(weight)) && !options.weighted) {
      throw unexpected('malformed-file', where, phrase`a weight after the two vertices`, shown(weight));
    }
    ignored ||= weight !== undefined && !options.weighted;
    graph.addEdge(tail, head, options.weighted ? wordAsInteger(String(weight), where) : undefined);
  }
  return ignored;
}

export function readJsonGraph(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const lines = source.text(MOST_MEGABYTES, phrase`a JSON graph`, phrase`an edge list may be larger`).split('\n');
  const data = parseLoosely(lines.fill('', 0, skipped).join('\n'), source);
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const fields = isFields(data) ? data : { edges: data };
  const edges = fields.edges ?? fields.links;
  return inFile(source, () => {
    if (!Array.isArray(edges)) return fromTargets(isFields(edges) ? edges : fields, graph, options);
    if (addEdges(edges, fields, graph, options)) {
      reading.note({ place: { file: source.name }, phrase: phrase`the edges have weights, which this game ignores` });
    }
    return graph.finish();
  });
}
