// A file of numbers as a basis, as one XOR, or as a packed list.
import type { Budget } from '../../core/budget.js';
import { unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type XorBasis, xorBasis } from '../../xor/index.js';
import { halvesOf, type Numbers, PACKED_LIMIT } from '../../xor/packed.js';
import type { LayoutSink } from '../number-stream.js';
import { BYTES_PER_LISTED_NUMBER, readNumbers } from '../numbers.js';
import { type Reading, readingFor, withText } from '../reading.js';
import { isBitMatrix } from '../recognise/numbers.js';
import { readBitMatrix } from './system.js';

const FIRST_CAPACITY = 4096;

interface NumberSink {
  /** A run of numbers below 2^64. The array is reused after the call. */
  packed(values: BigUint64Array): void;
  wide(value: bigint): void;
  /** Called last, if a first number that was held back as a possible count proves to be data. */
  prepend(value: bigint): void;
}

/** Collects numbers, packed for as long as they fit. */
export class NumberList implements NumberSink {
  length = 0;
  private narrow = new BigUint64Array(FIRST_CAPACITY);
  private all: bigint[] | undefined;
  private readonly subject: Phrase;
  private readonly budget: Budget;

  constructor(name: string, budget: Budget) {
    this.subject = phrase`the list of numbers in ${name}`;
    this.budget = budget;
  }

  get numbers(): Numbers {
    return this.all ?? this.narrow.subarray(0, this.length);
  }

  packed(values: BigUint64Array): void {
    const length = this.length + values.length;
    this.budget.require(length * (this.all ? BYTES_PER_LISTED_NUMBER : 8), this.subject);
    if (this.all) this.all.push(...values);
    else {
      if (length > this.narrow.length) {
        const larger = new BigUint64Array(2 * length);
        larger.set(this.numbers);
        this.narrow = larger;
      }
      this.narrow.set(values, this.length);
    }
    this.length = length;
  }

  wide(value: bigint): void {
    this.budget.require((this.length + 1) * BYTES_PER_LISTED_NUMBER, this.subject);
    this.all ??= Array.from(this.numbers);
    this.length = this.all.push(value);
  }

  prepend(value: bigint): void {
    if (value < PACKED_LIMIT) this.packed(BigUint64Array.of(value));
    else this.wide(value);
    (this.all ?? this.narrow).copyWithin(1, 0, this.length - 1)[0] = value;
  }
}

/** For a question about a matrix, which is told the width of one. Any other reads a matrix only under that layout. */
export type OnMatrix = (columns: number) => void;

/** Feeds a file to a new sink. A file that proves to hold groups is read again, into another. */
function readInto<Sink extends NumberSink>(
  name: string,
  given: Reading,
  newSink: () => Sink,
  onMatrix?: OnMatrix,
): Sink {
  const reading = readingFor(name, given, ['matrix']);
  return withText(name, reading, source => {
    if (isBitMatrix(source, reading, onMatrix !== undefined)) {
      const [rows, sink] = [readBitMatrix(source, reading), newSink()];
      onMatrix?.(rows[0].length);
      for (const value of rows.map(row => BigInt(`0b${row}`))) {
        if (value < PACKED_LIMIT) sink.packed(BigUint64Array.of(value));
        else sink.wide(value);
      }
      return sink;
    }
    const [{ sink }, layout] = readNumbers(source, reading, (): LayoutSink & { sink: Sink } => {
      const sink = newSink();
      return {
        sink,
        batch: ({ values }, from, to) => sink.packed(values.subarray(from, to)),
        wide: value => sink.wide(value),
        prepend: value => sink.prepend(value),
      };
    });
    if (layout === 'groups')
      reading.note({ place: { file: name }, phrase: phrase`the groups are taken together, as one list` });
    return sink;
  });
}

export function readList(name: string, reading: Reading, onMatrix?: OnMatrix): Numbers {
  return readInto(name, reading, () => new NumberList(name, reading.budget), onMatrix).numbers;
}

/** One weight for each of `count` numbers. That settles whether the first line is a count, so no layout applies. */
export function readWeights(name: string, reading: Reading, count: number): Numbers {
  const all = readList(name, { ...reading, layout: 'plain', layouts: undefined });
  const place = { file: name };
  if (all.length === count) return all;
  if (all.length !== count + 1 || all[0] !== BigInt(count)) {
    throw unexpected('malformed-file', place, phrase`${count} weights, one for each number`, all.length);
  }
  reading.note({ place, phrase: phrase`read the first number, ${count}, as the count of the weights` });
  return all.slice(1);
}

/** The basis of all the numbers, in constant memory. */
export function readBasis(name: string, reading: Reading, onMatrix?: OnMatrix): XorBasis {
  const { budget } = reading;
  return readInto(
    name,
    reading,
    () => ({
      basis: xorBasis(),
      packed(values: BigUint64Array) {
        this.basis.extend(values, budget);
      },
      wide(value: bigint) {
        this.basis.extend([value], budget);
      },
      prepend(value: bigint) {
        this.basis = xorBasis([value]).union(this.basis, budget.limits);
      },
    }),
    onMatrix,
  ).basis;
}

class Sum implements NumberSink {
  total = 0n;

  packed(values: BigUint64Array): void {
    const words = halvesOf(values);
    let [low, high] = [0, 0];
    for (let i = 0; i < words.length; i += 2) {
      low ^= words[i];
      high ^= words[i + 1];
    }
    this.total ^= (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  }

  wide(value: bigint): void {
    this.total ^= value;
  }

  prepend(value: bigint): void {
    this.total ^= value;
  }
}

/** The XOR of all the numbers, in constant memory. */
export function readSum(name: string, reading: Reading): bigint {
  return readInto(name, reading, () => new Sum()).total;
}
