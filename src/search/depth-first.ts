// A memoised depth-first search on a stack of its own. Asked only for the winner, it leaves a position at its first
// losing option, and reads no further in a generator than it must.
import type { Budget } from '../core/budget.js';
import { phrase } from '../core/phrase.js';
import { Marks } from './marks.js';
import { type PositionMoves, type PositionSearch, UNKNOWN } from './position-moves.js';

// A fact is a value, UNKNOWN, or one of these.
const WON = -2;
const OPEN = -3;

// The stack holds, for each open position, a header and then the records of its options.
const [RECORD, PARENT, NEXT, HEADER] = [0, 1, 2, 3];
const NO_FRAME = -1;
// Options taken from a generator at a time. One known to lose saves a search of the others.
const CHUNK = 32;
const GENERATOR_BYTES = 400;
const CALLS_PER_CHECK = 32;

export class DepthFirstSearch implements PositionSearch {
  private readonly moves: PositionMoves;
  private readonly marks = new Marks();
  private stack: Int32Array = new Int32Array(1024);
  private top = 0;
  private frame = NO_FRAME;
  /** By frame, the generators that have more options to give. */
  private readonly unread = new Map<number, Iterator<unknown>>();
  private calls = 0;

  constructor(moves: PositionMoves) {
    this.moves = moves;
  }

  value(position: unknown, budget: Budget): number {
    return this.factOf(position, true, budget);
  }

  hasValue(position: unknown, value: number, budget: Budget): boolean {
    return this.factOf(position, value !== 0, budget) === value;
  }

  /** Whether the position has already been found to lose. */
  isKnownLoss(position: unknown, budget: Budget): boolean {
    const record = this.moves.recordOf(position, budget);
    return this.moves.set.records[record] === 0;
  }

  private factOf(position: unknown, exact: boolean, budget: Budget): number {
    const { set } = this.moves;
    this.moves.requireReach(position);
    const record = this.moves.recordOf(position, budget);
    if (set.records[record] >= 0 || (set.records[record] === WON && !exact)) return set.records[record];
    try {
      this.open(record, exact, budget);
      while (this.frame !== NO_FRAME) {
        if (exact) this.stepToValue(budget);
        else this.stepToWinner(budget);
      }
    } finally {
      while (this.frame !== NO_FRAME) this.close(UNKNOWN);
    }
    return set.records[record];
  }

  private stepToValue(budget: Budget): void {
    const { stack, frame, top, marks } = this;
    const facts = this.moves.set.records;
    for (let next = stack[frame + NEXT]; next < top; next++) {
      if (facts[stack[next]] >= 0) continue;
      stack[frame + NEXT] = next;
      this.open(stack[next], true, budget);
      return;
    }
    const stamp = marks.clear();
    for (let next = frame + HEADER; next < top; next++) marks.seen[facts[stack[next]]] = stamp;
    const value = marks.absentFrom(0);
    marks.admit(value);
    this.close(value);
  }

  private stepToWinner(budget: Budget): void {
    const { stack, frame, top } = this;
    const facts = this.moves.set.records;
    const next = stack[frame + NEXT];
    const fact = next < top ? facts[stack[next]] : undefined;
    if (fact === 0) this.close(WON);
    else if (fact === UNKNOWN || fact === OPEN) this.open(stack[next], false, budget);
    else if (fact !== undefined) stack[frame + NEXT]++;
    else if (this.unread.has(frame)) this.read(false, budget);
    else this.close(0);
  }

  private open(record: number, exact: boolean, budget: Budget): void {
    const { set } = this.moves;
    if (set.records[record] === OPEN) throw this.cycleThrough(record);
    if (this.calls++ % CALLS_PER_CHECK === 0) budget.check({ unit: phrase`positions`, done: set.size });
    const frame = this.top;
    this.push(record, budget);
    this.push(this.frame, budget);
    this.push(0, budget);
    this.frame = frame;
    set.records[record] = OPEN;
    this.read(exact, budget);
  }

  /** Puts the open position's options on the stack: all, or for the winner the next few. Each is a step, as is the call. */
  private read(exact: boolean, budget: Budget): void {
    const { moves, frame } = this;
    const record = this.stack[frame + RECORD];
    this.top = frame + HEADER;
    this.stack[frame + NEXT] = this.top;
    try {
      if (exact) this.readAll(moves.callAt(record), budget);
      else this.readSome(record, budget);
    } catch (error) {
      throw moves.fault(error, 'moves', moves.positionOf(record));
    }
  }

  private readAll(options: Iterable<unknown>, budget: Budget): void {
    const { moves } = this;
    if (Array.isArray(options)) {
      budget.tick(1 + options.length);
      for (let i = 0; i < options.length; i++) this.push(moves.recordOf(options[i], budget), budget);
      return;
    }
    budget.tick();
    for (const option of options) {
      budget.tick();
      this.push(moves.recordOf(option, budget), budget);
    }
  }

  private readSome(record: number, budget: Budget): void {
    const { moves, frame, unread } = this;
    let iterator = unread.get(frame);
    let most = CHUNK;
    if (!iterator) {
      budget.tick();
      const options = moves.callAt(record);
      // An array is read whole, since the rule may fill the same one at its next call.
      if (Array.isArray(options)) most = Infinity;
      iterator = options[Symbol.iterator]();
    }
    unread.delete(frame);
    for (let count = 0; count < most; count++) {
      const { done, value } = iterator.next();
      if (done) return;
      budget.tick();
      const option = moves.recordOf(value, budget);
      this.push(option, budget);
      if (moves.set.records[option] !== 0) continue;
      this.stack[frame + NEXT] = this.top - 1;
      return;
    }
    unread.set(frame, iterator);
    moves.memory.require(unread.size * GENERATOR_BYTES, budget);
  }

  private close(fact: number): void {
    const { stack, frame, unread } = this;
    this.moves.set.records[stack[frame + RECORD]] = fact;
    if (unread.size > 0) unread.delete(frame);
    this.top = frame;
    this.frame = stack[frame + PARENT];
  }

  private push(word: number, budget: Budget): void {
    if (this.top === this.stack.length) this.stack = this.moves.memory.grow(this.stack, this.top + 1, budget);
    this.stack[this.top++] = word;
  }

  private cycleThrough(record: number): Error {
    const path = [record];
    for (let frame = this.frame; path.length === 1 || path.at(-1) !== record; frame = this.stack[frame + PARENT]) {
      path.push(this.stack[frame + RECORD]);
    }
    return this.moves.cycle(path.reverse());
  }
}
