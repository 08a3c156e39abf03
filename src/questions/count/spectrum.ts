// The Walsh–Hadamard transform of the value counts, which turns XOR convolution into multiplication. Its entry for a
// mask s is the sum, over the heaps, of +1 or -1 as `value & s` has an even or odd number of bits. Only how often each
// entry occurs matters, so 2^60 masks can be taken in a few classes.
import type { Budget } from '../../core/budget.js';
import { bitLength } from '../../core/integers.js';
import type { Layer } from './layers.js';

/** How many masks have each entry. Their total is a power of two. */
export type Spectrum = Map<bigint, bigint>;

export function addTo<Key>(totals: Map<Key, bigint>, key: Key, amount: bigint): void {
  totals.set(key, (totals.get(key) ?? 0n) + amount);
}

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
