// What can be asked about a game beyond its table, for a rule on one number and for the games of the catalogue.
// position-tests.ts tests a formula on positions of other shapes.
import { EFFORT } from '../../core/effort.js';
import type { HeapDefinition } from '../../heap/game.js';
import type { AnyFormula, Formula } from '../../pattern/term.js';
import { choicesAt, optionsIn } from '../../search/heap-moves.js';
import type { PositionMoves } from '../../search/position-moves.js';
import type { UserHeapRule } from '../../search/user-rule.js';
import { stateWith } from '../shape.js';
import { constantsOf, constantsOfName } from './constants.js';
import { innerStepsOf } from './inner-steps.js';
import { heapMexTest, type MexResult, type MexTest, predictorOf } from './mex-test.js';
import { FormulaJudge } from './position-tests.js';
import { type CallCost, freeCalls, RuleCost } from './rule-cost.js';

/** Checks a formula at sizes of the caller's choice. */
export interface Oracle<Kind> {
  readonly cost: CallCost;
  /** The numbers in the rule's text and parameters, ascending. A rule that changes its ways mostly does so at one. */
  readonly constants: readonly bigint[];
  mexTest(formula: Kind): MexTest;
}

/** The oracle of a user's rule. `heapRule` is set for a rule that exports `heap`. */
export interface RuleOracle<Kind> extends Oracle<Kind> {
  readonly cost: RuleCost;
  readonly heapRule?: UserHeapRule;
}

/** Its count of options ends a sweep, since the larger heaps will be out of reach too. */
const UNANSWERED: MexResult = { verdict: 'open', options: Infinity };
/** Two formulas are compared up to 2^40, as far as one that factorises is cheap. */
const LAST_COMPARED = 1_099_511_627_776n;

export function heapRuleOracle(rule: UserHeapRule): RuleOracle<Formula> {
  const cost = new RuleCost({
    reach: rule.reach?.heap,
    optionFactor: 1,
    positionAt: size => (rule.bigints ? size : Number(size)),
    call: heap => optionsIn(rule.heap(heap as never, rule.parameters as never)),
    checkedCall: (heap, budget) => choicesAt(rule, BigInt(heap as bigint), budget),
    innerSteps: () => innerStepsOf(rule, 'heap'),
  });
  return { heapRule: rule, cost, constants: constantsOf(rule), mexTest: formula => heapMexTest(formula, rule) };
}

/** The search looks each option up, where a table of heaps only indexes. */
const OPTION_FACTOR = 2;

/** For a rule with `moves` whose position is one number. */
export function numberRuleOracle(moves: PositionMoves): RuleOracle<Formula> {
  const { rule } = moves;
  const stateAt = (size: bigint): unknown => stateWith([size], { kind: 'number' }, rule);
  const cost = new RuleCost({
    reach: rule.reach?.heap,
    optionFactor: OPTION_FACTOR,
    positionAt: stateAt,
    call: state => moves.call(state),
    checkedCall: (state, budget) => moves.results('moves', state, budget),
    innerSteps: () => innerStepsOf(rule, 'moves'),
  });
  const mexTest = (formula: Formula): MexTest => {
    const judge = new FormulaJudge(formula, moves, { kind: 'number' });
    return (size, mostOptions, budget) => judge.test(stateAt(size), mostOptions, budget);
  };
  return { cost, constants: constantsOf(rule), mexTest };
}

/** For a game that cannot be asked beyond its table: a formula is claimed only below the numbers in its name. */
export function silentOracle(name: string): Oracle<AnyFormula> {
  const constants = constantsOfName(name);
  return { cost: freeCalls(), constants, mexTest: () => () => UNANSWERED };
}

/** A game of the catalogue is asked for the value itself, for as long as its own method finds that cheaply. */
export function builtInOracle(rules: HeapDefinition): Oracle<Formula> {
  return {
    ...silentOracle(rules.name),
    mexTest(formula) {
      const predict = predictorOf(formula);
      return (heap, _, budget) => {
        const known = budget.attempt(EFFORT.builtInValue, child => rules.evaluate(heap, child));
        if (typeof known?.value !== 'bigint' || known.checkedTo !== undefined) return UNANSWERED;
        const truth = formula.of === 'values' ? known.value : BigInt(known.value > 0n);
        return { verdict: predict([heap], budget) === truth ? 'holds' : 'fails', options: 1 };
      };
    },
  };
}

/** A formula for values that has passed the rule's tests is the oracle for a formula for outcomes. */
export function valuesOracle(values: Formula): Oracle<Formula> {
  const valueAt = predictorOf(values);
  return {
    cost: freeCalls(LAST_COMPARED),
    constants: [],
    mexTest(outcomes) {
      const wins = predictorOf(outcomes);
      return (heap, _, budget) => ({
        verdict: (wins([heap], budget) === 0n) === (valueAt([heap], budget) === 0n) ? 'holds' : 'fails',
        options: 1,
      });
    },
  };
}
