// What has been proved of a user's rule. Its game keeps these, as it keeps its tables. src/proof/ makes them.
import type { Budget, Limits } from '../../core/budget.js';
import type { Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Shape } from '../../core/shape.js';
import { fingerprint } from '../../pattern/rewrite.js';
import type { AnyFormula, ValueOrOutcome } from '../../pattern/term.js';
import type { UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import type { Conjecture } from './conjecture.js';

/** What a move leaves: `times` positions with these entries. */
export interface Remains {
  readonly entries: readonly bigint[];
  readonly times: bigint;
}

/** It speaks of the rule with its own values of the parameters. */
export interface Theorem {
  readonly of: ValueOrOutcome;
  readonly misere: boolean;
  readonly claim: Phrase;
  /** Set where the claim is a formula in the position alone. */
  readonly formula?: AnyFormula | undefined;
  /** Set where the claim is any formula: what `statementKey` gives for it. */
  readonly key?: string | undefined;
  /** Set where nothing is proved of larger entries. */
  readonly validTo?: bigint | undefined;
  /** Of outcomes it is 0 for a loss and 1 for a win. Undefined where the theorem says nothing. */
  valueAt(entries: readonly bigint[]): bigint | undefined;
  /** The proof's own move to a value below that. */
  moveTo(entries: readonly bigint[], target: bigint): readonly Remains[] | undefined;
}

/** The rule contradicts the formula at a position of this size. Below `holdsBelow` the formula is true all the same. */
export interface Contradiction {
  readonly failsAt: bigint;
  readonly holdsBelow: bigint;
}

export interface Subject {
  readonly rule: UserHeapRule | UserPositionRule;
  readonly shape: Shape;
  readonly misere: boolean;
}

/** Tries a formula within a small effort. */
export type Prover = (subject: Subject, formula: AnyFormula, budget: Budget) => Theorem | Contradiction | undefined;

/** A front that can run the solver adds this to its limits. */
export interface ProvingLimits extends Limits {
  readonly prover?: Prover | undefined;
}

/** The same for two formulas only if they say the same, for the same ranges of the parameters. */
export function statementKey(formula: AnyFormula, { ranges = [] }: Subject['rule']): string {
  return [fingerprint(formula), ...ranges.map(({ name, from, to }) => [name, from, to])].join(';');
}

export class Theorems {
  /** As the user wrote it: under no convention, and with `heap` if that is what it has. */
  readonly rule: Subject['rule'];
  private readonly known: Theorem[] = [];
  private readonly tried = new WeakMap<AnyFormula, ReturnType<Prover>>();

  constructor(rule: Subject['rule']) {
    this.rule = rule;
  }

  add(theorem: Theorem): void {
    this.known.push(theorem);
  }

  /** Whether a theorem is known, or could be found. */
  areAtHand(budget: Budget): boolean {
    return this.known.length > 0 || (budget.limits as ProvingLimits).prover !== undefined;
  }

  /** One for values, if there is one. */
  covering(entries: readonly bigint[], misere: boolean): Theorem | undefined {
    const found = this.known.filter(own => own.misere === misere && own.valueAt(entries) !== undefined);
    return found.find(({ of }) => of === 'values') ?? found[0];
  }

  /** The theorem that is this formula. If there is none, the front's prover is tried, once. */
  seek(formula: AnyFormula, shape: Shape, misere: boolean, budget: Budget): ReturnType<Prover> {
    const { prover } = budget.limits as ProvingLimits;
    if (this.tried.has(formula)) return this.tried.get(formula);
    const same = this.known.find(own => own.misere === misere && own.key === statementKey(formula, this.rule));
    if (same) this.tried.set(formula, same);
    else if (prover) {
      const result = prover({ rule: this.rule, shape, misere }, formula, budget);
      this.tried.set(formula, result);
      if (result && 'of' in result) this.add(result);
    }
    return this.tried.get(formula);
  }
}

/** The answer of a theorem at one position. Its own move comes first, and then any `others` that its formula finds. */
export function provedAnswer<State>(
  theorem: Theorem,
  entries: readonly bigint[],
  optionOf: (remains: readonly Remains[]) => Option<State>,
  others: Conjecture<State> | undefined,
  keyOf: (option: Option<State>) => string,
): Conjecture<State> {
  return {
    of: theorem.of,
    value: theorem.valueAt(entries) as bigint,
    isProved: true,
    reasons: () => [phrase`This is proved by induction: ${theorem.claim}.`],
    *optionsWithValue(target, budget) {
      const remains = theorem.moveTo(entries, target);
      const own = remains && optionOf(remains);
      if (own) yield own;
      for (const option of others?.optionsWithValue(target, budget) ?? [])
        if (!own || keyOf(option) !== keyOf(own)) yield option;
    },
  };
}
