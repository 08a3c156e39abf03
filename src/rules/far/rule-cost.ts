// What a user's rule costs, in steps: one call at a given size, and a whole table up to it.
//
// Nothing can interrupt a call, and a rule that loops up to n would never return from 10^15. So the rule is sampled at
// each power of two in turn, and called far out only if it was cheap at every one below. The samples depend on the rule
// alone, not on the machine or on what is cached, so every choice that rests on them is repeatable.
import { Budget } from '../../core/budget.js';
import { EFFORT, PATIENCE } from '../../core/effort.js';
import { take } from '../../core/enumerate.js';
import { InputError, LimitError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { isPrime } from '../../pattern/numbers.js';
import type { InnerSteps } from './inner-steps.js';

/** A rule, as far as measuring it goes. Its position is one number, the size. */
export interface MeasurableRule {
  /** The largest size at which the rule's arithmetic is exact; undefined for a rule on bigints. */
  readonly reach: bigint | undefined;
  /** How many times as much an option costs as in a table of heaps. */
  readonly optionFactor: number;
  /** As the rule takes it. */
  positionAt(size: bigint): unknown;
  /** What the rule returns, unchecked. */
  call(position: unknown): Iterable<unknown>;
  /** The same, but it throws an `InputError` at a bad move. */
  checkedCall(position: unknown, budget: Budget): Iterable<unknown>;
  /** Called once, when the rule is first measured. */
  innerSteps(): InnerSteps;
}

/** `faulty`: the rule threw, or gave a bad move, at a smaller size. */
export type Callability = 'cheap' | 'costly' | 'faulty';

/** What the tests of a formula need to know before they call a rule. */
export interface CallCost {
  readonly reach: bigint | undefined;
  /** Whether calls up to this size take at most `mostSteps`, which is `EFFORT.singleCall` by default. */
  callability(size: bigint, budget: Budget, mostSteps?: number): Callability;
  /** The steps of one call at a size that was found `cheap`. Of a generator, only the first options count. */
  callSteps(size: bigint): number;
}

/** For a game that answers by a method of its own, which counts its own steps. */
export function freeCalls(reach?: bigint): CallCost {
  return { reach, callability: size => (size > (reach ?? size) ? 'costly' : 'cheap'), callSteps: () => 0 };
}

/** Any rule is called at sizes up to this without being measured. */
export const SMALL_HEAP = 256n;
const FIRST_SIZE = 16n;
/** Past 2^64 the sizes are squared and not doubled. */
const WORD = 18_446_744_073_709_551_616n;
/** A generator may never end, and a search for a move may need only its start. */
const FIRST_OPTIONS = 1024;
const [STEPS_PER_CALL, STEPS_PER_NUMBER, STEPS_PER_OBJECT] = [4, 1.25, 8];
/** A costlier call is not repeated just to check its moves. */
const MOST_CHECKED = 100_000;
/** A prime, and the least number that 1 to 10 all divide. */
const [FEW_DIVISORS, MANY_DIVISORS] = [2521n, 2520n];
const STEPS_PER_TRIAL_DIVISION = 5;
/** A rule that tries every divisor up to this size still returns in a fraction of a second. */
const LAST_NAIVE_SIZE = 16_777_216n;
/** A call that seems to hang may have met a pause of the machine, so it is made again. */
const MOST_TRIES = 3;
/** A call may take this long for each counted step, and this share of a timeout, before it is taken to hang. */
const [SECONDS_PER_STEP, TIMEOUT_SHARE] = [1e-6, 0.01];

interface Measurement {
  readonly steps: number;
  readonly options: number;
  /** Whether a generator had more options to give. */
  readonly isPartial: boolean;
}

interface Octave extends Measurement {
  readonly size: bigint;
  readonly isFaulty: boolean;
  /** The steps of a call that is read to its end, once they have been asked for. */
  wholeSteps?: number;
}

interface InnerWork {
  readonly counter: InnerSteps;
  /** Its count at the smallest size. Undefined where it cannot count. */
  readonly fixed: number | undefined;
}

const nextSize = (size: bigint): bigint => size * (size < WORD ? 2n : size);

/** The p for which a cost that goes from `before` to `after` as the size doubles is size^p. */
const exponentOf = (before: number, after: number): number => Math.max(0, Math.log2(after / before));

function stepsOfOption(option: unknown): number {
  if (Array.isArray(option)) return 1 + option.length;
  return typeof option === 'object' ? STEPS_PER_OBJECT : STEPS_PER_NUMBER;
}

export class RuleCost implements CallCost {
  readonly reach: bigint | undefined;
  private readonly rule: MeasurableRule;
  private readonly octaves: Octave[] = [];
  private inner: InnerWork | undefined;
  private triesDivisors: boolean | undefined;

  constructor(rule: MeasurableRule) {
    this.rule = rule;
    this.reach = rule.reach;
  }

  callability(size: bigint, budget: Budget, mostSteps: number = EFFORT.singleCall): Callability {
    if (size > (this.reach ?? size) || this.mayHideTooMuch(size, mostSteps)) return 'costly';
    for (let i = 0; this.sizeAt(i) <= size; i++) {
      const octave = this.octaveAt(i, budget);
      if (octave.size <= SMALL_HEAP) continue;
      if (octave.isFaulty) return 'faulty';
      if (octave.steps > mostSteps) return 'costly';
      // Measuring costly calls is itself costly, so a steady growth that must pass the bound is not followed there.
      if (octave.steps > EFFORT.testCall && this.extrapolate(i, size) > 2 * mostSteps) return 'costly';
    }
    return 'cheap';
  }

  callSteps(size: bigint): number {
    return this.octaves.findLast(octave => octave.size <= size)?.steps ?? STEPS_PER_CALL;
  }

  /** The steps that every call takes, which the other figures leave out. Undefined where they cannot be counted. */
  get fixedSteps(): number | undefined {
    return this.innerWork().fixed;
  }

  /** `callSteps`, shared among the options that the call gives. */
  stepsPerOption(size: bigint): number {
    return this.callSteps(size) / (1 + (this.octaves.findLast(octave => octave.size <= size)?.options ?? 0));
  }

  /** Whether a table up to `last` takes at most `mostSteps`. */
  affordsTable(last: number, mostSteps: number, budget: Budget): boolean {
    return this.tableSteps(last, mostSteps, budget) <= mostSteps;
  }

  /** The integral of the cost of a call, which is taken to be a power of the size within each octave. */
  tableSteps(last: number, mostSteps: number, budget: Budget): number {
    let [total, before] = [0, Infinity];
    for (let i = 0; this.sizeAt(i) <= last && total <= mostSteps; i++) {
      const [size, steps] = [Number(this.sizeAt(i)), this.wholeSteps(this.octaveAt(i, budget), budget)];
      if (steps === Infinity) return Infinity;
      const power = 1 + Math.min(exponentOf(before, steps), 2);
      total += (steps * size * (Math.min(last / size, 2) ** power - 1)) / power;
      before = steps;
    }
    return total;
  }

  private sizeAt(index: number): bigint {
    return this.octaves[index]?.size ?? (index === 0 ? FIRST_SIZE : nextSize(this.octaves[index - 1].size));
  }

  private extrapolate(index: number, size: bigint): number {
    const [first, second, third] = this.octaves.slice(index - 2, index + 1);
    const exponent = Math.min(exponentOf(first.steps, second.steps), exponentOf(second.steps, third.steps));
    return third.steps * Number(size / third.size) ** exponent;
  }

  private octaveAt(index: number, budget: Budget): Octave {
    this.octaves[index] ??= this.measureOctave(this.sizeAt(index), budget);
    return this.octaves[index];
  }

  private wholeSteps(octave: Octave, budget: Budget): number {
    if (!octave.isPartial) return octave.steps;
    if (octave.wholeSteps === undefined) {
      const mostOptions = Math.min(EFFORT.singleCall, (4 * EFFORT.exactTable) / Number(octave.size));
      const { steps, isPartial } = this.measureOctave(octave.size, budget, mostOptions);
      octave.wholeSteps = isPartial ? Infinity : steps;
    }
    return octave.wholeSteps;
  }

  /**
   * Work that a rule does at every size is not counted: like a slow machine, it must not change an answer. Nor is
   * anything counted of a rule whose steps differ from call to call, as when it waits for the clock.
   */
  private innerWork(): InnerWork {
    if (this.inner) return this.inner;
    const counter = this.rule.innerSteps();
    const count = (): number | undefined =>
      counter.count(this.rule.positionAt(FIRST_SIZE), FIRST_OPTIONS, EFFORT.singleCall);
    // The first call may fill a cache of the rule's own.
    const [, fixed, again] = [count(), count(), count()];
    this.inner = { counter, fixed: fixed !== Infinity && fixed === again ? fixed : undefined };
    return this.inner;
  }

  /** At a power of two and at a prime, since a rule about divisors is costliest at one or the other. */
  private measureOctave(size: bigint, budget: Budget, mostOptions: number = FIRST_OPTIONS): Octave {
    let prime = size - 1n;
    while (prime < WORD && !isPrime(prime, new Budget())) prime -= 2n;
    let [steps, options, isPartial, isFaulty] = [STEPS_PER_CALL, 0, false, false];
    for (const position of [prime, size].map(sample => this.rule.positionAt(sample))) {
      if (steps > EFFORT.singleCall) break;
      const measured = this.measure(position, size, mostOptions, budget);
      steps = Math.max(steps, measured?.steps ?? 0);
      options = Math.max(options, measured?.options ?? 0);
      isPartial ||= measured?.isPartial === true;
      isFaulty ||= !measured;
    }
    return { size, steps, options, isPartial, isFaulty };
  }

  /** Undefined at a fault. It charges the budget nothing, or the first question would pay for the later ones. */
  private measure(position: unknown, size: bigint, mostOptions: number, budget: Budget): Measurement | undefined {
    const { counter, fixed } = this.innerWork();
    const counted =
      fixed === undefined
        ? undefined
        : counter.count(Array.isArray(position) ? [...position] : position, mostOptions, fixed + EFFORT.singleCall);
    if (counted === Infinity) return { steps: 2 * EFFORT.singleCall, options: 0, isPartial: false };
    const allowed = Math.max(PATIENCE.ruleCall, TIMEOUT_SHARE * (budget.limits.timeout ?? 0));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      budget.check();
      const started = performance.now();
      const listed = this.list(position, mostOptions);
      if (!listed) return undefined;
      const seconds = (performance.now() - started) / 1000;
      const inner =
        counted === undefined
          ? counter.perOption * listed.options + this.hiddenSteps(size)
          : Math.max(0, counted - (fixed ?? 0));
      const steps = STEPS_PER_CALL + inner + listed.steps * this.rule.optionFactor;
      if (seconds > allowed + steps * SECONDS_PER_STEP) continue;
      return steps > MOST_CHECKED || this.givesLegalMoves(position) ? { ...listed, steps } : undefined;
    }
    throw new LimitError(
      'timeout',
      phrase`one call of the rule at ${size} takes over ${allowed} s, in work that cannot be counted, so it cannot be tested further out`,
    );
  }

  /** A rule whose divisors come from uncounted code may try all n of them, so it is tested only where that is bearable. */
  private mayHideTooMuch(size: bigint, mostSteps: number): boolean {
    if (size <= LAST_NAIVE_SIZE || this.fixedSteps !== undefined) return false;
    const steps = this.hiddenSteps(size);
    return steps > (mostSteps <= EFFORT.testCall ? 0 : mostSteps);
  }

  /** Work that cannot be counted is taken to be small, unless the options follow the divisors, as if found by trial. */
  private hiddenSteps(size: bigint): number {
    if (size < MANY_DIVISORS) return 0;
    this.triesDivisors ??= this.optionsAt(MANY_DIVISORS) >= 2 * this.optionsAt(FEW_DIVISORS) + 2;
    return this.triesDivisors ? STEPS_PER_TRIAL_DIVISION * Math.sqrt(Number(size)) : 0;
  }

  private optionsAt(size: bigint): number {
    return this.list(this.rule.positionAt(size), FIRST_OPTIONS)?.options ?? 0;
  }

  /** The steps of the options alone. An array is paid for whole. Undefined if the rule throws. */
  private list(position: unknown, mostOptions: number): Measurement | undefined {
    try {
      const options = this.rule.call(position);
      const length = Array.isArray(options) ? options.length : options instanceof Set ? options.size : undefined;
      let [count, steps] = [0, 0];
      for (const option of take(options, length === undefined ? Math.ceil(mostOptions) : FIRST_OPTIONS)) {
        count++;
        steps += stepsOfOption(option);
      }
      if (length === undefined) return { options: count, steps, isPartial: count >= mostOptions };
      return { options: length, steps: count === 0 ? 0 : (steps * length) / count, isPartial: false };
    } catch {
      // The position was our own choice. If play reaches it, the exact method reports the fault with its place.
      return undefined;
    }
  }

  private givesLegalMoves(position: unknown): boolean {
    try {
      Array.from(take(this.rule.checkedCall(position, new Budget()), FIRST_OPTIONS));
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}
