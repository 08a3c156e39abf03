// Subtraction games, by the amounts that a move may take or by those that it may not.

import { LimitError, unexpected } from '../core/errors.js';
import type { Option } from '../core/game.js';
import { type Integer, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { defineHeapGame, type HeapGame, heapOption } from '../heap/game.js';
import { type AmountRange, allButMoveSet, merged, subtractionMoveSet } from '../heap/move-set.js';
import { playRules } from '../heap/moves.js';
import { formulaSource } from '../heap/tables.js';
import { takeAndBreak } from '../heap/take-and-break.js';
import { type Argument, type Arguments, type Entry, heapFamily } from './entry.js';

/** A number of counters, or every number from `from` to `to`. */
export type Amount = Integer | { readonly from: Integer; readonly to: Integer };

function intervalsOf(amounts: readonly Amount[], game: string): AmountRange[] {
  return amounts.map((amount, i) => {
    const place = phrase`${game}, amount ${i + 1}`;
    const ends = typeof amount === 'object' && amount && 'from' in amount ? [amount.from, amount.to] : [amount, amount];
    const [first, last] = ends.map(end => natural(end, place));
    if (first === 0n) throw unexpected('out-of-range', place, phrase`an amount of 1 or more`, '0');
    if (first > last) throw unexpected('out-of-range', place, phrase`a range that rises`, `${first}..${last}`);
    return [first, last];
  });
}

function nameOf(game: string, intervals: readonly AmountRange[]): string {
  return `${game}[${intervals.map(([first, last]) => (first === last ? first : `${first}..${last}`)).join(',')}]`;
}

/** Take `least` to `most` counters. The values are `least` zeros, `least` ones, and so on, cut off at least + most. */
function rangeGame(name: string, id: string, [least, most]: AmountRange): HeapGame {
  const period = least + most;

  const grundyOf = (heap: bigint): bigint => (heap % period) / least;
  const lowestLeft = (heap: bigint): bigint => (heap > most ? heap - most : 0n);
  return defineHeapGame({
    name,
    id,
    takes: { least, most },

    source: formulaSource(heap => Number(grundyOf(BigInt(heap)))),
    *options(heap): Generator<Option<bigint>> {
      for (let left = heap - least; left >= lowestLeft(heap); left--) yield heapOption(heap, [left]);
    },
    evaluate: heap => ({ value: grundyOf(heap) }),
    *optionsWithValue(heap, target): Generator<Option<bigint>> {
      // The options are fewer than a period, so they lie in the heap's own period or the one before.
      for (const start of [heap - (heap % period), heap - (heap % period) - period]) {
        const [first, end] = [start + target * least, start + (target + 1n) * least];
        const bounds = [end - 1n, start + period - 1n, heap - least];
        let left = bounds.reduce((a, b) => (a < b ? a : b));
        for (; left >= first && left >= lowestLeft(heap); left--) yield heapOption(heap, [left]);
      }
    },
    period() {
      if (period > Number.MAX_SAFE_INTEGER)
        throw new LimitError('out-of-reach', phrase`the period is ${period}, from heap 0: too large for a number`);
      return { certainty: 'proved', period: Number(period), preperiod: 0, saltus: 0 };
    },
    reasons: heap => [
      phrase`Where a move takes ${least} to ${most} counters, heap n has the value ⌊(n mod ${period}) / ${least}⌋.`,
      phrase`${heap} mod ${period} = ${heap % period}.`,
    ],
    ...playRules(subtractionMoveSet([[least, most]])),
  });
}

/**
 * The game in which a move takes one of these amounts from a heap. One range has a formula. Any other set keeps a table,
 * which grows until its period is proved.
 * @example solve(subtract(1, { from: 3, to: 4 })(12)).value // 3n
 */
export function subtract(...amounts: Amount[]): HeapGame {
  if (amounts.length === 0) throw unexpected('usage', 'subtract', phrase`at least one amount`, phrase`none`);
  const written = intervalsOf(amounts, 'subtract');
  const intervals = merged(written);
  const [name, id] = [nameOf('subtract', written), nameOf('subtract', intervals)];
  return intervals.length === 1
    ? rangeGame(name, id, intervals[0])
    : takeAndBreak(name, id, subtractionMoveSet(intervals));
}

/**
 * The game in which a move takes any amount from a heap but these. It keeps a table, which grows until its period and
 * saltus are proved.
 * @example solve(allbut(2, 3)(4)).value // 2n
 */
export function allbut(...amounts: Amount[]): HeapGame {
  const written = intervalsOf(amounts, 'allbut');
  const intervals = merged(written);
  return takeAndBreak(nameOf('allbut', written), nameOf('allbut', intervals), allButMoveSet(intervals));
}

function amountOf(item: Argument): Amount {
  const ends = item.text.split('..').map(end => item.integer(end.trim()));
  const [from, to = from] = ends;
  if (ends.length > 2 || from === 0n || from > to)
    item.fail(
      phrase`an amount of 1 or more, or a rising range such as 3..7`,
      ends.length > 2 ? 'syntax' : 'out-of-range',
    );
  return { from, to };
}

function amountsOf(parameters: Arguments): Amount[] {
  return parameters.count(1, Infinity, phrase`amounts in square brackets, such as [1,3,4] or [3..7]`).map(amountOf);
}

export function subtractEntry(): Entry {
  return {
    name: 'subtract',
    title: phrase`Subtraction games`,
    syntax: 'subtract[1,3,4](n,…), subtract[3..7](n,…)',
    rule: phrase`Take one of the listed amounts from a heap.`,
    method: phrase`A formula for one range; otherwise a table of values and its proved period.`,
    limit: phrase`Any size for one range, or where the period shows within some 10^8 heaps.`,
    example: 'subtract[1,3,4](12)',
    read: parameters => heapFamily(subtract(...amountsOf(parameters))),
  };
}

export function allbutEntry(): Entry {
  return {
    name: 'allbut',
    title: phrase`All-but subtraction games`,
    syntax: 'allbut[2,3](n,…)',
    rule: phrase`Take any amount from a heap, but none of those listed.`,
    method: phrase`A table of values, and its proved period and saltus.`,
    limit: phrase`Any size, where the period shows within some 10^8 heaps.`,
    example: 'allbut[2,3](11)',
    read: parameters => heapFamily(allbut(...amountsOf(parameters))),
  };
}
