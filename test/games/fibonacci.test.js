import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { explain, fibonacci, InputError, nim, parse, solve, sum } from '../../src/index.js';
import { naiveGrundy } from '../support/naive.js';
import {
  expectSameGame,
  expectWinningMoves,
  familyOf,
  limitError,
  numbersIn,
  published,
  range,
  winningResults,
} from './support.js';

const moves = ([heap, cap = heap - 1]) => range(1, Math.min(heap, cap)).map(taken => [heap - taken, 2 * taken]);
const game = { moves, grundy: naiveGrundy(moves, String), write: state => `fibonacci(${state})` };

test('it agrees with brute force at the start and at any later point', () => {
  for (const heap of range(0, 22)) expectSameGame([heap], game);
  fc.assert(fc.property(fc.nat(70), fc.nat(80), (heap, cap) => expectSameGame([heap, cap], game)));
});

test('the table agrees with a running mex over every cap', () => {
  const last = 1500;
  const value = familyOf('fibonacci').plane.values(last, last, new Budget());
  const table = [];
  for (const heap of range(0, last)) {
    const seen = new Set();
    const row = [0];
    for (let cap = 1, mex = 0; cap <= heap; cap++) {
      seen.add(table[heap - cap][Math.min(2 * cap, heap - cap)]);
      while (seen.has(mex)) mex++;
      row.push(mex);
    }
    table.push(row);
    expect(row.findIndex((expected, cap) => value(heap, cap) !== expected)).toBe(-1);
  }
});

test('the published row, whose columns are the last move', () => {
  const { row10 } = published.coordinate.find(({ name }) => name === 'Fibonacci Nim');
  expect(row10.map((_, last) => Number(solve(fibonacci(10, 2 * last)).value))).toEqual(row10);
});

test('every winning move is listed, not only the smallest term', () => {
  expect(winningResults(fibonacci(31, 18))).toEqual(['fibonacci(21,20)', 'fibonacci(29,4)']);
});

test('the start is lost on Fibonacci numbers alone, at any size', () => {
  for (let [heap, next] = [5n, 8n]; heap < 10n ** 40n; [heap, next] = [next, heap + next]) {
    expect(solve(fibonacci(heap)).outcome).toBe('P');
    for (const { result } of expectWinningMoves(fibonacci(heap - 1n), 3)) {
      const [left, cap] = numbersIn(result);
      expect(left > 0n && cap === 2n * (heap - 1n - left)).toBe(true);
    }
  }
});

test('a huge heap has a winner, and no value to add', () => {
  expect(solve(fibonacci(10n ** 18n))).toMatchObject({ outcome: 'N', value: null });
  expect(() => solve(sum(fibonacci(10n ** 18n), nim(1)))).toThrow(limitError('out-of-reach'));
  expect(() => solve(sum(fibonacci(50_000), nim(1)), { memory: 2 })).toThrow(limitError('memory'));
});

test('a Nim heap of any size may stand beside it', () => {
  expect(winningResults(parse('fibonacci(10,4) + *10^30'))).toEqual(['fibonacci(10,4) + nim(2)']);
});

test('the explanation gives the Zeckendorf sum', () => {
  expect(explain(fibonacci(31, 18))).toMatch(/Whinihan's theorem.*31 = 21 \+ 8 \+ 2\./s);
  expect(explain(fibonacci(10n ** 30n))).toContain('= … + ');
});

test.each(['fibonacci()', 'fibonacci(1,2,3)', 'fibonacci[2](5)'])('%s is refused', text => {
  expect(() => parse(text)).toThrow(InputError);
});
