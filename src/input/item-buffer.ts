// The numbers and words of a judge's file. It holds those that have been taken since it was last cleared.
import type { Budget } from '../core/budget.js';
import { fileText, type Place } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Value } from './arguments.js';
import { wordAsInteger } from './integer.js';
import { Scanner } from './scanner.js';
import type { TextSource } from './text-source.js';

const [BYTES_PER_NUMBER, BYTES_PER_WORD] = [12, 100];

export class ItemBuffer {
  length = 0;
  private values = new BigUint64Array(1024);
  private halves = new Uint32Array(this.values.buffer);
  private lines = new Uint32Array(1024);
  /** The items that are not plain numbers below 2^64, by index. */
  private readonly words = new Map<number, string>();
  private readonly scanner: Scanner;
  private readonly budget: Budget;
  /** What the scanner has that is not taken yet: the numbers of its batch from `next` on, or its word. */
  private waiting: 'numbers' | 'word' | 'end' = 'numbers';
  private next = 0;
  private lastLine = 1;

  constructor(source: TextSource, skipped: number, budget: Budget) {
    this.scanner = new Scanner(source, budget, { verbatim: true });
    this.scanner.skipLines(skipped);
    this.budget = budget;
  }

  clear(): void {
    this.length = 0;
    if (this.words.size > 0) this.words.clear();
  }

  isAtEnd(): boolean {
    if (this.waiting === 'numbers' && this.next === this.scanner.count)
      [this.waiting, this.next] = [this.scanner.next(), 0];
    return this.waiting === 'end';
  }

  /** The place of the next item, or at the end that of the last. */
  nextPlace(): Place {
    const { scanner } = this;
    const line = this.isAtEnd() ? this.lastLine : this.waiting === 'word' ? scanner.line : scanner.lines[this.next];
    return scanner.source.place(line);
  }

  /** Whether the next item is on a later line than the last. */
  startsLine(): boolean {
    return this.isAtEnd() || this.nextPlace().line !== this.lastLine;
  }

  /** If the next item is 0, passes over it and over the zeros after it on its line. */
  skipZeros(): boolean {
    const { scanner } = this;
    const isZero = (): boolean => !this.isAtEnd() && this.waiting === 'numbers' && scanner.values[this.next] === 0n;
    if (!isZero()) return false;
    this.lastLine = scanner.lines[this.next];
    while (isZero() && scanner.lines[this.next] === this.lastLine) this.next++;
    return true;
  }

  /** Takes up to `count` more items, and says how many there were. */
  take(count: number): number {
    const { scanner, length: start } = this;
    while (this.length - start < count && !this.isAtEnd()) {
      const isWord = this.waiting === 'word';
      const run = isWord ? 1 : Math.min(start + count - this.length, scanner.count - this.next);
      if (this.length + run > this.lines.length) this.grow(this.length + run);
      const { halves, lines, length, next } = this;
      if (isWord) {
        this.words.set(length, scanner.word);
        lines[length] = scanner.line;
        this.waiting = 'numbers';
      } else {
        for (let i = 0; i < run; i++) {
          halves[2 * (length + i)] = scanner.halves[2 * (next + i)];
          halves[2 * (length + i) + 1] = scanner.halves[2 * (next + i) + 1];
          lines[length + i] = scanner.lines[next + i];
        }
        this.next += run;
      }
      this.length += run;
      this.lastLine = lines[this.length - 1];
    }
    return this.length - start;
  }

  at(index: number): Value {
    const text = this.words.size > 0 ? this.words.get(index) : undefined;
    return text === undefined ? this.values[index] : { text, line: this.lines[index] };
  }

  /** The item without the cost of a bigint, if it is a plain number. One past 2^53 is rounded. */
  numberAt(index: number): number | undefined {
    if (this.words.size > 0 && this.words.has(index)) return undefined;
    return this.halves[2 * index + 1] === 0 ? this.halves[2 * index] : Number(this.values[index]);
  }

  textAt(index: number): string {
    return this.words.get(index) ?? String(this.values[index]);
  }

  placeOf(index: number): Place {
    return this.scanner.source.place(index >= 0 && index < this.length ? this.lines[index] : this.lastLine);
  }

  /** The items in place, if all of them are plain numbers below 2^64. */
  get packed(): BigUint64Array | undefined {
    return this.words.size > 0 ? undefined : this.values;
  }

  integerAt(index: number): bigint {
    const value = this.at(index);
    return typeof value === 'bigint' ? value : wordAsInteger(value.text, this.placeOf(index));
  }

  private grow(needed: number): void {
    const capacity = Math.max(needed, 2 * this.lines.length);
    const subject = phrase`a case of ${fileText(this.scanner.source.name)}`;
    this.budget.require(capacity * BYTES_PER_NUMBER + 2 * this.words.size * BYTES_PER_WORD, subject);
    const [values, lines] = [new BigUint64Array(capacity), new Uint32Array(capacity)];
    values.set(this.values);
    lines.set(this.lines);
    [this.values, this.halves, this.lines] = [values, new Uint32Array(values.buffer), lines];
  }
}
