// The Grundy sequence of one game: a table that grows on demand, and stops growing once its period is proved.
import type { Budget } from '../core/budget.js';
import type { Engine } from './engine.js';
import type { SplitClass } from './move-set.js';
import { isEndless, type MoveSet, mostParts, type PairMoves, pairMovesOf } from './move-set.js';
import { PairEngine } from './pair-engine.js';
import { examineTable, type Repetition, type Theorem, theoremFor } from './period.js';
import { SavedValues } from './saved-values.js';
import { SplitEngine } from './split-engine.js';
import { TakeEngine } from './take-engine.js';
import { Values } from './values.js';

/** A proof is not looked for until the table has grown by this share: a small one if the period is what is wanted. */
const GROWTH_IN_SEARCH = 1 / 16;
const GROWTH_IN_TABLE = 1 / 2;
const LEAST_GROWTH = 64;
/** With less than this share of such a step left to compute, a proof would save nothing. */
const NEARLY_DONE = 1 / 4;

export class Sequence {
  readonly moveSet: MoveSet;
  readonly values = new Values();
  readonly theorem: Theorem | undefined;
  /** Set for a finite code that splits a heap in two at most. */
  readonly pairMoves: PairMoves | undefined;
  proved: Repetition | undefined;
  private readonly id: string;
  private readonly engine: Engine;
  private saved: SavedValues | undefined;
  /** The length of the table when a proof was last looked for, and the length that one then seemed to need. */
  private examined = 0;
  private again = 0;

  /** `id` names the table in a checkpoint. */
  constructor(moveSet: MoveSet, id: string) {
    this.moveSet = moveSet;
    this.id = id;
    this.theorem = theoremFor(moveSet);
    const parts = mostParts(moveSet);
    this.pairMoves = parts === 2 && !isEndless(moveSet) ? pairMovesOf(moveSet) : undefined;
    if (this.pairMoves) this.engine = new PairEngine(this.pairMoves, this.values);
    else this.engine = new (parts <= 1 ? TakeEngine : SplitEngine)(moveSet, this.values);
  }

  /** Computes until heap `to` is in the table or the period is proved. */
  extend(to: number, budget: Budget): void {
    this.grow(to, GROWTH_IN_TABLE, budget);
  }

  /** Like `extend`, but stops soon after a proof is possible, and misses none that heaps 0..to allow. */
  search(to: number, budget: Budget): void {
    this.grow(to, GROWTH_IN_SEARCH, budget);
    this.examine();
  }

  /** False only if no split of `total`, a heap in the table, has this shape and value. */
  maySplit(total: number, shape: SplitClass, value: number): boolean {
    return this.engine.maySplit?.(total, shape, value) ?? true;
  }

  private grow(goal: number, growth: number, budget: Budget): void {
    const { values } = this;
    const saved = this.resume(budget);
    const total = goal < Number.MAX_SAFE_INTEGER ? goal + 1 : undefined;
    try {
      while (!this.proved && values.length <= goal) {
        const next = this.nextExamination(goal, growth);
        budget.check({ unit: 'heaps', done: values.length, total });
        if (values.length >= next) this.examine();
        else this.engine.advance(Math.min(next - 1, goal), goal, budget);
        if (saved?.checkpoint.due()) saved.save();
      }
    } catch (error) {
      saved?.save();
      throw error;
    } finally {
      this.engine.rest?.();
    }
    saved?.saveAnswer();
  }

  private nextExamination(goal: number, growth: number): number {
    const { examined, again } = this;
    const next = Math.max(again, examined + Math.max(Math.floor(examined * growth), LEAST_GROWTH));
    return this.theorem && goal - next >= NEARLY_DONE * growth * next ? next : Infinity;
  }

  private resume(budget: Budget): SavedValues | undefined {
    const { checkpoint } = budget.limits;
    if (!checkpoint) return undefined;
    if (this.saved?.checkpoint !== checkpoint) this.saved = new SavedValues(checkpoint, this.id, this.values, budget);
    return this.saved;
  }

  private examine(): void {
    if (this.proved || !this.theorem || this.examined === this.values.length) return;
    const { found, again } = examineTable(this.values.view(), this.theorem);
    this.examined = this.values.length;
    this.proved = found;
    this.again = again;
  }
}
