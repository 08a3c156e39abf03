// Files to download. They are made here from numbers, and not in the worker, where a rule could write what it liked.
import { heatMap } from '../../render/heat-map.js';
import { SequencePlot } from '../../render/sequence-plot.js';
import { say } from '../language.js';
import { sequence } from '../numbers.js';
import type { ValueTable } from './value-table.js';
import { heapsIn, type Viewport, wholeRange } from './zoom.js';

const LINES_PER_PIECE = 65536;
// The browser must have started the download before the address is given up.
const KEEP_URL_MS = 60_000;

/** As `nimber table --format csv` writes it, in pieces. */
export function csvOf({ dimensions, to, values }: ValueTable): string[] {
  const field = (index: number): string => (values[index] >= 0 ? String(Number(values[index])) : '');
  if (dimensions === 2) {
    const numbers = sequence(to + 1);
    return [
      `,${numbers}\n`,
      ...numbers.map(row => `${row},${numbers.map(column => field(row * (to + 1) + column))}\n`),
    ];
  }
  const pieces = ['heap,value\n'];
  for (let first = 0; first <= to; first += LINES_PER_PIECE) {
    const heaps = sequence(Math.min(LINES_PER_PIECE, to + 1 - first), first);
    pieces.push(heaps.map(heap => `${heap},${field(heap)}\n`).join(''));
  }
  return pieces;
}

/** The part of the table that is in view. */
export function svgOf(table: ValueTable, title: string, zoom?: Viewport): string {
  const { dimensions, to, values } = table;
  const [columns, rows] = [zoom?.x, zoom?.y].map(range => heapsIn(table, range ?? wholeRange(table)));
  if (dimensions === 2) {
    const value = (row: number, column: number): number | null => {
      const cell = values[row * (to + 1) + column];
      return cell >= 0 ? Number(cell) : null;
    };
    return heatMap({ title, rows, columns, value }, say);
  }
  const plot = new SequencePlot(BigInt(columns[0]), BigInt(columns[1]));
  plot.add(values.subarray(columns[0], columns[1] + 1));
  return plot.svg(title, say);
}

export function download(name: string, type: string, pieces: string[]): void {
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
