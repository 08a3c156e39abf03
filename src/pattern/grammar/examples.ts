// Solved positions, to which the grammar is fitted.
import type { Shape } from '../../core/shape.js';
import type { Term, ValueOrOutcome } from '../term.js';

export interface Example {
  readonly parameters: readonly number[];
  readonly entries: readonly number[];
  /** The value; of outcomes, 1 where the position loses. */
  readonly target: number;
}

/** What the examples are of, and what else the rule offers for its formula. */
export interface Subject {
  readonly of: ValueOrOutcome;
  readonly shape: Shape;
  /** The names of the parameters that vary. */
  readonly parameters: readonly string[];
  /** Numbers in the rule, and parameters that do not vary. */
  readonly constants: readonly number[];
  /** The value of a heap `x` that is played alone, if that has a formula. The position may be a sum of such. */
  readonly loneHeap?: Term;
}

export const keyOf = ({ parameters, entries }: Omit<Example, 'target'>): string => `${parameters}|${entries}`;

/** As an `Evaluator` takes them. */
export const frameOf = ({ parameters, entries }: Omit<Example, 'target'>): bigint[] =>
  [...parameters, ...entries].map(BigInt);

/** Shannon's bound for the list of targets. */
export function bitsOf(examples: readonly Example[]): number {
  const tally = new Map<number, number>();
  for (const { target } of examples) tally.set(target, (tally.get(target) ?? 0) + 1);
  return [...tally.values()].reduce((sum, times) => sum + times * Math.log2(examples.length / times), 0);
}
