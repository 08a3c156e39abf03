// The moves of a take-and-break game, each as the list of non-empty heaps that it leaves.

import { type HeapDefinition, heapOption } from './game.js';
import type { Lookup, Progression } from './lookup.js';
import type { SplitClass } from './move-set.js';
import {
  ANY,
  covers,
  DISTINCT,
  type Digit,
  EQUAL,
  kindsFor,
  MIXED,
  type MoveSet,
  mostParts,
  type Run,
} from './move-set.js';
import { type Guide, partitions } from './partitions.js';
import type { Sequence } from './sequence.js';

/** The splits of a digit, the fewest parts first. */
function splitClassesOf(digit: Digit): SplitClass[] {
  const open = Math.max(digit.kinds.length, 3);
  const shapes = Array.from({ length: open - 1 }, (_, i) => ({
    least: i + 2,
    most: i + 2 < open ? i + 2 : Infinity,
    kinds: kindsFor(digit, i + 2),
  }));
  return shapes.filter(({ kinds }) => kinds !== 0);
}

/** What the run's amounts can leave of the heap, short of nothing. */
function restsOf({ first, last, step }: Run, heap: bigint): Progression {
  const largest = heap - first;
  const lowest = last !== undefined && heap > last ? heap - last : 1n;
  return { first: largest < lowest ? lowest : lowest + ((largest - lowest) % step), last: largest, step };
}

function* splits(moveSet: MoveSet, heap: bigint, tick: () => void, guide?: Guide): Generator<bigint[]> {
  for (const run of moveSet) {
    const shapes = splitClassesOf(run.digit);
    const { first, last, step } = restsOf(run, heap);
    for (let rest = last; shapes.length > 0 && rest >= first; rest -= step) {
      tick();
      for (const shape of shapes) yield* partitions(rest, shape, tick, guide);
    }
  }
}

function kindOf(parts: readonly bigint[]): number {
  const different = new Set(parts).size;
  if (different === parts.length) return DISTINCT;
  return different === 1 ? EQUAL : MIXED;
}

/** Whether a move from the heap can leave these non-empty heaps. */
export function isMove(moveSet: MoveSet, heap: bigint, parts: readonly bigint[]): boolean {
  const taken = parts.reduce((rest, part) => rest - part, heap);
  return moveSet.some(run => covers(run, taken) && (kindsFor(run.digit, parts.length) & kindOf(parts)) !== 0);
}

/** Every move from the heap, lazily. */
export function* moves(moveSet: MoveSet, heap: bigint, tick: () => void): Generator<bigint[]> {
  for (const run of moveSet.filter(({ digit }) => kindsFor(digit, 1))) {
    const { first, last, step } = restsOf(run, heap);
    for (let rest = last; rest >= first; rest -= step) yield [rest];
  }
  if (isMove(moveSet, heap, [])) yield [];
  yield* splits(moveSet, heap, tick);
}

function guideTo(target: bigint, sequence: Sequence, lookup: Lookup): Guide {
  const { table, repetition } = lookup;
  const repeats = repetition?.saltus === 0;
  const [start, period] = [Math.max(repetition?.preperiod ?? 0, 1), repetition?.period ?? 0];
  return {
    target,
    grundyOf: part => lookup.at(part),
    cycle: repeats ? { start: BigInt(start), period: BigInt(period) } : undefined,
    maySplit(total, shape, value) {
      if (total < table.length) return sequence.maySplit(Number(total), shape, Number(value));
      // As in the proof of the period, the values of splits repeat once some part must be past the first period.
      const lowest = table.length - period;
      if (!repeats || shape.kinds !== ANY || lowest < shape.most * (start + period)) return true;
      return sequence.maySplit(lowest + Number((total - BigInt(lowest)) % BigInt(period)), shape, Number(value));
    },
  };
}

/** Splits that have the value because two equal parts cancel. With a saltus, a search would not come to them. */
function* cancellingSplits(
  moveSet: MoveSet,
  heap: bigint,
  target: bigint,
  lookup: Lookup,
  tick: () => void,
): Generator<bigint[]> {
  for (const { first, digit } of moveSet) {
    const rest = heap - first;
    if (target === 0n && kindsFor(digit, 2) === ANY && rest > 0n && rest % 2n === 0n) yield [rest / 2n, rest / 2n];
    if (kindsFor(digit, 3) !== ANY) continue;
    for (const lone of lookup.heapsWith(target, { first: 2n - (rest & 1n), last: rest - 2n, step: 2n }, tick)) {
      const half = (rest - lone) / 2n;
      yield lone < half ? [lone, half, half] : [half, half, lone];
    }
  }
}

/** Every move from the heap whose parts XOR to `target`, lazily. The lookup must reach the heap. */
export function* movesTo(
  sequence: Sequence,
  lookup: Lookup,
  heap: bigint,
  target: bigint,
  tick: () => void,
): Generator<bigint[]> {
  const { moveSet } = sequence;
  if (target === 0n && isMove(moveSet, heap, [])) yield [];
  for (const run of moveSet.filter(({ digit }) => kindsFor(digit, 1))) {
    for (const rest of lookup.heapsWith(target, restsOf(run, heap), tick)) yield [rest];
  }
  const early = lookup.repetition?.saltus ? [...cancellingSplits(moveSet, heap, target, lookup, tick)] : [];
  yield* early;
  const given = new Set(early.map(String));
  for (const parts of splits(moveSet, heap, tick, guideTo(target, sequence, lookup))) {
    if (!given.has(String(parts))) yield parts;
  }
}

/** What play needs of a move set, whichever way its values are found. */
export function playRules(moveSet: MoveSet): Pick<HeapDefinition, 'optionAt' | 'neverSplits' | 'picture'> {
  const neverSplits = mostParts(moveSet) <= 1;
  return {
    neverSplits,
    optionAt(heap, coordinates) {
      const parts = coordinates.filter(part => part > 0n).sort((a, b) => (a < b ? -1 : 1));
      return coordinates.length > 0 && isMove(moveSet, heap, parts) ? heapOption(heap, parts) : undefined;
    },
    picture: size => ({ kind: neverSplits ? 'heap' : 'row', size }),
  };
}
