// The search for the shortest formula on one heap. Each file in families/ proposes formulas of one kind, and a
// proposal counts only if it gives every value of the table.

import type { Budget } from '../core/budget.js';
import { EFFORT } from '../core/effort.js';
import { byCost, formulaCost } from './cost.js';
import { automata } from './families/automaton.js';
import { residueClasses, thinSetCases } from './families/cases.js';
import { periods } from './families/period.js';
import { fractals } from './families/recurrences.js';
import { runs } from './families/runs.js';
import { xorSums } from './families/xor-sums.js';
import { type FormulaFamily, isSeenToHold, passesSpotChecks, type Sample } from './sample.js';
import type { Formula } from './term.js';

/** The bits that a symbol of a formula stands for, and by how many the formula must beat the table. */
const [BITS_PER_SYMBOL, MARGIN] = [3, 10];
/** A table with this many different values is longer than any formula, so counting stops there. */
const MOST_COUNTED = 4096;
/** How many symbols longer than a period that fits the table another formula may be. */
const PAST_PERIOD = 6;

/** Shannon's bound for the list of `count` items. */
function bitsOf(count: number, item: (i: number) => number): number {
  const tally = new Map<number, { times: number }>();
  for (let i = 0; i < count && tally.size < MOST_COUNTED; i++) {
    const value = item(i);
    const counter = tally.get(value);
    if (counter) counter.times++;
    else tally.set(value, { times: 1 });
  }
  return [...tally.values()].reduce((sum, { times }) => sum + times * Math.log2(count / times), 0);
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

/** What a family proposes below the bound, as far as its effort goes. */
function proposalsOf(family: FormulaFamily, sample: Sample, bound: number): Formula[] {
  const formulas: Formula[] = [];
  sample.budget.attempt(EFFORT.family + EFFORT.perHeap * sample.values.length, budget => {
    for (const formula of family({ ...sample, budget }, bound))
      if (formulaCost(formula) < bound) formulas.push(formula);
  });
  return formulas;
}

/**
 * Whether a formula gives every value of the sample and passes `isSound`. The first that `isSound` refuses has been seen
 * to fit the table. Those after it mostly fail for the same reason, which is quicker to find than to check the table.
 */
function acceptance(sample: Sample, isSound: Check, hasRefused = false): Check {
  let isSoundFirst = hasRefused;
  return formula => {
    if (isSoundFirst) return passesSpotChecks(formula, sample) && isSound(formula) && isSeenToHold(formula, sample);
    if (!isSeenToHold(formula, sample)) return false;
    isSoundFirst = !isSound(formula);
    return !isSoundFirst;
  };
}

/** It gives up once the formulas that were not accepted have taken `EFFORT.rejectedFormulas`. */
function shortestAccepted(formulas: Iterable<Formula>, accepts: Check, budget: Budget): Formula | undefined {
  const lastStep = budget.steps + EFFORT.rejectedFormulas;
  return byCost(formulas, formulaCost).find(formula => budget.steps <= lastStep && accepts(formula));
}

/** The shortest of the formulas that gives every value of the sample and passes `isSound`. */
export function shortestOf(formulas: Iterable<Formula>, sample: Sample, isSound: Check): Formula | undefined {
  return shortestAccepted(formulas, acceptance(sample, isSound), sample.budget);
}

/** The whole table is known to repeat, so the formula need only be checked on the prefix, which holds a whole period. */
function periodOf(sample: Sample, longest: number): Formula | undefined {
  const prefix = { ...sample, values: sample.values.subarray(0, sample.prefix) };
  return proposalsOf(periods, sample, longest).find(formula => isSeenToHold(formula, prefix));
}

/** Like `shortestFormula`, among periods alone. It takes a few steps a heap, so the table may be very long. */
export function periodicFormula(sample: Sample, isSound: Check = () => true, longest = Infinity): Formula | undefined {
  const period = periodOf(sample, longest);
  return period && isSound(period) ? period : undefined;
}

/** The shortest formula that gives every value of the sample and passes `isSound`, a check from outside the table. */
export function shortestFormula(sample: Sample, isSound: Check = () => true, longest = Infinity): Formula | undefined {
  if (sample.values.length - sample.first < FEWEST_VALUES) return undefined;
  // Only one period is proposed, which is unlikely to fit by chance, so it is exempt from `affordableCost`.
  const period = periodOf(sample, longest);
  let best = period && isSound(period) ? period : undefined;
  // A periodic table holds no more than its period, even one that fails further out, so it supports no long formula.
  const affordable = Math.min(longest, affordableCost(sample), period ? formulaCost(period) + PAST_PERIOD : Infinity);
  const accepts = acceptance(sample, isSound, period !== best);
  for (const family of affordable > 0 ? FAMILIES : []) {
    const bound = Math.min(affordable, best ? formulaCost(best) : Infinity);
    best = shortestAccepted(proposalsOf(family, sample, bound), accepts, sample.budget) ?? best;
  }
  return best;
}
