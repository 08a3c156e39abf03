// Grundy values of Fibonacci Nim. A higher cap only adds options, so the value of a heap rises with its cap. Layer v
// holds, for each heap, the least cap at which the value is v or more, and each layer follows from the one before.
import type { Budget } from '../../core/budget.js';
import { phrase } from '../../core/phrase.js';
import { chargeTable, GROWTH, isAffordable, type TableCost } from '../shared/winner-theorem.js';

/** A cap above every heap that a table can hold. */
const NEVER = 2 ** 30;
const NONE = -1;
const HEAPS_PER_REPORT = 65536;
/** The lists that `nextLayer` holds while it works. */
const WORKING_LISTS = 3;

/** The cost of the first few layers; a high value takes more. */
export function fibonacciCost(heap: number): TableCost {
  return { operations: 300 * heap, bytes: 4 * (heap + 1) * (WORKING_LISTS + 2) };
}

/** A binary heap with the largest number on top. */
class PriorityQueue {
  private readonly items: Int32Array;
  private count = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  get top(): number {
    return this.count === 0 ? NONE : this.items[0];
  }

  push(item: number): void {
    const { items } = this;
    let at = this.count++;
    for (; at > 0 && items[(at - 1) >> 1] < item; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): void {
    const { items } = this;
    const item = items[--this.count];
    let at = 0;
    for (let child = 1; child < this.count; at = child, child = 2 * at + 1) {
      if (child + 1 < this.count && items[child + 1] > items[child]) child++;
      if (items[child] < item) break;
      items[at] = items[child];
    }
    items[at] = item;
  }
}

/**
 * A move from n to m has value v when its new cap, 2(n − m), is from `layer[m]` up to but not including `next[m]`. So
 * each m serves an interval of heaps n, and the largest m that serves n is the smallest move from n to the value v.
 */
function nextLayer(layer: Int32Array, report: (heap: number) => void): Int32Array {
  const size = layer.length;
  const next = new Int32Array(size).fill(NEVER);
  const firstToStart = new Int32Array(size).fill(NONE);
  const alsoStarts = new Int32Array(size);
  const serving = new PriorityQueue(size);
  for (let n = 0; n < size; n++) {
    if (n % HEAPS_PER_REPORT === 0) report(n);
    for (let m = firstToStart[n]; m !== NONE; m = alsoStarts[m]) serving.push(m);
    while (serving.top !== NONE && 2 * (n - serving.top) >= next[serving.top]) serving.pop();
    if (serving.top !== NONE) next[n] = Math.max(layer[n], n - serving.top);
    const start = n + Math.max(1, (layer[n] + 1) >> 1);
    if (start < size && next[n] > layer[n]) {
      alsoStarts[n] = firstToStart[start];
      firstToStart[start] = n;
    }
  }
  return next;
}

/** Layers are made as they are needed, so a low value is found soon. */
export class FibonacciValues {
  private layers: Int32Array[] = [new Int32Array(1)];

  /** Makes room for the heaps up to this one. */
  reserve(heap: number, budget: Budget): void {
    if (heap < this.layers[0].length) return;
    const larger = Math.ceil(GROWTH * heap);
    const last = this.layers.length > 1 && isAffordable(fibonacciCost(larger), budget) ? larger : heap;
    chargeTable(fibonacciCost(last), phrase`Fibonacci Nim`, budget);
    this.layers = [new Int32Array(last + 1)];
  }

  value(heap: number, cap: number, budget: Budget): number {
    let value = 0;
    while (this.reaches(heap, cap, value + 1, budget)) value++;
    return value;
  }

  hasValue(heap: number, cap: number, value: number, budget: Budget): boolean {
    return this.reaches(heap, cap, value, budget) && !this.reaches(heap, cap, value + 1, budget);
  }

  /** Whether the position has this value or a higher one. */
  private reaches(heap: number, cap: number, value: number, budget: Budget): boolean {
    this.reserve(heap, budget);
    const { layers } = this;
    const most = Math.min(cap, heap);
    while (layers.length <= value) {
      const last = layers[layers.length - 1];
      if (last[heap] > most) return false;
      budget.require(last.byteLength * (layers.length + 1 + WORKING_LISTS), phrase`the table of Fibonacci Nim`);
      budget.tick(last.length);
      const known = phrase`looking for the value ${layers.length}`;
      layers.push(nextLayer(last, done => budget.check({ unit: phrase`heaps`, done, total: last.length, known })));
    }
    return layers[value][heap] <= most;
  }
}
