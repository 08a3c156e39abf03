// What a search holds, counted against the memory limit before it is allocated.
import type { Budget } from './budget.js';
import { LimitError } from './errors.js';
import { type Phrase, phrase } from './phrase.js';

const WORD_BYTES = 4;
const MOST_WORDS = 2 ** 31 - 1;

/** The bytes of one search. It may outlive a question, so each call names the budget. One that throws changes nothing. */
export class MemoryAccount {
  /** Changed directly for memory that is given back, or that needs no check. */
  bytes = 0;
  private readonly holder: Phrase;

  /** `holder` is the subject of the error: "the search needs 9 MiB". */
  constructor(holder: Phrase) {
    this.holder = holder;
  }

  /** Throws unless so many more bytes would fit. */
  require(bytes: number, budget: Budget): void {
    budget.require(this.bytes + bytes, this.holder);
  }

  spend(bytes: number, budget: Budget): void {
    this.require(bytes, budget);
    this.bytes += bytes;
  }

  /** A zeroed array to take the place of `old`: at least this long, and if possible twice as long as that. */
  replace(old: Int32Array, least: number, budget: Budget): Int32Array {
    if (least > MOST_WORDS) {
      throw new LimitError('out-of-reach', phrase`${this.holder} needs a table of over ${MOST_WORDS} items`);
    }
    const length = Math.max(least, Math.min(2 * old.length, MOST_WORDS));
    this.spend((length - old.length) * WORD_BYTES, budget);
    return new Int32Array(length);
  }

  /** The same with the old contents. The two do not count together: the new takes memory only as far as it is written. */
  grow(old: Int32Array, least: number, budget: Budget): Int32Array {
    const longer = this.replace(old, least, budget);
    longer.set(old);
    return longer;
  }
}

/** A list of 32-bit numbers that grows outside the JavaScript heap. It lasts for one question. */
export class IntList {
  items: Int32Array = new Int32Array(256);
  length = 0;
  private readonly memory: MemoryAccount;
  private readonly budget: Budget;

  constructor(memory: MemoryAccount, budget: Budget) {
    this.memory = memory;
    this.budget = budget;
  }

  push(item: number): void {
    if (this.length === this.items.length) this.items = this.memory.grow(this.items, this.length + 1, this.budget);
    this.items[this.length++] = item;
  }
}
