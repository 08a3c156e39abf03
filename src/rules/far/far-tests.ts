// Chooses the sizes beyond the table at which a formula must obey the mex rule: in every octave, around the rule's
// constants and their products, and at round numbers.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import { ascending } from '../../pattern/numbers.js';
import { breakpointsOf, logarithmBases } from '../../pattern/preimages.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import { type MexResult, type MexTest, runMexTest } from './mex-test.js';
import type { Oracle } from './oracles.js';
import type { CallCost } from './rule-cost.js';

/** With neither field, the formula passed every test. */
export interface TestResult {
  /** A size at which the formula and the rule disagree. */
  readonly failsAt?: bigint;
  /** The size before one of the rule's constants, at which the formula could not be tested. */
  readonly validTo?: bigint;
}

/** How many options are valued at one constant, and in each of the three sweeps. */
const [AT_CONSTANT, IN_OCTAVES, AROUND_PRODUCTS, AT_ROUND_SIZES] = [1_100_000, 150_000, 200_000, 50_000];
/** Past 2^48, a rule's roots and logarithms in floating point may round the wrong way. */
const LAST_FOR_NUMBERS = 281_474_976_710_656n;
const LAST_FOR_BIGINTS = 18_446_744_073_709_551_616n;
/** Round sizes in each octave, in 64ths of its start. */
const SHARES = [64n, 80n, 96n, 120n];
const ROUND_BASES = [3, 10];
const SHIFTS = [0n, 1n, -1n, 2n];
const MULTIPLES = [1n, 2n, 3n, 4n, 5n];
/** Of a rule with many constants, only so many of the largest are multiplied together. */
const MOST_PAIRED = 6;
const WORD_BITS = 62n;
/** As in `31 - Math.clz32(n)`. */
const BIT_IDIOMS = [31n, 32n];

export function lastTested({ reach }: CallCost): bigint {
  return reach === undefined ? LAST_FOR_BIGINTS : least(reach, LAST_FOR_NUMBERS);
}

/** Whether a call of the rule at this size may be believed over a formula. */
export function isTestable(cost: CallCost, size: bigint, budget: Budget): boolean {
  return (cost.reach === undefined || size <= LAST_FOR_NUMBERS) && cost.callability(size, budget) === 'cheap';
}

function roundSizes(octave: bigint): bigint[] {
  const powers = ROUND_BASES.map(base => BigInt(base) ** BigInt(octave.toString(base).length));
  return [...SHARES.map(share => (octave * share) / 64n), ...powers.filter(size => size < 2n * octave)];
}

const around = (sizes: readonly bigint[]): bigint[] => sizes.flatMap(size => SHIFTS.map(shift => size + shift));

function productsOf(constants: readonly bigint[]): bigint[] {
  const paired = constants.slice(-MOST_PAIRED);
  return ascending(paired.flatMap((a, i) => [...MULTIPLES, ...paired.slice(i)].map(b => a * b)));
}

/** A small constant may bound a count, as in "at most 20 prime factors". It then takes effect at a power. */
function withPowers(constants: readonly bigint[], formula: Formula): bigint[] {
  const counts = constants.filter(count => count < WORD_BITS && !BIT_IDIOMS.includes(count));
  const powersOf = (base: bigint): bigint[] =>
    counts
      .filter(count => count !== base && count !== base - 1n && base ** count < 2n ** WORD_BITS)
      .flatMap(count => [base ** count, base ** (count + 1n) - 1n]);
  return ascending([...constants, ...logarithmBases(formula).flatMap(base => powersOf(BigInt(base)))]);
}

/** What to test a formula with, besides the oracle's defaults. */
interface Hints {
  readonly constants?: readonly bigint[];
  /** Another formula, at whose landmarks this one is tested too. */
  readonly beside?: Formula;
}

/** The tests of one search for formulas. It keeps nothing for the next search, whose result must not depend on it. */
export class FarTests<Kind extends Formula | PairFormula> {
  private readonly oracle: Oracle<Kind>;
  private readonly budget: Budget;
  /** Sizes at which some formula has failed. The rule does something new there, so the next is tried there first. */
  private readonly counterexamples = new Set<bigint>();

  constructor(oracle: Oracle<Kind>, budget: Budget) {
    this.oracle = oracle;
    this.budget = budget;
  }

  /** `checkedTo` is the end of the table, which the formula fits. */
  run(formula: Kind, checkedTo: number, { constants: given = this.oracle.constants, beside }: Hints = {}): TestResult {
    const test = this.oracle.mexTest(formula);
    const formulas = [formula, beside].filter((item): item is Formula & Kind => item?.kind === 'formula');
    const constants = formula.kind === 'formula' ? withPowers(given, formula) : given;
    const last = lastTested(this.oracle.cost);
    const sweep = (sizes: Iterable<bigint>, options: number): bigint | undefined =>
      this.sweep(test, sizes, options, checkedTo);
    const landmarks = (octave: bigint): bigint[] =>
      around([...formulas.flatMap(item => breakpointsOf(item, octave, 2n * octave)), ...roundSizes(octave)]);
    const failsAgain = (size: bigint): boolean =>
      this.budget.attempt(EFFORT.testsAtConstants, child => this.at(test, size, AT_CONSTANT, child))?.verdict ===
      'fails';
    const failsAt =
      [...this.counterexamples].find(failsAgain) ??
      sweep(
        this.inOctaves(checkedTo, octave => [octave + octave / 3n]),
        IN_OCTAVES,
      ) ??
      sweep(around(productsOf(constants).filter(size => size <= last)), AROUND_PRODUCTS) ??
      sweep(this.inOctaves(checkedTo, landmarks), AT_ROUND_SIZES);
    const result = failsAt === undefined ? this.atConstants(test, constants, checkedTo) : { failsAt };
    if (result.failsAt !== undefined) this.counterexamples.add(result.failsAt);
    return result;
  }

  private at(test: MexTest, size: bigint, mostOptions: number, budget: Budget): MexResult {
    budget.tick(this.oracle.cost.callSteps(size));
    return runMexTest(test, size, mostOptions, budget);
  }

  /** Whether the rule can be called here by the dozen. */
  private isCheap(size: bigint): boolean {
    return this.oracle.cost.callability(size, this.budget, EFFORT.testCall) === 'cheap';
  }

  private *inOctaves(after: number, sizesIn: (octave: bigint) => bigint[]): Generator<bigint> {
    const last = lastTested(this.oracle.cost);
    let octave = 2n ** BigInt(Math.floor(Math.log2(Math.max(after, 1))));
    for (; octave <= last && this.isCheap(octave); octave *= 2n) yield* sizesIn(octave);
  }

  /** The first size at which the test fails, before the options or the effort run out. */
  private sweep(test: MexTest, sizes: Iterable<bigint>, mostOptions: number, checkedTo: number): bigint | undefined {
    return this.budget.attempt(EFFORT.sweep, child => {
      let left = mostOptions;
      for (const size of sizes) {
        if (size <= checkedTo || !this.isCheap(size)) continue;
        child.check();
        const { verdict, options } = this.at(test, size, left, child);
        if (verdict === 'fails') return size;
        left -= options;
        if (left <= 0) break;
      }
      return undefined;
    });
  }

  /** The formula is trusted past a constant only if it was seen to hold there. */
  private atConstants(test: MexTest, constants: readonly bigint[], checkedTo: number): TestResult {
    const ahead = constants.filter(constant => constant >= checkedTo);
    let passed = 0;
    const failsAt = this.budget.attempt(EFFORT.testsAtConstants, child => {
      for (const constant of ahead) {
        for (const size of [constant, constant + 1n]) {
          const callability = this.oracle.cost.callability(size, child);
          if (callability === 'costly') return undefined;
          const verdict = callability === 'faulty' ? 'holds' : this.at(test, size, AT_CONSTANT, child).verdict;
          if (verdict !== 'holds') return verdict === 'fails' ? size : undefined;
        }
        passed++;
      }
      return undefined;
    });
    if (failsAt !== undefined) return { failsAt };
    return passed < ahead.length ? { validTo: ahead[passed] - 1n } : {};
  }
}
