import type { SplitClass } from './move-set.js';
import { EQUAL, MIXED, UNEQUAL } from './move-set.js';

/** Narrows a search to the partitions whose parts' values XOR to `target`. */
export interface Guide {
  readonly target: bigint;
  grundyOf(part: bigint): bigint;
  /** False only if no partition of `total` has this shape and value. */
  maySplit(total: bigint, shape: SplitClass, value: bigint): boolean;
  /** Set if the values repeat, without a saltus, from `start` ≥ 1 on. */
  readonly cycle?: { readonly start: bigint; readonly period: bigint };
}

/** The choice of one part. This part and the later ones share `total`, and their values must XOR to `target`. */
interface Choice {
  part: bigint;
  /** The last part tried here that led to a partition. */
  hit: bigint;
  readonly total: bigint;
  readonly target: bigint;
}

function* equalPartitions(
  total: bigint,
  { least, most }: SplitClass,
  tick: () => void,
  guide?: Guide,
): Generator<bigint[]> {
  for (let count = least; count <= most && count <= total; count++) {
    tick();
    const part = total / BigInt(count);
    if (part * BigInt(count) !== total) continue;
    if (!guide || guide.target === (count % 2 ? guide.grundyOf(part) : 0n)) yield new Array(count).fill(part);
  }
}

/**
 * Moving a period of counters from a part to the largest one keeps every value. So after a whole period of parts
 * that lead nowhere, no larger part leads anywhere.
 */
function isExhausted({ part, hit }: Choice, cycle: Guide['cycle']): boolean {
  return cycle !== undefined && part > hit + cycle.period && part >= cycle.start + cycle.period;
}

function* unequalPartitions(total: bigint, shape: SplitClass, tick: () => void, guide?: Guide): Generator<bigint[]> {
  const { least, most, kinds } = shape;
  const gap = kinds & MIXED ? 0n : 1n;
  const choices: Choice[] = [{ part: 0n, hit: 0n, total, target: guide?.target ?? 0n }];
  while (choices.length > 0) {
    tick();
    const chosen = choices.length;
    const choice = choices[chosen - 1];
    const part = ++choice.part;
    const rest = choice.total - part;
    const more = BigInt(Math.max(least - chosen, 1));
    if (rest < more * part + (gap * more * (more + 1n)) / 2n || isExhausted(choice, guide?.cycle)) {
      choices.pop();
      continue;
    }
    const target = guide ? choice.target ^ guide.grundyOf(part) : 0n;
    if (chosen + 1 >= least && rest > choices[0].part && (!guide || guide.grundyOf(rest) === target)) {
      for (const earlier of choices) earlier.hit = earlier.part;
      yield [...choices.map(earlier => earlier.part), rest];
    }
    if (chosen + 2 > most) continue;
    if (guide && !guide.maySplit(rest, { least: Math.max(least - chosen, 2), most: most - chosen, kinds }, target))
      continue;
    choices.push({ part: part + gap - 1n, hit: part + gap - 1n, total: rest, target });
  }
}

/** The partitions of `total` into two or more rising parts that have the shape, lazily and without recursion. */
export function* partitions(total: bigint, shape: SplitClass, tick: () => void, guide?: Guide): Generator<bigint[]> {
  if (guide && !guide.maySplit(total, shape, guide.target)) return;
  if (shape.kinds & EQUAL) yield* equalPartitions(total, shape, tick, guide);
  if (shape.kinds & UNEQUAL) yield* unequalPartitions(total, shape, tick, guide);
}
