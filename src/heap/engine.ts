import type { Budget } from '../core/budget.js';
import type { SplitClass } from './move-set.js';

/** Appends to a table of `Values`. All else that it keeps follows from that table, so a saved table can be resumed. */
export interface Engine {
  /** Does some milliseconds of work towards heap `to`. The caller may later go on as far as `goal`. */
  advance(to: number, goal: number, budget: Budget): void;
  /** Ends the threads that it started. */
  rest?(): void;
  /** False only if no split of `total` in this shape has the value. */
  maySplit?(total: number, shape: SplitClass, value: number): boolean;
}
