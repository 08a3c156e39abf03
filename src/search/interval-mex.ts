// The mex of whole intervals of a table. Value v occurs in from..to exactly when its last place up to `to` is at least
// `from`, so a tree of minima over those last places finds the least absent value in O(log) steps.
import type { Marks } from './marks.js';

const NOWHERE = -1;
const MOST_CURSORS = 16;
// An interval this short is cheaper to visit.
const SHORT_INTERVAL = 16;
// A cursor farther than this from the place wanted is left for the interval that it has been following.
const NEAR = 64;
// Visiting 2^3 heaps is one step, as is moving a cursor by one.
const VISITS_PER_STEP_LOG = 3;

/** The last place of each value among heaps 0..at. */
class Cursor {
  at = NOWHERE;
  /** Node i has the children 2i and 2i + 1; value v is the leaf `leaves + v`. The last leaf is never a value. */
  private tree = new Int32Array(4).fill(NOWHERE);
  private leaves = 2;

  get bytes(): number {
    return this.tree.byteLength;
  }

  moveTo(to: number, values: Int32Array, previous: Int32Array): void {
    for (; this.at < to; this.at++) this.set(values[this.at + 1], this.at + 1);
    for (; this.at > to; this.at--) this.set(values[this.at], previous[this.at]);
  }

  /** The least value from `least` on that no heap of `from..at` has. */
  absentFrom(least: number, from: number): number {
    const { tree, leaves } = this;
    if (least >= leaves) return least;
    let node = leaves + least;
    while (tree[node] >= from) {
      while (node & 1) node >>= 1;
      node++;
    }
    while (node < leaves) node = tree[2 * node] < from ? 2 * node : 2 * node + 1;
    return node - leaves;
  }

  lastPlace(value: number): number {
    return value < this.leaves ? this.tree[this.leaves + value] : NOWHERE;
  }

  private set(value: number, place: number): void {
    while (value >= this.leaves - 1) this.grow();
    const { tree } = this;
    let node = this.leaves + value;
    tree[node] = place;
    for (; node > 1; node >>= 1) {
      const least = Math.min(tree[node], tree[node ^ 1]);
      if (tree[node >> 1] === least) break;
      tree[node >> 1] = least;
    }
  }

  private grow(): void {
    const leaves = 2 * this.leaves;
    const tree = new Int32Array(2 * leaves).fill(NOWHERE);
    tree.set(this.tree.subarray(this.leaves), leaves);
    for (let node = leaves - 1; node > 0; node--) tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
    this.tree = tree;
    this.leaves = leaves;
  }
}

/** The intervals among one heap's options. Each costs O(log) while its upper end moves steadily from heap to heap. */
export class IntervalMex {
  private readonly cursors: Cursor[] = [];
  /** The cursors before this one stand at the intervals added so far, whose lower ends are `starts`. */
  private used = 0;
  private readonly starts = new Int32Array(MOST_CURSORS);
  /** For each heap up to `leader.at`, the last one before it of equal value. It lets a cursor step back. */
  private previous = new Int32Array(0);
  private readonly leader = new Cursor();
  private steps = 0;

  get bytes(): number {
    return this.cursors.reduce((sum, { bytes }) => sum + bytes, this.leader.bytes + this.previous.byteLength);
  }

  /** Adds the values of heaps `from..to` to the set whose mex is wanted. */
  add(from: number, to: number, values: Int32Array, marks: Marks): void {
    const cursor = to - from < SHORT_INTERVAL ? undefined : this.claim(to, to - from);
    if (cursor) {
      if (to < cursor.at) this.link(cursor.at, values);
      this.steps += Math.abs(to - cursor.at);
      cursor.moveTo(to, values, this.previous);
      this.starts[this.used++] = from;
    } else {
      this.steps += (to - from) >> VISITS_PER_STEP_LOG;
      for (let heap = from; heap <= to; heap++) marks.seen[values[heap]] = marks.stamp;
    }
  }

  /** The mex of the marks and the intervals together. */
  mex(marks: Marks): number {
    let value = marks.absentFrom(0);
    for (let settled = this.used === 0; !settled; ) {
      const before = value;
      for (let i = 0; i < this.used; i++) value = this.cursors[i].absentFrom(value, this.starts[i]);
      value = marks.absentFrom(value);
      settled = value === before;
    }
    return value;
  }

  /** The steps taken since this was last called. */
  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  clear(): void {
    this.used = 0;
  }

  /** The free cursor nearest to `to`, moved up to index `used`; undefined where visiting `width` heaps is cheaper. */
  private claim(to: number, width: number): Cursor | undefined {
    const { cursors, used } = this;
    let best = used;
    let distance = Infinity;
    for (let i = used; i < cursors.length; i++) {
      if (Math.abs(cursors[i].at - to) >= distance) continue;
      best = i;
      distance = Math.abs(cursors[i].at - to);
    }
    if (distance > NEAR && cursors.length < MOST_CURSORS) best = cursors.push(new Cursor()) - 1;
    else if (distance > width) return undefined;
    const cursor = cursors[best];
    cursors[best] = cursors[used];
    cursors[used] = cursor;
    return cursor;
  }

  /** Fills `previous` up to the heap `to`. */
  private link(to: number, values: Int32Array): void {
    if (this.previous.length <= to) {
      const longer = new Int32Array(Math.min(2 * to + 1, values.length));
      longer.set(this.previous);
      this.previous = longer;
    }
    for (let heap = this.leader.at + 1; heap <= to; heap++) {
      this.previous[heap] = this.leader.lastPlace(values[heap]);
      this.leader.moveTo(heap, values, this.previous);
    }
  }
}
