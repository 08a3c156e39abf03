// The test of a formula at one position that a user names, and the exact method where it fails.
import type { Budget } from '../../core/budget.js';
import { EFFORT, PATIENCE } from '../../core/effort.js';
import type { Shape } from '../../core/shape.js';
import { asHeapFormula } from '../../pattern/rewrite.js';
import type { AnyFormula } from '../../pattern/term.js';
import { HeapMemo } from '../../search/heap-memo.js';
import { PositionMoves } from '../../search/position-moves.js';
import { searchFor } from '../../search/searches.js';
import type { UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import { stateWith } from '../shape.js';
import { CallMeter } from './call-meter.js';
import { isTestable } from './far-tests.js';
import { type MexResult, runMexTest, TESTED_OPTIONS } from './mex-test.js';
import { heapRuleOracle } from './oracles.js';
import { FormulaJudge } from './position-tests.js';

const fails = (test: (budget: Budget) => MexResult, budget: Budget): boolean =>
  budget.attempt(EFFORT.testAtPosition, test)?.verdict === 'fails';

function correctionOfHeap(given: AnyFormula, rule: UserHeapRule, heap: bigint, budget: Budget): number | undefined {
  const [oracle, memo] = [heapRuleOracle(rule), new HeapMemo(rule)];
  if (!isTestable(oracle.cost, heap, budget)) return undefined;
  const test = oracle.mexTest(given.kind === 'formula' ? given : asHeapFormula(given, memo.value(0n, budget)));
  if (!fails(child => runMexTest(test, heap, TESTED_OPTIONS, child), budget)) return undefined;
  return memo.value(heap, budget.patience(PATIENCE.farAnswer));
}

/**
 * Where the rule contradicts a formula without parameters at this position: the true value, or for outcomes any number
 * that is 0 exactly if the position loses. Undefined where it does not, or cannot be asked.
 */
export function correctionAt(
  formula: AnyFormula,
  rule: UserHeapRule | UserPositionRule,
  shape: Shape,
  entries: readonly bigint[],
  budget: Budget,
): number | undefined {
  if ('heap' in rule) return correctionOfHeap(formula, rule, entries[0], budget);
  if (entries.some(entry => entry > (rule.reach?.heap ?? entry))) return undefined;
  const [moves, state] = [new PositionMoves(rule), stateWith(entries, shape, rule)];
  if (!new CallMeter(rule).affords(state, EFFORT.singleCall, TESTED_OPTIONS)) return undefined;
  if (!fails(child => new FormulaJudge(formula, moves, shape).test(state, TESTED_OPTIONS, child), budget))
    return undefined;
  const [search, patient] = [searchFor(moves), budget.patience(PATIENCE.farAnswer)];
  return formula.of === 'values' ? search.value(state, patient) : Number(!search.hasValue(state, 0, patient));
}
