import { expect, test } from 'vitest';
import { findPatterns, positionRule, wythoff } from '../../src/index.js';
import { naiveGrundy, seeded } from '../support/naive.js';
import { emptyAndDivide, planePatterns, queen, rook, steps } from './planes.js';
import { upTo } from './support.js';

test.each([
  ['two Nim heaps', 'values', rook],
  ['two heaps with different limits', 'values', steps([1, 0], [2, 0], [0, 1], [0, 2], [0, 3])],
  ['one or two in all', 'values', steps([1, 0], [0, 1], [2, 0], [0, 2], [1, 1])],
  ['take two and give one', 'values', steps([2, -1], [-1, 2])],
  ['a knight', 'values', steps([2, 1], [1, 2])],
  ['a step, or a leap along the diagonal', 'values', steps([1, 0], [0, 1], [2, 2])],
  ['empty one heap and divide the other', 'values', emptyAndDivide],
  ["Wythoff's game", 'outcomes', queen],
  ["Wythoff's game, where the last to move loses", 'outcomes', pair => queen(pair).filter(([a, b]) => a + b > 0)],
  ['take no more than the last move did', 'outcomes', ([n, most]) => upTo(1, Math.min(n, most)).map(k => [n - k, k])],
])('%s: the %s of a larger grid are predicted', (_, of, moves) => {
  const pattern = planePatterns(moves, 40).find(found => found.of === of);
  const grundy = naiveGrundy(moves, String);
  const cells = upTo(1, 64).flatMap(a => upTo(1, 64).map(b => [a, b]));
  const truth = cell => (of === 'values' ? BigInt(grundy(cell)) : grundy(cell) === 0 ? 'P' : 'N');
  expect(
    cells.find(cell => pattern.at(cell) !== truth(cell)),
    pattern.text,
  ).toBeUndefined();
});

test('Beatty pairs are exact where a double is not', () => {
  const [pattern] = planePatterns(queen);
  expect(
    [
      [165_580_140, 267_914_295],
      [165_580_141, 267_914_296],
    ].map(pair => pattern.at(pair)),
  ).toEqual(['P', 'N']);
});

test('a grid with random moves has no pattern', () => {
  const random = seeded(3);
  expect(planePatterns(pair => steps([1, 0], [0, 1], [1, 1], [2, 1])(pair).filter(() => random(3) > 0))).toEqual([]);
});

test('a game on two coordinates goes to findPatterns as it is', () => {
  const [losses] = findPatterns(wythoff, { to: 40 });
  const [values] = findPatterns(positionRule(rook), { to: 32 });
  expect([losses.at([165_580_140, 267_914_295]), values.at([10n ** 18n, 5n])]).toEqual(['P', 10n ** 18n + 5n]);
});
