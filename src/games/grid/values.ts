// The Grundy values of every cell in the grid game, with single steps and with slides.

import type { Board } from '../../core/board.js';
import type { Budget } from '../../core/budget.js';
import { lowestBit } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';

/** The Grundy value of a free cell. Rows and columns count from 0. */
export type GridValues = (row: number, column: number) => number;

/**
 * Coordinates along the long and the short side of a board, counted from its bottom right corner. The grid game
 * treats rows and columns alike, so an engine may take either as its lines, and every move lowers a coordinate.
 */
class Orientation {
  readonly longSide: number;
  readonly shortSide: number;
  private readonly tall: boolean;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    this.tall = board.rows > board.columns;
    this.longSide = Math.max(board.rows, board.columns);
    this.shortSide = Math.min(board.rows, board.columns);
  }

  long(row: number, column: number): number {
    return this.longSide - 1 - (this.tall ? row : column);
  }

  short(row: number, column: number): number {
    return this.shortSide - 1 - (this.tall ? column : row);
  }

  isBlocked(long: number, short: number): boolean {
    const [along, across] = [this.longSide - 1 - long, this.shortSide - 1 - short];
    return this.tall ? this.board.isBlocked(along, across) : this.board.isBlocked(across, along);
  }
}

// Single steps, 32 cells at a time.
//
// A cell has at most two options, so its value is 0, 1 or 2. It has the value v when no smaller value fits, the cell
// in the line before lacks v, and so does its neighbour in the same line. Within a run of cells that pass the first
// two tests, the third makes every other cell take v, and one addition finds those cells for a whole word.

const EVEN_BITS = 0x55555555;
const WORDS_PER_CHECK = 1 << 20;

/** The first, third, fifth… bit of every run of ones. */
function everyOther(runs: number): number {
  const evenStarts = runs & ~(runs << 1) & EVEN_BITS;
  // The carry from a run's first bit clears the whole run.
  const evenRuns = runs & ~(runs + evenStarts);
  return (evenRuns & EVEN_BITS) | (runs & ~evenRuns & ~EVEN_BITS);
}

/** Marks the obstacles in `plane`, which has `stride` words for each line. */
function placeObstacles(board: Board, orientation: Orientation, plane: Int32Array, stride: number): void {
  const { columns } = board;
  board.eachBlocked(cell => {
    const row = (cell / columns) | 0;
    const along = orientation.long(row, cell - row * columns);
    plane[orientation.short(row, cell - row * columns) * stride + (along >>> 5)] |= 1 << along;
  });
}

/** Solves words `from..to` in place. `low` starts as the obstacles; an obstacle ends as 3, with both bits set. */
function solveWords(low: Int32Array, high: Int32Array, from: number, to: number, stride: number): void {
  const startsLine = from % stride === 0;
  let lastZero = startsLine ? 0 : ~(low[from - 1] | high[from - 1]) >>> 31;
  let lastOne = startsLine ? 0 : (low[from - 1] & ~high[from - 1]) >>> 31;
  for (let word = from; word < to; word++) {
    const free = ~low[word];
    const lowBefore = word < stride ? -1 : low[word - stride];
    const highBefore = word < stride ? -1 : high[word - stride];
    const zeros = everyOther(free & (lowBefore | highBefore) & ~lastZero);
    const ones = everyOther(free & ~zeros & ~(lowBefore & ~highBefore) & ~lastOne);
    low[word] = ones | ~free;
    high[word] = ~(zeros | ones);
    lastZero = zeros >>> 31;
    lastOne = ones >>> 31;
  }
}

/** The value of every cell. O(cells / 32 + obstacles) time, and two bits a cell, whatever the shape. */
export function stepValues(board: Board, budget: Budget): GridValues {
  const orientation = new Orientation(board);
  const stride = Math.ceil(orientation.longSide / 32);
  const words = stride * orientation.shortSide;
  // Two planes of values, and at most one of obstacles.
  budget.require(12 * words, phrase`the grid`);
  const low = new Int32Array(words);
  const high = new Int32Array(words);
  placeObstacles(board, orientation, low, stride);
  const unit = phrase`cells`;
  for (let from = 0; from < words; ) {
    const to = Math.min(from + WORDS_PER_CHECK, from - (from % stride) + stride);
    solveWords(low, high, from, to, stride);
    budget.check({ unit, done: 32 * to, total: 32 * words });
    budget.tick(to - from);
    from = to;
  }
  return (row, column) => {
    const along = orientation.long(row, column);
    const word = orientation.short(row, column) * stride + (along >>> 5);
    return ((low[word] >>> along) & 1) | (((high[word] >>> along) & 1) << 1);
  };
}

// Slides. A cell's value is the least one missing from both its row and its column, each up to the next obstacle.

const CELLS_PER_CHECK = 1 << 18;

/** A set of values. A second level marks its full words, so that a mex passes over 1024 present values at a step. */
class TwoLevelBitset {
  readonly words: Int32Array;
  readonly fullWords: Int32Array;
  /** Every entry of `fullWords` before this one is all ones. */
  firstOpen = 0;
  private lowest = 0;
  private highest = -1;

  constructor(bound: number) {
    this.fullWords = new Int32Array((bound >>> 10) + 2);
    this.words = new Int32Array((bound >>> 5) + 2);
  }

  add(value: number): void {
    const word = value >>> 5;
    if (word < this.lowest || this.highest < 0) this.lowest = word;
    if (word > this.highest) this.highest = word;
    this.words[word] |= 1 << value;
    if (this.words[word] !== -1) return;
    this.fullWords[word >>> 5] |= 1 << word;
    while (this.fullWords[this.firstOpen] === -1) this.firstOpen++;
  }

  clear(): void {
    for (let word = this.lowest; word <= this.highest; word++) {
      this.words[word] = 0;
      this.fullWords[word >>> 5] = 0;
    }
    this.firstOpen = 0;
    this.highest = -1;
  }

  /** The least value that is in neither set. */
  mexWith(other: TwoLevelBitset): number {
    const [mine, theirs] = [this.words, other.words];
    for (let group = Math.max(this.firstOpen, other.firstOpen); ; group++) {
      for (let open = ~(this.fullWords[group] | other.fullWords[group]); open !== 0; open &= open - 1) {
        const word = 32 * group + lowestBit(open);
        const missing = ~(mine[word] | theirs[word]);
        if (missing !== 0) return 32 * word + lowestBit(missing);
      }
    }
  }
}

function startBatch(done: number, total: number, budget: Budget): void {
  budget.check({ unit: phrase`cells`, done, total });
  budget.tick(Math.min(CELLS_PER_CHECK, total - done));
}

/** The value of every cell, in two or four bytes each. */
export function slideValues(board: Board, budget: Budget): GridValues {
  const orientation = new Orientation(board);
  const { longSide, shortSide } = orientation;
  const total = longSide * shortSide;
  // A cell has fewer options than this, and so a smaller value.
  const bound = longSide + shortSide;
  const Values = bound <= 2 ** 16 ? Uint16Array : Uint32Array;
  budget.require(total * Values.BYTES_PER_ELEMENT + ((shortSide + 2) * bound) / 8, phrase`the grid`);
  const values = new Values(total);
  const across = new TwoLevelBitset(bound);
  const lines = Array.from({ length: shortSide }, () => new TwoLevelBitset(bound));
  for (let long = 0, cell = 0; long < longSide; long++) {
    across.clear();
    for (let short = 0; short < shortSide; short++, cell++) {
      if ((cell & (CELLS_PER_CHECK - 1)) === 0) startBatch(cell, total, budget);
      const along = lines[short];
      if (orientation.isBlocked(long, short)) {
        across.clear();
        along.clear();
      } else {
        const value = along.mexWith(across);
        values[cell] = value;
        across.add(value);
        along.add(value);
      }
    }
  }
  return (row, column) => values[orientation.long(row, column) * shortSide + orientation.short(row, column)];
}
