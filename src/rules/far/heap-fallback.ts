import type { HeapRules } from '../../heap/game.js';
import type { Formula } from '../../pattern/term.js';
import type { HeapRule } from '../../search/heap-moves.js';
import { discoverHeaps, type PatternedRules } from '../discovery/discover-heaps.js';
import { SMALL_HEAP } from './call-ladder.js';
import { type Exact, Fallback } from './fallback.js';
import { guessByFormula, guessByRuns } from './guess.js';
import { heapOutlook } from './heap-outlook.js';

export type ExactRules = Omit<HeapRules, 'format'> & Exact<bigint>;

const LONGEST_TABLE = 134_217_728n;
/** A rule is written for bigints when it is meant to be solved exactly so far out. */
const [SECONDS_FOR_BIGINTS, SECONDS_FOR_NUMBERS] = [6, 2];

/**
 * The same game, but where a heap is out of reach it answers by a pattern, as a conjecture. `tabulated` gives how many
 * heaps the exact method has in its table.
 */
export function withPatterns(
  exact: ExactRules,
  rule: HeapRule,
  tabulated: () => number,
): Omit<PatternedRules, 'format'> {
  const outlook = heapOutlook(rule);
  const fallback = new Fallback<bigint, Formula>(exact, {
    ladder: outlook.ladder,
    longestTable: LONGEST_TABLE,
    sparseSeconds: rule.bigints ? SECONDS_FOR_BIGINTS : SECONDS_FOR_NUMBERS,
    sizeOf: heap => (heap <= SMALL_HEAP || heap < tabulated() ? undefined : heap),
    key: heap => heap,
    discover: budget => discoverHeaps({ ...exact, outlook, format: String }, {}, budget),
    prober: outlook.prober,
    byFormula: (formula, heap, budget) => guessByFormula(formula, outlook, heap, budget),
    otherwise: (heap, budget) => guessByRuns(outlook, heap, budget),
  });
  return {
    ...exact,
    outlook,
    options(heap, budget) {
      fallback.checkCallable(heap, budget);
      return exact.options(heap, budget);
    },
    evaluate: (heap, budget) => fallback.evaluate(heap, budget),
    optionsWithValue: (heap, target, budget) => fallback.optionsWithValue(heap, target, budget),
    decide: (heap, budget, valueWanted) => fallback.decide(heap, budget, valueWanted),
    reasons: (heap, budget) => fallback.reasons(heap, budget),
  };
}
