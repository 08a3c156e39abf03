import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, folderWith, nimber, nimberJson } from '../support/cli.js';

test('solve gives the JSON of the contract, however the position is split into words', () => {
  const move = { text: 'take 2 from heap 1 (3 → 1)', result: 'nim(1,4,5)' };
  for (const words of [['nim(3,4,5)'], ['nim', '3', '4', '5'], ['nim', '3,', '4,5'], ['nim(3,', '4,', '5)']]) {
    expect(nimberJson(['solve', ...words])).toEqual({ outcome: 'N', value: '2', certainty: 'proved', moves: [move] });
  }
  expect(nimberJson(['solve', '*1', '+', '*2']).value).toBe('3');
  expect(nimberJson(['solve', 'nim', '@-'], { input: '3 4 5' }).moves).toEqual([move]);
});

test('a sum of every kind of game is solved, and its move leaves a loss', () => {
  const terms = [
    'nim(3,4,5)',
    'kayles(10^18)',
    'officers(200000)',
    'graph[examples/dag.txt](a)',
    'grid[examples/maze.txt](1,1)',
  ];
  const { value, moves } = nimberJson(['solve', terms.join(' + ')]);
  expect(Number(value)).toBe(terms.reduce((xor, term) => xor ^ nimberJson(['solve', term]).value, 0));
  expect(nimberJson(['solve', moves[0].result]).outcome).toBe('P');
});

test.each([
  [['solve', 'nim', '3', '-4'], /0 or more, found "-4"/],
  [['solve', 'nim(@missing.txt)'], /missing.txt: cannot read it: no such file/],
  [['solve', 'nim(@examples)'], /examples: cannot read it: it is a folder/],
  [['solve', 'nim(@-) + nim(@-)'], /only once/],
  [['solve', 'nim(3)', '--moves', 'some'], /--moves: expected a whole number/],
  [['solve', 'nim(3)', '--timeout', '0'], /--timeout: expected a number of seconds/],
  [['solve', 'nim(3)', '--explian'], /did you mean "--explain"/],
  [['solve'], /missing required argument/],
  [['slove', 'nim(3)'], /did you mean "solve"/],
  [['games', 'kales'], /did you mean "kayles"/],
  [['table', 'staircase'], /has no table/],
  [['batch', 'nim'], /a game and a file/],
])('%j ends with exit code 2 and a message', (args, message) => {
  const { status, stdout, stderr } = nimber([...args, '--json'], { input: '1 2' });
  expect(status).toBe(2);
  const details = { reason: expect.not.stringMatching(/other/), place: expect.any(Object) };
  expect(JSON.parse(stdout)).toEqual({
    error: { code: 'bad-input', message: expect.stringMatching(message), ...details },
  });
  expect(stderr).toMatch(/^nimber: .*\n$/);
});

test('a limit ends with exit code 3 and names its flag', () => {
  const options = { input: '20000 20000 0' };
  expect(nimber(['solve', 'grid[-](1,1)', '--memory', '10'], options)).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/needs \d+ MiB.*--memory/),
  });
  expect(nimber(['solve', 'grid[-,slide](1,1)', '--timeout', '0.5'], options)).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/no answer within 0.5 s.*--timeout/),
  });
});

test.each(['table nim --to 10^9', "solve 'kayles(10^18)' --moves all"])(
  '%s ends quietly when its pipe closes',
  command => {
    const script = `set -o pipefail; "${process.execPath}" "${CLI}" ${command} | head -c 20`;
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { encoding: 'utf8' });
    expect([status, stdout.length, stderr]).toEqual([0, 20, '']);
  },
);

test('notes go to standard error, unless quiet', () => {
  expect(nimber(['solve', 'nim(@-)'], { input: '2\n4 5' }).stderr).toMatch(/standard input:1: read 2 as the count/);
  expect(nimber(['solve', 'nim(@-)', '--quiet'], { input: '2\n4 5' }).stderr).toBe('');
});

test('every command has help with examples', () => {
  const commands = [
    ...nimber(['--help'])
      .stdout.split('Commands:')[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(\w+)/gm),
  ];
  expect(commands.length).toBeGreaterThan(5);
  for (const [, name] of commands.filter(([, name]) => name !== 'help')) {
    expect(nimber([name, '--help']).stdout).toMatch(new RegExp(`Examples:\\n.*nimber ${name}`));
  }
});

test("a user's names stay text in CSV and on the terminal", () => {
  const cwd = folderWith({ g: '=1+1 "a,b"\n"a,b" \x1b[2J' });
  const { stdout } = nimber(['table', 'graph[g]', '--format', 'csv'], { cwd });
  expect(stdout).toBe('vertex,value\n\'=1+1,0\n"a,b",1\n\\u001b[2J,0\n');
});
