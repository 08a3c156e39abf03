import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as nimber from 'nimber';
import {
  countLosingAsync,
  explainAsync,
  findPatternsAsync,
  load,
  periodAsync,
  solveAsync,
  tableAsync,
} from 'nimber/node';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/cli.js';
import { until } from '../survey/support.js';
import { hasStarted, isRunning, loopingRule } from './support.js';

const { InputError, LimitError } = nimber;
const TAKE = 'export const heap = (n, { k }) => (n > 0 ? [{ from: Math.max(n - k, 0), to: n - 1 }] : []);';
const files = { 'take.js': TAKE, 'heaps.txt': '3\n3 4 5\n' };
const rejection = promise =>
  promise.then(
    () => expect.unreachable(),
    error => error,
  );

describe('the answer is that of the synchronous question, as plain data', () => {
  test.each([
    ['nim(10^30,4,5) + kayles(7)', {}],
    ['kayles(9,4)', { moves: 'all' }],
    ['nim(1,1)', { misere: true }],
    ['graph[examples/cycles.txt](g)', { outcomeOnly: true }],
    ['rule[take.js,k=3](10) + nim(@heaps.txt)', { files, layout: 'counted', moves: 2 }],
  ])('solve and explain %s', async (text, options) => {
    const expected = nimber.solve(load(text, options), options);
    const moves = expected.moves.map(({ text, result }) => ({ text, result: String(result) }));
    expect(structuredClone(await solveAsync(text, options))).toStrictEqual({ ...expected, moves });
    expect(await explainAsync(text, options)).toBe(nimber.explain(load(text, options), options));
  });

  test('table, period and countLosing', async () => {
    const { kayles, wythoff, table, period, countLosing } = nimber;
    expect(await tableAsync('kayles', 20n, { from: 5, threads: 2 })).toStrictEqual(table(kayles, 20, { from: 5 }));
    expect(await tableAsync('wythoff', [2, 3])).toStrictEqual(table(wythoff, [2, 3]));
    expect(await tableAsync('graph[g]', undefined, { files: { g: 'a b' } })).toStrictEqual(
      table(nimber.graph([['a', 'b']])),
    );
    expect(await periodAsync('0.77')).toStrictEqual(period(kayles));
    expect((await periodAsync('subtract[1..10^17]')).period).toBe(10n ** 17n + 1n);
    const draw = { heaps: 3, to: 10n ** 18n };
    expect(await countLosingAsync('kayles', draw)).toBe(countLosing(kayles, draw));
  });

  test('findPatterns, with its methods as options', async () => {
    const at = 10n ** 18n + 3n;
    const [values, ...others] = await findPatternsAsync('rule[take.js,k=3]', { files, to: 500, at, emit: 'python' });
    const code = expect.stringContaining('def grundy');
    const text = expect.stringContaining('n mod 4');
    expect(values).toStrictEqual({ of: 'values', certainty: 'proved', text, value: 3n, code });
    expect(others).toMatchObject([{ of: 'outcomes', outcome: 'N' }]);
    expect(Object.keys((await findPatternsAsync('subtract[1,2]'))[0]).sort()).toEqual(['certainty', 'of', 'text']);
  });
});

test.each([
  ['nim(3,4.5)', {}],
  ['kales(3)', {}],
  ['rule[bad.js](3)', { files: { 'bad.js': '\nexport const heap = n => { throw 1; };' } }],
  ['nim(@no-such-file)', {}],
])('the fault in %s is the same InputError as on this thread', async (text, options) => {
  const expected = await rejection((async () => nimber.solve(load(text, options)))());
  const error = await rejection(solveAsync(text, options));
  expect(error).toBeInstanceOf(InputError);
  expect([error.message, error.reason, error.place]).toEqual([expected.message, expected.reason, expected.place]);
});

test.each([
  [() => solveAsync(5), 'wrong-type'],
  [() => solveAsync('nim(1)', null), 'wrong-type'],
  [() => solveAsync('nim(1)', { timeout: 0 }), 'out-of-range'],
  [() => solveAsync('nim(1)', { threads: { count: 2, start() {} } }), 'wrong-type'],
  [() => solveAsync('nim(1)', { checkpoint: { path: 'saved' } }), 'wrong-type'],
  [() => solveAsync('nim(1)', { games: [() => {}] }), 'wrong-type'],
  [() => periodAsync('wythoff'), 'usage'],
])('%s rejects as %s', async (call, reason) => {
  expect(await rejection(call())).toMatchObject({ name: 'InputError', reason });
});

test('notes and progress reach the caller, who can abort from there and keep the work', async () => {
  const notes = [[], []];
  load('nim(@heaps.txt)', { files, onNote: text => notes[0].push(text) });
  await solveAsync('nim(@heaps.txt)', { files, onNote: text => notes[1].push(text) });
  expect(notes).toEqual([[expect.any(String)], notes[0]]);

  for (const checkpoint of [undefined, join(folderWith(), 'saved')]) {
    const [controller, seen] = [new AbortController(), []];
    const onProgress = progress => seen.push(progress) && controller.abort();
    const error = await rejection(tableAsync('0.007', 10 ** 8, { signal: controller.signal, onProgress, checkpoint }));
    expect([error instanceof LimitError, error.code, seen[0].unit]).toEqual([true, 'aborted', 'heaps']);
    if (checkpoint) expect(existsSync(checkpoint)).toBe(true);
  }
});

test("a callback's error ends the work, and is the rejection", async () => {
  const thrown = new Error('mine');
  const onProgress = () => {
    throw thrown;
  };
  expect(await rejection(tableAsync('0.007', 10 ** 8, { onProgress }))).toBe(thrown);
});

describe('a rule that never returns', () => {
  function looping() {
    const pidFile = join(folderWith(), 'pid');
    return { pidFile, files: { 'loop.js': loopingRule(pidFile) } };
  }

  test.each([
    ['an AbortSignal', () => new AbortController()],
    [
      'any object with aborted',
      (signal = { aborted: false }) => ({ signal, abort: () => Object.assign(signal, { aborted: true }) }),
    ],
  ])('leaves the event loop free, and is stopped by %s', async (_, makeController) => {
    const [{ pidFile, files }, controller] = [looping(), makeController()];
    const failed = rejection(solveAsync('rule[loop.js](5)', { files, signal: controller.signal }));
    await until(() => hasStarted(pidFile));
    expect(isRunning(pidFile)).toBe(true);
    controller.abort();
    expect([(await failed).code, isRunning(pidFile)]).toEqual(['aborted', false]);
  });

  test('is stopped by timeout', async () => {
    const { pidFile, files } = looping();
    const error = await rejection(periodAsync('ｒｕｌｅ[loop.js]', { files, timeout: 2 }));
    expect([error instanceof LimitError, error.code, isRunning(pidFile)]).toEqual([true, 'timeout', false]);
    expect(error.message).toMatch(/^no answer within 2 s[^-]*$/);
  });

  test('is stopped by memory', async () => {
    const files = { 'f.js': 'n => { for (const kept = []; ; ) kept.push(new Uint8Array(1e6).fill(1)); }' };
    expect((await rejection(solveAsync('rule[f.js](5)', { files, memory: 16 }))).code).toBe('memory');
  });

  test('is not started with a signal that has aborted', async () => {
    const { pidFile, files } = looping();
    const error = await rejection(solveAsync('rule[loop.js](5)', { files, signal: AbortSignal.abort() }));
    expect([error.code, existsSync(pidFile)]).toEqual(['aborted', false]);
  });
});

test('a program that has had its answers ends by itself', () => {
  const program = `
    import { solveAsync, survey } from 'nimber/node';
    const files = { 'f.js': 'setInterval(() => {}, 9); export const heap = n => (n > 0 ? [n - 1] : []);' };
    const options = { files, timeout: 1000, signal: { aborted: false } };
    console.log((await solveAsync('nim(3)', options)).value, (await solveAsync('rule[f.js](3)', options)).value);
    console.log((await survey('0.77')).proved);`;
  const settings = { cwd: ROOT, encoding: 'utf8', timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], settings);
  expect([status, stdout, stderr]).toEqual([0, '3n 1n\n1\n', '']);
});
