// Lists the terms of the grammar from the cheapest up. Two terms that agree on the whole sample count as one, which is
// what keeps the list short (observational equivalence).
import type { Budget } from '../../core/budget.js';
import type { Term } from '../term.js';
import type { Feature } from './features.js';
import { type Binary, binaryOperations, type Unary, unaryOperations } from './operations.js';
import type { ExampleSample } from './sample.js';

/** A term with its value at each example of the sample. */
export interface Candidate {
  readonly cost: number;
  readonly values: Int32Array;
  /** The greatest of them. */
  readonly most: number;
  readonly multiplies: boolean;
  /** Whether it is made of parameters and constants alone. */
  readonly isFixed: boolean;
  /** Set for a remainder by a small number. No other term is sure to have no values but those of the sample. */
  readonly modulus?: number;
  term(): Term;
}

const LARGEST_VALUE = 2 ** 28;
const COSTLIEST = 24;
/** So many values are computed in one step. */
export const VALUES_PER_STEP = 8;

/** A small integer, which a `Set` holds without allocating. A collision loses one term in a million, and no more. */
export function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x2c1b3c6d);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

/** Makes candidates, and refuses those that are undefined somewhere, or that it has made before. */
export class Candidates {
  readonly byCost: Candidate[][] = Array.from({ length: COSTLIEST + 1 }, () => []);
  /** Cheapest first, but for those that were added after the listing. */
  readonly all: Candidate[] = [];
  private readonly seen = new Set<number>();
  private readonly budget: Budget;
  private readonly values: Float64Array;

  constructor(size: number, budget: Budget) {
    this.values = new Float64Array(size);
    this.budget = budget;
  }

  addValues(cost: number, values: ArrayLike<number>, term: () => Term, isFixed = false): void {
    this.values.set(values);
    this.keep({ cost, multiplies: false, isFixed, term });
  }

  addUnary(operation: Unary, x: Candidate): void {
    const [{ values }, { at, multiplies = false }, given] = [this, operation, x.values];
    if (multiplies && x.multiplies) return;
    for (let i = 0; i < values.length; i++) {
      values[i] = at(given[i]);
      if (values[i] < 0) return;
    }
    this.keep({
      cost: operation.cost + x.cost,
      multiplies: multiplies || x.multiplies,
      isFixed: x.isFixed,
      modulus: operation.modulus,
      term: () => operation.of(x.term()),
    });
  }

  addBinary(operation: Binary, x: Candidate, y: Candidate): void {
    const [{ values }, { at, multiplies = false }, left, right] = [this, operation, x.values, y.values];
    if (multiplies && (x.multiplies || y.multiplies)) return;
    for (let i = 0; i < values.length; i++) {
      values[i] = at(left[i], right[i]);
      if (values[i] < 0) return;
    }
    this.keep({
      cost: operation.cost + x.cost + y.cost,
      multiplies: multiplies || x.multiplies || y.multiplies,
      isFixed: x.isFixed && y.isFixed,
      term: () => operation.of(x.term(), y.term()),
    });
  }

  private keep({ cost, multiplies, isFixed, modulus, term }: Omit<Candidate, 'values' | 'most'>): void {
    const { values, seen } = this;
    this.budget.tick(values.length / VALUES_PER_STEP);
    let [hash, most] = [1, 0];
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (!(value >= 0 && value < LARGEST_VALUE)) return;
      if (value > most) most = value;
      hash = mixed(hash, value);
    }
    if (seen.size === seen.add(hash).size) return;
    const candidate = { cost, values: new Int32Array(values), most, multiplies, isFixed, modulus, term };
    this.byCost[cost]?.push(candidate);
    this.all.push(candidate);
  }
}

export interface Listing {
  readonly terms: number;
  /** Whether terms are only added, subtracted, and divided by parameters. Most editorials need no more. */
  readonly isPlain: boolean;
}

/** The first terms, of those that cost less than `bound`. */
export function listTerms(
  features: readonly Feature[],
  sample: ExampleSample,
  { terms: count, isPlain }: Listing,
  bound: number,
  budget: Budget,
): Candidates {
  const made = new Candidates(sample.examples.length, budget);
  const [{ byCost, all }, binaries] = [made, binaryOperations().filter(({ plain }) => plain || !isPlain)];
  for (let cost = 1; cost < Math.min(bound, COSTLIEST) && all.length < count; cost++) {
    for (const operation of unaryOperations()) {
      for (const x of byCost[cost - operation.cost] ?? []) if (all.length < count) made.addUnary(operation, x);
    }
    for (const operation of binaries) {
      const left = cost - operation.cost;
      for (let own = left - 1; own >= (operation.commutes ? left / 2 : 1); own--) {
        for (const [i, x] of byCost[own].entries()) {
          const others = byCost[left - own];
          const from = operation.commutes && 2 * own === left ? i : 0;
          for (let j = from; j < others.length && all.length < count; j++) {
            if (!isPlain || operation.plain === 'always' || others[j].isFixed) made.addBinary(operation, x, others[j]);
          }
        }
      }
    }
    // Of two equal terms the first is kept, and 2·max(a) reads better than a rare feature of the same cost.
    for (const feature of features) {
      const values = feature.cost === cost && sample.valuesOf(feature);
      if (values) made.addValues(cost, values, () => feature.term, feature.isFixed);
    }
  }
  return made;
}
