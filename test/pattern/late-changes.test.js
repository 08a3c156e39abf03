// Rules whose table follows a pattern that the rule itself breaks further out.
import { parse, tokenizer } from 'acorn';
import { expect, test } from 'vitest';
import { findPatterns, heapRule } from '../../dist/index.js';
import { Budget } from '../../src/core/budget.js';
import { sampleOf } from '../../src/pattern/sample.js';
import { shortestFormula } from '../../src/pattern/search.js';
import { constantsOf } from '../../src/rules/far/constants.js';
import { FarTests } from '../../src/rules/far/far-tests.js';
import { silentOracle } from '../../src/rules/far/oracles.js';
import { parseProgram } from '../../src/rules/source/tree.js';
import { nimberJson } from '../support/cli.js';
import { between, isPrime, naiveTable, take, upTo } from './support.js';

const patternsOf = (rule, parameters, to = 1024) => findPatterns(heapRule(rule, { parameters }), { to });
const oneOrTwo = take(() => [1, 2]);

test.each([
  ['a large amount', n => [1, 2, 999_999_999].filter(k => k <= n).map(k => n - k)],
  ['a large amount that the text does not show', take(() => [1, 2, 3 ** 20])],
  ['a wide interval', n => between(n - 1e9, n - 1)],
  ['one heap without a move', n => (n === 1_234_567_892 ? [] : oneOrTwo(n))],
  ['multiples of a large prime', n => (n % (10 ** 6 + 3) === 0 ? [] : oneOrTwo(n))],
  ['a threshold at the cube of a parameter', (n, { k }) => between(n - (n > k * k * k ? 3 : 2), n - 1), { k: 900 }],
  ['a slow growth', n => between(n - 2 - Math.floor(Math.log10(n + 1) / 6), n - 1)],
  ['a cap on a share', n => between(n - Math.min(Math.floor(n / 2), 5e7), n - 1)],
  ['a cap on an exponent', n => upTo(1, 20).flatMap(k => (n > 0 && n % 2 ** k === 0 ? [n / 2 ** k] : []))],
  ['a large amount that is seldom allowed', n => take(() => (n % 1000 === 7 && n < 4e6 ? [1, 2, 3e6] : [1, 2]))(n)],
  ['one remainder by a large prime', n => (n > 1e6 && n % 1_000_003 === 507_001 ? [] : oneOrTwo(n))],
  ['a change just past a constant late in the table', n => (n - 999 - 99 === 31 ? [] : oneOrTwo(n))],
])('no pattern is claimed under %s', (_, rule, parameters) => {
  expect(patternsOf(rule, parameters)).toEqual([]);
});

test('a change just past a parameter is found with small ones in its place', () => {
  const rule = (n, { k }) => (n - k - 99 === 31 ? [] : oneOrTwo(n));
  const [pattern] = patternsOf(rule, { k: 999 });
  expect(upTo(0, 2000).map(n => Number(pattern.at(n)))).toEqual(naiveTable(n => rule(n, { k: 999 }), 2000));
});

test('a large amount that changes nothing is no obstacle', () => {
  const [pattern] = patternsOf(n => [1, 2, 1e9].filter(k => k <= n).map(k => n - k));
  expect([pattern.text, pattern.validTo]).toEqual(['period 3: g(n) = n mod 3', undefined]);
});

test('a pattern stops short of a constant at which it cannot be tested', () => {
  const patterns = patternsOf(n => (n > 1e17 ? [0] : oneOrTwo(n)));
  expect(patterns.map(({ validTo }) => validTo)).toEqual([10n ** 17n - 1n, 10n ** 17n - 1n]);
  expect(patterns[0].text).toBe('for n ≤ 99999999999999999: period 3: g(n) = n mod 3');
  expect(patterns[0].at(10n ** 16n)).toBe(1n);
  expect(() => patterns[0].at(10n ** 18n)).toThrow('known only up to 99999999999999999');
});

test.each([
  [
    '1, 2 or k',
    (n, { k }) => take(() => [1, 2, k])(n),
    { k: 999_999_999 },
    n => (n % 10n ** 9n === 999_999_999n ? 3n : (n % 10n ** 9n) % 3n),
  ],
  [
    'l to r',
    (n, { l, r }) => between(n - r, n - l),
    { l: 123_457, r: 987_654_321 },
    n => (n % 987_777_778n) / 123_457n,
  ],
])('a formula is carried to large parameters: take %s', (_, rule, parameters, value) => {
  const [pattern] = patternsOf(rule, parameters);
  const heaps = [10n ** 18n - 1n, 10n ** 18n, 123_456_789_012_345_678n];
  expect(heaps.map(heap => pattern.at(heap))).toEqual(heaps.map(value));
});

test('a formula is not carried to parameters for which the rule is another', () => {
  const rule = (n, { k }) => between(n - k - Math.floor(k / 10 ** 8), n - 1);
  expect(patternsOf(rule, { k: 1e9 })).toEqual([]);
});

test('runs are followed beyond the table (Codeforces 255E)', () => {
  const [pattern] = patternsOf(n =>
    between(Math.ceil(Math.sqrt(Math.sqrt(n))), Math.min(Math.floor(Math.sqrt(n)), n - 1)),
  );
  const runs = '0 from n = 0, 1 from 4, 2 from 16, 0 from 82, 3 from 6724, 1 from 50626, 2 from 2562991876';
  expect(pattern.text).toBe(`for n ≤ ${2n ** 48n}: g(n) = ${runs}`);
  expect(pattern.at(777_777_777_777n)).toBe(2n);
});

test('runs that only bisection sees are not reported (Codeforces 78C)', () => {
  const cutLog = (n, { k }) => {
    const lengths = [];
    for (let d = 2; d * d <= n; d++) if (n % d === 0) lengths.push(d, n / d);
    return lengths.filter(length => length >= k).map(length => ({ heap: length, times: n / length }));
  };
  const patterns = patternsOf(cutLog, { k: 2000 }, 1500);
  // A log is lost if no divisor but itself is k or more.
  const logs = upTo(3990, 6100);
  const outcomes = logs.map(n => (cutLog(n, { k: 2000 }).length > 0 ? 'N' : 'P'));
  expect(patterns.map(pattern => logs.map(n => pattern.at(n)))).toEqual([outcomes]);
});

test.each([
  ['primes', n => n > 3000 && isPrime(n)],
  ['squares', n => n > 3000 && Number.isInteger(Math.sqrt(n))],
  ['heaps at 7k + 11', n => n === 7 * 977 + 11],
  ['multiples of a constant', n => n > 3000 && n % 977 === 0],
])('runs are not reported where %s break them', (_, hasNoMove) => {
  const rule = n => (hasNoMove(n) ? [] : between(Math.ceil(n ** 0.25), Math.min(Math.floor(Math.sqrt(n)), n - 1)));
  expect(patternsOf(rule, { k: 977, times: 7, more: 11 })).toEqual([]);
});

test('a constant late in the table, past which the rule cannot be tested, is not trusted', () => {
  const table = Float64Array.from(upTo(0, 1000), n => n % 3);
  const formula = shortestFormula(sampleOf(table, 0, 'values', new Budget()));
  const resultWith = constant => new FarTests(silentOracle(`game[${constant}]`), new Budget()).run(formula, 1000);
  expect([250, 251, 5000].map(resultWith)).toEqual([{}, { validTo: 1000n }, { validTo: 4999n }]);
});

test('far runs give a law that the table is too short for', () => {
  const [pattern] = patternsOf(n => between(0, Math.min(Math.floor(Math.sqrt(n)), n - 1)));
  expect([2n ** 64n - 1n, 2n ** 64n].map(heap => pattern.at(heap))).toEqual([7n, 8n]);
});

const constantsIn = (code, parameters) =>
  constantsOf({ source: { tree: parseProgram({ parse, tokenizer }, code, false) }, parameters });

test.each([
  ['n > 1e9 + 7', [7n, 10n ** 9n, 10n ** 9n + 7n]],
  ['n === 2n ** 40n - 1n', [2n ** 40n - 1n, 2n ** 40n]],
  ['3 * (1 << 20); 0xff; 1_000; 2.5e3', [255n, 1000n, 2500n, 3n * 2n ** 20n]],
  ['Math.pow(10, 6) * 5', [5_000_000n]],
  ['log10(x2) + 1e-9; 0.5; 9 ** 99999', [9n]],
  ["n * 1e-6; Number('5000')", [5000n, 10n ** 6n]],
  ['String(n).length > 6', [6n, 10n ** 5n, 10n ** 6n, 10n ** 7n]],
  ['Math.floor(Math.log2(n)) / 20', [20n, 2n ** 19n, 2n ** 20n, 2n ** 21n]],
  [`[${Array(40).fill(1)}][n]`, [40n]],
])('the constants of %s', (code, constants) => {
  expect(constantsIn(code, {})).toEqual(constants);
});

test('the constants among parameters', () => {
  const parameters = { k: 5, list: [7n, { deep: 1e12 }], set: new Set([9]), word: '11', none: Infinity };
  parameters.self = parameters;
  expect(constantsIn('', parameters)).toEqual([5n, 7n, 9n, 10n ** 12n]);
});

test('a built-in game on two coordinates is not believed past a large parameter', () => {
  const { patterns } = nimberJson(['pattern', 'wythoff[10^9]', '--to', '64']);
  expect(patterns.map(({ validTo }) => validTo)).toEqual(['999999999', '999999999']);
});
