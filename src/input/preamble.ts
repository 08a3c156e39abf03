// What may stand before the data: blank lines, comments, and a title or header.
import { quote } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Reading } from './reading.js';
import type { TextSource } from './text-source.js';

export const MOST_TITLES = 3;

/** What a spreadsheet leaves in a cell in place of a number. It is neither a comment nor a title. */
export const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:DIV\/0|VALUE|REF|NUM|NULL)!)/;
const NOT_A_NUMBER = /^[-+]?(?:nan|inf|infinity|n\/?a|null|none|undefined)$/i;

export interface Preamble {
  /** How many lines come before the data. */
  readonly lines: number;
  readonly titles: readonly { readonly text: string; readonly line: number }[];
  /** The head of the file from the first line of data on. */
  readonly data: string;
}

/** The words of a line, without its comment. A quoted field is one word. */
export function wordsOf(line: string): string[] {
  const words =
    line
      .replace(/(?<=^|[\s,;])#.*/, comment => (SPREADSHEET_ERROR.test(comment) ? comment : ''))
      .match(/"[^"]*"|[^\s,;]+/g) ?? [];
  return words.map(word => word.replace(/^"(.*)"$/, '$1').trim()).filter(word => word !== '');
}

/** Whether a word is meant as a number, though it may not be a valid one. A date is not. */
export function looksNumeric(word: string): boolean {
  return /^[-+[]*\.?\d[\da-fx_.^*+-]*\]*$/i.test(word) && !/^\d+[-.]\d+[-.]\d+$/.test(word);
}

/** A line of prose: it starts with a word, and at least half of it is words. `x 3 4 5` is data with a stray word. */
export function isProse(line: string, titles: Preamble['titles']): boolean {
  const words = wordsOf(line);
  if (NOT_A_NUMBER.test(words[0]) || SPREADSHEET_ERROR.test(words[0])) return false;
  const numbers = words.filter(looksNumeric).length;
  // Under a one-word header, a line such as "about 7" is a bad first entry and not a second title.
  if (numbers > 0 && titles.some(({ text }) => wordsOf(text).length === 1)) return false;
  return (
    /\p{L}|\ufffd/u.test(line) && !/^[-+.]?\d|^\[\s*(?:["\d[]|$)|^\{/.test(words[0]) && 2 * numbers <= words.length
  );
}

/** Finds the start of the data. `isTitle` sees each line that has words, until it says no. */
export function preambleOf(
  source: TextSource,
  isTitle: typeof isProse = isProse,
  most: number = MOST_TITLES,
): Preamble {
  const all = source.head.split('\n');
  // The head may end in the middle of a line.
  const whole = source.whole ? all.length : all.length - 1;
  const titles: { text: string; line: number }[] = [];
  let lines = 0;
  for (; lines < whole; lines++) {
    if (wordsOf(all[lines]).length === 0) continue;
    if (titles.length === most || !isTitle(all[lines], titles)) break;
    titles.push({ text: all[lines].trim(), line: lines + 1 });
  }
  return { lines, titles, data: all.slice(lines).join('\n') };
}

/** Tells the user of each line that was skipped as a title. */
export function noteTitles({ titles }: Pick<Preamble, 'titles'>, source: TextSource, reading: Reading): void {
  for (const { text, line } of titles)
    reading.note({ place: source.place(line), phrase: phrase`read ${quote(text)} as a title, not as data` });
}

/** The words of the first line of data. */
export function firstWordsOf({ data }: Preamble): string[] {
  return wordsOf(data.split('\n', 1)[0]);
}

/** Whether the data is a JSON array. */
export function opensArray({ data }: Preamble): boolean {
  return data.trimStart().startsWith('[');
}

/** Skips the titles of a file of numbers, and tells the user of them. */
export function skipTitles(source: TextSource, reading: Reading): Preamble {
  const preamble = preambleOf(source);
  noteTitles(preamble, source, reading);
  return preamble;
}
