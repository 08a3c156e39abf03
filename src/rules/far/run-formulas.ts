// Formulas for a table of long runs, from runs that were followed far beyond it.
import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import { listedRuns, runFormulas, runsOfOutcomes } from '../../pattern/families/runs.js';
import { type Run, sampleOf } from '../../pattern/sample.js';
import { shortestOf } from '../../pattern/search.js';
import type { Formula } from '../../pattern/term.js';
import { attempt } from '../discovery/clock.js';
import { type Discovery, SUBJECTS, secondsFor, Trials } from '../discovery/discovery.js';
import { estimator } from './estimate.js';
import { type HeapOutlook, heapStanding } from './heap-outlook.js';
import { HeapRuns } from './runs.js';
import { lastTested } from './scrutiny.js';

const FOLLOWING_SECONDS = 2;
/** Runs that obey no law are listed, up to so many. */
const MOST_LISTED = 64;

function follow(runs: HeapRuns, { ladder }: HeapOutlook, budget: Budget): void {
  const last = lastTested(ladder);
  attempt(budget, secondsFor({ seconds: FOLLOWING_SECONDS }, budget), short => {
    while (runs.frontier < last && ladder.isQuick(least(2n * runs.frontier, last), short)) {
      runs.extend(least(2n * runs.frontier, last), short);
    }
  });
}

/** The first end of a run at which the formula is wrong. */
function firstMiss(formula: Formula, { runs, frontier }: HeapRuns, budget: Budget): bigint | undefined {
  const valueAt = estimator(formula);
  const isWrong = (heap: bigint, { value }: Run): boolean =>
    valueAt([heap], budget) !== BigInt(formula.of === 'values' ? value : Math.sign(value));
  const ends = (run: Run, i: number): bigint[] => [run.start, (runs[i + 1]?.start ?? frontier + 1n) - 1n];
  return runs.flatMap((run, i) => ends(run, i).filter(heap => isWrong(heap, run)))[0];
}

/** The law of the runs, or else a list of them. Undefined where the table is not a few long runs. */
export function byFarRuns(
  found: Discovery,
  table: Float64Array,
  outlook: HeapOutlook,
  budget: Budget,
): Discovery | undefined {
  const far = HeapRuns.from(outlook.rule, outlook.constants, table, budget);
  if (!far) return undefined;
  outlook.runs = far;
  follow(far, outlook, budget);
  const trials = new Trials<Formula>(formula => {
    const failsAt = firstMiss(formula, far, budget);
    return failsAt === undefined ? heapStanding(formula, outlook, found.checkedTo, budget) : { failsAt };
  });
  const [values, outcomes] = SUBJECTS.map(of => {
    const sample = sampleOf(table, 0, of, budget);
    const laws = runFormulas(of === 'values' ? far.runs : runsOfOutcomes(far.runs), sample);
    return shortestOf([...laws, ...(found[of] ? [found[of]] : [])], sample, trials.passes);
  });
  const lawful = { ...trials.conclude({ ...found, values, outcomes }), refuted: found.refuted };
  const validTo = (far.runs[MOST_LISTED]?.start ?? far.frontier + 1n) - 1n;
  if (values || validTo <= found.checkedTo) return lawful;
  const listed = listedRuns(far.runs.slice(0, MOST_LISTED));
  return { ...lawful, values: listed, validTo: { ...lawful.validTo, values: validTo } };
}
