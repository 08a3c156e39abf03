// A user's position as a row of 32-bit words. Two positions get the same words exactly when they are equal, whatever
// the order of their fields. The words are also a copy, so a rule may change or reuse the arrays that it handles.
// A word of 0 or more is that number. Any other is ~(size << 3 | kind), followed by the contents.
import { phrase } from '../core/phrase.js';
import { badResult, safeNumber } from './rule-faults.js';

/** How deeply arrays and objects may nest. It bounds the recursion, and stops a position that contains itself. */
export const MOST_LEVELS = 1000;

const [ARRAY, OBJECT, STRING, DOUBLE, BIGINT, LONG_BIGINT, CONSTANT, WIDE_BIGINT] = [0, 1, 2, 3, 4, 5, 6, 7];
const PAST_64_BITS = 2n ** 64n;
const KIND_BITS = 3;
const KIND_MASK = 7;
const MOST_ITEMS = 2 ** 27;
const CONSTANTS: readonly unknown[] = [null, false, true];

const noPosition = (value: unknown): Error =>
  badResult(phrase`a position made of numbers, strings, booleans, null, arrays and plain objects`, value);
const header = (kind: number, size: number): number => ~((size << KIND_BITS) | kind);
const isWord = (value: unknown): value is number => typeof value === 'number' && (value | 0) === value && value >= 0;

export class PositionCode {
  /** Holds the words of the position last encoded. It is replaced when a longer one comes. */
  words = new Int32Array(64);
  private readonly double = new Float64Array(1);
  private readonly halves = new Int32Array(this.double.buffer);
  private readonly wide = new BigUint64Array(this.double.buffer);
  private readonly names: string[] = [];
  private readonly nameNumbers = new Map<string, number>();
  private at = 0;

  /** Fills `words`, and gives their count. Throws a `BadResult` for what is not a position. */
  encode(position: unknown): number {
    const { words } = this;
    if (Array.isArray(position) && position.length < words.length) {
      let count = 0;
      for (; count < position.length && isWord(position[count]); count++) words[count + 1] = position[count];
      words[0] = header(ARRAY, count);
      if (count === position.length) return count + 1;
    }
    this.at = 0;
    this.write(position, 0);
    return this.at;
  }

  /** A new copy of the position whose words begin at `start`. */
  decode(words: Int32Array, start: number): unknown {
    this.at = start;
    return this.read(words);
  }

  /** Checks a position, and gives a copy that shares nothing with it. */
  copy(position: unknown): unknown {
    this.encode(position);
    return this.decode(this.words, 0);
  }

  private put(word: number): void {
    if (this.at === this.words.length) {
      const longer = new Int32Array(2 * this.at);
      longer.set(this.words);
      this.words = longer;
    }
    this.words[this.at++] = word;
  }

  private open(kind: number, size: number): void {
    if (size >= MOST_ITEMS) throw badResult(phrase`a position of fewer than ${MOST_ITEMS} items`, size);
    this.put(header(kind, size));
  }

  private write(value: unknown, level: number): void {
    if (isWord(value)) this.put(value);
    else if (typeof value === 'number') this.writeDouble(value);
    else if (typeof value === 'string') this.writeText(STRING, value);
    else if (typeof value === 'bigint') this.writeBigint(value);
    else if (CONSTANTS.includes(value)) this.put(header(CONSTANT, CONSTANTS.indexOf(value)));
    else if (typeof value !== 'object') throw noPosition(value);
    else if (level === MOST_LEVELS) throw badResult(phrase`a position of at most ${MOST_LEVELS} levels`, value);
    else if (Array.isArray(value)) {
      this.open(ARRAY, value.length);
      for (let i = 0; i < value.length; i++) this.write(value[i], level + 1);
    } else this.writeObject(value as Record<string, unknown>, level);
  }

  private writeDouble(value: number): void {
    if (Number.isNaN(value)) throw noPosition(value);
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value)) {
      throw badResult(safeNumber(), value);
    }
    this.double[0] = value;
    this.putHalves(DOUBLE);
  }

  /** Writes what `double` or `wide` was last given, since both share the bytes of `halves`. */
  private putHalves(kind: number): void {
    this.put(header(kind, 0));
    this.put(this.halves[0]);
    this.put(this.halves[1]);
  }

  private writeBigint(value: bigint): void {
    if (value >= 0n && value < MOST_ITEMS) this.put(header(BIGINT, Number(value)));
    else if (value >= 0n && value < PAST_64_BITS) {
      this.wide[0] = value;
      this.putHalves(WIDE_BIGINT);
    } else this.writeText(LONG_BIGINT, String(value));
  }

  /** Two characters a word. */
  private writeText(kind: number, text: string): void {
    this.open(kind, text.length);
    for (let i = 1; i < text.length; i += 2) this.put(text.charCodeAt(i - 1) | (text.charCodeAt(i) << 16));
    if (text.length % 2 === 1) this.put(text.charCodeAt(text.length - 1));
  }

  private writeObject(value: Record<string, unknown>, level: number): void {
    // An instance of a class would come back without its methods. Another realm has an Object.prototype of its own.
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== null && Object.getPrototypeOf(prototype) !== null) throw noPosition(value);
    const names = Object.keys(value).sort();
    this.open(OBJECT, names.length);
    for (const name of names) {
      if (!this.nameNumbers.has(name)) this.nameNumbers.set(name, this.names.push(name) - 1);
      this.put(this.nameNumbers.get(name) as number);
      this.write(value[name], level + 1);
    }
  }

  private read(words: Int32Array): unknown {
    const word = words[this.at++];
    if (word >= 0) return word;
    const size = ~word >> KIND_BITS;
    switch (~word & KIND_MASK) {
      case ARRAY: {
        const items = [];
        for (let i = 0; i < size; i++) items.push(this.read(words));
        return items;
      }
      case OBJECT:
        return Object.fromEntries(Array.from({ length: size }, () => [this.names[words[this.at++]], this.read(words)]));
      case STRING:
        return this.readText(words, size);
      case DOUBLE:
      case WIDE_BIGINT:
        this.halves[0] = words[this.at++];
        this.halves[1] = words[this.at++];
        return (~word & KIND_MASK) === DOUBLE ? this.double[0] : this.wide[0];
      case BIGINT:
        return BigInt(size);
      case LONG_BIGINT:
        return BigInt(this.readText(words, size));
      default:
        return CONSTANTS[size];
    }
  }

  private readText(words: Int32Array, length: number): string {
    let text = '';
    for (let left = length; left > 0; left -= 2) {
      const word = words[this.at++];
      text += left === 1 ? String.fromCharCode(word) : String.fromCharCode(word & 0xffff, word >>> 16);
    }
    return text;
  }
}
