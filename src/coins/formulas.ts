// The codes whose values have a formula, so that they are solved at any size.
import { bitLength } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { leadingBit } from '../xor/echelon.js';
import { type Code, formatCode } from './code.js';
import { motley } from './motley.js';
import { isOdious, odious } from './odious.js';
import { coinsOf } from './runs.js';
import { CoinTable } from './table.js';
import { turnips } from './turnips.js';
import type { CoinValues } from './values.js';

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

const FORMULAS: Readonly<Record<string, () => CoinValues>> = {
  '2': twins,
  '1-2': turningTurtles,
  '1-3': mockTurtles,
  '1+C': ruler,
  '3E': turnips,
};

/** The code's formula if it has one, or else a table. */
export function valuesOf(code: Code): CoinValues {
  const text = formatCode(code);
  if (/^\d+\+$/.test(text)) return motley(code[0].least);
  return FORMULAS[text]?.() ?? new CoinTable(code);
}
