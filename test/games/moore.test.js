import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain, InputError, moore, nim, parse, solve, sum } from '../../src/index.js';
import { naiveGrundy } from '../support/naive.js';
import { expectSameGame, expectWinningMoves, grundyValue, limitError, numbersIn, range } from './support.js';

function naive(k) {
  const moves = heaps =>
    heaps
      .reduce((lists, heap) => lists.flatMap(list => range(0, heap).map(size => [...list, size])), [[]])
      .filter(after => {
        const changed = after.filter((size, i) => size !== heaps[i]).length;
        return changed >= 1 && changed <= k;
      });
  const grundy = naiveGrundy(moves, heaps => String([...heaps].sort()));
  return { moves, grundy, write: heaps => `moore[${k}](${heaps})` };
}

function expectLegal(k, before, result) {
  const taken = numbersIn(result).map((size, i) => before[i] - size);
  expect(taken.every(amount => amount >= 0n)).toBe(true);
  expect(range(1, k)).toContain(taken.filter(Boolean).length);
}

test.each([
  [1, 4, 5],
  [2, 2, 9],
  [2, 3, 11],
  [2, 4, 5],
  [2, 6, 2],
  [3, 4, 5],
  [3, 5, 3],
  [4, 7, 1],
  [9, 3, 3],
])('k = %i on %i heaps of up to %i agrees with brute force', (k, count, most) => {
  const game = naive(k);
  const heaps = fc.array(fc.nat(most), { minLength: count, maxLength: count });
  fc.assert(
    fc.property(heaps, state => expectSameGame(state, game)),
    { numRuns: 12 },
  );
});

test('k + 1 nearly equal heaps, where the value is not the number of counters', () => {
  const game = naive(2);
  for (const min of range(1, 8)) {
    for (const [a, b] of [
      [0, 0],
      [0, 1],
      [1, 1],
      [2, 0],
      [1, 2],
    ])
      expectSameGame([min + a, min, min + b], game);
  }
});

test('values past one word of a set', () => {
  expectSameGame([1, 2, 1, 70], naive(2));
});

test('huge heaps have legal winning moves', () => {
  const heaps = fc.array(fc.bigInt(2n ** 40n, 2n ** 90n), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), heaps, (k, state) => {
      const position = moore(k)(...state);
      fc.pre(solve(position).outcome === 'N');
      for (const { result } of expectWinningMoves(position, 5)) expectLegal(k, state, result);
    }),
  );
});

test('k + 1 huge heaps reach every lower value', () => {
  const extra = fc.oneof(fc.bigInt(0n, 10n ** 6n), fc.bigInt(0n, 10n ** 20n));
  const extras = fc.array(extra, { minLength: 3, maxLength: 4 });
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 20n), extras, fc.bigInt(0n, 999n), (min, extras, part) => {
      const state = extras.map(extra => min + extra);
      const position = moore(state.length - 1)(...state);
      const value = grundyValue(position);
      fc.pre(value > 0n);
      const [{ result }] = expectWinningMoves(sum(position, nim((value * part) / 1000n)));
      expectLegal(state.length - 1, state, result);
    }),
  );
});

test('many small heaps are tabulated as a multiset', () => {
  const state = range(1, 40).map(i => BigInt(1 + (i % 3)));
  const position = moore(7)(...state);
  const value = grundyValue(position);
  expect(value).toBeGreaterThan(1n);
  for (let heap = 1n; heap < value; heap++) {
    expectLegal(7, state, expectWinningMoves(sum(position, nim(heap)))[0].result);
  }
});

test('a move from very many heaps is described in full', () => {
  const [{ text }] = solve(moore(5000)(...Array(5000).fill(1))).moves;
  expect(text).toMatch(/^take 1 from heap 1 \(1 → 0\) and .* 5000 \(1 → 0\)$/);
});

test('beyond the table there is a winner, and no value to add', () => {
  const position = moore(2)(1, 2, 10n ** 18n, 10n ** 17n);
  expect(solve(position)).toMatchObject({ outcome: 'N', value: null });
  expect(() => solve(sum(position, nim(1)))).toThrow(limitError('out-of-reach'));
});

test('the explanation counts the columns', () => {
  expect(explain(moore(2)(1, 2, 3, 5))).toMatch(/Moore's theorem.*multiple of 3.*1 2 3\./s);
});

test.each(['moore(1,2)', 'moore[0](1,2)', 'moore[2,3](1)', 'moore[2](1.5)'])('%s is refused', text => {
  expect(() => parse(text)).toThrow(InputError);
});
