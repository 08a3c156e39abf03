// The layouts of a file of numbers: plain, counted and groups. Reading takes constant memory.
import { unexpected } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type BatchSink, type LayoutSink, NumberStream } from './number-stream.js';
import { type Layout, type Reading, withText } from './reading.js';
import { FitsGroups, readAfterLoneNumber } from './recognise/number-counts.js';
import { bytesSource, type TextSource } from './text-source.js';

/** The largest count that a file may announce. */
export const MOST_COUNT = 10 ** 12;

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
  source: TextSource,
  reading: Reading,
  newSink: () => Sink,
): [Sink, Layout] {
  try {
    const sink = newSink();
    return [sink, readLayout(new NumberStream(source, reading), sink, reading)];
  } catch (error) {
    const { name, whole, rereadable } = source;
    if (!(error instanceof FitsGroups && (whole || rereadable))) throw error;
    reading.note({ place: { file: name }, phrase: phrase`read as groups: their number, then a count before each` });
    const host = whole ? { open: () => bytesSource(whole, source.encoding) } : reading.host;
    const again: Reading = { ...reading, host, layout: 'groups', note() {} };
    return withText(name, again, reopened => readNumbers(reopened, again, newSink));
  }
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
  return withText(name, reading, source => readNumbers(source, reading, newSink))[0].list;
}
