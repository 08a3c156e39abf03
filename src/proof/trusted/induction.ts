// The obligations that prove a claim. If play ends, a claimed set of losses is right when no move joins two of them and
// every other position has a move into it. Claimed values are right when they obey the mex rule everywhere.
import type { Budget } from '../../core/budget.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Shape } from '../../core/shape.js';
import { coordinateNames, parameterVariable } from '../../pattern/term.js';
import type { Claim, SymbolicClaim } from './claims.js';
import { Execution, type Requirement } from './execution.js';
import {
  all,
  any,
  atMost,
  bitwise,
  type Expression,
  either,
  eitherTest,
  equal,
  hasBitOperator,
  inRangeOf,
  isCompound,
  less,
  mod,
  not,
  plus,
  rangeOf,
  substituted,
  USUAL_SIZE,
  type Variable,
  variable,
} from './logic.js';
import { type AnyRule, type Move, SymbolicRule } from './rule.js';
import { type Asking, satisfy } from './smt.js';

/** What is proved, and of which positions: those whose entries are 0 or more, and that pass the rest. */
export interface Statement {
  readonly rule: AnyRule;
  /** One number, or a tuple. */
  readonly shape: Shape;
  readonly misere: boolean;
  readonly claim: Claim;
  /** With true, the rule's domain and the claim's scope are ignored, since play leaves them. */
  readonly isEverywhere: boolean;
  /** The largest entry. With `isOfSum`, the largest mean of the entries, for a rule that moves counters between them. */
  readonly bound?: { readonly last: bigint; readonly isOfSum: boolean } | undefined;
  /** Another claim, which is to follow from this one in the rule's domain. */
  readonly corollary?: Claim | undefined;
}

/** A family of moves, with what the claim says of where they lead. */
export interface Option {
  readonly move: Move;
  /** As `SymbolicClaim.at` gives it. */
  readonly result: Expression;
  /** Whether it is among the positions of the statement. */
  readonly staysInside: Expression;
}

/** That some move exists: to each smaller value or to a loss; or, from a loss under misère play, any at all. */
export type Goal = 'reaches' | 'moves';

/** Where `when` holds, and no earlier case applies, make this move. Without it the case applies wherever its move does what is wanted. */
export interface Case {
  readonly option: Option;
  /** One for each counter of the move. */
  readonly choices: readonly Expression[];
  readonly when?: Expression | undefined;
}

/** The two things that must be guessed. Nothing about them is trusted. */
export interface Certificate {
  /** Expressions in the position. Each move lowers one that is 0 or more, and raises none before it. */
  readonly measure: readonly Expression[];
  readonly strategy: Readonly<Record<Goal, readonly Case[]>>;
}

/** It is met if its failure cannot be true. */
export interface Obligation {
  readonly title: Phrase;
  readonly failure: Expression;
}

const isSame = (x: Expression, y: Expression): Expression => eitherTest(x, y, not(y));

export class Induction {
  readonly statement: Statement;
  readonly parameters: ReadonlyMap<string, Variable>;
  readonly position: readonly Variable[];
  /** Whether the position is one of the statement's. Every failure includes this. */
  readonly isInside: Expression;
  readonly isInDomain: Expression;
  readonly ending: readonly [wins: Expression, loses: Expression];
  /** What the claim says of the position. */
  readonly claimed: Expression;
  /** What the corollary says, if there is one. */
  readonly derived: Expression | undefined;
  /** The value that a move is to reach. */
  readonly target: Variable;
  readonly options: readonly Option[];
  readonly requirements: readonly Requirement[];
  private readonly run: Execution;
  private readonly rule: SymbolicRule;
  private readonly claim: SymbolicClaim;
  /** Where a move leaves the statement's positions, and play goes on. */
  private readonly escapes: Expression[] = [];

  constructor(statement: Statement, budget: Budget) {
    const { rule, shape, claim, bound, corollary } = statement;
    const [names, run] = [coordinateNames(shape), new Execution(budget)];
    const most = bound && bound.last * BigInt(bound.isOfSum ? names.length : 1);
    const input = (name: string, least: bigint, last: bigint | undefined, isFixed: boolean): Variable =>
      variable(name, { least, most: last, size: last !== undefined && last < USUAL_SIZE ? last : USUAL_SIZE }, isFixed);
    this.statement = statement;
    this.run = run;
    this.parameters = new Map(
      rule.ranges?.map(({ name, from, to }) => [name, input(parameterVariable(name, shape), from, to, true)]),
    );
    this.position = names.map(name => input(name, 0n, most, false));
    this.rule = new SymbolicRule(rule, this.parameters, run);
    this.claim = claim.read(this.parameters, run);
    const follows = corollary?.read(this.parameters, run);
    this.isInDomain = corollary ? this.rule.isInDomain(this.position) : true;
    this.derived =
      follows && run.where(all(this.isInDomain, this.isBounded(this.position)), () => follows.at(this.position));
    this.isInside = this.includes(this.position);

    run.guard = this.isInside;
    this.ending = this.rule.endingAt(this.position);
    this.claimed = this.claim.at(this.position);
    this.target = variable('value', { ...rangeOf(claim.of === 'values' ? this.claimed : 0n), least: 0n });
    const moves = run.where(not(any(...this.ending)), () => this.rule.movesFrom(this.position)) ?? [];
    this.options = moves.flatMap(move => run.where(move.test, () => this.optionOf(move)) ?? []);
    this.requirements = run.requirements;
  }

  get isCutShort(): boolean {
    return this.run.isCutShort;
  }

  /** A heap rule's own requirements show that its play ends. */
  get needsMeasure(): boolean {
    const { rule } = this.statement;
    return !('heap' in rule) || rule.ending !== undefined;
  }

  private isBounded(entries: readonly Expression[]): Expression {
    const { bound } = this.statement;
    const sizes = !bound
      ? []
      : bound.isOfSum
        ? [atMost(plus(...entries), bound.last * BigInt(entries.length))]
        : entries.map(entry => atMost(entry, bound.last));
    return all(...entries.map(entry => atMost(0n, entry)), ...sizes);
  }

  private includes(entries: readonly Expression[]): Expression {
    const [run, isBounded] = [this.run, this.isBounded(entries)];
    if (this.statement.isEverywhere) return isBounded;
    const isAsked = all(isBounded, run.where(isBounded, () => this.rule.isInDomain(entries)) ?? false);
    return all(isAsked, run.where(isAsked, () => this.claim.isInScope(entries)) ?? false);
  }

  /** Play may leave the statement's positions only to end, so a position outside them is decided by how it ends. */
  private resultAt(entries: readonly Expression[]): Omit<Option, 'move'> {
    const [{ run }, { claim, misere }, staysInside] = [this, this.statement, this.includes(entries)];
    const outside = run.where(not(staysInside), () => {
      const [wins, loses] = this.rule.endingAt(entries);
      const moves = run.where(not(any(wins, loses)), () => this.rule.movesFrom(entries)) ?? [];
      this.escapes.push(...moves.map(({ test }) => test));
      return claim.of === 'values' ? 0n : all(not(wins), any(loses, !misere));
    });
    const inside = run.where(staysInside, () => this.claim.at(entries));
    const result =
      inside === undefined || outside === undefined
        ? (inside ?? outside ?? (claim.of === 'values' && 0n))
        : (claim.of === 'values' ? either : eitherTest)(staysInside, inside, outside);
    return { result, staysInside };
  }

  private optionOf(move: Move): Option {
    const [{ run }, { claim, misere }, { parts }] = [this, this.statement, move];
    if (parts.length === 1 && parts[0].times === 1n) return { move, ...this.resultAt(parts[0].entries) };
    if (claim.of === 'outcomes' || this.needsMeasure) {
      run.require(parts.length === 0, phrase`a move splits a heap, and outcomes alone do not decide a sum`);
      return { move, result: !misere, staysInside: false };
    }
    // Equal heaps cancel in pairs.
    const values = parts.map(({ entries, times }) => {
      const isOdd = equal(mod(times, 2n), 1n);
      return either(isOdd, run.where(isOdd, () => this.resultAt(entries).result) ?? 0n, 0n);
    });
    return {
      move,
      result: values.reduce((total: Expression, value) => bitwise('xor', total, value), 0n),
      staysInside: true,
    };
  }

  /** Where the translation is not exact. Those failures that need bit vectors are kept apart from the others. */
  get inexactness(): Expression[] {
    const failures = [...new Set(this.requirements.map(({ test }) => not(test())))];
    return [false, true].map(onBits => any(...failures.filter(own => hasBitOperator(own) === onBits)));
  }

  /** Where play goes on outside the statement's positions. */
  get escape(): Expression {
    return any(...this.escapes);
  }

  /** Where the move does not lower the measure. */
  rise({ move, staysInside }: Option, measure: Certificate['measure']): Expression {
    const known = [...this.position, ...this.parameters.values()];
    if (measure.some(part => isCompound(part) && [...part.variables].some(own => !known.includes(own)))) return true;
    const next = new Map(this.position.map((own, i) => [own, move.parts[0]?.entries[i] ?? 0n]));
    const falls = measure.reduceRight((later: Expression, before) => {
      const after = substituted(before, next);
      return any(all(atMost(0n, before), less(after, before)), all(atMost(after, before), later));
    }, false);
    return all(this.isInside, move.test, staysInside, not(falls));
  }

  /** The ways in which the claim may contradict the rule at one position, short of lacking a move. */
  contradictions(): Obligation[] {
    const { claimed, isInside, ending, statement } = this;
    const [wins, loses] = ending;
    const isValue = statement.claim.of === 'values';
    const own: Obligation = isValue
      ? {
          title: phrase`No value is negative`,
          failure: any(all(isInside, less(claimed, 0n)), statement.rule.ending !== undefined, statement.misere),
        }
      : { title: phrase`The claim agrees with each goal`, failure: all(isInside, eitherTest(claimed, wins, loses)) };
    const title = isValue ? phrase`No move keeps the value` : phrase`No move leads from a loss to a loss`;
    return [
      own,
      ...this.options.map(({ move, result }) => ({
        title,
        failure: all(isInside, move.test, isValue ? equal(result, claimed) : all(claimed, result)),
      })),
    ];
  }

  /** Where a move is needed. Under misère play, a position without one wins as it is. */
  needs(goal: Goal): Expression {
    const { claimed, isInside, target, statement } = this;
    const goesOn = all(isInside, not(any(...this.ending)));
    if (statement.claim.of === 'values') return goal === 'reaches' && all(goesOn, less(target, claimed));
    if (goal === 'moves') return statement.misere && all(goesOn, claimed);
    return all(goesOn, not(claimed), !statement.misere || any(...this.options.map(({ move }) => move.test)));
  }

  /** Whether the move is legal, and is what the goal asks for. */
  serves({ move, result }: Option, goal: Goal): Expression {
    return all(
      move.test,
      goal === 'moves' || (this.statement.claim.of === 'values' ? equal(result, this.target) : result),
    );
  }

  /** The same for the move of a case. */
  works({ option, choices }: Case, goal: Goal): Expression {
    const variables = option.move.counters.map(counter => counter.variable);
    const values = new Map(variables.map((own, i) => [own, choices[i]]));
    return all(
      this.options.includes(option),
      ...variables.map((own, i) => inRangeOf(own, choices[i])),
      substituted(this.serves(option, goal), values),
    );
  }

  /** Where the cases do not give a move that is needed. */
  gap(goal: Goal, cases: readonly Case[]): Expression {
    const isServed = cases.reduceRight(
      (later: Expression, own) =>
        own.when === undefined ? any(this.works(own, goal), later) : eitherTest(own.when, this.works(own, goal), later),
      false,
    );
    return all(this.needs(goal), not(isServed));
  }

  /** Where the corollary does not follow. */
  get disagreement(): Expression {
    const { claimed, derived, statement } = this;
    if (derived === undefined || !statement.corollary)
      return statement.corollary !== undefined && all(this.isInDomain, this.isBounded(this.position));
    const [isValue, ofValues] = [statement.claim.of === 'values', statement.corollary.of === 'values'];
    const agrees = ofValues
      ? isValue && equal(derived, claimed)
      : isSame(derived, isValue ? equal(claimed, 0n) : claimed);
    return all(this.isInDomain, this.isBounded(this.position), not(all(this.isInside, agrees)));
  }

  obligations({ measure, strategy }: Certificate): Obligation[] {
    const reaches =
      this.statement.claim.of === 'values'
        ? phrase`Some move reaches each smaller value`
        : phrase`Some move leads from each win to a loss`;
    const listed = [
      ...this.inexactness.map(failure => ({
        title: phrase`The translation is exact`,
        failure,
      })),
      { title: phrase`Play stays among these positions until it ends`, failure: this.escape },
      ...(this.needsMeasure ? this.options : []).map(option => ({
        title: phrase`Each move lowers the measure`,
        failure: this.rise(option, measure),
      })),
      ...this.contradictions(),
      { title: reaches, failure: this.gap('reaches', strategy.reaches) },
      { title: phrase`Each loss has a move`, failure: this.gap('moves', strategy.moves) },
      { title: phrase`The claim follows from the formula`, failure: this.disagreement },
    ];
    return listed.filter(({ failure }) => failure !== false);
  }
}

/** An induction whose every obligation the solver has found unsatisfiable. There is no other way to get one. */
export class Proof {
  readonly induction: Induction;
  readonly certificate: Certificate;

  private constructor(induction: Induction, certificate: Certificate) {
    this.induction = induction;
    this.certificate = certificate;
  }

  static *check(induction: Induction, certificate: Certificate): Asking<Proof | undefined> {
    for (const { failure } of induction.obligations(certificate)) {
      if ((yield* satisfy(failure)).kind !== 'unsat') return undefined;
    }
    return new Proof(induction, certificate);
  }
}
