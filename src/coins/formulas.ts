// The codes whose values have a formula, so that they are solved at any size.

import type { Budget } from '../core/budget.js';
import { combinations, preorder } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import { bitLength } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { leadingBit } from '../xor/echelon.js';
import { type CoinCode, formatCoinCode } from './code.js';
import { type CoinRun, type Coins, coinsOf, countOf, oddCover } from './runs.js';
import { CoinTable } from './table.js';
import type { CoinValues } from './values.js';

// The odious numbers 1, 2, 4, 7, 8, 11, … have an odd number of ones in binary. Each pair 2i, 2i + 1 holds one.

function isOdious(number: bigint): boolean {
  let parity = 0;
  for (const digit of number.toString(2)) if (digit === '1') parity ^= 1;
  return parity === 1;
}

/** Counted from 0. */
const odious = (index: bigint): bigint => 2n * index + (isOdious(index) ? 0n : 1n);

/** The XOR of the numbers 0..end-1: each four from a multiple of 4 cancel. */
const xorBelow = (end: bigint): bigint => [0n, end - 1n, 1n, end][Number(end & 3n)];

/** The same for the first odious numbers, each of which is its index followed by a bit that makes the parity odd. */
const odiousXorBelow = (end: bigint): bigint => odious(xorBelow(end)) ^ (~end & 1n);

function twins(): CoinValues {
  return {
    reason: phrase`In Twins a head on coin n is a Nim heap of n − 1.`,
    value: coin => coin - 1n,
    runValue: ([first, last]) => xorBelow(first - 1n) ^ xorBelow(last),
    movesChanging(coin, change) {
      const other = ((coin - 1n) ^ change) + 1n;
      return other < coin ? [coinsOf(other, coin)] : [];
    },
    period: () => ({ period: 1, preperiod: 1, saltus: 1 }),
  };
}

function turningTurtles(): CoinValues {
  return {
    reason: phrase`In Turning Turtles a head on coin n is a Nim heap of n.`,
    value: coin => coin,
    runValue: ([first, last]) => xorBelow(first) ^ xorBelow(last + 1n),
    movesChanging(coin, change) {
      if (change === coin) return [coinsOf(coin)];
      return (coin ^ change) < coin ? [coinsOf(coin ^ change, coin)] : [];
    },
    period: () => ({ period: 1, preperiod: 0, saltus: 1 }),
  };
}

function mockTurtles(): CoinValues {
  return {
    reason: phrase`In Mock Turtles coin n is worth the n-th odious number, one with an odd count of ones in binary: 1, 2, 4, 7, 8, ….`,
    value: coin => odious(coin - 1n),
    runValue: ([first, last]) => odiousXorBelow(first - 1n) ^ odiousXorBelow(last),
    *movesChanging(coin, change) {
      const others = odious(coin - 1n) ^ change;
      // Two odious numbers XOR to one that is not odious, and the indices of them all XOR alike.
      const indices = others >> 1n;
      if (others === 0n) {
        yield coinsOf(coin);
      } else if (isOdious(others)) {
        if (indices + 1n < coin) yield coinsOf(indices + 1n, coin);
      } else {
        const top = leadingBit(indices);
        for (let larger = top; larger + 1n < coin; larger = (larger + 1n) | top) {
          yield coinsOf((larger ^ indices) + 1n, larger + 1n, coin);
        }
      }
    },
  };
}

/** The XOR of Ruler's values over the coins 1..n. */
const gray = (n: bigint): bigint => n ^ (n >> 1n);

function inverseGray(code: bigint): bigint {
  let n = code;
  for (let shift = 1n; shift < bitLength(code); shift *= 2n) n ^= n >> shift;
  return n;
}

function ruler(): CoinValues {
  return {
    reason: phrase`In Ruler coin n is worth the largest power of 2 that divides n.`,
    value: coin => coin & -coin,
    runValue: ([first, last]) => gray(first - 1n) ^ gray(last),
    movesChanging(coin, change) {
      const before = coin ^ inverseGray(change);
      return before < coin ? [[[before + 1n, coin]]] : [];
    },
  };
}

// Motley and its kin: turn any k or more coins. The first k − 1 coins have no move and are worth 0. They can fill up a
// move that has too few coins, so a later coin reaches every XOR of those before it.

/** The value of a later coin would be a wider number than the notation reads. */
const MOST_COINS = 2n ** 24n;

function motley(least: number): CoinValues {
  const k = BigInt(least);
  function value(coin: bigint): bigint {
    if (coin <= MOST_COINS) return coin < k ? 0n : 1n << (coin - k);
    throw new LimitError('out-of-reach', phrase`the value of a head past coin ${MOST_COINS} has too many digits`);
  }
  const upTo = (coin: bigint): bigint => (coin < k ? 0n : 2n * value(coin) - 1n);
  return {
    reason:
      least === 1
        ? phrase`In Motley coin n is worth 2^(n − 1).`
        : phrase`Where any ${k} or more coins may be turned, coin n is worth 2^(n − ${k}), and 0 before coin ${k}.`,
    value,
    runValue: ([first, last]) => upTo(last) - upTo(first - 1n),
    *movesChanging(coin, change) {
      if (leadingBit(change) !== value(coin)) return;
      const runs = [...change.toString(2).matchAll(/1+/g)].map(
        ({ 0: ones, index }): CoinRun => [coin - BigInt(index + ones.length - 1), coin - BigInt(index)],
      );
      for (let fillers = Math.max(least - Number(countOf(runs)), 0); fillers < least; fillers++) {
        for (const chosen of combinations(least - 1, fillers)) {
          yield oddCover([...chosen.map((i): CoinRun => [BigInt(i + 1), BigInt(i + 1)]), ...runs]);
        }
      }
    },
  };
}

// Turnips: turn three equally spaced coins. Write n − 1 in base 3; if its last digit 2 is in place k from the right,
// counted from 0, then coin n is worth the k-th odious number, and without a 2 it is worth 0.

/** A coin to the left of the head, while its place is found by subtracting the spacing one digit at a time. */
interface OtherCoin {
  readonly borrow: number;
  /** Its value, once a digit 2 has fixed it. */
  readonly value?: bigint;
}

/** The lowest `place` digits of a spacing. */
interface PartialSpacing {
  readonly place: number;
  readonly digit: number;
  readonly previous?: PartialSpacing;
  readonly near: OtherCoin;
  readonly far: OtherCoin;
}

const BYTES_PER_STATE = 200;

const ternary = (coin: bigint): number[] => Array.from((coin - 1n).toString(3), Number).reverse();

function turnipsValue(coin: bigint): bigint {
  const digits = (coin - 1n).toString(3);
  const last = digits.lastIndexOf('2');
  return last < 0 ? 0n : odious(BigInt(digits.length - 1 - last));
}

function subtract(other: OtherCoin, headDigit: number, amount: number, place: number): OtherCoin {
  const difference = headDigit - amount - other.borrow;
  const borrow = Math.ceil(Math.max(-difference, 0) / 3);
  return { borrow, value: other.value ?? (difference + 3 * borrow === 2 ? odious(BigInt(place)) : undefined) };
}

/** Whether the two values may still come to XOR to the target. One that is not fixed will be 0, or of a later place. */
function canReach({ near, far, place }: PartialSpacing, target: bigint): boolean {
  if (near.value === undefined && far.value === undefined) return true;
  const missing = (near.value ?? 0n) ^ (far.value ?? 0n) ^ target;
  if (missing === 0n) return true;
  return (near.value === undefined || far.value === undefined) && isOdious(missing) && missing >> 1n >= place;
}

function spacingOf(last: PartialSpacing): bigint {
  let spacing = 0n;
  for (let partial = last; partial.previous; partial = partial.previous) spacing = 3n * spacing + BigInt(partial.digit);
  return spacing;
}

/** Builds the spacing digit by digit, and remembers the states from which it cannot be finished. */
function* turnipsMoves(coin: bigint, change: bigint, budget: Budget): Generator<Coins> {
  const digits = ternary(coin);
  const target = turnipsValue(coin) ^ change;
  const search = phrase`the search for a move in Turnips`;
  const dead = new Set<string>();
  let finished = 0;

  function* extend(previous: PartialSpacing): Generator<PartialSpacing> {
    const { place, near, far } = previous;
    const state = [place, near.borrow, near.value, far.borrow, far.value].join();
    if (place === digits.length || dead.has(state)) return;
    const finishedBefore = finished;
    for (const digit of [0, 1, 2]) {
      const others = {
        near: subtract(near, digits[place], digit, place),
        far: subtract(far, digits[place], 2 * digit, place),
      };
      const partial = { place: place + 1, digit, previous, ...others };
      if (canReach(partial, target)) yield partial;
    }
    if (finished === finishedBefore) dead.add(state);
    budget.require((dead.size + 8 * digits.length) * BYTES_PER_STATE, search);
  }

  for (const partial of preorder<PartialSpacing>(
    { place: 0, digit: 0, near: { borrow: 0 }, far: { borrow: 0 } },
    extend,
  )) {
    budget.tick();
    const { place, near, far } = partial;
    if (place < digits.length || far.borrow > 0 || ((near.value ?? 0n) ^ (far.value ?? 0n)) !== target) continue;
    finished++;
    const spacing = spacingOf(partial);
    if (spacing > 0n) yield coinsOf(coin - 2n * spacing, coin - spacing, coin);
  }
}

function turnips(): CoinValues {
  return {
    reason: phrase`In Turnips, write n − 1 in base 3. If its last digit 2 is the k-th from the right, coin n is worth the k-th odious number (1, 2, 4, 7, 8, …); with no 2 it is worth 0.`,
    value: turnipsValue,
    movesChanging: turnipsMoves,
  };
}

const FORMULAS: Readonly<Record<string, () => CoinValues>> = {
  '2': twins,
  '1-2': turningTurtles,
  '1-3': mockTurtles,
  '1+C': ruler,
  '3E': turnips,
};

/** The code's formula if it has one, or else a table. */
export function valuesOf(code: CoinCode): CoinValues {
  const text = formatCoinCode(code);
  if (/^\d+\+$/.test(text)) return motley(code[0].least);
  return FORMULAS[text]?.() ?? new CoinTable(code);
}
