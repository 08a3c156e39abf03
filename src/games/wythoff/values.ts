// Grundy values of r-Wythoff. The options of a cell lie in its row, its column and a band round its diagonal, so each
// of those keeps its values as a bitset, and a mex takes 32 values at a step.
import type { Budget } from '../../core/budget.js';
import { lowestBit } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { chargeTable, GROWTH, isAffordable, type TableCost } from '../shared/winner-theorem.js';

const FULL_WORD = -1;
const CELLS_PER_REPORT = 4096;

class Bitset {
  readonly words: Int32Array;
  /** Every word before this one is full. */
  firstGap = 0;
  private lowest = Infinity;
  private highest = 0;

  constructor(words: number) {
    this.words = new Int32Array(words);
  }

  add(value: number): void {
    const word = value >> 5;
    this.words[word] |= 1 << value;
    if (word < this.lowest) this.lowest = word;
    if (word > this.highest) this.highest = word;
    while (this.words[this.firstGap] === FULL_WORD) this.firstGap++;
  }

  /** Takes time by the span of the members, which on a thin board is far below the capacity. */
  clear(): void {
    this.words.fill(0, this.lowest, this.highest + 1);
    this.firstGap = 0;
    this.lowest = Infinity;
    this.highest = 0;
  }
}

function mexOfUnion(a: Bitset, b: Bitset, c: Bitset): number {
  let word = Math.max(a.firstGap, b.firstGap, c.firstGap);
  const first = a.words;
  const second = b.words;
  const third = c.words;
  while ((first[word] | second[word] | third[word]) === FULL_WORD) word++;
  const missing = ~(first[word] | second[word] | third[word]);
  return 32 * word + lowestBit(missing);
}

/** No value is above the sum of the heaps, since that is the length of the longest game. */
const wordsFor = (short: number, long: number): number => Math.floor((short + long) / 32) + 2;

export function wythoffCost(r: number, a: number, b: number): TableCost {
  const [short, long] = [Math.min(a, b), Math.max(a, b)];
  const cells = (short + 1) * (long + 1);
  return {
    operations: cells * (8 + short / 128 + Math.min(r, short) + Math.min(r, long)),
    bytes: 4 * (cells + (2 * short + 3) * wordsFor(short, long)),
  };
}

/** `values[x * (short + 1) + y]` is the value of the heaps x ≤ long and y ≤ short, for y ≤ x: the game is symmetric. */
function compute(r: number, short: number, long: number, budget: Budget): Int32Array {
  const width = short + 1;
  const values = new Int32Array(width * (long + 1));
  const newSet = (): Bitset => new Bitset(wordsFor(short, long));
  const row = newSet();
  const columns = Array.from({ length: width }, newSet);
  const bands = Array.from({ length: width }, newSet);
  for (let x = 0; x <= long; x++) {
    // Diagonals move one column on with each row, so the band that has left the board starts the new one.
    const first = (width - (x % width)) % width;
    bands[first].clear();
    row.clear();
    for (let y = 0, cell = x * width; y < width && y <= x; y++, cell++) {
      if (cell % CELLS_PER_REPORT === 0)
        budget.check({ unit: phrase`Wythoff positions`, done: cell, total: values.length });
      // A column starts where its mirror image, the row, ends.
      if (y === x) columns[y].words.set(row.words);
      const band = bands[(first + y) % width];
      const value = mexOfUnion(row, columns[y], band);
      values[cell] = value;
      row.add(value);
      columns[y].add(value);
      band.add(value);
      for (let back = 1; back < r && back <= y; back++) band.add(values[cell - back]);
      for (let above = x - 1; x - above < r && above >= 0; above--) {
        band.add(values[above < y ? y * width + above : above * width + y]);
      }
    }
  }
  return values;
}

/** The values of all pairs of heaps up to `short` and `long`. */
interface Rectangle {
  readonly short: number;
  readonly long: number;
  readonly values: Int32Array;
}

/** The tables of one r. Several are kept, since the one that covers both a thin and a square board may be vast. */
export class WythoffValues {
  private readonly r: number;
  private tables: Rectangle[] = [];

  constructor(r: number) {
    this.r = r;
  }

  /** Prepares the values of all heaps up to a and b. */
  upTo(a: number, b: number, budget: Budget): (x: number, y: number) => number {
    const [short, long] = [Math.min(a, b), Math.max(a, b)];
    const table = this.tables.find(old => old.short >= short && old.long >= long) ?? this.grow(short, long, budget);
    return (x, y) => table.values[Math.max(x, y) * (table.short + 1) + Math.min(x, y)];
  }

  private grow(short: number, long: number, budget: Budget): Rectangle {
    const [wider, longer] = [short, long].map(side => Math.ceil(GROWTH * side));
    const hasRoom = this.tables.length > 0 && isAffordable(wythoffCost(this.r, wider, longer), budget);
    return hasRoom ? this.add(wider, longer, budget) : this.add(short, long, budget);
  }

  private add(short: number, long: number, budget: Budget): Rectangle {
    const cost = wythoffCost(this.r, short, long);
    chargeTable(cost, phrase`Wythoff's game`, budget);
    const kept = this.tables.filter(old => old.short > short || old.long > long);
    const bytes = kept.reduce((sum, old) => sum + old.values.byteLength, cost.bytes);
    this.tables = bytes <= budget.memory ? kept : [];
    const table = { short, long, values: compute(this.r, short, long, budget) };
    this.tables.push(table);
    return table;
  }
}
