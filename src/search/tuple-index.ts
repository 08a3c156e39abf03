// The records of tuples of small numbers, in one array indexed by the tuple's bits. Neighbouring positions lie close
// together in it, and finding one takes no hash, no comparison and no call of the rule's `key`.
import type { MemoryAccount } from '../core/memory.js';

/** What `cellOf` gives for a position that has no cell. */
export const OUTSIDE = -1;

const MOST_ITEMS = 12;
const MOST_BITS = 28;
// A short search is not worth an index. A longer one may have a fair number of cells, or a few for each position.
const LEAST_POSITIONS = 256;
const FAIR_CELLS = 2 ** 22;
const CELLS_PER_POSITION = 8;
const MEMORY_SHARE = 1 / 8;

const bitsOf = (item: unknown): number =>
  typeof item === 'number' && item >>> 0 === item ? 32 - Math.clz32(item) : Infinity;

/** It only ever widens, so a position that has had a cell keeps one. An empty cell's position may have an older record. */
export class TupleIndex {
  /** 0 where no record is known. */
  cells = new Int32Array(0);
  /** The bits that each item has in a cell's index. */
  private widths = new Int32Array(0);
  /** The search tries to widen the index for one stray position in so many, which doubles after each failure. */
  private straysPerTry = 1;
  private strays = 0;
  private readonly memory: MemoryAccount;

  constructor(memory: MemoryAccount) {
    this.memory = memory;
  }

  cellOf(position: unknown): number {
    const { widths } = this;
    if (!Array.isArray(position) || position.length !== widths.length || widths.length === 0) return OUTSIDE;
    let cell = 0;
    for (let i = 0; i < widths.length; i++) {
      const item = position[i];
      if (typeof item !== 'number' || (item & ((1 << widths[i]) - 1)) !== item) return OUTSIDE;
      cell = (cell << widths[i]) | item;
    }
    return cell;
  }

  /** Makes room for a position that was outside, if a search of so many `positions` deserves it. */
  widen(position: unknown, positions: number, mostBytes: number): void {
    if (positions < LEAST_POSITIONS || ++this.strays < this.straysPerTry) return;
    this.strays = 0;
    const widths = this.widthsFor(position);
    const bits = widths?.reduce((sum, width) => sum + width) ?? Infinity;
    const cells = 2 ** bits;
    const isDeserved = bits <= MOST_BITS && cells <= Math.max(FAIR_CELLS, CELLS_PER_POSITION * positions);
    if (widths && isDeserved && cells * Int32Array.BYTES_PER_ELEMENT <= mostBytes * MEMORY_SHARE) {
      this.moveTo(Int32Array.from(widths), new Int32Array(cells));
    } else this.straysPerTry = Math.min(2 * this.straysPerTry, LEAST_POSITIONS);
  }

  private moveTo(widths: Int32Array<ArrayBuffer>, cells: Int32Array<ArrayBuffer>): void {
    const { widths: oldWidths, cells: oldCells } = this;
    for (let old = 0; old < oldCells.length; old++) {
      if (oldCells[old] === 0) continue;
      let cell = 0;
      for (let i = widths.length - 1, rest = old, shift = 0; i >= 0; shift += widths[i], rest >>= oldWidths[i--]) {
        cell |= (rest & ((1 << oldWidths[i]) - 1)) << shift;
      }
      cells[cell] = oldCells[old];
    }
    this.memory.bytes += cells.byteLength - oldCells.byteLength;
    this.widths = widths;
    this.cells = cells;
  }

  /** The first tuple fixes the length. */
  private widthsFor(position: unknown): number[] | undefined {
    const { widths } = this;
    if (!Array.isArray(position) || position.length === 0 || position.length > MOST_ITEMS) return undefined;
    if (widths.length > 0 && widths.length !== position.length) return undefined;
    return Array.from(position, (item, i) => Math.max(bitsOf(item), widths[i] ?? 0));
  }
}
