// What the words and flags of an xor command stand for.
import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { InputError, quote, unexpected } from '../../core/errors.js';
import { positive } from '../../core/integers.js';
import { bytesSource } from '../../input/host.js';
import { parseInteger, tryInteger } from '../../input/integer.js';
import type { Reading } from '../../input/reading.js';
import { plain } from '../../input/text.js';
import { readBasis, readList } from '../../input/xor/numbers.js';
import { XorBasis } from '../../xor/basis.js';
import type { Numbers } from '../../xor/packed.js';

/** What a reader takes: a file, or the words of the command dressed as one. */
export type Source = [name: string, reading: Reading];

export type Range = readonly [left: bigint, right: bigint];

export const NUMBERS = ['[numbers...]', 'numbers, a file, or - for standard input'] as const;

function namesFile(word: string): boolean {
  if (typeof tryInteger(word) === 'bigint') return false;
  return existsSync(word) || !/^[-+[]*\.?\d/.test(plain(word)) || /\.[a-z]|\/\D/i.test(word);
}

/** Numbers, or one word that names a file: `FILE`, `@FILE`, or `-` for standard input. */
export function sourceOf(words: readonly string[], reading: Reading, what = 'arguments'): Source {
  if (words.length === 0) throw new InputError('expected numbers, a file, or - for standard input');
  if (words.length === 1 && namesFile(words[0])) return [words[0].replace(/^@/, ''), reading];
  // In a file this would begin a comment.
  for (const word of words)
    if (plain(word).includes('#')) throw unexpected('todo', what, 'a whole number', quote(word));
  const bytes = new TextEncoder().encode(words.join(' ').replace(/\s/g, ' '));
  return [what, { ...reading, host: { open: () => bytesSource(bytes) } }];
}

export function positiveFlag(flag: string): (text: string) => bigint {
  return text => positive(parseInteger(text, flag), flag);
}

export function modOption(): Option {
  return new Option('--mod <m>', 'give counts modulo M').argParser(positiveFlag('--mod'));
}

export function rangeOption(): Option {
  return new Option('--range <l..r>', 'use only the positions L to R, from 1').argParser((text): Range => {
    const ends = plain(text).split(/\.\.|[,:]/);
    if (ends.length !== 2) throw unexpected('todo', '--range', 'two positions, such as 2..5', quote(text));
    return [parseInteger(ends[0], '--range'), parseInteger(ends[1], '--range')];
  });
}

/** The numbers in the range, and how many come before it. */
export function readRange(source: Source, [left, right]: Range): { values: Numbers; offset: number } {
  const list = readList(...source);
  if (left < 1n || left > right || right > list.length) {
    throw unexpected('todo', '--range', `a range with 1 ≤ L ≤ R ≤ ${list.length}`, `${left}..${right}`);
  }
  const offset = Number(left) - 1;
  return { values: list.slice(offset, Number(right)), offset };
}

export function basisOf(source: Source, range?: Range): XorBasis {
  if (!range) return readBasis(...source);
  const { values, offset } = readRange(source, range);
  const basis = new XorBasis(offset);
  basis.extend(values, source[1].budget);
  return basis;
}
