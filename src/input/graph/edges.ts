// One edge a line: `u v`, `u,v` or `u -> v`, with an optional weight, after an optional `n m`.
import type { EdgeList } from '../../core/edge-list.js';
import { type Place, quote, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { wordAsInteger } from '../integer.js';
import { firstWordsOf, looksNumeric, noteTitles } from '../preamble.js';
import type { Reading } from '../reading.js';
import { Scanner } from '../scanner.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions, MOST_EDGES } from './builder.js';
import { checkThreeCounts, type FirstLine, settleFirstLine } from './first-line.js';
import { SimpleLines } from './simple-lines.js';
import { ARROW, checkTitles, openingOf } from './table.js';

/** An arrow as it is written, or else a vertex or a weight. */
type Token = { readonly arrow: string } | string;

const anEdge = (): Phrase => phrase`an edge: two vertices, and perhaps a weight`;
const aWrittenEdge = (): Phrase => phrase`an edge, written "u v" or "u -> v"`;
const withQuotesTip = (found: string): Phrase => phrase`${found}; put a name with spaces in double quotes`;

const SHORTEST_EDGE_BYTES = 4;
/** The `a:` of a list of targets, or the `(a` of a pair. Either would pass for one more vertex. */
const OTHER_NOTATION = /.:$|^[({][^)}]*$/;
const UNKNOWN_LINK = /^[<>:|=~–—←↔⇒⇔⟶➔]+$/;

/** The tokens in a word without quotes. */
function tokensIn(word: string, startsLine: boolean, place: Place): Token[] {
  if (startsLine && OTHER_NOTATION.test(word))
    throw unexpected('malformed-file', place, aWrittenEdge(), phrase`${quote(word)}; such a name needs double quotes`);
  if (!ARROW.test(word)) return [word];
  return word
    .split(ARROW)
    .map((piece, i): Token => (i % 2 === 1 ? { arrow: piece } : piece))
    .filter(piece => piece !== '');
}

/** `a b`, or `a -> b -> c`, and then perhaps a weight. */
function parseLine(tokens: readonly Token[], options: GraphOptions, place: Place): { path: string[]; weight?: string } {
  const fail = (expected = anEdge(), spaced = false): never => {
    const text = tokens.map(token => (typeof token === 'string' ? token : token.arrow)).join(' ');
    throw unexpected('malformed-file', place, expected, spaced ? withQuotesTip(quote(text)) : quote(text));
  };
  const word = (token: Token | undefined): string => (typeof token === 'string' ? token : fail());
  const path = [word(tokens[0])];
  let at = 1;
  for (let link = tokens[at]; typeof link === 'object'; link = tokens[at]) {
    if (!options.undirected && !/^[^<]*>$|→/.test(link.arrow)) fail(phrase`a directed edge, written "u -> v"`);
    path.push(word(tokens[at + 1]));
    at += 2;
  }
  if (at === 1) {
    path.push(word(tokens[at++]));
    if (tokens.length > at && UNKNOWN_LINK.test(path[1])) fail(aWrittenEdge());
  }
  if (tokens.length > at + 1) fail(anEdge(), /\p{L}/u.test(path[1]));
  const weight = at < tokens.length ? word(tokens[at]) : undefined;
  if (weight === undefined && options.weighted)
    throw unexpected('malformed-file', place, phrase`a weight after the two vertices`, phrase`nothing`);
  if (weight !== undefined && !looksNumeric(weight))
    throw unexpected('malformed-file', place, phrase`a weight or the end of the line`, withQuotesTip(quote(weight)));
  return { path, weight };
}

class EdgeReader {
  readonly graph: GraphBuilder;
  first: FirstLine | undefined;
  /** How many edges had a weight. */
  weighted = 0;
  private readonly source: TextSource;
  private readonly options: GraphOptions;
  private readonly mayHaveCounts: boolean;
  private tokens: Token[] = [];
  private line = 0;

  constructor(source: TextSource, reading: Reading, options: GraphOptions) {
    this.source = source;
    this.options = options;
    this.mayHaveCounts = reading.layout !== 'plain';
    this.graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  }

  read(scanner: Scanner): void {
    const idOf = (name: string): number => this.graph.idOf(this.decoded(name, scanner.line));
    const simple = new SimpleLines(this.graph, this.options, idOf);
    let offered = 0;
    for (let kind = scanner.next(); kind !== 'end'; kind = scanner.next()) {
      if (kind === 'word') {
        this.moveTo(scanner.line);
        const isUntried = offered !== this.line && this.graph.count > 0;
        offered = this.line;
        if (isUntried && scanner.offerLines(simple)) this.tokens = [];
        else this.addWord(scanner);
      }
      for (let i = 0; i < scanner.count; i++) {
        this.moveTo(scanner.lines[i]);
        if (this.tokens.length === 0 && (this.first || this.graph.count > 0)) i = this.plainLines(scanner, i);
        this.line = scanner.lines[i];
        this.tokens.push(String(scanner.values[i]));
      }
    }
    this.moveTo(0);
    this.weighted += simple.weighted;
  }

  /**
   * The bulk path: takes whole lines of two or three small numbers, from index `start` of the batch. Returns the index
   * of the first number that it leaves, which begins a line. The batch's last line may go on, so it is always left.
   */
  private plainLines({ halves, lines, count }: Scanner, start: number): number {
    const { graph } = this;
    const needsWeight = this.options.weighted === true;
    graph.reserve((count - start) >> 1);
    const { from, to, weights } = graph;
    let { count: edge, least, greatest } = graph;
    let weighted = 0;
    let i = start;
    while (i + 3 < count) {
      const line = lines[i];
      const u = halves[2 * i] | 0;
      const v = halves[2 * i + 2] | 0;
      const hasWeight = lines[i + 2] === line;
      if (lines[i + 1] !== line || lines[i + 3] === line || (needsWeight && !hasWeight)) break;
      if ((halves[2 * i + 1] | halves[2 * i + 3]) !== 0 || (u | v) < 0) break;
      from[edge] = u;
      to[edge] = v;
      if (u < least || v < least) least = Math.min(u, v);
      if (u > greatest || v > greatest) greatest = Math.max(u, v);
      if (needsWeight) {
        weights[2 * edge] = halves[2 * i + 4];
        weights[2 * edge + 1] = halves[2 * i + 5];
      }
      edge++;
      if (hasWeight) weighted++;
      i += hasWeight ? 3 : 2;
    }
    Object.assign(graph, { count: edge, least, greatest });
    this.weighted += weighted;
    return i;
  }

  private addWord({ word, quoted, line }: Scanner): void {
    const text = this.decoded(word, line);
    if (quoted) this.tokens.push(text);
    else for (const token of tokensIn(text, this.tokens.length === 0, this.source.place(line))) this.tokens.push(token);
  }

  /** With bytes that are not UTF-8, two different names could come out the same, and be taken for one vertex. */
  private decoded(word: string, line: number): string {
    if (word.includes('\ufffd'))
      throw unexpected('malformed-file', this.source.place(line), phrase`text in UTF-8 or UTF-16`, quote(word));
    return word;
  }

  private moveTo(line: number): void {
    if (line !== this.line && this.tokens.length > 0) {
      this.takeLine(this.tokens, this.source.place(this.line));
      this.tokens = [];
    }
    this.line = line;
  }

  private takeLine(tokens: readonly Token[], place: Place): void {
    const { graph } = this;
    const isFirst = this.mayHaveCounts && !this.first && graph.count === 0;
    if (
      isFirst &&
      tokens.length <= 2 &&
      tokens.every(token => typeof token === 'string' && /^(?:0|[1-9]\d*)$/.test(token))
    ) {
      this.first = { words: tokens as string[], place };
      const fitting = Math.min(MOST_EDGES, (this.source.size ?? 0) / SHORTEST_EDGE_BYTES);
      // Room for one batch more than announced, which the bulk path asks for.
      if (Number(tokens[1]) <= fitting) graph.reserve(Number(tokens[1]) + 4096);
      return;
    }
    const { path, weight } = parseLine(tokens, this.options, place);
    if (weight !== undefined) this.weighted++;
    const value = this.options.weighted ? wordAsInteger(weight ?? '', place) : undefined;
    for (let i = 1; i < path.length; i++) graph.addEdge(graph.idOf(path[i - 1]), graph.idOf(path[i]), value);
  }
}

export function readEdges(source: TextSource, reading: Reading, options: GraphOptions): EdgeList {
  const { preamble, backward } = openingOf(source);
  const scanner = new Scanner(source, reading.budget);
  scanner.skipLines(preamble.lines);
  const reader = new EdgeReader(source, reading, options);
  reader.read(scanner);
  const { graph, first, weighted } = reader;
  if (!first && graph.count === 0) {
    const [title] = preamble.titles;
    throw unexpected(
      'malformed-file',
      source.place(title?.line ?? 1),
      anEdge(),
      title ? quote(title.text) : phrase`nothing`,
    );
  }
  if (!first && reading.layout === undefined) {
    const words = firstWordsOf(preamble);
    checkThreeCounts({ words, place: source.place(preamble.lines + 1) }, graph, weighted > 1, reading);
  }
  if (!first && reading.layout === 'counted') {
    throw unexpected(
      'malformed-file',
      source.place(preamble.lines + 1),
      phrase`the counts of vertices and edges`,
      phrase`an edge`,
    );
  }
  const edges = first
    ? settleFirstLine(first, graph, weighted > 0 && weighted === graph.count, reading)
    : graph.finish();
  checkTitles(preamble, edges, source, reading);
  noteTitles(preamble, source, reading);
  if (weighted > 0 && !options.weighted)
    reading.note({
      place: { file: source.name },
      phrase: phrase`the third column is weights, which this game ignores`,
    });
  return backward ? { ...edges, from: edges.to, to: edges.from } : edges;
}
