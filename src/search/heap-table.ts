// The values of heaps 0, 1, 2, … under a user's rule. The common forms of option are checked here without a bigint;
// any other goes through heap-moves.ts, which also words the faults.
import type { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { intervalOf, isInterval, isOdd, optionsIn, partOf } from './heap-moves.js';
import { IntervalMex } from './interval-mex.js';
import { Marks } from './marks.js';
import { ruleError } from './rule-faults.js';
import type { UserHeapRule } from './user-rule.js';

const MOST_HEAPS = 2 ** 30;
// The budget is checked once a batch of heaps, and batches are sized to take about this long, so that a timeout is met
// promptly however slow the rule is. Steps are charged at fixed heaps, so where they run out does not depend on that.
const BATCH_MS = 4;
const LARGEST_BATCH = 4096;
const OPTIONS_PER_TICK = 1024;

/** The next heap at which steps are charged: at most a sixteenth of the table further on. */
function nextCharge(length: number): number {
  const spacing = Math.min(2 ** Math.max(27 - Math.clz32(length), 0), LARGEST_BATCH);
  return (Math.floor(length / spacing) + 1) * spacing;
}

const isHeap = (value: unknown, before: number): value is number =>
  typeof value === 'number' && value >>> 0 === value && value < before;

export class HeapTable {
  /** Heaps below `length` have their values here. The array is replaced as the table grows. */
  values = new Int32Array(0);
  length = 0;
  readonly marks = new Marks();
  readonly intervals = new IntervalMex();
  private readonly rule: UserHeapRule;

  constructor(rule: UserHeapRule) {
    this.rule = rule;
  }

  /** Whether a table up to this heap fits the memory. */
  fits(to: number, budget: Budget): boolean {
    return to < MOST_HEAPS && (to + 1) * Int32Array.BYTES_PER_ELEMENT <= budget.memory;
  }

  /** Computes heaps up to `to`, and keeps what it has if it throws. A call is a step, and so is each option. */
  extend(to: number, budget: Budget): void {
    if (to < this.length) return;
    this.reserve(to, budget);
    const [unit, what] = [phrase`heaps`, phrase`the table`];
    for (let batch = 1, steps = 0, now = performance.now(); this.length <= to; ) {
      budget.check({ unit, done: this.length, total: to + 1 });
      budget.require(this.values.byteLength + this.marks.seen.byteLength + this.intervals.bytes, what);
      const charge = Math.min(nextCharge(this.length), to + 1);
      steps += this.compute(Math.min(this.length + batch, charge), budget);
      if (this.length === charge) {
        budget.tick(steps + this.intervals.takeSteps());
        steps = 0;
      }
      const before = now;
      now = performance.now();
      batch = now - before > BATCH_MS ? Math.ceil(batch / 2) : Math.min(2 * batch, LARGEST_BATCH);
    }
  }

  private reserve(to: number, budget: Budget): void {
    if (to < this.values.length) return;
    if (to >= MOST_HEAPS) throw new LimitError('out-of-reach', phrase`the rule needs a table past ${MOST_HEAPS} heaps`);
    budget.require((to + 1) * Int32Array.BYTES_PER_ELEMENT, phrase`a table of ${to + 1} heaps`);
    const doubled = 2 * this.values.length;
    const values = new Int32Array(doubled > to && this.fits(doubled, budget) ? doubled : to + 1);
    values.set(this.values.subarray(0, this.length));
    this.values = values;
  }

  /** Gives the steps that it has not yet charged. */
  private compute(end: number, budget: Budget): number {
    const { values, marks, intervals } = this;
    const { heap: rule, parameters, bigints, locate } = this.rule;
    let n = this.length;
    let steps = end - n;
    try {
      for (; n < end; n++) {
        const options = rule((bigints ? BigInt(n) : n) as never, parameters as never);
        const stamp = marks.clear();
        const { seen } = marks;
        intervals.clear();
        if (Array.isArray(options)) {
          steps += options.length;
          for (let i = 0; i < options.length; i++) {
            const option = options[i];
            if (isHeap(option, n)) seen[values[option]] = stamp;
            else if (Array.isArray(option) && option.length === 2 && isHeap(option[0], n) && isHeap(option[1], n)) {
              seen[values[option[0]] ^ values[option[1]]] = stamp;
            } else this.mark(option, n);
          }
        } else steps += this.markAll(optionsIn(options), n, budget);
        values[n] = intervals.mex(marks);
        marks.admit(values[n]);
      }
    } catch (error) {
      throw ruleError(error, locate, 'heap', phrase`heap ${n}`);
    } finally {
      this.length = n;
    }
    return steps;
  }

  /** A generator may never end, so its steps are charged as it is read. Gives those that are left over. */
  private markAll(options: Iterable<unknown>, n: number, budget: Budget): number {
    const { values } = this;
    const { seen, stamp } = this.marks;
    let steps = 0;
    for (const option of options) {
      if (isHeap(option, n)) seen[values[option]] = stamp;
      else this.mark(option, n);
      if (++steps < OPTIONS_PER_TICK) continue;
      budget.tick(steps);
      steps = 0;
    }
    return steps;
  }

  private mark(option: unknown, n: number): void {
    const { values, marks } = this;
    if (Array.isArray(option)) {
      let value = 0;
      for (let i = 0; i < option.length; i++) {
        const part = option[i];
        value ^= isHeap(part, n) ? values[part] : this.valueOfPart(part, n);
      }
      marks.seen[value] = marks.stamp;
    } else if (isInterval(option)) {
      const interval = intervalOf(option, n);
      if (interval) this.intervals.add(Number(interval.from), Number(interval.to), values, marks);
    } else marks.seen[this.valueOfPart(option, n)] = marks.stamp;
  }

  private valueOfPart(item: unknown, n: number): number {
    const small = typeof item === 'bigint' ? Number(item) : undefined;
    if (isHeap(small, n)) return this.values[small];
    const { heap, times } = partOf(item, n);
    return isOdd(times) ? this.values[Number(heap)] : 0;
  }
}
