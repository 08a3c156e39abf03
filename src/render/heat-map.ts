// A table on two coordinates as an SVG picture. Losing positions are black, so that their pattern stands out.
import { type PhraseValue, phrase, render, type Say } from '../core/phrase.js';
import { coordinate, INK, svgDocument, svgText, ticks } from './svg.js';

type Range = readonly [first: number, last: number];

interface HeatMapTable {
  readonly title: PhraseValue;
  readonly rows: Range;
  readonly columns: Range;
  /** Null where there is no position. Called once for each cell, in reading order. */
  value(row: number, column: number): number | bigint | null;
}

/** The cells that one tile of the picture stands for. */
interface Tile {
  wins: number;
  losses: number;
  total: number;
}

const SIDE = 600;
const MOST_TILES = 200;
const LARGEST_TILE = 40;
const THINNEST_MAP = 120;
const [LEFT, TOP, LEGEND_WIDTH, BOTTOM] = [80, 60, 190, 20];
const SHADES = 24;
// From pale yellow through green to blue: darker is larger, also in grey and to colour-blind readers.
const RAMP = [
  [255, 247, 188],
  [140, 210, 160],
  [60, 165, 195],
  [85, 125, 215],
];
const NO_POSITION = '#c8c8c8';
const DIGIT_WIDTH = 7;

/** Red, green and blue at a share of the ramp, from 0 to 1. */
export function rampColour(share: number): number[] {
  const place = share * (RAMP.length - 1);
  const index = Math.min(Math.floor(place), RAMP.length - 2);
  return RAMP[index].map((low, i) => Math.round(low + (RAMP[index + 1][i] - low) * (place - index)));
}

const colourOf = (shade: number): string => `rgb(${rampColour(shade / (SHADES - 1)).join()})`;

/** One direction of the picture: `tiles` tiles, each `cells` cells and `size` pixels long. */
class Axis {
  readonly first: number;
  readonly last: number;
  readonly cells: number;
  readonly tiles: number;
  readonly size: number;

  constructor([first, last]: Range, longest: number) {
    const count = last - first + 1;
    this.first = first;
    this.last = last;
    this.cells = Math.ceil(count / MOST_TILES);
    this.tiles = Math.ceil(count / this.cells);
    const length = Math.max(THINNEST_MAP, (SIDE * count) / longest);
    this.size = Math.min(LARGEST_TILE, Math.ceil(length / this.tiles));
  }

  get length(): number {
    return this.tiles * this.size;
  }

  /** Round numbers `spacing` pixels apart or more, each with the middle of its cell. */
  labels(spacing: number): [text: string, at: number][] {
    const numbers = ticks(this.first, this.last, Math.max(1, Math.floor(this.length / spacing)));
    return (numbers.length > 0 ? numbers : [this.first]).map(number => [
      String(number),
      ((number - this.first + 0.5) / this.cells) * this.size,
    ]);
  }
}

function tilesOf(table: HeatMapTable, down: Axis, across: Axis): Tile[] {
  const tiles = Array.from({ length: down.tiles * across.tiles }, () => ({ wins: 0, losses: 0, total: 0 }));
  for (let row = down.first; row <= down.last; row++) {
    const start = Math.floor((row - down.first) / down.cells) * across.tiles;
    for (let column = across.first; column <= across.last; column++) {
      const value = table.value(row, column);
      if (value === null) continue;
      const tile = tiles[start + Math.floor((column - across.first) / across.cells)];
      tile.total += Number(value);
      if (value > 0) tile.wins++;
      else tile.losses++;
    }
  }
  return tiles;
}

const meanOf = ({ wins, total }: Tile): number => (wins === 0 ? 0 : total / wins);
const lossShareOf = ({ wins, losses }: Tile): number => (losses === 0 ? 0 : losses / (wins + losses));
const largest = (tiles: readonly Tile[], of: (tile: Tile) => number): number =>
  tiles.reduce((most, tile) => Math.max(most, of(tile)), 0);

/** One path for each style, in units of tiles. A tile without a style is left out. */
function layer(tiles: readonly Tile[], width: number, styleOf: (tile: Tile) => string | undefined): string[] {
  const styles = tiles.map(styleOf);
  const paths = new Map<string, string>();
  for (let start = 0, end = 1; start < styles.length; start = end++) {
    const style = styles[start];
    while (end % width !== 0 && styles[end] === style) end++;
    if (style === undefined) continue;
    const run = `M${start % width} ${Math.floor(start / width)}h${end - start}v1h${start - end}z`;
    paths.set(style, (paths.get(style) ?? '') + run);
  }
  return [...paths].map(([style, path]) => `<path ${style} d="${path}"/>`);
}

function paint(tiles: readonly Tile[], top: number, down: Axis, across: Axis): string[] {
  const thickest = largest(tiles, lossShareOf);
  const colour = (tile: Tile): string => {
    if (tile.wins === 0) return tile.losses === 0 ? NO_POSITION : INK;
    return colourOf(Math.round(((meanOf(tile) - 1) / Math.max(top - 1, 1)) * (SHADES - 1)));
  };
  // A tile with both wins and losses is darkened relative to the tile with most losses, so that a thin line shows.
  const darkness = (tile: Tile): string | undefined =>
    tile.wins > 0 && tile.losses > 0
      ? `fill-opacity="${(4 + Math.ceil((5 * lossShareOf(tile)) / thickest)) / 10}"`
      : undefined;
  return [
    `<g transform="translate(${LEFT} ${TOP}) scale(${across.size} ${down.size})" shape-rendering="crispEdges">`,
    ...layer(tiles, across.tiles, tile => `fill="${colour(tile)}"`),
    ...layer(tiles, across.tiles, darkness),
    '</g>',
  ];
}

/** Each cell's value, where there is room for it. */
function figures(tiles: readonly Tile[], top: number, down: Axis, across: Axis): string[] {
  const room = Math.max(String(top).length, 2) * DIGIT_WIDTH + 2;
  if (Math.min(down.size, across.size) < room || down.cells * across.cells > 1) return [];
  return tiles.flatMap(({ wins, losses, total }, i) => {
    const x = LEFT + ((i % across.tiles) + 0.5) * across.size;
    const y = TOP + (Math.floor(i / across.tiles) + 0.5) * down.size + 4;
    return wins + losses === 0 ? [] : svgText(x, y, String(total), `text-anchor="middle"${wins ? '' : ' fill="#fff"'}`);
  });
}

function legend(tiles: readonly Tile[], top: number, down: Axis, across: Axis, say: Say): string[] {
  const x = LEFT + across.length + 24;
  const isMerged = down.cells * across.cells > 1;
  const label = (value: number): PhraseValue => (isMerged ? phrase`mean value ${value}` : phrase`value ${value}`);
  const entries: [colour: string, text: PhraseValue][] = [[INK, phrase`losing (value 0)`]];
  if (top > 0) entries.push([colourOf(0), label(1)]);
  if (top > 1) entries.push([colourOf(Math.min(top - 1, 1) * (SHADES - 1)), label(coordinate(top))]);
  if (tiles.some(({ wins, losses }) => wins + losses === 0)) entries.push([NO_POSITION, phrase`no position`]);
  const lines = entries.flatMap(([colour, text], i) => [
    `<rect x="${x}" y="${TOP + 22 * i}" width="16" height="16" fill="${colour}"/>`,
    svgText(x + 22, TOP + 22 * i + 12, say(text)),
  ]);
  const scale = svgText(
    x,
    TOP + 22 * entries.length + 12,
    say(phrase`a tile is ${down.cells} × ${across.cells} cells`),
  );
  return isMerged ? [...lines, scale] : lines;
}

/** The first coordinate runs down. A table of over 200 rows or columns is drawn in tiles of several cells. */
export function heatMap(table: HeatMapTable, say: Say = render): string {
  const longest = Math.max(...[table.rows, table.columns].map(([first, last]) => last - first + 1));
  const [down, across] = [new Axis(table.rows, longest), new Axis(table.columns, longest)];
  const tiles = tilesOf(table, down, across);
  const top = largest(tiles, meanOf);
  const height = TOP + Math.max(down.length, THINNEST_MAP) + BOTTOM;
  return svgDocument(LEFT + across.length + LEGEND_WIDTH, height, say(table.title), [
    ...paint(tiles, top, down, across),
    ...figures(tiles, top, down, across),
    ...down.labels(20).map(([text, at]) => svgText(LEFT - 6, TOP + at + 4, text, 'text-anchor="end"')),
    ...across
      .labels((String(across.last).length + 1) * DIGIT_WIDTH)
      .map(([text, at]) => svgText(LEFT + at, TOP - 6, text, 'text-anchor="middle"')),
    ...legend(tiles, top, down, across, say),
  ]);
}
