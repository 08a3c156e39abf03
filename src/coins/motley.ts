// Motley and its kin: turn any k or more coins. The first k − 1 coins have no move and are worth 0. They can fill up a
// move that has too few coins, so a later coin reaches every XOR of those before it.
import { combinations } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { leadingBit } from '../xor/echelon.js';
import { countOf, oddCover, type Run } from './runs.js';
import type { CoinValues } from './values.js';

/** The value of a later coin would be a wider number than the notation reads. */
const MOST_COINS = 2n ** 24n;

export function motley(least: number): CoinValues {
  const k = BigInt(least);
  function value(coin: bigint): bigint {
    if (coin <= MOST_COINS) return coin < k ? 0n : 1n << (coin - k);
    throw new LimitError('out-of-reach', `the value of a head past coin ${MOST_COINS} has too many digits`);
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
        ({ 0: ones, index }): Run => [coin - BigInt(index + ones.length - 1), coin - BigInt(index)],
      );
      for (let fillers = Math.max(least - Number(countOf(runs)), 0); fillers < least; fillers++) {
        for (const chosen of combinations(least - 1, fillers)) {
          yield oddCover([...chosen.map((i): Run => [BigInt(i + 1), BigInt(i + 1)]), ...runs]);
        }
      }
    },
  };
}
