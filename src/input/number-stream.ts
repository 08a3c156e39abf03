// The numbers of a file in order.
import { type Place, quote, unexpected } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { wordAsInteger } from './integer.js';
import { ambiguous, type Reading } from './reading.js';
import { firstWordsOf, opensArray, type Preamble } from './recognise/head.js';
import { eachPiece, recogniseNumbers } from './recognise/numbers.js';
import { Scanner } from './scanner.js';
import type { TextSource } from './text-source.js';

/** Takes numbers in order. `batch` gets `values[from..to)` of the scanner, which it must not keep. */
export interface BatchSink {
  batch(scanner: Scanner, from: number, to: number): void;
  /** A number of more than 64 bits. */
  wide(value: bigint, line: number): void;
}

export interface LayoutSink extends BatchSink {
  /** Called last, if a first number that was held back as a possible count proves to be data. */
  prepend(value: bigint): void;
  /** Called as each group begins. */
  group?(): void;
}

/** The numbers of a file in order, with no regard to its layout. */
export class NumberStream {
  readonly source: TextSource;
  readonly preamble: Preamble;
  /** Whether the file is a JSON array. */
  readonly isArray: boolean;
  /** Whether the first line of data has one number, small enough to count something. */
  readonly startsWithLoneNumber: boolean;
  /** The line of the last number taken. */
  line = 1;
  /** Called as each inner array of a JSON array opens. */
  onInnerArray: (() => void) | undefined;

  private readonly scanner: Scanner;
  /** With the plain layout, every token is a number and nothing is questioned. */
  private readonly isPlain: boolean;
  private index = 0;
  private count = 0;
  private wide: bigint | undefined;
  private ended = false;
  private depth = 0;
  private closed = false;
  /** Whether some number had a leading zero, so that another is no sign of thousands. */
  private padded = false;
  private lastLine = 0;

  constructor(source: TextSource, reading: Reading) {
    this.source = source;
    this.preamble = recogniseNumbers(source, reading);
    this.isArray = opensArray(this.preamble);
    const [first, ...others] = firstWordsOf(this.preamble);
    this.startsWithLoneNumber = others.length === 0 && !/^\d{14}/.test(first);
    this.isPlain = reading.layout === 'plain';
    this.scanner = new Scanner(source, reading.budget);
    this.scanner.skipLines(this.preamble.lines);
  }

  get inInnerArray(): boolean {
    return this.depth === 2;
  }

  place(): Place {
    return this.source.place(this.line);
  }

  /** The line of the next number; undefined at the end. */
  nextLine(): number | undefined {
    return this.load() ? this.scanner.lines[this.index] : undefined;
  }

  next(): bigint | undefined {
    if (!this.load()) return undefined;
    this.line = this.scanner.lines[this.index];
    return this.wide === undefined ? this.scanner.values[this.index++] : this.takeWide(this.wide);
  }

  /** The next number, which must be there. */
  expect(expected: Phrase): bigint {
    const value = this.next();
    if (value === undefined) throw unexpected('malformed-file', this.place(), expected, phrase`the end of the file`);
    return value;
  }

  /** The next number, as a count or an index in `least..most`. */
  expectBetween(least: number, most: number, expected: Phrase): number {
    const value = Number(this.expect(expected));
    if (value >= least && value <= most) return value;
    throw unexpected('out-of-range', this.place(), phrase`${expected}, from ${least} to ${most}`, String(value));
  }

  expectEnd(after: Phrase): void {
    const extra = this.next();
    if (extra !== undefined)
      throw unexpected(
        'malformed-file',
        this.place(),
        phrase`the end of the file after ${after}`,
        quote(String(extra)),
      );
  }

  /** Feeds up to `most` numbers to the sink, and returns how many there were. */
  feed(most: number, sink: BatchSink): number {
    let fed = 0;
    while (fed < most && this.load()) {
      const from = this.index;
      const to = Math.min(this.count, from + most - fed);
      this.line = this.scanner.lines[to - 1];
      if (this.wide === undefined) sink.batch(this.scanner, from, to);
      else sink.wide(this.takeWide(this.wide), this.line);
      this.index = to;
      fed += to - from;
    }
    return fed;
  }

  private takeWide(value: bigint): bigint {
    this.wide = undefined;
    this.index++;
    return value;
  }

  /** Makes sure that a number is waiting at `index`; false at the end. A word becomes a batch of one. */
  private load(): boolean {
    const { scanner } = this;
    while (this.index === this.count && !this.ended) {
      const kind = scanner.next();
      this.index = 0;
      this.count = scanner.count;
      if (kind === 'end') this.finish();
      else if (this.closed) {
        const place = this.source.place(kind === 'word' ? scanner.line : scanner.lines[0]);
        throw unexpected(
          'malformed-file',
          place,
          phrase`nothing after the array`,
          quote(kind === 'word' ? scanner.word : `${scanner.values[0]}`),
        );
      } else if (kind === 'word') this.loadWord();
      if (this.count > 0) this.lastLine = scanner.lines[this.count - 1];
    }
    return !this.ended;
  }

  private finish(): void {
    this.ended = true;
    if (this.depth > 0)
      throw unexpected(
        'malformed-file',
        this.source.place(Math.max(this.lastLine, 1)),
        phrase`"]"`,
        phrase`the end of the file`,
      );
  }

  private loadWord(): void {
    const { scanner } = this;
    const { word, line } = scanner;
    const place = this.source.place(line);
    if (this.isArray && !scanner.quoted && (word === ']' || (word === '[' && this.depth < 2))) {
      this.depth += word === '[' ? 1 : -1;
      this.closed = this.depth === 0;
      if (this.depth === 2) this.onInnerArray?.();
      return;
    }
    if (/^0\d\d$/.test(word) && line === this.lastLine && !this.padded && !this.isPlain) {
      const text = phrase`${quote(word)} may be the thousands of the number before it, or a number of its own; write a number without separators`;
      throw ambiguous(place, text, ['plain'], eachPiece());
    }
    this.padded ||= /^0\d/.test(word);
    const value = wordAsInteger(word, place);
    if (BigInt.asUintN(64, value) === value) scanner.values[0] = value;
    else this.wide = value;
    scanner.lines[0] = line;
    this.count = 1;
  }
}

/** A sink for numbers that are indices, such as vertices or rows. One past 2^53 is rounded, and is out of range anyway. */
export function indexSink(take: (index: number, line: number) => void): BatchSink {
  return {
    batch({ halves, lines }, from, to) {
      for (let i = from; i < to; i++) take(halves[2 * i] + halves[2 * i + 1] * 2 ** 32, lines[i]);
    },
    wide: (value, line) => take(Number(value), line),
  };
}
