// Counts for values that are few but wide, as the 60 powers of 2 in Ruler are. Their 2^60 masks all have different
// entries in the transform, so the count for K heaps is built from those for fewer, which are the transform's moments.

import type { Budget } from '../../core/budget.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { addTo, append } from './maps.js';
import type { Spectrum } from './spectrum.js';

/** How many heaps have each value. In a part of a transform, a weight may be negative. */
export type Weights = ReadonlyMap<bigint, bigint>;

/** Values in the coordinates of a basis of their own span, so that they lie below 2^rank. XOR sums are as they were. */
export interface Span {
  readonly weights: Weights;
  readonly rank: number;
}

/** Entry j is the weight of the ordered choices of j values that XOR to 0. */
export type Moments = readonly bigint[];

/** The last moment that is wanted, and the modulus if there is one. */
export interface MomentsWanted {
  readonly last: number;
  readonly modulus: bigint | undefined;
}

export const LARGEST_TRANSFORMED_RANK = 20;
const BYTES_PER_SUM = 120;

/** Gaussian elimination. The basis is made of the values themselves, each of which then has a single bit. */
export function spanOf(given: Iterable<readonly [value: bigint, weight: bigint]>, budget: Budget): Span {
  const rows: { readonly reduced: bigint; readonly coordinates: bigint }[] = [];
  const weights = new Map<bigint, bigint>();
  for (const [value, weight] of given) {
    if (weight === 0n) continue;
    budget.tick(1 + rows.length);
    let [rest, coordinates] = [value, 0n];
    for (const row of rows) {
      if ((rest ^ row.reduced) < rest) [rest, coordinates] = [rest ^ row.reduced, coordinates ^ row.coordinates];
    }
    const fresh = 1n << BigInt(rows.length);
    if (rest !== 0n) rows.push({ reduced: rest, coordinates: coordinates ^ fresh });
    weights.set(rest === 0n ? coordinates : fresh, weight);
  }
  return { weights, rank: rows.length };
}

/** The direct summands: values XOR to 0 just when those from each summand do. Two values that share a bit are in one. */
export function summandsOf({ weights }: Span, budget: Budget): Span[] {
  let supports: bigint[] = [];
  for (const value of weights.keys()) {
    budget.tick(1 + supports.length);
    const joined = supports.reduce((all, bits) => (bits & value ? all | bits : all), value);
    supports = [...supports.filter(bits => (bits & value) === 0n), ...(value === 0n ? [] : [joined])];
  }
  const groups = new Map<bigint | undefined, [bigint, bigint][]>();
  for (const entry of weights)
    append(
      groups,
      supports.find(bits => (bits & entry[0]) !== 0n),
      entry,
    );
  return [...groups.values()].map(group => spanOf(group, budget));
}

/** The Walsh–Hadamard transform over the 2^rank masks. */
export function spectrumOfSpan({ weights, rank }: Span, budget: Budget): Spectrum {
  budget.require(2 ** rank * BYTES_PER_SUM, phrase`the count`);
  const entries = new Array<bigint>(2 ** rank).fill(0n);
  for (const [value, weight] of weights) entries[Number(value)] = weight;
  for (let half = 1; half < entries.length; half *= 2) {
    for (let block = 0; block < entries.length; block += 2 * half) {
      budget.tick(half);
      for (let i = block; i < block + half; i++) {
        const other = entries[i + half];
        entries[i + half] = entries[i] - other;
        entries[i] += other;
      }
    }
  }
  const spectrum: Spectrum = new Map();
  for (const entry of entries) addTo(spectrum, entry, 1n);
  return spectrum;
}

const reduced = (value: bigint, modulus: bigint | undefined): bigint => (modulus ? value % modulus : value);

function momentsByTransform(span: Span, { last, modulus }: MomentsWanted, budget: Budget): Moments {
  const masks = 1n << BigInt(span.rank);
  const sums = new Array<bigint>(last + 1).fill(0n);
  for (const [entry, times] of spectrumOfSpan(span, budget)) {
    for (let j = 0, power = times; j <= last; j++, power = reduced(power * entry, modulus && modulus * masks)) {
      budget.tick();
      sums[j] += power;
    }
  }
  return sums.map(sum => sum / masks);
}

/** Meets in the middle: 2j values XOR to 0 when the first j have the XOR of the others. */
function momentsByHalves({ weights }: Span, { last, modulus }: MomentsWanted, budget: Budget): Moments {
  const moments: bigint[] = [];
  for (let sums: Weights = new Map([[0n, 1n]]); moments.length <= last; ) {
    const [wantsOdd, wantsMore] = [moments.length < last, moments.length + 1 < last];
    const next = new Map<bigint, bigint>();
    let [even, odd] = [0n, 0n];
    for (const [sum, ways] of sums) {
      budget.tick(wantsOdd ? weights.size : 1);
      budget.require(next.size * BYTES_PER_SUM, phrase`the count`);
      even += ways * ways;
      for (const [value, weight] of wantsOdd ? weights : []) {
        const others = sums.get(sum ^ value);
        if (others) odd += ways * weight * others;
        if (wantsMore) addTo(next, sum ^ value, reduced(ways * weight, modulus));
      }
    }
    moments.push(even, odd);
    sums = next;
  }
  return moments.slice(0, last + 1);
}

/** The quicker way to the moments of a span, with about how many products it takes and how many sums it holds. */
export function planMoments(
  { weights: { size }, rank }: Span,
  last: number,
): { byHalves: boolean; products: number; held: number } {
  let [sums, products] = [1, 1];
  for (let j = 0; 2 * j < last; j++) {
    products += sums * size;
    if (2 * j + 2 <= last) sums = Math.min(2 ** rank, (sums * (size + j)) / (j + 1));
  }
  const transformed = rank <= LARGEST_TRANSFORMED_RANK ? 2 ** rank * (rank / 4 + last) : Infinity;
  if (products < transformed) return { byHalves: true, products, held: sums };
  return { byHalves: false, products: transformed, held: 2 ** rank };
}

export function momentsOf(span: Span, wanted: MomentsWanted, budget: Budget): Moments {
  return (planMoments(span, wanted.last).byHalves ? momentsByHalves : momentsByTransform)(span, wanted, budget);
}

/** The moments of a direct sum: each place of the choice goes to one summand or the other. O(last²) products. */
export function joinedMoments(
  first: Moments,
  second: Moments,
  { last, modulus }: MomentsWanted,
  budget: Budget,
): Moments {
  const moments = new Array<bigint>(last + 1).fill(0n);
  for (let i = 0; i <= last; i++) {
    if (second[i] === 0n) continue;
    budget.check();
    for (let j = 0, binomial = 1n; i + j <= last; j++, binomial = (binomial * BigInt(i + j)) / BigInt(j)) {
      if (first[j] !== 0n) moments[i + j] += binomial * (first[j] * second[i]);
    }
    budget.tick(last - i);
  }
  return moments.map(moment => reduced(moment, modulus));
}

/** The moments of `copies` independent copies of a span, by repeated squaring. */
export function repeatedMoments(once: Moments, copies: bigint, wanted: MomentsWanted, budget: Budget): Moments {
  let moments = once;
  for (let bit = bitLength(copies) - 2; bit >= 0; bit--) {
    moments = joinedMoments(moments, moments, wanted, budget);
    if ((copies >> BigInt(bit)) & 1n) moments = joinedMoments(moments, once, wanted, budget);
  }
  return moments;
}
