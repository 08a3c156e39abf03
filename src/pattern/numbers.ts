// Number theory on bigints: bisection, common divisors, primality, factoring and counting primes.
import type { Budget } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';

/** The least x in `least..most` that passes a test which, once passed, stays so; `most + 1` if there is none. */
export function firstPassing(least: bigint, most: bigint, test: (x: bigint) => boolean): bigint {
  let [low, high] = [least, most + 1n];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (test(middle)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

const ONE_WORD = 2n ** 64n;

/** How many times as long as for a 64-bit number one operation on `n` takes, roughly. */
export function wordsOf(n: bigint): number {
  return n < ONE_WORD ? 1 : Math.ceil(n.toString(16).length / 16);
}

/** Sorted, without repeats. */
export function ascending(numbers: Iterable<bigint>): bigint[] {
  return [...new Set(numbers)].sort((a, b) => Number(a - b));
}

/** As Miller–Rabin bases, these decide every number below 3.3·10^24 (Sorenson and Webster). */
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
/** Up to here, trial division in machine numbers is the quickest way. */
const SMALL = 16_777_216n;
const TRIAL_DIVISORS = 256n;
const STEPS_PER_GCD = 64;
const LARGEST_COUNTED = 10_000_000_000_000n;

/** The steps charged for one product modulo n. */
const stepsPerProduct = (n: bigint): number => 2 * wordsOf(n) ** 2;

function smallLeastFactor(n: number, budget: Budget): number {
  if (n % 2 === 0) return 2;
  let divisor = 3;
  while (divisor * divisor <= n && n % divisor !== 0) divisor += 2;
  budget.tick(1 + (divisor >> 4));
  return divisor * divisor <= n ? divisor : n;
}

function power(base: bigint, exponent: bigint, modulus: bigint, budget: Budget): bigint {
  const steps = stepsPerProduct(modulus);
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    budget.tick(steps);
    result = (result * result * (bit === '1' ? base : 1n)) % modulus;
  }
  return result;
}

/** Miller–Rabin: exact below 3.3·10^24, and a strong probable-prime test beyond. */
export function isPrime(n: bigint, budget: Budget): boolean {
  if (n < SMALL) return n > 1n && smallLeastFactor(Number(n), budget) === Number(n);
  if (BASES.some(base => n % base === 0n)) return false;
  const odd = (n - 1n) / ((n - 1n) & (1n - n));
  const steps = stepsPerProduct(n);
  return BASES.every(base => {
    let x = power(base, odd, n, budget);
    if (x === 1n) return true;
    for (let exponent = odd; exponent < n - 1n; exponent *= 2n) {
      budget.tick(steps);
      if (x === n - 1n) return true;
      x = (x * x) % n;
    }
    return false;
  });
}

/** Pollard's rho: a proper divisor of a composite number, in about the square root of its least factor in steps. */
function splitOff(n: bigint, budget: Budget): bigint {
  const stepsPerTurn = 4 * stepsPerProduct(n);
  // One gcd serves a batch of steps. If that gives n itself, start again with another polynomial and a smaller batch.
  for (let shift = 1n, batch = STEPS_PER_GCD; ; shift++, batch = Math.ceil(batch / 4)) {
    const next = (x: bigint): bigint => (x * x + shift) % n;
    let [slow, fast, divisor] = [2n, 2n, 1n];
    while (divisor === 1n) {
      budget.tick(batch * stepsPerTurn);
      let product = 1n;
      for (let step = 0; step < batch; step++) {
        slow = next(slow);
        fast = next(next(fast));
        product = (product * (slow - fast + n)) % n;
      }
      divisor = gcd(product, n);
    }
    if (divisor !== n) return divisor;
  }
}

/** The least prime that divides n; n itself for 0 and 1. */
export function leastFactor(n: bigint, budget: Budget): bigint {
  if (n < SMALL) return n < 2n ? n : BigInt(smallLeastFactor(Number(n), budget));
  const words = wordsOf(n);
  for (let divisor = 2n; divisor < TRIAL_DIVISORS; divisor++) {
    budget.tick(words);
    if (n % divisor === 0n) return divisor;
  }
  const patient = budget.patience(PATIENCE.formula);
  let least = n;
  const pending = [n];
  for (const part of pending) {
    if (!isPrime(part, patient)) {
      const divisor = splitOff(part, patient);
      pending.push(divisor, part / divisor);
    } else if (part < least) least = part;
  }
  return least;
}

/** How many primes are at most `limit`, by Lucy's sieve on the values of ⌊limit/k⌋. O(limit^(3/4)). */
export function primeCount(limit: bigint, budget: Budget): bigint {
  if (limit < 2n) return 0n;
  if (limit > LARGEST_COUNTED) {
    throw new LimitError(
      'out-of-reach',
      phrase`the pattern counts the primes up to ${limit}, and 10^13 is the most in reach`,
    );
  }
  const n = Number(limit);
  const root = Math.floor(Math.sqrt(n));
  budget.require(16 * root, phrase`counting primes`);
  budget.tick(8 + (root >> 1));
  // small[k] counts the numbers of 2..k that are not yet struck out, and large[k] those of 2..⌊n/k⌋.
  const [small, large] = [new Float64Array(root + 1), new Float64Array(root + 1)];
  for (let k = 1; k <= root; k++) {
    small[k] = k - 1;
    large[k] = Math.floor(n / k) - 1;
  }
  for (let p = 2; p <= root; p++) {
    const before = small[p - 1];
    if (small[p] === before) continue;
    const last = Math.min(root, Math.floor(n / (p * p)));
    budget.tick(1 + ((last + Math.max(0, root - p * p)) >> 2));
    for (let k = 1; k <= last; k++)
      large[k] -= (k * p <= root ? large[k * p] : small[Math.floor(n / (k * p))]) - before;
    for (let k = root; k >= p * p; k--) small[k] -= small[Math.floor(k / p)] - before;
  }
  return BigInt(large[1]);
}
