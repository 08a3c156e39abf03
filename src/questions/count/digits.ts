// Counts by a dynamic program over binary digits, for layers that repeat at an odd number of blocks: their spectrum has
// too many different entries. The bits of the heaps' block numbers are chosen from the top, with an even number of ones
// in each place.

import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { Layer } from './layers.js';
import { addTo } from './maps.js';
import { countBySpectrum, lowClasses, type Selection, spectrumOf } from './spectrum.js';

/** How many ways lead to each choice of leading bits: a sorted string with one character, the state, for each heap. */
type Choices = Map<string, bigint>;

/** There is a state for each residue, and one for the leading bits of each end of the range. */
const END_STATES = 2n;
const BYTES_PER_CHOICE = 400;
const MOST_STEPS = 20_000_000n;

const strideOf = (layers: readonly Layer[]): bigint => layers.find(({ only }) => only)?.only?.stride ?? 1n;
const heightOf = (layers: readonly Layer[]): number => Math.max(...layers.map(({ end }) => bitLength(end - 1n)));

/** About how many steps `countByDigits` takes; `most` if they are more. */
function digitSteps(layers: readonly Layer[], heaps: bigint, most: bigint): bigint {
  const states = strideOf(layers) + END_STATES;
  let steps = heaps * BigInt(heightOf(layers));
  for (let i = 1n; i <= heaps && steps < most; i++) steps = (steps * (states + i - 1n)) / i;
  return least(steps, most);
}

/** Whether `countByLayers` takes fewer steps than `most`, beside those of a transform. */
export function isCountable(layers: readonly Layer[], heaps: bigint, most: bigint = MOST_STEPS): boolean {
  const bound = least(most, MOST_STEPS);
  return !layers.some(({ only }) => only) || digitSteps(layers, heaps, bound) < bound;
}

/** The states of leading bits with `height` bits to come: an example of each, and where each earlier one goes on a 0 and a 1. */
function nextStates(
  layers: readonly Layer[],
  examples: readonly bigint[],
  height: bigint,
): { examples: bigint[]; steps: (string | undefined)[][] } {
  const stride = strideOf(layers);
  const names = new Map<string, string>();
  const next: bigint[] = [];
  const stateOf = (bits: bigint): string | undefined => {
    const [first, past] = [bits << height, (bits + 1n) << height];
    const met = layers.filter(({ start, end }) => start < past && first < end);
    if (met.length === 0) return undefined;
    const name = met.every(({ start, end, only }) => only && start <= first && past <= end)
      ? `%${bits % stride}`
      : String(bits);
    if (!names.has(name)) names.set(name, String.fromCharCode(next.push(bits) - 1));
    return names.get(name);
  };
  return { steps: examples.map(bits => [stateOf(2n * bits), stateOf(2n * bits + 1n)]), examples: next };
}

/** Gives each heap in turn its next bit. It leaves the front of the choice, and joins the sorted ones at the back. */
function chooseBits(choices: Choices, steps: (string | undefined)[][], heaps: number, budget: Budget): Choices {
  let byParity: Choices[] = [choices, new Map()];
  for (let waiting = heaps - 1; waiting >= 0; waiting--) {
    const next: Choices[] = [new Map(), new Map()];
    for (const [parity, before] of byParity.entries()) {
      budget.require(before.size * BYTES_PER_CHOICE, phrase`the count`);
      for (const [choice, ways] of before) {
        budget.tick();
        for (let bit = 0; bit < 2; bit++) {
          const state = steps[choice.charCodeAt(0)][bit];
          if (state === undefined) continue;
          let at = waiting + 1;
          while (at < heaps && choice[at] < state) at++;
          addTo(next[parity ^ bit], choice.slice(1, at) + state + choice.slice(at), ways);
        }
      }
    }
    byParity = next;
  }
  return byParity[0];
}

const covers = ({ start, end, only }: Layer, block: bigint): boolean =>
  start <= block && block < end && (!only || block % only.stride === only.residue);

function orderedCount(layers: readonly Layer[], low: [bigint[], bigint][], heaps: number, budget: Budget): bigint {
  const total = heightOf(layers);
  let choices: Choices = new Map([['\0'.repeat(heaps), 1n]]);
  let blocks = [0n];
  for (let done = 0; done < total; done++) {
    budget.check({ unit: phrase`bits`, done, total });
    const { examples, steps } = nextStates(layers, blocks, BigInt(total - done - 1));
    [choices, blocks] = [chooseBits(choices, steps, heaps, budget), examples];
  }
  // Within the blocks, the transform counts the values that XOR to 0.
  let sum = 0n;
  for (const [entries, masks] of low) {
    const factors = blocks.map(block =>
      layers.reduce((all, layer, i) => (covers(layer, block) ? all + layer.weight * entries[i] : all), 0n),
    );
    for (const [choice, ways] of choices) {
      budget.tick();
      let product = ways * masks;
      for (let i = 0; i < heaps; i++) product *= factors[choice.charCodeAt(i)];
      sum += product;
    }
  }
  return sum / BigInt(layers[0].counts.length);
}

/**
 * For a mask whose signs add up to F, k! times the signed sum over unordered choices of k among `size` heaps is a
 * polynomial H(k) in F, with H(k + 1) = F H(k) + k (size + k - 1) H(k - 1). These are its coefficients.
 */
export function unorderedWeights(heaps: number, size: bigint, modulus?: bigint): bigint[] {
  let [before, weights]: bigint[][] = [[], [1n]];
  for (let k = 0n; k < heaps; k++) {
    const next = [0n, ...weights].map((weight, power) => weight + k * (size + k - 1n) * (before[power] ?? 0n));
    [before, weights] = [weights, modulus ? next.map(weight => weight % modulus) : next];
  }
  return weights;
}

/** The exact count, among `size` sizes of heap. It uses up the layers. */
function countByDigits(
  layers: readonly Layer[],
  { heaps, size, unordered }: { heaps: number; size: bigint; unordered: boolean },
  budget: Budget,
): bigint {
  const low = lowClasses(layers, budget);
  if (!unordered) return orderedCount(layers, low, heaps, budget);
  // The mean of F^power over all masks is the ordered count for that many heaps.
  let [sum, factorial] = [0n, 1n];
  for (const [power, weight] of unorderedWeights(heaps, size).entries()) {
    if (weight !== 0n) sum += weight * orderedCount(layers, low, power, budget);
    factorial *= BigInt(power || 1);
  }
  return sum / factorial;
}

/** By the spectrum where the layers allow it, and otherwise by digits. It uses up the layers. */
export function countByLayers(
  layers: readonly Layer[],
  selection: Selection,
  unordered: boolean,
  budget: Budget,
): bigint {
  if (!layers.some(({ only }) => only))
    return countBySpectrum(spectrumOf(layers, budget), selection, unordered, budget);
  const { count, size, modulus } = selection;
  const exact = countByDigits(layers, { heaps: Number(count), size, unordered }, budget);
  return modulus === undefined ? exact : exact % modulus;
}
