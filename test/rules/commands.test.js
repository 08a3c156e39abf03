import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith, nimber, nimberJson } from '../support/cli.js';
import { naiveGrundy } from '../support/naive.js';

describe('a rule that never returns', () => {
  test.each([
    ['a loop', 'n => { for (;;); }'],
    ['a loop as the module loads', 'for (;;);'],
    ['a built-in that cannot be interrupted', 'n => new Array(1e8).fill(0)'],
  ])('is stopped by --timeout in %s', (_, rule) => {
    const { status, stdout, stderr } = nimber(['solve', '--rule', rule, '5', '--timeout', '0.3', '--json']);
    expect([status, JSON.parse(stdout).error.code]).toEqual([3, 'timeout']);
    expect(stderr).toMatch(/^nimber: no answer within 0.3 s.*--timeout SECONDS\n$/);
  });

  test.each([
    ['one array', 'n => { const options = []; for (let k = 1; k <= n; ) options.push(n - k); }'],
    ['buffers', 'n => { for (const kept = []; ; ) kept.push(new Uint8Array(1e6).fill(1)); }'],
    ['the search', 'function moves(n) { return [n + 1]; }'],
  ])('is stopped by --memory as it fills %s', (_, rule) => {
    const { status, stdout, stderr } = nimber(['solve', '--rule', rule, '5', '--memory', '16']);
    expect([status, stdout]).toEqual([3, '']);
    expect(stderr).toMatch(/^nimber: .*limit of 16 MiB.*--memory MIB\n$/);
  });

  /** Starts a rule that says so and then loops. `close` comes only when every process with its pipes has ended. */
  async function looping(rule, ...flags) {
    const child = spawn(process.execPath, [CLI, 'solve', '--quiet', '--rule', rule, '5', ...flags]);
    child.stdout.resume();
    await once(child.stderr, 'data');
    return child;
  }

  test('does not outlive a command that is killed', async () => {
    const child = await looping('n => { console.log("running"); for (;;); }');
    child.kill('SIGKILL');
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  });

  test('is interrupted with exit code 130 under --checkpoint', async () => {
    const rule = 'function* (n) { console.log("running"); while (n > 0) yield 0; }';
    const child = await looping(rule, '--checkpoint', join(folderWith(), 'saved'));
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
  });
});

test('garbage does not count against --memory', () => {
  const rule = 'n => (n > 0 ? [n - new Array(200000).fill(1).pop()] : [])';
  expect(nimberJson(['table', '--rule', rule, '--to', '201', '--summary', '--memory', '16']).last).toBe(1);
});

test('a fault is exit code 2, with its place and no stack trace', () => {
  const cwd = folderWith({ 'f.ts': 'export async function heap(n: number) {\n  throw new Error("late");\n}\n' });
  const { status, stdout, stderr } = nimber(['solve', 'rule[f.ts](4)', '--json'], { cwd });
  const { message } = JSON.parse(stdout).error;
  expect([status, stderr]).toEqual([2, `nimber: ${message}\n`]);
  expect(message).toMatch(/^f.ts:1: at heap 4: expected an array or a generator/);
});

test('a rule that ends the process is not taken to have answered', () => {
  expect(nimber(['solve', '--rule', 'n => process.exit(0)', '5'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--rule:1: at heap 5: the rule threw Error: a rule may not end the process'),
  });
});

test('what a rule prints stays out of the result, and its timers do not hold the command', () => {
  const rule = 'n => { setInterval(() => {}, 9); console.log("a"); process.stdout.write("b\\n"); return []; }';
  const { stdout, stderr } = nimber(['table', '--rule', rule, '--to', '1', '--json']);
  expect([JSON.parse(stdout).values, stderr]).toEqual([[0, 0], 'a\nb\na\nb\n']);
});

test.skipIf(process.platform === 'win32')('a rule and its cases may come from pipes', () => {
  const command = `"${process.execPath}" "${CLI}" batch 'rule[-]' /dev/fd/5 5< <(echo 2 1 4 2 4 1)`;
  const { stdout } = spawnSync('bash', ['-c', command], { input: 'n => (n > 0 ? [n - 1] : [])', encoding: 'utf8' });
  expect(stdout).toBe('second\nfirst\n');
});

describe('a table on two coordinates', () => {
  const moves = ([a, b]) => [...(a > 0 ? [[a - 1, b]] : []), ...Array.from({ length: b }, (_, left) => [a, left])];
  const grundy = naiveGrundy(moves);
  const command = ['table', '--rule', String(moves)];

  test('has the naive values, as JSON, CSV and text', () => {
    const values = [1, 2].map(a => [8, 9, 10, 11].map(b => grundy([a, b])));
    const range = [...command, '--from', '1,8', '--to', '2,11'];
    expect(nimberJson(range)).toEqual({ from: [1, 8], to: [2, 11], values });
    expect(nimber([...range, '--format', 'csv']).stdout).toBe(`,8,9,10,11\n1,${values[0]}\n2,${values[1]}\n`);
    expect(nimber(range).stdout).toBe('    8  9 10 11\n1:  9  8 11 10\n2:  8  9 10 11\n');
  });

  test('is summed up, and drawn with its losing cells in black', () => {
    const path = join(folderWith(), 'map.svg');
    const summary = nimberJson([...command, '--to', '2,3', '--summary', '--plot', path]);
    expect(summary).toMatchObject({ positions: 12, zeros: 3, max: 3, maxAt: [0, 3], last: 3 });
    const drawing = readFileSync(path, 'utf8');
    const [, black] = /<rect[^>]* fill="([^"]*)"\/>\s*<text[^>]*>losing/.exec(drawing);
    expect(drawing).toContain(`<path fill="${black}" d="M0 0h1v1h-1zM1 1h1v1h-1zM0 2h1v1h-1z"/>`);
  });

  test('is drawn in tiles when it is large, and then not printed', () => {
    const path = join(folderWith(), 'map.svg');
    expect(nimber(['table', 'wythoff', '--to', '450,300', '--plot', path])).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(path, 'utf8')).toContain('a tile is 3 × 2 cells');
  });

  test.each([
    [[], '--to: expected a row and a column, as in 10,20, found nothing'],
    [['--to', '1,2,3'], '--to: expected a row and a column, as in 10,20, found 1,2,3'],
    [['--to', '3,3', '--from', '4,0'], '--from'],
    [['--to', '3,3', '--format', 'bfile'], '--format'],
    [['--to', '3,3', '--plot', 'no/such/folder.svg'], 'cannot write it'],
  ])('refuses %j', (flags, message) => {
    const expected = { status: 2, stdout: '', stderr: expect.stringContaining(message) };
    expect(nimber(['table', 'wythoff', ...flags])).toMatchObject(expected);
  });
});
