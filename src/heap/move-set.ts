// The moves of a take-and-break game, in the one form that codes, subtraction sets and all-but sets share.

/** Kinds of partition, as bits: parts all different; some equal and some not; all equal. */
export const DISTINCT = 1;
export const MIXED = 2;
export const EQUAL = 4;
export const UNEQUAL = 3;
export const ANY = 7;

/**
 * What a move may leave: `kinds[k]` are the kinds of partition allowed into k non-empty heaps, and `beyond` those for
 * every larger count. No heap and one heap are `ANY` or 0, and two heaps are never `UNEQUAL`, which is `DISTINCT`.
 */
export interface Digit {
  readonly kinds: readonly number[];
  readonly beyond: number;
}

/** The digit applies to taking `first`, `first + step`, … up to `last`; for ever if there is no last. */
export interface AmountRun {
  readonly first: bigint;
  readonly last?: bigint;
  /** 1 in a run that ends. The endless runs of a move set share one step. */
  readonly step: bigint;
  readonly digit: Digit;
}

/** Which amounts a move may take, and what it may leave after each. No two runs share an amount. */
export type MoveSet = readonly AmountRun[];

/** The splits into `least` to `most` heaps whose partitions are of these kinds. */
export interface SplitClass {
  readonly least: number;
  readonly most: number;
  readonly kinds: number;
}

/** Both ends included. */
export type AmountRange = readonly [first: bigint, last: bigint];

/** The digit 3: take from a heap, and leave the rest whole. */
const TAKE: Digit = { kinds: [ANY, ANY], beyond: 0 };

export function kindsFor({ kinds, beyond }: Digit, count: number): number {
  return kinds[count] ?? beyond;
}

export function covers({ first, last, step }: AmountRun, amount: bigint): boolean {
  return amount >= first && (last === undefined || amount <= last) && (amount - first) % step === 0n;
}

/** The most heaps that a move leaves; possibly Infinity. */
export function mostParts(moveSet: MoveSet): number {
  return moveSet.reduce((most, { digit }) => Math.max(most, digit.beyond ? Infinity : digit.kinds.length - 1), 0);
}

export function isEndless(moveSet: MoveSet): boolean {
  return moveSet.some(run => run.last === undefined);
}

export function isConstrained(moveSet: MoveSet): boolean {
  return moveSet.some(({ digit }) => [...digit.kinds, digit.beyond].some(kinds => kinds !== 0 && kinds !== ANY));
}

/** Whether every digit is 3, as in a subtraction game. */
export function onlyTakes(moveSet: MoveSet): boolean {
  return mostParts(moveSet) <= 1 && moveSet.every(({ digit }) => kindsFor(digit, 0) && kindsFor(digit, 1));
}

/** The largest amount that a run names. */
export function lastAmount(moveSet: MoveSet): number {
  return moveSet.reduce((most, { first, last }) => Math.max(most, Number(last ?? first)), 0);
}

/** The same amounts as sorted intervals that neither overlap nor touch. */
export function merged(intervals: readonly AmountRange[]): AmountRange[] {
  const result: [bigint, bigint][] = [];
  for (const [first, last] of [...intervals].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const previous = result.at(-1);
    if (!previous || first > previous[1] + 1n) result.push([first, last]);
    else if (last > previous[1]) previous[1] = last;
  }
  return result;
}

/** Take an amount in the merged intervals. */
export function subtractionMoveSet(amounts: readonly AmountRange[]): MoveSet {
  return amounts.map(([first, last]) => ({ first, last, step: 1n, digit: TAKE }));
}

/** Take any amount outside the merged intervals. */
export function allButMoveSet(excluded: readonly AmountRange[]): MoveSet {
  const starts = [1n, ...excluded.map(([, last]) => last + 1n)];
  const gaps = excluded
    .map(([first], i): AmountRange => [starts[i], first - 1n])
    .filter(([first, last]) => first <= last);
  return [...subtractionMoveSet(gaps), { first: starts[excluded.length], step: 1n, digit: TAKE }];
}

/** The amounts that a move may take, in rising order, by what it leaves. For a finite code with at most two parts. */
export interface PairMoves {
  readonly nothing: readonly number[];
  readonly one: readonly number[];
  readonly different: readonly number[];
  readonly equal: readonly number[];
}

export function pairMovesOf(moveSet: MoveSet): PairMoves {
  const amounts = (count: number, kind: number): number[] =>
    moveSet
      .filter(({ digit }) => kindsFor(digit, count) & kind)
      .flatMap(({ first, last = first }) =>
        Array.from({ length: Number(last - first) + 1 }, (_, i) => Number(first) + i),
      );
  return {
    nothing: amounts(0, EQUAL),
    one: amounts(1, EQUAL),
    different: amounts(2, DISTINCT),
    equal: amounts(2, EQUAL),
  };
}
