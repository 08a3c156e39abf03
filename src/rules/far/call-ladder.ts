import type { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import { isPrime } from '../../pattern/primes.js';
import { stopwatch } from '../discovery/clock.js';

/** Any rule is called at heaps up to this without a thought. */
export const SMALL_HEAP = 256n;
/** The longest call that is made for the sake of one answer, and the longest of the many that test a formula. */
export const [SLOW_CALL, BRISK_CALL] = [0.25, 0.02];
/** Further out, a rule's roots and logarithms in floating point may round the wrong way. */
export const LAST_FOR_ROUNDING = 281_474_976_710_656n;
const TIMED_MOVES = 1024;
/** Past this the rungs are squared and not doubled. */
const WORD = 18_446_744_073_709_551_616n;
/** A call this many times slower than on the rung below may have met a pause of the machine, and is timed again. */
const [JUMP, MOST_TRIES, NO_TIME] = [6, 3, 0.002];

/** `faulty`: the rule threw, or gave a bad move, at a smaller heap. */
export type Callability = 'quick' | 'slow' | 'faulty';

type Call = (size: bigint, budget: Budget) => Iterable<unknown>;

/**
 * Nothing can interrupt a call of the user's code, and a rule that loops up to n would never return from 10^15. So
 * the rule is timed on a ladder of sizes, and called far out only if it was quick on every rung below.
 */
export class CallLadder {
  /** The largest size at which the rule's arithmetic is exact; undefined for a rule on bigints. */
  readonly reach: bigint | undefined;
  private readonly call: Call;
  /** For each rung so far; NaN after a fault. */
  private readonly seconds: number[] = [];

  constructor(call: Call, reach: bigint | undefined) {
    this.call = call;
    this.reach = reach;
  }

  callability(size: bigint, budget: Budget, most: number = SLOW_CALL): Callability {
    if (size > (this.reach ?? size)) return 'slow';
    for (let rung = 2n * SMALL_HEAP, i = 0; rung <= size; rung *= rung < WORD ? 2n : rung, i++) {
      this.seconds[i] ??= this.climb(rung, JUMP * (this.seconds[i - 1] ?? 0) + NO_TIME, budget);
      if (!(this.seconds[i] <= most)) return Number.isNaN(this.seconds[i]) ? 'faulty' : 'slow';
    }
    return 'quick';
  }

  isQuick(size: bigint, budget: Budget, most?: number): boolean {
    return this.callability(size, budget, most) === 'quick';
  }

  /** Whether a call there may be believed over a formula. */
  isExactAndQuick(size: bigint, budget: Budget): boolean {
    return (this.reach === undefined || size <= LAST_FOR_ROUNDING) && this.isQuick(size, budget);
  }

  private time(size: bigint, expected: number, budget: Budget): number {
    let best = Infinity;
    for (let tries = 0; tries < MOST_TRIES && best > expected; tries++) {
      budget.check();
      const elapsed = stopwatch();
      Array.from(take(this.call(size, budget), TIMED_MOVES));
      best = Math.min(best, elapsed());
    }
    return best;
  }

  /** A round size and a prime, since a rule about divisors is slowest on one or the other. */
  private climb(rung: bigint, expected: number, budget: Budget): number {
    let prime = rung - 1n;
    while (prime < WORD && !isPrime(prime, budget)) prime -= 2n;
    try {
      return Math.max(this.time(prime, expected, budget), this.time(rung, expected, budget));
    } catch (error) {
      if (error instanceof InputError) return Number.NaN;
      throw error;
    }
  }
}
