// Answers for a user's rule at positions that its exact method cannot reach.
import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { Evaluation, Game, Verdict } from '../../core/game.js';
import type { Formula, PairFormula, Subject } from '../../pattern/term.js';
import { attempt, stopwatch } from '../discovery/clock.js';
import type { Discovery } from '../discovery/discovery.js';
import type { CallLadder } from './call-ladder.js';
import type { Guess } from './guess.js';
import type { Prober } from './probe.js';
import { tryProbe } from './scrutiny.js';

export type Exact<State> = Required<Pick<Game<State>, 'evaluate' | 'optionsWithValue' | 'reasons'>> &
  Pick<Game<State>, 'decide'>;

/** How one kind of rule comes by its conjectures. */
export interface Guesser<State, Kind> {
  readonly ladder: CallLadder;
  /** No table reaches past this size. */
  readonly longestTable: bigint;
  /** The time that exact work gets for one state past that. */
  readonly sparseSeconds: number;
  /** The heap, or the larger coordinate. Undefined where the exact method is sure to be used. */
  sizeOf(state: State): bigint | undefined;
  key(state: State): unknown;
  discover(budget: Budget): Discovery<Kind>;
  /** Tests the formula at this very state. */
  prober(formula: Kind, state: State): Prober;
  /** Undefined where the formula says nothing of the state. */
  byFormula(formula: Kind, state: State, budget: Budget): Guess<State> | undefined;
  /** For a state to which no formula for values applies. */
  otherwise?(state: State, budget: Budget): Guess<State> | undefined;
}

/** The time that exact work gets, in all, before patterns are sought. */
const EXACT_SECONDS = 6;
const TIMEOUT_SHARE = 0.3;
/** A size within this many times the table in which patterns were sought is still worth computing. */
const WITHIN_SIGHT = 1.5;
/** At how many of the states asked about the mex rule is tested, and with how much work. A batch may have millions. */
const [TESTED_STATES, TESTED_OPTIONS, TEST_SECONDS] = [8, 20_000, 0.5];

export class Fallback<State, Kind extends Formula | PairFormula> implements Exact<State> {
  private readonly exact: Exact<State>;
  private readonly guesser: Guesser<State, Kind>;
  private exactSeconds = EXACT_SECONDS;
  /** Whether the exact method has solved a state, where it has been tried. */
  private readonly tried = new Map<unknown, boolean>();
  private testsLeft = TESTED_STATES;
  private discovery: Discovery<Kind> | undefined;
  /** A state is asked for its outcome, its value and its moves in turn. */
  private latest: { readonly key: unknown; readonly guess: Guess<State> | undefined } | undefined;

  constructor(exact: Exact<State>, guesser: Guesser<State, Kind>) {
    this.exact = exact;
    this.guesser = guesser;
  }

  evaluate(state: State, budget: Budget): Evaluation {
    const guess = this.guess(state, budget);
    if (guess && !guess.isOutcome) return { value: guess.value, checkedTo: this.discovery?.checkedTo };
    return this.explained(state, () => this.exact.evaluate(state, budget), budget);
  }

  optionsWithValue(state: State, target: bigint, budget: Budget): ReturnType<Exact<State>['optionsWithValue']> {
    const guess = this.guess(state, budget);
    return guess?.isOutcome === false
      ? guess.optionsWithValue(target, budget)
      : this.exact.optionsWithValue(state, target, budget);
  }

  /** Only here does a pattern in outcomes count, since only a lone state is decided. */
  decide(state: State, budget: Budget, valueWanted: boolean): Verdict<State> | undefined {
    const guess = this.guess(state, budget, valueWanted);
    if (!guess)
      return this.exact.decide && this.explained(state, () => this.exact.decide?.(state, budget, valueWanted), budget);
    if (!guess.isOutcome) return undefined;
    const verdict = { checkedTo: this.discovery?.checkedTo, winningOptions: () => guess.optionsWithValue(0n, budget) };
    return guess.value === 0n ? { ...verdict, outcome: 'P', value: 0n } : { ...verdict, outcome: 'N' };
  }

  reasons(state: State, budget: Budget): ReturnType<Exact<State>['reasons']> {
    return this.guess(state, budget)?.reasons(budget) ?? this.exact.reasons(state, budget);
  }

  /** Throws where a call of the rule might never return. Past the rule's reach it refuses in its own words. */
  checkCallable(state: State, budget: Budget): void {
    const [{ ladder, longestTable }, size] = [this.guesser, this.guesser.sizeOf(state) ?? 0n];
    if (size <= longestTable || size > (ladder.reach ?? size) || ladder.callability(size, budget) !== 'slow') return;
    throw new LimitError('out-of-reach', `the rule is too slow to be called at ${size}`);
  }

  /** Exact work, whose limit says why no pattern stood in for it. */
  private explained<Result>(state: State, work: () => Result, budget: Budget): Result {
    try {
      this.checkCallable(state, budget);
      return work();
    } catch (error) {
      if (!(error instanceof LimitError) || !this.discovery || budget.limits.proved || error.code === 'aborted')
        throw error;
      const { values, outcomes, checkedTo, validTo } = this.discovery;
      if (values && validTo?.values === undefined) throw error;
      const lack = values
        ? `the pattern is known only up to ${validTo?.values}`
        : `the values up to ${checkedTo} show no pattern`;
      const sum = outcomes && !values ? ', and a pattern in outcomes decides no sum' : '';
      throw new LimitError(error.code, `${lack}${sum}; ${error.message}`);
    }
  }

  private isInSight(size: bigint): boolean {
    return size <= WITHIN_SIGHT * (this.discovery?.checkedTo ?? 0);
  }

  /** Whether the exact method is to answer: it has done so in a short try, or it has a fault to report. */
  private isExact(state: State, size: bigint, valueWanted: boolean, budget: Budget): boolean {
    const { exact, guesser } = this;
    const key = guesser.key(state);
    if (this.tried.has(key)) return this.tried.get(key) === true;
    const callability = guesser.ladder.callability(size, budget);
    if (callability !== 'quick' || this.exactSeconds <= 0) return callability === 'faulty';
    const most = size > guesser.longestTable ? guesser.sparseSeconds : EXACT_SECONDS;
    const [elapsed, seconds] = [stopwatch(), Math.min(most, this.exactSeconds, TIMEOUT_SHARE * budget.secondsLeft())];
    const result = attempt(
      budget,
      seconds,
      short => exact.decide?.(state, short, valueWanted) ?? exact.evaluate(state, short),
    );
    this.exactSeconds -= elapsed();
    this.tried.set(key, result !== undefined);
    return result !== undefined;
  }

  private byFormula(of: Subject, state: State, size: bigint, budget: Budget): Guess<State> | undefined {
    const { guesser } = this;
    const discovery = this.discovery as Discovery<Kind>;
    const formula = discovery[of];
    if (!formula || size > (discovery.validTo?.[of] ?? size)) return undefined;
    if (this.testsLeft > 0 && guesser.ladder.isExactAndQuick(size, budget)) {
      this.testsLeft--;
      const probe = guesser.prober(formula, state);
      if (attempt(budget, TEST_SECONDS, short => tryProbe(probe, size, TESTED_OPTIONS, short))?.verdict === 'fails') {
        // Earlier answers may rest on it, so it is not dropped in silence.
        throw new LimitError('out-of-reach', `the pattern of the table up to ${discovery.checkedTo} fails at ${size}`);
      }
    }
    return guesser.byFormula(formula, state, budget);
  }

  /** Undefined where the exact method must answer, or fail. */
  private guess(state: State, budget: Budget, valueWanted = true): Guess<State> | undefined {
    const { guesser } = this;
    const size = budget.limits.proved ? undefined : guesser.sizeOf(state);
    if (size === undefined || this.isInSight(size)) return undefined;
    const key = guesser.key(state);
    if (this.latest?.key === key) return this.latest?.guess;
    if (this.isExact(state, size, valueWanted, budget)) return undefined;
    this.discovery ??= guesser.discover(budget);
    if (this.isInSight(size)) return undefined;
    const guess =
      this.byFormula('values', state, size, budget) ??
      guesser.otherwise?.(state, budget) ??
      this.byFormula('outcomes', state, size, budget);
    this.latest = { key, guess };
    return guess;
  }
}
