// The losing positions of a vector subtraction game, by a sieve: in dictionary order, a position that nothing has marked
// loses, and it marks every position that can move to it. Positions that differ only in the last entry are one strip of
// bits, and the other entries are its prefix.
import type { Budget } from '../../core/budget.js';
import { lowestBit } from '../../core/integers.js';
import { MemoryAccount } from '../../core/memory.js';
import { phrase } from '../../core/phrase.js';

export type Vector = readonly number[];

/** A ray has at least so many multiples in the box, and one for every so many words of a strip. Fewer are quicker one by one. */
const [SHORTEST_RAY, WORDS_PER_MULTIPLE] = [4, 8];
const MOST_WORDS = 2 ** 31 - 1;
const BYTES_PER_LINE = 200;

export const fitsIn = (vector: Vector, corner: Vector): boolean => vector.every((entry, i) => entry <= corner[i]);

/** The place of a vector in dictionary order, among those that fit in the corner. */
export const indexIn = (vector: Vector, corner: Vector): number =>
  vector.reduce((index, entry, i) => index * (corner[i] + 1) + entry, 0);

/** The losing positions of a box from the origin. A strip is kept as its last entries, or as its bits if those are no more. */
export class LosingSet {
  private readonly corner: Vector;
  private readonly words: number;
  private readonly memory: MemoryAccount;
  private readonly starts: Int32Array;
  private data: Int32Array = new Int32Array(0);
  private strips = 0;

  constructor(corner: Vector, memory: MemoryAccount, budget: Budget) {
    const strips = indexIn(corner.slice(0, -1), corner) + 1;
    memory.spend(strips < MOST_WORDS ? strips * Int32Array.BYTES_PER_ELEMENT : Infinity, budget);
    this.corner = corner;
    this.words = (corner[corner.length - 1] >> 5) + 1;
    this.memory = memory;
    this.starts = new Int32Array(strips + 1);
  }

  /** Takes the next strip's last entries, ascending. */
  push(entries: readonly number[], budget: Budget): void {
    const start = this.starts[this.strips];
    const end = start + Math.min(entries.length, this.words);
    if (end > this.data.length) this.data = this.memory.grow(this.data, end, budget);
    if (entries.length < this.words) this.data.set(entries, start);
    else for (const entry of entries) this.data[start + (entry >> 5)] |= 1 << entry;
    this.starts[++this.strips] = end;
  }

  /** The last entries of the losing positions with this prefix, ascending. */
  after(prefix: Vector): number[] {
    const strip = indexIn(prefix, this.corner);
    const [start, end, entries] = [this.starts[strip], this.starts[strip + 1], [] as number[]];
    for (let at = start; at < end; at++) {
      if (end - start < this.words) entries.push(this.data[at]);
      else
        for (let bits = this.data[at]; bits !== 0; bits &= bits - 1) entries.push(32 * (at - start) + lowestBit(bits));
    }
    return entries;
  }

  has(position: Vector): boolean {
    const [strip, entry] = [indexIn(position.slice(0, -1), this.corner), position[position.length - 1]];
    const stored = this.data.subarray(this.starts[strip], this.starts[strip + 1]);
    return stored.length < this.words ? stored.includes(entry) : (stored[entry >> 5] & (1 << entry)) !== 0;
  }
}

/** Something that keeps marks for later strips. `enter` is called for each strip in turn, and then `mark` for its losses. */
interface Marks {
  /** Adds its marks to the strip. */
  enter(prefix: Vector, index: number, strip: Int32Array): void;
  mark(prefix: Vector, entry: number): void;
}

/** All multiples of one vector are moves. A loss then marks the rest of its line, so a whole line needs only one bit. */
class RayMarks implements Marks {
  /** The lines through each line of prefixes, by the index of its last prefix. Bit i is the line that ends at entry i. */
  private readonly lines = new Map<number, Int32Array>();
  private readonly ray: Vector;
  private readonly corner: Vector;
  private readonly stride: number;
  private readonly charge: (bytes: number) => void;
  private bits: Int32Array | undefined;
  private end = 0;
  private stepsLeft = 0;

  constructor(ray: Vector, corner: Vector, charge: (bytes: number) => void) {
    this.ray = ray;
    this.corner = corner;
    this.stride = indexIn(ray.slice(0, -1), corner);
    this.charge = charge;
  }

  enter(prefix: Vector, index: number, strip: Int32Array): void {
    const { ray, corner } = this;
    let steps = Infinity;
    for (let i = 0; i < prefix.length; i++)
      if (ray[i] > 0) steps = Math.min(steps, Math.floor((corner[i] - prefix[i]) / ray[i]));
    this.stepsLeft = steps;
    this.end = index + steps * this.stride;
    const bits = this.lines.get(this.end);
    this.bits = bits;
    if (!bits) return;
    const offset = steps * ray[prefix.length];
    const [first, shift] = [offset >> 5, offset & 31];
    if (shift === 0) for (let i = 0; i < strip.length; i++) strip[i] |= bits[first + i];
    else
      for (let i = 0; i < strip.length; i++) strip[i] |= (bits[first + i] >>> shift) | (bits[first + i + 1] << -shift);
    if (steps > 0) return;
    this.lines.delete(this.end);
    this.charge(-bits.byteLength - BYTES_PER_LINE);
  }

  mark({ length }: Vector, entry: number): void {
    if (this.stepsLeft === 0) return;
    const offset = this.stepsLeft * this.ray[length];
    if (!this.bits) {
      const words = ((offset + this.corner[length]) >> 5) + 2;
      this.charge(words * Int32Array.BYTES_PER_ELEMENT + BYTES_PER_LINE);
      this.bits = new Int32Array(words);
      this.lines.set(this.end, this.bits);
    }
    this.bits[(offset + entry) >> 5] |= 1 << (offset + entry);
  }
}

/** Any other moves, marked one by one. The bits are a ring that holds only as many strips as the longest move spans. */
class VectorMarks implements Marks {
  private readonly vectors: readonly Vector[];
  private readonly corner: Vector;
  private readonly strides: readonly number[];
  private readonly strips: number;
  private readonly words: number;
  private readonly ring: Int32Array;
  private index = 0;

  constructor(vectors: readonly Vector[], corner: Vector, charge: (bytes: number) => void) {
    this.vectors = vectors;
    this.corner = corner;
    this.strides = vectors.map(vector => indexIn(vector.slice(0, -1), corner));
    this.strips = this.strides.reduce((most, stride) => Math.max(most, stride), 0) + 1;
    this.words = (corner[corner.length - 1] >> 5) + 1;
    const size = this.strips * this.words;
    charge(size < MOST_WORDS ? size * Int32Array.BYTES_PER_ELEMENT : Infinity);
    this.ring = new Int32Array(size);
  }

  enter(_: Vector, index: number, strip: Int32Array): void {
    const [{ ring }, start] = [this, (index % this.strips) * this.words];
    this.index = index;
    for (let i = 0; i < strip.length; i++) strip[i] |= ring[start + i];
    ring.fill(0, start, start + strip.length);
  }

  mark(prefix: Vector, entry: number): void {
    const { vectors, corner, ring } = this;
    for (let k = 0; k < vectors.length; k++) {
      const vector = vectors[k];
      const target = entry + vector[prefix.length];
      let fits = target <= corner[prefix.length];
      for (let i = 0; fits && i < prefix.length; i++) fits = prefix[i] + vector[i] <= corner[i];
      if (fits) ring[((this.index + this.strides[k]) % this.strips) * this.words + (target >> 5)] |= 1 << target;
    }
  }
}

/** The shortest vectors of which every multiple in the box is a move, and the moves that are no such multiple. */
function raysAmong(
  vectors: readonly Vector[],
  corner: Vector,
  fewest: number,
  budget: Budget,
): { rays: Vector[]; others: Vector[] } {
  const indices = new Set(vectors.map(vector => indexIn(vector, corner)));
  const [rays, others, covered] = [[] as Vector[], [] as Vector[], new Set<number>()];
  for (const vector of vectors.toSorted((a, b) => indexIn(a, corner) - indexIn(b, corner))) {
    const index = indexIn(vector, corner);
    if (covered.has(index)) continue;
    const multiples = Math.min(...vector.map((entry, i) => (entry > 0 ? Math.floor(corner[i] / entry) : Infinity)));
    let found = 1;
    while (found < multiples && indices.has((found + 1) * index)) found++;
    budget.tick(found);
    const isRay = found === multiples && multiples >= fewest;
    (isRay ? rays : others).push(vector);
    for (let k = 2; isRay && k <= multiples; k++) covered.add(k * index);
  }
  return { rays, others };
}

/**
 * The losing positions up to `corner`, where a move subtracts one of the different, non-zero `vectors`, which fit in it.
 * It takes a step for each ray and 32 positions, and one for each other vector and loss.
 */
export function sieve(vectors: readonly Vector[], corner: Vector, misere: boolean, budget: Budget): LosingSet {
  const memory = new MemoryAccount(phrase`the table of marks`);
  const losing = new LosingSet(corner, memory, budget);
  const charge = (bytes: number): void => memory.spend(bytes, budget);
  const last = corner.length - 1;
  const strip = new Int32Array((corner[last] >> 5) + 1);
  const staysInStrip = (vector: Vector): boolean => vector.every((entry, i) => entry === 0 || i === last);
  const within = vectors.filter(staysInStrip).map(vector => vector[last]);
  const across = vectors.filter(vector => !staysInStrip(vector));
  const { rays, others } = raysAmong(across, corner, Math.max(SHORTEST_RAY, strip.length / WORDS_PER_MULTIPLE), budget);
  const marks: Marks[] = rays.map(ray => new RayMarks(ray, corner, charge));
  if (others.length > 0) marks.push(new VectorMarks(others, corner, charge));
  const shortFirst = misere ? vectors.toSorted((a, b) => Math.max(...a) - Math.max(...b)) : [];

  /** Under misère play a position with no move is won, though nothing marks it. */
  function isWonUnmarked(prefix: Vector, entry: number): boolean {
    const position = [...prefix, entry];
    const found = shortFirst.findIndex(vector => fitsIn(vector, position));
    budget.tick(found < 0 ? shortFirst.length : found);
    return found < 0;
  }

  function lossesIn(prefix: Vector): number[] {
    const entries: number[] = [];
    for (let word = 0; word < strip.length; word++) {
      while (strip[word] !== -1) {
        const entry = 32 * word + lowestBit(~strip[word]);
        if (entry > corner[last]) return entries;
        strip[word] |= 1 << entry;
        if (misere && isWonUnmarked(prefix, entry)) continue;
        entries.push(entry);
        budget.tick(marks.length + others.length);
        for (const kept of marks) kept.mark(prefix, entry);
        // Where any amount may be taken from the last entry, a strip has only one loss.
        if (within.length === corner[last]) return entries;
        budget.tick(within.length);
        for (const amount of within)
          if (entry + amount <= corner[last]) strip[(entry + amount) >> 5] |= 1 << (entry + amount);
      }
    }
    return entries;
  }

  const [prefix, unit] = [new Array<number>(last).fill(0), phrase`positions`];
  const total = (indexIn(corner.slice(0, -1), corner) + 1) * (corner[last] + 1);
  for (let index = 0, place = 0; place >= 0; index++) {
    if (prefix[last - 1] === 0) budget.check({ unit, done: index * (corner[last] + 1), total });
    budget.tick(1 + marks.length * strip.length);
    strip.fill(0);
    for (const kept of marks) kept.enter(prefix, index, strip);
    losing.push(lossesIn(prefix), budget);
    for (place = last - 1; place >= 0 && ++prefix[place] > corner[place]; place--) prefix[place] = 0;
  }
  return losing;
}
