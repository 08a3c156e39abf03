// The layouts of a file of numbers: plain, counted and groups. Reading takes constant memory.
import { InputError, unexpected } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type BatchSink, NumberStream } from './number-stream.js';
import { ambiguous, chooseLayout, type Layout, type Reading, withText } from './reading.js';
import type { Scanner } from './scanner.js';
import { bytesSource } from './text-source.js';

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

/** Passes on the numbers after a lone first one, and collects what shows whether that one is a count. */
class LayoutEvidence implements BatchSink {
  count = 0;
  /** Whether some line has several numbers. */
  sharesLines = false;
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
    for (let i = from; i < to && !this.sharesLines; i++)
      this.sharesLines = lines[i] === (i > from ? lines[i - 1] : this.line);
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
    this.sharesLines ||= line === this.line;
    this.line = line;
    if (this.nextGroup === this.count++) this.nextGroup = -1;
    this.sink.wide(value, line);
  }
}

function readCounted(stream: NumberStream, sink: BatchSink, expected: Phrase): void {
  const count = stream.expectBetween(0, MOST_COUNT, expected);
  const line = stream.line;
  const found = stream.feed(count, sink);
  if (found === count) return;
  const announced = phrase`${count} numbers, as line ${line} says`;
  throw unexpected('malformed-file', stream.place(), announced, phrase`the end of the file after ${found} of them`);
}

function readGroups(stream: NumberStream, sink: LayoutSink): void {
  const groups = stream.expectBetween(0, MOST_COUNT, phrase`the number of groups`);
  const count = phrase`the count of a group`;
  for (let group = 0; group < groups; group++) {
    sink.group?.();
    readCounted(stream, sink, count);
  }
  stream.expectEnd(phrase`its ${groups} groups`);
}

/** Reads a file whose first line is one number, and decides whether that is a count. */
function readAfterLoneNumber(stream: NumberStream, sink: LayoutSink, reading: Reading): Layout {
  const first = stream.expect(phrase`a number`);
  const place = stream.place();
  const evidence = new LayoutEvidence(sink, Number(first));
  const count = stream.feed(Infinity, evidence);
  const { fitsGroups, sharesLines } = evidence;
  if (count > 0 && first === BigInt(count)) {
    if (!sharesLines)
      throw ambiguous(place, phrase`${first} may be the first number or a count of the rest`, ['counted', 'plain']);
    reading.note({ place, phrase: phrase`read ${first} as the count of the numbers after it` });
    return 'counted';
  }
  if (fitsGroups && sharesLines) {
    const text = phrase`${first} looks like a count of groups, but may be the first number`;
    throw new FitsGroups({ reason: 'ambiguous-file', place, phrase: text, remedy: chooseLayout(['groups', 'plain']) });
  }
  if (fitsGroups && count > 0) {
    const text = phrase`read as a plain list, though ${first} may be a count of groups`;
    reading.note({ place, phrase: text, remedy: chooseLayout(['groups'], phrase`to read it as groups`) });
  }
  if (sharesLines && first <= LIKELY_COUNT) {
    const doubt = phrase`${first} stands alone like a count, but ${count} numbers follow`;
    if (count > 2 && first > count) {
      throw ambiguous(
        place,
        phrase`${doubt}: either the file is cut short, or that is one of the numbers`,
        ['plain'],
        phrase`to read it as one of the numbers`,
      );
    }
    reading.note({ place, phrase: phrase`${doubt}, so it was read as one of the numbers` });
  }
  sink.prepend(first);
  return 'plain';
}

/** Feeds the data of a file to the sink, without its counts, and returns the layout that it has. */
function readLayout(stream: NumberStream, sink: LayoutSink, reading: Reading): Layout {
  const { layout } = reading;
  if (layout === 'adjacency' || stream.isArray || layout === 'plain') {
    stream.onInnerArray = () => sink.group?.();
    if (stream.feed(Infinity, sink) === 0 && !stream.isArray) stream.expect(phrase`a whole number`);
    return 'plain';
  }
  if (layout === 'groups') readGroups(stream, sink);
  else if (layout === 'counted') {
    readCounted(stream, sink, phrase`the count of the numbers`);
    stream.expectEnd(phrase`the numbers that it counts`);
  } else if (stream.startsWithLoneNumber) return readAfterLoneNumber(stream, sink, reading);
  else return readLayout(stream, sink, { ...reading, layout: 'plain' });
  return layout;
}

/** Feeds a file to a new sink. A file that turns out to hold groups is read again as such, into another sink. */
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
      reading.note({
        place: { file: source.name },
        phrase: phrase`read as groups: their number, then a count before each`,
      });
      const host = whole ? { open: () => bytesSource(whole) } : reading.host;
      return readNumbers(name, { ...reading, host, layout: 'groups', note() {} }, newSink);
    }
  });
}

// A bigint and its slot in the list, and its share of what a position then builds for each component.
export const BYTES_PER_LISTED_NUMBER = 200;

/** The numbers of a file as a list. */
export function readIntegers(name: string, reading: Reading): bigint[] {
  const subject = phrase`the list of numbers in ${name}`;
  const newSink = (): LayoutSink & { list: bigint[] } => {
    const list: bigint[] = [];
    return {
      list,
      batch({ values }, from, to) {
        reading.budget.require((list.length + to - from) * BYTES_PER_LISTED_NUMBER, subject);
        for (let i = from; i < to; i++) list.push(values[i]);
      },
      wide: value => void list.push(value),
      prepend: value => void list.unshift(value),
    };
  };
  return readNumbers(name, reading, newSink)[0].list;
}
