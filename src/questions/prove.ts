// The question "is this formula true of every position?", for a user's rule: of the formula that nimber finds, or of the
// user's own claim.
import { Budget, type Limits } from '../core/budget.js';
import { EFFORT } from '../core/effort.js';
import { type Place, placed, unexpected, usageError } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { lengthOf, type Shape } from '../core/shape.js';
import { type AnyGame, type Family, type GameTables, tablesOf } from '../games/entry.js';
import { narrowed } from '../heap/tables.js';
import type { AnyFormula } from '../pattern/term.js';
import { formulaPhrase, list } from '../pattern/text.js';
import type { RealPosition } from '../proof/agreement.js';
import { type Attempt, attempt, type Manner, type Unknown, unknown } from '../proof/attempt.js';
import { type Claimed, type ClaimFunction, claimedFormula, claimedFunction } from '../proof/claimed.js';
import { type Mistake, testAgainstSearch } from '../proof/search-test.js';
import { proofLines, smtLib } from '../proof/text.js';
import { theoremOf } from '../proof/theorem.js';
import type { Asking } from '../proof/trusted/smt.js';
import { withRanges } from '../rules/discovery/variation.js';
import type { Subject, Theorems } from '../rules/far/theorems.js';
import { heapRuleFamily } from '../rules/heap-rule.js';
import { ruleFamily, theoremsOf } from '../rules/position-family.js';
import { shapeFor, stateWith } from '../rules/shape.js';
import { formatValue } from '../rules/state-text.js';
import { type PatternOptions, searchGame, searchPatterns } from './patterns.js';

export interface ProofOptions extends Limits, Pick<PatternOptions, 'shape' | 'alphabet' | 'misere' | 'ranges'> {
  /** Without a claim: prove only the formula for this. By default the values are tried, and then the outcomes. */
  readonly of?: 'values' | 'outcomes';
  /** Add `code`, which holds the obligations of a proof in SMT-LIB. */
  readonly emit?: 'smt2';
}

/** What came of `prove`. It is plain data. */
export type ProofResult = {
  /** The proof, the counterexample or the reason, for a person. The wording may change between releases. */
  text: string;
  /** @internal The lines of `text`. */
  lines: readonly PhraseValue[];
  /** What was claimed. It is left out where no formula was found. */
  of?: 'values' | 'outcomes';
} & (
  | { result: 'proved' /** Set where nothing is proved of larger entries. */; validTo?: bigint; code?: string }
  /** A number in the position is a bigint only past 2^53. `parameters` has those with a range. */
  | { result: 'refuted'; counterexample: Integer | Integer[] | string; parameters?: Record<string, Integer> }
  /** `place` is that of the code which stopped the proof. */
  | { result: 'unknown'; place?: Place }
);

/** The moves that are listed to confirm a counterexample beyond any search. */
const CONFIRMING_TURNS = 100_000;

const worded = (lines: readonly PhraseValue[]): Pick<ProofResult, 'text' | 'lines'> => ({
  text: render(joined(lines, '\n')),
  lines,
});

/** The real rule confirms a failure if it has just the moves that were read, or if one of its first moves breaks the claim. */
function isConfirmed(position: RealPosition, claim: Claimed, isOfProof: Claimed, budget: Budget): boolean {
  const { entries, values } = position;
  const own = claim.at(entries, values, budget);
  if (own === undefined) return false;
  if (position.agrees(isOfProof, CONFIRMING_TURNS, budget)) return true;
  if ((claim.of === 'outcomes' && own === 0n) || !position.isCallable(CONFIRMING_TURNS)) return false;
  for (const next of position.singleOptions(CONFIRMING_TURNS)) if (claim.at(next, values, budget) === own) return true;
  return false;
}

class Proving {
  private readonly tables: GameTables;
  private readonly theorems: Theorems;
  private readonly subject: Subject;
  private readonly options: ProofOptions;
  private readonly budget: Budget;

  constructor(tables: GameTables, theorems: Theorems, options: ProofOptions, budget: Budget) {
    const rule = withRanges(theorems.rule, options.ranges);
    if (rule.cycles) throw usageError(phrase`a rule with \`cycles\` has no induction, since its play need not end`);
    if ('heap' in rule && ((options.shape ?? 'number') !== 'number' || options.alphabet !== undefined))
      throw usageError(phrase`a heap rule takes one number; for other shapes, name the function \`moves\``);
    const shape: Shape = 'heap' in rule ? { kind: 'number' } : shapeFor(rule, options);
    this.tables = tables;
    this.theorems = theorems;
    this.subject = { rule, shape, misere: options.misere === true };
    this.options = options;
    this.budget = budget;
  }

  private requireValues(of: ProofOptions['of']): void {
    if (of === 'values' && (this.subject.misere || this.subject.rule.ending))
      throw usageError(phrase`a game with a goal, or under misère play, has no values; claim which positions lose`);
  }

  private formulasOf(tables: GameTables): readonly AnyFormula[] {
    const options = { ...this.options, ...this.budget.limits, prover: undefined, outcomesWanted: true };
    return searchGame(tables, options, new Budget(options)).formulas;
  }

  private attempt(claim: Claimed, manner: Omit<Manner, 'isRead'>, corollary?: Claimed): Asking<Attempt> {
    return attempt({ ...this.subject, claim, corollary }, { ...manner, isRead: true }, this.budget);
  }

  /**
   * A proof for every size is preferred to one with a bound, and then one of values to one of outcomes. Each formula gets a
   * short attempt first, so that a hard one does not hold up an easy one.
   */
  private *firstProof(formulas: readonly AnyFormula[], corollary?: Claimed): Asking<[Attempt, Claimed] | undefined> {
    const claims = formulas.map(claimedFormula);
    const results = new Map<Claimed, Attempt>();
    const effort = claims.length > 1 ? EFFORT.shortProof : EFFORT.proof;
    const rounds = [
      { claims, manner: { reach: 'unbounded', effort }, after: undefined },
      { claims, manner: { reach: 'bounded', effort }, after: 'bound' },
      {
        claims: claims.length > 1 ? claims.toReversed() : [],
        manner: { reach: 'either', effort: EFFORT.proof },
        after: 'effort',
      },
    ] as const;
    for (const { claims: tried, manner, after } of rounds) {
      for (const claim of tried.filter(own => (results.get(own) as Unknown | undefined)?.needs === after)) {
        const result = yield* this.attempt(claim, manner, corollary);
        if (result.kind === 'proved') return [result, claim];
        if (!after || (result as Unknown).needs !== 'bound') results.set(claim, result);
      }
    }
    const [claim, result] =
      [...results].find(([, own]) => own.kind === 'false') ??
      [...results].findLast(([, own]) => (own as Unknown).needs !== 'values') ??
      [...results][0] ??
      [];
    return claim && result && [result, claim];
  }

  /** The same game with no domain, whose formula may then be proved wherever play leads. */
  private withoutDomain(): GameTables {
    const rule = { ...this.subject.rule, domain: undefined };
    return 'heap' in rule ? heapRuleFamily('rule', rule).family : ruleFamily('rule', rule).family;
  }

  /** A claim that is too weak for an induction of its own may follow from a formula that is not. */
  private *byStronger(claim: Claimed, failed: Unknown): Asking<[Attempt, Claimed] | undefined> {
    if (failed.needs !== 'values' && failed.needs !== 'everywhere') return undefined;
    const wanted = failed.needs === 'values' || claim.of === 'values' ? ['values'] : ['values', 'outcomes'];
    const formulas = this.formulasOf(failed.needs === 'values' ? this.tables : this.withoutDomain());
    const found = yield* this.firstProof(
      formulas.filter(({ of }) => wanted.includes(of)),
      claim,
    );
    return found && (found[0].kind === 'proved' || (found[0].kind === 'false' && found[0].isOfCorollary))
      ? found
      : undefined;
  }

  private proved(result: Extract<Attempt, { kind: 'proved' }>): ProofResult {
    const { claim, corollary = claim, bound } = result.statement;
    this.theorems.add(theoremOf(result, this.theorems.rule.parameters));
    return {
      result: 'proved',
      of: corollary.of,
      ...(bound && { validTo: bound.last }),
      ...worded(proofLines(result)),
      ...(this.options.emit && { code: smtLib(result) }),
    };
  }

  private placeOf({ entries, values }: Pick<Mistake, 'entries' | 'values'>): PhraseValue {
    const { shape, rule } = this.subject;
    const position = formatValue(stateWith(entries, shape, { bigints: true }), true);
    return values.length === 0
      ? position
      : phrase`${position} with ${list(values.map((value, i) => `${rule.ranges?.[i].name}=${value}`))}`;
  }

  private refuted({ of }: Claimed, mistake: Mistake): ProofResult {
    const [{ entries, values, claimed, truth }, { shape, rule }, at] = [mistake, this.subject, this.placeOf(mistake)];
    const state = stateWith(entries, shape, { bigints: true }) as bigint | bigint[] | string;
    const counterexample =
      typeof state === 'string' ? state : Array.isArray(state) ? state.map(narrowed) : narrowed(state);
    const ofValue =
      truth === undefined
        ? phrase`Refuted at ${at}: the claim gives ${claimed}, which is not the value.`
        : phrase`Refuted at ${at}: the claim gives ${claimed}, but the value is ${truth}.`;
    const ofOutcome =
      claimed === 1n
        ? phrase`Refuted at ${at}: the player to move is claimed to lose, but wins.`
        : phrase`Refuted at ${at}: the player to move is claimed to win, but loses.`;
    const how =
      truth === undefined
        ? [phrase`The induction holds up to that position, and the rule's own moves there break it.`]
        : [];
    const parameters = rule.ranges && Object.fromEntries(rule.ranges.map(({ name }, i) => [name, narrowed(values[i])]));
    return {
      result: 'refuted',
      of,
      counterexample,
      ...(parameters && { parameters }),
      ...worded([of === 'values' ? ofValue : ofOutcome, ...how]),
    };
  }

  private unproved(
    result: Exclude<Attempt, { kind: 'proved' }>,
    of: Claimed['of'] | undefined,
    more: readonly Phrase[],
  ): ProofResult {
    const { reason } =
      result.kind === 'unknown'
        ? result
        : unknown(
            result.isLeast
              ? phrase`the solver finds the claim false at ${this.placeOf(result.position)}, which is too far out for the rule to confirm`
              : phrase`the solver finds the claim false at ${this.placeOf(result.position)}, or at a position that play reaches from there`,
          );
    const place = reason.place?.line === undefined ? {} : { place: reason.place };
    return {
      result: 'unknown',
      ...(of && { of }),
      ...place,
      ...worded([phrase`Not proved: ${placed(reason)}`, ...more]),
    };
  }

  private get shapeObstacle(): Unknown | undefined {
    return lengthOf(this.subject.shape)
      ? undefined
      : unknown(phrase`a proof needs a rule on one heap or on a tuple of up to five numbers`);
  }

  *ofFormula(): Asking<ProofResult> {
    this.requireValues(this.options.of);
    const formulas = this.formulasOf(this.tables).filter(({ of }) => of === (this.options.of ?? of));
    if (formulas.length === 0)
      return this.unproved(unknown(phrase`no formula was found; give a claim of your own`), undefined, []);
    let [result, claim] = this.shapeObstacle
      ? [this.shapeObstacle, claimedFormula(formulas[0])]
      : ((yield* this.firstProof(formulas)) as [Attempt, Claimed]);
    if (result.kind === 'unknown' && (result.needs !== 'values' || this.options.of))
      [result] = (yield* this.byStronger(claim, result)) ?? [result];
    if (result.kind === 'proved') return this.proved(result);
    const found = formulaPhrase(claim.formula as AnyFormula);
    return this.unproved(result, claim.of, [
      result.kind === 'false'
        ? phrase`That formula was found in the table: ${found}`
        : phrase`This stays a conjecture: ${found}`,
    ]);
  }

  *ofClaim(given: ClaimFunction): Asking<ProofResult> {
    const { subject, budget } = this;
    this.requireValues(given.of);
    const claim = claimedFunction(given, subject.rule, subject.shape);
    const first = testAgainstSearch(subject, claim, EFFORT.firstTable, budget);
    if (first.mistake) return this.refuted(claim, first.mistake);
    let [result, inducted] = [
      this.shapeObstacle ?? (yield* this.attempt(claim, { reach: 'either', effort: EFFORT.proof })),
      claim,
    ];
    if (result.kind === 'unknown') [result, inducted] = (yield* this.byStronger(claim, result)) ?? [result, claim];
    if (result.kind === 'proved') return this.proved(result);
    const { mistake, positions, fault } = testAgainstSearch(subject, claim, undefined, budget);
    if (mistake) return this.refuted(claim, mistake);
    if (result.kind === 'false' && result.isLeast && isConfirmed(result.position, claim, inducted, budget)) {
      const { entries, values } = result.position;
      return this.refuted(claim, { entries, values, claimed: claim.at(entries, values, budget) as bigint });
    }
    if (fault && positions === 0) throw fault;
    const tested = phrase`The claim agrees with a search of ${positions} small positions.`;
    return this.unproved(result, claim.of, [
      tested,
      ...(fault ? [phrase`The rule has a fault: ${placed(fault)}`] : []),
    ]);
  }
}

/** A built-in game has no text to read, but its period may have been proved. */
function byPeriod(game: AnyGame | Family, claim: ClaimFunction | undefined, options: ProofOptions): ProofResult {
  if (claim || options.emit)
    throw unexpected('usage', {}, phrase`your own rule, such as rule[f.js]`, phrase`a built-in game`);
  const pattern = searchPatterns(game, { ...options, outcomesWanted: true }).patterns.find(
    ({ of }) => of === (options.of ?? of),
  );
  if (pattern?.certainty !== 'proved')
    return {
      result: 'unknown',
      ...worded([phrase`Not proved: ${phrase`a built-in game is proved only by its period; write it as a rule`}`]),
    };
  const lines = [
    phrase`Proved for ${'n ≥ 0'}: ${joined(pattern.clauses, '; ')}`,
    phrase`The table repeats for so long that it must repeat for ever.`,
  ];
  return { result: 'proved', of: pattern.of, ...worded(lines) };
}

/** The work of `prove`. A game keeps the theorem, and its later answers rest on it. */
export function* proving(
  game: AnyGame | Family,
  claim: ClaimFunction | undefined,
  options: ProofOptions,
  budget: Budget,
): Asking<ProofResult> {
  if (![undefined, 'values', 'outcomes'].includes(options.of))
    throw unexpected('unknown-name', 'of', phrase`'values' or 'outcomes'`, String(options.of));
  if (![undefined, 'smt2'].includes(options.emit))
    throw unexpected('unknown-name', 'emit', phrase`${"'smt2'"}`, String(options.emit));
  const tables = tablesOf(game, 'prove');
  const theorems = theoremsOf(tables);
  if (!theorems) return byPeriod(game, claim, options);
  const work = new Proving(tables, theorems, options, budget);
  return yield* claim ? work.ofClaim(claim) : work.ofFormula();
}
