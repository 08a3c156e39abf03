// Finds the formulas of a user's rule on positions of any shape, and in its parameters: solve the small positions, fit
// the grammar to them, and test what fits against the rule far out.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { codePoints, lengthOf, type Shape } from '../../core/shape.js';
import { formulaCost } from '../../pattern/cost.js';
import { scopeTest } from '../../pattern/evaluate.js';
import type { Subject } from '../../pattern/grammar/examples.js';
import { heapTermInParameters, LEVELS, type Level, missesOf, PLAIN_COST } from '../../pattern/grammar/search.js';
import { sequenceTerms } from '../../pattern/pairs/sample.js';
import { shortestPairFormula } from '../../pattern/pairs/search.js';
import { asHeapFormula, atParameters } from '../../pattern/rewrite.js';
import { sampleOf } from '../../pattern/sample.js';
import { shortestFormula } from '../../pattern/search.js';
import {
  type AnyFormula,
  binary,
  type PositionFormula,
  parameterVariable,
  type Term,
  term,
  type ValueOrOutcome,
} from '../../pattern/term.js';
import { list } from '../../pattern/text.js';
import { HeapTable } from '../../search/heap-table.js';
import type { UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import { FarTests, type TestResult } from '../far/far-tests.js';
import { heapRuleOracle } from '../far/oracles.js';
import { farCounterexample, sizeOfEntries } from '../far/position-tests.js';
import { Candidates, type Discovery, discoveryBudget } from './discovery.js';
import { allOf, type FarJudge, fitExamples } from './fit-examples.js';
import { SmallPositions, type SolvedPositions } from './small-positions.js';
import type { TableBound } from './table-growth.js';
import {
  constantsBeside,
  hasParameterAbove,
  NO_VARIATION,
  rangeVariation,
  standIns,
  type Variation,
  withParameters,
} from './variation.js';

type PositionDiscovery = Discovery<AnyFormula>;

/** A rule under normal play, and what is wanted of it. */
export interface PositionQuestion {
  readonly rule: UserHeapRule | UserPositionRule;
  readonly shape: Shape;
  /** False where the rule stands for a game without values. */
  readonly hasValues: boolean;
  readonly bound: TableBound;
}

/** Any table reaches a constant up to this. */
const SMALL_CONSTANT = 8n;
/** Constants from 2 to 4 are in the grammar anyway, and it is offered no more than so many others. */
const [LEAST_OFFERED, MOST_OFFERED] = [3n, 3];
/** The letters of the alphabet, and the codes of 0, A and a. */
const LETTER_CONSTANTS = [26, 48, 65, 97];
/** A formula in the parameters may be slow to evaluate at large ones, so its tests on one heap get less effort. */
const SWEEP_SHARE = 0.1;
const MOST_LOSING = 200;
const REACHED_PARAMETER = 256;

/** One search, with the parameters as they are or with some of them varied. */
class PositionSearch {
  private readonly question: PositionQuestion;
  private readonly variation: Variation;
  private readonly budget: Budget;
  private readonly constants: readonly bigint[];
  private readonly positions: SmallPositions;
  /** Where the rule has contradicted each formula that it refuted. */
  private readonly counterexamples = new Map<AnyFormula, readonly Integer[]>();

  constructor(question: PositionQuestion, variation: Variation, budget: Budget) {
    const { rule, shape } = question;
    const letters = shape.kind === 'string' ? [...codePoints(shape.alphabet), ...LETTER_CONSTANTS] : [];
    this.question = question;
    this.variation = variation;
    this.budget = budget;
    this.positions = new SmallPositions(rule, shape, variation);
    this.constants = constantsBeside(rule, variation.names).filter(constant => !letters.includes(Number(constant)));
  }

  run(): PositionDiscovery {
    const { shape, hasValues, bound } = this.question;
    const { variation, budget } = this;
    const solve = (of: ValueOrOutcome): SolvedPositions =>
      this.positions.solve(of, { ...bound, seconds: bound.seconds && bound.seconds / (hasValues ? 2 : 1) }, budget);
    const [ofValues, ofOutcomes] = [hasValues ? solve('values') : undefined, solve('outcomes')];
    const candidates = new Candidates<AnyFormula>(formula =>
      this.testFarOut(formula, formula.of === 'values' && ofValues ? ofValues : ofOutcomes),
    );
    const loneHeap = ofValues && this.loneHeap(ofValues);
    const outcomes = this.fit('outcomes', ofOutcomes, loneHeap, LEVELS, candidates.passes);
    // A formula for the values would mostly have given one for the outcomes. Only on one number is the last level quick.
    const levels = shape.kind === 'number' ? LEVELS : outcomes ? [LEVELS[0], LEVELS[2]] : [LEVELS[0]];
    const values = ofValues && this.fit('values', ofValues, loneHeap, levels, candidates.passes);
    const { fitted, fault } = ofOutcomes;
    const checkedTo = values && ofValues ? ofValues.side : ofOutcomes.side;
    const losing = fitted.filter(({ target }) => target === 1).slice(0, MOST_LOSING);
    const found = candidates.annotate({ values, outcomes, first: 0, checkedTo });
    return { ...found, parameters: variation.names, losing, fault };
  }

  private fit(
    of: ValueOrOutcome,
    table: SolvedPositions,
    loneHeap: Term | undefined,
    levels: readonly Level[],
    passes: (formula: AnyFormula) => boolean,
  ): AnyFormula | undefined {
    const [{ shape }, { variation, budget }] = [this.question, this];
    const offered = this.constants
      .filter(constant => constant >= LEAST_OFFERED && constant <= table.reach)
      .slice(-MOST_OFFERED);
    const subject: Subject = {
      of,
      shape,
      parameters: variation.names,
      constants: offered.map(Number),
      loneHeap,
    };
    const bounded = new Map<PositionFormula, PositionFormula>();
    const judge: FarJudge = {
      passes: formula => passes(bounded.set(formula, this.withBounds(formula, table)).get(formula) as PositionFormula),
      examplesAgainst: formula =>
        this.positions.around(this.counterexamples.get(bounded.get(formula) as PositionFormula), of, budget),
    };
    const byFamily = (): AnyFormula | undefined =>
      variation.names.length > 0
        ? undefined
        : budget.attempt(EFFORT.grammar, child => this.byFamilies(of, table, passes, child));
    // On one number the families know far more than the grammar does.
    const first = shape.kind === 'number' ? byFamily() : undefined;
    if (first) return first;
    const found = fitExamples(subject, table, levels, judge, budget);
    const formula = found && bounded.get(found.formula);
    const other =
      shape.kind === 'number' || (found && found.cost <= PLAIN_COST && !formula?.scope) ? undefined : byFamily();
    if (!other || !formula) return other ?? formula;
    const isWider = formula.scope && other.kind === 'position' && !other.scope;
    return isWider || formulaCost(other) < formulaCost(formula) ? other : formula;
  }

  /** The families for one number, and for pairs, which need a table without holes. */
  private byFamilies(
    of: ValueOrOutcome,
    table: SolvedPositions,
    passes: (formula: AnyFormula) => boolean,
    budget: Budget,
  ): AnyFormula | undefined {
    const [length, { side }] = [lengthOf(this.question.shape), table];
    if (length !== 1 && length !== 2) return undefined;
    const examples = [...table.fitted, ...table.heldOut];
    const cells = new Float64Array((side + 1) ** length).fill(Number.NaN);
    for (const { entries, target } of examples.filter(({ entries }) => Math.max(...entries) <= side))
      cells[entries.reduce((cell, entry) => cell * (side + 1) + entry)] = of === 'values' ? target : 1 - target;
    if (length === 1) {
      const first = cells.findLastIndex(Number.isNaN) + 1;
      return shortestFormula(sampleOf(cells.fill(Number.NaN, 0, first), first, of, budget), passes);
    }
    const value = (a: number, b: number): number =>
      Math.min(a, b) < 0 || Math.max(a, b) > side ? Number.NaN : cells[a * (side + 1) + b];
    const isSound = (formula: PositionFormula): boolean => {
      const isInScope = scopeTest(formula);
      const beyond = table.heldOut.filter(
        ({ entries }) => Math.max(...entries) > side && isInScope(entries.map(BigInt), budget),
      );
      return missesOf(formula, beyond, 1, budget).length === 0 && passes(formula);
    };
    return shortestPairFormula({ of, origin: 0, lastRow: side, lastColumn: side, value, budget }, isSound);
  }

  /** The formula of the lists of one entry, as a term in `x`. */
  private loneHeap({ fitted, heldOut }: SolvedPositions): Term | undefined {
    const [{ shape }, { names }] = [this.question, this.variation];
    if (shape.kind !== 'list') return undefined;
    const lone = [...fitted, ...heldOut].filter(({ entries }) => entries.length === 1);
    return this.budget.attempt(EFFORT.family, child => {
      if (names.length > 0) return heapTermInParameters(lone, names, child);
      const values: number[] = [];
      for (const { entries, target } of lone) values[entries[0]] = target;
      return sequenceTerms(
        Array.from(values, value => value ?? Number.NaN),
        term('x'),
        'values',
        child,
      )[0];
    });
  }

  /** The first of the rule's constants whose effect the table may not show. */
  private unreached({ reach }: Pick<SolvedPositions, 'reach'>): bigint | undefined {
    return this.constants.find(constant => constant > SMALL_CONSTANT && 2n * constant > reach);
  }

  /** With the user's own ranges in its scope. A parameter is claimed no further than an entry would be. */
  private withBounds(formula: PositionFormula, table: SolvedPositions): PositionFormula {
    const { names, bounds } = this.variation;
    const limit = bounds.length > 0 || !('heap' in this.question.rule) ? this.unreached(table) : undefined;
    const below =
      limit === undefined ? [] : names.map(name => binary(parameterVariable(name, formula.shape), '<', limit));
    return { ...formula, scope: allOf([...bounds, ...below, ...(formula.scope ? [formula.scope] : [])]) };
  }

  testFarOut(formula: AnyFormula, table: Pick<SolvedPositions, 'reach'>): TestResult {
    const [{ rule, shape }, { variation, budget }] = [this.question, this];
    const limit = this.unreached(table);
    // The constant may be compared with the sum of a tuple's entries.
    const validTo = limit === undefined ? undefined : (limit - 1n) / BigInt(lengthOf(shape) ?? 1);
    let result: TestResult = 'heap' in rule && variation.bounds.length === 0 ? {} : { validTo };
    for (const values of variation.tested) {
      const own = formula.kind === 'position' ? atParameters(formula, values) : formula;
      if (own.kind === 'position' && own.scope?.kind === 'truth') {
        if (variation.bounds.length === 0) return { failsAt: 0n };
        continue;
      }
      const variant = withParameters(rule, variation.names, values);
      if ('heap' in variant) {
        const tested = this.testOnHeaps(own as PositionFormula, variant);
        if (tested.failsAt !== undefined) return tested;
        if (tested.validTo !== undefined) result = { validTo: least(tested.validTo, result.validTo ?? tested.validTo) };
      } else {
        const entries = farCounterexample(
          own,
          variant,
          shape,
          validTo,
          EFFORT.positionTests / Math.sqrt(variation.tested.length),
          budget,
        );
        if (!entries) continue;
        this.counterexamples.set(formula, entries);
        return { failsAt: sizeOfEntries(entries, shape) };
      }
    }
    return result;
  }

  /** A constant that cannot be tested bounds the formula. The parameters need not, since it was fitted in them. */
  private testOnHeaps(fitted: PositionFormula, rule: UserHeapRule): TestResult {
    const [{ budget, constants }, table] = [this, new HeapTable(rule)];
    table.extend(0, budget);
    const [formula, tests] = [
      asHeapFormula(fitted, table.values[0]),
      new FarTests(heapRuleOracle(rule), budget, SWEEP_SHARE / this.variation.tested.length),
    ];
    const { failsAt } = tests.run(formula, 0);
    return failsAt === undefined ? tests.run(formula, 0, { constants }) : { failsAt };
  }
}

export const isClaimedEverywhere = ({ values, outcomes, validTo }: Discovery<AnyFormula>): boolean =>
  (values !== undefined && validTo?.values === undefined) ||
  (outcomes !== undefined && validTo?.outcomes === undefined);

/** The formulas for the rule's own parameters, fitted with small ones in their place. Undefined if there is none. */
export function discoverByStandIns(question: PositionQuestion, budget: Budget): PositionDiscovery | undefined {
  let best: PositionDiscovery | undefined;
  for (const variation of standIns(question.rule, question.shape)) {
    const found = new PositionSearch(
      { ...question, bound: { effort: question.bound.effort } },
      variation,
      budget,
    ).run();
    const [values, outcomes] = [found.values, found.outcomes].map(
      formula => formula && atParameters(formula as PositionFormula, variation.tested[0]),
    );
    const note = phrase`the formula was fitted with small values of ${list(variation.names)}, and then tested against the rule as given`;
    if (values || (outcomes && !best)) best = { ...found, values, outcomes, refuted: undefined, note };
    if (values || (outcomes && !question.hasValues) || variation.names.length > 1) break;
  }
  return best;
}

/**
 * Of formulas that were found for ranges of parameters, those that pass the tests at the rule's own values.
 * The tests go from small positions to large ones, as far as `EFFORT.siblingTests` lasts.
 */
export function specialised(general: PositionDiscovery, question: PositionQuestion, budget: Budget): PositionDiscovery {
  const { parameters: names = [], checkedTo } = general;
  const own = names.map(name => BigInt((question.rule.parameters as Record<string, Integer>)[name]));
  const test = (formula: AnyFormula, child: Budget): TestResult =>
    new PositionSearch(question, { names, choices: [], tested: [own], bounds: [] }, child).testFarOut(formula, {
      reach: Infinity,
    });
  const passing = (of: ValueOrOutcome): AnyFormula | undefined => {
    const formula = general.validTo?.[of] === undefined ? (general[of] as PositionFormula | undefined) : undefined;
    const { failsAt, validTo } = (formula && budget.attempt(EFFORT.siblingTests, child => test(formula, child))) ?? {};
    return formula && failsAt === undefined && validTo === undefined ? atParameters(formula, own) : undefined;
  };
  const values = passing('values');
  return { values, outcomes: values ? undefined : passing('outcomes'), first: 0, checkedTo };
}

/** With ranges among the rule's parameters, the formulas are functions of those too. */
export function discoverPositions(question: PositionQuestion, outer: Budget): PositionDiscovery {
  const [{ rule, shape, bound }, budget] = [question, discoveryBudget(question.bound, outer)];
  if (rule.ranges) return new PositionSearch(question, rangeVariation(rule.ranges, shape), budget).run();
  const direct = (): PositionDiscovery => new PositionSearch(question, NO_VARIATION, budget).run();
  // A table of one number may well reach past the parameters, and the user may have chosen one that does.
  const early =
    (shape.kind === 'number' && !hasParameterAbove(rule, REACHED_PARAMETER)) || bound.to !== undefined
      ? direct()
      : undefined;
  if (early && isClaimedEverywhere(early)) return early;
  return discoverByStandIns(question, budget) ?? early ?? direct();
}
