// Among thousands of formulas, one will fit a short or a dull table by chance. So a formula counts only if it is much
// shorter than the table is under a description that knows no pattern (Rissanen's minimum description length).
import type { Sample } from './sample.js';

/** The bits that a symbol of a formula stands for, and by how many the formula must beat the table. */
const [BITS_PER_SYMBOL, MARGIN] = [3, 10];
/** Past so many different values, the table has evidence enough for any formula. */
const MOST_COUNTED = 4096;

/** Shannon's bound for the list of `count` items. */
function bitsOf(count: number, item: (i: number) => number): number {
  const tally = new Map<number, number>();
  for (let i = 0; i < count && tally.size < MOST_COUNTED; i++) tally.set(item(i), (tally.get(item(i)) ?? 0) + 1);
  return [...tally.values()].reduce((sum, times) => sum + times * Math.log2(count / times), 0);
}

/** The cost that a formula must stay below. The table is described by its values or by their steps, whichever is shorter. */
export function affordableCost({ values, first, budget }: Sample): number {
  budget.tick(2 * (values.length - first));
  const levels = bitsOf(values.length - first, i => values[first + i]);
  const steps = bitsOf(values.length - first - 1, i => values[first + i + 1] - values[first + i]);
  return (Math.min(levels, steps) - MARGIN) / BITS_PER_SYMBOL;
}
