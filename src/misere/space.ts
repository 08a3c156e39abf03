// The positions of a search. Each is a sum of parts, kept in ascending order so that equal sums are one position.
import type { Budget } from '../core/budget.js';
import { Account, IntList } from './memory.js';
import { END, NOTHING, Parts } from './parts.js';

/** From `find`: the sum has not been added. */
export const ABSENT = -1;
const FIRST_SLOTS = 256;
const MIX = 0x9e3779b1;

/** A place in the list of a position's moves: the part moved in, and its next option in `Parts.moves`. */
export interface Cursor {
  readonly position: number;
  slot: number;
  option: number;
}

function hashOf(items: Int32Array, from: number, to: number): number {
  let hash = 0;
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ (items[i] + 1), MIX);
  return hash ^ (hash >>> 16);
}

/** Numbers sums from 0, storing each whole. `load` and `advance` set a current sum, which `find` and `add` look up. */
export class Space {
  readonly account: Account;
  readonly parts: Parts;
  private readonly antiSG: boolean;
  private readonly cancels: boolean;
  private readonly budget: Budget;
  private readonly current: IntList;
  /** Position p has the parts `pool[starts[p]..starts[p + 1]]`. */
  private readonly pool: IntList;
  private readonly starts: IntList;
  /** An open-addressed table of positions plus one, at most half full. */
  private slots: Int32Array = new Int32Array(FIRST_SLOTS);

  /**
   * Under misère play, two parts that each last exactly one move change no outcome: the winner answers a move in one
   * with a move in the other. They are dropped, unless the `length` of the game is wanted.
   */
  constructor(antiSG: boolean, wanted: 'outcome' | 'length', budget: Budget) {
    this.antiSG = antiSG;
    this.cancels = !antiSG && wanted === 'outcome';
    this.budget = budget;
    this.account = new Account(budget);
    this.parts = new Parts(this.account, budget);
    this.current = new IntList(this.account);
    this.pool = new IntList(this.account);
    this.starts = new IntList(this.account);
    this.starts.push(0);
  }

  get size(): number {
    return this.starts.length - 1;
  }

  load(parts: readonly number[]): void {
    this.current.length = 0;
    for (const part of Int32Array.from(parts).sort()) if (part !== NOTHING) this.append(part);
  }

  find(): number {
    return this.slots[this.slotOfCurrent()] - 1;
  }

  /** The number of the current sum, which is `size` if it is new. */
  add(): number {
    const slot = this.slotOfCurrent();
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    for (let i = 0; i < this.current.length; i++) this.pool.push(this.current.items[i]);
    this.starts.push(this.pool.length);
    this.slots[slot] = this.size;
    if (2 * this.size > this.slots.length) this.rehash();
    if (this.size % FIRST_SLOTS === 0) this.budget.check({ unit: 'positions', done: this.size });
    return this.size - 1;
  }

  /** Whether play has ended. */
  isOver(position: number): boolean {
    const starts = this.starts.items;
    for (let slot = starts[position]; slot < starts[position + 1]; slot++) {
      if (!this.antiSG || !this.parts.isSpent(this.pool.items[slot])) return false;
    }
    return true;
  }

  /** A cursor before the first move of a position where play has not ended. */
  cursor(position: number): Cursor {
    const slot = this.starts.items[position];
    return { position, slot, option: this.parts.optionsAt(this.pool.items[slot]) };
  }

  /** Makes the result of the next move the current sum. False after the last move. */
  advance(cursor: Cursor): boolean {
    this.budget.tick();
    const pool = this.pool.items;
    const end = this.starts.items[cursor.position + 1];
    if (this.parts.moves.items[cursor.option] === END) {
      // Equal parts have the same moves.
      const done = pool[cursor.slot];
      let slot = cursor.slot;
      while (slot < end && pool[slot] === done) slot++;
      if (slot === end) return false;
      cursor.slot = slot;
      cursor.option = this.parts.optionsAt(pool[slot]);
    }
    const moves = this.parts.moves.items;
    let option = moves[cursor.option] === NOTHING ? cursor.option + 1 : cursor.option;
    this.current.length = 0;
    for (let slot = this.starts.items[cursor.position]; slot < end; slot++) {
      if (slot === cursor.slot) continue;
      while (moves[option] !== END && moves[option] < pool[slot]) this.append(moves[option++]);
      this.append(pool[slot]);
    }
    while (moves[option] !== END) this.append(moves[option++]);
    cursor.option = option + 1;
    return true;
  }

  private append(part: number): void {
    const { current } = this;
    const twice = this.cancels && current.length > 0 && current.items[current.length - 1] === part;
    if (twice && this.parts.isLastMove(part)) current.length--;
    else current.push(part);
  }

  /** The slot that holds the current sum, or the free one where it belongs. */
  private slotOfCurrent(): number {
    const mask = this.slots.length - 1;
    let slot = hashOf(this.current.items, 0, this.current.length) & mask;
    while (this.slots[slot] > 0 && !this.isCurrent(this.slots[slot] - 1)) slot = (slot + 1) & mask;
    return slot;
  }

  private isCurrent(position: number): boolean {
    const { items, length } = this.current;
    const start = this.starts.items[position];
    if (this.starts.items[position + 1] - start !== length) return false;
    for (let i = 0; i < length; i++) if (this.pool.items[start + i] !== items[i]) return false;
    return true;
  }

  private rehash(): void {
    const slots = this.account.doubled(2 * this.slots.length);
    const starts = this.starts.items;
    const mask = slots.length - 1;
    for (let position = 0; position < this.size; position++) {
      this.budget.tick();
      let slot = hashOf(this.pool.items, starts[position], starts[position + 1]) & mask;
      while (slots[slot] > 0) slot = (slot + 1) & mask;
      slots[slot] = position + 1;
    }
    this.slots = slots;
  }
}
