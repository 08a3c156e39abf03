import { afterEach, describe, expect, test, vi } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { choicesAt } from '../../src/search/heap-moves.js';
import { PositionMoves } from '../../src/search/position-moves.js';
import fixture from '../fixtures/heap-rules.json' with { type: 'json' };
import { thrownBy, withRule } from './support.js';

const FAR = 10 ** 15;
const EFFORT = 10_000;

/** The module's lone function, metered, with all that it gives read. */
function meteredOf(text, file = 'f.js') {
  const module = loadRuleText(file, text);
  return (position, budget = new Budget()) => [...module.meteredCall('default', position, {}, budget)];
}

function stepsOf(work) {
  const budget = new Budget();
  work(budget);
  return budget.steps;
}

afterEach(() => vi.restoreAllMocks());

test.each([
  'n => { for (let i = 0; i < n; i++); return []; }',
  'n => { let i = 0; while (i < n) i++\n return []; }',
  'n => { do ; while (true) }',
  'n => { outer: for (;;) for (;;) continue outer }',
  'function f(n) { return n < 2 ? [] : [...f(Math.floor(n / 2)), ...f(Math.floor(n / 2))]; }',
  'function* (n) { yield 1; for (;;); }',
  'n => [1].map(() => { for (;;); })',
  'n => new (class { get moves() { for (;;); } })().moves',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the rule's own template
  'n => [`${(() => { for (;;); })()}`]',
  'n => { for (;;) try { for (;;); } catch {} }',
  'n => { try { for (;;); } catch { return [0]; } }',
  'n => { try { for (;;); } finally { return [0]; } }',
  'n => { try { for (;;); } catch ({ a: { b } }) { return [0]; } }',
  'n => { (async () => { for (;;); })().catch(Boolean); return [0]; }',
  'n => Array.from({ length: n }, (_, i) => i)',
  'n => Array.from({ length: n })',
  'n => Array(n).fill(0)',
  'n => [...new Array(n / 1e6).keys()]',
  'n => new Uint8Array(n / 1e6)',
  'n => [..."x".repeat(n / 1e7)]',
  'n => { const all = []; all.length = n / 1e6; return all.fill(0); }',
  'n => { let all = [0]; for (let i = 0; i < 40; i++) all = [...all, ...all]; return all; }',
  'n => { let all = [0]; for (let i = 0; i < 40; i++) all = all.concat(all); return all; }',
  'n => [3n ** BigInt(n / 1e7)]',
  '(n: number): number[] => { for (let i: number = 0; i < n; i++); return []; }',
])('a metered call of %j is stopped by its count', text => {
  const [call, budget] = [meteredOf(text), new Budget()];
  expect(budget.child(10 * EFFORT).attempt(EFFORT, short => call(FAR, short))).toBeUndefined();
  expect(budget.steps).toBeGreaterThan(EFFORT);
});

test.each([
  ...fixture.rules.map(({ heap }) => heap),
  'n => ({ list: [n] }).list',
  'n => (n++, [n])',
  'n => [(x => y => ({ x, y }))(1)(n), (() => {})()]',
  'n => { const a = []; for (const k of [1, 2]) if (k > n) break; else a.push(k)\n return a }',
  'n => { const a = []; if (n % 2) for (let i = 0; i < 2; i++) a.push(() => i)\n else a.push(() => 7); return a.map(f => f()) }',
  'n => { let i = 0; do i++; while (i < n) return[i, 1].sort() }',
  'n => { for (const k in { a: 1 }) while (n > 9) do n--; while (n > 20)\n return [n] }',
  'n => [n.none?.list.includes(1), (0, [n]).includes(3), [n]?.join(), (n.none?.a ?? [1]).join()]',
  'n => [2 ** 3 ** (n % 2), 1 << 2 << (n % 3), 2n ** (1n, 3n), 2 ** -n]',
  'n => [Array(...[n % 3]).length, new Array(2, n), Array.from(new Set([n])), { ...{ n }, ...null }]',
  'n => { class A extends Array { constructor() { super(); this.push(n) } all() { return super.join() } } return [new A().all()] }',
  "n => { 'use strict'; try { throw n } catch (e) { return [e] } finally {} }",
  'function* (n) { for (let i = 0; i < 2; i++) yield* [...(yield i) ?? [n]] }',
  'n => [[3, n].concat([1]).sort().reverse().join().split(",").fill(n, 2)]',
  "n => [/for (;;) {/.source, 'while (1) {', (k = () => n) => k()].map(x => (x.call ? x() : x)) // for (;;)",
])('the metered copy of %j gives what the rule gives', text => {
  const [plain, call] = [loadRuleText('f.js', text).exports.default, meteredOf(text)];
  const listed = result => (Symbol.iterator in result ? [...result] : result);
  for (let n = 0; n < 30; n++) expect(call(n)).toEqual(listed(plain(n, {})));
});

test('each turn of a loop and each call of a function is one step, and loading is free', () => {
  const call = meteredOf(`const squares = []; for (let i = 0; i < 500; i++) squares.push(i * i);
    export default n => { const left = []; for (let i = 0; i < n; i++) left.push(i); return left.map(i => squares[i]); }`);
  expect([10, 100, 10].map(n => stepsOf(budget => call(n, budget)))).toEqual([21, 201, 21]);
});

test('two generators count against their own budgets, as they are read', () => {
  const module = loadRuleText('f.js', 'function* (n) { for (;;) yield n; }');
  const budgets = [new Budget(), new Budget()];
  const [first, second] = budgets.map(budget => module.meteredCall('default', 1, {}, budget));
  for (const generator of [first, second, first, first]) generator.next();
  expect(budgets.map(({ steps }) => steps)).toEqual([4, 2]);
});

test('a cache that a stop left half filled is not used again', () => {
  const call = meteredOf(`let all;
    export default n => { if (!all) { all = []; for (let i = 0; i < 1000; i++) all.push(i); } return [all.length]; }`);
  expect(new Budget().attempt(100, short => call(5, short))).toBeUndefined();
  expect(call(5)).toEqual([1000]);
});

test('an abort passes through the rule, even if the budget would go on', () => {
  let checks = 0;
  const signal = {
    get aborted() {
      return checks++ === 0;
    },
  };
  const call = meteredOf('n => { try { for (;;); } catch { return []; } }');
  expect(thrownBy(() => call(1, new Budget({ signal }))).code).toBe('aborted');
});

test('the copy prints nothing', () => {
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(process.stdout, 'write')].map(spy => spy.mockReturnValue(true));
  const call = meteredOf('console.log(1); process.stdout.write("2"); export default n => [process.argv.length];');
  expect(call(1)).toEqual([process.argv.length]);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

describe('the searches', () => {
  const ruleOf = (text, kind) => {
    const { exports, locate } = loadRuleText('f.js', text);
    return { [kind]: exports.default, parameters: {}, locate };
  };
  const gameOf = (text, words) => withRule(text).position(words).terms[0].game;
  const LOOP = 'n => {\n  for (let i = 0; i < n; i++);\n  return n === 7 ? n.a.b : [0, 1];\n}';

  test('count a call and each option, and nothing inside the call', () => {
    const [heap, moves] = [ruleOf(LOOP, 'heap'), new PositionMoves(ruleOf(LOOP, 'moves'))];
    expect(stepsOf(budget => [...choicesAt(heap, 100n, budget)])).toBe(3);
    expect(stepsOf(budget => [...moves.results('moves', 100, budget)])).toBe(3);
  });

  test.each(['n => (n ? [n - 1, 0] : [])', 'function* (n) { if (n) yield* [n - 1, 0]; }'])(
    'count alike for %s',
    moves => {
      const game = gameOf(`export const moves = ${moves}`, 'rule(100)');
      expect(stepsOf(budget => game.search.value(100, budget))).toBe(101 + 2 * 100);
    },
  );

  test('get a metered call that takes the parameters of the rule it is called on', () => {
    const { rule } = gameOf('export const moves = (n, { k }) => [n - k];', 'rule[k=1](5)').moves;
    const results = [rule, { ...rule, parameters: { k: 2 } }].map(each => each.meteredCall(5, new Budget()));
    expect(results).toEqual([[4], [3]]);
  });

  test('can place a throw in the copy on its line', () => {
    const module = loadRuleText('f.js', LOOP);
    const error = thrownBy(() => module.meteredCall('default', 7, {}, new Budget()));
    expect(module.locate('heap', error)).toEqual({ file: 'f.js', line: 3 });
  });

  test.each([
    ['', true],
    ['', false],
    ['export const parts = n => [n];', true],
  ])('stop a generator without end by the count: %j, for the value: %s', (parts, valueWanted) => {
    const [{ game }] = withRule(
      `export function* moves(n) { while (n > 1) yield 1; if (n) yield 0; } ${parts}`,
    ).position('rule(5)').terms;
    const search = budget => (valueWanted ? game.search.value(5, budget) : game.search.hasValue(5, 0, budget));
    expect(new Budget().attempt(EFFORT, search)).toBeUndefined();
  });
});
