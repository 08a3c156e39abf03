// The Walsh–Hadamard transform of the value counts, which turns XOR convolution into multiplication. Its entry for a
// mask s is the sum, over the heaps, of +1 or -1 as `value & s` has an even or odd number of bits. Only how often each
// entry occurs matters, so 2^60 masks can be taken in a few classes.

import type { Budget } from '../../core/budget.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { Layer } from './layers.js';
import { addTo } from './maps.js';

/** How many masks have each entry. Their total is a power of two. */
export type Spectrum = Map<bigint, bigint>;

/** In place. Exact, since no sum passes the number of heaps counted. */
function transform(counts: Float64Array, budget: Budget): void {
  for (let half = 1; half < counts.length; half *= 2) {
    budget.check();
    for (let block = 0; block < counts.length; block += 2 * half) {
      for (let i = block; i < block + half; i++) {
        const other = counts[i + half];
        counts[i + half] = counts[i] - other;
        counts[i] += other;
      }
    }
  }
}

/** The masks' low bits, grouped by the entries that they give in each layer. */
export function lowClasses(layers: readonly Layer[], budget: Budget): [entries: bigint[], masks: bigint][] {
  for (const { counts } of layers) transform(counts, budget);
  const classes = new Map<string, bigint>();
  for (let mask = 0; mask < layers[0].counts.length; mask++) {
    budget.tick();
    addTo(classes, layers.map(({ counts }) => counts[mask]).join(), 1n);
  }
  return [...classes].map(([key, masks]) => [key.split(',').map(BigInt), masks]);
}

/**
 * The masks' high bits, grouped by each layer's sum of signs over its blocks. If the lowest of those bits is `bit`,
 * signs cancel in each aligned run of 2^(bit+1) blocks. So the sum below a block x comes from x's own run: a tent
 * function of its low bits, with the one sign that its higher bits give.
 */
function* highClasses(layers: readonly Layer[]): Generator<[sums: bigint[], masks: bigint]> {
  const ends = layers.flatMap(({ start, end }) => [start, end]);
  yield [layers.map(({ start, end }) => end - start), 1n];
  // For each choice of signs at the ends, one bit an end, how many masks of the bits above `bit` make it.
  let signs = new Map([[0, 1n]]);
  for (let bit = BigInt(Math.max(...layers.map(({ end }) => bitLength(end - 1n))) - 1); bit >= 0n; bit--) {
    const run = 2n << bit;
    const tents = ends.map(end => (2n * (end % run) <= run ? end % run : run - (end % run)));
    for (const [choice, masks] of signs) {
      const below = tents.map((tent, i) => ((choice >> i) & 1 ? -tent : tent));
      yield [layers.map((_, i) => below[2 * i + 1] - below[2 * i]), masks];
    }
    const flipped = ends.reduce((choice, end, i) => choice | (Number((end >> bit) & 1n) << i), 0);
    const before = signs;
    signs = new Map(before);
    for (const [choice, masks] of before) addTo(signs, choice ^ flipped, masks);
  }
}

/** It uses up the layers. */
export function spectrumOf(layers: readonly Layer[], budget: Budget): Spectrum {
  const low = lowClasses(layers, budget);
  const spectrum: Spectrum = new Map();
  for (const [sums, highMasks] of highClasses(layers)) {
    for (const [entries, lowMasks] of low) {
      budget.tick();
      const entry = layers.reduce((total, { weight }, i) => total + weight * sums[i] * entries[i], 0n);
      addTo(spectrum, entry, highMasks * lowMasks);
    }
  }
  return spectrum;
}

// Each of `size` heaps has the sign +1 or -1 under a mask, and the signs add up to `excess`, 0 or more. What follows
// sums the product of the signs over all ways to choose `count` heaps with repeats.

/** Choosing `count` heaps among `size` sizes. The modulus need not be prime. */
export interface Selection {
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

function orderedSum(excess: bigint, { count, modulus }: Selection): bigint {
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
function addTerms(gap: bigint, { size, count }: Selection, series: Series, budget: Budget): void {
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

/** The primes of `nonUnits` have no inverse, so their powers are kept exactly; by Kummer's theorem they stay small. */
class ModularSeries implements Series {
  /** The sum is `total / divisor`, and the term is `exact × rest / divisor`. */
  total = 0n;
  divisor = 1n;
  private exact = 1n;
  private rest = 1n;
  private readonly modulus: bigint;
  private readonly nonUnits: bigint;

  constructor(modulus: bigint, nonUnits: bigint) {
    this.modulus = modulus;
    this.nonUnits = nonUnits;
  }

  scale(numerator: bigint, denominator: bigint): void {
    const { modulus, nonUnits } = this;
    const [up, down] = [partOver(numerator, nonUnits), partOver(denominator, nonUnits)];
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

function modularSum(gap: bigint, selection: Selection, modulus: bigint, budget: Budget): bigint {
  // A first pass shows which other primes of the modulus turn up in a denominator. Mostly there are none.
  for (let nonUnits = 2n; ; ) {
    const series = new ModularSeries(modulus, nonUnits);
    addTerms(gap, selection, series, budget);
    const [common, inverse] = bezout(series.divisor, modulus);
    if (common === 1n) return (series.total * inverse) % modulus;
    nonUnits *= common;
  }
}

/** O(min(size, count)) steps. The result is right modulo the modulus, but may be negative. */
function unorderedSum(excess: bigint, selection: Selection, budget: Budget): bigint {
  if (selection.modulus !== undefined) return modularSum(excess, selection, selection.modulus, budget);
  const series = new ExactSeries();
  addTerms(excess, selection, series, budget);
  return series.total;
}

/** The mean over all masks of a position's sign is 1 if its values XOR to 0, and otherwise 0. */
export function countBySpectrum(spectrum: Spectrum, selection: Selection, unordered: boolean, budget: Budget): bigint {
  const { count, modulus } = selection;
  const masks = [...spectrum.values()].reduce((all, some) => all + some);
  // Working modulo modulus × masks lets the last division be exact.
  const widened = { ...selection, modulus: modulus && modulus * masks };
  const signedSum = unordered ? unorderedSum : orderedSum;
  // Turning every sign round only multiplies a sum by (-1)^count.
  const terms = new Map<bigint, bigint>();
  for (const [excess, times] of spectrum) {
    if (excess < 0n) addTo(terms, -excess, count % 2n === 0n ? times : -times);
    else addTo(terms, excess, times);
  }
  let total = 0n;
  for (const [done, [excess, times]] of [...terms].entries()) {
    budget.check({ unit: phrase`terms`, done, total: terms.size });
    total += times * signedSum(excess, widened, budget);
  }
  return modulus === undefined ? total / masks : (((total / masks) % modulus) + modulus) % modulus;
}

/** How many positions there are, won or lost: the sum for the mask 0, under which every sign is +. */
export function countAll(selection: Selection, unordered: boolean, budget: Budget): bigint {
  return (unordered ? unorderedSum : orderedSum)(selection.size, selection, budget);
}
