// What a search for formulas may spend, and what it finds.

import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import { formulaCost } from '../../pattern/cost.js';
import type { Formula, PairFormula, Subject } from '../../pattern/term.js';
import type { Standing } from '../far/scrutiny.js';

export interface Discovery<Kind = Formula> {
  readonly values?: Kind;
  readonly outcomes?: Kind;
  /** The first heap, row or column. */
  readonly first: number;
  /** The last one compared. */
  readonly checkedTo: number;
  readonly isProved?: boolean;
  /** By subject, where a formula is not claimed for every size. */
  readonly validTo?: Partial<Record<Subject, bigint>>;
  /** By subject, the shortest formula that fits the table and that the rule contradicts further out. */
  readonly refuted?: Partial<Record<Subject, { readonly formula: Kind; readonly failsAt: bigint }>>;
}

export interface Effort {
  /** The time for growing the table. */
  readonly seconds?: number;
  /** A fixed last heap, in place of a time. */
  readonly to?: number;
  readonly effort?: number;
}

export const SUBJECTS: readonly Subject[] = ['values', 'outcomes'];
const DEFAULT_SECONDS = 3;
const OUTCOME_SLACK = 12;
/** The share of a timeout that may go into the table. */
const TIMEOUT_SHARE = 0.4;

/** A formula for outcomes that is much longer than the one for values says less than "the value is 0". */
export function longestBeside(values: Formula | undefined): number {
  return values ? formulaCost(values) + OUTCOME_SLACK : Infinity;
}

export function secondsFor({ seconds = DEFAULT_SECONDS }: Effort, budget: Budget): number {
  return Math.min(seconds, TIMEOUT_SHARE * budget.secondsLeft());
}

/** Keeps what the tests beyond the table said of each formula. */
export class Trials<Kind extends Formula | PairFormula> {
  private readonly standings = new Map<Kind, Standing>();
  private readonly test: (formula: Kind) => Standing;

  constructor(test: (formula: Kind) => Standing) {
    this.test = test;
  }

  readonly passes = (formula: Kind): boolean => {
    const standing = this.standings.get(formula) ?? this.test(formula);
    this.standings.set(formula, standing);
    return standing.failsAt === undefined;
  };

  /** Outcomes that were tested against the formula for values are no better than it. */
  conclude(found: Discovery<Kind>): Discovery<Kind> {
    const [values, outcomes] = SUBJECTS.map(of => found[of] && this.standings.get(found[of])?.validTo);
    const refuted = [...this.standings].reverse().filter(([, { failsAt }]) => failsAt !== undefined);
    return {
      ...found,
      validTo: { values, outcomes: values === undefined ? outcomes : least(values, outcomes ?? values) },
      refuted: Object.fromEntries(refuted.map(([formula, { failsAt }]) => [formula.of, { formula, failsAt }])),
    };
  }
}
