// Smith's generalised Grundy values, with Fraenkel's counters, for a graph with cycles.
//
// Round k gives the value k to every open vertex that has no option of value k, and whose options without a finite
// value all have one, so that any move to them can be reversed. The open vertices left without an option of value k
// are then infinite. A vertex is open in round k only if it has k options, so there are at most about sqrt(2 * edges)
// rounds, each linear in the edges at most.
import type { Budget } from '../core/budget.js';
import { phrase } from '../core/phrase.js';
import { OPEN } from './acyclic.js';
import type { Adjacency } from './adjacency.js';

export const INFINITE = -1;

export interface SmithValues {
  /** Each vertex's value, or `INFINITE`. */
  readonly values: Int32Array;
  /** The order in which the values were found, from 1; 0 where no cycle can be reached. */
  readonly counters: Uint32Array;
}

class SmithRounds {
  readonly values: Int32Array;
  readonly counters: Uint32Array;
  /** How many edges have been followed. */
  steps = 0;
  open: Uint32Array;
  private readonly backward: Adjacency;
  private readonly budget: Budget;
  /** The vertices from which no cycle can be reached, by value. */
  private readonly acyclic: number[][] = [];
  /** The options of each vertex that have no finite value. */
  private readonly unvalued: Uint32Array;
  /** Those of them not yet known, in this round, to have an option of the round's value. */
  private readonly waiting: Uint32Array;
  /** The last round in which the vertex was seen to have an option of the round's value. */
  private readonly reaches: Int32Array;
  private readonly queue: number[] = [];
  private counter = 0;

  constructor(acyclicValues: Int32Array, backward: Adjacency, budget: Budget) {
    const count = acyclicValues.length;
    this.backward = backward;
    this.budget = budget;
    this.values = acyclicValues;
    this.counters = new Uint32Array(count);
    this.unvalued = new Uint32Array(count);
    this.waiting = new Uint32Array(count);
    this.reaches = new Int32Array(count).fill(-1);
    const open: number[] = [];
    acyclicValues.forEach((value, vertex) => {
      if (value !== OPEN) this.acyclic[value] ??= [];
      (value === OPEN ? open : this.acyclic[value]).push(vertex);
    });
    this.open = Uint32Array.from(open);
    for (const vertex of this.open) for (const source of this.sourcesOf(vertex)) this.unvalued[source]++;
  }

  play(round: number): void {
    const { values, reaches, queue, waiting } = this;
    queue.length = 0;
    for (const vertex of this.open) {
      waiting[vertex] = this.unvalued[vertex];
      if (waiting[vertex] === 0) queue.push(vertex);
    }
    for (const vertex of this.acyclic[round] ?? []) this.announce(vertex, round);
    for (const vertex of queue) {
      if (reaches[vertex] === round) continue;
      this.settle(vertex, round);
      for (const source of this.sourcesOf(vertex)) this.unvalued[source]--;
      this.announce(vertex, round);
    }
    for (const vertex of this.open) {
      if (values[vertex] === OPEN && reaches[vertex] !== round) this.settle(vertex, INFINITE);
    }
    this.open = this.open.filter(vertex => values[vertex] === OPEN);
  }

  private settle(vertex: number, value: number): void {
    this.values[vertex] = value;
    this.counters[vertex] = ++this.counter;
  }

  /** Tells the sources of a vertex of the round's value, and their sources, that moves to them can be reversed. */
  private announce(vertex: number, round: number): void {
    const { values, reaches, waiting } = this;
    for (const source of this.sourcesOf(vertex)) {
      if (values[source] >= 0 || reaches[source] === round) continue;
      reaches[source] = round;
      for (const earlier of this.sourcesOf(source)) {
        if (values[earlier] === OPEN && --waiting[earlier] === 0) this.queue.push(earlier);
      }
    }
  }

  private sourcesOf(vertex: number): Uint32Array {
    const { start, target } = this.backward;
    const degree = start[vertex + 1] - start[vertex];
    this.budget.tick(1 + (degree >> 3));
    this.steps += degree;
    return target.subarray(start[vertex], start[vertex + 1]);
  }
}

/** Completes, in place, the values of the acyclic part. Undefined if the work passes `mostSteps` edges followed. */
export function smithValues(
  acyclicValues: Int32Array,
  backward: Adjacency,
  mostSteps: number,
  budget: Budget,
): SmithValues | undefined {
  const rounds = new SmithRounds(acyclicValues, backward, budget);
  const { values, counters } = rounds;
  for (let round = 0; rounds.open.length > 0; round++) {
    if (rounds.steps > mostSteps) return undefined;
    budget.check({ unit: phrase`vertices`, done: values.length - rounds.open.length, total: values.length });
    rounds.play(round);
  }
  return { values, counters };
}
