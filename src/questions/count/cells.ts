// Arithmetic on a whole progression at once. The progression is a cell: a box of counters, of which its members are a
// linear function. Where the result of an operation would not be linear in the counters, the operation throws the
// `Split` that it needs, and the work starts again on each part. So every result is exact on its cell.
import type { Budget } from '../../core/budget.js';
import { greatest, least } from '../../core/enumerate.js';
import { gcd } from '../../pattern/numbers.js';
import { floorDivide, type Progression, STEPS_PER_PROGRESSION } from './progressions.js';

/** offset + Σ slopes[i]·t[i], for the counters t of a cell. The last slope is not 0, so a constant has none. */
export interface Linear {
  readonly offset: bigint;
  readonly slopes: readonly bigint[];
}

/** How to divide the range of one counter: at a place, into a quotient and a remainder, or into single values. */
class Split {
  readonly counter: number;
  readonly how: { readonly at: bigint } | { readonly by: bigint } | 'singly';

  constructor(counter: number, how: Split['how']) {
    this.counter = counter;
    this.how = how;
  }
}

const STEPS_PER_CELL = 40;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

function linear(offset: bigint, slopes: bigint[]): Linear {
  while (slopes.at(-1) === 0n) slopes.pop();
  return { offset, slopes };
}

export const constant = (offset: bigint): Linear => ({ offset, slopes: [] });
export const isConstant = ({ slopes }: Linear): boolean => slopes.length === 0;

/** x + factor·y */
export function combined(x: Linear, factor: bigint, y: Linear): Linear {
  const slopes = [...x.slopes];
  for (let i = 0; i < y.slopes.length; i++) slopes[i] = (slopes[i] ?? 0n) + factor * y.slopes[i];
  return linear(x.offset + factor * y.offset, slopes);
}

export class Cell {
  /** Counter i runs from 0 to `sizes[i] − 1`, and takes two values or more. */
  readonly sizes: readonly bigint[];
  /** The member of the progression that the counters stand for. */
  readonly member: Linear;

  constructor(sizes: readonly bigint[], first: bigint, steps: readonly bigint[]) {
    const varies = (_: bigint, i: number): boolean => sizes[i] > 1n;
    this.sizes = sizes.filter(varies);
    this.member = linear(first, steps.filter(varies));
  }

  get size(): bigint {
    return this.sizes.reduce((product, size) => product * size, 1n);
  }

  bounds({ offset, slopes }: Linear): [low: bigint, high: bigint] {
    let [low, high] = [offset, offset];
    for (let i = 0; i < slopes.length; i++) {
      if (slopes[i] < 0n) low += slopes[i] * (this.sizes[i] - 1n);
      else high += slopes[i] * (this.sizes[i] - 1n);
    }
    return [low, high];
  }

  fixed(x: Linear): bigint {
    if (isConstant(x)) return x.offset;
    throw new Split(x.slopes.length - 1, 'singly');
  }

  isBelow(x: Linear, bound: bigint): boolean {
    const [low, high] = this.bounds(x);
    if (high < bound || low >= bound) return high < bound;
    throw this.cutAt(x, bound);
  }

  isZero(x: Linear): boolean {
    return !this.isBelow(x, 0n) && this.isBelow(x, 1n);
  }

  /** Rounds down, by a divisor of 1 or more. */
  quotient(x: Linear, divisor: bigint): Linear {
    const rest = linear(
      x.offset,
      x.slopes.map(slope => slope % divisor),
    );
    const [low, high] = this.bounds(rest).map(bound => floorDivide(bound, divisor));
    if (low === high)
      return linear(
        low,
        x.slopes.map(slope => slope / divisor),
      );
    for (const [counter, slope] of rest.slopes.entries()) {
      const period = divisor / gcd(magnitude(slope), divisor);
      if (period === 1n || period >= this.sizes[counter]) continue;
      // Rounds that began between two multiples would each carry into the next, and all have to be cut again.
      const past = this.bounds(rest)[0] - low * divisor;
      const isAligned = slope * period !== divisor || past < slope;
      throw new Split(counter, isAligned ? { by: period } : { at: (divisor - past + slope - 1n) / slope });
    }
    throw this.cutAt(rest, ((low + high + 1n) >> 1n) * divisor);
  }

  remainder(x: Linear, divisor: bigint): Linear {
    return combined(x, -divisor, this.quotient(x, divisor));
  }

  /** The values of x over the cell, each with this weight for each member that gives it. */
  valuesOf(x: Linear, weight: bigint): Progression {
    const counters = this.sizes.map((size, counter) => ({ counter, size, step: magnitude(x.slopes[counter] ?? 0n) }));
    const used = counters.filter(({ step }) => step > 0n).sort((a, b) => (a.step < b.step ? -1 : 1));
    const step = used[0]?.step ?? 1n;
    let count = 1n;
    for (const next of used) {
      // Counters make one progression if each takes over where the one before ends, as digits do.
      if (next.step !== step * count)
        throw new Split(used.reduce((a, b) => (b.size < a.size ? b : a)).counter, 'singly');
      count *= next.size;
    }
    return { first: this.bounds(x)[0], step, count, weight: (weight * this.size) / count };
  }

  *parts({ counter, how }: Split, budget: Budget): Generator<Cell> {
    const { sizes, member } = this;
    const [size, step] = [sizes[counter], member.slopes[counter]];
    const slice = (start: bigint, end: bigint): Cell =>
      new Cell(sizes.with(counter, end - start), member.offset + start * step, member.slopes);
    if (how === 'singly') {
      // Charged in advance, so that a hopeless list is not begun.
      budget.tick(STEPS_PER_PROGRESSION * Number(size));
      for (let value = 0n; value < size; value++) yield slice(value, value + 1n);
    } else if ('at' in how) {
      yield* [slice(0n, how.at), slice(how.at, size)];
    } else {
      const rounds = size / how.by;
      const steps = [...member.slopes.with(counter, step * how.by), step];
      yield new Cell([...sizes.with(counter, rounds), how.by], member.offset, steps);
      if (size % how.by > 0n) yield slice(rounds * how.by, size);
    }
  }

  /** Cuts the steepest counter after the values for which x lies wholly on one side of the bound, or else after its first. */
  private cutAt(x: Linear, bound: bigint): Split {
    const { slopes } = x;
    const counter = slopes.reduce((best, slope, i) => (magnitude(slope) > magnitude(slopes[best]) ? i : best), 0);
    const [low, high] = this.bounds({ offset: x.offset, slopes: slopes.with(counter, 0n) });
    const room = slopes[counter] > 0n ? bound - 1n - high : low - bound;
    const at = floorDivide(room, magnitude(slopes[counter])) + 1n;
    return new Split(counter, { at: least(greatest(at, 1n), this.sizes[counter] - 1n) });
  }
}

/** Divides the progression into cells on which `work` succeeds, and gives its result for each. It must change nothing. */
export function* overCells<Result>(
  { first, step, count }: Progression,
  work: (cell: Cell) => Result,
  budget: Budget,
): Generator<Result> {
  const pending: Iterator<Cell>[] = [[new Cell([count], first, [step])].values()];
  while (pending.length > 0) {
    const { done, value: cell } = pending[pending.length - 1].next();
    if (done) {
      pending.pop();
      continue;
    }
    budget.tick(STEPS_PER_CELL);
    try {
      yield work(cell);
    } catch (error) {
      if (!(error instanceof Split)) throw error;
      pending.push(cell.parts(error, budget));
    }
  }
}
