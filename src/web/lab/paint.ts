// Paints values straight into pixels, which takes a few milliseconds for a million of them.
import { rampColour } from '../../render/heat-map.js';
import type { Sheet } from './tabulate.js';

export type Span = readonly [from: number, to: number];

/** The part of the plane in view. */
export interface Viewport {
  readonly x: Span;
  readonly y: Span;
}

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly number[];

const OPAQUE = 255;
/** A lone point in a crowded plot is this opaque, and each further one on its pixel adds `THICKENING`. */
const FAINTEST = 130;
const THICKENING = 25;
const NO_POSITION: Colour = [200, 200, 200];
const LOSING: Colour = [20, 24, 28];

/** The heaps in view. */
export function heapsIn({ to }: Sheet, [left, right]: Span): Span {
  return [Math.max(0, Math.ceil(left)), Math.min(to, Math.floor(right))];
}

/** The range of values among the heaps in view, with a margin. */
export function valuesIn(sheet: Sheet, x: Span): Span {
  const [first, last] = heapsIn(sheet, x);
  let max = 1;
  for (let heap = first; heap <= last; heap++) if (sheet.values[heap] > max) max = sheet.values[heap];
  const margin = Math.max(0.4, max / 25);
  return [-margin, max + margin];
}

/** One pixel for each heap, denser where they pile up. */
export function paintPoints(image: ImageData, sheet: Sheet, { x, y }: Viewport, colour: Colour): void {
  const { width, height, data } = image;
  const [first, last] = heapsIn(sheet, x);
  const [across, up] = [width / (x[1] - x[0]), height / (y[1] - y[0])];
  const { values } = sheet;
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
export function paintCells({ data }: ImageData, { values, max }: Sheet): void {
  const shades = new Map<number, Colour>();
  values.forEach((value, i) => {
    const shade = shades.get(value) ?? [...(Number.isNaN(value) ? NO_POSITION : shadeOf(value, max)), OPAQUE];
    shades.set(value, shade);
    data.set(shade, 4 * i);
  });
}
