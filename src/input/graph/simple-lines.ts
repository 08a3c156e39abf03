// The bulk path for edges with names or arrows. It reads only what is beyond doubt, straight from the bytes: two simple
// names, perhaps in quotes, with separators or an arrow between them and perhaps a decimal weight below 2^64 after them.
import type { GraphBuilder, GraphOptions } from './builder.js';

const SLOT = 4;
const [HASH, START, LENGTH, ID] = [0, 1, 2, 3];

/** Finds the id of a name from its bytes, so that a string is made once for each vertex and not for each edge. */
class NameCache {
  /** Open addressing, at most half full. A slot is empty if its length is 0; its start is in `spellings`. */
  private slots = new Int32Array(SLOT * 64);
  private spellings = new Uint8Array(256);
  private count = 0;
  private used = 0;
  private readonly decoder = new TextDecoder();
  private readonly idOfText: (name: string) => number;

  constructor(idOfText: (name: string) => number) {
    this.idOfText = idOfText;
  }

  /** For the name in `bytes[start..end)`, which is not empty. */
  idOf(bytes: Uint8Array, start: number, end: number): number {
    const { slots, spellings } = this;
    let hash = 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ bytes[i] ^ (hash >>> 15), 0x9e3779b1);
    hash ^= hash >>> 16;
    const mask = slots.length - 1;
    for (let slot = (hash * SLOT) & mask; slots[slot + LENGTH] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot + HASH] !== hash || slots[slot + LENGTH] !== end - start) continue;
      let i = start;
      for (let j = slots[slot + START]; i < end && bytes[i] === spellings[j]; j++) i++;
      if (i === end) return slots[slot + ID] >>> 0;
    }
    return this.add(bytes.subarray(start, end), hash);
  }

  private add(name: Uint8Array, hash: number): number {
    const id = this.idOfText(this.decoder.decode(name));
    if (this.used + name.length > this.spellings.length) {
      const old = this.spellings;
      this.spellings = new Uint8Array(2 * (this.used + name.length));
      this.spellings.set(old);
    }
    if (2 * SLOT * ++this.count > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += SLOT) if (old[slot + LENGTH] !== 0) this.place(old, slot);
    }
    this.spellings.set(name, this.used);
    this.place([hash, this.used, name.length, id], 0);
    this.used += name.length;
    return id;
  }

  private place(entries: ArrayLike<number>, at: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (entries[at + HASH] * SLOT) & mask;
    while (slots[slot + LENGTH] !== 0) slot = (slot + SLOT) & mask;
    for (let field = 0; field < SLOT; field++) slots[slot + field] = entries[at + field];
  }
}

const [LINE_FEED, QUOTE, DASH, ZERO, ARROW_HEAD] = [0x0a, 0x22, 0x2d, 0x30, 0x3e];
const MOST_DIGITS_IN_ID = 9;
const HALF = 2 ** 32;

const bytesLike = (pattern: RegExp): Uint8Array =>
  new Uint8Array(256).map((_, byte) => Number(pattern.test(String.fromCharCode(byte))));
// In UTF-8, the bytes c2, e2, e3 and ef begin the arrows, the full-width characters and the unusual spaces.
const IN_NAME = bytesLike(/(?![\xc2\xe2\xe3\xef])[\w.\x80-\xff]/);
const IN_GAP = bytesLike(/[ \t\r,;]/);
const IS_DIGIT = bytesLike(/\d/);

function skip(kind: Uint8Array, bytes: Uint8Array, start: number): number {
  let at = start;
  while (kind[bytes[at]] === 1) at++;
  return at;
}

/** Where the simple name from `start` ends, with its quotes; `start` if there is none. */
function nameEnd(bytes: Uint8Array, start: number): number {
  const first = bytes[start] === QUOTE ? start + 1 : start;
  let at = skip(IN_NAME, bytes, first);
  if (at === first) return start;
  while (bytes[at] === DASH && IN_NAME[bytes[at + 1]] === 1) at = skip(IN_NAME, bytes, at + 1);
  if (first === start) return at;
  return bytes[at] === QUOTE ? at + 1 : start;
}

export class SimpleLines {
  /** How many edges had a weight. */
  weighted = 0;
  private readonly graph: GraphBuilder;
  private readonly options: GraphOptions;
  private readonly names: NameCache;

  constructor(graph: GraphBuilder, options: GraphOptions, idOf: (name: string) => number) {
    this.graph = graph;
    this.options = options;
    this.names = new NameCache(idOf);
  }

  /** Adds the edge of the line at `start` and gives the start of the next, or else gives `start`. A zero ends the bytes. */
  take(bytes: Uint8Array, start: number): number {
    const { graph, options } = this;
    const tail = skip(IN_GAP, bytes, start);
    const tailEnd = nameEnd(bytes, tail);
    let head = skip(IN_GAP, bytes, tailEnd);
    if (bytes[head] === DASH && (bytes[head + 1] === ARROW_HEAD || (options.undirected && bytes[head + 1] === DASH)))
      head = skip(IN_GAP, bytes, head + 2);
    const headEnd = nameEnd(bytes, head);
    const weight = skip(IN_GAP, bytes, headEnd);
    const weightEnd = weight > headEnd ? skip(IS_DIGIT, bytes, weight) : weight;
    const end = skip(IN_GAP, bytes, weightEnd);
    if (tail === tailEnd || tailEnd === head || head === headEnd || bytes[end] !== LINE_FEED) return start;

    let low = 0;
    let high = 0;
    for (let i = weight; options.weighted && i < weightEnd; i++) {
      const sum = low * 10 + bytes[i] - ZERO;
      low = sum >>> 0;
      high = high * 10 + (sum - low) / HALF;
    }
    if (options.weighted && (weight === weightEnd || high >= HALF)) return start;
    graph.addEdge(this.idOf(bytes, tail, tailEnd), this.idOf(bytes, head, headEnd));
    if (weightEnd > weight) this.weighted++;
    if (options.weighted) {
      graph.weights[2 * graph.count - 2] = low;
      graph.weights[2 * graph.count - 1] = high;
    }
    return end + 1;
  }

  private idOf(bytes: Uint8Array, start: number, end: number): number {
    if (bytes[start] === QUOTE) return this.idOf(bytes, start + 1, end - 1);
    let number = 0;
    let at = start;
    for (; at < end && at < start + MOST_DIGITS_IN_ID && IS_DIGIT[bytes[at]] === 1; at++)
      number = number * 10 + bytes[at] - ZERO;
    return at === end && (bytes[start] !== ZERO || end === start + 1) ? number : this.names.idOf(bytes, start, end);
  }
}
