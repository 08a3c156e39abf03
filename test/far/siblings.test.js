// Many games of one rule in a batch, which share a formula in the rule's parameters.
import { expect, test } from 'vitest';
import { nimberJson } from '../support/cli.js';

const batch = (rule, cases) =>
  nimberJson(['batch', 'rule[k=k](n)', '-', '--rule', rule, '--input', 'n k', '--cases', 'eof', '--values'], {
    input: cases.map(pair => pair.join(' ')).join('\n'),
  }).results;

const cases = [1, 2, 5, 12, 777, 40_000, 300_000_007].map((k, i) => [10n ** 15n + BigInt(i * i), BigInt(k)]);

test('each game takes the formula at its own parameter', () => {
  const results = batch('(n, { k }) => [{ from: Math.max(n - k, 0), to: n - 1 }]', cases);
  expect(results.map(({ value }) => value)).toEqual(cases.map(([n, k]) => String(n % (k + 1n))));
  // The first games may use up the exact searches, and the last has none but the shared formula.
  expect(results.at(-1)).toMatchObject({ certainty: 'conjectured', checkedTo: results[0].checkedTo });
});

test('a game that its parameter makes special does not take it', () => {
  const rule = '(n, { k }) => [{ from: Math.max(n - (k * k === 1554 * (k / 2) ? 3 : k), 0), to: n - 1 }]';
  const few = cases.slice(0, 5);
  expect(batch(rule, few).map(({ value }) => value)).toEqual(
    few.map(([n, k]) => String(n % (k === 777n ? 4n : k + 1n))),
  );
});
