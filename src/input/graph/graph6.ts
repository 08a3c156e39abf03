// The formats of nauty, one graph a line on the vertices 0..n−1: graph6, sparse6 after `:`, and digraph6 after `&`.
// Each character from `?` to `~` holds six bits.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, InputError, type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import type { Line, TextSource } from '../text-source.js';
import { checkUndirected, checkUnweighted, GraphBuilder, type GraphOptions } from './builder.js';

export const GRAPH6_LINE = /^(?:>>(?:graph|sparse|digraph)6<<)?([:&;]?)([?-~]+)$/;
const [BIAS, WIDER] = [63, 63];
const BYTES_PER_LINE = 100;

class Bits {
  at = 0;
  readonly length: number;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.length = 6 * text.length;
  }

  /** The next bits as a number, the highest first. */
  take(count: number): number {
    let value = 0;
    for (const end = this.at + count; this.at < end; this.at++)
      value = 2 * value + (((this.text.charCodeAt(Math.floor(this.at / 6)) - BIAS) >> (5 - (this.at % 6))) & 1);
    return value;
  }

  /** The count of vertices: one character, or three after one `~`, or six after two. */
  takeOrder(): number {
    const small = this.take(6);
    if (small < WIDER) return small;
    const high = this.take(6);
    return high < WIDER ? high * 2 ** 12 + this.take(12) : this.take(36);
  }
}

/** How many characters a line of graph6 or digraph6 has, by its count of vertices. */
function lengthFor(kind: string, order: number, bits: Bits): number {
  return Math.ceil((bits.at + (kind === '&' ? order * order : (order * (order - 1)) / 2)) / 6);
}

export function isGraph6(text: string): boolean {
  const [, kind, body] = GRAPH6_LINE.exec(text) ?? [];
  if (body === undefined) return false;
  const bits = new Bits(body);
  return kind !== '' || lengthFor(kind, bits.takeOrder(), bits) === body.length;
}

/** Pairs of a bit, which steps to the next vertex, and a number: a later vertex to jump to, or else a neighbour. */
function addSparse(bits: Bits, order: number, graph: GraphBuilder): void {
  const width = order < 2 ? 0 : (order - 1).toString(2).length;
  for (let vertex = 0; bits.at + width < bits.length; ) {
    vertex += bits.take(1);
    const other = bits.take(width);
    if (vertex >= order || other >= order) return;
    if (other > vertex) vertex = other;
    else graph.addEdge(other, vertex);
  }
}

export function decodeGraph6(text: string, place: Place, reading: Reading, options: GraphOptions): EdgeList {
  const [, kind, body] = GRAPH6_LINE.exec(text) ?? [];
  if (body === undefined) throw unexpected('malformed-file', place, phrase`a graph in graph6 or sparse6`, quote(text));
  if (kind === ';') throw badInput('malformed-file', place, phrase`${'incremental sparse6'} is not supported`);
  if (kind !== '&') checkUndirected(options, place);
  const graph = new GraphBuilder(place.file as string, false, reading.budget);
  graph.line = place.line;
  const bits = new Bits(body);
  const order = bits.takeOrder();
  const length = kind === ':' ? Math.max(body.length, bits.at / 6) : lengthFor(kind, order, bits);
  if (body.length !== length)
    throw unexpected('malformed-file', place, phrase`${length} characters for ${order} vertices`, body.length);
  graph.announce(order);
  if (kind === ':') addSparse(bits, order, graph);
  for (let u = 0; kind !== ':' && u < order; u++) {
    for (let v = 0; v < (kind === '&' ? order : u); v++) {
      if (bits.take(1) === 1) graph.addEdge(kind === '&' ? u : v, kind === '&' ? v : u);
    }
    reading.budget.tick(order);
  }
  return graph.finishRange(0, order);
}

/** A file holds several graphs where one is needed. It carries them, for a command that can answer for each. */
export class ManyGraphs extends InputError {
  readonly file: string;
  readonly graphs: readonly Line[];

  constructor(file: string, graphs: readonly Line[]) {
    const text = phrase`expected one graph, found ${graphs.length}, one a line`;
    super({ reason: 'malformed-file', place: { file, line: graphs[1].line }, phrase: text });
    this.file = file;
    this.graphs = graphs;
  }
}

export function graphsIn(source: TextSource, skipped: number, reading: Reading): Line[] {
  const graphs: Line[] = [];
  const subject = phrase`the list of graphs`;
  let bytes = 0;
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    const bare = plain(text).trim();
    if (bare === '' || bare.startsWith('#')) continue;
    graphs.push({ text: bare, line });
    bytes += bare.length + BYTES_PER_LINE;
    reading.budget.require(bytes, subject);
  }
  return graphs;
}

export function readGraph6(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  checkUnweighted(options, source.name);
  const graphs = graphsIn(source, skipped, reading);
  if (graphs.length > 1) throw new ManyGraphs(source.name, graphs);
  const [{ text, line } = { text: '', line: 1 }] = graphs;
  return decodeGraph6(text, source.place(line), reading, options);
}
