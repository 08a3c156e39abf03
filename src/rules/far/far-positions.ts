// Far answers for a rule with `moves`: on one number, a tuple, a list or a string. The shape is that of the position.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { InputError } from '../../core/errors.js';
import type { Evaluation, Option, Verdict } from '../../core/game.js';
import type { Integer } from '../../core/integers.js';
import type { Phrase } from '../../core/phrase.js';
import { alphabetOf, codePoints, LONGEST_TUPLE, lengthOf, type Shape } from '../../core/shape.js';
import type { Plane } from '../../games/entry.js';
import { narrowed } from '../../heap/tables.js';
import type { AnyFormula } from '../../pattern/term.js';
import { underNormalPlay } from '../../search/normal-play.js';
import { PositionMoves } from '../../search/position-moves.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import { discoverRule } from '../discovery/discover-rule.js';
import type { Discovery } from '../discovery/discovery.js';
import { RuleGame } from '../position-rule.js';
import { entriesOf, lettersIn, namedEntries, shapeOfRule } from '../shape.js';
import { formatValue } from '../state-text.js';
import { CallMeter } from './call-meter.js';
import { formulaConjecture } from './conjecture.js';
import { type FarCost, meteredCost, sampledCost, slowGameFrom } from './far-cost.js';
import { FarSolver, type Solver } from './far-solver.js';
import { TESTED_OPTIONS } from './mex-test.js';
import { numberRuleOracle } from './oracles.js';
import { FormulaJudge, sizeOfEntries } from './position-tests.js';
import { Theorems } from './theorems.js';

/** A position with no more below it than the first is searched without ado; with no more than the second, if it has few moves. */
const [SURELY_SEARCHED, MOST_SEARCHED] = [4096, 16_777_216];
/** A rule on one number that takes more steps than this for each option slows the search down. */
const PLAIN_OPTION = 32;
/** What an option of a plain rule on pairs is worth, by the meter. */
const PLAIN_STEPS = 1.5;

/** How many positions of this length have no larger entries. Of a string, every one as long is counted. */
function positionsBelow(entries: readonly Integer[], shape: Shape): number {
  if (shape.kind === 'string') return Math.max(2, codePoints(shape.alphabet).length) ** entries.length;
  return entries.reduce<number>((below, entry) => below * Math.max(2, Number(entry) + 1), 1);
}

/** The same game, but where a position is out of reach it answers by a pattern, as a conjecture. */
export class FarRuleGame extends RuleGame {
  readonly theorems: Theorems;
  /** By the convention and the shape. */
  private readonly farSolvers = new Map<string, Solver<unknown>>();
  private takesLists: boolean | undefined;
  private readonly exact: Solver<unknown> = {
    evaluate: (state, budget) => super.evaluate(state, budget),
    optionsWithValue: (state, target, budget) => super.optionsWithValue(state, target, budget),
    decide: (state, budget, valueWanted) => super.decide(state, budget, valueWanted),
    reasons: () => super.reasons(),
  };

  constructor(name: string, rule: UserPositionRule, theorems = new Theorems(rule)) {
    super(name, rule);
    this.theorems = theorems;
  }

  /** The game's table on two coordinates, never conjectured. */
  plane(): Plane {
    const values: Plane['values'] = (_rows, _columns, budget) => (row, column) =>
      this.search.value([this.integer(row), this.integer(column)], budget);
    return { name: this.name, origin: 0, values };
  }

  override evaluate(state: unknown, budget: Budget): Evaluation {
    this.requireValues();
    return (this.solverFor(state, false) ?? this.exact).evaluate(state, budget);
  }

  override optionsWithValue(state: unknown, target: bigint, budget: Budget): Iterable<Option<unknown>> {
    return (this.solverFor(state, false) ?? this.exact).optionsWithValue(state, target, budget);
  }

  override decide(state: unknown, budget: Budget, valueWanted: boolean): Verdict<unknown> | undefined {
    const verdict = (this.solverFor(state, false) ?? this.exact).decide?.(state, budget, valueWanted && !this.hasGoals);
    return verdict && this.hasGoals ? { ...verdict, value: undefined } : verdict;
  }

  override decideMisere(state: unknown, budget: Budget): Verdict<unknown> | undefined {
    const solver = this.solverFor(state, true);
    if (!solver) return super.decideMisere(state, budget);
    const verdict = solver.decide?.(state, budget, false);
    return verdict && { reasons: () => solver.reasons(state, budget), ...verdict, value: undefined };
  }

  override reasons(state?: unknown, budget?: Budget): Phrase[] {
    return (budget && this.solverFor(state, false)?.reasons(state, budget)) || super.reasons();
  }

  /** A short array is a tuple, unless the rule takes lists of any length. */
  private shapeOf(state: unknown): Shape {
    const { rule } = this.moves;
    if (typeof state === 'string') return { kind: 'string', alphabet: alphabetOf(lettersIn(rule) + state) };
    if (!Array.isArray(state)) return { kind: 'number' };
    if (state.length < 2 || state.length > LONGEST_TUPLE) return { kind: 'list' };
    this.takesLists ??= namedEntries(rule) === Infinity || shapeOfRule(rule)?.kind === 'list';
    return this.takesLists ? { kind: 'list' } : { kind: 'tuple', length: state.length };
  }

  /** Undefined where the exact method is sure to be used. */
  private solverFor(state: unknown, misere: boolean): Solver<unknown> | undefined {
    const loose: Shape =
      typeof state === 'string'
        ? { kind: 'string', alphabet: alphabetOf(state) }
        : { kind: Array.isArray(state) ? 'list' : 'number' };
    const entries = entriesOf(state, loose);
    if (!entries || positionsBelow(entries, loose) <= SURELY_SEARCHED) return undefined;
    const shape = this.shapeOf(state);
    const key = JSON.stringify([misere, shape]);
    const solver = this.farSolvers.get(key) ?? this.farSolver(shape, misere);
    this.farSolvers.set(key, solver);
    return solver;
  }

  /** The small positions are our own guess at the rule's, so a fault among them is not reported. */
  private discover(shape: Shape, misere: boolean, budget: Budget): Discovery<AnyFormula> {
    const nothing = { first: 0, checkedTo: 0 };
    const discover = (child: Budget): Discovery<AnyFormula> => discoverRule(this.moves.rule, shape, misere, {}, child);
    try {
      return budget.attempt(EFFORT.positionDiscovery, discover) ?? nothing;
    } catch (error) {
      if (error instanceof InputError) return nothing;
      throw error;
    }
  }

  /** Its far numbers stay bigints. */
  private stateAt(entries: readonly bigint[], shape: Shape): unknown {
    const items = entries.map(entry => (this.bigints ? entry : narrowed(entry)));
    return this.checked(shape.kind === 'number' ? items[0] : items);
  }

  private farSolver(shape: Shape, misere: boolean): Solver<unknown> {
    const moves = new PositionMoves(underNormalPlay(this.moves.rule, misere));
    const [meter, judges] = [new CallMeter(moves.rule), new Map<AnyFormula, FormulaJudge>()];
    const entriesAt = (state: unknown): readonly Integer[] => entriesOf(state, shape) as readonly Integer[];
    const sizeOf = (state: unknown): bigint => sizeOfEntries(entriesAt(state), shape);
    const sampled = shape.kind === 'number' ? numberRuleOracle(moves).cost : undefined;
    const cost: FarCost<unknown> = sampled
      ? sampledCost(
          sampled,
          BigInt(MOST_SEARCHED),
          sizeOf,
          (size, budget) => slowGameFrom(this.integer(size), moves, budget),
          true,
        )
      : meteredCost(meter, moves);
    const judgeOf = (formula: AnyFormula): FormulaJudge => {
      judges.set(formula, judges.get(formula) ?? new FormulaJudge(formula, moves, shape));
      return judges.get(formula) as FormulaJudge;
    };
    // Under misère play, a rule with parts is better served by the search of sums.
    const searched = (state: unknown, budget: Budget): Verdict<unknown> =>
      this.searchedVerdict(state, 'misere', budget);
    const exact = misere ? { ...this.exact, decide: this.moves.rule.parts ? () => undefined : searched } : this.exact;
    return new FarSolver<unknown, AnyFormula>(exact, {
      cost,
      sizeOf,
      key: state => formatValue(state, this.bigints),
      isTabulable: state => isTabulable(state, entriesAt(state), shape, meter),
      // The search counts options, and not what the rule does to find them. A costly rule gets fewer.
      searchEffort: state =>
        EFFORT.exactPositions /
        (sampled
          ? Math.max(1, sampled.stepsPerOption(sizeOf(state)) / PLAIN_OPTION)
          : Math.max(1, meter.stepsPerOption(state) / PLAIN_STEPS)),
      search: (state, valueWanted, budget) =>
        misere ? searched(state, budget) : (super.decide(state, budget, valueWanted) ?? super.evaluate(state, budget)),
      discover: budget => this.discover(shape, misere, budget),
      shared: (siblings, budget) =>
        siblings.discover({ rule: moves.rule, shape, hasValues: moves.rule === this.moves.rule }, budget),
      refutes: (formula, state, budget) => judgeOf(formula).test(state, TESTED_OPTIONS, budget).verdict === 'fails',
      proofs:
        lengthOf(shape) === undefined
          ? undefined
          : {
              theorems: this.theorems,
              shape,
              misere,
              entriesOf: state => entriesAt(state).map(BigInt),
              optionOf: (state, [{ entries }]) => this.optionTo(state, this.stateAt(entries, shape)),
            },
      byFormula: (formula, state, budget) => {
        const judge = judgeOf(formula);
        const value = judge.value(state, budget);
        const winning = (target: bigint, later: Budget): Iterable<Option<unknown>> => {
          const valueAt = judge.optionValuer(later);
          return this.optionsWhere(state, [next => valueAt(next) === target], later);
        };
        return value === undefined
          ? undefined
          : formulaConjecture(formula, value, later => cost.isCallable(state, later), winning);
      },
    });
  }
}

/** Whether a search of every position below this one, each with as many moves, is within `EFFORT.exactTable`. */
function isTabulable(state: unknown, entries: readonly Integer[], shape: Shape, meter: CallMeter): boolean {
  const below = positionsBelow(entries, shape);
  if (below > MOST_SEARCHED) return false;
  const mostOptions = EFFORT.exactTable / (below * Math.max(1, entries.length / 2));
  const likelyOptions = entries.reduce<number>((sum, entry) => sum + (shape.kind === 'string' ? 1 : Number(entry)), 0);
  return likelyOptions <= mostOptions || meter.hasFewOptions(state, mostOptions);
}
