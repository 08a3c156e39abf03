// A graph in JSON: a list of edges, an object with `edges` or `links`, or lists of targets by vertex.
import type { EdgeList } from '../../core/edge-list.js';
import { InputError, unexpected } from '../../core/errors.js';
import { wordAsInteger } from '../number-stream.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions } from './builder.js';
import { withoutMirrors } from './mirrors.js';

const MOST_MEGABYTES = 200;
const STRING_OR_COMMENT = String.raw`"(?:[^"\\\n]|\\.)*"|(?:#|\/\/).*`;

type Fields = Readonly<Record<string, unknown>>;
const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const shown = (value: unknown): string => JSON.stringify(value)?.slice(0, 40) ?? 'nothing';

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
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.trimEnd().length : undefined);
    const place =
      offset === undefined ? source.name : source.placeText(text.slice(0, Number(offset)).split('\n').length);
    throw new InputError(`${place}: this is not valid JSON: ${message.replace(/ in JSON at position.*/s, '')}`);
  }
}

function edgeFields(edge: unknown): unknown[] {
  if (!isFields(edge)) return Array.isArray(edge) ? edge : [];
  return [edge.from ?? edge.source ?? edge.u, edge.to ?? edge.target ?? edge.v, edge.weight ?? edge.w];
}

export function readJsonGraph(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const lines = source.text(MOST_MEGABYTES, 'a JSON graph').split('\n');
  const data = parseLoosely(lines.fill('', 0, skipped).join('\n'), source);
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const idOf = (vertex: unknown, place: string): number => {
    const name = isFields(vertex) ? (vertex.id ?? vertex.name) : vertex;
    if (typeof name === 'number' || (typeof name === 'string' && !name.includes('\ufffd'))) {
      return graph.idOf(plain(String(name)));
    }
    throw unexpected('todo', place, 'a vertex: a number, or a string in UTF-8', shown(vertex));
  };

  const fields = isFields(data) ? data : { edges: data };
  const edges = fields.edges ?? fields.links;
  if (!Array.isArray(edges)) {
    if (options.weighted) throw new InputError(`${source.name}: expected a list of edges with weights`);
    for (const [vertex, targets] of Object.entries(isFields(edges) ? edges : fields)) {
      const place = `${source.name}: vertex ${shown(vertex)}`;
      if (!Array.isArray(targets)) throw unexpected('todo', place, 'a list of targets', shown(targets));
      graph.addVertex(idOf(vertex, place));
      for (const target of targets) graph.addEdge(idOf(vertex, place), idOf(target, place));
    }
    return options.undirected ? withoutMirrors(graph.finish()) : graph.finish();
  }

  if (fields.directed === false && !options.undirected) {
    throw unexpected('todo', source.name, 'a directed graph', '"directed": false');
  }
  const listed = fields.nodes ?? fields.vertices;
  const declared = Array.isArray(listed) ? new Set(listed.map(node => idOf(node, `${source.name}: nodes`))) : undefined;
  for (const id of declared ?? []) graph.addVertex(id);
  let ignored = false;
  for (const [i, edge] of edges.entries()) {
    const place = `${source.name}: edge ${i + 1}`;
    const [from, to, weight, ...extra] = edgeFields(edge);
    if (to === undefined || extra.length > 0 || (options.weighted && weight === undefined)) {
      throw unexpected('todo', place, options.weighted ? '[from, to, weight]' : '[from, to]', shown(edge));
    }
    const [tail, head] = [from, to].map(vertex => {
      const id = idOf(vertex, place);
      if (declared && !declared.has(id)) throw unexpected('todo', place, 'one of the listed vertices', shown(vertex));
      return id;
    });
    if (weight !== undefined && Number.isNaN(Number(weight)) && !options.weighted) {
      throw unexpected('todo', place, 'a weight after the two vertices', shown(weight));
    }
    ignored ||= weight !== undefined && !options.weighted;
    graph.addEdge(tail, head, options.weighted ? wordAsInteger(String(weight), place) : undefined);
  }
  if (ignored) reading.note(`${source.name}: the edges have weights, which this game ignores`);
  return graph.finish();
}
