// The steps that a rule is judged to cost, beside the work that it really does.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { heapRule, solve } from '../../src/index.js';
import { digits, properDivisors, take } from '../pattern/support.js';
import { withRule } from '../rules/support.js';
import { FAR, onBigints, oneOrTwo, patternsOf, SMALL } from './support.js';

const costOf = game => game.rules.oracle.cost;
const byTrial = n => {
  const left = [];
  for (let d = 1; d < n; d++) if (n % d === 0) left.push(n - d);
  return left;
};

test.each([
  ['a function', () => heapRule(byTrial)],
  ['a text', () => withRule(String(byTrial)).game('rule').heaps],
])('a loop up to n is counted in %s, and is never run far out', (_, create) => {
  const cost = costOf(create());
  expect([10n ** 6n, 10n ** 15n].map(size => cost.callability(size, new Budget()))).toEqual(['cheap', 'costly']);
  // The table to 4096 takes 4096²/2 turns of the loop.
  expect(cost.tableSteps(4096, Infinity, new Budget()) / 2 ** 23).toBeCloseTo(1, 1);
  expect(solve(create()(10n ** 15n), SMALL)).toMatchObject({ certainty: 'conjectured', value: 15n, moves: [] });
});

test('an array is paid for whole, and a generator as far as it is read', () => {
  const [whole, lazy] = [
    n => Array.from({ length: n }, (_, left) => left),
    function* (n) {
      for (let left = 0; left < n; left++) yield left;
    },
  ].map(rule => costOf(heapRule(rule)));
  expect([whole, lazy].map(cost => cost.callability(10n ** 12n, new Budget()))).toEqual(['costly', 'cheap']);
  for (const cost of [whole, lazy]) {
    expect([2000, 50_000].map(last => cost.affordsTable(last, 1e8, new Budget()))).toEqual([true, false]);
  }
});

test('a closure whose options follow the divisors is taken to find them by trial', () => {
  const [divisors, plain] = [n => properDivisors(n), n => oneOrTwo(n)].map(rule => costOf(heapRule(rule)));
  expect([divisors, plain].map(cost => cost.callability(2n ** 36n, new Budget(), 100_000))).toEqual([
    'costly',
    'cheap',
  ]);
});

test('a smaller effort gives a shorter table, from the fixed sizes', () => {
  const checked = [1000, 10_000, 100_000].map(effort => patternsOf(heapRule(oneOrTwo), { effort }).checkedTo);
  expect(checked).toEqual([128, 1536, 12_288]);
});

test('the heaps of one question share its searches, so a long sum calls the rule little', () => {
  let calls = 0;
  const game = onBigints(n => {
    calls++;
    return n > 1n ? [n - 1n, n - 2n] : n > 0n ? [0n] : [];
  });
  const heaps = Array.from({ length: 20_000 }, (_, i) => FAR + 7919n * BigInt(i));
  const { value, checkedTo } = solve(game(...heaps), { ...SMALL, moves: 0 });
  expect(value).toBe(heaps.reduce((sum, heap) => sum ^ (heap % 3n), 0n));
  expect(calls).toBeLessThan(checkedTo + 3 * heaps.length);
});

test('a closure stops at the second stage once its outcomes have a formula', () => {
  const takeADigit = take(n => digits(n, 10));
  expect(patternsOf(heapRule(takeADigit))).toMatchObject({ checkedTo: 262_144, patterns: { length: 1 } });
});

test('a closure that tries every divisor is not called where it would hang', () => {
  let largest = 0;
  const game = heapRule(n => {
    largest = Math.max(largest, n);
    return byTrial(n);
  });
  expect(solve(game(10n ** 15n), SMALL)).toMatchObject({ certainty: 'conjectured', value: 15n, moves: [] });
  expect(largest).toBeLessThanOrEqual(2 ** 24);
});
