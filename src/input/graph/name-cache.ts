const SLOT = 4;
const [HASH, START, LENGTH, ID] = [0, 1, 2, 3];

/** Finds the id of a name from its bytes, so that a string is made once for each vertex and not for each edge. */
export class NameCache {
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
