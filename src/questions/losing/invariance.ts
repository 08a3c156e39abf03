// Whether a rule on tuples is a vector subtraction game: one whose moves subtract the same vectors from every position,
// as in Nim or Wythoff's game. The vectors are read from the moves at the corner of the box. That the other positions
// have just those moves can only be tested, so what the sieve then finds is a conjecture.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { permutations } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { seededRandom } from '../../core/random.js';
import type { Shape } from '../../core/shape.js';
import { constantsOf } from '../../rules/far/constants.js';
import { entriesOf, stateWith } from '../../rules/shape.js';
import { isInDomain } from '../../search/normal-play.js';
import { PositionMoves } from '../../search/position-moves.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import { type Box, rowsOf } from './box.js';
import { fitsIn, indexIn, type LosingSet, sieve, type Vector } from './sieve.js';

/**
 * How a rule writes its options: with each entry in its place; in any order; or ascending, in which case it need not
 * understand a position in another order.
 */
type Order = 'kept' | 'any' | 'ascending';
const ORDERS: readonly Order[] = ['kept', 'any', 'ascending'];

/** A round tests so many positions, however many moves they have. */
const FEWEST_TESTS = 32;
const BYTES_PER_OPTION = 200;
/** The sieve numbers the bits of a line in 32-bit arithmetic, and a line may be 256 times as long as an entry. */
const LARGEST_ENTRY = 2 ** 22;

const ascending = (vector: Vector): number[] => vector.toSorted((a, b) => a - b);
const isAscending = (vector: Vector): boolean => vector.every((entry, i) => i === 0 || vector[i - 1] <= entry);

/** Every run tests the same positions. It gives a number from 0 to `most`. */
function seeded(): (most: number) => number {
  const random = seededRandom(1n);
  return most => Math.floor(random() * (most + 1));
}

/** The losing positions, and the largest entry up to which every position was tested. */
export interface Sieved {
  readonly losing: LosingSet;
  readonly checkedTo: number;
}

/** The guess that a rule subtracts fixed vectors, and writes its options in this order. */
class Subtraction {
  private readonly moves: PositionMoves;
  private readonly shape: Shape;
  private readonly box: Box;
  private readonly order: Order;
  private readonly budget: Budget;
  private readonly corner: Vector;
  /** Where the vectors are read. Entries that may change places need the same room. */
  private readonly outer: Vector;
  private readonly random = seeded();
  /** Those with the smaller largest entry come first. */
  private vectors: readonly Vector[] = [];

  constructor(rule: UserPositionRule, box: Box, order: Order, budget: Budget) {
    this.moves = new PositionMoves(rule);
    this.shape = { kind: 'tuple', length: box.to.length };
    this.box = box;
    this.order = order;
    this.budget = budget;
    this.corner = box.to.map(Number);
    this.outer = order === 'kept' ? this.corner : this.corner.map(() => Math.max(...this.corner));
  }

  /** How many moves the corner has; undefined if they are no subtractions, or too many to hold. */
  readVectors(): number | undefined {
    const { outer, budget } = this;
    const options = budget.attempt(Infinity, () => this.optionsAt(outer));
    if (!options || options.has(indexIn(outer, outer))) return undefined;
    const vectors: Vector[] = [];
    for (const option of options.values()) {
      const vector = outer.map((entry, i) => entry - option[i]);
      vectors.push(...(this.order === 'kept' ? [vector] : permutations(vector)));
      budget.require(vectors.length * BYTES_PER_OPTION, phrase`the list of moves`);
    }
    this.vectors = vectors.sort((a, b) => Math.max(...a) - Math.max(...b));
    return vectors.length;
  }

  /** Undefined if a test fails. */
  solve(misere: boolean, effort: number): Sieved | undefined {
    const { corner, budget } = this;
    const checkedTo = this.testSmallBox(effort);
    const draw = this.sampler();
    if (checkedTo === undefined || !this.passesRound(effort, () => this.checkedOptions(draw()) !== undefined))
      return undefined;
    const losing = sieve(
      this.vectors.filter(vector => fitsIn(vector, corner)),
      corner,
      misere,
      budget,
    );
    // Nearly every random position wins, so each is followed by a loss with the same prefix.
    const passes = this.passesRound(effort, () => {
      const position = draw();
      const prefix = position.slice(0, -1);
      const entries = losing.after(prefix);
      const losses = entries.length > 0 ? [[...prefix, entries[this.random(entries.length - 1)]]] : [];
      return [position, ...losses].every(tested => this.obeysRule(tested, losing, misere));
    });
    return passes ? { losing, checkedTo } : undefined;
  }

  /** The same for two positions just when they differ at most in an order that does not matter. */
  private keyOf(position: Vector): number {
    return indexIn(this.order === 'kept' ? position : ascending(position), this.outer);
  }

  /** The rule's options by their keys; undefined if one is not a tuple in the box, in the rule's order. */
  private optionsAt(position: Vector): Map<number, Vector> | undefined {
    const { moves, shape, budget } = this;
    const options = new Map<number, Vector>();
    for (const next of moves.results('moves', stateWith(position, shape, moves.rule), budget)) {
      const option = entriesOf(next, shape)?.map(Number);
      if (!option || !fitsIn(option, this.outer) || (this.order === 'ascending' && !isAscending(option)))
        return undefined;
      options.set(this.keyOf(option), option);
      budget.require(options.size * BYTES_PER_OPTION, phrase`the list of moves`);
    }
    return options;
  }

  /** What the vectors leave of the position, if the rule has just those options there. */
  private checkedOptions(position: Vector): Vector[] | undefined {
    const { moves, shape, box, budget } = this;
    const isAsked = (): boolean => !box.unordered && isInDomain(moves.rule, stateWith(position, shape, moves.rule));
    const options = this.optionsAt(this.order === 'ascending' && !isAsked() ? ascending(position) : position);
    const [largest, left] = [Math.max(...position), [] as Vector[]];
    for (const vector of this.vectors) {
      budget.tick();
      if (Math.max(...vector) > largest) break;
      if (fitsIn(vector, position)) left.push(position.map((entry, i) => entry - vector[i]));
    }
    const keys = new Set(left.map(option => this.keyOf(option)));
    return options?.size === keys.size && [...keys].every(key => options.has(key)) ? left : undefined;
  }

  private obeysRule(position: Vector, losing: LosingSet, misere: boolean): boolean {
    const options = this.checkedOptions(position);
    if (!options) return false;
    const wins = options.length === 0 ? misere : options.some(option => losing.has(option));
    return wins !== losing.has(position);
  }

  /** Tests every position with entries up to 0, then 1, and so on. Gives the last bound that was reached. */
  private testSmallBox(effort: number): number | undefined {
    const { corner, budget } = this;
    const lastStep = budget.steps + effort;
    for (let side = 0; ; side++) {
      const cube = { from: corner.map(() => 0), to: corner.map(entry => Math.min(entry, side)), unordered: false };
      for (const row of rowsOf(cube, budget)) {
        if (row.includes(side) && !this.checkedOptions(row.map(Number))) return undefined;
      }
      if (budget.steps > lastStep || side === Math.max(...corner)) return side;
    }
  }

  private passesRound(effort: number, test: () => boolean): boolean {
    const lastStep = this.budget.steps + effort;
    for (let tests = 0; tests < FEWEST_TESTS || this.budget.steps < lastStep; tests++) if (!test()) return false;
    return true;
  }

  /** Random positions. Many of their entries are where a rule tends to change: equal to another, or at one of its constants. */
  private sampler(): () => Vector {
    const { corner, random } = this;
    const constants = [0n, ...constantsOf(this.moves.rule)]
      .map(Number)
      .filter(constant => constant <= Math.max(...corner));
    const nearConstant = (): number => constants[random(constants.length - 1)] + (random(1) ? 0 : random(2) - 1);
    return () => {
      const shared = random(Math.max(...corner));
      return corner.map(most => {
        const special = [shared, nearConstant(), nearConstant()][random(5)];
        return special >= 0 && special <= most ? special : random(most);
      });
    };
  }
}

/** About how many positions a search of the box visits. */
function positionsBelow({ to, unordered }: Box): number {
  return to.reduce<number>((count, entry, i) => (count * (Number(entry) + 1)) / (unordered ? i + 1 : 1), 1);
}

/**
 * The losing positions of a rule on tuples up to the corner of the box, as a conjecture. Undefined where they are to be
 * searched for: the box is small, or the rule is no vector subtraction game.
 */
export function bySubtraction(
  rule: UserPositionRule,
  box: Box,
  misere: boolean,
  budget: Budget,
  effort: number = EFFORT.invariance,
): Sieved | undefined {
  const largest = Math.max(...box.to.map(Number));
  if (rule.ending || rule.parts || largest > LARGEST_ENTRY || (largest + 1) ** box.to.length > Number.MAX_SAFE_INTEGER)
    return undefined;
  for (const order of ORDERS) {
    const guess = new Subtraction(rule, box, order, budget);
    try {
      const moves = guess.readVectors();
      if (moves === undefined) continue;
      if (positionsBelow(box) * (moves + 1) <= EFFORT.exactPositions) return undefined;
      const found = guess.solve(misere, effort);
      if (found) return found;
    } catch (error) {
      // The positions were our own choice, so a fault at one is left for the search to meet.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}
