// Any take-and-break game: three parts or more, size constraints, and splits among the repeating digits.
import type { Budget } from '../core/budget.js';
import type { Engine } from './engine.js';
import type { SplitClass } from './move-set.js';
import { type Digit, kindsFor, lastAmount, type MoveSet } from './move-set.js';
import type { Values } from './values.js';
import { layoutOf, type SetLayout, stepsToAdmit, XorSets } from './xor-sets.js';

const LEAST_CAPACITY = 256;

/** Sets of a larger capacity are computed from heap 1 again, so it doubles, or goes straight to a goal that is near. */
function capacityFor(length: number, goal: number): number {
  const wanted = goal <= 3 * length ? Math.max(goal + 1, Math.ceil(1.25 * length)) : 2 * length;
  return Math.max(wanted, LEAST_CAPACITY);
}

export class SplitEngine implements Engine {
  private readonly moveSet: MoveSet;
  private readonly layout: SetLayout;
  private readonly values: Values;
  /** The length of the repeating digits. Their options are gathered once, in a set for each residue of the heap. */
  private readonly step: number;
  private sets: XorSets | undefined;

  constructor(moveSet: MoveSet, values: Values) {
    this.moveSet = moveSet;
    this.layout = layoutOf(moveSet);
    this.values = values;
    this.step = moveSet.reduce((step, run) => Math.max(step, Number(run.step)), 1);
  }

  advance(_to: number, goal: number, budget: Budget): void {
    const { values, step } = this;
    if (!this.sets || values.length >= this.sets.capacity || values.largest >= this.sets.bound) {
      this.sets = new XorSets(this.layout, capacityFor(values.length, goal), values.largest, step + 1, budget);
    }
    const { sets } = this;
    const heap = sets.parts;
    const repeating = sets.spareRow(heap % step);
    for (const { first, last, digit } of this.moveSet) {
      if (last === undefined && first <= heap) this.addOptions(sets, repeating, digit, heap - Number(first), false);
    }
    if (heap === values.length) values.push(this.mex(sets, repeating, heap), budget);
    if (values.array[heap] < sets.bound) sets.admit(values.array[heap]);
  }

  stepsFor(heap: number, largest: () => number): number {
    return stepsToAdmit(this.layout, heap, largest()) + Math.min(lastAmount(this.moveSet), heap);
  }

  /** The largest value, which sets the length of a set. */
  measure(length: number): number {
    const { array } = this.values;
    let largest = 0;
    for (let heap = 0; heap < length; heap++) largest = Math.max(largest, array[heap]);
    return largest;
  }

  maySplit(total: number, splitClass: SplitClass, value: number): boolean {
    return !this.sets || total >= this.sets.parts || this.sets.reaches(total, splitClass, value);
  }

  private mex(sets: XorSets, repeating: number, heap: number): number {
    const options = sets.spareRow(this.step);
    sets.clear(options);
    sets.addRow(options, repeating);
    for (const { first, last, digit } of this.moveSet) {
      if (last === undefined) {
        if (first <= heap && (heap - Number(first)) % this.step === 0) this.addOptions(sets, options, digit, 0, true);
        continue;
      }
      for (let taken = Number(first); taken <= last && taken <= heap; taken++) {
        this.addOptions(sets, options, digit, heap - taken, true);
      }
    }
    return sets.mex(options);
  }

  /** Taking the whole heap is an option of that heap alone, so it is left out of the sets that later heaps inherit. */
  private addOptions(sets: XorSets, row: number, digit: Digit, rest: number, whole: boolean): void {
    if (rest === 0) {
      if (whole && kindsFor(digit, 0)) sets.add(row, 0);
      return;
    }
    if (kindsFor(digit, 1)) sets.add(row, this.values.array[rest]);
    sets.addSplits(row, digit, rest);
  }
}
