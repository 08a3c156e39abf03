// Whether a board is a drawing or a list of obstacles, and what stands before a drawing.
import { MOST_CELLS } from '../../core/board.js';
import { type Place, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import type { Line, TextSource } from '../text-source.js';
import { looksNumeric, MOST_TITLES, noteTitles, wordsOf } from './head.js';
import { checkUnsigned } from './signature.js';

/** How many lines come before the first row, and the size if one of them gives it. */
export interface DrawingHead {
  readonly lines: number;
  readonly size?: readonly number[];
  readonly sizeLine: number;
}

export function checkSize(rows: number, columns: number, place: Place): void {
  if (rows * columns > MOST_CELLS)
    throw unexpected('out-of-range', place, phrase`at most ${MOST_CELLS} cells`, `${rows} × ${columns}`);
}

/** A title has more letters than cells, so that a first row with a stray letter is refused and not skipped. */
function isTitle(line: string): boolean {
  return (line.match(/\p{L}|\ufffd/gu)?.length ?? 0) > (line.match(/[.#]/g)?.length ?? 0);
}

function readDrawingHead(source: TextSource, reading: Reading): DrawingHead {
  const head = source.head.split('\n');
  const titles: Line[] = [];
  let [lines, sizeLine] = [0, 0];
  let size: number[] | undefined;
  for (; lines < head.length - 1; lines++) {
    const text = head[lines];
    const words = wordsOf(text);
    if (!size && words.length === 2 && words.every(word => /^\d+$/.test(word))) {
      [size, sizeLine] = [words.map(Number), lines + 1];
      checkSize(size[0], size[1], source.place(sizeLine));
    } else if (!size && titles.length < MOST_TITLES && isTitle(text))
      titles.push({ text: text.trim(), line: lines + 1 });
    else if (!/^[\s,;]*$/.test(text)) break;
  }
  noteTitles({ titles }, source, reading);
  return { lines, size, sizeLine };
}

/** A file lists obstacles if more than two numbers come before any row of cells. Two may be the size of a drawing. */
function listsObstacles(head: string): boolean {
  let numbers = 0;
  for (const line of head.split('\n')) {
    if (/^[.#\s,;"]+$/.test(line) && (line.includes('.') || (numbers > 0 && /#.*#|^#$/.test(line)))) return false;
    const words = wordsOf(line);
    if (words.length > 0 && looksNumeric(words[0])) numbers += words.length;
    if (numbers > 2) return true;
  }
  return false;
}

/**
 * Refuses a drawing from a spreadsheet in which free cells were left empty, since the cells after them would shift. A
 * column that is empty in every row is a margin, though that is in doubt where no cell at all is marked as free.
 */
function checkEmptyCells(source: TextSource, skipped: number, reading: Reading): void {
  const texts = source.head.split('\n').slice(skipped, source.whole ? undefined : -1);
  const delimiter = /[,;\t]/.exec(texts.join(''))?.[0];
  if (delimiter === undefined) return;
  const rows = texts.map(text => text.split(delimiter).map(cell => /[.#]/.test(cell)));
  const filled = new Set(rows.flatMap(cells => cells.flatMap((isMarked, column) => (isMarked ? column : []))));
  for (const [row, cells] of rows.entries()) {
    const gap = cells.findIndex((isMarked, column) => !isMarked && filled.has(column));
    if (gap < 0 || !cells.includes(true, gap)) continue;
    const expected = phrase`"." or "#" in column ${gap + 1}`;
    throw unexpected('malformed-file', source.place(skipped + row + 1), expected, phrase`an empty cell`);
  }
  if (!texts.some(text => text.includes('.')) && rows.some(cells => cells.length > 1 && cells.includes(false)))
    reading.note({
      place: { file: source.name },
      phrase: phrase`empty cells were left out; write "." for a free cell`,
    });
}

/** Undefined for a list of obstacles. */
export function recogniseBoard(source: TextSource, reading: Reading): DrawingHead | undefined {
  if (listsObstacles(source.head)) return undefined;
  if (/\p{L}/u.test(source.head)) checkUnsigned(source, phrase`a board`);
  const head = readDrawingHead(source, reading);
  checkEmptyCells(source, head.lines, reading);
  return head;
}
