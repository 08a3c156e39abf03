import { join } from 'node:path';
import { survey } from 'nimber/node';
import { expect, test } from 'vitest';
import { hasStarted, isRunning, loopingRule } from '../node/support.js';
import { folderWith, nimber, nimberJson } from '../support/cli.js';
import { resultsIn, until } from './support.js';

const TAKE = '(n, { k }) => n > 0 ? [{ from: Math.max(n - k, 0), to: n - 1 }] : []';

test('survey() gives what the command prints, and resumes from its file in the same process', async () => {
  const [families, out, seen] = [['0.7x', 'rule[k=1..2]'], join(folderWith(), 'r.jsonl'), []];
  const options = { max: 500, rule: TAKE, out, onResult: ({ game }) => seen.push(game) };
  const report = await survey(families, options);
  expect(structuredClone(report)).toEqual(nimberJson(['survey', ...families, '--max', '500', '--rule', TAKE]));
  expect(resultsIn(out)).toEqual(report.results);
  expect(await survey(families, options)).toEqual({ ...report, computed: 0 });
  expect(seen.sort()).toEqual(report.results.map(({ game }) => game));
});

test('an abort rejects, and leaves no rule running', async () => {
  const [pidFile, controller] = [join(folderWith(), 'pid'), new AbortController()];
  const failed = survey('rule', { rule: loopingRule(pidFile), signal: controller.signal }).catch(error => error);
  await until(() => hasStarted(pidFile));
  controller.abort();
  expect(await failed).toMatchObject({
    name: 'LimitError',
    code: 'aborted',
    message: 'interrupted after 0 of 1 games',
  });
  expect(isRunning(pidFile)).toBe(false);
});

test.each([
  [[], {}, 'usage'],
  [[7], {}, 'wrong-type'],
  ['kaylez', {}, 'unknown-name'],
  ['rule[k=1..2]', {}, 'usage'],
  ['rule', { rule: 'n => (' }, 'rule-source'],
  ['0.7', { memory: 0 }, 'out-of-range'],
  ['0.7', { timeout: -1 }, 'out-of-range'],
  ['0.7', { queue: 'nonsense' }, 'syntax'],
])('survey(%j, %j) is refused as %s', async (families, options, reason) => {
  await expect(survey(families, options)).rejects.toMatchObject({ name: 'InputError', reason });
});

test('the terminal is in the chosen language, and the data stay English', () => {
  const cwd = folderWith({ 'games.txt': 'kayles\nkaylez\nrule[k=2]\n' });
  const args = ['survey', 'games.txt', '--max', '300', '--rule', TAKE];
  const { stdout, stderr } = nimber([...args, '--out', 'r.jsonl', '--lang', 'zh-CN'], { cwd });
  expect(stdout).toMatch(/^游戏 +结果 +周期.*已证明.*应为游戏的名称.*周期 3/s);
  expect(stderr).toMatch(/3 个游戏：1 个已证明.*1 个失败/);
  expect(resultsIn(join(cwd, 'r.jsonl'))).toEqual(nimberJson(args, { cwd }).results);
  const csv = (...more) => nimber([...args, '--format', 'csv', ...more], { cwd }).stdout;
  expect(csv('--lang', 'zh-CN')).toBe(csv());
});
