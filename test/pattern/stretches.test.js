// Long periods are written as a few stretches, which must give every entry.
import { expect, test } from 'vitest';
import { findPatterns } from '../../dist/index.js';
import { Budget } from '../../src/core/budget.js';
import { termCost } from '../../src/pattern/cost.js';
import { compile } from '../../src/pattern/evaluate.js';
import { cycleTerm } from '../../src/pattern/fit.js';
import { term } from '../../src/pattern/term.js';
import { seeded } from '../support/naive.js';
import { upTo } from './support.js';

/** A constant, a staircase or a cycle of blocks, which may begin and end within a block. */
function randomStretch(random, largest) {
  const [length, width, base] = [180 + random(200), 1 + random(9), random(largest + 1)];
  const cycle = upTo(0, 1 + random(4)).map(() => random(largest + 1));
  const entry = [() => base, block => cycle[block % cycle.length], block => base + block][random(largest > 1 ? 3 : 2)];
  const skipped = random(width);
  return Array.from({ length }, (_, i) => entry(Math.floor((i + skipped) / width)));
}

test.each([
  ['values', 5, 0],
  ['values', 5, 3],
  ['outcomes', 1, 0],
])('a period of %s up to %i with saltus %i, made of stretches, is short and exact', (of, largest, saltus) => {
  const [random, budget] = [seeded(23), new Budget()];
  for (let round = 0; round < 100; round++) {
    const count = 1 + random(3);
    const table = upTo(1, count).flatMap(() => randomStretch(random, largest));
    const leastX = random(2) * random(table.length);
    const found = cycleTerm(table, saltus, term('n'), of, leastX);
    const run = compile(found, ['n']);
    const heaps = upTo(leastX, leastX + 2 * table.length);
    const value = n => table[n % table.length] + saltus * Math.floor(n / table.length);
    expect(heaps.find(n => Number(run([BigInt(n)], budget)) !== value(n))).toBeUndefined();
    expect(termCost(found), table.join()).toBeLessThan(40 * count);
  }
});

test('take 23 to 567 and leave a stone: a quotient, and a range of remainders', () => {
  const value = n => (n === 0 ? 0 : Math.floor(((n - 1) % 590) / 23));
  const [values, outcomes] = findPatterns(upTo(0, 2400).map(value));
  expect(values.text).toContain('g(n) = ⌊((n-1) mod 590)/23⌋; except g(0) = 0');
  expect(outcomes.emit('python').length).toBeLessThan(400);
  const far = 590n * 10n ** 12n;
  expect([0n, 1n, 23n, 24n].map(rest => outcomes.at(far + rest))).toEqual(['N', 'P', 'P', 'N']);
});

test('a long cycle within the period is written as stretches too', () => {
  const table = upTo(0, 9999).map(r => Number(r < 9000 && r % 301 < 100));
  expect(termCost(cycleTerm(table, 0, term('n'), 'outcomes'))).toBeLessThan(16);
});

test('a long preperiod is a case, and not a list of exceptions', () => {
  const table = upTo(0, 2400).map(n => (n < 500 ? n % 4 : n % 3));
  const [values, outcomes] = findPatterns(table);
  expect(values.text).toMatch(/g\(n\) = n mod 4 if n < \d+, else n mod 3$/);
  expect(outcomes.text).not.toContain('except');
  expect(table.findIndex((value, n) => (outcomes.at(n) === 'P') !== (value === 0))).toBe(-1);
});
