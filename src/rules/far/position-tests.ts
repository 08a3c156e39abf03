// Tests a formula for a rule with `moves` against the rule itself, at positions far beyond its table: the values must
// obey the mex rule. Losing positions are rare among random ones, so each test goes on along the winning moves.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least, sumOf } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { seededRandom } from '../../core/random.js';
import { codePoints, lengthOf, type Shape } from '../../core/shape.js';
import { evaluator, scopeTest, Undefined } from '../../pattern/evaluate.js';
import type { AnyFormula } from '../../pattern/term.js';
import { isInDomain, isOver } from '../../search/normal-play.js';
import { PositionMoves } from '../../search/position-moves.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import { type Box, randomRow, randomWord } from '../discovery/boxes.js';
import { entriesOf, stateWith } from '../shape.js';
import { CallMeter } from './call-meter.js';
import { constantsOf } from './constants.js';
import { checkMex, type MexResult } from './mex-test.js';

/** What `validTo` bounds: the largest entry of a tuple, the length of a string, and both the sum and the length of a list. */
export function sizeOfEntries(entries: readonly Integer[], shape: Shape): bigint {
  if (shape.kind === 'string') return BigInt(entries.length);
  const numbers = entries.map(BigInt);
  return shape.kind === 'list' ? greatest(sumOf(numbers), BigInt(entries.length)) : numbers.reduce(greatest);
}

/** Of the options that a formula does not cover, so many are asked whether they end the game, each in so many steps. */
const [MOST_ASKED, ASKING_STEPS] = [32, 5000];
/** The steps of copying a state, checking it and turning it into bigints. */
const [STEPS_PER_STATE, STEPS_PER_ENTRY] = [24, 4];

/** A formula without parameters, as a judge of the states of a rule under normal play. */
export class FormulaJudge {
  readonly formula: AnyFormula;
  private readonly moves: PositionMoves;
  private readonly meter: CallMeter;
  private readonly shape: Shape;
  private readonly run: (frame: bigint[], budget: Budget) => bigint;
  private readonly isInScope: (frame: bigint[], budget: Budget) => boolean;

  constructor(formula: AnyFormula, moves: PositionMoves, shape: Shape) {
    this.formula = formula;
    this.moves = moves;
    this.meter = new CallMeter(moves.rule);
    this.shape = shape;
    this.run = evaluator(formula);
    this.isInScope = scopeTest(formula);
  }

  /** Of outcomes it is 0 for a loss and 1 for a win. Undefined where the formula is not claimed. */
  value(state: unknown, budget: Budget): bigint | undefined {
    const entries = entriesOf(state, this.shape);
    budget.tick(STEPS_PER_STATE + STEPS_PER_ENTRY * (entries?.length ?? 0));
    if (!entries?.length || !isInDomain(this.moves.rule, state)) return isOver(state) ? 0n : undefined;
    const frame = entries.map(BigInt);
    if (!this.isInScope(frame, budget)) return undefined;
    const result = this.run(frame, budget);
    return this.formula.of === 'values' ? result : 1n - result;
  }

  /** `value`, for the options of one state. One that the formula does not cover has the value 0 if it has no move. */
  optionValuer(budget: Budget): (next: unknown) => bigint | undefined {
    const { moves, meter } = this;
    let asked = 0;
    const endsGame = (next: unknown): boolean =>
      !moves.rule.parts &&
      asked++ < MOST_ASKED &&
      meter.affords(next, ASKING_STEPS, 1) &&
      moves.results('moves', next, budget).next().done === true;
    return next => this.value(next, budget) ?? (endsGame(next) ? 0n : undefined);
  }

  /** Whether the first options contradict the formula, how many were read, and an option to test next: a losing one if there is one. */
  test(state: unknown, mostOptions: number, budget: Budget): MexResult & { readonly next?: unknown } {
    try {
      const own = this.value(state, budget);
      if (own === undefined) return { verdict: 'open', options: 1 };
      const values = new Set<bigint | undefined>();
      let [options, next]: [number, unknown] = [0, undefined];
      const valueAt = this.optionValuer(budget);
      for (const option of this.moves.results('moves', state, budget)) {
        const value = valueAt(option);
        // The spacing of the powers of 2 picks an option from well within the list.
        if (!values.has(0n) && value !== undefined && (value === 0n || (options & (options - 1)) === 0)) next = option;
        values.add(++options > mostOptions ? undefined : value);
        if (options > mostOptions || (value === 0n && this.formula.of === 'outcomes')) break;
      }
      return { ...checkMex(own, this.formula.of, { values, options }), next };
    } catch (error) {
      if (error instanceof Undefined) return { verdict: 'fails', options: 1 };
      throw error;
    }
  }
}

const SIDES = [12, 20, 36, 70, 130, 300, 1100, 5000, 70_000, 2 ** 24];
const LENGTHS = [16, 21, 34, 65, 130];
const [WALKS_PER_BOX, TRIES_PER_WALK, MOST_OPTIONS] = [24, 40, 4000];
/**
 * The turns of a walk. A formula that is wrong by a parity which play keeps obeys the mex rule until the game ends, so
 * the boxes whose games are short get long walks too.
 */
const [SHORT_WALK, LONG_WALK] = [4, 130];
/** The rule may change its ways near a constant or a parameter, so these multiples of the largest few are tested too. */
const [MULTIPLES, MOST_LANDMARKS] = [[1.1, 2.1, 5.2], 3];

function boxesFor(shape: Shape, landmarks: readonly bigint[], last: number): Box[] {
  const beside = landmarks.flatMap(landmark => MULTIPLES.map(factor => Math.ceil(factor * Number(landmark))));
  const sides = [...new Set([...SIDES, ...beside].map(side => Math.min(side, last)))].sort((a, b) => a - b);
  const fixed = lengthOf(shape);
  if (fixed) return sides.map(side => ({ length: fixed, side }));
  const lengths = [...LENGTHS, ...beside.filter(length => length < 1000)].filter(length => length <= last);
  if (shape.kind === 'string') return lengths.map(length => ({ length, side: codePoints(shape.alphabet).length - 1 }));
  return [
    ...sides.map((side, i) => ({ length: 3 + (i % 6), side })),
    ...lengths.map((length, i) => ({ length, side: 2 + 2 * i })),
  ];
}

/** A position up to `validTo` at which the rule contradicts the formula, if one is found within the effort. */
export function farCounterexample(
  formula: AnyFormula,
  rule: UserPositionRule,
  shape: Shape,
  validTo: bigint | undefined,
  effort: number,
  budget: Budget,
): readonly Integer[] | undefined {
  const [judge, meter, random] = [
    new FormulaJudge(formula, new PositionMoves(rule), shape),
    new CallMeter(rule),
    seededRandom(1n),
  ];
  const letters = shape.kind === 'string' ? codePoints(shape.alphabet) : undefined;
  const isClaimed = (state: unknown, child: Budget): boolean => {
    const entries = entriesOf(state, shape);
    return (
      !!entries?.length &&
      sizeOfEntries(entries, shape) <= (validTo ?? Infinity) &&
      judge.value(state, child) !== undefined
    );
  };
  const start = (box: Box, child: Budget): unknown => {
    for (let tries = 0; tries < TRIES_PER_WALK; tries++) {
      const own = { ...box, length: lengthOf(shape) ?? box.length - ((tries + Math.floor(2 * random())) % 2) };
      const state = stateWith(
        letters ? randomWord(own, random).map(place => letters[place]) : randomRow(own, random),
        shape,
        rule,
      );
      if (isClaimed(state, child)) return state;
    }
    return undefined;
  };
  const walk = (box: Box, turns: number, child: Budget): unknown => {
    for (let state = start(box, child), turn = 0; turn < turns && isClaimed(state, child); turn++) {
      if (!meter.affords(state, EFFORT.testCall, MOST_OPTIONS)) return void child.tick(EFFORT.testCall);
      const { verdict, next } = judge.test(state, MOST_OPTIONS, child);
      if (verdict === 'fails') return state;
      state = next;
    }
    return undefined;
  };
  const boxes = boxesFor(
    shape,
    constantsOf(rule).slice(-MOST_LANDMARKS),
    Number(least(validTo ?? 2n ** 32n, rule.reach?.heap ?? 2n ** 32n)),
  );
  const plans = [
    ...boxes.map(box => ({ box, turns: SHORT_WALK })),
    ...boxes.filter(({ length, side }) => length * side <= 4 * LONG_WALK).map(box => ({ box, turns: LONG_WALK })),
  ];
  for (const { box, turns } of plans) {
    const found = budget.attempt(effort / plans.length, child => {
      for (let walks = 0; walks < WALKS_PER_BOX; walks++) {
        try {
          const state = walk(box, turns, child);
          if (state !== undefined) return state;
        } catch (error) {
          // The position was our own choice, so a fault of the rule there refutes nothing.
          if (!(error instanceof InputError || error instanceof Undefined)) throw error;
        }
      }
      return undefined;
    });
    if (found !== undefined) return entriesOf(found, shape);
  }
  return undefined;
}
