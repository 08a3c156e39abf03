// One attempt to prove a claim: translate, guess the measure and the strategy, and have the trusted part check them.
import type { Budget } from '../core/budget.js';
import type { Message } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { constantsOf } from '../rules/far/constants.js';
import { RealPosition } from './agreement.js';
import type { Claimed } from './claimed.js';
import { counterexample, type Finding, firstCounterexample } from './counterexample.js';
import { measureFor, raisesEntries } from './measure.js';
import { entriesIn, samplesOf, spread } from './samples.js';
import { StrategySearch } from './strategy.js';
import { tidied } from './tidy.js';
import { Induction, Proof, type Statement } from './trusted/induction.js';
import {
  all,
  atMost,
  type Expression,
  equal,
  evaluatorIn,
  hasBitOperator,
  less,
  type Model,
  partsOf,
} from './trusted/logic.js';
import type { Asking, Reply } from './trusted/smt.js';

export interface ClaimedStatement extends Statement {
  readonly claim: Claimed;
  readonly corollary?: Claimed | undefined;
}

export interface Unknown {
  readonly kind: 'unknown';
  readonly reason: Message;
  /** Set where another statement may do better: one with a bound, one on more positions, or one of values; or more effort. */
  readonly needs?: 'bound' | 'everywhere' | 'values' | 'effort';
}

export type Attempt =
  | { readonly kind: 'proved'; readonly proof: Proof; readonly statement: ClaimedStatement }
  /** The claim is false at `position`, or, unless `isLeast`, at one that play reaches from it. */
  | {
      readonly kind: 'false';
      readonly position: RealPosition;
      readonly isLeast: boolean;
      readonly isOfCorollary?: boolean;
    }
  | Unknown;

export interface Manner {
  /** Whether the proof is for a reader, so that its cases are to be tidy. */
  readonly isRead: boolean;
  /** Whether it is to hold at every size, up to a bound, or as far as can be. */
  readonly reach: 'unbounded' | 'bounded' | 'either';
  /** The solver's, from `EFFORT`. */
  readonly effort: number;
  /** Set where what is known to be slow is not begun, since an answer does not depend on the proof. */
  readonly isHasty?: boolean;
}

/** What a query costs beside its solving, in the solver's units: for its context, and for each character. */
const [EFFORT_PER_QUERY, EFFORT_PER_CHARACTER] = [20_000, 10];
/** The value of a move that splits a heap is short if it has so many parts. */
const SHORT_SPLIT = 100;
/** The steps of a translation, for each of those units. */
const TRANSLATION_SHARE = 0.05;
/** The bounds that a proof on words is tried with: 62 bits, exact numbers, and the reach of bit operators on numbers. */
const BOUNDS = [2n ** 62n, 2n ** 52n, 2n ** 31n - 1n];
/** So many samples are screened for what is not understood, and all are compared with the rule for so many turns. */
const [SCREENED, COMPARED_TURNS] = [100, 150];

export const unknown = (text: Phrase, needs?: Unknown['needs']): Unknown => ({
  kind: 'unknown',
  reason: { phrase: text },
  needs,
});
const exhausted = (): Unknown => unknown(phrase`the proof needs more effort than is allowed`, 'effort');
const needsBound = (): Unknown =>
  unknown(phrase`a bit operator or a long loop can be proved only up to a bound`, 'bound');
const undecided = (): Unknown => unknown(phrase`the solver could not decide a step of the induction`);

class ProofSearch {
  private readonly statement: ClaimedStatement;
  private readonly induction: Induction;
  private readonly samples: readonly Model[];
  private readonly budget: Budget;

  constructor(statement: ClaimedStatement, induction: Induction, budget: Budget) {
    this.statement = statement;
    this.induction = induction;
    this.samples = samplesOf(induction);
    this.budget = budget;
  }

  get raisesEntries(): boolean {
    return raisesEntries(this.samples, this.induction);
  }

  /** An unrolled loop takes seconds, and so does the XOR of two long tables, however little of its effort the solver counts. */
  get isSlow(): boolean {
    const { isCutShort, options } = this.induction;
    return (
      isCutShort || options.some(({ move, result }) => move.parts.length > 1 && partsOf(result).length > SHORT_SPLIT)
    );
  }

  *run(isRead: boolean): Asking<Attempt> {
    const { statement, induction, samples, budget } = this;
    const obstacle =
      this.plainObstacle() ?? (yield* this.inexactness()) ?? this.disagreement() ?? (yield* this.escape());
    if (obstacle) return obstacle;
    const measure = yield* measureFor(induction, samples);
    if (!measure) return unknown(phrase`no measure was found that falls with each move, so play may not end`);
    const searches = (['reaches', 'moves'] as const).map(goal => new StrategySearch(induction, goal, samples, budget));
    const failure = yield* this.failure(searches, true);
    if (failure === 'unknown') return undecided();
    if (failure !== 'none') return yield* this.leastFailure(failure, measure, searches);
    const differs = yield* counterexample(induction.disagreement, induction);
    if (differs === 'unknown') return undecided();
    if (differs !== 'none') {
      const isCovered = evaluatorIn(differs)(induction.isInside) === true;
      return isCovered
        ? { kind: 'false', position: new RealPosition(induction, differs), isLeast: true, isOfCorollary: true }
        : undecided();
    }
    const [reaches, moves] = searches;
    const strategy = { reaches: isRead ? yield* tidied(reaches, induction) : reaches.cases, moves: moves.cases };
    const proof = yield* Proof.check(induction, { measure, strategy });
    return proof ? { kind: 'proved', proof, statement } : undecided();
  }

  private unmetAt(model: Model): Unknown | undefined {
    const value = evaluatorIn(model);
    const unmet = this.induction.requirements.find(({ test }) => !value(test()));
    return unmet && { kind: 'unknown', reason: { place: unmet.place(), phrase: unmet.reason }, needs: 'bound' };
  }

  /** What shows without the solver. */
  private plainObstacle(): Unknown | undefined {
    const { induction, statement } = this;
    const [{ claimed, derived = false, options, inexactness }, last] = [induction, BOUNDS[BOUNDS.length - 1]];
    const splits = options.some(({ move: { parts } }) => parts.length > 1 || parts.some(({ times }) => times !== 1n));
    if (splits && statement.claim.of === 'outcomes')
      return unknown(
        phrase`a move splits a heap, and outcomes alone do not decide a sum`,
        statement.misere || statement.rule.ending ? undefined : 'values',
      );
    const sample = spread(this.samples, SCREENED).find(model => inexactness.some(evaluatorIn(model, this.budget)));
    if (sample) {
      const isSmall = entriesIn(sample, induction).every(entry => entry <= last);
      return { ...(this.unmetAt(sample) as Unknown), needs: isSmall ? undefined : 'bound' };
    }
    const parts = [claimed, derived, ...inexactness, ...options.flatMap(({ move, result }) => [move.test, result])];
    return !statement.bound && (induction.isCutShort || parts.some(hasBitOperator)) ? needsBound() : undefined;
  }

  private *inexactness(): Asking<Unknown | undefined> {
    const found = yield* firstCounterexample(this.induction.inexactness, this.induction);
    return found === 'none' ? undefined : found === 'unknown' ? undecided() : this.unmetAt(found);
  }

  private disagreement(): Unknown | undefined {
    const { induction, statement, budget } = this;
    const odd = this.samples
      .map(sample => new RealPosition(induction, sample))
      .find(own => own.agrees(statement.claim, COMPARED_TURNS, budget) === false);
    return odd && unknown(phrase`the rule does not do at ${odd.entries.join(', ')} what its text was read to do`);
  }

  private *escape(): Asking<Unknown | undefined> {
    const found = yield* counterexample(this.induction.escape, this.induction);
    if (typeof found === 'string') return found === 'none' ? undefined : undecided();
    return unknown(
      phrase`a move from ${entriesIn(found, this.induction).join(', ')} leaves the positions of the claim, and play goes on there`,
      'everywhere',
    );
  }

  /** A position within the test at which the claim breaks the rule. */
  private *failure(searches: readonly StrategySearch[], within: Expression): Asking<Finding> {
    const { induction } = this;
    let found = yield* firstCounterexample(
      induction.contradictions().map(({ failure }) => failure),
      induction,
      within,
    );
    for (const search of searches) if (found === 'none') found = yield* search.complete(within);
    return found;
  }

  /** Below the least position at which the induction fails, it proves the claim. So the claim is false at that very one. */
  private *leastFailure(
    first: Model,
    measure: readonly Expression[],
    searches: readonly StrategySearch[],
  ): Asking<Attempt> {
    const { induction } = this;
    const result = (model: Model, isLeast: boolean): Attempt => ({
      kind: 'false',
      position: new RealPosition(induction, model),
      isLeast,
    });
    if (measure.length > 1) return result(first, false);
    const sizeAt = (model: Model): bigint => evaluatorIn(model)(measure[0]) as bigint;
    const same = all(...[...induction.parameters.values()].map(own => equal(own, evaluatorIn(first)(own))));
    // Nothing fails below `clear`. The solver often gives the least at once, so that is tried in turn with halving.
    let [least, clear] = [first, undefined as bigint | undefined];
    for (let turn = 0; clear === undefined || clear < sizeAt(least); turn++) {
      const limit: bigint =
        turn % 8 === 0 || sizeAt(least) <= 0n ? sizeAt(least) : ((clear ?? 0n) + sizeAt(least) + 1n) / 2n;
      const found: Finding = yield* this.failure(
        searches,
        all(same, less(measure[0], limit), clear === undefined || atMost(clear, measure[0])),
      );
      if (found === 'unknown') return result(least, false);
      if (found === 'none') clear = limit;
      else least = found;
    }
    return result(least, true);
  }
}

function searchFor(statement: ClaimedStatement, { effort }: Manner, budget: Budget): ProofSearch | undefined {
  const induction = budget.attempt(effort * TRANSLATION_SHARE, child => new Induction(statement, child));
  return induction && new ProofSearch(statement, induction, budget);
}

/** A bound that stopped short of a constant would hide what the rule or the claim does there. */
function boundsFor({ rule, claim, corollary }: ClaimedStatement): bigint[] {
  const constants = [...constantsOf(rule), ...claim.constants, ...(corollary?.constants ?? [])];
  return rule.ranges?.some(({ to }) => to === undefined)
    ? []
    : BOUNDS.filter(last => constants.every(own => own < last / 4n));
}

function* attemptOn(statement: ClaimedStatement, manner: Manner, budget: Budget): Asking<Attempt> {
  const [{ isRead, reach }, whole] = [manner, searchFor(statement, manner, budget)];
  if (!whole || (manner.isHasty && whole.isSlow)) return exhausted();
  let result: Attempt = reach === 'bounded' ? needsBound() : yield* whole.run(isRead);
  for (const last of reach === 'unbounded' ? [] : boundsFor(statement)) {
    if (result.kind !== 'unknown' || result.needs !== 'bound') break;
    const search = searchFor({ ...statement, bound: { last, isOfSum: whole.raisesEntries } }, manner, budget);
    result = search ? yield* search.run(isRead) : exhausted();
  }
  return result;
}

/** Where play leaves the domain, the claim is tried on all positions. A failure outside the domain then refutes nothing. */
function* attemptWherever(
  statement: Omit<ClaimedStatement, 'isEverywhere'>,
  manner: Manner,
  budget: Budget,
): Asking<Attempt> {
  const first = yield* attemptOn({ ...statement, isEverywhere: false }, manner, budget);
  if (first.kind !== 'unknown' || first.needs !== 'everywhere') return first;
  const second = yield* attemptOn({ ...statement, isEverywhere: true }, manner, budget);
  return second.kind === 'proved' || (second.kind === 'false' && second.isOfCorollary) ? second : first;
}

/** The solver's effort is shared among the queries, and the guesses get as many steps of their own. */
export function* attempt(
  statement: Omit<ClaimedStatement, 'isEverywhere' | 'bound'>,
  manner: Manner,
  budget: Budget,
): Asking<Attempt> {
  const work = attemptWherever(statement, manner, budget.child(manner.effort));
  let [step, left] = [budget.attempt(Infinity, () => work.next()), manner.effort];
  while (step && !step.done) {
    left -= EFFORT_PER_QUERY + EFFORT_PER_CHARACTER * step.value.script.length;
    const reply: Reply =
      left > 0 ? yield { ...step.value, effort: left } : { output: 'unknown', values: [], effort: 0 };
    if (reply.noSolver) return unknown(reply.noSolver);
    left -= reply.effort;
    step = budget.attempt(Infinity, () => work.next(reply));
  }
  if (!step) return exhausted();
  return left > 0 || step.value.kind !== 'unknown' || step.value.needs === 'everywhere' ? step.value : exhausted();
}
