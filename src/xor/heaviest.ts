import { Budget, type Limits } from '../core/budget.js';
import { unexpected } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import { XorBasis } from './basis.js';
import type { Subset } from './growing-basis.js';
import { type Numbers, numbersOf, packIfNarrow } from './packed.js';

export interface WeightedSubset extends Subset {
  /** The sum of its weights. */
  readonly weight: bigint;
}

/** `what` names the weights in an error. */
export function heaviestOf(values: Numbers, weights: Numbers, what: string, budget: Budget): WeightedSubset {
  if (weights.length !== values.length) {
    throw unexpected('todo', what, `${values.length} weights, one for each number`, String(weights.length));
  }
  const keys = Array.from(weights);
  const order = Array.from(keys.keys()).sort((a, b) => {
    budget.tick();
    return keys[a] === keys[b] ? 0 : keys[a] > keys[b] ? -1 : 1;
  });
  // Independent sets form a matroid, so taking the heaviest number that fits, each time, is best (Rado–Edmonds).
  const basis = new XorBasis();
  basis.extend(packIfNarrow(order.map(i => values[i])), budget);
  const chosen = basis.members().positions.map(position => order[position - 1]);
  chosen.sort((a, b) => a - b);
  return {
    positions: chosen.map(i => i + 1),
    numbers: chosen.map(i => values[i]),
    weight: chosen.reduce((total, i) => total + weights[i], 0n),
  };
}

/** The independent subset of greatest weight, which is a basis. Of equal weights, the earlier wins. O(n log n). */
export function heaviestBasis(values: Iterable<Integer>, weights: Iterable<Integer>, limits?: Limits): WeightedSubset {
  return heaviestOf(numbersOf(values, 'heaviestBasis'), numbersOf(weights, 'weights'), 'weights', new Budget(limits));
}
