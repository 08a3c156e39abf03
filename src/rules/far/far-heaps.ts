// Far answers for a rule on one heap: the game's exact methods, with a pattern standing in where they do not reach.
import { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest } from '../../core/enumerate.js';
import type { Option } from '../../core/game.js';
import { phrase } from '../../core/phrase.js';
import { type HeapDefinition, heapOption } from '../../heap/game.js';
import { preimages } from '../../pattern/preimages.js';
import { asHeapFormula } from '../../pattern/rewrite.js';
import type { Formula, PositionFormula } from '../../pattern/term.js';
import type { HeapMemo, Prices } from '../../search/heap-memo.js';
import { choicesAt, isOdd } from '../../search/heap-moves.js';
import type { UserHeapRule } from '../../search/user-rule.js';
import { discoverHeaps, type PatternedRules } from '../discovery/discover-heaps.js';
import type { Discovery } from '../discovery/discovery.js';
import { distinct, optionOf, optionsOfValue } from '../heap-options.js';
import { type Conjecture, formulaConjecture, movesWithinEffort } from './conjecture.js';
import { sampledCost } from './far-cost.js';
import { FarSolver, type Solver } from './far-solver.js';
import {
  type MexTest,
  type Predictor,
  predictorOf,
  runMexTest,
  STEPS_PER_OPTION,
  TESTED_OPTIONS,
  valueOfMove,
} from './mex-test.js';
import { heapRuleOracle } from './oracles.js';
import { type RuleCost, SMALL_HEAP } from './rule-cost.js';
import type { HeapRuns } from './runs.js';
import type { Siblings } from './siblings.js';
import type { Theorems } from './theorems.js';

export type ExactRules = Omit<HeapDefinition, 'format'> & Solver<bigint>;

const LONGEST_TABLE = 134_217_728n;

function* formulaMoves(
  formula: Formula,
  predict: Predictor,
  rule: UserHeapRule,
  heap: bigint,
  target: bigint,
  budget: Budget,
): Generator<Option<bigint>> {
  const wanted = formula.of === 'values' ? target : 1n;
  for (const choice of choicesAt(rule, heap, budget)) {
    if (!('parts' in choice))
      for (const left of preimages(formula, wanted, choice, budget)) yield heapOption(heap, [left]);
    else if (valueOfMove(choice.parts, formula.of, predict, budget) === target) yield optionOf(heap, choice.parts);
  }
}

function runsConjecture(
  known: HeapRuns,
  rule: UserHeapRule,
  heap: bigint,
  budget: Budget,
): Conjecture<bigint> | undefined {
  // The runs are extended for this heap, and a later question must find them as they were.
  const runs = known.copy();
  const value = budget.attempt(EFFORT.runsToHeap, child => runs.value(heap, child));
  if (value === undefined) return undefined;
  return {
    of: 'values',
    value: BigInt(value),
    reasons: () => [
      phrase`The table is a few long runs of equal values. The ends of later runs were found by bisection.`,
    ],
    optionsWithValue: (target, later) =>
      distinct(movesWithinEffort(child => optionsOfValue(rule, runs, heap, Number(target), child), later)),
  };
}

/** The game in which each move leaves the largest heap that it can. */
function* slowGame(rule: UserHeapRule, start: bigint, budget: Budget): Generator<bigint> {
  for (let heap = start; heap > 0n; ) {
    yield heap;
    let largest = 0n;
    for (const choice of choicesAt(rule, heap, budget)) {
      budget.tick(STEPS_PER_OPTION);
      if (!('parts' in choice)) largest = greatest(largest, choice.to);
      else for (const part of choice.parts) if (isOdd(part.times)) largest = greatest(largest, part.heap);
    }
    heap = largest;
  }
}

function pricesOf(cost: RuleCost): Prices {
  return {
    call: heap => cost.callSteps(heap),
    table: (last, budget) => Math.min(cost.tableSteps(last, EFFORT.exactTable, budget), EFFORT.exactTable),
  };
}

/** The same game, but where a heap is out of reach it answers by a pattern, as a conjecture. `exact` uses `memo`. With `misere` it is the twin of the theorems' rule. */
export function withFarAnswers(
  exact: ExactRules,
  memo: HeapMemo,
  theorems: Theorems,
  misere: boolean,
): Omit<PatternedRules, 'format'> {
  const { rule, table } = memo;
  const oracle = heapRuleOracle(rule);
  const { cost } = oracle;
  const tabulated: Omit<PatternedRules, 'format'> = {
    ...exact,
    oracle,
    source: {
      slice(from, to, budget) {
        table.extend(to, budget);
        return table.values.subarray(from, to + 1);
      },
      evaluatesFarHeaps: true,
    },
  };
  const far = sampledCost<bigint>(
    cost,
    LONGEST_TABLE,
    heap => heap,
    (size, budget) => slowGame(rule, size, budget),
  );
  // A formula is compiled once, however many heaps a batch has.
  const compiled = new Map<Formula, { readonly predict: Predictor; readonly test: MexTest }>();
  const compiledOf = (formula: Formula): { readonly predict: Predictor; readonly test: MexTest } => {
    const known = compiled.get(formula) ?? { predict: predictorOf(formula), test: oracle.mexTest(formula) };
    compiled.set(formula, known);
    return known;
  };
  const shared = (siblings: Siblings, budget: Budget): Discovery | undefined => {
    const found = siblings.discover({ rule, shape: { kind: 'number' }, hasValues: !misere }, budget);
    const formula = (found?.values ?? found?.outcomes) as PositionFormula | undefined;
    if (!found || !formula || formula.scope) return undefined;
    const own = asHeapFormula(formula, memo.value(0n, budget));
    return { first: 0, checkedTo: found.checkedTo, isShared: true, [formula.of]: own };
  };
  const solver = new FarSolver<bigint, Formula>(exact, {
    cost: far,
    sizeOf: heap => (heap <= SMALL_HEAP || heap < table.length ? undefined : heap),
    key: heap => heap,
    isTabulable: (heap, budget) =>
      heap <= LONGEST_TABLE &&
      table.fits(Number(heap), budget) &&
      far.isCallable(heap, budget) &&
      cost.affordsTable(Number(heap), EFFORT.exactTable, budget),
    searchEffort: () => EFFORT.exactHeaps,
    search: (heap, _, budget) => memo.value(heap, budget, pricesOf(cost)),
    shared,
    discover: budget => discoverHeaps({ ...tabulated, format: String }, {}, budget),
    refutes: (formula, heap, budget) =>
      runMexTest(compiledOf(formula).test, heap, TESTED_OPTIONS, budget).verdict === 'fails',
    byFormula(formula, heap, budget) {
      const { predict } = compiledOf(formula);
      return formulaConjecture(
        formula,
        predict([heap], budget),
        later => far.isCallable(heap, later),
        (target, later) => distinct(formulaMoves(formula, predict, rule, heap, target, later)),
      );
    },
    proofs: {
      theorems,
      shape: { kind: 'number' },
      misere,
      entriesOf: heap => [heap],
      optionOf: (heap, remains) =>
        optionOf(
          heap,
          remains.length > 0
            ? remains.map(({ entries, times }) => ({ heap: entries[0], times }))
            : [{ heap: 0n, times: BigInt(memo.value(0n, new Budget()) === 0) }],
        ),
    },
    byRuns: ({ runs }, heap, budget) =>
      runs && far.isCallable(heap, budget) ? runsConjecture(runs, rule, heap, budget) : undefined,
  });
  return {
    ...tabulated,
    options(heap, budget) {
      far.requireCallable(heap, budget);
      return exact.options(heap, budget);
    },
    evaluate: (heap, budget) => solver.evaluate(heap, budget),
    optionsWithValue: (heap, target, budget) => solver.optionsWithValue(heap, target, budget),
    decide: (heap, budget, valueWanted) => solver.decide(heap, budget, valueWanted),
    reasons: (heap, budget) => solver.reasons(heap, budget),
  };
}
