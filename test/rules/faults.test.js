import { describe, expect, test } from 'vitest';
import { heapRule, InputError, LimitError, positionRule, solve, table } from '../../src/index.js';
import { thrownBy, withRule } from './support.js';

/** The message of the `InputError` that the call must throw. */
function complaint(call) {
  const error = thrownBy(call);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

const complaintOf = (text, words, options) => complaint(() => solve(withRule(text).position(words), options));

const BAD_OPTIONS = [
  ['-1', 'a heap of 0 or more, found -1'],
  ['2.5', 'a heap to be a whole number, found 2.5'],
  ['NaN', 'a heap to be a whole number, found NaN'],
  ['Infinity', 'a heap to be a whole number, found Infinity'],
  ['2 ** 53', "a heap to be a number below 2^53; for more, export integers = 'bigint', found 9007199254740992"],
  ['n', 'a heap smaller than 40, found 40'],
  ['2 ** 32 + 1', 'a heap smaller than 40, found 4294967297'],
  ['41n', 'a heap smaller than 40, found 41'],
  ['"3"', 'a heap to be a whole number, found "3"'],
  ['undefined', 'a heap to be a whole number, found undefined'],
  ['null', 'a heap to be a whole number, found null'],
  ['false', 'a heap to be a whole number, found false'],
  ['[1, -2]', 'a heap of 0 or more, found -2'],
  ['[0, n]', 'a heap smaller than 40, found 40'],
  ['[1, [2]]', 'a heap or { heap, times }, found [2]'],
  ['[1, , 2]', 'a heap to be a whole number, found undefined'],
  ['{ heap: 3 }', '`times` to be a whole number, found undefined'],
  ['{ heap: 3, times: -1 }', '`times` to be 0 or more, found -1'],
  ['{ heap: n, times: 2 }', 'a heap smaller than 40, found 40'],
  ['{ from: 3 }', 'a heap or { heap, times }, found {from:3}'],
  ['{ from: -1, to: 5 }', 'a heap of 0 or more, found -1'],
  ['{ from: 0, to: n }', 'a heap smaller than 40, found 40'],
  ['{ from: 0.5, to: 3 }', '`from` to be a whole number, found 0.5'],
  ['{ from: 0, to: 9, step: 2 }', 'an interval with `from` and `to` alone, found {from:0,to:9,step:2}'],
];

describe.each([
  ['an array', option => `\nexport const heap = n => (n === 40 ? [1, ${option}] : n ? [n - 1] : []);`],
  ['a generator', option => `\nexport function* heap(n) { if (n) yield n - 1; if (n === 40) yield ${option}; }`],
])('a heap rule that gives %s', (_, textWith) => {
  test.each(BAD_OPTIONS)('may not have %s in it', (option, expected) => {
    const message = `f.js:2: at heap 40: expected ${expected}`;
    expect(complaintOf(textWith(option), 'rule[f.js](45)')).toBe(message);
    expect(complaint(() => table(withRule(textWith(option)).game('rule[f.js]').heaps, 45))).toBe(message);
  });
});

test.each(['undefined', '3', '"12"', '({})', 'Promise.resolve([])', '(async function* () {})()'])(
  'a rule must give a list, not %s',
  result => {
    for (const [name, place] of [
      ['heap', 'heap'],
      ['moves', 'position'],
    ]) {
      expect(complaintOf(`export const ${name} = n => ${result};`, 'rule[f.js](3)')).toMatch(
        new RegExp(`^f.js:1: at ${place} 3: expected an array or a generator`),
      );
    }
  },
);

test.each(['undefined', 'NaN', '2 ** 60', 'new Set()', 'new (class A {})()', '[() => 1]', '{ a: undefined }', 'loop'])(
  '%s is not a position',
  next => {
    const text = `const loop = []; loop.push(loop);\nexport const moves = ([a, b]) => [a > 1 ? [a - 1, b] : ${next}];`;
    for (const [more, options] of [[''], ['', { outcomeOnly: true }], ['export const parts = p => [p];']]) {
      expect(complaintOf(text + more, 'rule[f.js](3,7)', options)).toMatch(/^f.js:2: at position \[1,7\]: expected a /);
    }
  },
);

describe.each(['f.js', 'f.ts'])('in %s', file => {
  const HELPER = '// A comment.\n\nfunction check(n) {\n  if (n === 2) throw new Error("boom");\n  return n;\n}\n';
  const CHAIN = 'export const moves = n => (n ? [n - 1] : []);\n';

  test.each([
    ['heap 2', 'export const heap = n => (n ? [check(n) - 1] : []);'],
    ['heap 2', 'export function* heap(n) { if (n) yield n - 1; check(n); }'],
    ['position 2', 'export function* moves(n) { if (n) yield check(n) - 1; }'],
    ['position 2', `${CHAIN}export const key = n => check(n);`],
    ['position 2', `${CHAIN}export const parts = n => [check(n)];`],
  ])('a throw is placed at %s and its own line: %s', (place, rule) => {
    expect(complaintOf(HELPER + rule, `rule[${file}](5)`)).toBe(`${file}:4: at ${place}: the rule threw Error: boom`);
  });

  test.each([
    ['a missing bracket', 'export function heap(n) {\n  return [n - 1;\n}\n', 2],
    ['an unclosed function', '// one\nexport function heap(n) {\n  return [];\n\n', 3],
    ['a name declared twice', 'export function heap(n) {\n  let a;\n  let a;\n  return [];\n}\n', 3],
    ['the body of an arrow function', 'export const heap = (n, { k }) => {\n  const a = 1;\n  let b = = 2;\n};', 3],
    ['an inner arrow function', 'export const heap = (n: number): number[] =>\n [1].map((k, i) =>\n n - * k);', 3],
    ['the head of an arrow function', '\nexport const heap = (n k) => {\n  return [];\n};', 2],
    ['Python', '\n\ndef heap(n):\n  return []\n', 3],
    ['Windows line ends', 'const a = 1;\r\n\r\nconst b = ;\r\n', 3],
  ])('a syntax error has its line: %s', (_, text, line) => {
    expect(complaintOf(text, `rule[${file}](5)`)).toMatch(new RegExp(`^${file}:${line}: syntax error: `));
  });

  test.each([
    ['\n\nmissing();', ':3: the rule threw ReferenceError: missing is not defined'],
    ['\nexport const heap = n => {\n  throw "text";\n};', ':2: at heap 5: the rule threw "text"'],
    ['export const heap = n => heap(n);', ':1: at heap 5: the rule threw RangeError'],
    ['export const heap = n => [n / 2n];', "With integers = 'bigint' every whole number is a bigint"],
    ['const heap = n => [];', 'found no export'],
    ['', 'found no export'],
    ['export const options = n => [];', 'found options'],
    ['\nexport const heap = [1, 2];', ':2: expected `heap` to be a function, found [1,2]'],
    [
      'export const heap = n => [];\nexport const moves = n => [];',
      ':2: expected an export `heap` or an export `moves`',
    ],
    [
      "export const heap = n => [];\nexport const integers = 'big';",
      ":2: expected `integers` to be 'bigint' or 'number'",
    ],
  ])('the module %j is refused', (text, message) => {
    expect(complaintOf(text, `rule[${file}](5)`)).toContain(message);
  });
});

test.each([
  ['rule[f.js](5)', 'f.js:1: expected the parameter step, such as step=3'],
  ['rule[f.js,stop=1](5)', 'f.js:1: the rule has no parameter stop; did you mean "step"?'],
  ['rule[f.js,step=1,step=2](5)', 'column 18: expected step only once'],
  ['rule[f.js,step=](5)', 'column 11: expected a value for step'],
  ['rule[f.js,3](5)', 'column 11: expected a parameter such as k=3'],
  ['rule[f.js,step=10^18](5)', 'column 11: expected a number below 2^53'],
  ['rule[f.js,step=1](-5)', 'column 19: expected'],
])('the term %s is refused', (words, message) => {
  expect(complaintOf('export const heap = (n, { step }) => (n >= step ? [n - step] : []);', words)).toContain(message);
});

test('a rule whose moves change between calls is refused', () => {
  const text = 'let calls = 0;\nexport const heap = n => (n > 1000 ? [Math.floor(n / 1000) + calls++] : []);';
  expect(complaintOf(text, 'rule[f.js](10^12)', { proved: true })).toMatch(/^f.js:2: expected the same moves/);
});

describe('a cycle', () => {
  const TURN = 'export const moves = ([a, b]) => [a > 2 ? [a - 1, b] : [(a + 1) % 3, b]];';

  test.each([
    ['the value', TURN, {}],
    ['the winner', TURN, { outcomeOnly: true }],
    ['misère play', TURN, { misere: true }],
    ['a rule with parts', `${TURN} export const parts = p => [p];`, {}],
  ])('is reported with its positions, for %s', (_, text, options) => {
    expect(complaintOf(text, 'rule[f.js](6,9)', options)).toBe(
      'f.js:1: expected play to end, found a cycle: [2,9] → [0,9] → [1,9] → [2,9]; if positions may repeat, export cycles = true',
    );
  });

  test('may be one pass, or very long', () => {
    expect(complaintOf('export const moves = s => [s];', 'rule("a")')).toMatch(/cycle: "a" → "a";/);
    expect(complaintOf('export const moves = n => [(n + 1) % 100000];', 'rule(0)')).toMatch(
      /cycle: 0 → 1 → .* → 9 → \(99989 more\) → 99999 → 0;/,
    );
  });
});

describe('in the library', () => {
  test('a fault names the line of the rule, and keeps what was thrown', () => {
    const cause = new Error('boom');
    const error = thrownBy(() =>
      solve(
        heapRule(() => {
          throw cause;
        })(3),
      ),
    );
    expect(error).toMatchObject({ name: 'InputError', cause });
    expect(complaint(() => solve(heapRule(n => [n])(3)))).toMatch(/faults\.test\.js:\d+: at heap 3: expected a heap/);
  });

  test('the arguments are checked', () => {
    expect(complaint(() => heapRule('n => []'))).toContain('`heap` to be a function');
    expect(complaint(() => positionRule(() => [], { key: 3 }))).toContain('`key` to be a function');
    expect(complaint(() => heapRule(() => [], { integers: true }))).toContain('`integers`');
    expect(complaint(() => positionRule(() => [])(new Map()))).toContain('found a value of type Map');
  });

  function* endless() {
    for (;;) yield 0;
  }

  test.each([
    ['timeout', 'endless options', () => heapRule(n => (n ? endless() : []))(5), { timeout: 0.05 }],
    ['timeout', 'endless moves', () => positionRule(n => (n ? endless() : []))(5), { timeout: 0.05 }],
    ['memory', 'endless play', () => positionRule(n => [n + 1])(0), { memory: 1 }],
    ['memory', 'endless play with parts', () => positionRule(n => [n + 1], { parts: n => [n] })(0), { memory: 1 }],
    ['memory', 'a long table', () => heapRule(n => (n ? [n - 1] : []))(10 ** 6), { memory: 1 }],
    ['memory', 'large values', () => heapRule(n => ({ from: 0, to: n - 1 }))(200_000), { memory: 1 }],
  ])('the %s limit stops %s', (code, _, position, limits) => {
    const error = thrownBy(() => solve(position(), { ...limits, proved: true }));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.code).toBe(code);
  });

  test('a search that was stopped can be taken up again', () => {
    const game = positionRule(n => [n - 1, n - 2].filter(left => left >= 0));
    let checks = 0;
    const signal = {
      get aborted() {
        return ++checks > 20;
      },
    };
    expect(thrownBy(() => solve(game(10_001), { signal })).code).toBe('aborted');
    expect(solve(game(10_001)).value).toBe(2n);
  });
});
