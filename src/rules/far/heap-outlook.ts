// The tests beyond the table, as they apply to a rule on one heap.

import type { Budget } from '../../core/budget.js';
import { basesOf, edgesOf } from '../../pattern/landmarks.js';
import { ascending } from '../../pattern/numbers.js';
import type { Formula } from '../../pattern/term.js';
import { choicesAt, type HeapRule } from '../../search/heap-moves.js';
import { CallLadder } from './call-ladder.js';
import { constantsOf } from './constants.js';
import { estimator } from './estimate.js';
import { heapProber, type Prober } from './probe.js';
import type { HeapRuns } from './runs.js';
import { type Outlook, type Standing, scrutinise } from './scrutiny.js';

export interface HeapOutlook extends Outlook<Formula> {
  readonly rule: HeapRule;
  /** Set once the table has shown itself to be a few long runs. */
  runs?: HeapRuns;
}

/** Two formulas are compared as far as one that factorises is quick. */
const LAST_COMPARED = 1_099_511_627_776n;

const WORD_BITS = 62n;
/** As in `31 - Math.clz32(n)`. */
const BIT_IDIOMS = [31n, 32n];

export function heapOutlook(rule: HeapRule): HeapOutlook {
  const ladder = new CallLadder((heap, budget) => choicesAt(rule, heap, budget), rule.reach?.heap);
  return {
    rule,
    ladder,
    constants: constantsOf(rule),
    suspects: new Set(),
    prober: formula => heapProber(formula, rule),
  };
}

/** A small constant may bound a count, as in "at most 20 prime factors". It then takes effect at a power. */
function asExponents(constants: readonly bigint[], base: bigint): bigint[] {
  return constants
    .filter(count => count < WORD_BITS && count !== base && count !== base - 1n && base ** count < 2n ** WORD_BITS)
    .flatMap(count => [base ** count, base ** (count + 1n) - 1n]);
}

export function heapStanding(formula: Formula, outlook: Outlook<Formula>, checkedTo: number, budget: Budget): Standing {
  const edges = (from: bigint, to: bigint): bigint[] => edgesOf(formula, from, to);
  const counts = outlook.constants.filter(constant => !BIT_IDIOMS.includes(constant));
  const powers = basesOf(formula).flatMap(base => asExponents(counts, BigInt(base)));
  const constants = ascending([...outlook.constants, ...powers]);
  return scrutinise(outlook.prober(formula), edges, { ...outlook, constants }, checkedTo, budget);
}

/** A formula for outcomes must agree with the one for values, which has passed the rule's tests. */
export function agreement(outcomes: Formula, values: Formula, checkedTo: number, budget: Budget): Standing {
  const [wins, valueAt] = [estimator(outcomes), estimator(values)];
  const probe: Prober = (heap, _, short) => ({
    verdict: (wins([heap], short) === 0n) === (valueAt([heap], short) === 0n) ? 'holds' : 'fails',
    cost: 1,
  });
  const edges = (from: bigint, to: bigint): bigint[] => [outcomes, values].flatMap(item => edgesOf(item, from, to));
  return scrutinise(
    probe,
    edges,
    { ladder: new CallLadder(() => [], LAST_COMPARED), constants: [], suspects: new Set() },
    checkedTo,
    budget,
  );
}
