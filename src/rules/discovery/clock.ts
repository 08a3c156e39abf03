import { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';

/** A budget of at most `seconds` from now. */
export function shortBudget(budget: Budget, seconds: number): Budget {
  budget.check();
  const timeout = Math.max(Math.min(seconds, budget.secondsLeft()), Number.MIN_VALUE);
  return new Budget({ ...budget.limits, timeout, checkpoint: undefined });
}

/** Throws the error again, unless it only says that a short try met a limit. */
export function excuse(error: unknown): void {
  if (!(error instanceof LimitError) || error.code === 'aborted') throw error;
}

/** The result of the work, or undefined if it needs more than `seconds`, or meets another limit. */
export function attempt<Result>(budget: Budget, seconds: number, work: (short: Budget) => Result): Result | undefined {
  if (seconds <= 0) return undefined;
  const short = shortBudget(budget, seconds);
  try {
    return work(short);
  } catch (error) {
    excuse(error);
    return undefined;
  }
}

/** Gives the seconds since it was made. */
export function stopwatch(): () => number {
  const started = performance.now();
  return () => (performance.now() - started) / 1000;
}
