import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { allbut, heapGame, InputError, lasker, period, solve, subtract, table } from '../../src/index.js';
import { naiveMoves, naivePeriod, naiveTaking, naiveValues } from './naive.js';
import { expectSame, valuesOf } from './support.js';

const ranges = fc
  .tuple(fc.integer({ min: 1, max: 10 }), fc.constantFrom(0, 0, 0, 1, 4))
  .map(([from, more]) => ({ from, to: from + more }));
const sets = fc.array(ranges, { minLength: 1, maxLength: 4 });
const within = set => amount => set.some(({ from, to }) => from <= amount && amount <= to);
const lefts = options => [...options].map(({ parts }) => Number(parts[0])).sort((a, b) => a - b);

test.each([
  ['subtract', subtract, within, false],
  ['allbut', allbut, set => amount => !within(set)(amount), true],
])('%s has the values, period and moves of its definition', (_, gameOf, ruleOf, withSaltus) => {
  fc.assert(
    fc.property(sets, fc.nat(600), fc.nat(3), (set, heap, below) => {
      const [game, allows] = [gameOf(...set), ruleOf(set)];
      const values = naiveTaking(allows, 600);
      const expected = naivePeriod(values, withSaltus);
      fc.pre(expected !== undefined);
      expect(period(game)).toEqual({ certainty: 'proved', ...expected });
      expectSame(table(game, 600).values, values);
      const moves = [...values.keys()].filter(left => left < heap && allows(heap - left));
      expect(lefts(game.rules.options(BigInt(heap), new Budget()))).toEqual(moves);
      const target = Math.max(values[heap] + 1 - below, 0);
      const reaching = game.rules.optionsWithValue(BigInt(heap), BigInt(target), new Budget());
      expect(lefts(reaching)).toEqual(moves.filter(left => values[left] === target));
    }),
    { numRuns: 60 },
  );
});

test.each([
  [[1, 2], 3],
  [[1, 3], 2],
  [[2, 5, 7], 22],
  [[1, 2, 300], 301],
])('subtract %j has the least period %i', (set, length) => {
  expect(period(subtract(...set))).toMatchObject({ certainty: 'proved', period: length });
});

test('a table shorter than the largest amount proves nothing', () => {
  expect(() => period(subtract(1, 2, 300), { max: 299 })).toThrow(/no period found/);
});

test('the only winning move is a legal one', () => {
  expect(solve(subtract(2, 3)(4), { moves: 'all' }).moves.map(({ result }) => String(result))).toEqual([
    'subtract[2,3](1)',
  ]);
});

test('values past 255 and 65535 widen the table', () => {
  const values = valuesOf(subtract({ from: 1, to: 70_000 }, 70_002), 150_000);
  expectSame(
    values,
    Array.from(values, (_, heap) => heap % 70_001),
  );
  // With amount 70000 excluded, the values count up twice in each stretch of 140000 heaps.
  const doubled = valuesOf(allbut(70_000), 300_000);
  expectSame(
    doubled,
    Array.from(doubled, (_, heap) => Math.floor(heap / 140_000) * 70_000 + (heap % 70_000)),
  );
});

test('formulas and a saltus answer heaps of any size', () => {
  const huge = 10n ** 40n;
  expect(solve(subtract({ from: 10n ** 18n, to: 7n * 10n ** 18n })(huge + 5n * 10n ** 18n + 1n)).value).toBe(5n);
  expect(solve(heapGame('0.[3]')(huge))).toMatchObject({ value: huge, certainty: 'proved' });
  expect(solve(allbut(1)(huge + 1n))).toMatchObject({ value: huge / 2n, certainty: 'proved' });
  expect(solve(lasker(huge + 3n)).value).toBe(huge + 4n);
  expect(table(allbut(1), 2n ** 60n + 2n, { from: 2n ** 60n }).values).toEqual([2n ** 59n, 2n ** 59n, 2n ** 59n + 1n]);
});

test("Lasker's Nim has the values and the moves of its definition", () => {
  const allows = (taken, parts) => (taken === 0 ? parts.length === 2 : parts.length <= 1);
  const values = naiveValues(allows, 22);
  expect(table(lasker, 22).values).toEqual(values);
  expect(period(lasker)).toEqual({ certainty: 'proved', ...naivePeriod(values, true) });
  for (let heap = 1; heap <= 22; heap++) {
    const moves = naiveMoves(allows, heap);
    for (let target = 0; target < 32; target++) {
      const options = [...lasker.rules.optionsWithValue(BigInt(heap), BigInt(target), new Budget())];
      const expected = moves.filter(parts => parts.reduce((xor, part) => xor ^ values[part], 0) === target);
      expect(options.map(({ parts }) => String(parts)).sort()).toEqual(
        expected.map(parts => String(parts) || '0').sort(),
      );
    }
  }
});

test.each([[[]], [[0]], [[-1]], [[1.5]], [[{ from: 5, to: 2 }]], [['3']]])('subtract %j is refused', amounts => {
  expect(() => subtract(...amounts)).toThrow(InputError);
});

test('a period is a number while that is exact, and then a bigint', () => {
  const most = Number.MAX_SAFE_INTEGER;
  expect(period(subtract({ from: 1n, to: BigInt(most - 1) })).period).toBe(most);
  expect(period(subtract({ from: 1, to: most })).period).toBe(2n ** 53n);
  const long = period(subtract({ from: 1, to: 10n ** 17n }));
  expect(long).toEqual({ certainty: 'proved', period: 10n ** 17n + 1n, preperiod: 0, saltus: 0 });
});
