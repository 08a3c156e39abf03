// A sequence as an SVG picture. The values are counted into a fixed grid of cells, shaded by how many fall in each, so
// the picture's size and the memory used do not depend on the number of heaps.
import type { Integer } from '../core/integers.js';
import { type PhraseValue, render, type Say } from '../core/phrase.js';
import { coordinate, escaped } from './svg.js';

const WIDTH = 960;
const HEIGHT = 540;
const MARGIN = { left: 80, right: 40, top: 44, bottom: 52 };
const PLOT_WIDTH = WIDTH - MARGIN.left - MARGIN.right;
const PLOT_HEIGHT = HEIGHT - MARGIN.top - MARGIN.bottom;
const MOST_COLUMNS = 280;
const ROWS = 256;
/** From a lone value to the fullest cell. The lightest still shows on white. */
const SHADES = ['#8fbbe0', '#5b9bd0', '#2f74b5', '#17508c', '#082f5c'];
const MOST_TICKS = 6;
const LONGEST_LABEL = 10;
const LONGEST_TITLE = 90;

/** Round numbers from 0 to `last`. */
function ticksTo(last: number): number[] {
  const unit = 10 ** Math.max(Math.floor(Math.log10(Math.max(last, 1) / MOST_TICKS)), 0);
  const step = unit * ([1, 2, 5].find(factor => last / (unit * factor) <= MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);
}

function label(tick: number): string {
  return String(tick).length > LONGEST_LABEL ? tick.toExponential(1) : String(tick);
}

/** The text on one line, and cut short between two whole characters. */
function shortLine(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ');
  return line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE).replace(/\p{Cs}$/u, '')}…` : line;
}

export class SequencePlot {
  private readonly from: bigint;
  private readonly length: number;
  private readonly columns: number;
  private readonly cells: Float64Array;
  /** How many values share a row. It doubles whenever a value passes the top. */
  private rowSpan = 1;
  private largest = 0;
  private count = 0;

  /** For the values of heaps from..to. */
  constructor(from: bigint, to: bigint) {
    this.from = from;
    this.length = Number(to - from + 1n);
    this.columns = Math.min(this.length, MOST_COLUMNS);
    this.cells = new Float64Array(this.columns * ROWS);
  }

  /** Takes the next values. */
  add(values: ArrayLike<Integer>): void {
    for (let i = 0; i < values.length; i++) {
      const value = Math.min(Number(values[i]), Number.MAX_VALUE / ROWS);
      if (value > this.largest) this.largest = value;
      while (value >= this.rowSpan * ROWS) this.mergeRows();
      const column = Math.floor((this.count++ * this.columns) / this.length);
      this.cells[Math.floor(value / this.rowSpan) * this.columns + column]++;
    }
  }

  svg(title: PhraseValue, say: Say = render): string {
    const rows = Math.floor(this.largest / this.rowSpan) + 1;
    const heading = escaped(shortLine(say(title)));
    const scale = `scale(${PLOT_WIDTH / this.columns} ${-PLOT_HEIGHT / rows})`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="13">`,
      `<title>${heading}</title>`,
      `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
      `<text x="${MARGIN.left}" y="26" font-size="16">${heading}</text>`,
      ...this.axes(rows),
      `<g transform="translate(${MARGIN.left} ${MARGIN.top + PLOT_HEIGHT}) ${scale}" shape-rendering="crispEdges">`,
      ...this.paths(rows).map((path, shade) => (path ? `<path fill="${SHADES[shade]}" d="${path}"/>` : '')),
      '</g>',
      '</svg>\n',
    ]
      .filter(line => line !== '')
      .join('\n');
  }

  private mergeRows(): void {
    const { cells, columns } = this;
    const old = cells.slice();
    cells.fill(0);
    for (let i = 0; i < old.length; i++) cells[Math.floor(i / (2 * columns)) * columns + (i % columns)] += old[i];
    this.rowSpan *= 2;
  }

  /** One path for each shade, with neighbouring cells of a row joined. The shades are on a logarithmic scale. */
  private paths(rows: number): string[] {
    const { cells, columns } = this;
    const fullest = cells.reduce((most, count) => Math.max(most, count));
    const shadeOf = (count: number): number =>
      count === 0
        ? -1
        : Math.round((SHADES.length - 1) * (count === fullest ? 1 : Math.log(count) / Math.log(fullest)));
    const paths = SHADES.map(() => '');
    for (let row = 0; row < rows; row++) {
      for (let start = 0, end = 1; start < columns; start = end++) {
        const shade = shadeOf(cells[row * columns + start]);
        while (end < columns && shadeOf(cells[row * columns + end]) === shade) end++;
        if (shade >= 0) paths[shade] += `M${start} ${row}h${end - start}v1H${start}z`;
      }
    }
    return paths;
  }

  private axes(rows: number): string[] {
    const bottom = MARGIN.top + PLOT_HEIGHT;
    const across = ticksTo(this.length - 1).map(tick => {
      const x = coordinate(MARGIN.left + ((tick + 0.5) / this.length) * PLOT_WIDTH);
      return `<path d="M${x} ${bottom}v5" stroke="#555"/><text x="${x}" y="${bottom + 20}" text-anchor="middle">${label(tick)}</text>`;
    });
    const up = ticksTo(this.largest).map(tick => {
      const y = coordinate(bottom - ((tick + 0.5) / (rows * this.rowSpan)) * PLOT_HEIGHT);
      return `<path d="M${MARGIN.left - 5} ${y}h${PLOT_WIDTH + 5}" stroke="#ddd"/><text x="${MARGIN.left - 9}" y="${coordinate(y + 4)}" text-anchor="end">${label(tick)}</text>`;
    });
    return [
      ...across,
      ...up,
      `<path d="M${MARGIN.left} ${MARGIN.top}V${bottom}h${PLOT_WIDTH}" fill="none" stroke="#555"/>`,
      `<text x="${MARGIN.left + PLOT_WIDTH / 2}" y="${HEIGHT - 10}" text-anchor="middle">${this.from === 0n ? 'n' : `n − ${this.from}`}</text>`,
      `<text x="8" y="${MARGIN.top - 8}">g(n)</text>`,
    ];
  }
}
