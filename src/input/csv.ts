// The cells of one line of a table.
import Papa from 'papaparse';
import { badInput, type Place } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { SPREADSHEET_ERROR, wordsOf } from './recognise/head.js';
import { plain } from './text.js';

export const DELIMITERS = [',', ';', '\t'];
const COMMENT = /(?<=^|[\s,;])#[^"]*$/;

/**
 * The cells, trimmed, up to the last that is not empty. Without a delimiter they are the words. A quotation mark that is
 * not closed is a fault at `place`, if that is given.
 */
export function cellsOf(written: string, delimiter: string | undefined, place?: Place): string[] {
  const line = plain(written);
  if (delimiter === undefined) return wordsOf(line);
  const text = line
    .replace(COMMENT, comment => (SPREADSHEET_ERROR.test(comment) ? comment : ''))
    // People type a space after a comma, and in CSV that would make the quotation mark after it a letter.
    .replace(/(?<=^|[,;\t]) +(?="[^"\s,;])/g, '')
    .trimEnd();
  const { data, errors }: Papa.ParseResult<string[]> = new Papa.Parser({ delimiter }).parse(text, 0, false);
  if (errors.length > 0 && place)
    throw badInput('malformed-file', place, phrase`expected a closing quotation mark on this line`);
  const cells = (data[0] ?? []).map(cell => cell.trim());
  return cells.slice(0, cells.findLastIndex(cell => cell !== '') + 1);
}

/** The mark that parts the cells of a line; undefined if only spaces do. A comma counts last, since cells may hold one. */
export function delimiterOf(line: string): string | undefined {
  return DELIMITERS.findLast(delimiter => cellsOf(line, delimiter).length > 1);
}
