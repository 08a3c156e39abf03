// `pattern`, `solve` and `batch` on rules for tuples, lists, strings and parameters.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, nimber, nimberJson } from '../support/cli.js';

const { rules } = JSON.parse(readFileSync(new URL('../fixtures/wide-rules.json', import.meta.url)));

/** A folder in which `rule[f.js]` is that rule. */
function folderOf(id) {
  const { source, domain } = rules.find(rule => rule.id === id);
  return { cwd: folderWith({ 'f.js': domain ? `${source}export const domain = ${domain};` : source }) };
}

test.each(['hdu6869', 'cf78c', 'cf1823e', 'cf1382b', 'cf1162e', 'cf1373b'])('the far answer of %s', id => {
  const { parameters = {}, far } = rules.find(rule => rule.id === id);
  const given = Object.entries(parameters).map(pair => `,${pair.join('=')}`);
  const { outcome, value } = nimberJson(['solve', `rule[f.js${given.join('')}](${far.state})`], folderOf(id));
  expect(outcome).toBe(far.outcome);
  if (far.value) expect(value).toBe(far.value);
});

test('--at gives no value that the rule refutes', () => {
  const words = ['pattern', 'rule[f.js,k=100000]', '--to', '50000', '--at', '200003', '--of', 'values'];
  const { patterns } = nimberJson(words, folderOf('cf78c'));
  expect(patterns.filter(({ value }) => value !== '0')).toEqual([]);
});

const ONE_TWO_OR_K = ['--rule', '(n, { k }) => [1, 2, k].filter(t => t <= n).map(t => n - t)'];

test('a parameter far beyond any table', () => {
  // With 3 dividing k the period is k + 1, and its last value is 3.
  const { patterns } = nimberJson(['pattern', 'rule[k=3e8]', ...ONE_TWO_OR_K, '--of', 'outcomes', '--at', '900000002']);
  expect(patterns).toMatchObject([{ of: 'outcomes', outcome: 'N' }]);
  const answer = nimberJson(['solve', 'rule[k=3e8](900000002) + nim(1)', ...ONE_TWO_OR_K]);
  expect(answer).toMatchObject({ value: '2' });
});

test('--at names the value of a range', () => {
  const { patterns } = nimberJson([
    'pattern',
    'rule[k=3..]',
    ...ONE_TWO_OR_K,
    '--of',
    'values',
    '--at',
    '900000002,k=3e8',
  ]);
  expect(patterns[0].value).toBe('3');
  const { status, stderr } = nimber(['solve', 'rule[k=1..30](5)', ...ONE_TWO_OR_K]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('range')]);
});

const ONE_FROM_ANY = 'export const moves = p => p.flatMap((n, i) => (n > 0 ? [p.with(i, n - 1)] : []));';

test('the shape is read from the rule or from a flag, and is said', () => {
  const cwd = folderWith({
    'any.js': ONE_FROM_ANY,
    'three.js': 'export const moves = ([a, b, c]) => (a * b * c > 0 ? [[a - 1, b - 1, c - 1]] : []);',
  });
  expect(nimber(['pattern', 'rule[three.js]', '--of', 'values'], { cwd }).stdout).toMatch(
    /^Positions: tuples of 3 numbers.*read from the rule.*\nValues: with a ≤ b ≤ c: g\(a, b, c\) = a mod 2\n/,
  );
  expect(nimberJson(['pattern', 'rule[any.js]', '--shape', 'pair', '--at', '10^18,1'], { cwd })).toMatchObject({
    shape: 'pair',
    patterns: [
      { of: 'values', value: '1' },
      { of: 'outcomes', outcome: 'N' },
    ],
  });
});

test('misère play of a lone heap and of a lone list', () => {
  const heap = ['--rule', 'n => [1, 2].filter(k => k <= n).map(k => n - k)', '--misere'];
  expect(nimberJson(['pattern', ...heap, '--at', '10^18']).patterns).toMatchObject([{ of: 'outcomes', outcome: 'P' }]);
  expect(nimberJson(['solve', '1000000000000000001', ...heap])).toMatchObject({
    outcome: 'N',
    certainty: 'proved',
  });
  const cwd = folderWith({ 'f.js': ONE_FROM_ANY });
  const answer = nimberJson(['solve', 'rule[f.js]([10^9,10^9,10^9,10^9,10^9,1])', '--misere'], { cwd });
  expect(answer).toMatchObject({ outcome: 'P', certainty: 'conjectured' });
});

test('where nothing fits, the smallest losing positions are listed', () => {
  const squares = ['--rule', 'n => Array.from({ length: Math.floor(Math.sqrt(n)) }, (_, i) => n - (i + 1) ** 2)'];
  expect(nimber(['pattern', ...squares, '--to', '300']).stdout).toContain(
    'The smallest losing positions:\n  0 2 5 7 10 12 15 17 20 22 34 ',
  );
});

test('a batch or a sum in which the rule refutes the formula keeps no answer from it', () => {
  // No test but that at the heap itself sees the change, since its digits are not a number in the rule.
  const rule =
    "n => ([...String(n)].reverse().join('-') === '6-5-7-2-1-0-9-3-8' ? [n - 1] : [1, 2].filter(k => k <= n).map(k => n - k))";
  const words = ['batch', 'rule', '--rule', rule, '-', '--memory', '256'];
  expect(nimber(words, { input: '1\n1\n999999999\n' })).toMatchObject({ status: 0 });
  const { status, stdout, stderr } = nimber(words, { input: '2\n1\n999999999\n1\n839012756\n' });
  expect([status, stdout, stderr]).toEqual([3, '', expect.stringContaining('fails at 839012756')]);
  const sum = nimber(['solve', 'rule(999999999, 839012756)', '--rule', rule, '--memory', '256']);
  expect([sum.status, sum.stdout]).toEqual([3, '']);
});

test('a long list from a file is answered, and the search for its move ends', () => {
  const { cwd } = folderOf('cf1396b');
  // The first player loses iff no heap is larger than the others together, and the sum is even.
  writeFileSync(join(cwd, 'heaps.txt'), `${'999999998 '.repeat(100_000)}7\n`);
  expect(nimberJson(['solve', 'rule[f.js](@heaps.txt)'], { cwd })).toMatchObject({
    outcome: 'N',
    certainty: 'conjectured',
  });
});
