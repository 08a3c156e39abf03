// Compiles and runs the code of one pattern of each kind, and compares it with the pattern itself.
import { beforeAll, expect, test } from 'vitest';
import { findPatterns, heapRule, kayles } from '../../dist/index.js';
import { runners } from '../support/emitted.js';
import { FACTOR_RULES, OUTCOME_RULES, VALUE_RULES } from './contest-rules.js';
import { emptyAndDivide, planePatterns, queen, steps } from './planes.js';
import { between, FACTORED_HEAPS, factors, isPrime, naiveTable, upTo } from './support.js';

const CHOSEN =
  /99|split in two|quarter|30%|least a third|a square$|halve an even|xor with|lower a decimal digit$|turn one|none$|its square|two divisors|odd divisor|Fibonacci/;
const SMALL = upTo(1, 130).map(BigInt);
/** The last is the product of two primes near 10^9. */
const HEAPS = [...SMALL, ...FACTORED_HEAPS, 999_999_937n * 999_999_929n].map(heap => [heap]);
const PAIRS = [...SMALL.slice(0, 12), 165_580_140n, 267_914_295n, 10n ** 18n].flatMap((a, _, all) =>
  all.map(b => [a, b]),
);

let cases;

beforeAll(() => {
  const rules = [...VALUE_RULES, ...FACTOR_RULES, ...OUTCOME_RULES].filter(([name]) => CHOSEN.test(name));
  const tables = rules.map(([, rule]) => naiveTable(rule, 700));
  tables.push(naiveTable(n => (n > 0 ? [n - 1, Math.max(n - 2, 0), Math.floor(n / 3)] : []), 2000));
  const leastPrimeIndex = upTo(0, 400).map(n => upTo(1, factors(n)[0] ?? 0).filter(isPrime).length);
  const roots = heapRule(n => between(Math.ceil(n ** 0.25), Math.min(Math.floor(Math.sqrt(n)), n - 1)));
  cases = [
    ...[...tables, kayles].flatMap(subject => findPatterns(subject)).map(pattern => [pattern, HEAPS]),
    ...[findPatterns(leastPrimeIndex)[0], findPatterns(roots, { to: 1024 })[0]].map(pattern => [
      pattern,
      [...SMALL, 1_000_003n, 10n ** 12n].map(heap => [heap]),
    ]),
    ...[queen, emptyAndDivide, steps([2, 1], [1, 2])]
      .flatMap(moves => planePatterns(moves))
      .map(pattern => [pattern, PAIRS]),
  ];
});

test.each(runners())('%s', (_, run) => {
  const answer = (pattern, place) => pattern.at(place.length === 1 ? place[0] : place);
  const expected = cases.map(([pattern, places]) =>
    places.map(place => ({ P: 1, N: 0 })[answer(pattern, place)] ?? answer(pattern, place)),
  );
  const lines = run(cases.map(([pattern, calls]) => ({ ...pattern, calls })));
  expect(cases.length).toBeGreaterThan(30);
  expect(lines.map((line, i) => [cases[i][0].text, line])).toEqual(
    expected.map((line, i) => [cases[i][0].text, line.join(' ')]),
  );
});
