// How far to compute for a question, and when to settle for a conjecture.
import { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import { Lookup } from './lookup.js';
import { lastAmount, mostParts } from './move-set.js';
import { conjectureCriterion, findRepetition, LEAST_EVIDENCE, lengthFor, type Repetition } from './period.js';
import type { Sequence } from './sequence.js';

/** A repetition, and the last heap that it was checked to if it is only conjectured. */
export interface Finding {
  readonly repetition: Repetition;
  readonly checkedTo?: number;
}

/** Seconds to spend, unless the user says otherwise: on one heap, on a search for a period, and before guessing. */
export const HEAP_SECONDS = 20;
export const PERIOD_SECONDS = 180;
const EXACT_SECONDS = 5;

/** Past this, a heap with a conjectured value is not worth an attempt at its exact one. */
const MOST_TO_ATTEMPT = 2 ** 26;

/** Only a game with a third part can have a saltus that its theorem does not cover (Austin). */
function mayConjecture({ theorem, moveSet }: Sequence): boolean {
  return !theorem || mostParts(moveSet) > 2;
}

/** Looks for a period among heaps 0..max, and stops at the first proof or well-founded conjecture. */
export function findPeriod(sequence: Sequence, max: number, budget: Budget): Finding | undefined {
  const { moveSet, values, theorem } = sequence;
  const criterion = conjectureCriterion(mostParts(moveSet), lastAmount(moveSet));
  const guessing = mayConjecture(sequence);
  for (let bound = guessing ? Math.max(LEAST_EVIDENCE, values.length - 1) : max; ; bound *= 2) {
    const to = Math.min(bound, max);
    sequence.search(to, budget);
    const { proved } = sequence;
    if (proved && theorem) {
      // An earlier question may have gone further than this one is allowed to.
      return lengthFor(proved, theorem) <= max + 1 ? { repetition: proved } : undefined;
    }
    const repetition = guessing ? findRepetition(values.view(), criterion) : undefined;
    if (repetition) return { repetition, checkedTo: values.length - 1 };
    if (to === max) return undefined;
  }
}

/** Runs the work, and goes on if it only ran out of time or memory. */
function attempt(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof LimitError) || (error.code !== 'timeout' && error.code !== 'memory')) throw error;
  }
}

/** Gives each heap of one game its value: from the table, by the proved period, or else by a conjectured one. */
export class Reach {
  private readonly sequence: Sequence;
  private conjecture: Finding | undefined;
  private attempted = false;

  constructor(sequence: Sequence) {
    this.sequence = sequence;
  }

  /** A lookup that covers the heap, and `checkedTo` if it does so by conjecture. */
  cover(heap: bigint, budget: Budget): { lookup: Lookup; checkedTo?: number } {
    const { sequence } = this;
    if (!this.isExact(heap)) this.compute(Number(heap), budget.patience(HEAP_SECONDS));
    const table = sequence.values.view();
    if (this.isExact(heap)) return { lookup: new Lookup(table, sequence.proved) };
    return { lookup: new Lookup(table, this.conjecture?.repetition), checkedTo: this.conjecture?.checkedTo };
  }

  private isExact(heap: bigint): boolean {
    return this.sequence.proved !== undefined || heap < this.sequence.values.length;
  }

  private compute(heap: number, budget: Budget): void {
    const { sequence } = this;
    const search = (): void => {
      if (this.conjecture?.checkedTo !== sequence.values.length - 1)
        this.conjecture = findPeriod(sequence, heap, budget);
    };
    if (heap <= LEAST_EVIDENCE || (heap <= MOST_TO_ATTEMPT && !mayConjecture(sequence))) {
      sequence.extend(heap, budget);
      return;
    }
    search();
    if (this.isExact(BigInt(Math.min(heap, Number.MAX_SAFE_INTEGER))) || heap > MOST_TO_ATTEMPT || this.attempted)
      return;
    const timeout = budget.limits.timeout === HEAP_SECONDS ? EXACT_SECONDS : budget.secondsLeft() / 2;
    if (timeout > 0) attempt(() => sequence.extend(heap, new Budget({ ...budget.limits, timeout })));
    this.attempted = heap >= sequence.values.length;
    if (this.attempted) search();
  }
}
