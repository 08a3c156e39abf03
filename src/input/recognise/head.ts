// The head of a file, from which its format is told: its lines and words, and the titles that stand before its data.
import { quote } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import { type Line, type TextSource, UNDECODED } from '../text-source.js';

export const MOST_TITLES = 3;

/** What a spreadsheet leaves in a cell in place of a number. It is neither a comment nor a title. */
export const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)/;
const NOT_A_NUMBER = /^[-+]?(?:nan|inf|infinity|n\/?a|null|none|undefined)$/i;

export interface Preamble {
  /** How many lines come before the data. */
  readonly lines: number;
  readonly titles: readonly Line[];
  /** The head of the file from the first line of data on. */
  readonly data: string;
}

/** The words of a line, without its comment. A quoted field is one word. */
export function wordsOf(line: string): string[] {
  if (!line.includes('#') && !line.includes('"')) return line.match(/[^\s,;]+/g) ?? [];
  const words =
    line
      .replace(/(?<=^|[\s,;])#.*/, comment => (SPREADSHEET_ERROR.test(comment) ? comment : ''))
      .match(/"[^"]*"|[^\s,;]+/g) ?? [];
  return words.map(word => word.replace(/^"(.*)"$/, '$1').trim()).filter(word => word !== '');
}

/** A line of the head that has words. */
export interface Row extends Line {
  readonly words: readonly string[];
}

/** The rows that the head holds whole: all those of a short file. */
export function rowsOf({ head, whole }: TextSource): Row[] {
  const texts = head.split('\n').slice(0, whole ? undefined : -1);
  return texts.map((text, i) => ({ text, line: i + 1, words: wordsOf(text) })).filter(row => row.words.length > 0);
}

/** The ways to part the rows into titles and data, from the fewest titles. A title has a letter. */
export function* openings(rows: readonly Row[]): Generator<{ titles: Row[]; data: Row[] }> {
  for (let count = 0; count <= MOST_TITLES && count < rows.length; count++) {
    yield { titles: rows.slice(0, count), data: rows.slice(count) };
    if (!/\p{L}|\ufffd/u.test(rows[count].text)) return;
  }
}

export const isCount = (word: string | undefined): boolean => /^(?:0|[1-9]\d*)$/.test(word ?? '');

/** Spreadsheets and NumPy write 1 as `1.0`, `1.` or `1.00E+00`. */
export const isBit = (word: string): boolean => /^[01](?:\.0*)?(?:e\+?0+)?$/i.test(word);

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
  const titles: Line[] = [];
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
  for (const { text, line } of titles) {
    const place = source.place(line);
    if (text.includes(UNDECODED)) {
      const doubt = phrase`this line is not text in UTF-8, and was skipped as a title, though it may be data`;
      reading.note({ place, phrase: doubt, remedy: { kind: 'name-encoding' } });
    } else reading.note({ place, phrase: phrase`read ${quote(text)} as a title, not as data` });
  }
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
