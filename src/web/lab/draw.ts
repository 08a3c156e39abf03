// Draws a table's values within uPlot's axes. Many values are painted straight into pixels, which takes a few
// milliseconds for a million of them.
import uPlot from 'uplot';
import { rampColour } from '../../render/heat-map.js';
import type { ValueTable } from './value-table.js';
import { type AxisRange, heapsIn, type Viewport } from './zoom.js';

/** Red, green and blue, from 0 to 255. */
type Colour = readonly number[];

const OPAQUE = 255;
/** A lone point in a crowded plot is this opaque, and each further one on its pixel adds `THICKENING`. */
const FAINTEST = 130;
const THICKENING = 25;
const NO_POSITION: Colour = [200, 200, 200];
const LOSING: Colour = [20, 24, 28];

/** The range of values among the heaps in view, with a margin. */
export function valuesIn(table: ValueTable, x: AxisRange): AxisRange {
  const [first, last] = heapsIn(table, x);
  let max = 1;
  for (let heap = first; heap <= last; heap++) if (table.values[heap] > max) max = table.values[heap];
  const margin = Math.max(0.4, max / 25);
  return [-margin, max + margin];
}

/** One pixel for each heap, denser where they pile up. */
function paintPoints(image: ImageData, table: ValueTable, { x, y }: Viewport, colour: Colour): void {
  const { width, height, data } = image;
  const [first, last] = heapsIn(table, x);
  const [across, up] = [width / (x[1] - x[0]), height / (y[1] - y[0])];
  const { values } = table;
  for (let heap = first; heap <= last; heap++) {
    const column = Math.min(Math.floor((heap - x[0]) * across), width - 1);
    const alpha = 4 * (Math.floor((y[1] - values[heap]) * up) * width + column) + 3;
    if (data[alpha] === 0) data.set([...colour, FAINTEST], alpha - 3);
    else data[alpha] += THICKENING;
  }
}

export function shadeOf(value: number, max: number): Colour {
  return value === 0 ? LOSING : rampColour((value - 1) / Math.max(max - 1, 1));
}

/** One pixel for each position, with the first coordinate running down. */
function paintCells({ data }: ImageData, { values, max }: ValueTable): void {
  const shades = new Map<number, Colour>();
  values.forEach((value, i) => {
    const shade = shades.get(value) ?? [...(Number.isNaN(value) ? NO_POSITION : shadeOf(value, max)), OPAQUE];
    shades.set(value, shade);
    data.set(shade, 4 * i);
  });
}

/** A stretch of heaps to point out. */
export interface PlotBand {
  readonly span: AxisRange;
  readonly label: string;
  readonly dashed: boolean;
}

export interface PlotContent {
  readonly table: ValueTable;
  readonly view: Viewport;
  readonly bands: readonly PlotBand[];
}

/** With more heaps in view than this, each is a pixel of `GRAIN` CSS pixels and not a disc. */
const MOST_DISCS = 2500;
const GRAIN = 2;
export const FONT_SIZE = 12;

export const themed = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);
export const fontOf = (size: number, weight = 400): string => [weight, `${size}px`, themed('--sans')].join(' ');
const channels = (hex: string): Colour => [1, 3, 5].map(at => Number.parseInt(hex.slice(at, at + 2), 16));

function bitmap(width: number, height: number, paint: (image: ImageData) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(width, height);
  paint(image);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

function drawPoints(plot: uPlot, { table, view }: PlotContent): void {
  const { ctx, bbox } = plot;
  const [first, last] = heapsIn(table, view.x);
  const colour = themed('--accent');
  if (last - first > MOST_DISCS) {
    const [width, height] = [bbox.width, bbox.height].map(length => Math.ceil(length / GRAIN / uPlot.pxRatio));
    const points = bitmap(width, height, image => paintPoints(image, table, view, channels(colour)));
    ctx.drawImage(points, bbox.left, bbox.top, bbox.width, bbox.height);
    return;
  }
  const radius = Math.min(4 * uPlot.pxRatio, Math.max(1.4 * uPlot.pxRatio, bbox.width / (last - first + 1) / 2));
  ctx.fillStyle = colour;
  for (let heap = first; heap <= last; heap++) {
    ctx.beginPath();
    ctx.arc(plot.valToPos(heap, 'x', true), plot.valToPos(table.values[heap], 'y', true), radius, 0, 2 * Math.PI);
    ctx.fill();
  }
}

/** Each table's heat map, which is painted once and then only scaled. */
export type CellBitmaps = WeakMap<ValueTable, HTMLCanvasElement>;

function drawCells(plot: uPlot, { table }: PlotContent, cellBitmaps: CellBitmaps): void {
  const cells = cellBitmaps.get(table) ?? bitmap(table.to + 1, table.to + 1, image => paintCells(image, table));
  cellBitmaps.set(table, cells);
  const [[left, right], [top, bottom]] = ['x', 'y'].map(scale =>
    [-0.5, table.to + 0.5].map(edge => plot.valToPos(edge, scale, true)),
  );
  plot.ctx.imageSmoothingEnabled = right - left < table.to;
  plot.ctx.drawImage(cells, left, top, right - left, bottom - top);
}

/** The label goes on the `line`-th line above the plot. */
function drawBand(plot: uPlot, { span, label, dashed }: PlotBand, line: number): void {
  const { ctx, bbox } = plot;
  const ratio = uPlot.pxRatio;
  const end = bbox.left + bbox.width;
  const [from, to] = span.map(heap => plot.valToPos(heap - 0.5, 'x', true));
  if (to < bbox.left || from > end) return;
  const [left, right] = [Math.max(from, bbox.left), Math.min(to, end)];
  const top = bbox.top - (line + 1) * (FONT_SIZE + 5) * ratio;
  const height = bbox.top + bbox.height - top;
  ctx.fillStyle = ctx.strokeStyle = themed(dashed ? '--muted' : '--mark');
  ctx.globalAlpha = 0.13;
  ctx.fillRect(left, top, right - left, height);
  ctx.globalAlpha = 1;
  ctx.lineWidth = ratio;
  ctx.setLineDash(dashed ? [4 * ratio, 3 * ratio] : []);
  ctx.strokeRect(left, top, right - left, height);
  ctx.font = fontOf(FONT_SIZE * ratio, 600);
  ctx.textAlign = 'left';
  ctx.textBaseline = 'top';
  const room = ctx.measureText(label).width + 10 * ratio;
  const start = right - left > room ? left : Math.min(right, end - room);
  ctx.fillText(label, start + 5 * ratio, top + 3 * ratio);
}

export function draw(plot: uPlot, content: PlotContent, cellBitmaps: CellBitmaps): void {
  const { ctx, bbox } = plot;
  ctx.save();
  for (const [i, band] of content.bands.entries()) drawBand(plot, band, content.bands.length - 1 - i);
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.imageSmoothingEnabled = false;
  if (content.table.dimensions === 1) drawPoints(plot, content);
  else drawCells(plot, content, cellBitmaps);
  ctx.restore();
}
