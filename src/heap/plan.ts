// Choosing how the kernel goes on, from the table so far and from what its work has cost. Every plan gives the same values.
import type { PairMoves } from './move-set.js';
import { Census, type SparseSpace } from './sparse-space.js';
import type { Values } from './values.js';

export interface Plan {
  /** A power of two above every value. */
  readonly bound: number;
  /** See kernels/heap/layout.ts. `covers` and `extras` have a sparse space, and the others none. */
  readonly method: 'covers' | 'extras' | 'sample' | 'all';
  readonly space?: SparseSpace;
  readonly rareCount: number;
}

/** A plan as it has fared. `work` is counted in marks, from its start. */
interface Trial {
  readonly plan: Plan;
  readonly work: number;
  readonly rareWitnesses: number;
}

/** With a larger share of rare heaps, a sparse space does not pay; sooner so on one thread, if a sample can serve. */
const MOST_RARE_SHARE = 0.25;
const MOST_BESIDE_SAMPLE = 0.15;
/** A sample leaves the main thread a scan of every heap for each amount. It pays in a long table, with one amount. */
const LEAST_TO_SAMPLE = 16384;
const MOST_THREADS_TO_SAMPLE = 3;
/** A cover costs time for each value and each amount, and a mark for neither. Covers win up to this mean × amounts. */
const MOST_FOR_COVERS = 80;
const MOST_BOUND_FOR_COVERS = 256;
/** A plan is reviewed each time the table has grown by this factor, and changed for one with this share of its rare heaps. */
const REVIEW_GROWTH = 1.2;
const WORTH_A_CHANGE = 0.8;
/** After a plan has proved slower than marking every split, another is tried when the table has grown by this factor. */
const RETRY_GROWTH = 2;
/** In a shorter table the work says too little. */
const LEAST_TO_JUDGE = 8192;

export class Planner {
  private readonly values: Values;
  private readonly amounts: number;
  private readonly census: Census;
  private retryAt = 0;
  private reviewed = { length: 0, work: 0 };
  /** The rare witnesses when the mask was last questioned. */
  private witnesses = 0;

  constructor(moves: PairMoves, values: Values) {
    this.values = values;
    this.amounts = moves.different.length;
    this.census = new Census(moves);
  }

  /** The plan to start with. */
  plan(bound: number, threads: number): Plan {
    this.reviewed = { length: this.values.length, work: 0 };
    this.witnesses = 0;
    return this.best(bound, threads);
  }

  /** A plan to change to, if one is now clearly better. */
  review({ plan, work, rareWitnesses }: Trial, threads: number): Plan | undefined {
    const { length } = this.values;
    const last = this.reviewed;
    if (length < REVIEW_GROWTH * last.length) return undefined;
    this.reviewed = { length, work };
    const allSplits = (length ** 2 - last.length ** 2) / 4;
    if (plan.method !== 'all' && length >= LEAST_TO_JUDGE && work - last.work > allSplits) {
      this.retryAt = RETRY_GROWTH * length;
      return this.plan(plan.bound, threads);
    }
    // No other mask can catch up with one that gains no rare heaps.
    if (plan.space && rareWitnesses * WORTH_A_CHANGE <= this.witnesses) return undefined;
    this.witnesses = rareWitnesses;
    const best = this.best(plan.bound, threads);
    const better = plan.space
      ? best.space && best.rareCount < WORTH_A_CHANGE * this.census.rareCount(plan.space)
      : best.method !== plan.method;
    return better ? this.plan(plan.bound, threads) : undefined;
  }

  private best(bound: number, threads: number): Plan {
    const { census, values, amounts } = this;
    if (values.length < this.retryAt) return { bound, method: 'all', rareCount: 0 };
    census.add(values.view().subarray(census.length), values.largest);
    const space = census.best();
    const rareCount = census.rareCount(space);
    const samples = amounts === 1 && values.length >= LEAST_TO_SAMPLE && threads <= MOST_THREADS_TO_SAMPLE;
    const mostRare = (samples && threads === 1 ? MOST_BESIDE_SAMPLE : MOST_RARE_SHARE) * values.length;
    if (rareCount > mostRare) return { bound, method: samples ? 'sample' : 'all', rareCount: 0 };
    const covers = bound <= MOST_BOUND_FOR_COVERS && census.mean() * amounts <= MOST_FOR_COVERS;
    return { bound, method: covers ? 'covers' : 'extras', space, rareCount };
  }
}
