import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KernelPool } from '../../src/core/kernel.js';
import { examine } from '../../src/survey/examine.js';
import { folderWith, nimber, nimberJson } from '../support/cli.js';
import { resultsIn } from './support.js';

/** The values of an octal game by its definition. */
function octalValues(code, count) {
  const digits = [...code.replace('.', '')].map(Number);
  const values = [];
  for (let n = 0; n < count; n++) {
    const options = new Set();
    for (const [taken, digit] of digits.entries()) {
      const rest = n - taken;
      if (digit & 1 && rest === 0) options.add(0);
      if (digit & 2 && rest > 0) options.add(values[rest]);
      if (digit & 4) for (let a = 1; 2 * a <= rest; a++) options.add(values[a] ^ values[rest - a]);
    }
    values[n] = 0;
    while (options.has(values[n])) values[n]++;
  }
  return values;
}

test('each line of a survey agrees with the definition of its game', () => {
  const cwd = folderWith();
  const { status, stdout } = nimber(['survey', '0.1xx', 'x.0x', '--max', '700', '--out', 'r.jsonl'], { cwd });
  const results = resultsIn(join(cwd, 'r.jsonl'));
  expect([status, results.length]).toEqual([0, 80]);
  for (const { game, certainty, period, preperiod, saltus, heaps, max, maxAt, version } of results) {
    const values = octalValues(game, 900);
    const largest = Math.max(...values.slice(0, heaps));
    expect({ version, max, maxAt }, game).toEqual({ version: 1, max: largest, maxAt: values.indexOf(largest) });
    const holds = (p, from) => values.every((value, n) => n < from + p || value === values[n - p]);
    const least = Array.from({ length: 200 }, (_, i) => i + 1).find(p => holds(p, 345 - p));
    if (least) expect({ certainty, period, saltus }, game).toEqual({ certainty: 'proved', period: least, saltus: 0 });
    if (certainty === null) expect({ period, heaps }, game).toEqual({ period: null, heaps: 701 });
    else expect([holds(period, preperiod), preperiod > 0 && holds(period, preperiod - 1)], game).toEqual([true, false]);
  }
  const proved = results.filter(({ certainty }) => certainty === 'proved').length;
  expect(stdout).toContain(`80 games: ${proved} proved, ${80 - proved} unsolved`);
});

test('a period that no theorem covers is conjectured', () => {
  const { results } = nimberJson(['survey', '0.3F', '--max', '300']);
  expect(results).toMatchObject([{ certainty: 'conjectured', checkedTo: 300, period: 6, saltus: 3 }]);
});

test("a game's result does not depend on the jobs that its thread did before", () => {
  const kernels = new KernelPool();
  const result = (game, max) =>
    examine({ version: 1, game, limits: { max, timeout: null, memory: 100 } }, kernels).result;
  const games = ['officers', '0.106', 'grundy', '0.564', '0.127', '0.06'];
  const fresh = games.map(game => nimberJson(['table', game, '--to', '5000', '--summary']));
  for (const game of games) result(game, 9000);
  for (const [i, game] of games.entries()) {
    const { max, maxAt, rareMask, rareCount, lastRare } = fresh[i];
    expect(result(game, 5000), game).toMatchObject({ heaps: 5001, max, maxAt, rareMask, rareCount, lastRare });
  }
});

test('the rare-value figures are those of the table', () => {
  const [result] = nimberJson(['survey', '0.6', '--max', '20000']).results;
  const { rareMask, rareParity, rareCount, lastRare } = nimberJson(['table', '0.6', '--to', '20000', '--summary']);
  expect(rareCount).toBeGreaterThan(0);
  expect(result).toMatchObject({ rareMask, rareParity, rareCount, lastRare });
});

test('a game that fails or meets a limit gets its line, and the rest go on', () => {
  const cwd = folderWith({
    'games.txt': 'kayles\nkaylez\n0.007\nwythoff\nallbut[2,3]\nsubtract[1..10^18]\nkayles\n',
  });
  const { results, ...tally } = nimberJson(['survey', 'games.txt', '--max', '10^8', '--timeout', '2'], { cwd });
  expect(tally).toMatchObject({ games: 6, proved: 3, limited: 1, failed: 2 });
  expect(results).toMatchObject([
    { game: 'kayles', period: 12, preperiod: 71 },
    {
      game: 'kaylez',
      error: { code: 'bad-input', message: expect.stringMatching(/^games.txt:2: .*did you mean "kayles"/) },
    },
    { game: '0.007', certainty: null, error: { code: 'timeout' } },
    { game: 'wythoff', error: { code: 'bad-input' } },
    { game: 'allbut[2,3]', certainty: 'proved' },
    { period: '1000000000000000001' },
  ]);
  expect(results[2].heaps).toBeGreaterThan(1000);
});

test("each parameter of a rule gets its pattern, and a rule's faults stay with their parameter", () => {
  const rule = `export function heap(n, { k }) {
    if (k === 2) throw new Error('two');
    if (k === 3) process.exit(7);
    if (k === 4) for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));
    while (k === 6);
    if (n === 0) console.log('noise');
    return n > 0 ? [{ from: Math.max(n - k, 0), to: n - 1 }] : [];
  }`;
  const cwd = folderWith({ 'f.js': rule });
  const { results } = nimberJson(['survey', 'rule[f.js,k=1..5]', '--max', '500', '--memory', '100'], { cwd });
  expect(results.map(({ period, error }) => period ?? error.code)).toEqual([2, 'bad-input', 'crashed', 'memory', 6]);
  expect(results[1].error.message).toMatch(/f\.js:2.*two/);
  expect(results[4]).toMatchObject({ game: 'rule[f.js,k=5]', certainty: 'conjectured', checkedTo: 500, max: 5 });
  expect(results[4].patterns[0].text).toContain('mod 6');
  expect(nimberJson(['survey', 'rule[f.js,k=6]', '--timeout', '0.2'], { cwd }).results[0].error.code).toBe('timeout');
});

test('a formula that grows slowly is not given a period', () => {
  const rule = 'n => n > 0 ? [{ from: 0, to: Math.floor(n / 16) }] : []';
  const [result] = nimberJson(['survey', 'rule', '--rule', rule, '--max', '60000']).results;
  expect(result.patterns[0].of).toBe('values');
  expect(result.period).toBeNull();
});

test("users' text stays text in the tables", () => {
  const cwd = folderWith({ 'games.txt': '0.77\n=cmd|<b>\n' });
  const table = format => nimber(['survey', '@games.txt', '--format', format], { cwd }).stdout.trimEnd().split('\n');
  const [head, kayles, bad] = table('csv');
  expect(head).toMatch(/^game,result,period,preperiod,/);
  expect(kayles).toMatch(/^0\.77,proved,12,71,0,/);
  expect(bad).toMatch(/^'=cmd\|<b>,failed,/);
  const rows = table('markdown');
  expect(rows[3]).toMatch(/^\| =cmd\\\|\\<b\\> \| failed \|/);
  expect(new Set(rows.map(row => row.split(/(?<!\\)\|/).length)).size).toBe(1);
});

test.each([
  [['kaylez'], 'did you mean "kayles"'],
  [['0.1xz'], 'expected a digit'],
  [['wythoff'], 'a game on one heap'],
  [['missing.txt'], 'missing.txt: cannot read it'],
  [['rule[missing.js,k=1..3]'], 'missing.js: cannot read it'],
  [['rule[bad.js,k=1..2]'], 'bad.js:1: syntax error'],
  [['bad.js'], 'rule[bad.js,k=1..20]'],
  [['0.7', '--out', 'no/such/folder'], 'cannot write it'],
  [['0.7', '--out', '.'], 'a plain file'],
  [['0.7', '--out', 'bad.js/x'], 'cannot write it'],
  [['0.7', '--out', '-'], '--json prints'],
  [['0.7', '--checkpoint', 'c'], '--out'],
])('survey %j is bad input', (args, message) => {
  const cwd = folderWith({ 'bad.js': 'export const heap = (n => ;' });
  const { status, stderr } = nimber(['survey', ...args], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(join(cwd, 'bad.js'), 'utf8')).toBe('export const heap = (n => ;');
});
