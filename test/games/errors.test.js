import { expect, test } from 'vitest';
import { failureOf } from '../../src/core/errors.js';
import { chomp, coinTurning, cram, grid, nodeKayles, parse, silverDollar, subtract, wythoff } from '../../src/index.js';

const files = { path: 'a b\nb c', triangle: 'a b\nb c\nc a', hole: '...\n.#.', heads: '3 0' };

function failureIn(action) {
  try {
    action();
  } catch (error) {
    return failureOf(error);
  }
}

test.each([
  ['staircase[floor=2](3)', 'syntax', { column: 11 }],
  ['silver-dollar(3,3)', 'illegal-position', { column: 15 }],
  ['subtract[0](3)', 'out-of-range', { column: 10 }],
  ['moore[0](3)', 'out-of-range', { column: 7 }],
  ['turning[rular](1)', 'unknown-name', { column: 9 }],
  ['turning[3-1](1)', 'out-of-range', { column: 9 }],
  ['tartan[2,2X](1,1)', 'syntax', { column: 10 }],
  ['ruler(@heads)', 'out-of-range', { file: 'heads' }],
  ['chomp(@hole)', 'illegal-position', { file: 'hole' }],
  ['cram(2,2,3:1)', 'out-of-range', { column: 10 }],
  ['queens(4,1:1,2:2)', 'illegal-position', { column: 14 }],
  ['hackenbush[path](a,cut,a,c)', 'illegal-position', { column: 24 }],
  ['tree-staircase[triangle,a](b=1)', 'illegal-position', { column: 16 }],
  ['tree-staircase[path,a](z=1)', 'unknown-name', { column: 24 }],
])('%s is refused as %s', (text, reason, place) => {
  expect(failureIn(() => parse(text, { files }))).toMatchObject({ code: 'bad-input', reason, place });
});

test.each([
  [() => silverDollar([2, 2]), 'illegal-position', 'silverDollar: two coins are on square 2'],
  [() => grid(['.#'])(1, 2), 'illegal-position', 'grid: the token at (1,2) is on an obstacle'],
  [() => subtract(), 'usage', 'subtract: expected at least one amount, found none'],
  [() => wythoff(1, 2, 3), 'wrong-type', 'wythoff: expected two heaps, then options such as { r: 2 }, found 3'],
  [() => coinTurning('rular'), 'unknown-name', 'found "rular"; did you mean "ruler"?'],
  [() => chomp([1, 2]), 'illegal-position', 'chomp: row 2 has 2 squares'],
  [() => cram(['..', '.']), 'syntax', 'cram, row 2: expected 2 cells'],
  [() => nodeKayles([[1, 2]])(1, 2), 'illegal-position', 'nodeKayles, choice 2: "2" was removed by an earlier choice'],
])('the library refuses %s as %s', (action, reason, message) => {
  expect(action).toThrow(message);
  expect(failureIn(action).reason).toBe(reason);
});
