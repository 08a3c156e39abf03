// Chooses the sizes beyond the table at which a formula must obey the mex rule: in every octave, around the rule's
// constants and their products, and at round numbers. The tests end where the rule itself has a fault.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least } from '../../core/enumerate.js';
import type { InputError } from '../../core/errors.js';
import { ascending, firstPassing } from '../../pattern/numbers.js';
import { breakpointsOf, logarithmBases } from '../../pattern/preimages.js';
import type { AnyFormula, Formula } from '../../pattern/term.js';
import { combinationsOf, multiplesOf, productsOf, unreached } from './constants.js';
import { type MexResult, type MexTest, runMexTest } from './mex-test.js';
import type { Oracle } from './oracles.js';
import type { CallCost } from './rule-cost.js';

/** With neither field, the formula passed every test. */
export interface TestResult {
  /** A size at which the formula and the rule disagree. */
  readonly failsAt?: bigint;
  /** The size before a fault of the rule, or before a constant past which the formula could not be tested. */
  readonly validTo?: bigint;
}

/** A size at which the rule throws or gives a bad move, though it does not at the one before. */
export interface RuleFault {
  readonly size: bigint;
  readonly error: InputError;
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
/** The least and the most consecutive sizes in a stretch. The least has every remainder by 2 and by 3. */
const [SHORTEST_STRETCH, LONGEST_STRETCH] = [6n, 4096n];
/** The cost of a rule is sampled at a power of two and at the prime below it, which is no further off than this. */
const PRIME_GAP = 256n;
/** A call that only looks for a fault reads so many options. */
const FOR_FAULT = 1024;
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
export class FarTests<Kind extends AnyFormula> {
  /** The first fault that was met. No larger size is tested, and none is claimed. */
  fault: RuleFault | undefined;
  private readonly oracle: Oracle<Kind>;
  private readonly budget: Budget;
  private readonly sweepEffort: number;
  /** Sizes at which some formula has failed. The rule does something new there, so the next is tried there first. */
  private readonly counterexamples = new Set<bigint>();

  /** `share` is the part of the usual effort that each sweep gets, where a formula is tested for several rules. */
  constructor(oracle: Oracle<Kind>, budget: Budget, share = 1) {
    this.sweepEffort = share * EFFORT.sweep;
    this.oracle = oracle;
    this.budget = budget;
  }

  /** Ends the tests at a fault, unless they end sooner. */
  endAt(fault: RuleFault | undefined): void {
    if (fault && this.isBeforeFault(fault.size)) this.fault = fault;
  }

  /** `checkedTo` is the end of the table, which the formula fits. */
  run(formula: Kind, checkedTo: number, { constants: given = this.oracle.constants, beside }: Hints = {}): TestResult {
    const test = this.notingFaults(this.oracle.mexTest(formula), checkedTo);
    this.seekFault(test, checkedTo);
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
      [...this.counterexamples].filter(size => size > checkedTo && this.isBeforeFault(size)).find(failsAgain) ??
      sweep(
        this.inOctaves(checkedTo, octave => [octave + octave / 3n]),
        IN_OCTAVES,
      ) ??
      sweep(around(productsOf(constants).filter(size => size <= last)), AROUND_PRODUCTS) ??
      sweep(this.inOctaves(checkedTo, landmarks), AT_ROUND_SIZES) ??
      this.atCombinations(test, constants, checkedTo);
    const result = failsAt === undefined ? this.atConstants(test, constants, checkedTo) : { failsAt };
    if (result.failsAt !== undefined) this.counterexamples.add(result.failsAt);
    if (result.failsAt !== undefined || !this.fault) return result;
    return { validTo: least(this.fault.size - 1n, result.validTo ?? this.fault.size) };
  }

  private isBeforeFault(size: bigint): boolean {
    return !this.fault || size < this.fault.size;
  }

  /** The same test, but a fault is traced back towards the table by bisection, and ends the tests there. */
  private notingFaults(test: MexTest, checkedTo: number): MexTest {
    return (size, mostOptions, budget) => {
      const result = runMexTest(test, size, mostOptions, budget);
      if (!result.fault) return result;
      this.endAt({ size, error: result.fault });
      firstPassing(BigInt(checkedTo) + 1n, size - 1n, smaller => {
        const { fault } = this.at(test, smaller, FOR_FAULT, budget);
        this.endAt(fault && { size: smaller, error: fault });
        return fault !== undefined;
      });
      return result;
    };
  }

  /** The samples of the rule's cost may have met a fault, in an octave that the sweeps would only pass over. */
  private seekFault(test: MexTest, checkedTo: number): void {
    const { cost } = this.oracle;
    let octave = 2n ** BigInt(Math.floor(Math.log2(Math.max(checkedTo, 1))));
    while (octave <= lastTested(cost) && this.isCheap(octave)) octave *= 2n;
    if (octave > lastTested(cost) || cost.callability(octave, this.budget, EFFORT.testCall) !== 'faulty') return;
    this.budget.attempt(EFFORT.sweep, child => {
      const end = greatest(octave - PRIME_GAP, BigInt(checkedTo));
      for (let size = octave; size > end && this.isBeforeFault(octave); size--) this.at(test, size, FOR_FAULT, child);
    });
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
    return this.budget.attempt(this.sweepEffort, child => {
      let left = mostOptions;
      for (const size of sizes) {
        if (size <= checkedTo || !this.isBeforeFault(size) || !this.isCheap(size)) continue;
        child.check();
        const { verdict, options } = this.at(test, size, left, child);
        if (verdict === 'fails') return size;
        left -= options;
        if (left <= 0) break;
      }
      return undefined;
    });
  }

  /**
   * Tests consecutive sizes from `start`: a few whatever they cost, and more for as long as `share` steps last. Gives the
   * first at which the formula is not seen to hold. Those in `passed` are not tested again.
   */
  private stretch(
    test: MexTest,
    start: bigint,
    share: number,
    passed: Set<bigint>,
    budget: Budget,
  ): { readonly size: bigint; readonly fails: boolean } | undefined {
    const lastStep = budget.steps + share;
    for (let size = start; size < start + LONGEST_STRETCH && this.isBeforeFault(size); size++) {
      const isNeeded = size < start + SHORTEST_STRETCH;
      if (!isNeeded && budget.steps > lastStep) break;
      budget.tick();
      if (passed.has(size)) continue;
      const callability = this.oracle.cost.callability(size, budget);
      if (callability === 'faulty') break;
      const verdict = callability === 'costly' ? 'open' : this.at(test, size, AT_CONSTANT, budget).verdict;
      if (verdict === 'fails') return { size, fails: true };
      if (verdict === 'open') return isNeeded ? { size, fails: false } : undefined;
      passed.add(size);
    }
    return undefined;
  }

  /** The first size at which the test fails, in the stretches where constants take effect together. */
  private atCombinations(test: MexTest, constants: readonly bigint[], checkedTo: number): bigint | undefined {
    const last = lastTested(this.oracle.cost);
    const starts = combinationsOf(constants).filter(size => size > checkedTo && size <= last && this.isCheap(size));
    const [share, passed] = [EFFORT.stretches / starts.length, new Set<bigint>()];
    return this.budget.attempt(EFFORT.stretches, child => {
      for (const start of starts) {
        const stop = this.stretch(test, start, share / 2, passed, child);
        if (stop?.fails) return stop.size;
      }
      return undefined;
    });
  }

  /**
   * The formula is trusted past a constant that the table never reached only if it was seen to hold on a stretch after
   * the constant, and after each of its small multiples. A stretch that would begin in the table begins at its end.
   */
  private atConstants(test: MexTest, constants: readonly bigint[], checkedTo: number): TestResult {
    const [ahead, pastTable] = [unreached(constants, checkedTo), BigInt(checkedTo) + 1n];
    const startsOf = (constant: bigint): bigint[] =>
      ascending([pastTable, ...multiplesOf(constant).map(size => greatest(size, pastTable))]);
    const [share, passed] = [EFFORT.stretches / new Set(ahead.flatMap(startsOf)).size, new Set<bigint>()];
    const done = new Set<bigint>();
    let trusted = 0;
    const failsAt = this.budget.attempt(EFFORT.testsAtConstants, child => {
      // Short of a fault the rule may read a list of its own, whose entries are no constants.
      const early = this.fault && this.stretch(test, pastTable, EFFORT.stretches, passed, child);
      if (early?.fails) return early.size;
      for (const constant of ahead) {
        for (const start of startsOf(constant).filter(size => !done.has(size))) {
          const stop = this.stretch(test, start, share, passed, child);
          if (stop) return stop.fails ? stop.size : undefined;
          done.add(start);
        }
        trusted++;
      }
      return undefined;
    });
    if (failsAt !== undefined) return { failsAt };
    return trusted < ahead.length ? { validTo: greatest(ahead[trusted], pastTable) - 1n } : {};
  }
}
