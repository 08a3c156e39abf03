// The search, evaluation and factoring count their steps, so that an attempt can bound them without a clock.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { evaluator } from '../../src/pattern/evaluate.js';
import { isPrime, leastFactor, primeCount } from '../../src/pattern/numbers.js';
import { shortestPairFormula } from '../../src/pattern/pairs/search.js';
import { preimages } from '../../src/pattern/preimages.js';
import { digitSum } from '../../src/pattern/routines.js';
import { sampleOf } from '../../src/pattern/sample.js';
import { shortestFormula } from '../../src/pattern/search.js';
import { call } from '../../src/pattern/term.js';
import { factors, upTo } from './support.js';

const table = Float64Array.from(upTo(0, 700), n => factors(n).length);
const clauses = [{ term: call(digitSum(10), 'n') }];
const sumOfDigits = { kind: 'formula', of: 'values', modulus: 1, clauses, exceptions: new Map() };
const plane = { of: 'values', origin: 0, lastRow: 32, lastColumn: 32, value: (a, b) => a ^ b };

function stepsOf(work) {
  const budget = new Budget();
  work(budget);
  return budget.steps;
}

test.each(
  Object.entries({
    'a search on one heap': budget => shortestFormula(sampleOf(table, 0, 'values', budget)),
    'a search on two coordinates': budget => shortestPairFormula({ ...plane, budget }, Boolean),
    'a formula at a long number': budget => evaluator(sumOfDigits)([10n ** 300n], budget),
    preimages: budget => [...preimages(sumOfDigits, 500n, { from: 0n, to: 10n ** 9n }, budget)],
    'a test for a prime': budget => isPrime(2n ** 521n - 1n, budget),
    factoring: budget => leastFactor(999_999_937n * 999_999_929n, budget),
    'counting primes': budget => primeCount(10n ** 8n, budget),
  }),
)('%s takes the same steps each time, and stops when it has too few', (_, work) => {
  const steps = stepsOf(work);
  expect(steps).toBeGreaterThan(10_000);
  expect(stepsOf(work)).toBe(steps);
  expect(new Budget().attempt(steps, work)).toBeDefined();
  expect(new Budget().attempt(steps - 1, work)).toBeUndefined();
});
