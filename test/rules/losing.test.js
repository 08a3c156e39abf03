import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import {
  fibonacci,
  grid,
  heapRule,
  kayles,
  losingPositions,
  moore,
  nim,
  positionRule,
  silverDollar,
  solve,
  wythoff,
} from '../../src/index.js';
import { sieve } from '../../src/questions/losing/sieve.js';
import { upTo } from '../pattern/support.js';
import { nimber, nimberJson } from '../support/cli.js';
import { seeded } from '../support/naive.js';
import { thrownBy } from './support.js';

/** Every row of the box, in dictionary order. */
const box = (to, from = to.map(() => 0)) =>
  to.reduce((rows, last, i) => rows.flatMap(row => upTo(from[i], last).map(entry => [...row, entry])), [[]]);
const isAscending = row => row.every((entry, i) => i === 0 || row[i - 1] <= entry);
const sorted = row => row.sort((a, b) => a - b);

/** Whether the player to move loses, by the definition. */
function naiveLoses(moves, { misere = false, ending = () => undefined } = {}) {
  const memo = new Map();
  return function loses(state) {
    const key = String(state);
    if (!memo.has(key)) {
      const options = ending(state) ? [] : [...moves(state)];
      memo.set(key, ending(state) ? ending(state) === 'loss' : options.length > 0 ? !options.some(loses) : !misere);
    }
    return memo.get(key);
  };
}

const subtracting = vectors => position =>
  vectors.map(vector => position.map((entry, i) => entry - vector[i])).filter(left => Math.min(...left) >= 0);

describe('the games of the catalogue', () => {
  test.each([
    ['kayles', kayles, [3, 5, 4], [1, 0, 2]],
    ['nim', nim, [6, 9], [3, 0]],
    ['wythoff', wythoff, [4, 6], [0, 1]],
    ['fibonacci', fibonacci, [8, 3], [0, 1]],
    ['moore', moore(2), [2, 2, 3], [0, 1, 0]],
  ])('%s agrees with solving each position', (_, game, to, from) => {
    for (const [misere, unordered] of box([1, 1]).map(flags => flags.map(Boolean))) {
      const lost = box(to, from).filter(
        row => (!unordered || isAscending(row)) && solve(game(...row), { misere }).outcome === 'P',
      );
      const [count, sum] = [lost.length, lost.flat().reduce((a, b) => a + b, 0)].map(BigInt);
      expect(losingPositions(game, { from, to, misere, unordered })).toEqual({
        certainty: 'proved',
        positions: lost,
        count,
        sum,
      });
    }
  });

  test('a lone heap is a number, and a far one a bigint', () => {
    const edge = 2n ** 53n;
    const lost = upTo(-4, 4)
      .map(i => edge + BigInt(i))
      .filter(heap => heap % 3n === 0n);
    const game = heapRule(n => (n % 3n ? [n - (n % 3n), ...(n % 3n > 1n ? [n - 1n] : [])] : []), {
      integers: 'bigint',
    });
    const { positions } = losingPositions(game, { from: edge - 4n, to: edge + 4n });
    expect(positions).toEqual(lost.map(heap => (heap < edge ? Number(heap) : heap)));
    expect(losingPositions(wythoff, { from: [10n ** 18n, 0], to: [10n ** 18n, 9] }).count).toBe(0n);
  });

  test('obstacles and illegal positions are passed over', () => {
    expect(losingPositions(grid(['..', '.#']), {}).positions).toEqual([
      [1, 2],
      [2, 1],
    ]);
    const coins = (...squares) => silverDollar(squares);
    expect(losingPositions(coins, { to: [3, 3], unordered: true }).positions).toEqual([
      [1, 2],
      [2, 3],
    ]);
    expect(thrownBy(() => losingPositions(coins, { from: 2, to: [2, 2] })).reason).toBe('illegal-position');
  });
});

describe("a user's rule", () => {
  const takeOrHalve = n => (n > 0 ? [n - 1, Math.floor(n / 2)] : []);
  const fromFirst = list =>
    list.length === 0 ? [] : [list.slice(1), ...upTo(1, list[0] - 1).map(left => list.with(0, left))];
  const dropPair = word =>
    upTo(1, word.length - 1).flatMap(i => (word[i] === word[i - 1] ? [] : [word.slice(0, i - 1) + word.slice(i + 1)]));
  const shift = ([a, b, c]) =>
    [
      [a - 1, b + 1, c],
      [a, b - 2, c],
      [a, b - 1, c - 1],
    ].filter(left => Math.min(...left) >= 0);
  const lists = [0, 1, 2, 3].flatMap(length => box(Array(length).fill(3), Array(length).fill(1)));

  test.each([
    ['a number', takeOrHalve, { to: 20 }, upTo(0, 20)],
    ['triples', shift, { to: 4 }, box([4, 4, 4])],
    ['lists', fromFirst, { from: 1, to: 3, length: { from: 0, to: 3 }, shape: 'list' }, lists],
    [
      'strings',
      dropPair,
      { length: 4, alphabet: 'ba' },
      box([1, 1, 1, 1]).map(row => row.map(bit => 'ab'[bit]).join('')),
    ],
  ])('on %s, under each convention and within its domain', (_, moves, options, states) => {
    const weight = state => [...String(state)].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
    const goal = state => ['win', 'loss'][weight(state) % 7];
    for (const [misere, hasEnding, hasDomain] of box([1, 1, 1]).map(flags => flags.map(Boolean))) {
      const [ending, domain] = [hasEnding ? goal : undefined, hasDomain ? state => weight(state) % 3 > 0 : undefined];
      const expected = states.filter(domain ?? (() => true)).filter(naiveLoses(moves, { misere, ending }));
      const games = [
        positionRule(moves, { ending, domain }),
        ...(moves === takeOrHalve ? [heapRule(moves, { ending, domain })] : []),
      ];
      for (const game of games) expect(losingPositions(game, { ...options, misere }).positions).toEqual(expected);
    }
  });

  test('several bounds on a rule on one number are a sum', () => {
    const sums = ([a, b]) => [...takeOrHalve(a).map(left => [left, b]), ...takeOrHalve(b).map(left => [a, left])];
    for (const misere of [false, true]) {
      const expected = box([6, 7]).filter(naiveLoses(sums, { misere }));
      expect(losingPositions(positionRule(takeOrHalve), { to: [6, 7], misere }).positions).toEqual(expected);
    }
  });

  test('a draw is no loss', () => {
    const game = positionRule(n => [[], [0], [1], [2, 4], [5], [4]][n] ?? [], { cycles: true });
    expect(losingPositions(game, { to: 5 }).positions).toEqual([0, 2]);
  });

  test.each([
    [nim, {}, 'largest entry'],
    [nim, { from: 4, to: 3 }, 'above the largest'],
    [nim, { to: [3, 3], length: 3 }, 'each of 3 entries'],
    [nim, { to: 3, shape: 'list' }, 'only to a rule'],
    [positionRule(shift), { to: [3, 3] }, 'tuples of 3'],
    [positionRule(fromFirst), { to: 3, shape: 'list' }, 'length of the lists'],
    [positionRule(dropPair), { to: 3, length: 3, shape: 'string' }, 'length of the strings'],
  ])('a box that does not fit the game is refused: %#', (game, options, message) => {
    expect(thrownBy(() => losingPositions(game, options))).toMatchObject({
      code: 'bad-input',
      message: expect.stringContaining(message),
    });
  });
});

describe('the sieve', () => {
  test('agrees with playing out random vector subtraction games', () => {
    const random = seeded(1);
    for (let round = 0; round < 24; round++) {
      const corner = [
        [20, 75],
        [5, 6, 40],
        [3, 2, 4, 9],
        [40, 6],
      ][round % 4].map(most => most - random(3));
      const fits = vector => vector.some(Boolean) && vector.every((entry, i) => entry <= corner[i]);
      const draw = most => corner.map(() => random(2) * random(most));
      const rays = upTo(1, random(5)).flatMap(() =>
        [draw(3)].flatMap(ray => upTo(1, 75).map(k => ray.map(entry => k * entry))),
      );
      const all = [...rays, ...upTo(1, random(6)).map(() => draw(9))].filter(fits);
      const vectors = [...new Map(all.map(vector => [String(vector), vector])).values()];
      const misere = round % 3 === 0;
      const [losing, expected] = [
        sieve(vectors, corner, misere, new Budget()),
        box(corner).filter(naiveLoses(subtracting(vectors), { misere })),
      ];
      const listed = box(corner.slice(0, -1)).flatMap(prefix => losing.after(prefix).map(entry => [...prefix, entry]));
      expect(listed.join(' ')).toBe(expected.join(' '));
      expect(
        box(corner)
          .filter(position => losing.has(position))
          .join(' '),
      ).toBe(expected.join(' '));
    }
  });

  /** Like many a contestant's rule, it takes its argument to be sorted. */
  function* euler260([a, b, c]) {
    for (let k = 1; k <= c; k++) {
      yield sorted([a, b, c - k]);
      if (k <= b)
        yield* [
          [a, b - k, c],
          [a, b - k, c - k],
        ].map(sorted);
      if (k <= a)
        yield* [
          [a - k, b, c],
          [a - k, b - k, c],
          [a - k, b, c - k],
          [a - k, b - k, c - k],
        ].map(sorted);
    }
  }

  test('a large box of Project Euler 260 is conjectured, and a small one proved', () => {
    const game = positionRule(euler260);
    expect(losingPositions(game, { to: 100, unordered: true, effort: 20_000 })).toMatchObject({
      certainty: 'conjectured',
      sum: 173895n,
    });
    expect(losingPositions(game, { to: 9, unordered: true }).certainty).toBe('proved');
  });

  // Moves take hundreds, so that a search of a few positions at the corner ends soon.
  const hundreds = upTo(1, 13).flatMap(k => [
    [k, 0],
    [0, k],
    [k, k],
  ]);
  const byHundreds = ([a, b]) =>
    hundreds.map(([x, y]) => [a - 100 * x, b - 100 * y]).filter(([x, y]) => x >= 0 && y >= 0);
  const expectWay = (moves, options, certainty) => {
    const [from, to] = [
      [798, 1298],
      [801, 1301],
    ];
    const positions = box(to, from).filter(naiveLoses(moves));
    expect(positions).not.toEqual([]);
    const answer = losingPositions(positionRule(moves), { from, to, effort: 60_000, ...options });
    expect(answer).toMatchObject({ certainty, positions });
  };

  test('a proof is had on request', () => {
    expectWay(byHundreds, {}, 'conjectured');
    expectWay(byHundreds, { proved: true }, 'proved');
  });

  test.each([
    ['on part of the diagonal', ([a, b]) => (a === b && a * a > 9e4 && a * a < 36e4 ? [] : byHundreds([a, b]))],
    ['at one far position', ([a, b]) => (a === 499 && b === 1099 ? [] : byHundreds([a, b]))],
  ])('a rule that differs %s is searched', (_, moves) => expectWay(moves, {}, 'proved'));

  test('it keeps to the memory limit', () => {
    const run = () => losingPositions(positionRule(euler260), { to: 999, unordered: true, memory: 3, effort: 1000 });
    expect(thrownBy(run)).toMatchObject({ code: 'memory', message: expect.stringContaining('marks') });
  });
});

test('the command lists, counts and sums', () => {
  expect(nimber(['losing', 'moore[2]', '--to', '1', '--length', '2..3']).stdout).toBe('0 0\n0 0 0\n1 1 1\n');
  expect(nimberJson(['losing', 'nim', '--from', '1', '--to', '3'])).toEqual({ positions: [], certainty: 'proved' });
  const totals = nimberJson(['losing', 'wythoff', '--to', '5', '--unordered', '--count', '--sum']);
  expect(totals).toEqual({ count: '3', sum: '11', certainty: 'proved' });
});
