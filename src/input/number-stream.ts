import { InputError, quote, unexpected } from '../core/errors.js';
import { parseInteger } from './integer.js';
import { noteTitles, type Preamble, preambleOf, wordsOf } from './preamble.js';
import type { Reading } from './reading.js';
import { Scanner } from './scanner.js';
import type { TextSource } from './text-source.js';

/** Takes numbers in order. `batch` gets `values[from..to)` of the scanner, which it must not keep. */
export interface BatchSink {
  batch(scanner: Scanner, from: number, to: number): void;
  /** A number of more than 64 bits. */
  wide(value: bigint, line: number): void;
}

const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+$/;
const WITH_COMMAS_APART = 'remove the separators, or pass --layout plain to read each piece as a number';

/** A word of a file as a number. Signs join terms only beside a power, so that the date 2024-01-05 is no sum. */
export function wordAsInteger(word: string, place: string): bigint {
  if (/^\+?\d+[-+*][-+*\d]*$/.test(word)) throw unexpected('todo', place, 'a whole number', quote(word));
  return parseInteger(word, place);
}

/** Refuses `1,200 2,500`, where every comma could as well separate thousands. */
function checkCommas({ data, lines }: Preamble, source: TextSource): void {
  const rows = data.split('\n').map((line): string[] => line.replace(/#.*/, '').match(/[^\s;]+/g) ?? []);
  const words = rows.flat().slice(0, source.whole ? undefined : -1);
  const withCommas = words.filter(word => /\d,\d/.test(word));
  if (words.length < 2 || withCommas.length === 0 || !withCommas.every(word => THOUSANDS.test(word))) return;
  const table = rows.every(row => row.length <= 1) && words.every(word => /^\d{3},/.test(word));
  const [first, ...rest] = words;
  const counted = !first.includes(',') && Number(first) === rest.join(',').split(',').length;
  if (table || counted) return;
  const place = source.placeText(lines + 1 + rows.findIndex(row => row.includes(withCommas[0])));
  throw new InputError(`${place}: the commas in ${quote(withCommas[0])} may separate thousands; ${WITH_COMMAS_APART}`);
}

/** Refuses a table whose header says that its first column numbers the rows. */
function checkColumns({ titles, data }: Preamble, source: TextSource): void {
  const header = titles.at(-1);
  const columns = wordsOf(data.split('\n', 1)[0]).length;
  if (!header || columns < 2 || header.text.split(/[,;\t]/).length !== columns) return;
  if (!/^"?(?:id|index|row|no\.?|序号|编号|)"?\s*[,;\t]/i.test(header.text)) return;
  const fix = 'remove it, or pass --layout plain to read every column';
  throw new InputError(`${source.placeText(header.line)}: the first column seems to number the rows; ${fix}`);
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
  private readonly trusting: boolean;
  private index = 0;
  private count = 0;
  private wide: bigint | undefined;
  private ended = false;
  private depth = 0;
  private closed = false;
  private padded = false;
  private lastLine = 0;

  constructor(source: TextSource, reading: Reading) {
    this.source = source;
    this.preamble = preambleOf(source);
    this.isArray = this.preamble.data.trimStart().startsWith('[');
    const [first, ...others] = wordsOf(this.preamble.data.split('\n', 1)[0]);
    this.startsWithLoneNumber = others.length === 0 && !/^\d{14}/.test(first);
    this.trusting = reading.layout === 'plain';
    const [title] = this.preamble.titles;
    if (title && source.whole && this.preamble.data === '') {
      throw unexpected('todo', source.placeText(title.line), 'a whole number', quote(title.text));
    }
    if (!this.trusting && !this.isArray) {
      if (reading.layout === undefined) checkCommas(this.preamble, source);
      checkColumns(this.preamble, source);
    }
    noteTitles(this.preamble, source, reading);
    this.scanner = new Scanner(source, reading.budget);
    this.scanner.skipLines(this.preamble.lines);
  }

  get inInnerArray(): boolean {
    return this.depth === 2;
  }

  place(): string {
    return this.source.placeText(this.line);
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
  expect(expected: string): bigint {
    const value = this.next();
    if (value === undefined) throw unexpected('todo', this.place(), expected, 'the end of the file');
    return value;
  }

  /** The next number, as a count or an index in `least..most`. */
  expectBetween(least: number, most: number, expected: string): number {
    const value = Number(this.expect(expected));
    if (value >= least && value <= most) return value;
    throw unexpected('todo', this.place(), `${expected}, from ${least} to ${most}`, String(value));
  }

  expectEnd(after: string): void {
    const extra = this.next();
    if (extra !== undefined)
      throw unexpected('todo', this.place(), `the end of the file after ${after}`, quote(String(extra)));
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
        const place = this.source.placeText(kind === 'word' ? scanner.line : scanner.lines[0]);
        throw unexpected(
          'todo',
          place,
          'nothing after the array',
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
      throw unexpected('todo', this.source.placeText(Math.max(this.lastLine, 1)), '"]"', 'the end of the file');
  }

  private loadWord(): void {
    const { scanner } = this;
    const { word, line } = scanner;
    const place = this.source.placeText(line);
    if (this.isArray && !scanner.quoted && (word === ']' || (word === '[' && this.depth < 2))) {
      this.depth += word === '[' ? 1 : -1;
      this.closed = this.depth === 0;
      if (this.depth === 2) this.onInnerArray?.();
      return;
    }
    if (/^0\d\d$/.test(word) && line === this.lastLine && !this.padded && !this.trusting) {
      throw new InputError(
        `${place}: ${quote(word)} looks like the thousands of the number before it; ${WITH_COMMAS_APART}`,
      );
    }
    this.padded ||= /^0\d/.test(word);
    const value = wordAsInteger(word, place);
    if (BigInt.asUintN(64, value) === value) scanner.values[0] = value;
    else this.wide = value;
    scanner.lines[0] = line;
    this.count = 1;
  }
}
