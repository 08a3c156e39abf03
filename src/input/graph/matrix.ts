// An adjacency matrix: the entry in row u and column v is the edge u → v, or its weight, and 0 is no edge.
import type { EdgeList } from '../../core/edge-list.js';
import { quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { cellsOf, delimiterOf } from '../csv.js';
import type { Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions, withoutMirrors } from './builder.js';

/** What stands around the entries. Without `labels`, the vertices are numbered from 0. */
export interface MatrixFrame {
  readonly size: number;
  readonly labels?: readonly string[];
  /** Whether each row starts with its label. */
  readonly labelsRows?: boolean;
}

/** The cells of a row. Bits may also stand with nothing between them. */
export function matrixCells(text: string): string[] {
  const cells = cellsOf(text, delimiterOf(text));
  return cells.length === 1 && /^[01]+$/.test(cells[0]) ? [...cells[0]] : cells;
}

/** Adds the edge of an entry, unless that is 0. */
export function addEntry(graph: GraphBuilder, from: number, to: number, entry: string): void {
  if (entry === '' || !Number.isFinite(Number(entry)))
    throw unexpected('malformed-file', graph.place, phrase`a number`, entry === '' ? phrase`nothing` : quote(entry));
  // Some programs write -1 for no edge, and others mean an edge by it.
  if (Number(entry) < 0) throw unexpected('malformed-file', graph.place, phrase`a number, with 0 for no edge`, entry);
  if (Number(entry) !== 0) graph.addEdge(from, to, graph.weightOf(entry));
}

export function readMatrix(
  source: TextSource,
  skipped: number,
  { size, labels, labelsRows }: MatrixFrame,
  reading: Reading,
  options: GraphOptions,
): EdgeList {
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  graph.announce(size);
  const ids = Array.from({ length: size }, (_, i) => (labels ? graph.idOf(labels[i]) : i));
  for (const id of ids) graph.addVertex(id);
  let rows = 0;
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    const cells = matrixCells(text);
    if (cells.length === 0) continue;
    graph.line = line;
    if (rows === size)
      throw unexpected('malformed-file', graph.place, phrase`a square matrix, of ${size} rows`, phrase`more than that`);
    const label = labelsRows ? (cells.shift() as string) : labels?.[rows];
    if (labels && label !== labels[rows])
      throw unexpected('malformed-file', graph.place, phrase`the row of ${quote(labels[rows])}`, quote(label ?? ''));
    if (cells.length !== size)
      throw unexpected('malformed-file', graph.place, phrase`a row of ${size} cells`, cells.length);
    for (const [column, entry] of cells.entries()) addEntry(graph, ids[rows], ids[column], entry);
    rows++;
  }
  if (rows < size) throw unexpected('malformed-file', graph.place, phrase`a square matrix, of ${size} rows`, rows);
  return withoutMirrors(graph.finish(), options);
}
