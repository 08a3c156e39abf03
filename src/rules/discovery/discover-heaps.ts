// Finds the formulas of a heap game: from its proved period if it has one, or else from a table that grows in stages.
// Where a user's rule shows none in its table, it tries smaller parameters, and then runs of equal values.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { phrase } from '../../core/phrase.js';
import type { HeapDefinition } from '../../heap/game.js';
import { cycleFormula, earliestCycle } from '../../pattern/families/period.js';
import { holds, sampleOf } from '../../pattern/sample.js';
import { shortestFormula } from '../../pattern/search.js';
import type { Formula } from '../../pattern/term.js';
import { FarTests, lastTested } from '../far/far-tests.js';
import { builtInOracle, type RuleOracle, valuesOracle } from '../far/oracles.js';
import type { RuleCost } from '../far/rule-cost.js';
import { Candidates, type Discovery, discoveryBudget, longestBeside, VALUES_AND_OUTCOMES } from './discovery.js';
import { byRuns } from './run-laws.js';
import { byScaling } from './scaling.js';
import { type Affordability, attemptFor, GrowingTable, heapValues, type TableBound } from './table-growth.js';

/** A user's rule can be called beyond its table. */
export interface PatternedRules extends HeapDefinition {
  readonly oracle?: RuleOracle<Formula>;
}

/**
 * The tables in which formulas are sought, as far as the effort goes. A formula for values from the first convinces if
 * it also predicts the second. The third is for a game that has none by then.
 */
const [FITTED, CONFIRMED, LONGEST] = [65_536, 262_144, 4_194_304];
/** A table shorter than this says little by showing nothing, so it gets this many times the default effort. */
const [SHORT_TABLE, STRETCH] = [8192, 3];

function fromProvedPeriod(rules: HeapDefinition, to: number | undefined, budget: Budget): Discovery | undefined {
  const cycle = rules.period?.(to, budget);
  if (cycle?.certainty !== 'proved') return undefined;
  // The outcomes have a period too, which is no longer. A saltus lifts the values off 0 after one turn, and a period
  // that then holds for two more turns holds for ever, by the theorem of Fine and Wilf.
  const table = heapValues(rules, 4 * (cycle.preperiod + cycle.period), budget);
  const [ofValues, ofOutcomes] = VALUES_AND_OUTCOMES.map(of => sampleOf(table, 0, of, budget));
  const outcomes = cycleFormula(earliestCycle(ofOutcomes, cycle.period), ofOutcomes);
  return { values: cycleFormula(cycle, ofValues), outcomes, first: 0, checkedTo: table.length - 1, isProved: true };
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

/** Fits one table after another, each longer than the last. A formula is kept for as long as it fits. */
function fitter(tests: FarTests<Formula>, budget: Budget): (table: Float64Array) => Discovery {
  let found: Discovery = { first: 0, checkedTo: 0 };
  const candidates = new Candidates<Formula>(formula => {
    const { values, checkedTo } = found;
    if (formula.of === 'values' || !values) return tests.run(formula, checkedTo);
    return new FarTests(valuesOracle(values), budget).run(formula, checkedTo, { beside: values });
  });
  return table => {
    budget.check({ unit: phrase`heaps`, done: table.length, known: phrase`their formula was being sought` });
    const before = found;
    found = { first: 0, checkedTo: table.length - 1 };
    for (const of of VALUES_AND_OUTCOMES) {
      const [sample, earlier] = [sampleOf(table, 0, of, budget), before[of]];
      const isKept = earlier && holds(earlier, sample, before.checkedTo);
      const formula = isKept ? earlier : shortestFormula(sample, candidates.passes, longestBeside(found.values));
      found = { ...found, [of]: formula };
    }
    return candidates.annotate(found);
  };
}

/**
 * The last stage is 16 times as long as the one before, so here the work of every call counts too. Where that is
 * hidden, the stage is begun only as a last resort.
 */
function lastStage(cost: RuleCost | undefined, { outcomes }: Discovery): number {
  if (!cost) return LONGEST;
  if (cost.fixedSteps === undefined) return outcomes ? 0 : LONGEST;
  return Math.min(LONGEST, EFFORT.patternTable / cost.fixedSteps);
}

export function discoverHeaps(rules: PatternedRules, given: TableBound, outer: Budget): Discovery {
  const [oracle, budget, started] = [rules.oracle, discoveryBudget(given, outer), performance.now()];
  const proved = rules.period && tryProof(rules, given, budget);
  if (proved) return proved;
  const { seconds, effort } = given;
  const bound = seconds === undefined ? given : { ...given, seconds: seconds - (performance.now() - started) / 1000 };
  const tests = new FarTests(oracle ?? builtInOracle(rules), budget);
  const growing = new GrowingTable(
    (last, child) => heapValues(rules, last, child),
    bound,
    oracle ? (last, most) => oracle.cost.affordsTable(last, 1, most, budget) : affordabilityOf(rules),
    budget,
  );
  // Measuring may end the question, where the rule hides much work. That is better done before the table than after.
  oracle?.cost.callability(lastTested(oracle.cost), budget, EFFORT.testCall);
  const refit = fitter(tests, budget);
  growing.grow(FITTED);
  let found = refit(growing.table);
  if (growing.grow(CONFIRMED)) found = refit(growing.table);
  if (!found.values && growing.grow(lastStage(oracle?.cost, found))) found = refit(growing.table);
  if (!found.values && !found.outcomes && effort === undefined && growing.grow(SHORT_TABLE, STRETCH))
    found = refit(growing.table);
  if (!oracle?.heapRule) return found;
  const evidence = { rule: oracle.heapRule, oracle, tests, table: growing.table };
  const lacks = (of: Formula['of']): boolean => !found[of] || found.validTo?.[of] !== undefined;
  for (const of of VALUES_AND_OUTCOMES)
    if (lacks('values') && lacks(of)) found = byScaling(found, of, evidence, budget);
  return found.values ? found : byRuns(found, evidence, budget);
}
