// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings here are programs
import * as acorn from 'acorn';
import { describe, expect, test } from 'vitest';
import { findPatterns, heapRule, positionRule, solve, table } from '../../src/index.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { constantsOf, constantsOfName } from '../../src/rules/far/constants.js';
import { hasBigintLiteral, parametersOf, reachOf, takesSequence } from '../../src/rules/source/inspect.js';
import { loadRule } from '../../src/rules/source/load.js';
import { sourceOf } from '../../src/rules/source/tree.js';
import { folderWith } from '../support/cli.js';
import { thrownBy, withRule } from './support.js';

const sourceIn = (text, file = 'f.js') => loadRuleText(file, text).source;
const textOf = ({ text, functions }, name) => text.slice(functions.get(name).start, functions.get(name).end);
const bitsOf = source => reachOf(source).heap.toString(2).length;

describe('the tree', () => {
  test.each([
    'export const heap = n => [n];',
    'const other = n => [0], take = n => [n];\nexport { take as heap };',
    'const make = () => n => [n];\nexport const heap = make();',
    'module.exports = { heap: n => [n] };',
    '// export const heap = n => [0]\nconst a = "n => [n]";\nexports["heap"] = n => [n];',
    'export const heap = (n => [n]) as (n: number) => number[];',
  ])('has the exported function of %j', text => {
    expect(textOf(sourceIn(text), 'heap')).toBe('n => [n]');
  });

  test("keeps the user's lines through types, a shebang and Windows line ends", () => {
    const text = '#!/bin/x\r\ninterface A {\r\n  a: 1;\r\n}\r\nexport function heap(n: A) {\r\n  return [];\r\n}';
    const { start, end } = sourceIn(text, 'f.ts').functions.get('heap').loc;
    expect([start.line, end.line]).toEqual([5, 7]);
  });

  test('takes in a function that the rule imports and exports again', () => {
    const folder = folderWith({ 'other.cjs': 'exports.heap = n => [n >> 1];' });
    for (const text of ["export { heap } from './other.cjs';", "export * from './other.cjs';"]) {
      const source = sourceIn(text, `${folder}/f.js`);
      expect([textOf(source, 'heap'), bitsOf(source)]).toEqual(['n => [n >> 1]', 31]);
    }
  });

  // The test runner would rewrite functions that stood in this file.
  const made = text => Function(`return ${text}`)();

  test.each([
    'n => [n >> 1]',
    'function (n) { with ({}) return [n >> 01]; }',
    '({ heap(n) { return [n >> 1]; } }).heap',
    '({ *["a b"](n) { yield super.a >> 1; } })["a b"]',
    '(class { static heap(n) { return [n >> 1]; } }).heap',
    'new (class { #k; #heap(n) { return [n >> this.#k]; } heap = this.#heap })().heap',
    'n => [n >> 1, new.target]',
  ])('of the function %s in the library is found', text => {
    const source = sourceOf(acorn, { heap: made(text) });
    expect([source.functions.get('heap').params[0].name, source.hasUnparsed, bitsOf(source)]).toEqual(['n', false, 31]);
  });

  test('of a native or bound function is empty, and the rule still plays', () => {
    const bound = ((step, n) => (n >= step ? [n - step] : [])).bind(null, 2);
    expect(sourceOf(acorn, { heap: bound, key: String })).toMatchObject({ functions: new Map(), hasUnparsed: false });
    expect(table(heapRule(bound), 4).values).toEqual([0, 0, 1, 1, 0]);
  });

  test('of a function that the parser cannot read is taken to have bit operators', () => {
    const parse = (text, options) => acorn.parse(text, { ...options, ecmaVersion: 5 });
    expect(bitsOf(sourceOf({ parse }, { heap: made('n => []') }))).toBe(31);
  });
});

test.each([
  'export default (n => [n - 1]);',
  'export /* it */ default\n  function (n) { return [n - 1]; }\n[0].length',
  'export default function* one(n) { yield n - 1; }',
  'const a = 1\nexport default n => [n - a]\nconst b = 2',
  'const f = n => [n - 1]\nexport { f as default }\n[0].length',
  '(k => n => [n - k])(1)',
  'type Heap = number;\n(n: Heap) => [n - 1]',
  'function <T>(n: number) { return [n - 1]; }',
  'const heap = (n: number) => [n - 1];\nexport = heap;',
  "import { HeapMove } from 'no such package';\nexport default n => [n - 1];",
  "export default n => [n - sep.length];\nimport { sep } from 'node:path';",
  "import path, * as all from 'node:path';\nexport default n => [n - (path.sep === all.sep)];",
  "import path = require('node:path');\nexport default n => [n - path.sep.length];",
  "const { sep } = require('node:path');\nmodule.exports = n => [n - sep.length];\nreturn;",
  'const text = `${`\nexport const moves = 1`}`, slash = /\\/*/;\nexport default n => [n - 1]; /* */',
])('the module %j is run', text => {
  for (const file of ['f.js', 'f.ts']) {
    const { exports } = loadRuleText(file, text);
    expect([Object.keys(exports), [...exports.default(5)]]).toEqual([['default'], [4]]);
  }
});

test.each([
  ['`${n >> 1}`', 31],
  ['`a${`b${n | 0}`}`', 31],
  ["(/'/.test(n), n ^ 1, /'/)", 31],
  ['(/[/*]/, n << 1 /* */)', 31],
  ['(n >>>= 1)', 31],
  ['(n &= 1)', 31],
  ['n & 1 + n', 31],
  ['n & 4294967295', 31],
  ["Math['imul'](n, 3)", 31],
  ['/^a|b$/.test(n)', 53],
  ['"n >> 1" + `n | 0` /* n ^ 1 */', 53],
  ['n & 1', 53],
  ['n & 1 === 1', 53],
  ['(n && 1) || 2', 53],
])('a rule with %s is believed to %i bits', (code, bits) => {
  expect(bitsOf(sourceIn(`n => [${code}]`))).toBe(bits);
});

test.each([
  ['0x10n', true],
  ['`${2n}`', true],
  ['/2n/', false],
  ['"2n" /* 2n */', false],
])('%s has a bigint literal: %s', (code, has) => {
  expect(hasBigintLiteral(sourceIn(`n => [${code}]`))).toBe(has);
});

test.each([
  ['p => p[0]', true],
  ['(p = []) => `${p.length}`', true],
  ['$p => { const [a] = $p; }', true],
  ['p => [/p.length/, "p[0]", p.toString(2)]', false],
  ['p => (typeof p === "number" ? p : p[0])', false],
  ['p => (p.length === undefined ? p : p[0])', false],
])('%s takes a sequence: %s', (text, takes) => {
  expect(takesSequence(sourceIn(text).functions.get('default'))).toBe(takes);
});

test.each([
  ['(n, { k, takes = [1, 2], name = ")" }) => [k]', { k: true, takes: false, name: false }],
  ['([[a], b], { k: step } = {}) => [step]', { k: true }],
  ['(n, { k: step }) => [step || 1]', { k: false }],
  ['(n, { k }) => [`${k ? 1 : 2}`]', { k: false }],
  ['(n, { k }) => { if (n && k) return []; }', { k: false }],
  ['(n, { k }) => [k, /k?/, "k || undefined"]', { k: true }],
  ['(n, { k, ...rest }) => [k]', undefined],
  ['(n, parameters) => [parameters.k]', undefined],
])('the parameters that %s needs', (text, needs) => {
  const source = sourceIn(text);
  const found = parametersOf(source, source.functions.get('default'));
  expect(found && Object.fromEntries(found)).toEqual(needs);
});

test.each([
  ['n > 1e9 + 7', [7n, 10n ** 9n, 10n ** 9n + 7n]],
  ['n === 2n ** 40n - 1n', [2n ** 40n - 1n, 2n ** 40n]],
  ['3 * (1 << 20), 0xff, 1_000, 2.5e3', [255n, 1000n, 2500n, 3n * 2n ** 20n]],
  ['Math.pow(10, 6) * 5, BigInt(10) ** BigInt(18), 1.5 * 1e9', [5_000_000n, 1_500_000_000n, 10n ** 18n]],
  ['n - 1e9 - 7', [7n, 10n ** 9n, 10n ** 9n + 7n]],
  ['n * 1000 * 1000, 1e12 / 4, -77', [4n, 77n, 1000n, 10n ** 6n, 25n * 10n ** 10n, 10n ** 12n]],
  ['log10(x2) + 1e-9, 0.5, 9 ** 99999, 1e999, 1 / 0', [9n]],
  ['`${500}600`, /a{700}/, "800" /* 900 */', [500n]],
])('the constants of %s', (code, constants) => {
  expect(constantsOf({ source: sourceIn(`n => [${code}]`), parameters: {} })).toEqual(constants);
});

test.each([
  ['subtract[1,5..10^9+7]', [5n, 7n, 10n ** 9n, 10n ** 9n + 7n]],
  ['subtract[3*2^20 - 1, 2.5E+3, 0xff, 1_000]', [255n, 1000n, 2500n, 3n * 2n ** 20n - 1n, 3n * 2n ** 20n]],
  ['0.137', []],
  ['game2[k=30]', [30n]],
])('the constants of the name %s', (name, constants) => {
  expect(constantsOfName(name)).toEqual(constants);
});

test.each([
  ['rule-source', 'const a = 1;\nconst b = ;', { line: 2, column: 11 }],
  ['rule-source', 'n => [n - ]', { line: 1, column: 11 }],
  ['rule-source', 'function (n) { n n }', { line: 1, column: 18 }],
  ['rule-source', 'let a: number;\nlet a: number;', { line: 2 }],
  ['rule-source', '\nawait f();', { line: 2, column: 7 }],
  ['rule-source', '\n\nconst url = import.meta.url;\nexport default n => [];', { line: 3 }],
  ['rule-source', '\nexport const a = 1, heap = 3;', { line: 2, column: 21 }],
  ['rule-threw', 'n => [missing]', { line: 1, column: 7 }],
  ['rule-threw', '\nexport default n => [missing];', { line: 2, column: 22 }],
  ['rule-threw', "import 'node:os'; export const heap = n => [missing];", { line: 1, column: 45 }],
  ['rule-threw', '\n(n: number) => [missing]', { line: 2 }],
  ['rule-threw', "\n\nimport a from './none.cjs';\nexport default n => [a];", { line: 3, column: 1 }],
  ['rule-result', '// const heap\nconst s = "heap";\nexports.heap = n => [n];', { line: 3, column: 9 }],
])('the fault %s in %j has its place', (reason, text, place) => {
  const error = thrownBy(() => solve(withRule(text).position('rule[f.js](3)')));
  expect([error.reason, error.place]).toEqual([reason, { file: 'f.js', ...place }]);
});

test('a host without imports refuses one at its line', () => {
  const error = thrownBy(() => loadRule('f.js', "\nimport 'node:os';", { acorn }));
  expect(error.message).toBe('f.js:2: a rule cannot import "node:os" here');
});

describe('a game of positionRule has the tables of the same rule in a file', () => {
  const withoutFunctions = patterns => patterns.map(({ of, text, certainty }) => ({ of, text, certainty }));

  test.each([
    ['one number', n => [n - 1, n - 2].filter(left => left >= 0), 300],
    ['two numbers', ([a, b]) => [...(a > 0 ? [[a - 1, b]] : []), ...(b > 0 ? [[a, b - 1]] : [])], 40],
  ])('on %s', (_, moves, to) => {
    const [game, family] = [positionRule(moves), withRule(`export const moves = ${moves}`).game('rule')];
    const patterns = withoutFunctions(findPatterns(game, { to }));
    expect(patterns).not.toEqual([]);
    expect(patterns).toEqual(withoutFunctions(findPatterns(family, { to })));
  });

  test('as values', () => {
    expect(
      table(
        positionRule(n => (n > 0 ? [n - 1] : [])),
        3,
      ).values,
    ).toEqual([0, 1, 0, 1]);
    const rook = positionRule(([a, b]) => [
      ...(a > 0 ? [[a - 1, b]] : []),
      ...Array.from({ length: b }, (_, i) => [a, i]),
    ]);
    expect(table(rook, [1, 2]).values).toEqual([
      [0, 1, 2],
      [1, 0, 3],
    ]);
  });
});
