// Calls a rule at states that are only our guess at its positions, to learn what kind it takes.
import { take } from '../core/enumerate.js';

/** A copy that throws when it is used as a number. It would otherwise be NaN, on which a rule might loop for ever. */
export const uncoercible = (list: readonly unknown[]): unknown[] =>
  Object.defineProperty([...list], Symbol.toPrimitive, { value: 0 });

/** The first options of a call, each as `keep` gives it. None where the rule fails, since the user did not ask. */
export function probe(call: () => unknown, count: number, keep = (option: unknown): unknown => option): unknown[] {
  try {
    return Array.from(take(call() as Iterable<unknown>, count), keep);
  } catch {
    return [];
  }
}
