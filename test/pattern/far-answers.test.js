import { expect, test } from 'vitest';
import { explain, heapRule, nim, positionRule, solve as solveFully, sum } from '../../dist/index.js';
import { nimber } from '../support/cli.js';
import { digits, take } from './support.js';

// So little memory ends an exact search at once, and bounds the table by its size and not by the time.
const solve = (position, options) => solveFully(position, { memory: 0.25, ...options });

const FAR = 10n ** 18n;
const half = heapRule(n => [{ from: (n + 1n) / 2n, to: n - 1n }], { integers: 'bigint' });
const halfValue = n => (n % 2n === 0n ? n / 2n : halfValue(n / 2n));
const heapAfter = move => BigInt(/\((\d+)\)/.exec(move.result.toString())[1]);

test('a far heap is conjectured, and a small one proved', () => {
  expect(solve(half(FAR))).toMatchObject({ value: FAR / 2n, certainty: 'conjectured', checkedTo: expect.any(Number) });
  expect(solve(half(100))).toMatchObject({ value: 50n, certainty: 'proved' });
  expect(explain(half(FAR))).toContain('g(2n) = n; g(2n+1) = g(n)');
  expect(() => solve(half(FAR), { proved: true })).toThrow(expect.objectContaining({ name: 'LimitError' }));
});

test.each([0n, 1n, 12_345n, FAR / 2n - 1n, 2n ** 40n])('the far move against *%i is legal and wins', other => {
  const { moves, certainty } = solve(sum(half(FAR), nim(other)));
  const left = heapAfter(moves[0]);
  expect([certainty, left >= FAR / 2n && left < FAR, halfValue(left)]).toEqual(['conjectured', true, other]);
});

test('a rule on numbers has a far value, but no far move', () => {
  const game = heapRule(take(() => [1, 2]));
  expect(solve(game(FAR))).toMatchObject({ outcome: 'N', value: 1n, certainty: 'conjectured', moves: [] });
  expect(solve(sum(game(FAR), nim(2))).moves.map(move => move.text)).toEqual([expect.stringContaining('2 → 1')]);
});

test('a pattern in outcomes decides one heap, and never a sum', () => {
  const game = heapRule(take(n => digits(n, 10)));
  expect(solve(game(FAR + 7n))).toMatchObject({ outcome: 'N', value: null, certainty: 'conjectured' });
  expect(solve(game(FAR))).toMatchObject({ outcome: 'P', certainty: 'conjectured' });
  for (const position of [game(FAR + 7n, FAR + 3n), sum(game(FAR + 7n), nim(1))]) {
    expect(() => solve(position)).toThrow('a pattern in outcomes decides no sum');
  }
});

test('a rule that reaches few heaps stays exact', () => {
  const game = heapRule(n => (n > 0n ? [n / 2n, n / 3n] : []), { integers: 'bigint' });
  expect(solveFully(game(FAR)).certainty).toBe('proved');
});

test('a pattern is refused where it fails at the very heap asked about', () => {
  const secret = 10n ** 15n + 12_345n;
  const game = heapRule(n => [{ from: n === secret ? 0n : (n + 1n) / 2n, to: n - 1n }], { integers: 'bigint' });
  expect(() => solve(game(secret))).toThrow(`fails at ${secret}`);
});

test('batch says how many answers are conjectured, and --proved refuses them', () => {
  // No proof reads `Math.round`.
  const args = ['batch', '--rule', 'n => [{ from: Math.max(0, Math.round(n) - 3), to: n - 1 }]', '-'];
  const input = `3\n1\n${FAR}\n2\n${FAR + 1n} 6\n1\n8\n`;
  const { stdout, stderr } = nimber(args, { input });
  expect([stdout, stderr]).toEqual([
    'second\nfirst\nsecond\n',
    expect.stringContaining('2 of these answers are conjectured'),
  ]);
  expect(nimber([...args, '--proved'], { input }).status).toBe(3);
});

test('a far pair is answered by the pattern of its plane', () => {
  const king = positionRule(([a, b]) =>
    [
      [a - 1, b],
      [a, b - 1],
      [a - 1, b - 1],
    ].filter(([x, y]) => x >= 0 && y >= 0),
  );
  const { value, certainty, moves } = solve(king(10 ** 12 + 1, 10 ** 9));
  expect([value, certainty, moves[0].result.toString()]).toEqual([1n, 'conjectured', `rule(${10 ** 12},${10 ** 9})`]);
});
