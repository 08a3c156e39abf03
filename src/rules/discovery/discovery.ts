// What a search for formulas finds, and its record of the candidates that were tested beyond the table.
import type { Budget } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import { type InputError, placed } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { formulaCost } from '../../pattern/cost.js';
import type { Example } from '../../pattern/grammar/examples.js';
import type { AnyFormula, Formula } from '../../pattern/term.js';
import type { UserHeapRule } from '../../search/user-rule.js';
import type { FarTests, RuleFault, TestResult } from '../far/far-tests.js';
import type { Oracle } from '../far/oracles.js';
import type { HeapRuns } from '../far/runs.js';
import type { TableBound } from './table-growth.js';

/** Something for the values, and something for the outcomes. */
type ForEither<Item> = Partial<Record<Formula['of'], Item>>;

export interface Discovery<Kind = Formula> extends Readonly<ForEither<Kind>> {
  /** The first heap, row or column. */
  readonly first: number;
  /** The last one compared. */
  readonly checkedTo: number;
  readonly proved?: ForEither<boolean>;
  /** Set for a formula that is not claimed for every size. */
  readonly validTo?: ForEither<bigint>;
  /** The shortest formula that fits the table and that the rule contradicts further out. */
  readonly refuted?: ForEither<{ readonly formula: Kind; readonly failsAt: bigint }>;
  /** Set where the table is a few long runs of equal values, which can be followed to any heap. */
  readonly runs?: HeapRuns;
  /** Set where a fault of the rule ended the table or the tests. `validTo` then stops short of it. */
  readonly note?: Phrase;
  /** Set where the formula is only a period that shows late in a short table: how often it is seen. */
  readonly weakPeriods?: ForEither<number>;
  /** Set where the formulas were found for many games at once, too many to try a proof for each. */
  readonly isShared?: boolean;
  /** From a table of solved positions: the smallest losing ones, and the names of their parameters. */
  readonly losing?: readonly Omit<Example, 'target'>[];
  readonly parameters?: readonly string[];
  /** A fault of the rule at one of those positions, which was then left out. */
  readonly fault?: InputError;
}

/** All that a formula for a user's heap rule is checked against. */
export interface RuleEvidence {
  readonly rule: UserHeapRule;
  readonly table: Float64Array;
  readonly oracle: Oracle<Formula>;
  readonly tests: FarTests<Formula>;
}

/** What a formula may be of. */
export const VALUES_AND_OUTCOMES: readonly Formula['of'][] = ['values', 'outcomes'];
const OUTCOME_SLACK = 12;

/** A formula for outcomes that is much longer than the one for values says less than "the value is 0". */
export function longestBeside(values: Formula | undefined): number {
  return values ? formulaCost(values) + OUTCOME_SLACK : Infinity;
}

/** Counted steps can hide any amount of a rule's own work, so a search that the user has not bounded gets a patience. */
export function discoveryBudget({ to, seconds }: TableBound, budget: Budget): Budget {
  return to === undefined && seconds === undefined ? budget.patience(PATIENCE.farAnswer) : budget;
}

/** The discovery with nothing claimed from a fault of the rule on, and a note of the fault. */
export function endedAt(found: Discovery, fault: RuleFault | undefined): Discovery {
  if (!fault) return found;
  const last = fault.size - 1n;
  const [values, outcomes] = VALUES_AND_OUTCOMES.map(of => found[of] && least(found.validTo?.[of] ?? last, last));
  const note = phrase`nothing is claimed past ${last}, since the rule has a fault: ${placed(fault.error)}`;
  return { ...found, validTo: { values, outcomes }, runs: undefined, note };
}

/** The formulas that fit one table, each with the result of its tests beyond it. A formula is tested once. */
export class Candidates<Kind extends AnyFormula> {
  private readonly results = new Map<Kind, TestResult>();
  private readonly test: (formula: Kind) => TestResult;

  constructor(test: (formula: Kind) => TestResult) {
    this.test = test;
  }

  readonly passes = (formula: Kind): boolean => {
    const result = this.results.get(formula) ?? this.test(formula);
    this.results.set(formula, result);
    return result.failsAt === undefined;
  };

  /** Adds `validTo` and `refuted`. Outcomes that were tested against the formula for values are no better than it. */
  annotate(found: Discovery<Kind>): Discovery<Kind> {
    const [values, outcomes] = VALUES_AND_OUTCOMES.map(of => found[of] && this.results.get(found[of])?.validTo);
    const refuted = [...this.results].reverse().filter(([, { failsAt }]) => failsAt !== undefined);
    return {
      ...found,
      validTo: { values, outcomes: values === undefined ? outcomes : least(values, outcomes ?? values) },
      refuted: Object.fromEntries(refuted.map(([formula, { failsAt }]) => [formula.of, { formula, failsAt }])),
    };
  }
}
