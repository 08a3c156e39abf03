import { Budget, type Limits } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import { LimitError, unexpected } from '../../core/errors.js';
import { bitLength, type Integer, natural } from '../../core/integers.js';
import type { HeapGame } from '../../heap/game.js';
import { countByDigits } from './digits.js';
import { type Draw, orderedSum, unorderedSum } from './signed-counts.js';
import { addTo, spectrumOf } from './spectrum.js';
import { valueCounts } from './value-counts.js';

export interface CountOptions extends Limits {
  /** How many heaps a position has. */
  readonly heaps: Integer;
  /** The smallest heap; 0 by default. */
  readonly from?: Integer;
  /** The largest heap. */
  readonly to: Integer;
  /** Count (1,2,3) and (3,1,2) as one position. */
  readonly unordered?: boolean;
  /** Give the count modulo this number, which need not be prime. */
  readonly mod?: Integer;
}

const MOST_BITS = 2n ** 24n;
const MOST_STEPS = 10n ** 9n;

/** Refuses at once what could only end in a number too long to hold, or after days. */
function checkSize({ size, count, modulus }: Draw, unordered: boolean): void {
  const steps = least(size - 1n, count);
  if (unordered && steps > MOST_STEPS) {
    throw new LimitError(
      'out-of-reach',
      `an unordered count needs at most ${MOST_STEPS} heaps, or as few sizes of heap`,
    );
  }
  const bits = unordered
    ? steps * BigInt(bitLength((size + count) / (steps || 1n)) + 2)
    : count * BigInt(bitLength(size - 1n));
  if (modulus === undefined && bits > MOST_BITS) {
    throw new LimitError(
      'out-of-reach',
      `the count may have over ${MOST_BITS} bits; ask for it modulo a number (--mod)`,
    );
  }
}

/** `countLosing` on a budget that is already running. */
export function countWithin(game: HeapGame, options: CountOptions, budget: Budget): bigint {
  if (!game?.rules)
    throw unexpected('todo', 'countLosing', 'a game on heaps, such as nim', `a value of type ${typeof game}`);
  const [count, from, to] = [
    natural(options.heaps, 'heaps'),
    natural(options.from ?? 0, 'from'),
    natural(options.to, 'to'),
  ];
  const mod = options.mod === undefined ? undefined : natural(options.mod, 'mod');
  if (from > to) throw unexpected('todo', 'from', `a heap no larger than the last, ${to}`, String(from));
  if (mod === 0n) throw unexpected('todo', 'mod', 'a number above 0', '0');
  const size = to - from + 1n;
  const unordered = options.unordered === true;
  checkSize({ size, count, modulus: mod }, unordered);
  const layers = valueCounts(game.rules, { from, to }, count, budget);
  if (layers.some(({ only }) => only)) {
    const exact = countByDigits(layers, { heaps: Number(count), size, unordered }, budget);
    return mod === undefined ? exact : exact % mod;
  }

  // The mean of the signs over all masks is 1 for a total of 0, and 0 for any other.
  const spectrum = spectrumOf(layers, budget);
  const masks = [...spectrum.values()].reduce((all, some) => all + some);
  // Working modulo mod × masks lets the last division be exact.
  const draw: Draw = { size, count, modulus: mod && mod * masks };
  const signedSum = unordered ? unorderedSum : orderedSum;
  // Turning every sign round only multiplies a sum by (-1)^count.
  const terms = new Map<bigint, bigint>();
  for (const [excess, times] of spectrum) {
    if (excess < 0n) addTo(terms, -excess, count % 2n === 0n ? times : -times);
    else addTo(terms, excess, times);
  }
  let total = 0n;
  for (const [done, [excess, times]] of [...terms].entries()) {
    budget.check({ unit: 'terms', done, total: terms.size });
    total += times * signedSum(excess, draw, budget);
  }
  return mod === undefined ? total / masks : (((total / masks) % mod) + mod) % mod;
}

/**
 * How many positions of `heaps` heaps, each in `from..to`, are lost by the player to move. Always proved. The range
 * may be of any size where the game has a proved period, and must otherwise fit a table.
 */
export function countLosing(game: HeapGame, options: CountOptions): bigint {
  if (typeof options !== 'object' || options === null) {
    throw unexpected('todo', 'countLosing', 'options such as { heaps: 3, to: 100 }', String(options));
  }
  return countWithin(game, options, new Budget(options));
}
