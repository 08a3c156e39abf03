// `prove` on the command line and in the library, and the proofs that other questions make on their way.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findPatterns, heapRule, nim, positionRule, solve, sum } from 'nimber';
import { prove } from 'nimber/node';
import { expect, test } from 'vitest';
import { folderWith, nimber, nimberJson, ROOT } from '../support/cli.js';
import { solver } from './support.js';

const ask = solver();
const FAR = 10n ** 18n;
const TAKE_134 = ['--rule', 'n => [1, 3, 4].filter(k => k <= n).map(k => n - k)'];
const UP_TO_K = 'rule[examples/take-up-to.js,k=1..]';
const NIM_2 =
  'function* moves([a, b]) { for (let x = 0; x < a; x++) yield [x, b]; for (let y = 0; y < b; y++) yield [a, y]; }';

test('the JSON and the exit code of each result', () => {
  const run = claim => nimber(['prove', UP_TO_K, '--value', claim, '--json']);
  const results = ['(n, { k }) => n % (k + 1)', '(n, { k }) => n % k', '(n, { k }) => Math.round(n) % (k + 1)'].map(
    run,
  );
  const text = expect.any(String);
  expect(results.map(({ status, stdout }) => [status, JSON.parse(stdout)])).toEqual([
    [0, { result: 'proved', of: 'values', text }],
    [0, { result: 'refuted', of: 'values', counterexample: 1, parameters: { k: 1 }, text }],
    [3, { result: 'unknown', of: 'values', place: { file: '--value', line: 1 }, text }],
  ]);
});

test.each([
  [['--loses', 'n => n % 2', '--value', 'n => 0'], 'one claim'],
  [['--value', 'n => 0', '--misere'], 'has no values'],
  [['--loses', 'n => n %'], '--loses:1: syntax error'],
  [['--loses', '7'], 'expected a function'],
  [['--loses', 'n => { n % 2; }'], 'true or false'],
  [['--value', 'n => n / 2'], 'a whole number'],
])('%j is bad input', (flags, message) => {
  expect(nimber(['prove', ...TAKE_134, ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('the proof has no English in Chinese', () => {
  const { stdout } = nimber(['prove', '--rule', NIM_2, '--misere', '--lang', 'zh-CN']);
  expect(stdout).toContain('走到 (');
  expect(stdout.replace(/\b(?:min|max)\(/g, '')).not.toMatch(/[a-z]{2}/);
});

test('each obligation that is emitted is unsatisfiable, and not with its last line denied', () => {
  const { stdout } = nimber(['prove', UP_TO_K, '--value', '(n, { k }) => n % (k + 1)', '--emit', 'smt2']);
  const scripts = stdout.split('(reset)\n').slice(0, -1);
  const outputOf = script =>
    ask(
      (function* () {
        return (yield { script, variables: [] }).output.trim();
      })(),
    );
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.map(outputOf)).toEqual(scripts.map(() => 'unsat'));
  expect(
    scripts.map(script => outputOf(script.replace(/\(assert (\w+)\)\n\(check/, '(assert (not $1))\n(check'))),
  ).toEqual(scripts.map(() => 'sat'));
});

test("solve, batch and pattern say proved, and the move is the proof's", () => {
  expect(nimberJson(['solve', 'rule(10^18,12345)', '--rule', NIM_2, '--proved'])).toMatchObject({
    outcome: 'N',
    certainty: 'proved',
    moves: [{ result: 'rule(12345,12345)' }],
  });
  // 10^18 mod 7 = 1, and the next heap with the value 2 below 10^18 + 4 is one less.
  expect(nimberJson(['solve', 'rule(10^18+4) + nim(2)', ...TAKE_134])).toMatchObject({
    value: '1',
    certainty: 'proved',
    moves: [{ result: `rule(${FAR + 3n}) + nim(2)` }],
  });
  const input = `2\n1\n${FAR}\n2\n${FAR} 1\n`;
  expect(nimber(['batch', ...TAKE_134, '-', '--proved'], { input })).toEqual({
    status: 0,
    stdout: 'first\nsecond\n',
    stderr: '',
  });
  expect(nimberJson(['pattern', ...TAKE_134]).patterns.map(({ certainty }) => certainty)).toEqual(['proved', 'proved']);
});

test.each([
  [['solve', String(FAR + 1n), '--rule', 'n => [1, 2].filter(k => k <= n).map(k => n - k)', '--misere'], 'take 1 '],
  [
    [
      'solve',
      `rule(${FAR},5)`,
      '--rule',
      `${NIM_2} export { moves }; export const label = () => 'x', ending = ([a, b]) => (a === 0 || b === 0) && 'loss';`,
    ],
    'to [0,5]',
  ],
])('%j is explained without a call of the rule', (words, move) => {
  const { certainty, moves, explanation } = nimberJson([...words, '--explain']);
  expect([certainty, moves[0].text]).toEqual(['proved', expect.stringContaining(move)]);
  expect(explanation.join()).toContain('proved by induction');
});

test('past the bound of a proof, the formula is a conjecture', () => {
  const words = [
    '--rule',
    'function* heap(n) { for (let x = 0n; x < n; x++) yield x; for (let x = 1n; x < n; x++) yield [x, n - x]; }',
  ];
  const [within, beyond] = ['2^62', '2^62+1'].map(
    at => nimberJson(['pattern', ...words, '--of', 'values', '--at', at]).patterns[0],
  );
  expect(within).toMatchObject({ certainty: 'proved', validTo: String(2n ** 62n), value: String(2n ** 62n - 1n) });
  expect(beyond).toMatchObject({ certainty: 'conjectured', value: String(2n ** 62n + 1n) });
  expect(nimberJson(['solve', 'rule(2^62+1)', ...words, '--moves', '0']).certainty).toBe('conjectured');
});

test('a formula that only the solver finds false is not used past that heap', () => {
  // This heap is no constant of the rule, and no test meets it.
  const odd = 1_281_303_880;
  const rule = [
    '--rule',
    'n => (n + Math.floor(n / 7) === 1464347291 ? [] : [1, 2].filter(k => k <= n).map(k => n - k))',
  ];
  const { validTo } = nimberJson(['pattern', ...rule, '--of', 'values']).patterns[0];
  expect(validTo).toBe(String(odd - 1));
  expect(nimber(['solve', String(odd + 10 ** 9), ...rule, '--memory', '512', '--timeout', '40']).status).toBe(3);
});

test('a game keeps its theorem for the synchronous questions', async () => {
  const game = heapRule((n, { k }) => [{ from: Math.max(n - k, 0), to: n - 1 }], { parameters: { k: 6 } });
  expect(solve(game(FAR)).certainty).toBe('conjectured');
  expect(await prove(game, { value: (n, { k }) => n % (k + 1), ranges: { k: [1, Infinity] } })).toMatchObject({
    result: 'proved',
  });
  const { value, certainty, moves } = solve(sum(game(FAR + 3n), nim(1)), { proved: true });
  expect([value, certainty, String(moves[0].result)]).toEqual([5n, 'proved', `rule(${FAR}) + nim(1)`]);
  await prove(game);
  expect(findPatterns(game)[0].certainty).toBe('proved');
});

test('a theorem under misère play says nothing of normal play, and a closure is not read', async () => {
  const game = positionRule(([a, b]) =>
    [
      [a - 1, b],
      [a, b - 1],
    ].filter(([x, y]) => x >= 0 && y >= 0),
  );
  expect((await prove(game, { misere: true, loses: ([a, b]) => (a + b) % 2 === 1 })).result).toBe('proved');
  expect(solve(game(1e15, 1), { misere: true })).toMatchObject({ outcome: 'P', certainty: 'proved' });
  expect(solve(game(1e15, 1))).toMatchObject({ outcome: 'N', certainty: 'conjectured' });
  const takes = [1, 2];
  const hidden = heapRule(n => takes.filter(k => k <= n).map(k => n - k));
  expect(await prove(hidden, { value: n => n % 3 })).toMatchObject({
    result: 'unknown',
    text: expect.stringContaining('the name takes'),
  });
});

test('a game in the notation is proved on the runner, and a limit stops the solver', async () => {
  const files = { 'f.js': 'export const heap = n => [{ from: Math.ceil(n / 2), to: n - 1 }];' };
  expect(await prove('rule[f.js]', { files, loses: n => n < 2 })).toEqual({
    result: 'refuted',
    of: 'outcomes',
    counterexample: 3,
    text: expect.any(String),
  });
  const half = heapRule(n => [{ from: Math.ceil(n / 2), to: n - 1 }]);
  await expect(prove(half, { of: 'values', timeout: 3 })).rejects.toMatchObject({ code: 'timeout' });
  expect((await prove('kayles')).result).toBe('proved');
});

test('without the solver all else works, and prove says what to install', () => {
  const cwd = folderWith({ 'package.json': '{ "type": "module" }' });
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(ROOT, 'node_modules/acorn'), join(cwd, 'node_modules/acorn'));
  const run = (...words) => {
    const settings = { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, NODE_PATH: '' } };
    try {
      return execFileSync(process.execPath, ['dist/cli.js', ...words, ...TAKE_134], settings);
    } catch ({ status, stdout }) {
      return `${status} ${stdout}`;
    }
  };
  expect(run('solve', '10000000000000')).toContain('conjectured');
  expect(run('prove')).toMatch(/^3 .*npm install z3-solver/);
  expect(run('prove', '--loses', 'n => n % 7 === 0')).toContain('Refuted at 2');
});
