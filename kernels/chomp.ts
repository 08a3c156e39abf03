// The values of all Chomp shapes inside a bounding shape, in order of rank. A bite in row r at column c leaves the same
// shape as a bite there in the shape whose row r is one shorter. So each row keeps, for every tail below it, the set of
// values that its bites reach, and a shape costs one set a row rather than one look-up a cell. Those sets are large
// for the top rows, which share one array instead, rebuilt from the values whenever one of them changes.
// Invariant: the set of level l for the shape of rank x is at origin(l) + x × setBytes. Level 0 is for the top rows.
import { addToSet, boundOf, clearSet, extend, lengthOf, rows, setBytes, setLength, shorter } from './chomp/shapes';

export { placeShapes } from './chomp/shapes';

let values: usize = 0;
let isWide = false;
let topRows: u32 = 0;
/** 2 × u32 for each level: the address of its sets, and its origin. */
let levels: usize = 0;
let rank: u32 = 0;

/** A value takes two bytes if `wide`, and otherwise one. */
export function placeValues(valuesAt: usize, wide: bool, top: u32, levelsAt: usize): void {
  values = valuesAt;
  isWide = wide;
  topRows = top;
  levels = levelsAt;
}

// @inline
function levelOf(row: u32): usize {
  return levels + 8 * (row + 1 - topRows);
}

/** Makes the level's first set that of the current shape, and gives its address. */
// @inline
function rewind(level: usize): usize {
  store<u32>(level, load<u32>(level) - rank * setBytes, 4);
  return load<u32>(level);
}

function addValues(sets: usize, from: u32, count: u32): void {
  const end = sets + count * setBytes;
  if (isWide) {
    for (let at = values + 2 * from; sets < end; sets += setBytes, at += 2) addToSet(sets, load<u16>(at));
  } else {
    for (let at = values + from; sets < end; sets += setBytes, at++) addToSet(sets, load<u8>(at));
  }
}

/** Builds, for every tail from row `to`, the set of values that the bites in rows `from..to` reach. */
function gather(sets: usize, from: u32, to: u32): void {
  clearSet(sets);
  const longest = lengthOf(to - 1);
  for (let column: u32 = 0; column < lengthOf(from); column++) {
    let left: u32 = 0;
    for (let row: u32 = 0; row < to; row++)
      left += shorter(row, row < from ? lengthOf(row) : min(lengthOf(row), column));
    for (let row = from; row < to && lengthOf(row) > column; row++) {
      // The top left square is poison, and taking it is no move.
      if ((row | column) !== 0) addValues(sets, left, shorter(to, min(column, longest) + 1));
      left += shorter(row, lengthOf(row)) - shorter(row, column);
    }
    if (column < longest) extend(sets, to, column + 1);
  }
}

// @inline
function emptyRowsFrom(first: u32): void {
  for (let row = first; row < rows; row++) clearSet(rewind(levelOf(row)));
}

/** Starts at the current shape, which has this rank and nothing below the first row that is not a top row. */
export function start(at: u32): void {
  rank = at - shorter(topRows, lengthOf(topRows));
  if (topRows > 0) gather(rewind(levels), 0, topRows);
  rank = at;
  gather(rewind(levelOf(topRows)), topRows, topRows + 1);
  emptyRowsFrom(topRows + 1);
}

// @inline
function nextShape(): void {
  let row = rows - 1;
  for (; row > 0 && lengthOf(row) === min(lengthOf(row - 1), boundOf(row)); row--) setLength(row, 0);
  setLength(row, lengthOf(row) + 1);
  if (row < topRows) gather(rewind(levels), 0, topRows);
  else extend(rewind(levelOf(row)), row + 1, lengthOf(row));
  emptyRowsFrom(max(row + 1, topRows));
}

// @inline
function evaluate(): void {
  const place = rank * setBytes;
  const end = levelOf(rows);
  let word: usize = 0;
  let reached: u64;
  do {
    reached = 0;
    for (let level = levelOf(topRows) - 8 * usize(topRows > 0); level < end; level += 8) {
      reached |= load<u64>(load<u32>(level, 4) + place + word);
    }
    word += 8;
  } while (reached === ~u64(0));
  const value = u32(8 * (word - 8)) + u32(ctz(~reached));
  if (isWide) store<u16>(values + 2 * rank, value);
  else store<u8>(values + rank, value);
  for (let level = levelOf(topRows); level < end; level += 8) addToSet(load<u32>(level, 4) + place, value);
}

/** Evaluates the shapes below rank `to`, of `total`. */
export function fill(to: u32, total: u32): void {
  while (rank < to) {
    // Rank 0 has no poison, so it is no position.
    if (rank !== 0) evaluate();
    if (++rank < total) nextShape();
  }
}
