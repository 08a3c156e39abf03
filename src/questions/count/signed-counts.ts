// Each of `size` heaps has the sign +1 or -1, and the signs add up to `excess`, 0 or more. These are the sums, over
// all ways to choose `count` heaps with repeats, of the product of their signs.
// A modulus need not be prime.
import type { Budget } from '../../core/budget.js';

export interface Draw {
  readonly size: bigint;
  readonly count: bigint;
  readonly modulus: bigint | undefined;
}

/** A sum of whole terms, each the one before times a fraction. The first term is 1. */
interface Series {
  scale(numerator: bigint, denominator: bigint): void;
  /** Adds the present term. */
  add(): void;
}

export function orderedSum(excess: bigint, { count, modulus }: Draw): bigint {
  if (excess <= 1n) return count === 0n ? 1n : excess;
  if (modulus === undefined) return excess ** count;
  let power = 1n;
  for (const bit of count.toString(2)) power = (power * power * (bit === '1' ? excess : 1n)) % modulus;
  return power;
}

/**
 * With a heaps of one sign and b ≤ a of the other, the sum is the coefficient of x^count in
 * 1 / ((1 - x)^a (1 + x)^b) = (1 + x)^(a - b) / (1 - x²)^a: over i + 2m = count, the terms C(a - b, i) C(a - 1 + m, m).
 */
function walk(gap: bigint, { size, count }: Draw, series: Series, budget: Budget): void {
  const spare = (size + gap) / 2n - 1n;
  let [i, m] = [count % 2n, count / 2n];
  if (i > gap) return;
  if (i === 1n) series.scale(gap, 1n);
  for (let k = 1n; k <= m && k <= spare; k++) {
    budget.tick();
    series.scale(spare + m + 1n - k, k);
  }
  for (series.add(); m > 0n && i + 2n <= gap; i += 2n, m--) {
    budget.tick();
    series.scale((gap - i) * (gap - i - 1n) * m, (i + 1n) * (i + 2n) * (spare + m));
    series.add();
  }
}

class ExactSeries implements Series {
  total = 0n;
  private term = 1n;

  scale(numerator: bigint, denominator: bigint): void {
    this.term = (this.term * numerator) / denominator;
  }

  add(): void {
    this.total += this.term;
  }
}

/** The greatest common divisor, and x with `x × value ≡ divisor`. */
function bezout(value: bigint, modulus: bigint): [divisor: bigint, x: bigint] {
  let [a, b, x, y] = [value, modulus, 1n, 0n];
  while (b > 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  return [a, x];
}

/** The largest divisor of a value whose primes all divide `primes`. */
function partOver(value: bigint, primes: bigint): bigint {
  if (primes === 2n) return value & -value;
  let part = 1n;
  for (let [common] = bezout(value, primes); common > 1n; [common] = bezout(value / part, common)) part *= common;
  return part;
}

/** The primes of `awkward` cannot be divided by, so their powers are kept exactly; by Kummer's theorem they stay small. */
class ModularSeries implements Series {
  /** The sum is `total / divisor`, and the term is `exact × rest / divisor`. */
  total = 0n;
  divisor = 1n;
  private exact = 1n;
  private rest = 1n;
  private readonly modulus: bigint;
  private readonly awkward: bigint;

  constructor(modulus: bigint, awkward: bigint) {
    this.modulus = modulus;
    this.awkward = awkward;
  }

  scale(numerator: bigint, denominator: bigint): void {
    const { modulus, awkward } = this;
    const [up, down] = [partOver(numerator, awkward), partOver(denominator, awkward)];
    const unit = denominator / down;
    this.exact = (this.exact * up) / down;
    this.rest = (this.rest * (numerator / up)) % modulus;
    this.divisor = (this.divisor * unit) % modulus;
    this.total = (this.total * unit) % modulus;
  }

  add(): void {
    this.total += this.exact * this.rest;
  }
}

function modularSum(gap: bigint, draw: Draw, modulus: bigint, budget: Budget): bigint {
  // A first pass shows which other primes of the modulus turn up in a denominator. Mostly there are none.
  for (let awkward = 2n; ; ) {
    const series = new ModularSeries(modulus, awkward);
    walk(gap, draw, series, budget);
    const [common, inverse] = bezout(series.divisor, modulus);
    if (common === 1n) return (series.total * inverse) % modulus;
    awkward *= common;
  }
}

/** O(min(size, count)) steps. The result is right modulo the modulus, but may be negative. */
export function unorderedSum(excess: bigint, draw: Draw, budget: Budget): bigint {
  if (draw.modulus !== undefined) return modularSum(excess, draw, draw.modulus, budget);
  const series = new ExactSeries();
  walk(excess, draw, series, budget);
  return series.total;
}
