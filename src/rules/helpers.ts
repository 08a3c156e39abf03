// The number theory that a rule gets as its third argument.
import type { Budget } from '../core/budget.js';
import { type Integer, squareRoot } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { gcd, isPrime, leastFactor, wordsOf } from '../pattern/numbers.js';
import { BadResult, safeNumber, show } from '../search/rule-faults.js';

/** Each takes numbers or bigints, and gives results of the same type. */
export interface RuleHelpers {
  /** Ascending, with 1 and n; none for 0. It costs what `primeFactors` does, and their count. */
  readonly divisors: { (n: number): number[]; (n: bigint): bigint[] };
  /** Ascending, with repeats; none for 0 and 1. By Pollard's rho: about n^(1/4) steps. */
  readonly primeFactors: { (n: number): number[]; (n: bigint): bigint[] };
  /** Exact below 3.3·10^24, and a strong probable-prime test beyond. */
  readonly isPrime: (n: Integer) => boolean;
  /** Never negative, and 0 for two zeros. */
  readonly gcd: { (a: number, b: number): number; (a: bigint, b: bigint): bigint };
  /** ⌊√n⌋, exact at any size. */
  readonly isqrt: { (n: number): number; (n: bigint): bigint };
}

/** Runs a piece of work under the budget that is to be charged for it. */
export type Charged = <Result>(work: (budget: Budget) => Result) => Result;

/** Up to here, trial division in machine numbers is quicker than any work on bigints. */
const LAST_BY_TRIAL = 2 ** 26;

function refuse(helper: string, expected: Phrase, found: unknown): never {
  throw new BadResult(phrase`expected the argument of \`${helper}\` to be ${expected}, found ${show(found)}`);
}

function whole(n: unknown, helper: string): Integer {
  if (typeof n === 'bigint' || Number.isSafeInteger(n)) return n as Integer;
  return refuse(helper, Number.isInteger(n) ? safeNumber() : phrase`a whole number`, n);
}

function natural(n: unknown, helper: string): Integer {
  return whole(n, helper) >= 0 ? (n as Integer) : refuse(helper, phrase`a whole number, 0 or more`, n);
}

function factorsByTrial(n: number, budget: Budget): number[] {
  const factors: number[] = [];
  let [rest, divisor] = [n, 2];
  while (divisor * divisor <= rest) {
    if (rest % divisor !== 0) divisor += divisor === 2 ? 1 : 2;
    else {
      factors.push(divisor);
      rest /= divisor;
    }
  }
  budget.tick(1 + factors.length + (divisor >> 4));
  return rest > 1 ? [...factors, rest] : factors;
}

function primeFactorsOf(n: Integer, budget: Budget): Integer[] {
  if (typeof n === 'number' && n <= LAST_BY_TRIAL) return factorsByTrial(n, budget);
  const factors: Integer[] = [];
  let rest = BigInt(n);
  while (rest > LAST_BY_TRIAL) {
    const prime = leastFactor(rest, budget);
    for (; rest % prime === 0n; rest /= prime) {
      budget.tick(wordsOf(rest));
      factors.push(prime);
    }
  }
  const all = [...factors, ...factorsByTrial(Number(rest), budget)];
  return typeof n === 'number' ? all.map(Number) : all.map(BigInt);
}

function divisorsOf(n: Integer, budget: Budget): Integer[] {
  if (n <= 0) return [];
  // The casts stand for either type: all the factors have that of n.
  const factors = primeFactorsOf(n, budget) as number[];
  const divisors = [typeof n === 'number' ? 1 : 1n] as number[];
  let start = 0;
  for (const [i, prime] of factors.entries()) {
    // A repeated prime multiplies only the divisors that its last copy added.
    const [first, end] = [prime === factors[i - 1] ? start : 0, divisors.length];
    budget.tick(end - first);
    for (let at = first; at < end; at++) divisors.push(divisors[at] * prime);
    start = end;
  }
  return divisors.sort((a, b) => (a < b ? -1 : 1));
}

function gcdOf(a: Integer, b: Integer, budget: Budget): Integer {
  if (typeof a === 'number' && typeof b === 'number') {
    let [x, y, steps] = [Math.abs(a), Math.abs(b), 1];
    for (; y !== 0; steps++) [x, y] = [y, x % y];
    budget.tick(steps);
    return x;
  }
  const [x, y] = [a, b].map(n => (n < 0 ? -BigInt(n) : BigInt(n)));
  // Euclid's algorithm takes some 37 divisions for each word of the smaller number.
  budget.tick(37 * wordsOf(x) * wordsOf(y));
  return gcd(x, y);
}

function isqrtOf(n: Integer, budget: Budget): Integer {
  if (typeof n === 'bigint') {
    budget.tick(8 * wordsOf(n));
    return squareRoot(n);
  }
  budget.tick();
  // Just below a square past 2^52, the root rounds up to a whole number.
  const root = Math.floor(Math.sqrt(n));
  return root * root > n ? root - 1 : root;
}

export function helpersUnder(charged: Charged): RuleHelpers {
  return Object.freeze({
    divisors: (n: unknown) => charged(budget => divisorsOf(natural(n, 'divisors'), budget)),
    primeFactors: (n: unknown) => charged(budget => primeFactorsOf(natural(n, 'primeFactors'), budget)),
    isPrime: (n: unknown) => charged(budget => isPrime(BigInt(whole(n, 'isPrime')), budget)),
    gcd: (a: unknown, b: unknown) => charged(budget => gcdOf(whole(a, 'gcd'), whole(b, 'gcd'), budget)),
    isqrt: (n: unknown) => charged(budget => isqrtOf(natural(n, 'isqrt'), budget)),
  }) as RuleHelpers;
}
