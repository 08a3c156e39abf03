// The notation of a rule's positions and parameters: numbers, strings, arrays and objects, written as in JavaScript.
// Where a rule has integers = 'bigint', 3 is a bigint and 3.0 a number; elsewhere 3 is a number and 3n a bigint.
// A far number, which a rule on numbers holds as a bigint, is written in plain digits too.
import { type InputReason, quote } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { Argument } from '../games/entry.js';
import { MOST_LEVELS } from '../search/position-code.js';

const TOKEN = /\s*(?:("(?:[^"\\]|\\.)*")|'([^']*)'|([^,:[\]{}]*))\s*/y;
const DECIMAL = /^-?\d+(?:\.\d+(?:e[-+]?\d+)?|e-\d+)$/i;
const WORDS: Readonly<Record<string, unknown>> = {
  true: true,
  false: false,
  null: null,
  Infinity,
  '-Infinity': -Infinity,
};

const PLAIN_DIGITS = /^(?:0|[1-9]\d{0,39})$/;

const isExact = (value: number): boolean => Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** What plain digits stand for. With `far` it is a number, or a bigint where a number would not be exact. */
export type Digits = 'number' | 'bigint' | 'far';

/** No formula speaks of objects, so they hold no far numbers. */
const inObject = (digits: Digits): Digits => (digits === 'far' ? 'number' : digits);

class StateReader {
  private readonly text: string;
  private digits: Digits;
  private readonly argument: Argument;
  private at = 0;

  constructor(text: string, digits: Digits, argument: Argument) {
    this.text = text;
    this.digits = digits;
    this.argument = argument;
  }

  /** Items between commas, up to `closer`; the empty closer is the end of the text. */
  list<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.skip(closer)) {
      items.push(item());
      if (!this.skip(',') && this.next() !== closer) this.rejectRest(closer ? phrase`"," or "${closer}"` : phrase`","`);
    }
    return items;
  }

  value(level: number): unknown {
    if (level > MOST_LEVELS) this.rejectRest(phrase`at most ${MOST_LEVELS} levels of brackets`, 'out-of-range');
    if (this.skip('[')) return this.list(']', () => this.value(level + 1));
    if (this.skip('{')) return this.object(level + 1);
    const { text, quoted } = this.token();
    return quoted ? text : this.word(text);
  }

  private object(level: number): object {
    const outer = this.digits;
    this.digits = inObject(outer);
    const fields = this.list('}', () => this.field(level));
    this.digits = outer;
    return Object.fromEntries(fields);
  }

  private field(level: number): [string, unknown] {
    const { text } = this.token();
    if (!this.skip(':')) this.rejectRest(phrase`":"`);
    return [text, this.value(level)];
  }

  private token(): { text: string; quoted: boolean } {
    TOKEN.lastIndex = this.at;
    const [, double, single, bare] = TOKEN.exec(this.text) as RegExpExecArray;
    if (bare === '' || /^["']/.test(bare ?? '')) this.rejectRest(phrase`a number, a string, an array or an object`);
    const text = double === undefined ? (single ?? bare.trim()) : this.unescape(double);
    this.at = TOKEN.lastIndex;
    return { text, quoted: bare === undefined };
  }

  private unescape(literal: string): string {
    try {
      return JSON.parse(literal);
    } catch {
      return this.rejectRest(phrase`a string with the escapes of JSON`);
    }
  }

  private word(text: string): unknown {
    if (Object.hasOwn(WORDS, text)) return WORDS[text];
    if (!/^[-+]?\.?\d/.test(text))
      return /\s/.test(text) ? this.reject(phrase`a string with spaces in quotes`, text) : text;
    if (/^0\d/.test(text)) this.reject(phrase`a number with no leading zero, or a string in quotes`, text);
    const isWhole = this.digits === 'bigint' || (this.digits === 'far' && !isExact(Number(text)));
    if (DECIMAL.test(text) && !(isWhole && /e\d/i.test(text))) return this.safe(Number(text), text);
    const [, minus, digits, suffix] = /^(-?)(.*?)(n?)$/s.exec(text) as RegExpExecArray;
    // The sign belongs to the first term only, so -2+5 must not be read as -(2+5).
    if (minus && /[-+]/.test(digits)) this.reject(phrase`a negative number with no sum in it`, text);
    const integer = (minus ? -1n : 1n) * this.argument.integer(digits);
    const isFar = this.digits === 'far' && !isExact(Number(integer));
    return this.digits === 'bigint' || suffix || isFar ? integer : this.safe(Number(integer), text);
  }

  private safe(value: number, text: string): number {
    if (isExact(value)) return value;
    return this.reject(phrase`a number below 2^53, or a rule with integers = 'bigint'`, text, 'out-of-range');
  }

  private next(): string {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    return this.text.charAt(this.at);
  }

  private skip(mark: string): boolean {
    if (this.next() !== mark) return false;
    this.at += mark.length;
    return true;
  }

  private reject(expected: Phrase, text: string, reason: InputReason = 'syntax'): never {
    return this.argument.fail(
      text === this.argument.text ? expected : phrase`${expected} in place of ${quote(text)}`,
      reason,
    );
  }

  private rejectRest(expected: Phrase, reason?: InputReason): never {
    return this.reject(expected, this.text.slice(this.at), reason);
  }
}

/** What the items between a term's round brackets stand for: one is itself, and any other number make an array. */
export function stateOf(items: readonly unknown[]): unknown {
  return items.length === 1 ? items[0] : items;
}

/** The number that plain digits stand for, without the cost of a reader. Undefined for any other text. */
export function readDigits(text: string, digits: Digits): number | bigint | undefined {
  if (!PLAIN_DIGITS.test(text)) return undefined;
  if (digits !== 'bigint' && isExact(Number(text))) return Number(text);
  return digits === 'number' ? undefined : BigInt(text);
}

/** The values in a list with commas. Faults are reported at the argument. */
export function readValues(text: string, digits: Digits, argument: Argument): unknown[] {
  const reader = new StateReader(text, digits, argument);
  return reader.list('', () => reader.value(0));
}

/** The notation makes full-width characters plain, so all but ASCII and letters of other scripts go as escapes. */
function formatString(text: string): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\u007f-\u00a0\u2000-\u206f\u2212\u3000-\u3011\ufeff-\uffff]/g, escaped);
}

function formatNumber(value: number, digits: Digits): string {
  return digits === 'bigint' && Number.isInteger(value) ? `${value}.0` : String(value);
}

function format(value: unknown, digits: Digits): string {
  if (typeof value === 'number') return formatNumber(value, digits);
  if (typeof value === 'bigint') return digits === 'number' ? `${value}n` : String(value);
  if (typeof value === 'string') return formatString(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(item => format(item, digits)).join(',')}]`;
  const fields = Object.entries(value).map(
    ([name, item]) => `${/^[a-z_]\w*$/i.test(name) ? name : formatString(name)}:${format(item, inObject(digits))}`,
  );
  return `{${fields.join(',')}}`;
}

export function formatValue(value: unknown, bigints: boolean): string {
  return format(value, bigints ? 'bigint' : 'number');
}

/** A position as it stands between round brackets. */
export function formatState(state: unknown, digits: Digits): string {
  const text = format(state, digits);
  return Array.isArray(state) && state.length !== 1 ? text.slice(1, -1) : text;
}
