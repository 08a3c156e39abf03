// A board as a drawing of `.` and `#`, or as `rows cols k` and k obstacles.
import { Board, MOST_CELLS } from '../core/board.js';
import { badInput, type InputError, quote, unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { indexSink, NumberStream } from './number-stream.js';
import { MOST_COUNT } from './numbers.js';
import type { Reading } from './reading.js';
import { checkSize, type DrawingHead, recogniseBoard } from './recognise/board.js';
import { plain } from './text.js';
import { type TextSource, UNDECODED, undecoded } from './text-source.js';

const [LINE_FEED, BLOCKED, FREE] = [0x0a, 0x23, 0x2e];
const BETWEEN_CELLS = ' \t\r,;"\x1a';

function readObstacles(source: TextSource, reading: Reading): Board {
  const stream = new NumberStream(source, { ...reading, layout: 'plain' });
  const rows = stream.expectBetween(1, MOST_CELLS, phrase`the number of rows`);
  const columns = stream.expectBetween(1, MOST_CELLS, phrase`the number of columns`);
  checkSize(rows, columns, stream.place());
  const count = stream.expectBetween(0, MOST_COUNT, phrase`the number of obstacles`);
  const board = new Board(rows, columns);
  // 0 while the next number is a row.
  let row = 0;
  const take = (value: number, line: number): void => {
    if (value < 1 || value > (row === 0 ? rows : columns)) {
      const expected =
        row === 0
          ? phrase`an obstacle on the board, with a row from 1 to ${rows}`
          : phrase`an obstacle on the board, with a column from 1 to ${columns}`;
      throw unexpected('out-of-range', source.place(line), expected, value);
    }
    if (row > 0) board.block(row - 1, value - 1);
    row = row > 0 ? 0 : value;
  };
  const found = stream.feed(2 * count, indexSink(take));
  if (found < 2 * count) {
    const end = phrase`the end of the file after ${Math.floor(found / 2)} of them`;
    throw unexpected('malformed-file', stream.place(), phrase`${count} obstacles`, end);
  }
  stream.expectEnd(phrase`its ${count} obstacles`);
  return board;
}

/** Packs the rows of a drawing as they come. */
class Drawing {
  rows = 0;
  columns: number | undefined;
  line = 1;
  private readonly source: TextSource;
  private bits = new Uint8Array(0);
  private cells = 0;
  private rowStart = 0;
  /** How many characters of the current line came in earlier pieces of the text. */
  private carried = 0;

  constructor(source: TextSource) {
    this.source = source;
  }

  add(text: string): void {
    if (this.cells + text.length > 8 * this.bits.length) {
      const larger = new Uint8Array(Math.ceil(Math.max(2 * (this.cells + text.length), this.source.size ?? 0) / 8));
      larger.set(this.bits);
      this.bits = larger;
    }
    const { bits } = this;
    let cell = this.cells;
    for (let i = 0; i < text.length; i++) {
      const mark = text.charCodeAt(i);
      if (mark === FREE) cell++;
      else if (mark === BLOCKED) bits[cell >>> 3] |= 1 << (cell++ & 7);
      else if (mark === LINE_FEED) this.endRow(cell);
      else if (!BETWEEN_CELLS.includes(text[i])) throw this.badMark(text, i, cell);
    }
    this.cells = cell;
    this.carried = this.lineLengthAt(text, text.length);
    if (cell > MOST_CELLS)
      throw unexpected(
        'out-of-range',
        this.source.place(this.line),
        phrase`at most ${MOST_CELLS} cells`,
        phrase`more than that`,
      );
  }

  finish(): Board {
    this.endRow(this.cells);
    if (!this.columns || this.rows === 0)
      throw unexpected('malformed-file', this.source.place(1), phrase`a drawing of "." and "#"`, phrase`no cell`);
    return new Board(this.rows, this.columns, this.bits.subarray(0, Math.ceil(this.cells / 8)));
  }

  /** How many characters of its line stand before `text[index]`. */
  private lineLengthAt(text: string, index: number): number {
    const feed = text.lastIndexOf('\n', index);
    return feed < 0 ? this.carried + index : index - feed - 1;
  }

  private badMark(text: string, index: number, cell: number): InputError {
    const place = { ...this.source.place(this.line), column: this.lineLengthAt(text, index) + 1 };
    if (text[index] === UNDECODED) return undecoded(place);
    const fault = phrase`cell ${cell - this.rowStart + 1}: expected "." or "#", found ${quote(text[index])}`;
    return badInput('malformed-file', place, fault);
  }

  private endRow(cell: number): void {
    const width = cell - this.rowStart;
    if (width > 0) {
      this.columns ??= width;
      if (width !== this.columns) {
        throw unexpected(
          'malformed-file',
          this.source.place(this.line),
          phrase`a row of ${this.columns} cells`,
          phrase`one of ${width} cells`,
        );
      }
      this.rows++;
    }
    this.rowStart = cell;
    this.line++;
  }
}

function readDrawing(source: TextSource, { lines, size, sizeLine }: DrawingHead, reading: Reading): Board {
  const drawing = new Drawing(source);
  drawing.columns = size?.[1];
  let done = 0;
  for (let piece of source.pieces()) {
    done += piece.length;
    reading.budget.check({ unit: phrase`bytes`, done, total: source.size });
    for (; drawing.line <= lines && piece.includes('\n'); drawing.line++) piece = piece.slice(piece.indexOf('\n') + 1);
    if (drawing.line > lines) drawing.add(plain(piece));
  }
  const board = drawing.finish();
  if (size && size[0] !== board.rows) {
    throw unexpected('malformed-file', source.place(sizeLine), phrase`${size[0]} rows as this line says`, board.rows);
  }
  return board;
}

export function readBoard(source: TextSource, reading: Reading): Board {
  const drawing = recogniseBoard(source, reading);
  return drawing ? readDrawing(source, drawing, reading) : readObstacles(source, reading);
}
