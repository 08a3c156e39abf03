// Heaps of different kinds within an interval, for trying a claim about all of it. A rule about divisors or digits
// treats primes, odd heaps and even ones differently. The choice is seeded by the interval, so it is the same each time.
import type { Budget } from '../../core/budget.js';
import { firstPassing, isPrime } from '../../pattern/numbers.js';
import type { Interval } from '../../search/heap-moves.js';

/** Knuth's linear congruential generator for 64 bits. */
const [MULTIPLIER, INCREMENT] = [6_364_136_223_846_793_005n, 1_442_695_040_888_963_407n];
/** Heaps with many divisors, and heaps that end in zeros. */
const ROUND_UNITS = [3n, 12n, 2520n, 720_720n, 1000n];
const ROUND_BASES = [2n, 3n, 10n];
/** Of a rule with many constants, only the multiples of so many of the largest are taken. */
const MOST_UNITS = 6;
/** So many consecutive heaps have every remainder by a small number. */
const CONSECUTIVE = 12;

const isWithin = ({ from, to }: Interval, heap: bigint): boolean => from <= heap && heap <= to;

/** A heap of the interval that is seeded by its ends and by `draw`. Each octave is as likely as another. */
function seededHeap({ from, to }: Interval, draw: bigint): bigint {
  const next = (state: bigint): bigint => BigInt.asUintN(64, state * MULTIPLIER + INCREMENT);
  const first = next(next(from + draw) ^ to);
  const low = from << ((first >> 32n) % BigInt(Math.max((to / from).toString(2).length - 1, 1)));
  const count = (to < 4n * low ? to + 1n : 2n * low) - low;
  return low + ((next(first) * count) >> 64n);
}

/** An odd heap, an even one and a prime, where the interval has them. It must start at 1 or more. */
export function commonHeaps(interval: Interval, budget: Budget): bigint[] {
  const firstFrom = (draw: bigint, isWanted: (heap: bigint) => boolean): bigint[] => {
    const start = seededHeap(interval, draw);
    for (let heap = start; heap <= interval.to; heap++) if (isWanted(heap)) return [heap];
    for (let heap = start - 1n; heap >= interval.from; heap--) if (isWanted(heap)) return [heap];
    return [];
  };
  return [
    ...firstFrom(0n, heap => isPrime(heap, budget)),
    ...firstFrom(1n, heap => heap % 2n === 0n),
    ...firstFrom(2n, heap => heap % 2n === 1n && !isPrime(heap, budget)),
  ];
}

/** Some consecutive heaps, a square, powers, and multiples of round numbers and of the rule's `constants`. */
export function rareHeaps(interval: Interval, constants: readonly bigint[]): bigint[] {
  const [start, { to }] = [seededHeap(interval, 3n), interval];
  const root = firstPassing(0n, start, tried => tried * tried >= start);
  return [
    ...Array.from({ length: CONSECUTIVE }, (_, i) => start + BigInt(i)),
    ...[root - 1n, root].map(near => near * near),
    ...ROUND_BASES.map(base => base ** BigInt(to.toString(Number(base)).length - 1)),
    ...[...ROUND_UNITS, ...constants.slice(-MOST_UNITS)].map(unit => to - (to % unit)),
  ].filter(heap => isWithin(interval, heap));
}
