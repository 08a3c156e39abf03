// Judges' files, matrices and files of many graphs, through the command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, nimber, nimberJson, ROOT } from '../support/cli.js';

/** The words of a command line, of which those with spaces are in single quotes. */
const wordsOf = line => line.match(/'[^']*'|\S+/g).map(word => word.replace(/^'|'$/g, ''));
const run = (line, input, options) => nimber(wordsOf(line), { input, ...options });

test.each([
  [
    "batch wythoff - --input 'a b' --cases zero --labels 'Case {case}: win,Case {case}: lose'",
    '3 5\n1 1\n0 0',
    'Case 1: lose|Case 2: win',
  ],
  [
    "batch nim - --input 'T each a[T]' --cases eof --heading '#{case}' --labels '{query}. {value}'",
    '2 4 5 1 6',
    '#1|1. 4|2. 5|#2|1. 6',
  ],
  ['batch nim - --cases eof --misere --values --none -', '1 1', '-'],
  ['batch node-kayles - --values', 'EhEG\nD?{\n', '0|2'],
  ['batch hackenbush(0) -', 'A_\nA?\n', 'first|second'],
  ['solve node-kayles[-]()', 'EhEG\nD?{\n', 'EhEG P 0|D?{ N 2'],
  ["xor max - --input 'n a[n] q (l r)[q]' --cases one", '3\n1 2 4\n2\n1 2\n2 3', '3|6'],
  [
    "xor kth - --input 'n a[n] q k[q]' --non-empty --none -1 --heading 'Case #{case}:'",
    '1\n2 1 2\n2 3 4',
    'Case #1:|3|-1',
  ],
  ["xor has - --input 'n x a[n]' --labels YES,NO", '2\n2 3 1 2\n1 2^70 1', 'YES|NO'],
  ['xor kth 2 - --cases eof', '1 5\n2 6 7', '5|1'],
  ["xor sum - --input 'n a[n] q (_ l r)[q]' --cases one", '3 1 2 4 1 Q 2 3', '6'],
  ["xor intersection - --input 'n a[n] m b[m]'", '1\n2 1 6\n2 7 2', '7'],
  ['xor basis - --cases eof', '3 1 2 3', '1 2'],
  ["xor walk - --input 'n m (u v w)[m]' --cases one --from 1 --to n", '3 2\n1 2 5\n2 3 6', '3'],
  ["xor walk - --input 'n m (u v w)[m] q (s t)[q]' --cases one --none -1", '3 1 1 2 5 2 1 2 1 3', '5|-1'],
  ['xor rank - --quiet', '3 4\n1100\n0110\n1010', '2|rank 2 of 3 numbers, with a basis at positions 1, 2'],
  [
    'xor basis - --quiet --reduced',
    '[[1, 1, 0], [0, 1, 1]]',
    '101 011|rank 2 of 2 numbers; values: 2^2 = 4; subsets for each: 2^0 = 1',
  ],
])('%s', (line, input, lines) => {
  expect(run(line, input)).toEqual({ status: 0, stdout: `${lines.replaceAll('|', '\n')}\n`, stderr: '' });
});

test('the ten commands in the manual read their layouts', () => {
  const manual = readFileSync(join(ROOT, 'docs/judge-files.md'), 'utf8');
  const commands = Array.from(manual.matchAll(/\| `((?:batch|xor) .*FILE.*)` +\|/g), ([, line]) =>
    line.replace('FILE', '-'),
  );
  const samples = [
    ['1\n2 1 1', 'second'],
    ['2\n1 2', 'first'],
    ['1 0\n1 1', 'second first'],
    ['3 5\n0 0', 'second'],
    ['2\n8 3\n8 2', 'second first'],
    ['2\n5 2\n3 3', 'second'],
    ['2 2 5\n2\n2 5 12\n3 2 4 7\n0', 'second first'],
    ['2\n++++\n+-+', 'first second'],
    ['3 2 1\n1 2\n2 3\n2', 'first'],
    ['1\n2\n1 2\n2\n3 4', 'Case #1: 3 -1'],
  ];
  const answers = commands.map((line, i) => run(line, samples[i][0]).stdout.trim().replaceAll('\n', ' '));
  expect(answers).toEqual(samples.map(([, expected]) => expected));
});

test('JSON has one list of all the answers', () => {
  const json = (line, input) => nimberJson(wordsOf(line), { input });
  expect(json("xor max - --input 'n a[n] q (l r)[q]'", '2 2 1 2 1 1 2 1 7 1 1 1')).toEqual({ result: ['3', '7'] });
  expect(json('solve node-kayles[-]()', 'A_\nA?').results[1]).toEqual({
    graph: 'A?',
    outcome: 'P',
    value: '0',
    certainty: 'proved',
  });
  expect(json('xor basis -', '0 1\n0 1')).toMatchObject({ result: ['1'], rows: ['01'], positions: [1] });
});

test.each([
  ['batch nim -', '2 6 6\n3 1 2 3\n1 5', 2, "; the file fits --input 'n a[n]' --cases eof"],
  ["batch nim(a) - --input 'n k a[n]'", '2 9\n5 6\n1 9\n4\n0', 2, "; the file fits --input 'n k a[n]' --cases zero"],
  ['batch nim -', '1 3\n4\n1\n6', 0, "; the file fits --input 'n T each (a[n])[T]' --cases one"],
  ['batch nim - --cases zero', '1 5\n0\n1 7', 0, 'input:3: the file goes on after the 0'],
  ['batch nim(a) -', '1\n1 5', 2, 'needs their template'],
  ['batch hackenbush(5) -', 'EhEG\nD?{', 2, 'input:2: expected a vertex of the graph'],
  ["xor max - --input 'n m a[n] b[m] c[m]'", '1', 2, '--input: expected a template such as'],
  [
    "xor max - --input 'n a[n] q (l r)[q]' --cases one",
    '1 5\n1\n1 2',
    2,
    'input:3: expected a range with 1 ≤ L ≤ R ≤ 1',
  ],
  ['xor rank -', '110\n101\n111', 0, 'it may be a matrix of zeros and ones; pass --layout matrix'],
  ['xor rank -', '1 2\n1 0', 0, 'read as decimal numbers, though it may be a matrix'],
  ['xor rank - --layout matrix', '011\n10', 2, 'input:2: expected 3 digits'],
  ['solve nim(@-)', 'a;b\n7;2,5', 2, 'input:2: "2,5" is one cell, with a decimal comma'],
  ['solve grid[-](1,1)', ',,#\n,#,\n,,#', 2, 'input:1: expected "." or "#" in column 2, found an empty cell'],
  ['solve nim(@-)', Buffer.from('\xa3\xb3\n6 7', 'latin1'), 0, /input:1: this line is not text in UTF-8.*--encoding/],
  ['solve nim(@-) --layout other.txt=plain', '1', 2, '--layout: expected a file that the command names'],
])('%s on %j names the cause', (line, input, status, message) => {
  const result = run(line, input);
  expect([result.status, status === 2 && result.stdout]).toEqual([status, status === 2 && '']);
  expect(result.stderr).toMatch(message);
});

test('a fault in the last case is found before the first is solved', () => {
  const { status, stderr } = run("batch cram - --input 'r c' --cases eof", '9 9\n9 0');
  expect([status, stderr]).toEqual([2, expect.stringContaining('input:2: ')]);
});

test('a long pipe is read twice, and still gets a suggestion', () => {
  // Only the first 4 MiB are kept in memory.
  const heaps = Array.from({ length: 60_000 }, (_, i) => i);
  const lines = heaps.map(heap => `1 ${heap}${' '.repeat(80)}\n`).join('');
  expect(run('batch nim - --cases eof --values', lines).stdout).toBe(`${heaps.join('\n')}\n`);
  expect(run('batch nim -', lines).stderr).toContain("--input 'n a[n]' --cases eof");
});

test('each file has its own layout, and all have one encoding', () => {
  const cwd = folderWith({
    g: '0 1 1\n0 0 1\n0 0 0',
    t: '2\n0 1',
    gbk: Buffer.from('\xa3\xb3\xa3\xac\xa3\xb4\n4', 'latin1'),
  });
  const valueIn = line => nimberJson(wordsOf(line), { cwd }).value;
  expect(valueIn('solve graph[g](@t) --layout g=matrix --layout t=counted')).toBe('3');
  expect(valueIn('solve nim(@gbk) --encoding gbk')).toBe('3');
});
