// For each total and each count of parts, the set of XORs that its partitions reach. No partition is ever listed, and
// the cost is quadratic in the table. Where sizes are constrained, the heaps enter as items enter a knapsack.
import type { Budget } from '../core/budget.js';
import { Kernel } from '../core/kernel.js';
import { phrase } from '../core/phrase.js';
import code from '../generated/heap-sets.js';
import type { SplitClass } from './move-set.js';
import { ANY, DISTINCT, type Digit, EQUAL, kindsFor, type MoveSet, UNEQUAL } from './move-set.js';
import { boundOf } from './values.js';

interface Exports {
  prepare(): void;
  gather(target: number, source: number, rowBytes: number, values: number, last: number): void;
  gatherPairs(target: number, values: number, total: number): void;
  merge(target: number, source: number, rows: number, step: number, value: number): void;
}

const LEAST_BOUND = 128;
const VECTOR_BITS = 128;
const STEPS_PER_HEAP = 32;
const PAIRS_PER_STEP = 5;
const VECTORS_PER_STEP = 4;

/** The tables that together hold these kinds of partition. */
function familiesOf(kinds: number): number[] {
  if (kinds === (DISTINCT | EQUAL)) return [DISTINCT, EQUAL];
  return kinds === 0 ? [] : [kinds];
}

/** Which tables a move set needs: one for each family of partitions and each count of parts up to `top`. */
export interface SetLayout {
  readonly families: ReadonlySet<number>;
  readonly top: number;
  /** Whether the table of `top` parts holds every larger count too. */
  readonly open: boolean;
}

export function layoutOf(moveSet: MoveSet): SetLayout {
  const open = moveSet.some(({ digit }) => digit.beyond !== 0);
  const counts = moveSet.reduce((most, { digit }) => Math.max(most, digit.kinds.length), 3);
  const used = moveSet.flatMap(({ digit }) => [...digit.kinds.slice(2), digit.beyond].flatMap(familiesOf));
  return { families: new Set(used.includes(UNEQUAL) ? [...used, EQUAL] : used), top: open ? counts : counts - 1, open };
}

/** About what `admit` costs for this heap: it merges a number of rows in proportion to the heap, a vector at a time. */
export function stepsToAdmit({ families, top, open }: SetLayout, heap: number, largest: number): number {
  const tables = open ? top + 1 : top;
  // The mean numbers of rows for each counter of the heap. `gather` has 1/k of a row for k parts.
  let rows = 0;
  for (let count = 3; families.has(ANY) && count <= tables; count++) rows += 1 / count;
  if (families.has(DISTINCT)) rows += 0.4 * tables;
  if (families.has(UNEQUAL)) rows += 0.5 * (tables - 1);
  const vectors = Math.max(boundOf(largest), LEAST_BOUND) / VECTOR_BITS;
  const pairs = families.has(ANY) ? heap / 2 : 0;
  return STEPS_PER_HEAP + pairs / PAIRS_PER_STEP + ((rows * heap + tables) * vectors) / VECTORS_PER_STEP;
}

export class XorSets {
  /** Totals and values are below these. */
  readonly capacity: number;
  readonly bound: number;
  /** The sets hold the partitions whose parts are below this. */
  parts = 1;
  private readonly kernel = new Kernel<Exports>(code);
  private readonly bytes: Uint8Array;
  private readonly rowBytes: number;
  private readonly top: number;
  private readonly open: boolean;
  private readonly tables = new Map<number, number>();
  private readonly spare: number;
  private readonly values: Uint32Array;

  /** `spareRows` more sets are the caller's to fill. */
  constructor(
    { top, open, families }: SetLayout,
    capacity: number,
    largest: number,
    spareRows: number,
    budget: Budget,
  ) {
    this.capacity = capacity;
    this.bound = Math.max(boundOf(largest), LEAST_BOUND);
    this.rowBytes = this.bound / 8;
    this.open = open;
    this.top = top;
    const tableBytes = (this.top + 1) * capacity * this.rowBytes;
    budget.require(families.size * tableBytes + spareRows * this.rowBytes, phrase`the table of reachable values`);
    for (const family of families) this.tables.set(family, this.kernel.allocate(tableBytes));
    this.spare = this.kernel.allocate(spareRows * this.rowBytes);
    const values = this.kernel.allocate(capacity * Uint32Array.BYTES_PER_ELEMENT);
    this.values = new Uint32Array(this.kernel.memory.buffer, values, capacity);
    this.kernel.exports.prepare();
    this.bytes = new Uint8Array(this.kernel.memory.buffer);
    if (families.has(DISTINCT)) this.add(this.row(DISTINCT, 0, 0), 0);
  }

  /** Lets the partitions use the next heap, which has this value. */
  admit(value: number): void {
    const { top, open } = this;
    this.values[this.parts] = value;
    if (this.tables.has(ANY) && this.parts + 1 < this.capacity) this.gather(this.parts + 1);
    if (this.tables.has(DISTINCT)) {
      if (open) this.extend(DISTINCT, top, DISTINCT, top, value);
      for (let count = top; count >= 1; count--) this.extend(DISTINCT, count, DISTINCT, count - 1, value);
    }
    if (this.tables.has(UNEQUAL)) {
      // Unequal parts are the new one beside unequal parts, or beside equal smaller ones.
      for (let count = 2; count <= top; count++) {
        for (const family of [EQUAL, UNEQUAL]) this.extend(UNEQUAL, count, family, count - 1, value);
      }
      if (open) for (const family of [EQUAL, UNEQUAL]) this.extend(UNEQUAL, top, family, top, value);
    }
    if (this.tables.has(EQUAL)) {
      for (let count = 1; count * this.parts < this.capacity && (open || count <= top); count++) {
        this.add(this.row(EQUAL, Math.min(count, top), count * this.parts), count % 2 ? value : 0);
      }
    }
    this.parts++;
  }

  spareRow(index: number): number {
    return this.spare + index * this.rowBytes;
  }

  clear(row: number): void {
    this.bytes.fill(0, row, row + this.rowBytes);
  }

  add(row: number, value: number): void {
    this.bytes[row + (value >> 3)] |= 1 << (value & 7);
  }

  addRow(row: number, source: number): void {
    this.kernel.exports.merge(row, source, 1, this.rowBytes, 0);
  }

  /** Adds the value of every split of `total` that the digit allows. */
  addSplits(row: number, digit: Digit, total: number): void {
    for (let count = 2; count <= this.top; count++) {
      for (const family of familiesOf(kindsFor(digit, count))) this.addRow(row, this.row(family, count, total));
    }
  }

  mex(row: number): number {
    let value = 0;
    while (value < this.bound && this.bytes[row + (value >> 3)] === 0xff) value += 8;
    while (this.has(row, value)) value++;
    return value;
  }

  /** Whether some of the parts of a split in this class can have this total and value. */
  reaches(total: number, { least, most, kinds }: SplitClass, value: number): boolean {
    const families = kinds === UNEQUAL ? [UNEQUAL, EQUAL] : familiesOf(kinds);
    if (!families.every(family => this.tables.has(family))) return true;
    for (let count = Math.min(least, this.top); count <= Math.min(most, this.top); count++) {
      if (families.some(family => this.has(this.row(family, count, total), value))) return true;
    }
    return false;
  }

  private has(row: number, value: number): boolean {
    return value < this.bound && (this.bytes[row + (value >> 3)] & (1 << (value & 7))) !== 0;
  }

  private row(family: number, count: number, total: number): number {
    return (this.tables.get(family) as number) + (count * this.capacity + total) * this.rowBytes;
  }

  /** Without a constraint, a partition is its smallest part beside any partition of the rest. */
  private gather(total: number): void {
    const { top, rowBytes } = this;
    const { exports } = this.kernel;
    const values = this.values.byteOffset;
    const join = (count: number, fromCount: number): void => {
      const [target, source] = [this.row(ANY, count, total), this.row(ANY, fromCount, total)];
      exports.gather(target, source, rowBytes, values, Math.floor(total / (fromCount + 1)));
    };
    exports.gatherPairs(this.row(ANY, 2, total), values, total);
    for (let count = 3; count <= top; count++) join(count, count - 1);
    if (this.open) join(top, top);
  }

  /** Joins the next heap to the partitions of one table, and adds the results to another. */
  private extend(family: number, count: number, fromFamily: number, fromCount: number, value: number): void {
    const part = this.parts;
    const mostTotal = fromCount === this.top ? Infinity : fromCount * part;
    const last = Math.min(mostTotal, this.capacity - 1 - part);
    if (last < fromCount) return;
    // Falling totals never meet the new part twice.
    const [start, step] = family === DISTINCT ? [last, -this.rowBytes] : [fromCount, this.rowBytes];
    const [target, source] = [this.row(family, count, start + part), this.row(fromFamily, fromCount, start)];
    this.kernel.exports.merge(target, source, last - fromCount + 1, step, value);
  }
}
