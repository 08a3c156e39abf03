import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { heapRule, legalMoves, positionRule, solve, table } from '../../src/index.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { helpersUnder } from '../../src/rules/helpers.js';
import { seeded } from '../support/naive.js';
import { thrownBy, withRule } from './support.js';

describe('the helpers', () => {
  const { divisors, primeFactors, isPrime, gcd, isqrt } = helpersUnder(work => work(new Budget()));
  const naiveDivisors = n => Array.from({ length: n }, (_, i) => i + 1).filter(d => n % d === 0);

  test.each([Number, BigInt])('agree with the definitions', convert => {
    for (let n = 0; n <= 200; n++) {
      const [all, other] = [naiveDivisors(n), 1 + ((7 * n) % 60)];
      expect(divisors(convert(n))).toEqual(all.map(convert));
      expect(isPrime(convert(n))).toBe(all.length === 2);
      expect(isqrt(convert(n))).toBe(convert(Math.floor(Math.sqrt(n))));
      expect(gcd(convert(-n), convert(other))).toBe(convert(naiveDivisors(other).findLast(d => n % d === 0)));
    }
  });

  test('are exact on large numbers', () => {
    const [below, primes] = [seeded(5), [2, 2, 3, 7, 251, 257, 8191, 65537, 1000003, 2147483647]];
    for (let round = 0; round < 40; round++) {
      const factors = primes.filter(() => below(5) < 2);
      const product = factors.reduce((all, prime) => all * BigInt(prime), 1n);
      expect(primeFactors(product)).toEqual(factors.map(BigInt));
      if (product < 2 ** 53) expect(primeFactors(Number(product))).toEqual(factors);
    }
    expect(divisors(10n ** 18n)).toHaveLength(19 * 19);
    expect(isqrt(94906265 ** 2 - 1)).toBe(94906264);
  });

  test('reach every function of a rule, and a fault in their use has its place', () => {
    const { position } = withRule(`
      export const moves = (n, _, { divisors }) => divisors(n).map(d => n - d);
      export const key = (n, _, { gcd }) => gcd(n, 0);
      export const domain = (n, _, { isqrt }) => isqrt(n - 2) > 0;
      export const ending = (n, _, { isPrime }) => isPrime(n) && 'loss';
      export const label = (from, to, _, { primeFactors }) => primeFactors(from - to).join('*');`);
    expect(solve(position('rule(12)'), { moves: 'all' }).moves[0]).toMatchObject({ state: 11, label: '' });
    expect(() => position('rule[f.js](1)')).toThrow('f.js:4: at position 1: expected the argument of `isqrt`');
    expect(
      table(
        heapRule((n, _, { divisors: of }) => of(n).map(d => n - d)),
        4,
      ).values,
    ).toEqual([0, 1, 2, 1, 3]);
    expect(
      table(
        heapRule((n, _, step = 2) => (n >= step ? [n - step] : [])),
        3,
      ).values,
    ).toEqual([0, 0, 1, 1]);
  });

  test('are counted in the metered copy, which cannot catch the stop', () => {
    const text = 'export const heap = (n, _, h) => { try { return h.primeFactors(n); } catch { return []; } };';
    const call = (n, budget) => loadRuleText('f.js', text).meteredCall('heap', n, {}, budget);
    const [hard, budget] = [1000003 * 1000033, new Budget()];
    expect(call(hard, budget)).toEqual([1000003, 1000033]);
    expect(budget.steps).toBeGreaterThan(1000);
    expect(thrownBy(() => call(hard, new Budget().child(500))).code).toBe('out-of-reach');
  });
});

describe('a far number', () => {
  const SHRINK = 'export const moves = ([a, b]) => (a > 0 ? [[a - 1, b]] : []);';

  test('is held as a bigint, and written as plain digits', () => {
    const far = withRule(SHRINK).position('rule(3,1.5e18)');
    expect(far.terms[0].states).toEqual([[3, 15n * 10n ** 17n]]);
    expect(String(far)).toBe('rule(3,1500000000000000000)');
  });

  test('is never given to the rule', () => {
    const types = new Set();
    const note = list => {
      for (const item of list) types.add(typeof item);
      return list;
    };
    const game = positionRule(list => (note(list)[0] > 0 ? [[list[0] - 1, list[1]]] : []), { key: note });
    const far = game(3n, 10n ** 18n);
    expect(game.stateOf(far)).toEqual([3, 10n ** 18n]);
    const questions = [{}, { outcomeOnly: true }, { misere: true }].map(
      how => () => solve(far, { ...how, proved: true }),
    );
    for (const ask of [...questions, () => [...legalMoves(far)]]) expect(ask).toThrow(/10{18} is out of reach/);
    expect([...types]).toEqual(['number']);
  });

  test.each([
    ['a literal', n => (n > 0n ? [n / 1000n] : []), 10n ** 18n, 'N'],
    ['no number at all', ([a, b]) => (b > 0 ? [[b, a % b]] : []), [10n ** 18n + 1n, 10n ** 17n], 'P'],
  ])('is none for a rule with %s, which takes bigints', (_, moves, state, outcome) => {
    expect(solve(positionRule(moves)(state), { proved: true }).outcome).toBe(outcome);
  });

  test('must be shown to lie in the domain', () => {
    const at = (domain, state) => withRule(`${SHRINK} export const domain = ${domain};`).position(`rule(${state})`);
    expect(String(at('([a, b]) => a < b', '10^18,10^18+1'))).toMatch(/001\)$/);
    expect(thrownBy(() => at('([a, b]) => a <= b', '10^18+1,10^18')).reason).toBe('illegal-position');
    for (const domain of ['([a, b]) => a % b !== 0', '([a]) => a % 2 === 1'])
      expect(thrownBy(() => at(domain, '2*10^18,10^18')).code).toBe('out-of-reach');
  });
});

describe('a slip', () => {
  const answer = (text, state) => solve(withRule(text).position(`rule(${state})`)).outcome;
  const NUMBER = 'function* moves(n) { for (let i = 0; i < n; i++) yield i; }';
  const PAIR = '([a, b]) => (a > 0 ? [[a - 1, b]] : [])';

  test.each([
    [NUMBER, '12,7', 'write a sum as rule(12) + rule(7)'],
    ['const less = n => (n >= 1 ? [n - 1] : []); export const moves = n => less(n);', '1,2,3', 'rule(2) + …'],
    [NUMBER, 'abc', 'expected one number'],
    [PAIR, 'ab', 'expected a list of numbers'],
    [PAIR, '1,2,3', 'expected a list of length 2'],
    ['({ a }) => (a > 0 ? [{ a: a - 1 }] : [])', '1,2', 'expected an object'],
    ['function* moves(a, b) { if (b > 0) yield [a, b - 1]; }', '1,2', 'write ([a, b])'],
    ['export const moves = (s, t) => (s.length ? [[s.slice(1), t]] : []);', 'ab,c', 'write ([a, t])'],
    ['(n, k) => (n >= k ? [n - k] : [])', '5', '(n, { k })'],
    [`export const moves = ${PAIR}, domain = (a, b) => a <= b;`, '1,2', 'second argument of `domain`'],
    ['function* moves(n) { return n > 0 ? [n - 1] : []; }', '3', 'at position 3: a `function*` returned its list'],
    ['function* heap(n) { if (n) return { from: 0, to: n - 1 }; }', '3', 'a `function*` returned its list'],
  ])('in %s at (%s) is named', (text, state, complaint) => {
    const error = thrownBy(() => answer(text, state));
    expect(error.code).toBe('bad-input');
    expect(error.message).toContain(complaint);
  });

  test.each([
    ['function* moves(n) { if (n === 0) return []; yield n - 1; }', '3'],
    ['(n, p) => (n >= (p.k ?? 1) ? [n - 1] : [])', '3'],
    ["(n, p) => (JSON.stringify([n, p]) === '[0,{}]' ? [] : [n - 1])", '3'],
    ['(n, k) => [1].filter(k => k <= n).map(k => n - k)', '3'],
    ["export const moves = n => (n === 'start' ? [2] : n > 0 ? [n - 1] : []);", 'start'],
    ['export const moves = p => (Array.isArray(p) ? p : p > 0 ? [p - 1] : []);', '2,3'],
    ["const next = { '1,2': [[0, 0]] }; export const moves = p => next[p] ?? [];", '1,2'],
    ['([a, b]) => (a > 0 ? [[a - 1, b, a]] : [])', '1,2,2'],
    ['([n, last]) => (n > 0 && last !== 1 ? [[n - 1, 1]] : [])', '[4]'],
    ["([first, ...rest]) => (first === 'a' ? [rest.join('')] : [])", 'ab'],
  ])('is not seen in %s at (%s)', (text, state) => {
    expect(answer(text, state)).toBe('N');
  });

  test('is named in the library and in a table too', () => {
    const game = positionRule(n => (n > 0 ? [n - 1] : []));
    expect(() => game(12, 7)).toThrow('write a sum');
    expect(() => table(game, [2, 2])).toThrow('expected a rule on pairs');
    expect(() => positionRule(list => (list.length > 0 ? [list.slice(1)] : []))(5)).toThrow('expected a list');
  });
});
