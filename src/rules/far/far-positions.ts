// Far answers for a rule with `moves` whose position is one number or two.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least, sumOf } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Evaluation, Option, Verdict } from '../../core/game.js';
import type { Phrase } from '../../core/phrase.js';
import type { Plane } from '../../games/entry.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import { discoverHeaps, type PatternedRules } from '../discovery/discover-heaps.js';
import { discoverPlane, type PatternedPlane } from '../discovery/discover-plane.js';
import type { Discovery } from '../discovery/discovery.js';
import { RuleGame } from '../position-rule.js';
import { formulaConjecture } from './conjecture.js';
import { constantsOf } from './constants.js';
import { FarSolver, type Solver } from './far-solver.js';
import { innerStepsOf } from './inner-steps.js';
import { checkMex, type MexResult, type MexTest, type Predictor, predictorOf, STEPS_PER_OPTION } from './mex-test.js';
import type { RuleOracle } from './oracles.js';
import { RuleCost } from './rule-cost.js';

type AnyFormula = Formula | PairFormula;
type Dimensions = 1 | 2;
type Coordinates = readonly bigint[];

/** A position with fewer below it than this is always searched. */
const MOST_SEARCHED = 16_777_216n;
/** How much of a row is searched for a losing position. */
const LONGEST_ROW = 1024n;
/** The search looks each option up, where a table of heaps only indexes. */
const OPTION_FACTOR = 2;
/** A rule that takes more steps than this for each option slows the search down. */
const PLAIN_OPTION = 32;

/** Undefined for a state of another shape. */
function coordinatesOf(state: unknown, dimensions: Dimensions): bigint[] | undefined {
  const items: unknown[] = dimensions === 1 ? [state] : Array.isArray(state) ? state : [];
  const isWhole = (item: unknown): item is bigint =>
    (typeof item === 'bigint' || Number.isSafeInteger(item)) && (item as bigint) >= 0;
  return items.length === dimensions && items.every(isWhole) ? items.map(BigInt) : undefined;
}

function stateAt(game: RuleGame, coordinates: Coordinates): unknown {
  return coordinates.length === 1 ? game.integer(coordinates[0]) : coordinates.map(item => game.integer(item));
}

/** The value that a formula gives a state, if it applies. */
function valueOfState(formula: AnyFormula, predict: Predictor, state: unknown, budget: Budget): bigint | undefined {
  budget.tick(STEPS_PER_OPTION);
  const coordinates = coordinatesOf(state, formula.kind === 'pair' ? 2 : 1);
  const origin = (formula.kind === 'pair' && formula.origin) || 0;
  return coordinates?.every(item => item >= origin) ? predict(coordinates, budget) : undefined;
}

function testState(
  game: RuleGame,
  formula: AnyFormula,
  predict: Predictor,
  state: unknown,
  mostOptions: number,
  budget: Budget,
): MexResult {
  const own = valueOfState(formula, predict, state, budget);
  if (own === undefined) return { verdict: 'open', options: 1 };
  const values = new Set<bigint | undefined>();
  let options = 1;
  for (const next of game.moves.results('moves', state, budget)) {
    values.add(options > mostOptions ? undefined : valueOfState(formula, predict, next, budget));
    if (options++ > mostOptions) break;
  }
  return checkMex(own, formula.of, { values, options });
}

/** The pair that stands for its size: off the diagonal and off the edges. */
const typicalPair = (size: bigint): Coordinates => [size, (5n * size) / 8n];

/** Pairs whose larger coordinate is `size`: on and near the diagonal, between it and the edges, and near those. */
function pairsOf(size: bigint): Coordinates[] {
  const pairs = [typicalPair(size), ...[size - 1n, size / 3n + 1n, 1n, 2n].map(other => [size, other])];
  return [[size, size], ...pairs.flatMap(pair => [pair, pair.toReversed()])];
}

/** Losing positions may be so few that none of `pairsOf` is one. */
function losingPairs(predict: Predictor, size: bigint, budget: Budget): Coordinates[] {
  for (let back = 0n; back < least(size, LONGEST_ROW); back++) {
    if (predict([size, size - back], budget) === 0n) return [[size, size - back]];
  }
  return [];
}

function positionMexTest(game: RuleGame, cost: RuleCost, formula: AnyFormula): MexTest {
  const predict = predictorOf(formula);
  return (size, mostOptions, budget) => {
    const isPair = formula.kind === 'pair';
    let [options, isOpen] = [isPair ? Number(LONGEST_ROW) : 0, false];
    for (const coordinates of isPair ? [...losingPairs(predict, size, budget), ...pairsOf(size)] : [[size]]) {
      if (isPair) budget.tick(cost.callSteps(size) / 2);
      const left = Math.max(mostOptions - options, 0);
      const result = testState(game, formula, predict, stateAt(game, coordinates), left, budget);
      if (result.verdict === 'fails') return result;
      options += result.options;
      isOpen ||= result.verdict === 'open';
    }
    return { verdict: isOpen ? 'open' : 'holds', options };
  };
}

function positionRuleOracle(game: RuleGame, dimensions: Dimensions): RuleOracle<AnyFormula> {
  const { moves } = game;
  const samplesAt = (size: bigint): Coordinates[] =>
    dimensions === 1 ? [[size]] : [typicalPair(size), [1n, size], [size, 1n]];
  const cost = new RuleCost({
    reach: moves.rule.reach?.heap,
    optionFactor: OPTION_FACTOR,
    positionsAt: size => samplesAt(size).map(coordinates => stateAt(game, coordinates)),
    // The rule may change the array that it is given.
    call: state => moves.call(moves.code.copy(state)),
    checkedCall: (state, budget) => moves.results('moves', state, budget),
    innerSteps: () => innerStepsOf(moves.rule, 'moves'),
  });
  return { cost, constants: constantsOf(moves.rule), mexTest: formula => positionMexTest(game, cost, formula) };
}

/** The game in which each move leaves the largest sum of coordinates that it can. */
function* slowGame(game: RuleGame, dimensions: Dimensions, size: bigint, budget: Budget): Generator<bigint> {
  let position: Coordinates | undefined = dimensions === 1 ? [size] : typicalPair(size);
  while (position) {
    yield sumOf(position);
    const state = stateAt(game, position);
    position = undefined;
    for (const next of game.moves.results('moves', state, budget)) {
      budget.tick(STEPS_PER_OPTION);
      const coordinates = coordinatesOf(next, dimensions);
      if (coordinates && (!position || sumOf(coordinates) > sumOf(position))) position = coordinates;
    }
  }
}

/** The same game, but where a position is out of reach it answers by a pattern, as a conjecture. */
export class FarRuleGame extends RuleGame {
  private readonly oracles: RuleOracle<AnyFormula>[] = [];
  private readonly farSolvers: Solver<unknown>[] = [];
  private readonly exact: Solver<unknown> = {
    evaluate: (state, budget) => super.evaluate(state, budget),
    optionsWithValue: (state, target, budget) => super.optionsWithValue(state, target, budget),
    decide: (state, budget, valueWanted) => super.decide(state, budget, valueWanted),
    reasons: () => super.reasons(),
  };

  oracle(dimensions: Dimensions): RuleOracle<AnyFormula> {
    this.oracles[dimensions] ??= positionRuleOracle(this, dimensions);
    return this.oracles[dimensions];
  }

  /** The game's table on two coordinates, never conjectured. */
  plane(): PatternedPlane {
    const values: Plane['values'] = (_rows, _columns, budget) => (row, column) =>
      this.search.value([this.integer(row), this.integer(column)], budget);
    return { name: this.name, origin: 0, values, oracle: this.oracle(2) };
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

  private solverFor(state: unknown): Solver<unknown> {
    const dimensions = Array.isArray(state) ? 2 : 1;
    const coordinates = coordinatesOf(state, dimensions) ?? [];
    if (coordinates.reduce((below, item) => below * (item + 1n), 1n) <= MOST_SEARCHED) return this.exact;
    // Only a bit mask with its highest bit set gets past the reach.
    if (coordinates.some(item => item > (this.oracle(dimensions).cost.reach ?? item))) return this.exact;
    this.farSolvers[dimensions] ??= this.farSolver(dimensions);
    return this.farSolvers[dimensions];
  }

  /** Small numbers are our own guess at the rule's positions, so a fault in their table is not reported. */
  private discover(dimensions: Dimensions, budget: Budget): Discovery<AnyFormula> {
    const nothing = { first: 0, checkedTo: 0 };
    const heaps: PatternedRules = {
      name: this.name,
      format: String,
      options: () => [],
      evaluate: (heap, child) => super.evaluate(stateAt(this, [heap]), child),
      oracle: this.oracle(1),
    };
    const discover = (child: Budget): Discovery<AnyFormula> =>
      dimensions === 1 ? discoverHeaps(heaps, {}, child) : discoverPlane(this.plane(), {}, child);
    try {
      return budget.attempt(EFFORT.positionDiscovery, discover) ?? nothing;
    } catch (error) {
      if (error instanceof InputError) return nothing;
      throw error;
    }
  }

  private farSolver(dimensions: Dimensions): Solver<unknown> {
    const { cost } = this.oracle(dimensions);
    const sizeOf = (state: unknown): bigint => (coordinatesOf(state, dimensions) as bigint[]).reduce(greatest);
    return new FarSolver<unknown, AnyFormula>(this.exact, {
      cost,
      longestTable: MOST_SEARCHED,
      sizeOf,
      key: String,
      // The search counts options, and not what the rule does to find them. A costly rule gets fewer.
      searchEffort: size => EFFORT.exactPositions / Math.max(1, cost.stepsPerOption(size) / PLAIN_OPTION),
      search: (state, valueWanted, budget) => super.decide(state, budget, valueWanted) ?? super.evaluate(state, budget),
      slowGame: (size, budget) => slowGame(this, dimensions, size, budget),
      discover: budget => this.discover(dimensions, budget),
      mexTest: (formula, state) => (_, mostOptions, budget) =>
        testState(this, formula, predictorOf(formula), state, mostOptions, budget),
      byFormula: (formula, predict, state, budget) => {
        const value = valueOfState(formula, predict, state, budget);
        const isCallable = (later: Budget): boolean => cost.callability(sizeOf(state), later) === 'cheap';
        const moves = (target: bigint, later: Budget): Iterable<Option<unknown>> =>
          this.optionsWhere(state, [next => valueOfState(formula, predict, next, later) === target], later);
        return value === undefined ? undefined : formulaConjecture(formula, value, isCallable, moves);
      },
    });
  }
}
