// Counts and sums over a long table, in the kernel of kernels/heap-tally.ts.
import { defaultKernels, Kernel } from '../core/kernel.js';
import code from '../generated/heap-tally.js';

interface Exports {
  readonly sum: WebAssembly.Global;
  readonly sumOfSums: WebAssembly.Global;
  readonly zeros: WebAssembly.Global;
  countValues(start: number, end: number, width: number, counts: number): void;
  addValues(start: number, end: number, width: number): number;
}

type Narrow = Uint8Array | Uint16Array;

const CHUNK = 2 ** 16;
/** A shorter table is not worth the kernel's start. */
const LEAST_LENGTH = 2 ** 12;
const INPUT = 2 ** 16;
const COUNTS = INPUT + 2 * CHUNK;
const MOST_COUNTS = 2 * 2 ** 16;

/** Fletcher's two sums are right modulo 2^32. */
interface ChunkSums {
  readonly chunk: Narrow;
  readonly largest: number;
  readonly zeros: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

/** Whether the functions below should be used for these values. */
export function suitsTally(values: ArrayLike<unknown>): values is Narrow {
  return values.length >= LEAST_LENGTH && (values instanceof Uint8Array || values instanceof Uint16Array);
}

function newKernel(): Kernel<Exports> {
  const kernel = new Kernel<Exports>(code);
  kernel.allocate(COUNTS - INPUT + 4 * MOST_COUNTS);
  return kernel;
}

/** Puts each chunk in the kernel's memory in turn. */
function* loaded(values: Narrow, memory: WebAssembly.Memory): Generator<Narrow> {
  const input = new Uint8Array(memory.buffer, INPUT);
  for (let first = 0; first < values.length; first += CHUNK) {
    const chunk = values.subarray(first, first + CHUNK);
    input.set(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
    yield chunk;
  }
}

/** Entry 2v + p counts the value v, which is below `bound`, at indexes of parity p. It holds until the next call. */
export function countsOf(values: Narrow, bound: number): Uint32Array {
  return defaultKernels.withKernel('tally', newKernel, ({ exports, memory }) => {
    const counts = new Uint32Array(memory.buffer, COUNTS, Math.min(2 * bound, MOST_COUNTS)).fill(0);
    for (const { byteLength, BYTES_PER_ELEMENT } of loaded(values, memory)) {
      exports.countValues(INPUT, INPUT + byteLength, BYTES_PER_ELEMENT, COUNTS);
    }
    return counts;
  });
}

/** The values a chunk at a time, each with its own figures. */
export function sumsOf(values: Narrow): ChunkSums[] {
  return defaultKernels.withKernel('tally', newKernel, ({ exports, memory }) =>
    Array.from(loaded(values, memory), chunk => {
      const largest = exports.addValues(INPUT, INPUT + chunk.byteLength, chunk.BYTES_PER_ELEMENT);
      return { chunk, largest, zeros: exports.zeros.value, sum: exports.sum.value, sumOfSums: exports.sumOfSums.value };
    }),
  );
}
