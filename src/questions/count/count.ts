import { Budget, type Limits } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import { LimitError, unexpected } from '../../core/errors.js';
import { bitLength, type Integer, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { type Family, heapGameOf } from '../../games/entry.js';
import type { HeapDefinition, HeapGame, Period } from '../../heap/game.js';
import { countByDigits, digitSteps } from './digits.js';
import { countValues, fromPeriod, fromTakes, type HeapRange, type Layer, plainLayer } from './layers.js';
import { countBySpectrum, type Selection } from './spectrum.js';

/**
 * The positions that `countLosing` counts.
 * @example countLosing(nim, { heaps: 3, from: 1, to: 7, unordered: true }) // 7n
 */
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
const MOST_TABULATED = 2n ** 30n;
/** Up to this heap a table is quicker than looking for a period first. */
const SMALL_HEAP = 4096n;
const MOST_DIGIT_STEPS = 2n * 10n ** 7n;

/** Refuses at once what could only end in a number too long to hold, or after days. */
function checkSize({ size, count, modulus }: Selection, unordered: boolean): void {
  const steps = least(size - 1n, count);
  if (unordered && steps > MOST_STEPS) {
    const fault = phrase`an unordered count needs at most ${MOST_STEPS} heaps, or as few sizes of heap`;
    throw new LimitError('out-of-reach', fault);
  }
  const bits = unordered
    ? steps * BigInt(bitLength((size + count) / (steps || 1n)) + 2)
    : count * BigInt(bitLength(size - 1n));
  if (modulus === undefined && bits > MOST_BITS) {
    throw new LimitError('out-of-reach', phrase`the count may have over ${MOST_BITS} bits`, { kind: 'take-modulus' });
  }
}

/** Where a table can serve, a search that finds no period only leads to it. A timeout ends the count either way. */
function provedPeriod(rules: HeapDefinition, to: bigint, budget: Budget): Period | undefined {
  const found =
    to < MOST_TABULATED
      ? budget.attempt(Infinity, unbounded => rules.period?.(Number(to), unbounded))
      : rules.period?.(undefined, budget.patience(PATIENCE.heap));
  return found?.certainty === 'proved' && found.preperiod + found.period <= to ? found : undefined;
}

/** How many heaps have each value, for a count of `heaps` heaps. It rests on computed values and proved periods only. */
function layersFor(rules: HeapDefinition, range: HeapRange, heaps: bigint, budget: Budget): Layer[] {
  if (rules.takes) return fromTakes(rules.takes, range);
  const { from, to } = range;
  const period = to > SMALL_HEAP ? provedPeriod(rules, to, budget) : undefined;
  const layers = period && fromPeriod(rules, period, range, budget);
  const most = least(to - from, MOST_DIGIT_STEPS);
  if (layers && (!layers.some(({ only }) => only) || digitSteps(layers, heaps, most) < most)) return layers;
  if (to - from < MOST_TABULATED) return [plainLayer(countValues(rules, range, budget))];
  throw new LimitError(
    'out-of-reach',
    period
      ? phrase`no count: heap ${to} is beyond any table, and a period with the saltus ${period.saltus} serves only for fewer heaps than ${heaps}`
      : phrase`no count: heap ${to} is beyond any table, and ${rules.name} has no proved period`,
  );
}

/**
 * How many positions of `heaps` heaps, each in `from..to`, are lost by the player to move. Always proved. The range
 * may be of any size where the game has a proved period, and must otherwise fit a table. Beside that table it costs
 * O(V log V) for values below V, and a power for each different entry of their Walsh–Hadamard transform.
 * @example countLosing(nim, { heaps: 3, from: 1, to: 7 }) // 42n
 */
export function countLosing(game: HeapGame, options: CountOptions): bigint;
/** @internal */
export function countLosing(game: HeapGame | Family, options: CountOptions): bigint;
export function countLosing(game: HeapGame | Family, options: CountOptions): bigint {
  if (typeof options !== 'object' || options === null) {
    throw unexpected('wrong-type', 'countLosing', phrase`options such as ${'{ heaps: 3, to: 100 }'}`, String(options));
  }
  const budget = new Budget(options);
  const { rules } = heapGameOf(game, 'countLosing');
  const count = natural(options.heaps, 'heaps');
  const [from, to] = [natural(options.from ?? 0, 'from'), natural(options.to, 'to')];
  const modulus = options.mod === undefined ? undefined : natural(options.mod, 'mod');
  if (from > to) throw unexpected('out-of-range', 'from', phrase`a heap no larger than the last, ${to}`, String(from));
  if (modulus === 0n) throw unexpected('out-of-range', 'mod', phrase`a number above 0`, '0');
  const selection = { size: to - from + 1n, count, modulus };
  const unordered = options.unordered === true;
  checkSize(selection, unordered);
  const layers = layersFor(rules, { from, to }, count, budget);
  if (!layers.some(({ only }) => only)) return countBySpectrum(layers, selection, unordered, budget);
  const exact = countByDigits(layers, { heaps: Number(count), size: selection.size, unordered }, budget);
  return modulus === undefined ? exact : exact % modulus;
}
