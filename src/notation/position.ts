// The position notation: a sum of terms `game[parameters](state)`. The catalogue gives each term its meaning.

import { InputError, quote, unexpected, type Where } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { type Position, sum } from '../core/position.js';
import { didYouMean } from '../core/suggest.js';
import { nim } from '../games/basic/nim.js';
import type { Argument, Arguments, Entry, Family, InputFile } from '../games/entry.js';
import { argumentOf, argumentsOf } from '../input/arguments.js';
import { inputFile } from '../input/input-file.js';
import { parseInteger } from '../input/integer.js';
import type { Reading } from '../input/reading.js';
import { plain } from '../input/text.js';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const NAME = /[a-z][\w-]*/iy;
// A bare take-and-break code runs up to its state; `+` belongs to it only inside braces.
const CODE = /[\d.&{](?:\{[^}]*\}|[^\s(+])*|\*[!?=]?\.[^\s(]*/y;
// In `*2^64-1 + *3` the plus starts a new term, and in `*10^9+7` it does not.
const STAR = /\*\s*((?:[\w.^*-]|\+(?=\d[\w^*-]*\s*(?:\+|$)))*)/y;
const STRING = /"(?:[^"\\]|\\.)*"|'[^']*'/y;

/** `start..end` of the text, end excluded. */
type Span = readonly [start: number, end: number];

class Parser {
  private readonly raw: string;
  private readonly text: string;
  private readonly reading: Reading;
  private readonly catalogue: readonly Entry[];
  /** Terms that repeat a game share it, and with it its file and its tables. */
  private readonly families = new Map<string, Family>();
  private at = 0;

  constructor(raw: string, reading: Reading, catalogue: readonly Entry[]) {
    this.catalogue = catalogue;
    this.raw = raw;
    this.text = plain(raw);
    this.reading = reading;
  }

  position(): Position {
    const terms = [this.term()];
    while (this.next() === '+') {
      this.at++;
      terms.push(this.term());
    }
    this.end('"+" or the end of the position');
    return sum(...terms);
  }

  game(): Family {
    const family = this.family();
    this.end('the end of the game: leave out its state');
    return family;
  }

  private term(): Position {
    if (this.next() === '*' && !/^\*[!?=]?\./.test(this.text.slice(this.at, this.at + 3))) {
      const place = this.place(this.at + 1);
      const size = this.match(STAR)?.[1] ?? '';
      // `*2+3` may mean *5, or *2 + *3, which is *1.
      if (/^\w+[-+*][-+*\w]*$/.test(size) && !/^\d+e\+\d+$|\*\*/i.test(size))
        throw unexpected(
          'todo',
          place,
          'one number',
          `${quote(size)}; write a sum of heaps as *2 + *3, and arithmetic as nim(2+3)`,
        );
      return nim(parseInteger(size, place));
    }
    const start = this.at;
    const family = this.family();
    if (this.next() !== '(') {
      const game = this.text.slice(start, this.at).trim();
      const hint = /^\d+$/.test(game) ? `; a Nim heap is *${game}` : '';
      throw new InputError(`${this.unexpected(`the state of ${game} in round brackets`).message}${hint}`);
    }
    return family.position(this.state(this.brackets()));
  }

  private family(): Family {
    this.next();
    const start = this.at;
    const bare = this.match(CODE) !== null;
    const name = bare ? 'heap' : this.match(NAME)?.[0];
    if (name === undefined) throw this.unexpected('a game, such as nim(3,4,5)');
    const entry = entryNamed(name, this.place(start), this.catalogue);
    let span: Span = [bare ? start : this.at, this.at];
    if (!bare && this.next() === '[') span = this.brackets();
    const key = `${entry.name} ${this.raw.slice(...span)}`;
    const family = this.families.get(key) ?? entry.read(this.list(span));
    this.families.set(key, family);
    return family;
  }

  /** Moves past the bracket at the cursor and its partner, and gives what is between them. */
  private brackets(): Span {
    const start = this.at + 1;
    const waiting: string[] = [];
    do {
      if (this.skipString()) continue;
      const mark = this.text[this.at];
      if (mark === waiting.at(-1)) waiting.pop();
      else if (mark === undefined || ')]}'.includes(mark)) throw this.unexpected(`"${waiting.at(-1)}"`);
      else if (mark in CLOSERS) waiting.push(CLOSERS[mark]);
      this.at++;
    } while (waiting.length > 0);
    return [start, this.at - 1];
  }

  /** A quotation mark opens a string only at the start of a word, so that `it's.txt` is a plain name. */
  private skipString(): boolean {
    return /[\s,([{@=:]/.test(this.text[this.at - 1] ?? '') && this.match(STRING) !== null;
  }

  /** The spans between the commas of a span whose brackets are balanced. A last comma is allowed. */
  private split([start, end]: Span): Span[] {
    const resume = this.at;
    const spans: Span[] = [];
    let from = start;
    for (this.at = start; this.at < end; ) {
      if (this.skipString()) continue;
      if (this.text[this.at] in CLOSERS) this.brackets();
      else if (this.text[this.at++] === ',') {
        spans.push([from, this.at - 1]);
        from = this.at;
      }
    }
    this.at = resume;
    return this.text.slice(from, end).trim() === '' ? spans : [...spans, [from, end]];
  }

  private trim([start, end]: Span): Span {
    const text = this.text.slice(start, end);
    const first = end - text.trimStart().length;
    return [first, first + text.trim().length];
  }

  private item(untrimmed: Span): Argument {
    const span = this.trim(untrimmed);
    const text = this.text.slice(...span);
    // A file's name is taken as it was typed, full-width characters and all.
    const open = (): InputFile => inputFile(unquote(this.raw.slice(...span)), this.reading);
    return argumentOf(unquote(text), this.place(span[0]), open);
  }

  private list(span: Span): Arguments {
    const place = this.place(span[0]);
    return argumentsOf(this.text.slice(...span).trim(), place, () => this.split(span).map(item => this.item(item)));
  }

  private state(untrimmed: Span): Arguments {
    const [start, end] = this.trim(untrimmed);
    if (start === end || this.text[start] !== '@') return this.list(untrimmed);
    const file = this.item([start + 1, end]).file();
    let words: readonly Argument[] | undefined;
    const items = (): readonly Argument[] => {
      words ??= file.words();
      return words;
    };
    return argumentsOf(this.text.slice(start, end), this.place(start), items, {
      file,
      integers: () => file.integers(),
    });
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Skips space, and gives the character then at the cursor. */
  private next(): string | undefined {
    this.match(/\s*/y);
    return this.text[this.at];
  }

  private end(expected: string): void {
    if (this.next() !== undefined) throw this.unexpected(expected);
  }

  private place(index: number): Where {
    return { column: index + 1 };
  }

  private unexpected(expected: string): InputError {
    const rest = this.raw.slice(this.at);
    return unexpected('todo', this.place(this.at), expected, rest === '' ? 'the end' : quote(rest));
  }
}

/** Double quotes take JSON's escapes. Where those do not fit, as in a Windows path, the text stands as it is. */
export function unquote(text: string): string {
  if (!/^(["']).*\1$/s.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
}

export function entryNamed(name: string, place: Where, entries: readonly Entry[]): Entry {
  const entry = entries.find(entry => entry.name === name.toLowerCase());
  if (entry) return entry;
  const names = entries.map(entry => entry.name);
  const hint = didYouMean(name, names);
  const remedy = hint ? undefined : ({ kind: 'list-games' } as const);
  throw unexpected('unknown-name', place, phrase`the name of a game`, phrase`${quote(name)}${hint}`, remedy);
}

export function readPosition(text: string, reading: Reading, catalogue: readonly Entry[]): Position {
  return new Parser(text, reading, catalogue).position();
}

/** Reads a game without a state: `kayles`, `0.137`, `subtract[1,3,4]`. */
export function readGame(text: string, reading: Reading, catalogue: readonly Entry[]): Family {
  return new Parser(text, reading, catalogue).game();
}
