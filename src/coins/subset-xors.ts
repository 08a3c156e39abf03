import type { Budget } from '../core/budget.js';
import { preorder } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';

/** The XORs of the subsets of one size. */
interface Level {
  /** For each XOR, one more than the length of the shortest start of the list that gives it; 0 if none does. */
  readonly since: Int32Array;
  readonly members: Int32Array;
  count: number;
}

/** A subset in the making, chosen from the end of the list. */
interface PartialSubset {
  readonly chosen: readonly number[];
  /** What the numbers still to be chosen must XOR to. */
  readonly rest: number;
}

const LARGEST_VALUE = 2 ** 28 - 1;
const BYTES_PER_XOR = 8;

/** The least power of two that is above the value. */
export function roomFor(value: number): number {
  if (value <= LARGEST_VALUE) return 2 ** (32 - Math.clz32(value));
  throw new LimitError(
    'out-of-reach',
    phrase`the values of the coins pass ${LARGEST_VALUE}, the most that a table holds`,
  );
}

/** The XORs of the subsets of a list, by size. Sizes above `top` are left out, or with `endless` counted as `top`. */
export class SubsetXors {
  private readonly top: number;
  private readonly endless: boolean;
  private list: number[] = [];
  private levels: Level[] = [];
  private room = 0;
  /** Set while the levels are being changed, so that a limit which stops that work leaves no half-added value. */
  private unfinished = false;

  constructor(top: number, endless: boolean) {
    this.top = top;
    this.endless = endless;
  }

  /** Changes to this list. If it only extends the last, the work done on that is kept. */
  load(list: readonly number[], budget: Budget): void {
    const room = roomFor(list.reduce((bits, value) => bits | value, 0));
    if (room > this.room) [this.room, this.levels] = [room, []];
    const isStale = this.unfinished || this.levels.length === 0 || this.list.some((value, i) => value !== list[i]);
    this.unfinished = true;
    if (isStale) this.restart(budget);
    while (this.list.length < list.length) this.add(list[this.list.length], budget);
    this.unfinished = false;
  }

  /** Lists whose union is the XORs of the subsets with `least..most` members. */
  xors(least: number, most: number): Int32Array[] {
    return this.between(least, most).map(({ members, count }) => members.subarray(0, count));
  }

  /** The indices of each subset of `least..most` members with this XOR. No branch is entered that holds none. */
  *subsets(least: number, most: number, xor: number): Generator<readonly number[]> {
    const { list } = this;
    const canFinish = ({ chosen, rest }: PartialSubset): boolean =>
      this.between(least - chosen.length, most - chosen.length).some(
        ({ since }) => since[rest] > 0 && since[rest] - 1 <= (chosen.at(-1) ?? list.length),
      );
    const partials = preorder<PartialSubset>({ chosen: [], rest: xor }, function* ({ chosen, rest }) {
      if (chosen.length >= most) return;
      for (let index = (chosen.at(-1) ?? list.length) - 1; index >= 0; index--) {
        const partial = { chosen: [...chosen, index], rest: rest ^ list[index] };
        if (canFinish(partial)) yield partial;
      }
    });
    for (const { chosen, rest } of partials) {
      if (rest === 0 && chosen.length >= least && chosen.length <= most) yield chosen;
    }
  }

  private between(least: number, most: number): Level[] {
    return this.levels.slice(Math.max(least, 0), Math.max(most + 1, 0));
  }

  private level(size: number, budget: Budget): Level {
    if (size === this.levels.length) {
      budget.require((size + 1) * this.room * BYTES_PER_XOR, phrase`the table of the values of coins`);
      this.levels.push({ since: new Int32Array(this.room), members: new Int32Array(this.room), count: 0 });
    }
    return this.levels[size];
  }

  private restart(budget: Budget): void {
    this.list = [];
    for (const level of this.levels) {
      while (level.count > 0) level.since[level.members[--level.count]] = 0;
    }
    this.insert(this.level(0, budget), 0, 1);
  }

  private insert(level: Level, xor: number, since: number): void {
    if (level.since[xor] !== 0) return;
    level.since[xor] = since;
    level.members[level.count++] = xor;
  }

  /** Larger sizes come first, so that no subset takes the value twice. */
  private add(value: number, budget: Budget): void {
    const { list, top } = this;
    for (let size = Math.min(list.length, this.endless ? top : top - 1); size >= 0; size--) {
      const { members, count } = this.levels[size];
      const larger = this.level(Math.min(size + 1, top), budget);
      for (let i = 0; i < count; i++) {
        budget.tick();
        this.insert(larger, members[i] ^ value, list.length + 2);
      }
    }
    list.push(value);
  }
}
