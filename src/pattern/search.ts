// The search for the shortest formula on one heap. Each file in families/ proposes formulas of one kind, and a
// proposal counts only if it gives every value of the table.

import { byCost, formulaCost } from './cost.js';
import { automata } from './families/automaton.js';
import { residueClasses, thinSetCases } from './families/cases.js';
import { periods } from './families/period.js';
import { fractals } from './families/recurrences.js';
import { runs } from './families/runs.js';
import { xorSums } from './families/xor-sums.js';
import { type FormulaFamily, holds, type Sample } from './sample.js';
import type { Formula } from './term.js';

/** The bits that a symbol of a formula stands for, and by how many the formula must beat the table. */
const [BITS_PER_SYMBOL, MARGIN] = [3, 10];
/** A table with this many different values is longer than any formula, so counting stops there. */
const MOST_COUNTED = 4096;

/** Shannon's bound for the list of `count` items. */
function bitsOf(count: number, item: (i: number) => number): number {
  const tally = new Map<number, number>();
  for (let i = 0; i < count && tally.size < MOST_COUNTED; i++) tally.set(item(i), (tally.get(item(i)) ?? 0) + 1);
  return [...tally.values()].reduce((sum, times) => sum + times * Math.log2(count / times), 0);
}

/**
 * The cost that a formula must stay below. Among thousands of formulas, one will fit a short or nearly constant table by
 * chance. So a formula counts only if it is much shorter than the table coded without any pattern, by its values or by
 * their differences (Rissanen's minimum description length).
 */
function affordableCost({ values, first, budget }: Sample): number {
  budget.tick(2 * (values.length - first));
  const levels = bitsOf(values.length - first, i => values[first + i]);
  const steps = bitsOf(values.length - first - 1, i => values[first + i + 1] - values[first + i]);
  return (Math.min(levels, steps) - MARGIN) / BITS_PER_SYMBOL;
}

/** Of two formulas of one length, the earlier family's is reported. Periods come before all. */
const FAMILIES: readonly FormulaFamily[] = [fractals, runs, xorSums, residueClasses, thinSetCases, automata];

/** No formula is sought for fewer values than this. */
export const FEWEST_VALUES = 16;

type Check = (formula: Formula) => boolean;

/** The shortest of the formulas that gives every value of the sample and passes `isSound`. */
export function shortestOf(formulas: Iterable<Formula>, sample: Sample, isSound: Check): Formula | undefined {
  return byCost(formulas, formulaCost).find(formula => holds(formula, sample) && isSound(formula));
}

/** The shortest formula that gives every value of the sample and passes `isSound`, a check from outside the table. */
export function shortestFormula(sample: Sample, isSound: Check = () => true, longest = Infinity): Formula | undefined {
  if (sample.values.length - sample.first < FEWEST_VALUES) return undefined;
  const within = (family: FormulaFamily, bound: number): Formula | undefined =>
    shortestOf(
      [...family(sample, bound)].filter(formula => formulaCost(formula) < bound),
      sample,
      isSound,
    );
  // Only one period is proposed, which is unlikely to fit by chance, so it is exempt from `affordableCost`.
  let best = within(periods, longest);
  const affordable = Math.min(longest, affordableCost(sample));
  for (const family of affordable > 0 ? FAMILIES : [])
    best = within(family, Math.min(affordable, best ? formulaCost(best) : Infinity)) ?? best;
  return best;
}
