import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grid, groupedNim, InputError, parse, silverDollar, solve, staircase } from '../../src/index.js';
import { twinOf } from '../support/twin.js';

const upTo = n => Array.from({ length: Math.max(n, 0) }, (_, i) => i + 1);

test.each([false, true])('the staircase agrees with brute force (floor: %s)', floor => {
  const moves = steps =>
    steps.flatMap((counters, step) =>
      upTo(floor && step === 0 ? 0 : counters).map(k =>
        steps.map((n, i) => n - k * (i === step) + k * (i === step - 1)),
      ),
    );
  const check = twinOf(steps => staircase(steps, { floor }), moves);
  fc.assert(fc.property(fc.array(fc.nat(3), { maxLength: 5 }), fc.nat(7), check));
});

test('the silver dollar game agrees with brute force', () => {
  const moves = coins => coins.flatMap((at, i) => upTo(at - 1 - (coins[i - 1] ?? 0)).map(k => coins.with(i, at - k)));
  const strips = fc.subarray(upTo(13), { maxLength: 6 });
  fc.assert(fc.property(strips, fc.nat(7), twinOf(silverDollar, moves)));
});

test('which stair is the floor decides (0,1)', () => {
  expect(solve(parse('staircase(0,1)')).outcome).toBe('P');
  expect(solve(parse('staircase[floor=1](0,1)')).outcome).toBe('N');
});

test('moves are told as steps and coins, at any size', () => {
  const texts = position => solve(position, { moves: 'all' }).moves.map(({ text }) => text);
  expect(texts(staircase([10n ** 20n, 1, 10n ** 20n + 1n]))).toEqual([
    'move 1 from step 2 to step 1',
    'move 1 from step 3 to step 2',
  ]);
  expect(texts(silverDollar([1, 5, 6, 2n ** 70n]))[0]).toBe(`slide coin 4 from square ${2n ** 70n} to square 10`);
});

test.each([
  ['silver-dollar(2,5,2)', /column 15: two coins are on square 2/],
  ['silver-dollar(0,5)', /squares count from 1/],
  ['staircase[floor=2](1)', /expected floor=1 or floor=0/],
])('%s is refused', (text, message) => expect(() => parse(text)).toThrow(message));

test.each([
  () => staircase(1, 2),
  () => silverDollar(1, 5, 6),
  () => groupedNim([3, 4, 5]),
  () => groupedNim(3),
  () => grid('..'),
  () => grid({ rows: 2, columns: 2, obstacles: [1, 2] }),
  () => parse(5),
])('%s is bad input, and never an empty game', call => expect(call).toThrow(InputError));
