// Finding the least period of a table in linear time and constant space, and the theorems that prove it.

import { isConstrained, isEndless, lastAmount, type MoveSet, mostParts, onlyTakes } from './move-set.js';
import { type Repetition, recurrence } from './recurrence.js';

export type { Repetition };

/** A period p that holds from e to the end of a table is accepted if `factor`·(e + p) + `margin` values are known. */
export interface Criterion {
  readonly factor: number;
  readonly margin: number;
  /** The least e that may be used. */
  readonly start: number;
  readonly saltus: boolean;
}

export interface Theorem extends Criterion {
  readonly name: 'subtraction' | 'all-but' | 'Guy–Smith';
}

/** No conjecture rests on fewer heaps, unless the user bounds the search. */
export const LEAST_EVIDENCE = 4096;
const STEPS_PER_TABLE = 32;
const REPEATS_FOR_CONJECTURE = 8;

/** The theorem that can prove a period of these rules. docs/heap-games.md has the proofs. */
export function theoremFor(moveSet: MoveSet): Theorem | undefined {
  const last = lastAmount(moveSet);
  if (isEndless(moveSet)) {
    if (!onlyTakes(moveSet) || moveSet.some(({ step }) => step > 1n)) return undefined;
    return { name: 'all-but', factor: 1, margin: 2 * (last - 1) + 1, start: 0, saltus: true };
  }
  if (onlyTakes(moveSet)) return { name: 'subtraction', factor: 1, margin: Math.max(last, 1), start: 0, saltus: false };
  const parts = mostParts(moveSet);
  if (parts === Infinity || isConstrained(moveSet)) return undefined;
  // Guy–Smith shrinks one part by a period, and that part must stay non-empty.
  return { name: 'Guy–Smith', factor: Math.max(parts, 1), margin: last, start: 1, saltus: false };
}

/** What a period must show to be offered as a conjecture: far more than a theorem would ask of like rules. */
export function conjectureCriterion(parts = 1, last = 0): Criterion {
  const factor = Math.max(REPEATS_FOR_CONJECTURE, parts === Infinity ? 0 : 2 * parts);
  return { factor, margin: 2 * last + REPEATS_FOR_CONJECTURE, start: 1, saltus: true };
}

/** How many values the criterion asks for to accept this repetition. */
export function lengthFor({ preperiod, period }: Repetition, { factor, margin, start }: Criterion): number {
  return factor * (Math.max(preperiod, start) + period) + margin;
}

/**
 * The least period that meets the criterion, or else about the least length at which a longer table might. It follows
 * ever longer ends of the table that occur earlier in it, and gives up at the first that does not.
 */
export function examineTable(values: ArrayLike<number>, criterion: Criterion): { found?: Repetition; again: number } {
  const { length } = values;
  const latest = Math.floor((length - criterion.margin) / criterion.factor);
  const step = Math.ceil(length / STEPS_PER_TABLE);
  let again = criterion.factor * length + criterion.margin;
  if (latest <= criterion.start || latest >= length) return { again: length + 1 };
  for (let tail = length - step, least = 1; ; ) {
    const found = recurrence(values, Math.max(tail, latest), least, criterion);
    if (!found) return { again };
    again = lengthFor(found, criterion);
    if (again <= length) return { found, again };
    tail = found.preperiod + found.period - step;
    least = found.period + 1;
  }
}

/** The least period that meets the criterion, in linear time. */
export function findRepetition(values: ArrayLike<number>, criterion: Criterion): Repetition | undefined {
  return examineTable(values, criterion).found;
}
