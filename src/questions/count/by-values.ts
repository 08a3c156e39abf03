// Counts losing positions from the heaps' values, given as progressions. The Haar decomposition turns long runs of
// values into a few wide ones for each class of masks, and moments.ts counts with those.

import type { Budget } from '../../core/budget.js';
import { greatest, sumOf } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { unorderedWeights } from './digits.js';
import { addTo } from './maps.js';
import {
  joinedMoments,
  LARGEST_TRANSFORMED_RANK,
  type Moments,
  type MomentsWanted,
  momentsOf,
  planMoments,
  repeatedMoments,
  type Span,
  spanOf,
  spectrumOfSpan,
  summandsOf,
} from './moments.js';
import { lastOf, membersOf, modulo, type Progression, single, withStep } from './progressions.js';
import { countBySpectrum, type Selection, type Spectrum } from './spectrum.js';

/** A class of masks, whose entries in the transform are those of the span, each equally often. */
export interface MaskClass {
  readonly span: Span;
  readonly masks: bigint;
}

/** So many different values are simply listed: where they could be taken in runs, and where they could not. */
const [FEW_VALUES, MOST_LISTED] = [256n, 262_144n];
const LARGEST_STEP = 4096n;
/** For more heaps than this, a transform is used where it is small enough, since its cost hardly grows with them. */
const FEW_HEAPS = 8n;
const MOST_HEAPS = 4096n;
const [MOST_PRODUCTS, MOST_HELD] = [2e8, 2 ** 23];
/** A product of numbers with this many bits takes about twice as long as a small one. */
const BITS_PER_PRODUCT = 1024;

const isPowerOfTwo = (value: bigint): boolean => (value & (value - 1n)) === 0n;

function hasOddParity(bits: bigint): boolean {
  let isOdd = false;
  for (let rest = bits; rest > 0n; rest &= rest - 1n) isOdd = !isOdd;
  return isOdd;
}

/**
 * The classes for a step function below 2^height, given by its changes. Under a mask whose lowest bit is `bit`, signs
 * cancel in each aligned run of 2^(bit+1) values on which the function is constant. Each other run leaves the
 * difference of its halves, with the sign that its higher bits give.
 */
function* haarClasses(changes: ReadonlyMap<bigint, bigint>, height: number, budget: Budget): Generator<MaskClass> {
  const total = sumOf([...changes].map(([at, change]) => -at * change));
  yield { span: spanOf([[0n, total]], budget), masks: 1n };
  for (let bit = 0; bit < height; bit++) {
    budget.tick(changes.size);
    const run = 2n << BigInt(bit);
    const differences = new Map<bigint, bigint>();
    for (const [at, change] of changes) {
      const place = at % run;
      addTo(differences, at / run, -change * (2n * place <= run ? place : run - place));
    }
    yield { span: spanOf(differences, budget), masks: 1n << BigInt(height - bit - 1) };
  }
}

/** Where every step divides `block`, a power of two, each mask of the low bits leaves a step function of the blocks. */
function* blockClasses(values: readonly Progression[], block: bigint, budget: Budget): Generator<MaskClass> {
  const height = bitLength(values.map(lastOf).reduce(greatest) / block);
  for (let mask = 0n; mask < block; mask++) {
    const changes = new Map<bigint, bigint>();
    for (const progression of values) {
      for (const { first, count, weight } of withStep(progression, block)) {
        budget.tick();
        const signed = hasOddParity(first & mask) ? -weight : weight;
        addTo(changes, first / block, signed);
        addTo(changes, first / block + count, -signed);
      }
    }
    yield* haarClasses(changes, height, budget);
  }
}

function listedClass(values: readonly Progression[], budget: Budget): MaskClass {
  const weights = new Map<bigint, bigint>();
  for (const progression of values)
    for (const value of membersOf(progression)) addTo(weights, value, progression.weight);
  const span = spanOf(weights, budget);
  return { span, masks: 1n << BigInt(span.rank) };
}

/** All masks, in classes. Undefined where the values are many and their steps are not small powers of two. */
export function maskClasses(values: readonly Progression[], budget: Budget): MaskClass[] | undefined {
  const different = sumOf(values.map(({ count }) => count));
  if (different <= greatest(FEW_VALUES, 2n * BigInt(values.length))) return [listedClass(values, budget)];
  const fits = ({ step }: Progression): boolean => isPowerOfTwo(step) && step <= LARGEST_STEP;
  const [runs, others] = [values.filter(fits), values.filter(progression => !fits(progression))];
  if (sumOf(others.map(({ count }) => count)) > FEW_VALUES)
    return different <= MOST_LISTED ? [listedClass(values, budget)] : undefined;
  const listed = others.flatMap(progression =>
    Array.from(membersOf(progression), value => single(value, progression.weight)),
  );
  return [...blockClasses(runs.concat(listed), runs.map(({ step }) => step).reduce(greatest), budget)];
}

function spectrumOfClasses(classes: readonly MaskClass[], budget: Budget): Spectrum {
  const spectrum: Spectrum = new Map();
  for (const { span, masks } of classes) {
    for (const [entry, times] of spectrumOfSpan(span, budget))
      addTo(spectrum, entry, (times * masks) >> BigInt(span.rank));
  }
  return spectrum;
}

function tooManyHeaps(heaps: bigint): LimitError {
  return new LimitError(
    'out-of-reach',
    phrase`no count: the values have so many independent bits that it needs fewer heaps than ${heaps}`,
  );
}

/** What a count from moments asks of them, and how it ends. They are `masks` times too large, as a sum over masks is. */
class MomentCount {
  readonly wanted: MomentsWanted;
  private readonly selection: Selection;
  private readonly unordered: boolean;
  private readonly divisor: bigint;

  constructor(selection: Selection, unordered: boolean, masks: bigint) {
    const { count, modulus } = selection;
    if (count > MOST_HEAPS) throw tooManyHeaps(count);
    this.selection = selection;
    this.unordered = unordered;
    let divisor = masks;
    for (let factor = 2n; unordered && factor <= count; factor++) divisor *= factor;
    this.divisor = divisor;
    // Working modulo modulus × divisor lets the last division be exact.
    this.wanted = { last: Number(count), modulus: modulus && modulus * divisor };
  }

  /** Refuses at once what would take many minutes. */
  checkWork(joins: number, products: number): void {
    const { last, modulus } = this.wanted;
    // The binomials have up to `last` bits, whatever the modulus.
    const bits = last / 2 + (modulus ? bitLength(modulus) : (last * bitLength(this.selection.size)) / 2);
    const all = (products + (joins * last ** 2) / 4) * (1 + (bits / BITS_PER_PRODUCT) ** 1.5);
    if (all > MOST_PRODUCTS) throw tooManyHeaps(this.selection.count);
  }

  result(moments: Moments): bigint {
    const [{ size, modulus }, { last }] = [this.selection, this.wanted];
    const factors = this.unordered ? unorderedWeights(last, size, this.wanted.modulus) : undefined;
    const count = (factors ? sumOf(factors.map((factor, j) => factor * moments[j])) : moments[last]) / this.divisor;
    return modulus === undefined ? count : modulo(count, modulus);
  }
}

export function countByClasses(
  classes: readonly MaskClass[],
  selection: Selection,
  unordered: boolean,
  budget: Budget,
): bigint {
  const entries = classes.reduce((all, { span }) => all + 2 ** span.rank, 0);
  if (selection.count > FEW_HEAPS && entries <= 2 ** LARGEST_TRANSFORMED_RANK)
    return countBySpectrum(spectrumOfClasses(classes, budget), selection, unordered, budget);
  const count = new MomentCount(selection, unordered, sumOf(classes.map(({ masks }) => masks)));
  const { wanted } = count;
  const summands = classes.map(({ span }) => summandsOf(span, budget));
  const plans = summands.flat().map(span => planMoments(span, wanted.last));
  if (plans.some(({ held }) => held > MOST_HELD)) throw tooManyHeaps(selection.count);
  count.checkWork(
    plans.length,
    plans.reduce((all, { products }) => all + products, 0),
  );
  const totals = new Array<bigint>(wanted.last + 1).fill(0n);
  for (const [done, { masks }] of classes.entries()) {
    budget.check({ unit: phrase`terms`, done, total: classes.length });
    let moments: Moments = totals.map((_, j) => BigInt(j === 0));
    for (const span of summands[done])
      moments = joinedMoments(moments, momentsOf(span, wanted, budget), wanted, budget);
    for (const [j, moment] of moments.entries()) totals[j] += masks * moment;
  }
  return count.result(totals);
}

/** For heaps of which `zeros` have the value 0, while each of the others has a bit of its own. */
export function countIndependent(zeros: bigint, selection: Selection, unordered: boolean, budget: Budget): bigint {
  const count = new MomentCount(selection, unordered, 1n);
  const [{ wanted }, others] = [count, selection.size - zeros];
  count.checkWork(2 * bitLength(others), 0);
  const alone = (value: bigint, weight: bigint): Moments =>
    momentsOf(spanOf([[value, weight]], budget), wanted, budget);
  const ofOthers = others === 0n ? alone(0n, 0n) : repeatedMoments(alone(1n, 1n), others, wanted, budget);
  return count.result(joinedMoments(alone(0n, zeros), ofOthers, wanted, budget));
}
