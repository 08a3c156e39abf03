// The positions that a search has met, each as a row of 32-bit words, in two typed arrays.
import type { Budget } from './budget.js';
import type { MemoryAccount } from './memory.js';

/** What `find` gives for a key that has no record. */
export const ABSENT = 0;
/** The index of the first record. Each further one follows the last word of the one before. */
export const FIRST_RECORD = 1;

function hashOf(words: Int32Array, count: number): number {
  let hash = count;
  for (let i = 0; i < count; i++) {
    hash = Math.imul(hash ^ words[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * Gives equal keys one record, which is known by its index in `records`. A record is a header of words that are the
 * caller's own and start at 0, and then the key. No key may be the beginning of another, so lengths are not kept.
 */
export class Interner {
  /** The number of records. */
  size = 0;
  /** Replaced as it grows. */
  records: Int32Array = new Int32Array(1024);
  /** Where the next record will begin. */
  end = FIRST_RECORD;
  /** Open addressing: pairs of a hash and a record, at most half of them in use. */
  private slots: Int32Array = new Int32Array(256);
  private slotsUsed = 0;
  private readonly header: number;
  private readonly memory: MemoryAccount;

  constructor(header: number, memory: MemoryAccount) {
    this.header = header;
    this.memory = memory;
  }

  /** The record whose key is the first `count` words. */
  find(words: Int32Array, count: number): number {
    return this.slots[this.slotOf(words, count, hashOf(words, count)) + 1];
  }

  /** The same, added if it is new. Unless it is `indexed`, a new one cannot be found again, and the caller must keep it. */
  intern(words: Int32Array, count: number, indexed: boolean, budget: Budget): number {
    if (4 * this.slotsUsed >= this.slots.length) this.rehash(budget);
    const { slots } = this;
    const hash = hashOf(words, count);
    const slot = this.slotOf(words, count, hash);
    if (slots[slot + 1] !== ABSENT) return slots[slot + 1];
    const record = this.append(words, count, this.header, budget);
    this.size++;
    if (indexed) {
      slots[slot] = hash;
      slots[slot + 1] = record;
      this.slotsUsed++;
    }
    return record;
  }

  /** Stores `gap` zeros and then the words, and gives the index of the first. */
  append(words: Int32Array, count: number, gap: number, budget: Budget): number {
    const start = this.end;
    const end = start + gap + count;
    if (end > this.records.length) this.records = this.memory.grow(this.records, end, budget);
    const { records } = this;
    for (let i = 0; i < count; i++) records[start + gap + i] = words[i];
    this.end = end;
    return start;
  }

  /** The slot that holds the key, or the free one where it belongs. */
  private slotOf(words: Int32Array, count: number, hash: number): number {
    const { slots, records } = this;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== ABSENT; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const key = slots[slot + 1] + this.header;
      let same = 0;
      while (same < count && records[key + same] === words[same]) same++;
      if (same === count) break;
    }
    return slot;
  }

  private rehash(budget: Budget): void {
    const old = this.slots;
    // Both tables are written all over, so for now they count together.
    this.memory.require(2 * old.byteLength, budget);
    const slots = this.memory.replace(old, 2 * old.length, budget);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === ABSENT) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== ABSENT) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
