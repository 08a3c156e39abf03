// Files with one query a line, after an optional count of them. A query is some numbers, or two vertices.

import type { VertexNames } from '../../core/edge-list.js';
import { fileText, type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { halvesOf, type Numbers, packIfNarrow } from '../../xor/packed.js';
import type { RangeList } from '../../xor/ranges.js';
import { argumentOf } from '../arguments.js';
import type { ItemBuffer } from '../item-buffer.js';
import { type BatchSink, NumberStream } from '../number-stream.js';
import { type Reading, withText } from '../reading.js';
import { MOST_TITLES, noteTitles, type Preamble, preambleOf, wordsOf } from '../recognise/head.js';
import { QueryRows } from '../recognise/query-rows.js';
import { Scanner, tokensOf } from '../scanner.js';
import type { TextSource } from '../text-source.js';
import { NumberList } from './numbers.js';

const BYTES_PER_QUERY = 48;

/** Queries of whole numbers, all of one width. */
export interface Queries {
  readonly columns: readonly Numbers[];
  /** Of a query counted from 0. It is slow: call it for a message only. */
  placeOf(query: number): Place;
}

/** A copy of a column of a table that is stored row by row, `width` numbers to a row. */
function columnOf(all: Numbers, first: number, width: number, count: number): Numbers {
  if (!(all instanceof BigUint64Array)) {
    return packIfNarrow(Array.from({ length: count }, (_, i) => all[first + i * width]));
  }
  const column = new BigUint64Array(count);
  const [source, target] = [halvesOf(all), halvesOf(column)];
  for (let i = 0, at = 2 * first; i < count; i++, at += 2 * width) {
    target[2 * i] = source[at];
    target[2 * i + 1] = source[at + 1];
  }
  return column;
}

/** The same of a judge's file, among whose items there may be words and longer numbers. */
export function columnOfItems(items: ItemBuffer, first: number, width: number, count: number): Numbers {
  if (items.packed) return columnOf(items.packed, first, width, count);
  return packIfNarrow(Array.from({ length: count }, (_, i) => items.integerAt(first + i * width)));
}

/** A header such as `left,right` says how many items the next row has, so a lost cell is not taken for another form. */
function checkHeader({ titles, lines }: Preamble, width: number, source: TextSource): void {
  const header = titles.at(-1)?.text ?? '';
  const { length } = wordsOf(header);
  if (length < 2 || length === width || header.split(/[,;\t]/).length !== length || header.includes(' ')) return;
  throw unexpected('malformed-file', source.place(lines + 1), phrase`${length} items, as the header says`, width);
}

/** `forms` are the allowed lines, such as `K` and `L R K`. In a JSON array, each member is a query. */
export function readQueries(name: string, reading: Reading, forms: readonly string[]): Queries {
  return withText(name, reading, source => {
    const stream = new NumberStream(source, reading);
    const list = new NumberList(source.name, reading.budget);
    const rows = new QueryRows(source);
    // The row of an inner array begins with its first number, which may be on a later line than its bracket.
    let opened: number | undefined;
    let nested = false;
    const closeEmpty = (): void => {
      if (opened !== undefined)
        throw unexpected('malformed-file', source.place(opened), phrase`a query`, phrase`an empty array`);
    };
    stream.onInnerArray = () => {
      closeEmpty();
      opened = stream.line;
      nested = true;
    };
    const addToArray = (line: number): void => {
      if (nested && !stream.inInnerArray)
        throw unexpected('malformed-file', source.place(line), phrase`an array, as before`, phrase`a number`);
      if (!nested || opened !== undefined) rows.begin(line);
      opened = undefined;
    };
    const add = (line: number): void => {
      if (stream.isArray) addToArray(line);
      else if (line !== rows.line) rows.begin(line);
      rows.width++;
    };
    const sink: BatchSink = {
      batch({ values, lines }, from, to) {
        list.packed(values.subarray(from, to));
        for (let i = from; i < to; i++) add(lines[i]);
        reading.budget.require(rows.count * BYTES_PER_QUERY, phrase`the queries of ${fileText(source.name)}`);
      },
      wide(value, line) {
        list.wide(value);
        add(line);
      },
    };
    stream.feed(Infinity, sink);
    closeEmpty();
    const settled = stream.isArray ? { ...reading, layout: 'plain' as const } : reading;
    const { counted, count, width, placeOf } = rows.finish(String(list.numbers[0]), forms, settled);
    checkHeader(stream.preamble, counted ? 1 : width, source);
    const columns = Array.from({ length: width }, (_, i) => columnOf(list.numbers, i + Number(counted), width, count));
    return { columns, placeOf };
  });
}

/** Each number as a position; 0 for one that is too large to be any. */
function positionsOf(column: Numbers): Uint32Array {
  if (!(column instanceof BigUint64Array)) return Uint32Array.from(column, value => (value >> 32n ? 0 : Number(value)));
  const words = halvesOf(column);
  const positions = new Uint32Array(column.length);
  for (let i = 0; i < positions.length; i++) positions[i] = words[2 * i + 1] === 0 ? words[2 * i] : 0;
  return positions;
}

/** The first two columns, as ranges of a list of `length` numbers. */
export function rangesOf({ columns, placeOf }: Queries, length: number): RangeList {
  const [lefts, rights] = [positionsOf(columns[0]), positionsOf(columns[1])];
  for (let i = 0; i < lefts.length; i++) {
    if (lefts[i] >= 1 && lefts[i] <= rights[i] && rights[i] <= length) continue;
    throw unexpected(
      'out-of-range',
      placeOf(i),
      phrase`a range with 1 ≤ L ≤ R ≤ ${length}`,
      quote(`${columns[0][i]} ${columns[1][i]}`),
    );
  }
  return { lefts, rights };
}

const PAIR_HEADER = /^(?:from to|source target|start end|s t|u v|起点 终点)$/i;

/** Lines `S T` of vertex names, as one list of indices: S, T, S, T, … */
export function readVertexPairs(name: string, reading: Reading, vertices: VertexNames): number[] {
  return withText(name, reading, source => {
    const isHeader = (words: string[]): boolean =>
      PAIR_HEADER.test(words.join(' ')) && words.every(word => vertices.indexOf(word) === undefined);
    // Whatever stands above a header is a title.
    const opening = preambleOf(source, () => true, MOST_TITLES + 1).titles;
    const preamble = preambleOf(source, () => true, opening.findIndex(({ text }) => isHeader(wordsOf(text))) + 1);
    noteTitles(preamble, source, reading);
    const scanner = new Scanner(source, reading.budget);
    scanner.skipLines(preamble.lines);
    const rows = new QueryRows(source);
    const names: string[] = [];
    const subject = phrase`the queries of ${fileText(source.name)}`;
    for (const { text, line } of tokensOf(scanner)) {
      if (line !== rows.line) rows.begin(line);
      rows.width++;
      reading.budget.require(names.push(text) * BYTES_PER_QUERY, subject);
    }
    const { counted, placeOf } = rows.finish(names[0], ['S T'], reading);
    if (counted) names.shift();
    return names.map((text, i) => vertices.indexOf(text) ?? argumentOf(text, placeOf(i >> 1)).vertex(vertices));
  });
}
