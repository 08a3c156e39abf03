import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loweringFactors } from '../../src/coins/product.js';
import { Budget } from '../../src/core/budget.js';
import { nimProduct } from '../../src/core/nim-arithmetic.js';
import { componentsOf } from '../../src/core/position.js';
import { explain, InputError, nim, parse, solve, sum, tartan } from '../../src/index.js';
import { naiveGrundy } from '../support/naive.js';
import { naiveTurns, toggled } from './naive-coins.js';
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

const budget = new Budget();

/** A cell is the number 10·row + column, and the whole board is the state. */
function naive(down, across) {
  const moves = heads =>
    heads.flatMap(head =>
      naiveTurns(down, Math.floor(head / 10)).flatMap(rows =>
        naiveTurns(across, head % 10).map(columns =>
          toggled(
            heads,
            rows.flatMap(row => columns.map(column => 10 * row + column)),
          ),
        ),
      ),
    );
  const write = heads => `tartan[${down},${across}](${heads.flatMap(head => [...String(head)])})`;
  return { moves, grundy: naiveGrundy(moves, String), write };
}

test.each([
  ['2', '2', 4, 4],
  ['1-2', '1-2', 3, 3],
  ['1+C', '1-3', 2, 4],
  ['3E', '1+C', 4, 3],
  ['2+S', '1', 5, 2],
])('%s × %s agrees with brute force on whole boards', (down, across, rows, columns) => {
  const game = naive(down, across);
  const cells = range(1, rows).flatMap(row => range(1, columns).map(column => 10 * row + column));
  fc.assert(
    fc.property(fc.subarray(cells, { maxLength: 5 }), heads => expectSameGame(heads, game)),
    { numRuns: 15 },
  );
});

test.each(published.tartan)('the published table of $rows × $columns', ({ rows, columns, table }) => {
  const value = familyOf(`tartan[${rows},${columns}]`).plane.values(table.length - 1, table[0].length - 1, budget);
  expect(table.map((line, row) => line.map((_, column) => Number(value(row, column))))).toEqual(table);
});

function expectLowering(x, y, target) {
  const change = nimProduct(x, y) ^ target;
  const [a, b] = loweringFactors(x, y, change, budget);
  if (nimProduct(a, b) !== change || (x ^ a) >= x || (y ^ b) >= y) expect.fail(`${x} ⊗ ${y} to ${target}: ${a}, ${b}`);
}

test('every value below a small product is factored', () => {
  const small = [...range(1, 17), 32, 64, 128, 255].map(BigInt);
  for (const x of small) {
    for (const y of small) for (let target = 0n; target < nimProduct(x, y); target++) expectLowering(x, y, target);
  }
});

test('values below a large product are factored', () => {
  const factor = fc
    .tuple(fc.bigInt(0n, 130n), fc.bigInt(0n, 2n ** 130n))
    .map(([bits, low]) => 2n ** bits + (low % 2n ** bits));
  fc.assert(
    fc.property(factor, factor, fc.bigInt(0n, 2n ** 260n), (x, y, seed) => {
      const product = nimProduct(x, y);
      for (const target of [seed % product, product - 1n, 0n]) expectLowering(x, y, target);
    }),
  );
});

test('Turning Corners turns four corners at any size', () => {
  const coin = fc.oneof(fc.bigInt(2n ** 32n, 2n ** 34n), fc.bigInt(2n, 10n ** 30n));
  fc.assert(
    fc.property(coin, coin, fc.bigInt(0n, 999n), (row, column, part) => {
      const position = parse(`turning-corners(${row},${column})`);
      const value = grundyValue(position);
      expect(value).toBe(nimProduct(row - 1n, column - 1n));
      const after = numbersIn(expectWinningMoves(sum(position, nim((value * part) / 1000n)))[0].result);
      const [top, left] = after;
      expect(after).toEqual([top, left, top, column, row, left]);
    }),
    { numRuns: 40 },
  );
});

test('a move may turn a rectangle too large to list', () => {
  const [{ result }] = expectWinningMoves(parse('tartan[ruler,ruler](2^40,2^33,2^20,2^35)'));
  expect(String(result)).toContain('..');
  expectWinningMoves(sum(result, parse('tartan[ruler,ruler](3..10^18,5..10^9)')));
  expect(String(parse('tartan[2,2](1..2,4..5)'))).toBe('tartan[2,2](1,4,1,5,2,4,2,5)');
});

test('looking for all the moves of a huge board minds the timeout', () => {
  const position = parse('turning-corners(2^33,2^33+9)');
  expect(() => solve(position, { moves: 'all', timeout: 0.1 })).toThrow(limitError('timeout'));
});

test('the cells that a player names are a move only if they are whole crossings', () => {
  const [{ game, state }] = componentsOf(tartan('twins', 'twins')([3, 4]));
  const isMove = (...cells) => game.optionAt(state, cells.map(BigInt), budget) !== undefined;
  expect(isMove(3, 4, 1, 2, 3, 2, 1, 4)).toBe(true);
  expect(isMove(3, 4, 1, 2, 3, 2)).toBe(false);
  expect(isMove(3, 4, 1, 2, 3, 2, 3, 2)).toBe(false);
  expect(isMove(3, 4, 1, 2, 3, 2, 1)).toBe(false);
  expect(isMove(3, 3, 1, 2, 3, 2, 1, 3)).toBe(false);
  expect(isMove()).toBe(false);
});

test('a code with a comma is quoted, and reads back', () => {
  const position = tartan('1,3', '1-3C(5)')([4, 5]);
  expect(String(position)).toBe('tartan["1,3",1-3C(5)](4,5)');
  expect(String(parse(String(position)))).toBe(String(position));
});

test('the explanation names the theorem and shows each product', () => {
  expect(explain(parse('turning-corners(3,3)'))).toMatch(/Tartan theorem.*2 ⊗ 2 = 3/s);
});

test.each(['tartan[2](1,1)', 'tartan[1,3,2](1,1)', 'tartan[2,2](1,2,3)', 'tartan[2,2](0,1)', 'tartan[2,2](2,3,2,3)'])(
  '%s is refused',
  text => expect(() => parse(text)).toThrow(InputError),
);

test('the library checks its arguments', () => {
  expect(() => tartan('2', 2)).toThrow(InputError);
  expect(() => tartan('2', '2')(3, 4)).toThrow('head 1: expected [row, column]');
});
