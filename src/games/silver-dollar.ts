// The silver dollar game is Staircase Nim on the gaps between the coins: sliding a coin left moves squares from the gap
// before it to the gap after it. The gap before the last coin is the lowest step.

import type { Game, Option } from '../core/game.js';
import { type Integer, listOf, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import { type Entry, expectNoParameters, type Refuse, refusalAt } from './entry.js';
import { xorText } from './shared/heaps.js';
import { countingSteps, type Descent, descents, descentsToValue, stairsValue } from './staircase.js';

/** The squares of the coins, in rising order. */
type Squares = readonly bigint[];

function gapsOf(coins: Squares): bigint[] {
  return coins.map((square, i) => square - (coins[i - 1] ?? 0n) - 1n).reverse();
}

function slideOption(coins: Squares, { step, amount }: Descent): Option<Squares> {
  const coin = coins.length - 1 - step;
  const [from, to] = [coins[coin], coins[coin] - amount];
  return {
    get parts() {
      return [coins.map((square, i) => (i === coin ? to : square))];
    },
    coordinates: [from, to],
    describe: () => phrase`slide coin ${coin + 1} from square ${from} to square ${to}`,
  };
}

const game: Game<Squares> = {
  name: 'silver-dollar',
  neverSplits: true,
  format: states => states.map(coins => `silver-dollar(${coins.join(',')})`).join(' + '),
  *options(coins) {
    for (const descent of descents(gapsOf(coins), 0)) yield slideOption(coins, descent);
  },
  optionAt(coins, [from, to, ...extra]) {
    const coin = coins.indexOf(from);
    const legal = extra.length === 0 && coin >= 0 && to < from && to > (coins[coin - 1] ?? 0n);
    return legal ? slideOption(coins, { step: coins.length - 1 - coin, amount: from - to }) : undefined;
  },
  evaluate(coins, budget) {
    budget.tick(coins.length);
    return { value: stairsValue(gapsOf(coins), 0) };
  },
  *optionsWithValue(coins, target) {
    for (const descent of descentsToValue(gapsOf(coins), 0, target)) yield slideOption(coins, descent);
  },
  reasons(coins) {
    const gaps = gapsOf(coins);
    const sum = `${xorText(countingSteps(gaps, 0))} = ${stairsValue(gaps, 0)}`;
    return [
      phrase`Pair the coins from the right; one left over pairs with the end of the strip. The gaps inside the pairs count as Nim heaps, as in Staircase Nim: ${sum}.`,
      phrase`If the left coin of a pair slides, the right one can follow it by the same distance.`,
    ];
  },
  picture: squares => ({ kind: 'coins', squares }),
};

function coinPosition(squares: bigint[], refuse: Refuse): Position {
  squares.sort((a, b) => (a < b ? -1 : Number(a > b)));
  if (squares[0] === 0n) refuse(phrase`a coin is on square 0, but squares count from 1`, 'illegal-position');
  const twice = squares.find((square, i) => square === squares[i - 1]);
  if (twice !== undefined) refuse(phrase`two coins are on square ${twice}`, 'illegal-position');
  return positionOf(game, [squares]);
}

/**
 * The silver dollar game: coins on different squares 1, 2, …; slide one to the left, passing none. O(n log n) for n coins.
 * @example solve(silverDollar([2, 5, 7, 10])).outcome // 'P'
 */
export function silverDollar(squares: Iterable<Integer>): Position {
  return coinPosition(
    Array.from(listOf(squares, 'silverDollar'), (square, i) =>
      natural(square, phrase`${'silverDollar'}, coin ${i + 1}`),
    ),
    refusalAt('silverDollar'),
  );
}

export function silverDollarEntry(): Entry {
  return {
    name: 'silver-dollar',
    title: phrase`Silver Dollar Game`,
    syntax: 'silver-dollar(a,b,…)',
    rule: phrase`Coins lie on squares 1, 2, …; slide one to the left, passing no other.`,
    method: phrase`The gaps between the coins are the steps of Staircase Nim.`,
    limit: phrase`Squares of any size; ten million coins.`,
    example: 'silver-dollar(2,5,7,10)',
    read(parameters) {
      expectNoParameters(parameters);
      return { position: state => coinPosition(state.integers(), state.refuse) };
    },
  };
}
