// A rule on symbols against the real function. Wherever the two differ, some requirement must fail.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { render } from '../../src/core/phrase.js';
import { RealPosition } from '../../src/proof/agreement.js';
import { Execution } from '../../src/proof/trusted/execution.js';
import { any, evaluatorIn, not, substituted, variable } from '../../src/proof/trusted/logic.js';
import { SymbolicRule } from '../../src/proof/trusted/rule.js';
import { satisfy } from '../../src/proof/trusted/smt.js';
import { shellOf } from '../../src/rules/discovery/boxes.js';
import { theoremsOf } from '../../src/rules/position-family.js';
import { seeded } from '../support/naive.js';
import { randomRule } from './programs.js';
import { gameOf, solver } from './support.js';

const ask = solver();
const NO_CLAIM = { at: () => undefined };

/** The rule's moves at positions up to 1000, and at each small one whether the real function has just those. */
function translated(source, length) {
  const [{ rule }, run] = [theoremsOf(gameOf(source)), new Execution(new Budget())];
  const position = ['a', 'b'].slice(0, length).map(name => variable(name, { least: 0n, most: 1000n, size: 1000n }));
  const options = new SymbolicRule(rule, new Map(), run).movesFrom(position).map(move => ({ move }));
  const shape = length === 1 ? { kind: 'number' } : { kind: 'tuple', length };
  const induction = {
    statement: { rule, shape, isEverywhere: true },
    parameters: new Map(),
    position,
    options,
    ending: [],
  };
  const rows = [...shellOf({ length, side: length === 1 ? 30 : 4 }, -1)];
  const models = rows.map(row => new Map(position.map((own, i) => [own, BigInt(row[i])])));
  const agreeing = models.map(model => new RealPosition(induction, model).agrees(NO_CLAIM, 1000, new Budget()));
  const { requirements } = run;
  return { options, models, agreeing, requirements, failure: any(...requirements.map(({ test }) => not(test()))) };
}

test.each([
  'n => [1, 3, 4].filter(k => k <= n).map(k => n - k)',
  'n => [1, 3, 4].flatMap(k => (k <= n ? [n - k] : []))',
  'n => Array.from({ length: Math.min(n, 7) }, (_, i) => n - 1 - i)',
  'n => [...Array(n).keys()].filter(m => 2 * m >= n)',
  'n => new Array(n >> 1).fill(0).map((_, i) => [i, n - i - 1])',
  'n => ({ from: Math.ceil(n / 2), to: n - 1 })',
  'n => (n % 2n === 0n && n > 0n ? [n / 2n, [{ heap: 1n, times: n }]] : [])',
  'n => (n & 1 ? [n - 1] : n ? [n / 2] : [])',
  'function* heap(n) { for (let k = 1; k <= n / 3; k += 2) yield n - k; }',
  'function* heap(n) { for (let k = 1; ; k++) { const left = n - k; if (left < 0 || k > 7) break; yield left; } }',
  'function* heap(n) { let k = n; while (k > 0) { yield k - 1; k -= 3; } }',
  'function* heap(n) { for (let k = 1; k <= n; k *= 2) yield n - k; }',
  'function heap(n) { var out = []; for (var k = 1; k < n; k++) { if (2 * k === n) continue; out.push([k, n - k]); } return out; }',
  'const TAKES = [2, 5]; const fits = n => k => k <= n; export const heap = n => TAKES.filter(fits(n)).map(k => n - k);',
  'const make = most => n => [{ from: Math.max(0, n - most), to: n - 1 }]; module.exports = { heap: make(3) };',
  'exports.heap = function (n) { if (n < 2) return []; const out = [n - 2]; if (n % 3 === 0) out.push(...[0, 1]); return out; };',
  'export const heap = (n: number, { takes = [1, 2] }: { takes?: number[] }): number[] => takes.filter(k => k <= n).map(k => n - k);',
  'n => (n > 1 ? [[n - 2, n - 1, 0].filter(Boolean)] : [])',
  'function* heap(n) { for (let k = 1; k <= 20; k++) if (k <= n && [1, 0, 1][k % 3]) yield n - k; }',
])('%s is understood', source => {
  const { failure, agreeing } = translated(source, 1);
  expect(agreeing).toEqual(agreeing.map(() => true));
  expect(ask(satisfy(failure)).kind).toBe('unsat');
});

test.each([
  ['let calls = 0;\nexport const heap = n => (calls++ > 9 && n > 0 ? [0] : []);', 2, 'outside this loop or function'],
  ['export const heap = n =>\n  String(n).length > 1 ? [0] : [];', 2, 'the name String'],
  ['export const heap = n => (n > 0 ? [n\n / 2] : []);', 1, 'fraction'],
  ['export const heap = n => (n > 0 ? [Math.floor(n * 0.3)] : []);', 1, 'the constant 0.3'],
  ['export const heap = n => (n > 0 ? [Math.floor(Math.sqrt(n - 1))] : []);', 1, 'Math.sqrt'],
  ['export const heap = (n, _, { isPrime }) => (isPrime(n) ? [0] : []);', 1, 'a helper'],
  [
    'export function heap(n) {\nconst out = [];\nfor (let k = 1; k <= n && out.length < 3; k++) out.push(n - k);\nreturn out; }',
    3,
    'while a loop fills it',
  ],
  [
    'export function* heap(n) {\nlet sum = 0;\nfor (let k = 1; k <= n; k++) {\nsum += k;\nif (sum <= n) yield n - sum; } }',
    4,
    'outside this loop',
  ],
  [
    'export function* heap(n) {\nfor (let k = 1; k <= n; k++) {\nif (k % 5 === 0) break;\nyield n - k; } }',
    2,
    'leave a loop',
  ],
  ['export function* heap(n) {\ntry { if (n) yield 0; } catch {} }', 2, '`try {'],
  ['Math.own = 1;\nexport const heap = n => [{ from: Math.max(0, n - 2), to: n - 1 }];', 1, 'a change to a field'],
  ['export const heap = n => (n > 2 ? [[10, 9].sort()[0] - 9] : []);', 1, 'a sort as text'],
  ['export const heap = n => (n === 777 ? [n] : []);', 1, 'not smaller'],
])('%j is refused at line %i', (source, line, reason) => {
  const { failure, requirements } = translated(source, 1);
  const value = evaluatorIn(ask(satisfy(failure)).model);
  const unmet = requirements.find(({ test }) => !value(test()));
  expect([unmet.place(), render(unmet.reason)]).toEqual([{ file: 'f.js', line }, expect.stringContaining(reason)]);
});

test('a random rule is translated exactly, wherever its requirements hold', () => {
  const random = seeded(Number(process.env.SEED ?? 1));
  let understood = 0;
  for (let i = 0; i < Number(process.env.RULES ?? 100); i++) {
    const source = randomRule(random);
    const { options, models, agreeing, failure } = translated(source, 2);
    if (agreeing.every(own => own === true) && options.length > 0) understood++;
    for (const model of models.filter((_, k) => agreeing[k] === false).slice(0, 6)) {
      if (evaluatorIn(model)(failure)) continue;
      expect(ask(satisfy(substituted(failure, model))).kind, `${[...model.values()]}\n${source}`).toBe('sat');
    }
  }
  expect(understood).toBeGreaterThan(25);
});
