// Whole proofs, and mutants of them. No mutant may be proved, and a counterexample must be one.
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { claimOf } from '../../src/node/prover.js';
import { proving } from '../../src/questions/prove.js';
import { TUPLE_GAMES } from '../grammar/tuple-games.js';
import { naiveGrundy, seeded } from '../support/naive.js';
import { BINARY_GAMES, PARAMETER_GAMES } from './games.js';
import { gameOf, solver } from './support.js';

const ask = solver();
const prove = (source, options = {}, parameters = '') =>
  ask(proving(gameOf(source, parameters), claimOf(options, ''), options, new Budget()));
const sourceOf = id => [...TUPLE_GAMES, ...PARAMETER_GAMES, ...BINARY_GAMES].find(game => game.id === id).source;

const TAKE_134 = 'export function* heap(n) { for (const k of [1, 3, 4]) if (k <= n) yield n - k; }';
const RACE = `export function* heap(n) { for (let t = 1; t <= 10 && n + t <= 100; t++) yield n + t; }
export const ending = n => (n === 100 ? 'loss' : undefined), domain = n => n <= 100;`;

/** Each has a true claim, as the arguments and the body of a function. */
const THEOREMS = [
  { source: TAKE_134, head: 'n', value: '[0, 1, 0, 1, 2, 3, 2][n % 7]' },
  { source: TAKE_134, head: 'n', loses: 'n % 7 === 0 || n % 7 === 2' },
  { source: sourceOf('misere-take-1-to-5'), head: 'n', loses: 'n % 6 === 1', misere: true },
  { source: sourceOf('take-1-to-k'), parameters: ',k=1..', head: 'n, { k }', value: 'n % (k + 1)' },
  { source: sourceOf('take-1-to-k'), parameters: ',k=3e8', head: 'n, { k }', value: 'n % (k + 1)' },
  {
    source: sourceOf('take-l-to-r'),
    parameters: ',L=1..,R=1..',
    head: 'n, { L, R }',
    value: 'L > R ? 0 : Math.floor((n % (L + R)) / L)',
  },
  { source: sourceOf('misere-nim-2'), head: '[n, b]', loses: '(n === b && n > 1) || n + b === 1', misere: true },
  { source: sourceOf('empty-and-divide'), head: '[n, b]', loses: 'n % 2 === 1 && b % 2 === 1' },
  { source: sourceOf('staircase-3'), head: '[n, b, c]', loses: 'n === c' },
  { source: sourceOf('monotonic-nim-3'), head: '[a, b, n]', loses: 'a + b === n' },
  { source: RACE, head: 'n', loses: 'n % 11 === 1', isShort: true },
];

const claimIn = ({ head, value, loses, misere }, change = body => body) => ({
  [value ? 'value' : 'loses']: `(${head}) => ${change(value ?? loses)}`,
  misere,
});
/** The claim, but wrong where the test holds. */
const wrongAt = (theorem, where) =>
  claimIn(theorem, body => (theorem.value ? `(${body}) + (${where} ? 1 : 0)` : `(${body}) !== (${where})`));
/** The rule, with other code before its first move. */
const withCode = ({ source }, code) =>
  source
    .replace(/export const heap = (.*?) => (.*);/, 'export function* heap($1) { yield* $2; }')
    .replace(/heap\(\((.*?)\)\) /, 'heap($1) ')
    .replace(/(function\* (?:heap|moves)\(.*?\)) \{/, `$1 { ${code}`);

describe.each(THEOREMS.map(own => [own.value ?? own.loses, own]))('%s', (_, theorem) => {
  const { source, parameters, head, isShort } = theorem;
  const isTuple = head.startsWith('[');
  const [first, same] = isTuple ? ['a', source.includes('[a, b, c]') ? '[a, b, c]' : '[a, b]'] : ['n', 'n'];

  test('is proved for every size', () => {
    const result = prove(source, claimIn(theorem), parameters);
    expect([result.result, result.validTo], result.text).toEqual(['proved', undefined]);
  });

  test('is refuted with one residue off', () => {
    const { result, counterexample } = prove(source, wrongAt(theorem, 'n % 17 === 16'), parameters);
    expect([result, [counterexample].flat().includes(16)]).toEqual(['refuted', true]);
  });

  test.skipIf(isShort)('is not proved with one exception at 10^12', () => {
    const { result, text } = prove(source, wrongAt(theorem, 'n === 1e12'), parameters);
    expect(result).not.toBe('proved');
    expect(text).toContain('1000000000000');
  });

  test.runIf(parameters?.includes('..'))('is not proved if it is wrong for one k', () => {
    const name = head.includes('R') ? 'R' : 'k';
    const result = prove(source, wrongAt(theorem, `${name} === 77777 && n === 5`), parameters);
    expect(result).toMatchObject({ result: 'refuted', counterexample: 5, parameters: { [name]: 77777 } });
  });

  test.skipIf(isShort)('is not proved with a move in code that is not understood', () => {
    const hidden = withCode(
      theorem,
      `if (String(${first}).length === 13) yield ${isTuple ? `${same}.map(() => 1)` : 0};`,
    );
    expect(prove(hidden, claimIn(theorem), parameters)).toMatchObject({
      result: 'unknown',
      place: { file: 'f.js', line: 1 },
    });
  });

  test('is not proved if play may not end', () => {
    const endless = withCode(theorem, `if (${first} === ${isShort ? 98 : 1e12 + 1}) yield ${same};`);
    expect(endless).not.toBe(source);
    expect(prove(endless, claimIn(theorem), parameters).result).not.toBe('proved');
  });
});

test('a cycle among winning positions alone stops the proof', () => {
  const rule =
    'export function* moves([a, b]) { for (let x = 0; x < a; x++) yield [x, b]; for (let x = 0; x < b; x++) yield [a, x]; if (a === 1e12 && b !== a || b === 1e12 && a !== b) yield [b, a]; }';
  expect(prove(rule, { loses: '([a, b]) => a === b' })).toMatchObject({
    result: 'unknown',
    text: expect.stringContaining('may not end'),
  });
});

test('a counterexample far out is the least, and is confirmed by the rule', () => {
  // 10^12 mod 7 = 1, so that heap has no move to a loss once it may not take 1.
  const rule = TAKE_134.replace('k <= n', 'k <= n && n !== 1e12');
  expect(prove(rule, claimIn(THEOREMS[1]))).toMatchObject({ result: 'refuted', counterexample: 1e12 });
  expect(prove(TAKE_134, wrongAt(THEOREMS[0], 'n > 123456789'))).toMatchObject({
    result: 'refuted',
    counterexample: 123456790,
  });
});

test.each([
  ['nim-3', { value: '([a, b, c]) => a ^ b ^ c' }, 2n ** 31n - 1n],
  ['nim-3', { loses: '([a, b, c]) => (a ^ b ^ c) === 0n' }, 2n ** 62n],
  ['lasker', { value: 'n => (n === 0 ? 0 : n + [-1, 0, 0, 1][n % 4])' }, 2n ** 62n],
  ['lasker', { loses: 'n => n === 0' }, 2n ** 62n],
  ['at-most-half', { loses: 'n => (n & (n + 1n)) === 0n' }, 2n ** 62n],
])('%s, %j, is proved up to a bound, and not with an exception at 10^12', (id, claim, validTo) => {
  expect(prove(sourceOf(id), claim)).toMatchObject({ result: 'proved', validTo });
  const [[name, text]] = Object.entries(claim);
  const [head, body] = text.split(' => ');
  const isAt = `${head.includes('a') ? 'a' : 'n'} == ${text.includes('0n') ? '10n ** 12n' : '1e12'}`;
  const mutant = name === 'value' ? `${head} => (${isAt} ? 0 : ${body})` : `${head} => ${isAt} || ${body}`;
  expect(prove(sourceOf(id), { [name]: mutant }).result).not.toBe('proved');
});

test.each([
  ['subtract-2-5-8', ''],
  ['chomp-3-rows-short', ''],
  ['take-1-2-or-k', ',k=1..'],
])('the formula of %s is found and proved', (id, parameters) => {
  const { result, validTo } = prove(sourceOf(id), {}, parameters);
  expect([result, validTo]).toEqual(['proved', undefined]);
});

test('a claim on a domain that play leaves follows from the formula of the whole game', () => {
  const rule = `${TAKE_134} export const domain = n => n >= 7 && n % 7 < 2;`;
  expect(prove(rule, { loses: 'n => n % 7 !== 1' })).toMatchObject({
    result: 'proved',
    text: expect.stringContaining('It follows from'),
  });
  expect(prove(rule, { loses: 'n => n % 7 !== 1 && n !== 7e11' })).toMatchObject({
    result: 'refuted',
    counterexample: 7e11,
  });
});

test('a claim on lists, or one that cannot be translated, is tested against search', () => {
  const nim = 'export const moves = a => a.flatMap((n, i) => Array.from({ length: n }, (_, x) => a.with(i, x)));';
  const [right, wrong] = ['x ^ y', '(x + y) % 2'].map(step =>
    prove(nim, { loses: `a => a.reduce((x, y) => ${step}, 0) === 0` }),
  );
  expect([right.result, wrong.result, wrong.counterexample]).toEqual(['unknown', 'refuted', [2]]);
  expect(prove(TAKE_134, { loses: "n => '02'.includes(String(n % 7))" })).toMatchObject({
    result: 'unknown',
    place: { file: 'loses', line: 1 },
  });
  expect(prove(TAKE_134, { loses: "n => '0'.includes(String(n % 7))" })).toMatchObject({
    result: 'refuted',
    counterexample: 2,
  });
});

test('on random rules, a claim that fits the first heaps is proved just if a long search agrees', () => {
  const [random, results] = [seeded(4), []];
  for (let i = 0; i < 12; i++) {
    const takes = Array.from({ length: 2 + random(2) }, () => [1 + random(4), 1 + random(2)]);
    const late = random(3) === 0 ? `if (n > ${200 + random(200)} && n % 5 === 0) out.push(n - ${1 + random(9)});` : '';
    const source = `n => { const out = ${JSON.stringify(takes)}.filter(([k, m]) => k <= n && (m === 1 || n % m > 0)).map(([k]) => n - k); ${late} return out; }`;
    const grundy = naiveGrundy(new Function(`return ${source}`)());
    const values = Array.from({ length: 1500 }, (_, n) => grundy(n));
    const period = values.findIndex(
      (_, p) => p > 0 && values.slice(12, 130).every((value, n) => value === values[12 + n + p]),
    );
    const claimed = n => values[n < 12 ? n : 12 + ((n - 12) % period)];
    const value = `n => ${JSON.stringify(values.slice(0, 12 + period))}[n < 12 ? n : 12 + (n - 12) % ${period}]`;
    const wrong = values.findIndex((own, n) => own !== claimed(n));
    const { result, counterexample = -1 } = prove(source, { value });
    expect([result, counterexample], source).toEqual([wrong < 0 ? 'proved' : 'refuted', wrong]);
    results.push(result);
  }
  expect(new Set(results).size).toBe(2);
});
