// Chooses between the exact method and a pattern, for a position of a user's rule. The choice rests on counted steps
// alone, and each question has its own, so it is the same on every machine and whatever was asked before.
import type { Budget } from '../../core/budget.js';
import { EFFORT, PATIENCE } from '../../core/effort.js';
import { InputError, LimitError } from '../../core/errors.js';
import type { Evaluation, Game, Option, Verdict } from '../../core/game.js';
import { bitLength } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import type { Discovery } from '../discovery/discovery.js';
import type { Conjecture } from './conjecture.js';
import { isTestable } from './far-tests.js';
import { type MexTest, type Predictor, predictorOf, runMexTest, STEPS_PER_OPTION } from './mex-test.js';
import type { RuleCost } from './rule-cost.js';

export type Solver<State> = Required<Pick<Game<State>, 'evaluate' | 'optionsWithValue' | 'reasons'>> &
  Pick<Game<State>, 'decide'>;

/** What the choice needs from one kind of rule. A size is a heap, or the larger coordinate of a pair. */
export interface FarRule<State, Kind extends Formula | PairFormula> {
  readonly cost: RuleCost;
  /** Past this size, the exact method is not begun unless the rule is known to return there. */
  readonly longestTable: bigint;
  /** Undefined where the exact method is sure to be used. */
  sizeOf(state: State): bigint | undefined;
  key(state: State): unknown;
  /** Whether a table of every state up to this one is within `EFFORT.exactTable`. */
  isTabulable?(state: State, budget: Budget): boolean;
  /** The steps that a search from a state of this size may take. */
  searchEffort(size: bigint): number;
  /** Solves the state exactly, and charges the budget for all that this costs. */
  search(state: State, valueWanted: boolean, budget: Budget): unknown;
  /** The sum of the coordinates at each turn of a slow game from a typical state of this size. */
  slowGame(size: bigint, budget: Budget): Iterable<bigint>;
  discover(budget: Budget): Discovery<Kind>;
  /** Tests the formula at this very state. */
  mexTest(formula: Kind, state: State): MexTest;
  /** Undefined where the formula says nothing of the state. */
  byFormula(formula: Kind, predict: Predictor, state: State, budget: Budget): Conjecture<State> | undefined;
  /** For a state to which no formula for values applies. */
  byRuns?(discovery: Discovery<Kind>, state: State, budget: Budget): Conjecture<State> | undefined;
}

/** One question may have millions of states, as a batch does. It tests the mex rule at so many, with so many options. */
const [TESTED_STATES, TESTED_OPTIONS] = [8, 20_000];
/** The searches of one question may take as long as this many single ones. */
const SEARCHES_PER_QUESTION = 2;
/** Where a search looks hopeless, so many states still get this share of its effort, since their game may end at once. */
const [TOKEN_SEARCHES, TOKEN_SHARE] = [1000, 1e-5];
/** The least share that a search is charged, for what it costs to start and to stop. */
const LEAST_SHARE = 1e-4;
/** The length of a game is estimated from so many of its first turns. */
const [FEWEST_TURNS, MOST_TURNS] = [16, 4096];

/** What one question has used of its allowances, and what it has been told. */
class Question<State, Kind> {
  searchesLeft = SEARCHES_PER_QUESTION;
  tokenSearchesLeft = TOKEN_SEARCHES;
  testsLeft = TESTED_STATES;
  /** The keys of the states that a search has solved. */
  readonly solved = new Set<unknown>();
  discovery: Discovery<Kind> | undefined;
  /** A state is asked for its outcome, its value and its moves in turn. */
  latest: { readonly key: unknown; readonly conjecture: Conjecture<State> | undefined } | undefined;
}

/** A search that ran out. One with no more effort or memory would do so again. */
interface FailedSearch {
  readonly effort: number;
  readonly memory: number;
  readonly valueWanted: boolean;
}

export class FarSolver<State, Kind extends Formula | PairFormula> implements Solver<State> {
  private readonly exact: Solver<State>;
  private readonly rule: FarRule<State, Kind>;
  /** A question is all that is asked under one budget: a sum of many states, or a whole batch. */
  private readonly questions = new WeakMap<Budget, Question<State, Kind>>();
  // The rest are caches. They hold only what any question would find for itself.
  private readonly failedSearches = new Map<unknown, FailedSearch>();
  private readonly hopelessOctaves = new Map<number, boolean>();
  /** By the memory limit, which may bound the table. */
  private readonly discoveries = new Map<number, Discovery<Kind>>();
  private readonly predictors = new Map<Kind, Predictor>();

  constructor(exact: Solver<State>, rule: FarRule<State, Kind>) {
    this.exact = exact;
    this.rule = rule;
  }

  evaluate(state: State, budget: Budget): Evaluation {
    const conjecture = this.conjecture(state, budget);
    if (conjecture?.of === 'values') return { value: conjecture.value, checkedTo: this.checkedTo(budget) };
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
    const conjecture = this.conjecture(state, budget, valueWanted);
    if (!conjecture)
      return this.exact.decide && this.exactly(state, () => this.exact.decide?.(state, budget, valueWanted), budget);
    if (conjecture.of === 'values') return undefined;
    const verdict = {
      checkedTo: this.checkedTo(budget),
      winningOptions: () => conjecture.optionsWithValue(0n, budget),
    };
    return conjecture.value === 0n ? { ...verdict, outcome: 'P', value: 0n } : { ...verdict, outcome: 'N' };
  }

  reasons(state: State, budget: Budget): Phrase[] {
    return this.conjecture(state, budget)?.reasons(budget) ?? this.exact.reasons(state, budget);
  }

  /** Throws where a call of the rule might never return. Past the rule's reach, the call refuses in its own words. */
  checkCallable(state: State, budget: Budget): void {
    const [{ cost, longestTable }, size] = [this.rule, this.rule.sizeOf(state) ?? 0n];
    if (size <= longestTable || size > (cost.reach ?? size) || cost.callability(size, budget) !== 'costly') return;
    throw new LimitError('out-of-reach', phrase`the rule is too slow to be called at ${size}`);
  }

  private questionOf(budget: Budget): Question<State, Kind> {
    const question = this.questions.get(budget) ?? new Question();
    this.questions.set(budget, question);
    return question;
  }

  private checkedTo(budget: Budget): number | undefined {
    return this.questionOf(budget).discovery?.checkedTo;
  }

  /** Exact work, whose limit also says why no pattern stood in for it. */
  private exactly<Result>(state: State, work: () => Result, budget: Budget): Result {
    try {
      this.checkCallable(state, budget);
      return work();
    } catch (error) {
      if (!(error instanceof LimitError) || error.code === 'aborted') throw error;
      const { discovery } = this.questionOf(budget);
      const lack = discovery && lackOfPattern(discovery);
      throw lack ? new LimitError(error.code, phrase`${lack}; ${error.phrase}`, error.remedy) : error;
    }
  }

  /** Undefined where the exact method must answer, or fail. */
  private conjecture(state: State, budget: Budget, valueWanted = true): Conjecture<State> | undefined {
    const { rule } = this;
    const size = budget.limits.proved ? undefined : rule.sizeOf(state);
    if (size === undefined) return undefined;
    const [question, key] = [this.questionOf(budget), rule.key(state)];
    if (question.latest?.key === key) return question.latest?.conjecture;
    if (question.solved.has(key)) return undefined;
    const callability = rule.cost.callability(size, budget);
    // The exact method reports a fault with its place.
    if (callability === 'faulty') return undefined;
    if (callability === 'cheap' && this.solves(state, size, valueWanted, question, budget)) {
      question.solved.add(key);
      return undefined;
    }
    question.discovery ??= this.discover(budget);
    const conjecture =
      this.byFormula('values', state, size, question, budget) ??
      rule.byRuns?.(question.discovery, state, budget) ??
      this.byFormula('outcomes', state, size, question, budget);
    question.latest = { key, conjecture };
    return conjecture;
  }

  /** Whether the exact method solves the state within the effort that it is due. */
  private solves(
    state: State,
    size: bigint,
    valueWanted: boolean,
    question: Question<State, Kind>,
    budget: Budget,
  ): boolean {
    const { rule } = this;
    const search = (effort: number): boolean =>
      budget.patience(PATIENCE.farAnswer).attempt(effort, child => rule.search(state, valueWanted, child)) !==
      undefined;
    // The cost of a table is only estimated, so the search is given room to exceed it.
    if (
      rule.isTabulable?.(state, budget) &&
      this.unlessFailed(state, valueWanted, 4 * EFFORT.exactTable, search, budget)
    )
      return true;
    const full = rule.searchEffort(size);
    if (this.isHopeless(size, budget)) return question.tokenSearchesLeft-- > 0 && search(TOKEN_SHARE * full);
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

  /** Whether games from states of about this size last longer than a search could follow, as in "take 1 or 2". */
  private isHopeless(size: bigint, budget: Budget): boolean {
    const bits = bitLength(size);
    const isHopeless = this.hopelessOctaves.get(bits) ?? this.lastsTooLong((4n << BigInt(bits - 1)) / 3n, budget);
    this.hopelessOctaves.set(bits, isHopeless);
    return isHopeless;
  }

  /** Plays the first turns of one game, and supposes that the rest go at the same pace. */
  private lastsTooLong(size: bigint, budget: Budget): boolean {
    const { rule } = this;
    const sizes: bigint[] = [];
    const hasEnded = budget.attempt(EFFORT.slowGame, child => {
      try {
        for (const left of rule.slowGame(size, child)) {
          if (sizes.push(left) > MOST_TURNS) return false;
          child.tick(rule.cost.callSteps(size));
        }
      } catch (error) {
        // The state was our own choice, so a fault there is not reported.
        if (!(error instanceof InputError)) throw error;
      }
      return true;
    });
    if (hasEnded || sizes.length < FEWEST_TURNS) return false;
    const fall = sizes[0] - sizes[sizes.length - 1];
    return fall > 0n && STEPS_PER_OPTION * sizes.length * Number(sizes[0] / fall) > rule.searchEffort(size);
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
    if (!formula || size > (discovery.validTo?.[of] ?? size)) return undefined;
    if (question.testsLeft > 0 && isTestable(rule.cost, size, budget)) {
      question.testsLeft--;
      const test = rule.mexTest(formula, state);
      if (
        budget.attempt(EFFORT.testAtPosition, child => runMexTest(test, size, TESTED_OPTIONS, child))?.verdict ===
        'fails'
      ) {
        // Earlier answers may rest on the formula, so it is not dropped in silence.
        throw new LimitError(
          'out-of-reach',
          phrase`the pattern of the table up to ${discovery.checkedTo} fails at ${size}`,
        );
      }
    }
    const predict = this.predictors.get(formula) ?? predictorOf(formula);
    this.predictors.set(formula, predict);
    return rule.byFormula(formula, predict, state, budget);
  }
}

/** Why no formula gives the values at every size; undefined if one does. */
function lackOfPattern({ values, outcomes, checkedTo, validTo }: Discovery<unknown>): Phrase | undefined {
  if (values)
    return validTo?.values === undefined ? undefined : phrase`the pattern is known only up to ${validTo.values}`;
  return outcomes
    ? phrase`the values up to ${checkedTo} show no pattern, and a pattern in outcomes decides no sum`
    : phrase`the values up to ${checkedTo} show no pattern`;
}
