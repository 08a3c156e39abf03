// What may be known of a far state before the rule is called there: whether it can be, and whether a search has a hope.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { InputError, LimitError } from '../../core/errors.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { PositionMoves } from '../../search/position-moves.js';
import type { CallMeter } from './call-meter.js';
import { isTestable } from './far-tests.js';
import { STEPS_PER_OPTION, TESTED_OPTIONS } from './mex-test.js';
import type { RuleCost } from './rule-cost.js';

export interface FarCost<State> {
  /** How many states of one question may be examined, where that takes calls of the rule at each. */
  readonly mostExamined: number;
  /** Whether the rule is known to fail at a smaller state. The exact method then reports that with its place. */
  isFaulty(state: State, budget: Budget): boolean;
  isCallable(state: State, budget: Budget): boolean;
  /** Whether a call here may be believed over a formula. */
  isTestable(state: State, budget: Budget): boolean;
  /** Whether games from here last longer than a search of `effort` steps could follow, as in "take 1 or 2". */
  isHopeless(state: State, effort: number, budget: Budget): boolean;
  /** Throws where a call of the rule might never return. */
  requireCallable(state: State, budget: Budget): void;
}

/** The length of a game is estimated from so many of its first turns. */
const [FEWEST_TURNS, MOST_TURNS] = [16, 4096];

/** The size of the position at each turn of a slow game. */
type SlowGame = (budget: Budget) => Iterable<bigint>;

/**
 * Plays the first turns, and supposes that the rest go at the same pace. Undefined if the effort ran out in the first
 * few, as it does where a position has very many moves.
 */
function lastsTooLong(game: SlowGame, stepsPerTurn: number, effort: number, budget: Budget): boolean | undefined {
  const sizes: bigint[] = [];
  const hasEnded = budget.attempt(EFFORT.slowGame, child => {
    try {
      for (const left of game(child)) {
        if (sizes.push(left) > MOST_TURNS) return false;
        child.tick(stepsPerTurn);
      }
    } catch (error) {
      // The moves were our own choice, so a fault there is not reported.
      if (!(error instanceof InputError)) throw error;
    }
    return true;
  });
  if (hasEnded) return false;
  if (sizes.length < FEWEST_TURNS) return undefined;
  const fall = sizes[0] - sizes[sizes.length - 1];
  return fall > 0n && STEPS_PER_OPTION * sizes.length * Number(sizes[0] / fall) > effort;
}

/**
 * For a rule on one number, whose cost is sampled once in each octave. Past `longestTable`, the exact method is not
 * begun unless the rule is known to return there. A search of heaps may still manage very many moves, as intervals; one
 * of positions cannot.
 */
export function sampledCost<State>(
  cost: RuleCost,
  longestTable: bigint,
  sizeOf: (state: State) => bigint,
  slowGame: (size: bigint, budget: Budget) => Iterable<bigint>,
  givesUpOnManyMoves = false,
): FarCost<State> {
  const hopelessOctaves = new Map<number, boolean>();
  return {
    mostExamined: Infinity,
    isFaulty: (state, budget) => cost.callability(sizeOf(state), budget) === 'faulty',
    isCallable: (state, budget) => cost.callability(sizeOf(state), budget) === 'cheap',
    isTestable: (state, budget) => isTestable(cost, sizeOf(state), budget),
    isHopeless(state, effort, budget) {
      const bits = bitLength(sizeOf(state));
      const size = (4n << BigInt(bits - 1)) / 3n;
      const isHopeless =
        hopelessOctaves.get(bits) ??
        lastsTooLong(child => slowGame(size, child), cost.callSteps(size), effort, budget) ??
        givesUpOnManyMoves;
      hopelessOctaves.set(bits, isHopeless);
      return isHopeless;
    },
    requireCallable(state, budget) {
      const size = sizeOf(state);
      // Past the rule's reach, the call refuses in its own words.
      if (size <= longestTable || size > (cost.reach ?? size) || cost.callability(size, budget) !== 'costly') return;
      throw new LimitError('out-of-reach', phrase`the rule is too slow to be called at ${size}`);
    },
  };
}

/** The sum of all the numbers and lengths in a position. */
function bulkOf(state: unknown): number {
  if (typeof state === 'string') return state.length;
  if (typeof state !== 'object' || state === null) return Math.abs(Math.floor(Number(state)));
  return Object.values(state).reduce<number>((sum, item) => sum + 1 + bulkOf(item), 0);
}

/** The game in which each move leaves the bulkiest position that it can. */
export function* slowGameFrom(start: unknown, moves: PositionMoves, budget: Budget): Generator<bigint> {
  const stepsPerOption = STEPS_PER_OPTION + (Array.isArray(start) || typeof start === 'string' ? start.length : 0);
  for (let [state, bulk] = [start, bulkOf(start)]; bulk >= 0 && bulk < Infinity; ) {
    yield BigInt(bulk);
    const options = moves.results('moves', state, budget);
    bulk = -1;
    for (const next of options) {
      budget.tick(stepsPerOption);
      if (bulkOf(next) > bulk) [state, bulk] = [next, bulkOf(next)];
    }
  }
}

const MOST_EXAMINED = 256;

/** For a tuple, a list or a string, whose cost follows no one number, and is counted at the state itself. */
export function meteredCost(meter: CallMeter, moves: PositionMoves): FarCost<unknown> {
  const isCallable = (state: unknown): boolean => meter.affords(state, EFFORT.singleCall);
  return {
    mostExamined: MOST_EXAMINED,
    isFaulty: () => false,
    isCallable,
    isTestable: (state, budget) => meter.affords(state, EFFORT.singleCall, TESTED_OPTIONS, budget),
    isHopeless: (state, effort, budget) =>
      lastsTooLong(child => slowGameFrom(state, moves, child), 0, effort, budget) !== false,
    requireCallable() {},
  };
}
