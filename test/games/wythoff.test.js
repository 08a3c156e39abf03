import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { squareRoot } from '../../src/core/integers.js';
import { explain, InputError, nim, parse, solve, sum, wythoff } from '../../src/index.js';
import { naiveGrundy } from '../support/naive.js';
import {
  expectSameGame,
  expectWinningMoves,
  familyOf,
  grundyValue,
  limitError,
  numbersIn,
  published,
  range,
} from './support.js';

function naive(r) {
  function* moves([a, b]) {
    for (let k = 0; k <= a; k++) {
      for (let l = k === 0 ? 1 : 0; l <= b; l++) if (k === 0 || l === 0 || Math.abs(k - l) < r) yield [a - k, b - l];
    }
  }
  const write = ([a, b]) => `wythoff${r === 1 ? '' : `[${r}]`}(${a},${b})`;
  return { moves, grundy: naiveGrundy(moves, String), write };
}

describe.each([1, 2, 3, 5, 100])('r = %i', r => {
  const game = naive(r);

  test('it agrees with brute force', () => {
    const heap = fc.nat(16);
    fc.assert(
      fc.property(heap, heap, (a, b) => expectSameGame([a, b], game)),
      { numRuns: 16 },
    );
  });

  test.each([
    [33, 33],
    [3, 150],
    [90, 7],
  ])('the table to %i, %i and the theorem agree with brute force', (rows, columns) => {
    const value = familyOf(`wythoff[${r}]`).plane.values(rows, columns, new Budget());
    const cells = range(0, rows).flatMap(a => range(0, columns).map(b => [a, b]));
    expect(cells.map(([a, b]) => value(a, b))).toEqual(cells.map(game.grundy));
    const lost = cells.filter(([a, b]) => solve(wythoff(a, b, { r }), { outcomeOnly: true }).outcome === 'P');
    expect(lost).toEqual(cells.filter(cell => game.grundy(cell) === 0));
  });

  test('a huge position has a legal winning move', () => {
    const heap = fc.bigInt(10n ** 17n, 10n ** 40n);
    fc.assert(
      fc.property(heap, heap, (a, b) => {
        for (const { result } of expectWinningMoves(wythoff(a, b, { r }), 4)) {
          const [x, y] = numbersIn(result);
          const [k, l] = [a - x, b - y];
          expect(k >= 0n && l >= 0n && (k * l === 0n || (k - l < r && l - k < r))).toBe(true);
        }
      }),
      { numRuns: 16 },
    );
  });
});

test.each([
  ['Wythoff', 1],
  ['2-Wythoff', 2],
])('the published row of %s', (name, r) => {
  const { row10 } = published.coordinate.find(game => game.name === name);
  expect(row10.map((_, b) => Number(solve(wythoff(10, b, { r })).value))).toEqual(row10);
});

test('pairs of Fibonacci numbers, where a rounded golden ratio fails first', () => {
  expect(solve(wythoff(165580140, 267914295))).toMatchObject({ outcome: 'P', value: null });
  let [low, high] = [3n, 5n];
  for (let i = 0; i < 200; i++, [low, high] = [low + high, low + 2n * high]) {
    expect(solve(wythoff(low, high)).outcome).toBe('P');
    expect(solve(wythoff(low - 1n, high - 1n)).outcome).toBe('N');
    expect(solve(wythoff(high - 1n, low + high - 1n)).outcome).toBe('P');
    expect(solve(wythoff(high, low + high)).outcome).toBe('N');
  }
});

test('square roots are exact on both sides of a square', () => {
  fc.assert(
    fc.property(fc.oneof(fc.bigInt(1n, 50n), fc.bigInt(1n, 2n ** 300n)), n => {
      expect([n * n - 1n, n * n, n * n + 2n * n].map(squareRoot)).toEqual([n - 1n, n, n]);
    }),
  );
});

test('in a sum, a winner is never used as a value', () => {
  const huge = wythoff(10n ** 18n, 10n ** 18n + 5n);
  expect(solve(huge)).toMatchObject({ outcome: 'N', value: null });
  expect(() => solve(sum(huge, nim(1)))).toThrow(limitError('out-of-reach'));
  expect(() => solve(sum(wythoff(20000, 20000), nim(1)))).toThrow(limitError('timeout'));
  expect(() => solve(sum(wythoff(2000, 2000), nim(1)), { memory: 1 })).toThrow(limitError('memory'));
  expect(() => solve(sum(wythoff(5000, 5000), nim(1)), { timeout: 0.02 })).toThrow(limitError('timeout'));
});

test('a losing pair and a single heap have known values at any size', () => {
  expect(grundyValue(wythoff(165580140, 267914295))).toBe(0n);
  expect(String(solve(parse('wythoff(0,10^18) + *7')).moves[0].result)).toBe('wythoff(0,7) + nim(7)');
});

test('the explanation names the theorem', () => {
  expect(explain(wythoff(3, 5))).toContain("Wythoff's theorem");
  expect(explain(wythoff(3, 5, { r: 2 }))).toContain("Fraenkel's theorem");
});

test.each(['wythoff(1)', 'wythoff(1,2,3)', 'wythoff[0](1,2)', 'wythoff[1,2](1,2)', 'wythoff(-1,2)'])(
  '%s is refused',
  text => expect(() => parse(text)).toThrow(InputError),
);

test('the library checks its arguments', () => {
  expect(() => wythoff(1, 2, { r: 0 })).toThrow('wythoff, r: expected a whole number, 1 or more, found 0');
  expect(() => wythoff(1)).toThrow(InputError);
  expect(() => wythoff(1, 2, 2)).toThrow('such as { r: 2 }');
});
