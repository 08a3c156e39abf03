import type { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';

const FIRST_CAPACITY = 256;
const MOST_ITEMS = 2 ** 30;

/** Adds up what one search holds, and throws when that passes the memory limit. */
export class Account {
  private bytes = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  spend(bytes: number): void {
    this.bytes += bytes;
    this.budget.require(this.bytes, 'the search');
  }

  /** A zeroed array that takes the place of one of half its length. */
  doubled(length: number): Int32Array {
    if (length > MOST_ITEMS)
      throw new LimitError('out-of-reach', `the search needs a table of over ${MOST_ITEMS} items`);
    this.spend(length * Int32Array.BYTES_PER_ELEMENT);
    this.bytes -= (length / 2) * Int32Array.BYTES_PER_ELEMENT;
    return new Int32Array(length);
  }
}

/** A list of 32-bit numbers that grows outside the JavaScript heap. */
export class IntList {
  items: Int32Array = new Int32Array(FIRST_CAPACITY);
  length = 0;
  private readonly account: Account;

  constructor(account: Account) {
    this.account = account;
  }

  push(item: number): void {
    if (this.length === this.items.length) {
      const items = this.account.doubled(2 * this.length);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.length++] = item;
  }
}
