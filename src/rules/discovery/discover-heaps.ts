// Finds the formulas of a heap game: from its proved period if it has one, or else from a table that grows in stages.
// Where a user's rule shows none in its table, it seeks one in its parameters, then a table long enough to show a period
// past its constants, and then runs of equal values.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { phrase } from '../../core/phrase.js';
import type { HeapDefinition } from '../../heap/game.js';
import { cycleFormula, earliestCycle } from '../../pattern/families/period.js';
import { asHeapFormula } from '../../pattern/rewrite.js';
import { isSeenToHold, sampleOf, TABLE_PER_PREFIX } from '../../pattern/sample.js';
import { periodicFormula, shortestFormula } from '../../pattern/search.js';
import type { Formula, PositionFormula } from '../../pattern/term.js';
import { unreached } from '../far/constants.js';
import { FarTests, lastTested } from '../far/far-tests.js';
import { builtInOracle, type RuleOracle, valuesOracle } from '../far/oracles.js';
import type { RuleCost } from '../far/rule-cost.js';
import type { Theorems } from '../far/theorems.js';
import { discoverByStandIns } from './discover-positions.js';
import {
  Candidates,
  type Discovery,
  discoveryBudget,
  endedAt,
  longestBeside,
  type RuleEvidence,
  VALUES_AND_OUTCOMES,
} from './discovery.js';
import { byRuns } from './run-laws.js';
import {
  type Affordability,
  attemptFor,
  fitsMemory,
  GrowingTable,
  heapValues,
  nextSize,
  type TableBound,
} from './table-growth.js';
import { hasParameterAbove } from './variation.js';

/** A user's rule can be called beyond its table. */
export interface PatternedRules extends HeapDefinition {
  readonly oracle?: RuleOracle<Formula>;
  readonly theorems?: Theorems;
  /** For a heap rule: a game under normal play whose outcomes are those of one heap under misère play. */
  misereTwin?(): PatternedRules;
}

/**
 * The tables in which formulas are sought, as far as the effort goes. A formula for values from the first convinces if
 * it also predicts the second. The third is for a game that has none by then.
 */
const [FITTED, CONFIRMED, LONGEST] = [65_536, 262_144, 4_194_304];
/** A table shorter than this says little by showing nothing, so it gets this many times the default effort. */
const [SHORT_TABLE, STRETCH] = [8192, 3];
/** A period that a constant begins is sought up to this many times the constant. */
const PERIOD_PER_CONSTANT = 3;
/** A table this many times as long as a parameter has shown what it can of that parameter's effect. */
const HEAPS_PER_PARAMETER = 64;

function fromProvedPeriod(rules: HeapDefinition, to: number | undefined, budget: Budget): Discovery | undefined {
  const cycle = rules.period?.(to, budget);
  if (cycle?.certainty !== 'proved') return undefined;
  // The outcomes have a period too, which is no longer. A saltus lifts the values off 0 after one turn, and a period
  // that then holds for two more turns holds for ever, by the theorem of Fine and Wilf.
  const table = heapValues(rules, 4 * (cycle.preperiod + cycle.period), budget);
  const [ofValues, ofOutcomes] = VALUES_AND_OUTCOMES.map(of => sampleOf(table, 0, of, budget));
  const outcomes = cycleFormula(earliestCycle(ofOutcomes, cycle.period), ofOutcomes);
  return {
    values: cycleFormula(cycle, ofValues),
    outcomes,
    first: 0,
    checkedTo: table.length - 1,
    proved: { values: true, outcomes: true },
  };
}

/** A proof gets half of the user's seconds, or as much effort as the table. */
function tryProof(rules: HeapDefinition, bound: TableBound, budget: Budget): Discovery | undefined {
  const { to, seconds, effort = EFFORT.patternTable } = bound;
  const prove = (child: Budget): Discovery | undefined => fromProvedPeriod(rules, to, child);
  if (to !== undefined) return budget.attempt(Infinity, prove);
  return seconds === undefined ? budget.attempt(effort, prove) : attemptFor(seconds / 2, budget, prove);
}

/** A code's sequence estimates a longer table from its first half. Other built-in games keep no costly table. */
function affordabilityOf({ source }: HeapDefinition): Affordability | undefined {
  const stepsTo = source?.stepsTo?.bind(source);
  return stepsTo && ((last, effort) => stepsTo(last, last / 2) <= effort);
}

type Search = typeof shortestFormula;

/** Fits a table that is longer than the one behind `before`. A formula is kept for as long as it fits. */
function refitted(
  before: Discovery,
  table: Float64Array,
  search: Search,
  tests: FarTests<Formula>,
  budget: Budget,
): Discovery {
  budget.check({ unit: phrase`heaps`, done: table.length, known: phrase`their formula was being sought` });
  let found: Discovery = { first: 0, checkedTo: table.length - 1 };
  // They are of this table alone, since a formula that an earlier one had may not fit it.
  const candidates = new Candidates<Formula>(formula => {
    const { values, checkedTo } = found;
    // One that was claimed for every heap has passed its tests. Any other may now be claimed further.
    if (formula === before[formula.of] && before.validTo?.[formula.of] === undefined) return {};
    if (formula.of === 'values' || !values) return tests.run(formula, checkedTo);
    return new FarTests(valuesOracle(values), budget).run(formula, checkedTo, { beside: values });
  });
  for (const of of VALUES_AND_OUTCOMES) {
    const [sample, earlier] = [sampleOf(table, 0, of, budget), before[of]];
    const isKept = earlier && isSeenToHold(earlier, sample, before.checkedTo) && candidates.passes(earlier);
    found = { ...found, [of]: isKept ? earlier : search(sample, candidates.passes, longestBeside(found.values)) };
  }
  return candidates.annotate(found);
}

/**
 * The last heap of a stage that is far longer than the one before, so that the work of every call counts too. Where
 * that is hidden, the stage is begun only as a last resort.
 */
function lastAffordable(cost: RuleCost | undefined, { outcomes }: Discovery, effort: number): number {
  if (!cost) return LONGEST;
  if (cost.fixedSteps === undefined) return outcomes ? 0 : LONGEST;
  return effort / cost.fixedSteps;
}

/** The sizes of table, ascending, in which a period as long as one of the constants that it has not reached would show. */
function sizesForPeriods(constants: readonly bigint[], checkedTo: number, last: number): number[] {
  const ahead = unreached(constants, checkedTo).map(Number);
  const sizes: number[] = [];
  for (let size = nextSize(checkedTo); size <= last; size = nextSize(size)) {
    const prefix = size / TABLE_PER_PREFIX;
    if (ahead.some(constant => constant < prefix && prefix <= PERIOD_PER_CONSTANT * constant)) sizes.push(size);
  }
  return sizes;
}

const lacks = (found: Discovery, of: Formula['of']): boolean => !found[of] || found.validTo?.[of] !== undefined;

/** One search for the formulas of a game, and the table that it has got to. */
class HeapSearch {
  private found: Discovery = { first: 0, checkedTo: 0 };
  private readonly oracle: RuleOracle<Formula> | undefined;
  private readonly tests: FarTests<Formula>;
  private readonly growing: GrowingTable<Float64Array>;
  /** The caller's own effort is never exceeded. */
  private readonly mayStretch: boolean;
  private readonly budget: Budget;

  constructor(rules: PatternedRules, bound: TableBound, budget: Budget) {
    const { oracle } = rules;
    this.oracle = oracle;
    this.mayStretch = bound.effort === undefined;
    this.budget = budget;
    this.tests = new FarTests(oracle ?? builtInOracle(rules), budget);
    this.growing = new GrowingTable(
      (last, child) => heapValues(rules, last, child),
      bound,
      oracle ? (last, most) => oracle.cost.affordsTable(last, most, budget) : affordabilityOf(rules),
      budget,
    );
  }

  run(): Discovery {
    const { oracle, budget } = this;
    // Measuring may end the question, where the rule hides much work. That is better done before the table than after.
    oracle?.cost.callability(lastTested(oracle.cost), budget, EFFORT.testCall);
    this.grow(FITTED);
    this.fit(shortestFormula);
    if (this.grow(CONFIRMED)) this.fit(shortestFormula);
    this.fitInParameters();
    const hasGrown = this.seekLongPeriod();
    const last = Math.min(LONGEST, lastAffordable(oracle?.cost, this.found, EFFORT.patternTable));
    if (!this.found.values && (this.grow(last) || hasGrown)) this.fit(shortestFormula);
    if (!this.found.values && !this.found.outcomes && this.mayStretch && this.grow(SHORT_TABLE, STRETCH))
      this.fit(shortestFormula);
    const { evidence, found } = this;
    return endedAt(evidence && !found.values ? byRuns(found, evidence, budget) : found, this.tests.fault);
  }

  /** Only for a rule that exports `heap`. */
  private get evidence(): RuleEvidence | undefined {
    const { oracle, tests, growing } = this;
    return oracle?.heapRule && { rule: oracle.heapRule, oracle, tests, table: growing.table };
  }

  private grow(goal: number, stretch = 1): boolean {
    const hasGrown = this.growing.growToFault(goal, stretch);
    this.tests.endAt(this.growing.fault);
    return hasGrown;
  }

  private fit(search: Search): void {
    this.found = refitted(this.found, this.growing.table, search, this.tests, this.budget);
  }

  /** For a parameter that is large beside the table: the formula that is fitted in it, if that gives the table too. */
  private fitInParameters(): void {
    const { evidence, budget, found } = this;
    if (
      !evidence ||
      !lacks(found, 'values') ||
      !hasParameterAbove(evidence.rule, found.checkedTo / HEAPS_PER_PARAMETER)
    )
      return;
    const fitted = discoverByStandIns(
      { rule: evidence.rule, shape: { kind: 'number' }, hasValues: true, bound: {} },
      budget,
    );
    for (const of of VALUES_AND_OUTCOMES) {
      const own = fitted?.[of] as PositionFormula | undefined;
      const formula = own && lacks(this.found, of) && asHeapFormula(own, evidence.table[0]);
      if (!formula || !isSeenToHold(formula, sampleOf(evidence.table, 0, of, budget))) continue;
      // Outcomes that hold only below the parameters would add nothing to it.
      const outcomes = lacks(this.found, 'outcomes') ? undefined : this.found.outcomes;
      this.found = {
        ...this.found,
        outcomes,
        [of]: formula,
        validTo: { ...this.found.validTo, [of]: fitted?.validTo?.[of] },
      };
    }
  }

  /**
   * Where the table has a formula that the rule leaves further out, a large constant may only have begun a long period.
   * Says whether the table grew in search of one.
   */
  private seekLongPeriod(): boolean {
    const { oracle, growing, budget } = this;
    const { values, refuted, validTo, checkedTo } = this.found;
    if (!oracle || !this.mayStretch || this.tests.fault || !lacks(this.found, 'values')) return false;
    if (!values && !refuted?.values) return false;
    const last = lastAffordable(oracle.cost, this.found, EFFORT.periodTable);
    const constants = oracle.constants.filter(constant => constant >= (validTo?.values ?? 0n));
    for (const size of sizesForPeriods(constants, checkedTo, last)) {
      // A table that stopped short of the size would be of no use.
      if (!fitsMemory(size, budget) || !oracle.cost.affordsTable(size, EFFORT.periodTable, budget)) break;
      if (!this.grow(size, EFFORT.periodTable / EFFORT.patternTable)) break;
      this.fit(periodicFormula);
      if (this.found.values) break;
    }
    return growing.last > checkedTo;
  }
}

export function discoverHeaps(rules: PatternedRules, given: TableBound, outer: Budget): Discovery {
  const [budget, started] = [discoveryBudget(given, outer), performance.now()];
  const proved = rules.period && tryProof(rules, given, budget);
  if (proved) return proved;
  const { seconds } = given;
  const bound = seconds === undefined ? given : { ...given, seconds: seconds - (performance.now() - started) / 1000 };
  return new HeapSearch(rules, bound, budget).run();
}
