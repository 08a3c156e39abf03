// Chooses between the exact method, a theorem and a pattern, for a position of a user's rule. The choice rests on counted steps
// alone, and each question has its own, so it is the same on every machine and whatever was asked before.
import type { Budget } from '../../core/budget.js';
import { EFFORT, PATIENCE } from '../../core/effort.js';
import { LimitError } from '../../core/errors.js';
import type { Evaluation, Game, Option, Verdict } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { outcomesOf } from '../../pattern/rewrite.js';
import type { AnyFormula } from '../../pattern/term.js';
import type { Discovery } from '../discovery/discovery.js';
import type { Conjecture } from './conjecture.js';
import type { FarCost } from './far-cost.js';
import { type Siblings, siblingsOf } from './siblings.js';
import { provedAnswer, type Remains, type Subject, type Theorems } from './theorems.js';

export type Solver<State> = Required<Pick<Game<State>, 'evaluate' | 'optionsWithValue' | 'reasons'>> &
  Pick<Game<State>, 'decide'>;

/** What it needs to answer by a theorem. Under `misere`, the formulas are those of a stand-in under normal play. */
interface Proofs<State> extends Omit<Subject, 'rule'> {
  readonly theorems: Theorems;
  entriesOf(state: State): readonly bigint[];
  optionOf(state: State, remains: readonly Remains[]): Option<State>;
}

/** What the choice needs from one kind of rule. */
export interface FarRule<State, Kind extends AnyFormula> {
  readonly cost: FarCost<State>;
  /** What `validTo` bounds. Undefined where the exact method is sure to be used. */
  sizeOf(state: State): bigint | undefined;
  key(state: State): unknown;
  /** Whether a table of every state up to this one is within `EFFORT.exactTable`. */
  isTabulable(state: State, budget: Budget): boolean;
  /** The steps that a search from this state, at which the rule can be called, may take. */
  searchEffort(state: State): number;
  /** Solves the state exactly, and charges the budget for all that this costs. */
  search(state: State, valueWanted: boolean, budget: Budget): unknown;
  discover(budget: Budget): Discovery<Kind>;
  /** The formulas that it shares with its siblings in this question, if there are any. */
  shared(siblings: Siblings, budget: Budget): Discovery<Kind> | undefined;
  /** Whether the first `TESTED_OPTIONS` options of this very state contradict the formula. */
  refutes(formula: Kind, state: State, budget: Budget): boolean;
  /** Undefined where the formula says nothing of the state. */
  byFormula(formula: Kind, state: State, budget: Budget): Conjecture<State> | undefined;
  readonly proofs: Proofs<State> | undefined;
  /** For a state to which no formula for values applies. */
  byRuns?(discovery: Discovery<Kind>, state: State, budget: Budget): Conjecture<State> | undefined;
}

/**
 * One question may have millions of states, as a batch does. It tests the mex rule at so many whatever that costs, and at
 * more while `EFFORT.testsOfQuestion` lasts. Each is charged at least so many steps.
 */
const [TESTED_STATES, LEAST_TEST] = [8, 2000];
/** The searches of one question may take as long as this many single ones. */
const SEARCHES_PER_QUESTION = 2;
/** Where a search looks hopeless, so many states still get this share of its effort, since their game may end at once. */
const [TOKEN_SEARCHES, TOKEN_SHARE] = [1000, 1e-5];
/** The least share that a search is charged, for what it costs to start and to stop. */
const LEAST_SHARE = 1e-4;

/** What one question has used of its allowances, and what it has been told. */
class Question<State, Kind> {
  searchesLeft = SEARCHES_PER_QUESTION;
  tokenSearchesLeft = TOKEN_SEARCHES;
  examined = 0;
  tested = 0;
  testSteps = 0;
  hasConjectured = false;
  /** The size of a state at which the rule has contradicted a formula. No pattern is used after that. */
  failsAt: bigint | undefined;
  /** The keys of the states that a search has solved. */
  readonly solved = new Set<unknown>();
  discovery: Discovery<Kind> | undefined;
  /** Null if the game's siblings have no formula for it. */
  shared: Discovery<Kind> | null | undefined;
  /** A state is asked for its outcome, its value and its moves in turn. */
  latest: { readonly key: unknown; readonly conjecture: Conjecture<State> | undefined } | undefined;
}

/** A search that ran out. One with no more effort or memory would do so again. */
interface FailedSearch {
  readonly effort: number;
  readonly memory: number;
  readonly valueWanted: boolean;
}

export class FarSolver<State, Kind extends AnyFormula> implements Solver<State> {
  private readonly exact: Solver<State>;
  private readonly rule: FarRule<State, Kind>;
  /** A question is all that is asked under one budget: a sum of many states, or a whole batch. */
  private readonly questions = new WeakMap<Budget, Question<State, Kind>>();
  // The rest are caches. They hold only what any question would find for itself.
  private readonly failedSearches = new Map<unknown, FailedSearch>();
  /** By the memory limit, which may bound the table. */
  private readonly discoveries = new Map<number, Discovery<Kind>>();
  private readonly derivedOutcomes = new Map<Kind, AnyFormula>();

  constructor(exact: Solver<State>, rule: FarRule<State, Kind>) {
    this.exact = exact;
    this.rule = rule;
  }

  evaluate(state: State, budget: Budget): Evaluation {
    const conjecture = this.conjecture(state, budget);
    if (conjecture?.of === 'values') return { value: conjecture.value, checkedTo: this.checkedTo(conjecture, budget) };
    return this.exactly(state, () => this.exact.evaluate(state, budget), budget);
  }

  optionsWithValue(state: State, target: bigint, budget: Budget): Iterable<Option<State>> {
    const conjecture = this.conjecture(state, budget);
    return conjecture?.of === 'values'
      ? conjecture.optionsWithValue(target, budget)
      : this.exact.optionsWithValue(state, target, budget);
  }

  /** Only here does a pattern in outcomes count, since only a lone state is decided. */
  decide(state: State, budget: Budget, valueWanted: boolean): Verdict<State> | undefined {
    const conjecture = this.conjecture(state, budget, valueWanted, true);
    if (!conjecture)
      return this.exact.decide && this.exactly(state, () => this.exact.decide?.(state, budget, valueWanted), budget);
    if (conjecture.of === 'values') return undefined;
    const verdict = {
      checkedTo: this.checkedTo(conjecture, budget),
      winningOptions: () => conjecture.optionsWithValue(0n, budget),
    };
    return conjecture.value === 0n ? { ...verdict, outcome: 'P', value: 0n } : { ...verdict, outcome: 'N' };
  }

  reasons(state: State, budget: Budget): Phrase[] {
    return this.conjecture(state, budget)?.reasons(budget) ?? this.exact.reasons(state, budget);
  }

  private questionOf(budget: Budget): Question<State, Kind> {
    const question = this.questions.get(budget) ?? new Question();
    this.questions.set(budget, question);
    return question;
  }

  private checkedTo({ isProved }: Conjecture<State>, budget: Budget): number | undefined {
    return isProved ? undefined : this.questionOf(budget).discovery?.checkedTo;
  }

  /** Exact work, whose limit also says why no pattern stood in for it. */
  private exactly<Result>(state: State, work: () => Result, budget: Budget): Result {
    try {
      this.rule.cost.requireCallable(state, budget);
      return work();
    } catch (error) {
      if (!(error instanceof LimitError) || error.code === 'aborted') throw error;
      const { discovery, failsAt } = this.questionOf(budget);
      const unfit = discovery && (failsAt === undefined ? lackOfPattern(discovery) : failure(discovery, failsAt));
      const lack = discovery && budget.limits.proved ? phrase`no pattern could be proved` : unfit;
      throw lack ? new LimitError(error.code, phrase`${lack}; ${error.phrase}`, error.remedy) : error;
    }
  }

  /** Undefined where the exact method must answer, or fail. */
  private conjecture(state: State, budget: Budget, valueWanted = true, isLone = false): Conjecture<State> | undefined {
    const { rule } = this;
    const size = budget.limits.proved && !rule.proofs?.theorems.areAtHand(budget) ? undefined : rule.sizeOf(state);
    if (size === undefined) return undefined;
    const [question, key] = [this.questionOf(budget), rule.key(state)];
    if (question.latest?.key === key) return question.latest?.conjecture;
    if (question.solved.has(key)) return undefined;
    if (rule.cost.isFaulty(state, budget)) return undefined;
    if (this.solvesAmongSiblings(state, valueWanted, question, budget)) {
      question.solved.add(key);
      return undefined;
    }
    const kept = this.byTheorem(state, budget);
    // A theorem on outcomes from an earlier question spares the search for a pattern in values.
    const suffices = kept?.of === 'values' || (kept && isLone && !(valueWanted && question.discovery));
    const conjecture = suffices ? kept : this.byPattern(state, size, valueWanted || !isLone, question, budget);
    question.latest = { key, conjecture };
    question.hasConjectured ||= conjecture !== undefined && !conjecture.isProved;
    return conjecture;
  }

  /** A conjectured value says more than a proved outcome, unless it is not wanted. */
  private byPattern(
    state: State,
    size: bigint,
    valueWanted: boolean,
    question: Question<State, Kind>,
    budget: Budget,
  ): Conjecture<State> | undefined {
    const [{ rule }, discovery] = [this, question.discovery ?? this.shared(question, budget) ?? this.discover(budget)];
    question.discovery = discovery;
    const byProof = (of: Kind['of']): Conjecture<State> | undefined => this.byProof(of, state, size, question, budget);
    const isOutcomeEnough = budget.limits.proved || !valueWanted || rule.proofs?.misere;
    const proved = byProof('values') ?? (isOutcomeEnough ? byProof('outcomes') : undefined);
    if (proved || budget.limits.proved) return proved;
    return (
      this.byFormula('values', state, size, question, budget) ??
      (question.failsAt === undefined ? rule.byRuns?.(discovery, state, budget) : undefined) ??
      byProof('outcomes') ??
      this.byFormula('outcomes', state, size, question, budget)
    );
  }

  private byTheorem(state: State, budget: Budget): Conjecture<State> | undefined {
    const [{ rule }, { proofs }] = [this, this.rule];
    const entries = proofs?.entriesOf(state) ?? [];
    const theorem = proofs?.theorems.covering(entries, proofs.misere);
    if (!proofs || !theorem) return undefined;
    const { formula } = theorem;
    const others = formula && rule.byFormula(formula as Kind, state, budget);
    return provedAnswer(
      theorem,
      entries,
      remains => proofs.optionOf(state, remains),
      others,
      ({ parts }) => parts.map(rule.key).sort().join(),
    );
  }

  /** Tries to prove the formula. One that the attempt shows to be false is used no more. */
  private byProof(
    of: Kind['of'],
    state: State,
    size: bigint,
    question: Question<State, Kind>,
    budget: Budget,
  ): Conjecture<State> | undefined {
    const [{ proofs }, { values, outcomes, isShared }] = [this.rule, question.discovery as Discovery<Kind>];
    if (!proofs || isShared || (of === 'values' && proofs.misere)) return undefined;
    if (values && !this.derivedOutcomes.has(values)) this.derivedOutcomes.set(values, outcomesOf(values));
    const formula = of === 'values' ? values : (outcomes ?? (values && this.derivedOutcomes.get(values)));
    const result = formula && proofs.theorems.seek(formula, proofs.shape, proofs.misere, budget);
    if (result && 'failsAt' in result && size >= result.holdsBelow) this.giveUp(result.failsAt, question, budget);
    const answer = result && 'of' in result ? this.byTheorem(state, budget) : undefined;
    return answer?.of === 'values' || of === 'outcomes' ? answer : undefined;
  }

  /** Earlier answers rest on a formula from the same table, so they must be asked for again. */
  private giveUp(failsAt: bigint, question: Question<State, Kind>, budget: Budget): void {
    if (question.failsAt !== undefined) return;
    question.failsAt = failsAt;
    question.latest = undefined;
    if (question.hasConjectured) throw budget.retraction(failure(question.discovery as Discovery<Kind>, failsAt));
  }

  private shared(question: Question<State, Kind>, budget: Budget): Discovery<Kind> | undefined {
    const siblings = siblingsOf(budget);
    if (siblings && question.shared === undefined) question.shared = this.rule.shared(siblings, budget) ?? null;
    return question.shared ?? undefined;
  }

  /** Siblings have one allowance for their searches. After that, a game that shares their formula gets a brief one. */
  private solvesAmongSiblings(
    state: State,
    valueWanted: boolean,
    question: Question<State, Kind>,
    budget: Budget,
  ): boolean {
    const [{ rule }, siblings, before] = [this, siblingsOf(budget), budget.steps];
    if (siblings && siblings.searchSteps > EFFORT.exactTable) {
      const search = (child: Budget): unknown => rule.search(state, valueWanted, child);
      if (question.examined++ < TESTED_STATES && rule.cost.isCallable(state, budget)) {
        if (budget.attempt(EFFORT.siblingSearch, search) !== undefined) return true;
      }
      if (this.shared(question, budget)) return false;
    }
    const isSolved = this.solves(state, valueWanted, question, budget);
    if (siblings) siblings.searchSteps += budget.steps - before;
    return isSolved;
  }

  /** Whether the exact method solves the state within the effort that it is due. */
  private solves(state: State, valueWanted: boolean, question: Question<State, Kind>, budget: Budget): boolean {
    const { rule } = this;
    const search = (effort: number): boolean =>
      budget.patience(PATIENCE.farAnswer).attempt(effort, child => rule.search(state, valueWanted, child)) !==
      undefined;
    // The cost of a table is only estimated, so the search is given room to exceed it.
    if (rule.isTabulable(state, budget) && this.unlessFailed(state, valueWanted, 4 * EFFORT.exactTable, search, budget))
      return true;
    if (question.examined++ >= rule.cost.mostExamined || !rule.cost.isCallable(state, budget)) return false;
    const full = rule.searchEffort(state);
    if (rule.cost.isHopeless(state, full, budget))
      return question.tokenSearchesLeft-- > 0 && search(TOKEN_SHARE * full);
    if (question.searchesLeft <= 0) return false;
    const before = budget.steps;
    const isSolved = this.unlessFailed(state, valueWanted, Math.min(question.searchesLeft, 1) * full, search, budget);
    question.searchesLeft -= Math.min(Math.max((budget.steps - before) / full, LEAST_SHARE), 1);
    return isSolved;
  }

  private unlessFailed(
    state: State,
    valueWanted: boolean,
    effort: number,
    search: (effort: number) => boolean,
    { memory }: Budget,
  ): boolean {
    const key = this.rule.key(state);
    const failed = this.failedSearches.get(key);
    if (failed && effort <= failed.effort && memory <= failed.memory && (valueWanted || !failed.valueWanted))
      return false;
    if (search(effort)) return true;
    this.failedSearches.set(key, { effort, memory, valueWanted });
    return false;
  }

  private discover(budget: Budget): Discovery<Kind> {
    const discovery = this.discoveries.get(budget.memory) ?? this.rule.discover(budget);
    this.discoveries.set(budget.memory, discovery);
    return discovery;
  }

  private byFormula(
    of: Kind['of'],
    state: State,
    size: bigint,
    question: Question<State, Kind>,
    budget: Budget,
  ): Conjecture<State> | undefined {
    const { rule } = this;
    const discovery = question.discovery as Discovery<Kind>;
    const formula = discovery[of as 'values'];
    if (!formula || size > (discovery.validTo?.[of] ?? size) || question.failsAt !== undefined) return undefined;
    if (!this.isRefuted(formula, state, question, budget)) return rule.byFormula(formula, state, budget);
    this.giveUp(size, question, budget);
    return undefined;
  }

  private isRefuted(formula: Kind, state: State, question: Question<State, Kind>, budget: Budget): boolean {
    const [{ rule }, before] = [this, budget.steps];
    if (question.tested++ >= TESTED_STATES && question.testSteps > EFFORT.testsOfQuestion) return false;
    const isRefuted =
      rule.cost.isTestable(state, budget) &&
      budget.attempt(EFFORT.testAtPosition, child => rule.refutes(formula, state, child));
    question.testSteps += Math.max(budget.steps - before, LEAST_TEST);
    return isRefuted === true;
  }
}

const failure = ({ checkedTo }: Discovery<unknown>, size: bigint): Phrase =>
  phrase`the pattern of the table up to ${checkedTo} fails at ${size}`;

/** Why no formula gives the values at every size; undefined if one does. */
function lackOfPattern({ values, outcomes, checkedTo, validTo }: Discovery<unknown>): Phrase | undefined {
  if (values)
    return validTo?.values === undefined ? undefined : phrase`the pattern is known only up to ${validTo.values}`;
  return outcomes
    ? phrase`the values up to ${checkedTo} show no pattern, and a pattern in outcomes decides no sum`
    : phrase`the values up to ${checkedTo} show no pattern`;
}
