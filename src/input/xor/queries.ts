// Files with one query a line, after an optional count of them.
import { quote, unexpected } from '../../core/errors.js';
import { type Numbers, packIfNarrow, wordsOf } from '../../xor/packed.js';
import type { RangeList } from '../../xor/ranges.js';
import { type BatchSink, NumberStream } from '../number-stream.js';
import { type Preamble, wordsOf as wordsIn } from '../preamble.js';
import { type Reading, withText } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { NumberList } from './numbers.js';
import { BYTES_PER_QUERY, Rows } from './rows.js';

/** Queries of whole numbers, all of one width. */
export interface Queries {
  readonly columns: readonly Numbers[];
  /** `queries.txt:3`, for a query counted from 0. It is slow: call it for an error only. */
  placeOf(query: number): string;
}

function columnOf(all: Numbers, first: number, width: number, count: number): Numbers {
  if (!(all instanceof BigUint64Array)) {
    return packIfNarrow(Array.from({ length: count }, (_, i) => all[first + i * width]));
  }
  const column = new BigUint64Array(count);
  const [source, target] = [wordsOf(all), wordsOf(column)];
  for (let i = 0, at = 2 * first; i < count; i++, at += 2 * width) {
    target[2 * i] = source[at];
    target[2 * i + 1] = source[at + 1];
  }
  return column;
}

/** A header such as `left,right` says how many items the next row has, so a lost cell is not taken for another form. */
function checkHeader({ titles, lines }: Preamble, width: number, source: TextSource): void {
  const header = titles.at(-1)?.text ?? '';
  const { length } = wordsIn(header);
  if (length < 2 || length === width || header.split(/[,;\t]/).length !== length || header.includes(' ')) return;
  throw unexpected('todo', source.placeText(lines + 1), `${length} items, as the header says`, String(width));
}

/** `forms` are the allowed lines, such as `K` and `L R K`. In a JSON array, each member is a query. */
export function readQueries(name: string, reading: Reading, forms: readonly string[]): Queries {
  return withText(name, reading, source => {
    const stream = new NumberStream(source, reading);
    const list = new NumberList(source.name, reading.budget);
    const rows = new Rows(source);
    // The row of an inner array begins with its first number, which may be on a later line than its bracket.
    let opened: number | undefined;
    let nested = false;
    const closeEmpty = (): void => {
      if (opened !== undefined) throw unexpected('todo', source.placeText(opened), 'a query', 'an empty array');
    };
    stream.onInnerArray = () => {
      closeEmpty();
      opened = stream.line;
      nested = true;
    };
    const addToArray = (line: number): void => {
      if (nested && !stream.inInnerArray)
        throw unexpected('todo', source.placeText(line), 'an array, as before', 'a number');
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
        reading.budget.require(rows.count * BYTES_PER_QUERY, `the queries of ${source.name}`);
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
  const words = wordsOf(column);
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
      'todo',
      placeOf(i),
      `a range with 1 ≤ L ≤ R ≤ ${length}`,
      quote(`${columns[0][i]} ${columns[1][i]}`),
    );
  }
  return { lefts, rights };
}
