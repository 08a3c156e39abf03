import { expect, test } from 'vitest';
import { findPatterns, kayles } from '../../src/index.js';
import { nimber, nimberJson } from '../support/cli.js';
import { upTo } from './support.js';

const THIRDS = upTo(1, 40)
  .map(n => n % 3)
  .join(' ');

test('the JSON of a rule', () => {
  const { patterns } = nimberJson(['pattern', 'rule[examples/take-half.js]', '--to', '512', '--at', '10^18']);
  const common = { certainty: 'conjectured', checkedTo: 512 };
  expect(patterns).toEqual([
    { of: 'values', ...common, text: 'g(2n) = n; g(2n+1) = g(n)', value: '500000000000000000' },
    { of: 'outcomes', ...common, text: expect.stringContaining('1, 3, 7, 15'), outcome: 'N' },
  ]);
});

test('a pasted sequence starts where --from says', () => {
  expect(nimber(['pattern', '--values', '-', '--from', '1'], { input: THIRDS }).stdout).toContain('g(n) = n mod 3\n');
});

test('where nothing fits, it says so, and has nothing to emit', () => {
  const input = upTo(0, 99)
    .map(n => (n ** 3 % 101) % 4)
    .join(' ');
  expect(nimberJson(['pattern', '--values', '-'], { input })).toEqual({ patterns: [] });
  expect(nimber(['pattern', '--values', '-', '--emit', 'ts'], { input })).toMatchObject({ status: 3, stdout: '' });
});

test('a formula on two coordinates stops short of a constant beyond its grid', () => {
  const rule = '([a, b]) => [[a - 1, b], [a, b - 1], [a - 1000, b]].filter(([x, y]) => x >= 0 && y >= 0)';
  expect(nimberJson(['pattern', '--rule', rule, '--to', '24']).patterns[0].validTo).toBe('499');
  expect(nimber(['pattern', '--rule', rule, '--to', '24', '--at', '1000,0']).status).toBe(3);
});

test('a rule on two coordinates is tested beyond its grid', () => {
  const rule =
    '([a, b]) => [[a - 1, b], [a, b - 1], [a - 2 * Math.floor(Math.log(Math.log(a + 3)) / 2), b]].filter(([x, y]) => x >= 0 && y >= 0 && x + y < a + b)';
  expect(nimber(['pattern', '--rule', rule, '--to', '24']).stdout).toMatch(
    /^Values: no pattern.*\n.*the rule breaks it at/m,
  );
});

test('a proved period gives proved patterns', () => {
  expect(findPatterns(kayles).map(({ certainty }) => certainty)).toEqual(['proved', 'proved']);
});

test.each([
  [() => findPatterns([1, 2, 3]), 'at least 16 values'],
  [() => findPatterns([...upTo(0, 20), -1]), 'value 22'],
  [() => findPatterns(5), 'a heap game or a list of values'],
  [() => findPatterns(kayles, { seconds: 0 }), 'a number above 0'],
  [() => findPatterns(upTo(5, 30), { from: 5 })[0].at(4), '5 or more'],
  [() => findPatterns(kayles)[0].at([1, 2]), 'one heap'],
  [() => findPatterns(kayles)[0].emit('java'), "'cpp', 'python' or 'ts'"],
])('bad input %#', (call, message) => {
  expect(call).toThrow(expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }));
});

test("a built-in game's pattern is not believed past a large parameter", () => {
  expect(nimberJson(['pattern', 'subtract[1..10^9]', '--to', '256'])).toEqual({ patterns: [] });
});
