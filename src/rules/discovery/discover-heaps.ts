// Finds the formulas of a heap game, and decides how much table that takes.

import type { Budget } from '../../core/budget.js';
import type { HeapRules } from '../../heap/game.js';
import { cycleFormula, earliestCycle } from '../../pattern/families/period.js';
import { holds, sampleOf } from '../../pattern/sample.js';
import { shortestFormula } from '../../pattern/search.js';
import type { Formula, Subject } from '../../pattern/term.js';
import { builtInOutlook } from '../far/built-in.js';
import { agreement, type HeapOutlook, heapStanding } from '../far/heap-outlook.js';
import { byFarRuns } from '../far/run-formulas.js';
import { byScaling } from '../far/scaling.js';
import type { Outlook } from '../far/scrutiny.js';
import { attempt, stopwatch } from './clock.js';
import { type Discovery, type Effort, longestBeside, SUBJECTS, secondsFor, Trials } from './discovery.js';
import { Growth, heapValues } from './growth.js';

/** A user's rule can be called beyond its table. */
export interface PatternedRules extends HeapRules {
  readonly outlook?: Outlook<Formula> | HeapOutlook;
}

/** The tables at which the formulas are sought. The search ends at the second if the values have one by then. */
const STAGES = [65_536, 262_144, 4_194_304];
/** Where nothing fits a table shorter than this, the rule is slow or the machine busy, and the default time is stretched. */
const SHORT_TABLE = 8192;
const STRETCH = 3;

/** Fits one table after another, each longer than the last. A formula is kept for as long as it fits. */
function fitter(rules: PatternedRules, budget: Budget): (table: Float64Array) => Discovery {
  const outlook = rules.outlook ?? builtInOutlook(rules);
  let found: Discovery = { first: 0, checkedTo: 0 };
  const trials = new Trials<Formula>(formula => {
    if (formula.of === 'outcomes' && found.values) return agreement(formula, found.values, found.checkedTo, budget);
    return heapStanding(formula, outlook, found.checkedTo, budget);
  });
  return table => {
    budget.check({ unit: 'heaps', done: table.length, known: 'their formula was being sought' });
    const before = found;
    found = { first: 0, checkedTo: table.length - 1 };
    for (const of of SUBJECTS) {
      const [sample, earlier] = [sampleOf(table, 0, of, budget), before[of]];
      const isKept = earlier && holds(earlier, sample, before.checkedTo);
      found = {
        ...found,
        [of]: isKept ? earlier : shortestFormula(sample, trials.passes, longestBeside(found.values)),
      };
    }
    return trials.conclude(found);
  };
}

function fromProvedPeriod(rules: HeapRules, to: number | undefined, budget: Budget): Discovery | undefined {
  const cycle = rules.period?.(to, budget);
  if (cycle?.certainty !== 'proved') return undefined;
  // The outcomes have a period too, which is no longer. A saltus lifts the values off 0 after one turn, and a period
  // that then holds for two more turns holds for ever, by the theorem of Fine and Wilf.
  const table = heapValues(rules, 4 * (cycle.preperiod + cycle.period), budget);
  const [ofValues, ofOutcomes] = SUBJECTS.map(of => sampleOf(table, 0, of, budget));
  const outcomes = cycleFormula(earliestCycle(ofOutcomes, cycle.period), ofOutcomes);
  return { values: cycleFormula(cycle, ofValues), outcomes, first: 0, checkedTo: table.length - 1, isProved: true };
}

function fitInTime(rules: PatternedRules, effort: Effort, spent: number, budget: Budget): [Discovery, Float64Array] {
  const [seconds, refit] = [secondsFor(effort, budget), fitter(rules, budget)];
  const growth = new Growth((last, short) => heapValues(rules, last, short), budget);
  growth.grow(STAGES[0], seconds - spent, budget);
  let found = refit(growth.table);
  for (const goal of STAGES.slice(1)) {
    if (found.values && goal > STAGES[1]) break;
    if (growth.grow(goal, secondsFor({ seconds: seconds - spent - growth.spent }, budget), budget))
      found = refit(growth.table);
  }
  if (!found.values && !found.outcomes && effort.seconds === undefined) {
    const more = secondsFor({ seconds: STRETCH * seconds - spent - growth.spent }, budget);
    if (growth.grow(SHORT_TABLE, more, budget)) found = refit(growth.table);
  }
  return [found, growth.table];
}

function fitTo(rules: PatternedRules, to: number, budget: Budget): [Discovery, Float64Array] {
  const table = heapValues(rules, to, budget);
  return [fitter(rules, budget)(table), table];
}

export function discoverHeaps(rules: PatternedRules, effort: Effort, budget: Budget): Discovery {
  const [{ to }, { outlook }, elapsed] = [effort, rules, stopwatch()];
  const forProof = to === undefined ? secondsFor(effort, budget) / 2 : Infinity;
  const proved = attempt(budget, forProof, short => fromProvedPeriod(rules, to, short));
  if (proved) return proved;
  const [found, table] = to === undefined ? fitInTime(rules, effort, elapsed(), budget) : fitTo(rules, to, budget);
  if (!outlook || !('rule' in outlook)) return found;
  const lacks = (discovery: Discovery, of: Subject): boolean => !discovery[of] || discovery.validTo?.[of] !== undefined;
  const scaled = SUBJECTS.reduce(
    (best, of) => (lacks(best, 'values') && lacks(best, of) ? byScaling(best, of, table, outlook, budget) : best),
    found,
  );
  return (scaled.values ? undefined : byFarRuns(scaled, table, outlook, budget)) ?? scaled;
}
