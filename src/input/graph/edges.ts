// One edge a line: `u v`, `u,v` or `u -> v`, with an optional weight, after an optional `n m`.
import { type Place, quote, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { cellsOf } from '../csv.js';
import type { Reading } from '../reading.js';
import { isCount, looksNumeric } from '../recognise/head.js';
import { Scanner } from '../scanner.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions, MOST_EDGES } from './builder.js';
import { SimpleLines } from './simple-lines.js';

export const ARROW = /(<->|<-+|(?<!-)-+>|=>|→|--|^-$)/;

/** Which cells of a table hold what, counted from 0. */
export interface Columns {
  readonly from: number;
  readonly to: number;
  readonly weight?: number;
  readonly count: number;
}

/** A table whose cells may hold spaces. Without `columns`, the cells that are not empty are the edge. */
export interface Table {
  /** Undefined for white space. */
  readonly delimiter: string | undefined;
  readonly columns?: Columns;
}

/** The edges of a file. A first line of one or two numbers is held back, since the rest shows what it is. */
export interface EdgeLines {
  readonly graph: GraphBuilder;
  readonly first: { readonly words: readonly string[]; readonly place: Place } | undefined;
  /** How many edges had a weight. */
  readonly weighted: number;
}

/** An arrow as it is written, or else a vertex or a weight. */
type Token = { readonly arrow: string } | string;

export const anEdge = (): Phrase => phrase`an edge: two vertices, and perhaps a weight`;
const aWrittenEdge = (): Phrase => phrase`an edge, written "u v" or "u -> v"`;
const withQuotesTip = (found: string): Phrase => phrase`${found}; put a name with spaces in double quotes`;

const SHORTEST_EDGE_BYTES = 4;
/** The `a:` of a list of targets, or the `(a` of a pair. Either would pass for one more vertex. */
export const OTHER_NOTATION = /.:$|^[({][^)}]*$/;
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
  if (weight !== undefined && !looksNumeric(weight))
    throw unexpected('malformed-file', place, phrase`a weight or the end of the line`, withQuotesTip(quote(weight)));
  return { path, weight };
}

class EdgeReader implements EdgeLines {
  readonly graph: GraphBuilder;
  first: EdgeLines['first'];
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
    const idOf = (name: string): number => {
      this.graph.line = scanner.line;
      return this.graph.idOf(name);
    };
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
    if (quoted) this.tokens.push(word);
    else for (const token of tokensIn(word, this.tokens.length === 0, this.source.place(line))) this.tokens.push(token);
  }

  private moveTo(line: number): void {
    if (line !== this.line && this.tokens.length > 0) {
      this.takeLine(this.tokens, this.source.place(this.line));
      this.tokens = [];
    }
    this.line = line;
  }

  takeLine(tokens: readonly Token[], place: Place): void {
    const { graph } = this;
    const isFirst = this.mayHaveCounts && !this.first && graph.count === 0;
    if (isFirst && tokens.length <= 2 && tokens.every(token => typeof token === 'string' && isCount(token))) {
      this.first = { words: tokens as string[], place };
      const fitting = Math.min(MOST_EDGES, (this.source.size ?? 0) / SHORTEST_EDGE_BYTES);
      // Room for one batch more than announced, which the bulk path asks for.
      if (Number(tokens[1]) <= fitting) graph.reserve(Number(tokens[1]) + 4096);
      return;
    }
    this.takeEdge(tokens, place);
  }

  takeEdge(tokens: readonly Token[], place: Place): void {
    const { graph } = this;
    graph.line = place.line;
    const { path, weight } = parseLine(tokens, this.options, place);
    if (weight !== undefined) this.weighted++;
    const value = graph.weightOf(weight);
    for (let i = 1; i < path.length; i++) graph.addEdge(graph.idOf(path[i - 1]), graph.idOf(path[i]), value);
  }
}

/** The edge in the cells of a row. */
function edgeIn(cells: readonly string[], { from, to, weight, count }: Columns, place: Place): string[] {
  if (cells.length > count)
    throw unexpected('malformed-file', place, phrase`${count} cells, as in the header`, cells.length);
  const empty = [from, to].find(column => !cells[column]);
  if (empty !== undefined)
    throw unexpected('malformed-file', place, phrase`a vertex in column ${empty + 1}`, phrase`nothing`);
  return [cells[from], cells[to], ...(weight !== undefined && cells[weight] ? [cells[weight]] : [])];
}

export function readEdgeLines(
  source: TextSource,
  skipped: number,
  table: Table | undefined,
  reading: Reading,
  options: GraphOptions,
): EdgeLines {
  const reader = new EdgeReader(source, reading, options);
  if (!table) {
    const scanner = new Scanner(source, reading.budget);
    scanner.skipLines(skipped);
    reader.read(scanner);
    return reader;
  }
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    const place = source.place(line);
    const cells = cellsOf(text, table.delimiter, place);
    if (cells.every(cell => /^[,;]*$/.test(cell))) continue;
    const isCounts = !reader.first && reader.graph.count === 0 && cells.length <= 2 && cells.every(isCount);
    const { columns } = table;
    if (!columns || (isCounts && columns.from + columns.to === 1))
      reader.takeLine(
        cells.filter(cell => cell !== ''),
        place,
      );
    else reader.takeEdge(edgeIn(cells, columns, place), place);
  }
  return reader;
}
