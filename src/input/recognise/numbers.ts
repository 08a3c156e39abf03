// A file of numbers: where its data starts, whether a comma or a column could be misread, and whether it is a matrix of bits.
import { badInput, quote, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { cellsOf, delimiterOf } from '../csv.js';
import { ambiguous, chooseLayout, type Reading } from '../reading.js';
import { type TextSource, UNDECODED, undecoded } from '../text-source.js';
import { choose } from './choice.js';
import {
  firstWordsOf,
  isBit,
  isCount,
  noteTitles,
  opensArray,
  type Preamble,
  preambleOf,
  rowsOf,
  wordsOf,
} from './head.js';
import { checkUnsigned } from './signature.js';

const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+$/;

export const eachPiece = (): Phrase => phrase`to read each piece as a number`;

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
  const place = source.place(lines + 1 + rows.findIndex(row => row.includes(withCommas[0])));
  const text = phrase`the commas in ${quote(withCommas[0])} may separate thousands, or numbers; write a number without separators`;
  throw ambiguous(place, text, ['plain'], eachPiece());
}

/** Refuses a table whose header says that its first column numbers the rows. */
function checkColumns(preamble: Preamble, source: TextSource): void {
  const header = preamble.titles.at(-1);
  const columns = firstWordsOf(preamble).length;
  if (!header || columns < 2 || header.text.split(/[,;\t]/).length !== columns) return;
  if (!/^"?(?:id|index|row|no\.?|序号|编号|)"?\s*[,;\t]/i.test(header.text)) return;
  const text = phrase`the first column seems to number the rows, but may be data; if it numbers them, remove it`;
  throw ambiguous(source.place(header.line), text, ['plain'], phrase`to read every column`);
}

/** Where semicolons or tabs part the cells, the comma of `2,5` is likely a decimal one. A header of that width makes it sure. */
function checkDecimalCommas({ titles, lines }: Preamble, source: TextSource, reading: Reading): void {
  if (!/[;\t]/.test(source.head) || !/\d,\d/.test(source.head)) return;
  const header = titles.at(-1)?.text ?? '';
  for (const { text, line } of rowsOf(source).filter(row => row.line > lines)) {
    const delimiter = delimiterOf(text);
    const cells = delimiter === ',' || delimiter === undefined ? [] : cellsOf(text, delimiter);
    const decimal = cells.find(cell => /^\d+,\d+$/.test(cell));
    if (!decimal) continue;
    const [place, remedy] = [source.place(line), chooseLayout(['plain'], eachPiece())];
    if (cellsOf(header, delimiter).length === cells.length)
      throw badInput('not-integer', place, phrase`${quote(decimal)} is one cell, with a decimal comma`, remedy);
    reading.note({
      place,
      phrase: phrase`read ${quote(decimal)} as two numbers, though its comma may be a decimal one`,
    });
    return;
  }
}

/** What stands before the numbers. Under the plain layout, every token after that is a number. */
export function recogniseNumbers(source: TextSource, reading: Reading): Preamble {
  const preamble = preambleOf(source);
  const [title] = preamble.titles;
  if (!/^\s*[\d[]/.test(source.head)) checkUnsigned(source, phrase`whole numbers`);
  if (title && source.whole && preamble.data === '') {
    if (title.text.includes(UNDECODED)) throw undecoded(source.place(title.line));
    throw unexpected('not-integer', source.place(title.line), phrase`a whole number`, quote(title.text));
  }
  if (reading.layout !== 'plain' && !opensArray(preamble)) {
    if (reading.layout === undefined) checkCommas(preamble, source);
    checkColumns(preamble, source);
    checkDecimalCommas(preamble, source, reading);
  }
  noteTitles(preamble, source, reading);
  return preamble;
}

/**
 * Whether the file is rows of zeros and ones. That is `sure` where decimal numbers would make no sense: under its own
 * size, with its bits apart, or with a zero before a row. For rows such as `110` and `101` it is only `possible`.
 */
function matrixEvidence(source: TextSource): 'sure' | 'possible' | undefined {
  const preamble = preambleOf(source);
  const texts = opensArray(preamble) ? (preamble.data.match(/\[[^[\]]*\]/g) ?? []) : preamble.data.split('\n', 1000);
  const rows = texts.map(text => wordsOf(text.replace(/[[\]]/g, ' '))).filter(words => words.length > 0);
  const isWhole = source.whole !== undefined && texts.length < 1000;
  if (!isWhole && rows.length > 2) rows.pop();
  const widthOf = (words: readonly string[]): number =>
    words.length === 1 && /^[01]+$/.test(words[0]) ? words[0].length : words.every(isBit) ? words.length : 0;
  const areBits = (all: readonly string[][]): boolean =>
    all.length > 0 && all.every(words => widthOf(words) > 1 && widthOf(words) === widthOf(all[0]));
  const [[height, width = height, ...more] = [], ...rest] = rows;
  const isSize = isCount(height) && more.length === 0 && areBits(rest) && String(widthOf(rest[0])) === width;
  if (isSize && (!isWhole || Number(height) === rest.length)) return rest.length > 1 ? 'sure' : 'possible';
  if (rows.length < 2 || !areBits(rows)) return undefined;
  return rows.some(words => words.length > 1 || words[0].startsWith('0')) ? 'sure' : 'possible';
}

/** Whether to read each row of the file as one number in binary. `isAsked`: the question is one about matrices. */
export function isBitMatrix(source: TextSource, reading: Reading, isAsked: boolean): boolean {
  if (reading.layout !== undefined) return reading.layout === 'matrix';
  const evidence = matrixEvidence(source);
  if (evidence === 'sure' && isAsked) return true;
  const mayBe = evidence === 'sure' || (evidence === 'possible' && isAsked);
  const decimals = { layout: 'plain', name: phrase`decimal numbers`, format: false, isUsual: true } as const;
  const matrix = mayBe && ({ layout: 'matrix', name: phrase`a matrix of zeros and ones`, format: true } as const);
  return choose<boolean>([decimals, matrix], { file: source.name }, reading)?.format === true;
}
