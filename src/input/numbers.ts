// The layouts of a file of numbers: plain, counted and groups. Reading takes constant memory.
import { InputError, unexpected } from '../core/errors.js';
import { bytesSource, type Layout } from './host.js';
import { type BatchSink, NumberStream } from './number-stream.js';
import { type Reading, withText } from './reading.js';
import type { Scanner } from './scanner.js';

export interface LayoutSink extends BatchSink {
  /** Called last, if a first number that was held back as a possible count proves to be data. */
  prepend(value: bigint): void;
  /** Called as each group begins. */
  group?(): void;
}

/** The largest count that a file may announce. */
export const MOST_COUNT = 10 ** 12;
// A first number beyond this is far more likely a large heap than the count of a file that was cut short.
const LIKELY_COUNT = 10 ** 9;

/** The file fits the groups layout, which is known only once it has been read as a plain list. */
class FitsGroups extends InputError {}

/** Watches the numbers after a lone first one, to tell at the end what that one was. */
class Shape implements BatchSink {
  count = 0;
  /** Whether some line has several numbers. */
  crowded = false;
  private readonly sink: BatchSink;
  private line = 0;
  private groupsLeft: number;
  /** Where the next group's count would stand; -1 once the numbers cannot be groups. */
  private nextGroup = 0;

  constructor(sink: BatchSink, first: number) {
    this.sink = sink;
    this.groupsLeft = first;
  }

  get fitsGroups(): boolean {
    return this.groupsLeft === 0 && this.nextGroup === this.count;
  }

  batch(scanner: Scanner, from: number, to: number): void {
    const { lines, halves } = scanner;
    for (let i = from; i < to && !this.crowded; i++) this.crowded = lines[i] === (i > from ? lines[i - 1] : this.line);
    while (this.nextGroup >= 0 && this.nextGroup < this.count + to - from) {
      const i = from + this.nextGroup - this.count;
      const startsLine = lines[i] !== (i > from ? lines[i - 1] : this.line);
      const fits = startsLine && halves[2 * i + 1] === 0 && this.groupsLeft-- > 0;
      this.nextGroup = fits ? this.nextGroup + 1 + halves[2 * i] : -1;
    }
    this.line = lines[to - 1];
    this.count += to - from;
    this.sink.batch(scanner, from, to);
  }

  wide(value: bigint, line: number): void {
    this.crowded ||= line === this.line;
    this.line = line;
    if (this.nextGroup === this.count++) this.nextGroup = -1;
    this.sink.wide(value, line);
  }
}

function readCounted(stream: NumberStream, sink: BatchSink, what: string): void {
  const count = stream.expectBetween(0, MOST_COUNT, `the count of ${what}`);
  const line = stream.line;
  const found = stream.feed(count, sink);
  if (found < count) {
    throw unexpected(
      'todo',
      stream.place(),
      `${count} numbers, as line ${line} says`,
      `the end of the file after ${found}`,
    );
  }
}

function readGroups(stream: NumberStream, sink: LayoutSink): void {
  const groups = stream.expectBetween(0, MOST_COUNT, 'the number of groups');
  for (let group = 0; group < groups; group++) {
    sink.group?.();
    readCounted(stream, sink, 'a group');
  }
  stream.expectEnd(`its ${groups} groups`);
}

/** Reads a file whose first line is one number, and decides whether that is a count. */
function readAfterLoneNumber(stream: NumberStream, sink: LayoutSink, reading: Reading): Layout {
  const first = stream.expect('a number');
  const place = stream.place();
  const shape = new Shape(sink, Number(first));
  const count = stream.feed(Infinity, shape);
  const either = 'pass --layout counted or --layout plain';
  if (count > 0 && first === BigInt(count)) {
    if (!shape.crowded)
      throw new InputError(`${place}: ${first} may be the first number or a count of the rest; ${either}`);
    reading.note(`${place}: read ${first} as the count of the numbers after it`);
    return 'counted';
  }
  if (shape.fitsGroups && shape.crowded) {
    throw new FitsGroups(`${place}: ${first} looks like a count of groups; pass --layout groups or --layout plain`);
  }
  if (shape.fitsGroups && count > 0)
    reading.note(`${place}: read as a plain list; if ${first} counts groups, pass --layout groups`);
  if (shape.crowded && first <= LIKELY_COUNT) {
    const doubt = `${place}: ${first} stands alone like a count, but ${count} numbers follow`;
    if (count > 2 && first > count) throw new InputError(`${doubt}; if the file is not cut short, pass --layout plain`);
    reading.note(`${doubt}, so it was read as one of the numbers`);
  }
  sink.prepend(first);
  return 'plain';
}

/** Feeds the data of a file to the sink, without its counts, and returns the layout that it has. */
export function readLayout(stream: NumberStream, sink: LayoutSink, reading: Reading): Layout {
  const { layout } = reading;
  if (layout === 'adjacency' || stream.isArray || layout === 'plain') {
    stream.onInnerArray = () => sink.group?.();
    if (stream.feed(Infinity, sink) === 0 && !stream.isArray) stream.expect('a whole number');
    return 'plain';
  }
  if (layout === 'groups') readGroups(stream, sink);
  else if (layout === 'counted') {
    readCounted(stream, sink, 'the numbers');
    stream.expectEnd('the numbers that it counts');
  } else if (stream.startsWithLoneNumber) return readAfterLoneNumber(stream, sink, reading);
  else return readLayout(stream, sink, { ...reading, layout: 'plain' });
  return layout;
}

/** Like `readLayout` on a named file. One that proves to hold groups is read again as such, with a new sink. */
export function readNumbers<Sink extends LayoutSink>(
  name: string,
  reading: Reading,
  newSink: () => Sink,
): [Sink, Layout] {
  return withText(name, reading, source => {
    try {
      const sink = newSink();
      return [sink, readLayout(new NumberStream(source, reading), sink, reading)];
    } catch (error) {
      const { whole, rereadable } = source;
      if (!(error instanceof FitsGroups && (whole || rereadable))) throw error;
      reading.note(`${source.name}: read as groups: their number, then a count before each`);
      const host = whole ? { open: () => bytesSource(whole) } : reading.host;
      return readNumbers(name, { ...reading, host, layout: 'groups', note() {} }, newSink);
    }
  });
}

// A bigint and its slot in the list, and its share of what a position then builds for each component.
export const BYTES_PER_LISTED_NUMBER = 200;

/** The numbers of a file as a list. */
export function readIntegers(name: string, reading: Reading): bigint[] {
  const newSink = (): LayoutSink & { list: bigint[] } => {
    const list: bigint[] = [];
    return {
      list,
      batch({ values }, from, to) {
        reading.budget.require((list.length + to - from) * BYTES_PER_LISTED_NUMBER, `the list of numbers in ${name}`);
        for (let i = from; i < to; i++) list.push(values[i]);
      },
      wide: value => void list.push(value),
      prepend: value => void list.unshift(value),
    };
  };
  return readNumbers(name, reading, newSink)[0].list;
}
