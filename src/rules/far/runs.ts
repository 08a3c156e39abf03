// A conjecture for rules whose table is a few long runs of equal value. Between two nearby heaps whose options lie in
// the same runs, it takes the value to be constant, and it finds by bisection where that changes. Nothing can be
// proved of a function at heaps where it was never called, so each run is then tried at heaps of every kind.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import { mex } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { ascending, firstPassing } from '../../pattern/numbers.js';
import type { ValueRun } from '../../pattern/sample.js';
import { choicesAt, type Interval, valueOfParts } from '../../search/heap-moves.js';
import type { UserHeapRule } from '../../search/user-rule.js';
import { combinationsOf, multiplesOf, unreached } from './constants.js';
import { STEPS_PER_OPTION } from './mex-test.js';
import type { Oracle } from './oracles.js';
import { commonHeaps, rareHeaps } from './sample-heaps.js';

/** A heap's value, and the runs in which its options lie, as text. */
interface Evaluated {
  readonly value: number;
  readonly options: string;
}

const LEAST_TABLE = 1024;
/** The runs are found from this share of the table, and must predict the rest of it. */
const SEEN_SHARE = 16;
/** The frontier advances by at most its own size divided by this. */
const STRIDE_DIVISOR = 2n;
/** Past the first heaps, a run that is shorter than its start divided by this shows that the rule is of another kind. */
const [EARLY_HEAPS, SHORTEST_RUN] = [64n, 64n];
const MOST_RUNS = 2000;
/** A call of at most so many steps is cheap enough for the rare kinds of heap to be tried too. */
const CHEAP_CALL = 4000;
/** A run is sampled in pieces, whose ends have this ratio: where calls are cheap, and where they are not. */
const [CHEAP_PIECE, COSTLY_PIECE] = [2n, 256n];
/** How many consecutive heaps are tried after a constant and its multiples: where calls are cheap, and at least. */
const [LONG_STRETCH, SHORT_STRETCH] = [64n, 6n];

export class HeapRuns {
  readonly runs: ValueRun[];
  /** The last heap that the runs cover. */
  frontier: bigint;
  private readonly rule: UserHeapRule;
  private readonly oracle: Oracle<never>;
  private atFrontier: Evaluated | undefined;
  /** The last heap of the table, and the last up to which the runs have passed their samples. */
  private readonly checkedTo: number;
  private confirmedTo: bigint;

  private constructor(rule: UserHeapRule, oracle: Oracle<never>, runs: ValueRun[], checkedTo: number) {
    this.rule = rule;
    this.oracle = oracle;
    this.runs = runs;
    this.checkedTo = checkedTo;
    this.frontier = BigInt(checkedTo);
    this.confirmedTo = this.frontier;
  }

  /** Undefined unless the method, begun from a prefix of the table, gives the rest of it. */
  static from(rule: UserHeapRule, oracle: Oracle<never>, table: Float64Array, budget: Budget): HeapRuns | undefined {
    const runsOf = (values: Float64Array): HeapRuns => {
      const runs = new HeapRuns(rule, oracle, [], values.length - 1);
      for (const [heap, value] of values.entries()) if (value !== values[heap - 1]) runs.begin(BigInt(heap), value);
      return runs;
    };
    if (table.length < LEAST_TABLE) return undefined;
    return budget.attempt(EFFORT.runsToHeap, child => {
      const [whole, predicted] = [table, table.subarray(0, table.length / SEEN_SHARE)].map(runsOf);
      predicted.bisect(whole.frontier, child);
      const [seen, found] = [whole, predicted].map(({ runs }) => runs.map(run => `${run.start}:${run.value}`).join());
      return seen === found ? whole : undefined;
    });
  }

  copy(): HeapRuns {
    const copy = new HeapRuns(this.rule, this.oracle, [...this.runs], this.checkedTo);
    [copy.frontier, copy.confirmedTo] = [this.frontier, this.confirmedTo];
    return copy;
  }

  /** The rule is called at the heap itself, so the runs need reach only as far as its options. */
  value(heap: bigint, budget: Budget): number {
    if (heap <= this.frontier) return this.valueAt(heap);
    let top = 0n;
    for (const choice of choicesAt(this.rule, heap, budget)) {
      for (const left of 'parts' in choice ? choice.parts : [{ heap: choice.to }]) top = greatest(top, left.heap);
    }
    this.extend(top, budget);
    return this.evaluate(heap, budget).value;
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

  /** Tries the runs that bisection has found at sample heaps, and throws where the rule gives another value. */
  confirm(budget: Budget): void {
    const { runs, frontier, confirmedTo } = this;
    const { constants } = this.oracle;
    const edges = ascending(unreached(constants, this.checkedTo).flatMap(multiplesOf));
    const confirmFrom = (start: bigint, count: bigint): void => {
      for (let heap = greatest(start, confirmedTo + 1n); heap < start + count && heap <= frontier; heap++)
        this.confirmAt(heap, budget);
    };
    for (const edge of edges) confirmFrom(edge, this.isCheap(edge) ? LONG_STRETCH : SHORT_STRETCH);
    for (const heap of combinationsOf(constants)) if (this.isCheap(heap)) confirmFrom(heap, SHORT_STRETCH);
    for (let from = confirmedTo + 1n, edge = 0; from <= frontier; ) {
      while (edges[edge] <= from) edge++;
      const isCheap = this.isCheap(from);
      const nextRun = runs[this.indexOf(from) + 1]?.start ?? frontier + 1n;
      const nextEdge = least(edges[edge] ?? nextRun, nextRun);
      const piece = { from, to: least(nextEdge, from * (isCheap ? CHEAP_PIECE : COSTLY_PIECE)) - 1n };
      const heaps = [...commonHeaps(piece, budget), ...(isCheap ? rareHeaps(piece, constants) : [])];
      for (const heap of new Set(heaps)) this.confirmAt(heap, budget);
      [this.confirmedTo, from] = [piece.to, piece.to + 1n];
    }
  }

  /** Finds the runs up to `to`, which `confirm` must then pass. It keeps what it has found if it throws. */
  bisect(to: bigint, budget: Budget): void {
    while (this.frontier < to) {
      const { frontier } = this;
      const { options } = this.atFrontier ?? this.evaluate(frontier, budget);
      // The rule may change at one of its constants, so no stride passes over one, or over the heap after it.
      const constant = this.oracle.constants.find(item => item >= frontier) ?? to;
      let next = least(least(frontier + frontier / STRIDE_DIVISOR, to), greatest(constant, frontier + 1n));
      let evaluated = this.evaluate(next, budget);
      if (evaluated.options !== options) {
        next = firstPassing(frontier + 1n, next - 1n, heap => this.evaluate(heap, budget).options !== options);
        evaluated = this.evaluate(next, budget);
        if (evaluated.value !== this.valueAt(frontier)) this.begin(next, evaluated.value);
      }
      [this.frontier, this.atFrontier] = [next, evaluated];
    }
  }

  private extend(to: bigint, budget: Budget): void {
    this.bisect(to, budget);
    if (this.confirmedTo < this.frontier) this.confirm(budget);
  }

  private isCheap(heap: bigint): boolean {
    return this.oracle.cost.callSteps(heap) <= CHEAP_CALL;
  }

  private confirmAt(heap: bigint, budget: Budget): void {
    if (this.evaluate(heap, budget).value === this.valueAt(heap)) return;
    throw new LimitError('out-of-reach', phrase`the rule breaks the runs of equal value at heap ${heap}`);
  }

  /** The last run is taken to go on past the frontier. */
  private indexOf(heap: bigint): number {
    return this.runs.findLastIndex(({ start }) => start <= heap);
  }

  private readonly valueAt = (heap: bigint): number => this.runs[this.indexOf(heap)].value;

  private evaluate(heap: bigint, budget: Budget): Evaluated {
    budget.check({ unit: phrase`runs of equal value`, done: this.runs.length });
    const { cost } = this.oracle;
    if (cost.callability(heap, budget) === 'cheap') budget.tick(cost.callSteps(heap));
    const reached = new Map<number | string, number>();
    for (const choice of choicesAt(this.rule, heap, budget)) {
      budget.tick(STEPS_PER_OPTION);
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
      throw new LimitError(
        'out-of-reach',
        phrase`the runs of equal value grow too many or too short near heap ${start}`,
      );
    }
    this.runs.push({ start, value });
  }
}
