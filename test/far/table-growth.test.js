// Where the table for a pattern ends: past a large constant, or at a fault of the rule.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { EFFORT } from '../../src/core/effort.js';
import { render } from '../../src/core/phrase.js';
import { tablesOf } from '../../src/games/entry.js';
import { heapRule, solve } from '../../src/index.js';
import { sampleOf } from '../../src/pattern/sample.js';
import { shortestFormula } from '../../src/pattern/search.js';
import { discoverHeaps } from '../../src/rules/discovery/discover-heaps.js';
import { naiveTable } from '../pattern/support.js';
import { FAR, oneOrTwo, patternsOf, SMALL } from './support.js';

const discover = (game, bound) => discoverHeaps(tablesOf(game, 'test').heaps.rules, bound, new Budget(SMALL));

test('the table grows until it shows the period that a large constant begins, and no further', () => {
  const game = heapRule(n => (n < 2 ? Array(n).fill(0) : n < 270_000 ? [n - 1, n - 2] : [n - 1, n - 2, n - 270_000]));
  expect(patternsOf(game)).toMatchObject({
    checkedTo: 1_572_864,
    patterns: [[expect.stringContaining('period 270001:'), undefined], expect.anything()],
  });
});

test('a formula is reported as refuted only if it fits the last table', () => {
  // The first table has period 2, and the second does not. So little memory allows no third.
  const game = heapRule(n => (n === 0 || (n > 7e4 && (n * n) % 1009 < 9) ? [] : [n - 1]));
  expect(patternsOf(game, { memory: 4 })).toEqual({ checkedTo: 98_304, patterns: [], refuted: [] });
});

test('a family that runs out of effort does not stop the others', () => {
  const table = Float64Array.from(naiveTable(n => (n > 0 ? [n - 1, Math.max(n - 2, 0), Math.floor(n / 3)] : []), 2000));
  const search = () => {
    const budget = new Budget();
    return [shortestFormula(sampleOf(table, 0, 'values', budget)), budget.steps];
  };
  const [, steps] = search();
  const { family } = EFFORT;
  EFFORT.family = 100_000;
  const [formula, fewer] = search();
  EFFORT.family = family;
  expect([formula.clauses[0].term.index.callee.name, fewer < steps]).toEqual(['final_state', true]);
});

const listed = () =>
  heapRule((n, { amounts }) => (n > 0 ? [n - amounts[n]] : []), { parameters: { amounts: Array(2001).fill(1) } });

test.each([
  [{ to: 500 }, 500],
  [{}, 2000],
])('a rule that reads past its list has a formula up to there, and a note: %o', (bound, last) => {
  const { checkedTo, values, validTo, note } = discover(listed(), bound);
  expect([checkedTo, values.of, validTo]).toEqual([last, 'values', { values: 2000n, outcomes: 2000n }]);
  expect(render(note)).toMatch(/^nothing is claimed past 2000, .*at heap 2001: expected a heap/);
});

test('a fault within the table that was asked for is an error', () => {
  expect(() => discover(listed(), { to: 3000 })).toThrow('at heap 2001');
});

test('the entries of such a list are tested, though they lie past the table', () => {
  const amounts = Array(2001).fill(1).with(1500, 2);
  const game = heapRule((n, { amounts }) => (n > 0 ? [n - amounts[n]] : []), { parameters: { amounts } });
  expect(discover(game, { to: 500 }).refuted.values.failsAt).toBe(1500n);
});

test('no formula answers past a fault, even at one heap, or where the rule cannot be called', () => {
  const once = heapRule(n => (n === 5000 ? [n] : oneOrTwo(n)));
  for (const game of [listed(), once]) expect(() => solve(game(FAR), SMALL)).toThrow('known only up to');
});
