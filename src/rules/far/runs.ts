// A conjecture for rules whose table is a few long runs of equal value. Between two nearby heaps whose options lie in
// the same runs, it takes the value to be constant, and it finds by bisection where that changes. Nothing can be
// proved of a function at heaps where it was never called.
import type { Budget } from '../../core/budget.js';
import { greatest, least } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import { mex } from '../../core/integers.js';
import { firstPassing } from '../../pattern/numbers.js';
import type { Run } from '../../pattern/sample.js';
import { choicesAt, type HeapRule, type Interval, valueOfParts } from '../../search/heap-moves.js';
import { excuse } from '../discovery/clock.js';

/** A heap's value, and the runs in which its options lie, as text. */
interface Reading {
  readonly value: number;
  readonly options: string;
}

const LEAST_TABLE = 1024;
/** The runs are found from this share of the table, and must predict the rest of it. */
const SEEN_SHARE = 16;
/** A step is the heap divided by this. */
const FINENESS = 2n;
/** Past the first heaps, a run that is shorter than its start divided by this shows that the rule is of another kind. */
const [EARLY_HEAPS, SHORTEST_RUN] = [64n, 64n];
const MOST_RUNS = 2000;

export class HeapRuns {
  readonly runs: Run[] = [];
  /** The last heap that the runs cover. */
  frontier: bigint;
  private readonly rule: HeapRule;
  /** Heaps that no step may pass over. */
  private readonly stops: readonly bigint[];
  private atFrontier: Reading | undefined;

  private constructor(rule: HeapRule, constants: readonly bigint[], values: Float64Array) {
    this.rule = rule;
    this.stops = constants.flatMap(constant => [constant, constant + 1n]);
    this.frontier = BigInt(values.length - 1);
    for (const [heap, value] of values.entries()) if (value !== values[heap - 1]) this.begin(BigInt(heap), value);
  }

  /** Undefined unless the method, begun from a prefix of the table, gives the rest of it. */
  static from(rule: HeapRule, constants: readonly bigint[], table: Float64Array, budget: Budget): HeapRuns | undefined {
    if (table.length < LEAST_TABLE) return undefined;
    try {
      const whole = new HeapRuns(rule, constants, table);
      const trial = new HeapRuns(rule, constants, table.subarray(0, table.length / SEEN_SHARE));
      trial.extend(whole.frontier, budget);
      const [seen, found] = [whole, trial].map(({ runs }) => runs.map(run => `${run.start}:${run.value}`).join());
      return seen === found ? whole : undefined;
    } catch (error) {
      excuse(error);
      return undefined;
    }
  }

  /** The rule is called at the heap itself, so the runs need reach only as far as its options. */
  value(heap: bigint, budget: Budget): number {
    if (heap <= this.frontier) return this.valueAt(heap);
    let top = 0n;
    for (const choice of choicesAt(this.rule, heap, budget)) {
      for (const left of 'parts' in choice ? choice.parts : [{ heap: choice.to }]) top = greatest(top, left.heap);
    }
    this.extend(top, budget);
    return this.read(heap, budget).value;
  }

  /** The heaps of the interval that have the value, largest first. */
  *members({ from, to }: Interval, value: number, budget: Budget): Generator<bigint> {
    this.extend(to, budget);
    let heap = to;
    for (let index = this.indexOf(to); heap >= from; index--) {
      const { start, value: found } = this.runs[index];
      if (found === value) for (; heap >= greatest(start, from); heap--) yield heap;
      heap = start - 1n;
    }
  }

  /** It keeps what it has found if it throws. */
  extend(to: bigint, budget: Budget): void {
    while (this.frontier < to) {
      const { frontier } = this;
      const { options } = this.atFrontier ?? this.read(frontier, budget);
      let next = least(least(frontier + frontier / FINENESS, to), this.stops.find(stop => stop > frontier) ?? to);
      let reading = this.read(next, budget);
      if (reading.options !== options) {
        next = firstPassing(frontier + 1n, next - 1n, heap => this.read(heap, budget).options !== options);
        reading = this.read(next, budget);
        if (reading.value !== this.valueAt(frontier)) this.begin(next, reading.value);
      }
      [this.frontier, this.atFrontier] = [next, reading];
    }
  }

  /** The last run is taken to go on past the frontier. */
  private indexOf(heap: bigint): number {
    return this.runs.findLastIndex(({ start }) => start <= heap);
  }

  private readonly valueAt = (heap: bigint): number => this.runs[this.indexOf(heap)].value;

  private read(heap: bigint, budget: Budget): Reading {
    budget.check({ unit: 'runs of equal value', done: this.runs.length });
    const reached = new Map<number | string, number>();
    for (const choice of choicesAt(this.rule, heap, budget)) {
      if ('parts' in choice && choice.parts.length !== 1) {
        const name = choice.parts.map(part => `${this.indexOf(part.heap)}×${part.times % 2n}`).join();
        reached.set(name, valueOfParts(choice.parts, this.valueAt));
      } else if ('parts' in choice) {
        const [{ heap: left, times }] = choice.parts;
        const index = times % 2n === 1n ? this.indexOf(left) : -1;
        reached.set(index, this.runs[index]?.value ?? 0);
      } else {
        for (let i = this.indexOf(choice.from); this.runs[i]?.start <= choice.to; i++)
          reached.set(i, this.runs[i].value);
      }
    }
    return { value: Number(mex(reached.values())), options: [...reached.keys()].sort().join(' ') };
  }

  private begin(start: bigint, value: number): void {
    const last = this.runs.at(-1)?.start ?? 0n;
    if (this.runs.length === MOST_RUNS || (last > EARLY_HEAPS && (start - last) * SHORTEST_RUN < last)) {
      throw new LimitError('out-of-reach', `the runs of equal value grow too many or too short near heap ${start}`);
    }
    this.runs.push({ start, value });
  }
}
