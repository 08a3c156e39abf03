// A first number on a line of its own may be a count of numbers, a count of groups, or data. The rest of the file decides.
import { InputError, type Place } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Argument } from '../../games/entry.js';
import type { BatchSink, LayoutSink, NumberStream } from '../number-stream.js';
import { ambiguous, chooseLayout, type Layout, type Reading } from '../reading.js';
import type { Scanner } from '../scanner.js';
import type { TextSource } from '../text-source.js';

// A first number beyond this is far more likely a large heap than the count of a file that was cut short.
const LIKELY_COUNT = 10 ** 9;

/** The file fits the groups layout, which is known only once it has been read as a plain list. */
export class FitsGroups extends InputError {}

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

/** Reads a file whose first line is one number, and decides whether that is a count. */
export function readAfterLoneNumber(stream: NumberStream, sink: LayoutSink, reading: Reading): Layout {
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

/** A list of names has a count only in the counted layout, since any word may be a name. `place` is that of the first. */
export function withoutCount(words: Argument[], place: Place, source: TextSource, reading: Reading): Argument[] {
  const [first, ...rest] = words;
  if (reading.layout === 'counted')
    return first.integer() === BigInt(rest.length)
      ? rest
      : first.fail(phrase`the count ${rest.length}`, 'malformed-file');
  const mayCount = reading.layout === undefined && rest.length > 0 && first.text === String(rest.length);
  if (!mayCount || !/^\s*\d+[ \t,;]*\n/.test(source.head)) return words;
  const text = phrase`${first.text} may be the first name or a count of the rest`;
  throw ambiguous(place, text, ['counted', 'plain']);
}
