// Far answers for a rule with `moves` whose position is one number or two.
import type { Budget } from '../../core/budget.js';
import { greatest } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Evaluation, Option, Verdict } from '../../core/game.js';
import type { Phrase } from '../../core/phrase.js';
import type { Plane } from '../../games/entry.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import { attempt } from '../discovery/clock.js';
import { discoverHeaps, type PatternedRules } from '../discovery/discover-heaps.js';
import { discoverPlane, type PatternedPlane } from '../discovery/discover-plane.js';
import type { Discovery } from '../discovery/discovery.js';
import { RuleGame } from '../position-rule.js';
import { type Exact, Fallback } from './fallback.js';
import { formulaGuess } from './guess.js';
import type { Outlook } from './scrutiny.js';
import { type Dimensions, placeOf, probeState, stateAt, stateOutlook, valueOfState } from './state-outlook.js';

type Kind = Formula | PairFormula;

/** A position with fewer below it than this is always searched. */
const MOST_SEARCHED = 16_777_216n;
const [SPARSE_SECONDS, DISCOVERY_SECONDS] = [3, 30];

/** The same game, but where a position is out of reach it answers by a pattern, as a conjecture. */
export class PatternedRuleGame extends RuleGame {
  private readonly outlooks: Outlook<Kind>[] = [];
  private readonly fallbacks: Fallback<unknown, Kind>[] = [];
  private readonly exact: Exact<unknown> = {
    evaluate: (state, budget) => super.evaluate(state, budget),
    optionsWithValue: (state, target, budget) => super.optionsWithValue(state, target, budget),
    decide: (state, budget, valueWanted) => super.decide(state, budget, valueWanted),
    reasons: () => super.reasons(),
  };

  outlook(dimensions: Dimensions): Outlook<Kind> {
    this.outlooks[dimensions] ??= stateOutlook(this, dimensions);
    return this.outlooks[dimensions];
  }

  /** The game's table on two coordinates, never conjectured. */
  plane(): PatternedPlane {
    const values: Plane['values'] = (_rows, _columns, budget) => (row, column) =>
      this.search.value([this.integer(row), this.integer(column)], budget);
    return { origin: 0, values, outlook: this.outlook(2) };
  }

  override evaluate(state: unknown, budget: Budget): Evaluation {
    return this.solverFor(state).evaluate(state, budget);
  }

  override optionsWithValue(state: unknown, target: bigint, budget: Budget): Iterable<Option<unknown>> {
    return this.solverFor(state).optionsWithValue(state, target, budget);
  }

  override decide(state: unknown, budget: Budget, valueWanted: boolean): Verdict<unknown> | undefined {
    return this.solverFor(state).decide?.(state, budget, valueWanted);
  }

  override reasons(state?: unknown, budget?: Budget): Phrase[] {
    return budget ? this.solverFor(state).reasons(state, budget) : super.reasons();
  }

  private solverFor(state: unknown): Exact<unknown> {
    const dimensions = Array.isArray(state) ? 2 : 1;
    const place = placeOf(state, dimensions) ?? [];
    if (place.reduce((below, item) => below * (item + 1n), 1n) <= MOST_SEARCHED) return this.exact;
    // Only a bit mask with its highest bit set gets past the reach.
    if (place.some(item => item > (this.outlook(dimensions).ladder.reach ?? item))) return this.exact;
    this.fallbacks[dimensions] ??= this.fallback(dimensions);
    return this.fallbacks[dimensions];
  }

  /** The table is our own guess at the rule's positions, so a fault in it is none of the user's. */
  private discover(dimensions: Dimensions, budget: Budget): Discovery<Kind> {
    const nothing = { first: 0, checkedTo: 0 };
    const evaluate = (heap: bigint, short: Budget): Evaluation => super.evaluate(stateAt(this, [heap]), short);
    const heaps: PatternedRules = {
      name: this.name,
      format: String,
      options: () => [],
      evaluate,
      outlook: this.outlook(1),
    };
    const search = (short: Budget): Discovery<Kind> =>
      dimensions === 1 ? discoverHeaps(heaps, {}, short) : discoverPlane(this.plane(), {}, short);
    try {
      return attempt(budget, DISCOVERY_SECONDS, search) ?? nothing;
    } catch (error) {
      if (error instanceof InputError) return nothing;
      throw error;
    }
  }

  private fallback(dimensions: Dimensions): Fallback<unknown, Kind> {
    const { ladder } = this.outlook(dimensions);
    const sizeOf = (state: unknown): bigint => (placeOf(state, dimensions) as bigint[]).reduce(greatest);
    return new Fallback<unknown, Kind>(this.exact, {
      ladder,
      longestTable: MOST_SEARCHED,
      sparseSeconds: SPARSE_SECONDS,
      sizeOf,
      key: String,
      discover: budget => this.discover(dimensions, budget),
      prober: (formula, state) => (_, mostOptions, budget) => probeState(this, formula, state, mostOptions, budget),
      byFormula: (formula, state, budget) => {
        const value = valueOfState(formula, state, budget);
        const isCallable = (later: Budget): boolean => ladder.isQuick(sizeOf(state), later);
        const moves = (target: bigint, short: Budget): Iterable<Option<unknown>> =>
          this.optionsWhere(state, [next => valueOfState(formula, next, short) === target], short);
        return value === undefined ? undefined : formulaGuess(formula, value, isCallable, moves);
      },
    });
  }
}
