// A file of Nim heaps, in one pass and constant memory.
import { badInput } from '../core/errors.js';
import { bitLength } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import type { NimInput, PlacedHeap } from '../games/entry.js';
import { type LayoutSink, NumberStream } from './number-stream.js';
import { readNumbers } from './numbers.js';
import { type Layout, type Reading, withText } from './reading.js';
import type { Scanner } from './scanner.js';
import { TextSource } from './text-source.js';

/** Up to this many heaps are kept, so that they can be explained, played and written out. */
const MOST_KEPT = 10_000;

/** Keeps what a winning move needs: the XOR of the heaps, and for each bit the first heap that has it. */
class HeapTally implements LayoutSink {
  count = 0;
  kept: PlacedHeap[] = [];
  /** The heaps that have a bit which no earlier heap has. */
  firstWithBit: PlacedHeap[] = [];
  private low = 0;
  private high = 0;
  private wideSum = 0n;
  private seen = 0n;
  private unseenLow = -1;
  private unseenHigh = -1;
  private groups = 0;
  private beforeGroup = 0;

  get sum(): bigint {
    return this.wideSum ^ (BigInt(this.high >>> 0) << 32n) ^ BigInt(this.low >>> 0);
  }

  group(): void {
    this.groups++;
    this.beforeGroup = this.count;
  }

  batch({ halves, values }: Scanner, from: number, to: number): void {
    let { low, high } = this;
    let anyLow = 0;
    let anyHigh = 0;
    for (let i = 2 * from; i < 2 * to; i += 2) {
      low ^= halves[i];
      high ^= halves[i + 1];
      anyLow |= halves[i];
      anyHigh |= halves[i + 1];
    }
    this.low = low;
    this.high = high;
    if (this.count > MOST_KEPT && ((anyLow & this.unseenLow) | (anyHigh & this.unseenHigh)) === 0)
      this.count += to - from;
    else for (let i = from; i < to; i++) this.record(values[i]);
  }

  wide(size: bigint): void {
    this.wideSum ^= size;
    this.record(size);
  }

  prepend(size: bigint): void {
    const withFirst = (heaps: PlacedHeap[]): PlacedHeap[] => [
      { size, heap: 1 },
      ...heaps.map(placed => ({ ...placed, heap: placed.heap + 1 })),
    ];
    this.wideSum ^= size;
    this.count++;
    this.kept = withFirst(this.kept);
    this.firstWithBit = withFirst(this.firstWithBit);
  }

  private record(size: bigint): void {
    const placed = { size, heap: ++this.count - this.beforeGroup, group: this.groups || undefined };
    if (this.count <= MOST_KEPT) this.kept.push(placed);
    if ((size | this.seen) === this.seen) return;
    this.firstWithBit.push(placed);
    this.seen |= size;
    this.unseenLow = ~Number(BigInt.asIntN(32, this.seen));
    this.unseenHigh = ~Number(BigInt.asIntN(32, this.seen >> 32n));
  }
}

/** The heaps of a file that has been read once already, and so is known to be well formed. */
function* heapsAgain(name: string, reading: Reading, layout: Layout, count: number): Generator<PlacedHeap> {
  const bytes = reading.host.open(name);
  try {
    const stream = new NumberStream(new TextSource(name, bytes), { ...reading, layout: 'plain', note() {} });
    let [group, heap, left] = [0, 0, layout === 'groups' ? 0n : -1n];
    const nextGroup = (): void => {
      [group, heap] = [group + 1, 0];
    };
    const [aCount, aHeap] = [phrase`the count of a group`, phrase`a heap`];
    stream.onInnerArray = nextGroup;
    if (layout !== 'plain') stream.next();
    for (let i = 0; i < count; i++, left--) {
      for (; left === 0n; nextGroup()) left = stream.expect(aCount);
      const size = stream.expect(aHeap);
      yield { size, heap: ++heap, group: group || undefined };
    }
    if (stream.next()) throw badInput('no-access', { file: name }, phrase`the file changed while it was being read`);
  } finally {
    bytes.close();
  }
}

export function readNimHeaps(name: string, reading: Reading): NimInput {
  const [{ count, sum, kept, firstWithBit }, layout] = withText(name, reading, source =>
    readNumbers(source, reading, () => new HeapTally()),
  );
  if (count <= MOST_KEPT) return { heaps: kept };
  return {
    summary: {
      count,
      sum,
      firstWithTopBitOf(value) {
        const bit = 1n << BigInt(bitLength(value) - 1);
        return firstWithBit.find(({ size }) => (size & bit) !== 0n);
      },
      all: () => heapsAgain(name, reading, layout, count),
    },
  };
}
