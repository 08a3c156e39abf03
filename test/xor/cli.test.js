// The commands, as real processes. docs/xor.md holds their text output, and is run as a test too.
import { expect, test } from 'vitest';
import { folderWith, nimber, nimberJson } from '../support/cli.js';
import { ascending, distinct, dot, naiveProduct, randomNumbers, subsetXors, walkXors, xorOf } from './naive.js';
import { expectSubset, expectWalk } from './witnesses.js';

const xor = (cwd, ...args) => nimberJson(['xor', ...args.map(String)], { cwd });
const lines = rows => rows.map(row => [row].flat().join(' ')).join('\n');
const texts = values => values.map(value => (value === undefined ? null : String(value)));

/** Six numbers of rank 4. */
function listOf(bits) {
  const [a, b, c, d] = randomNumbers(bits, bits, 4);
  return [a, b, a ^ b, c, d, b ^ d];
}

test('questions on a file of wide numbers have their witnesses', () => {
  const list = listOf(130);
  const cwd = folderWith({ list: `6\n${list.join(' ')}\n` });
  const all = subsetXors(list, { start: 9n, nonEmpty: true });
  const ask = (...args) => xor(cwd, ...args, 'list', '--start', 9, '--non-empty');
  for (const [args, value] of [
    [['max'], all.at(-1)],
    [['min'], all[0]],
    [['kth', 5], distinct(all)[4]],
  ]) {
    const reply = ask(...args);
    expect(reply.result).toBe(String(value));
    expectSubset(reply, list, value ^ 9n);
  }
  expect(ask('index', all[40], '--repeats', '--mod', 11).result).toBe(String((all.indexOf(all[40]) + 1) % 11));
  expect(ask('kth', 17)).toEqual({ result: null, size: '16', rank: 4 });
  expectSubset(xor(cwd, 'find', 0, '@list'), list, 0n);
});

test('numbers come as arguments or from standard input, and a number is never a file', () => {
  const cwd = folderWith({ 7: '1' });
  expect(xor(cwd, 'sum', '2^64', '1,2', '0xf0').result).toBe(String(2n ** 64n + 243n));
  expect([xor(cwd, 'sum', 7).result, xor(cwd, 'sum', './7').result]).toEqual(['7', '1']);
  expect(nimberJson(['xor', 'basis', '-', '--range', '2..4'], { input: '8 1 1 2 4' })).toEqual({
    result: ['1', '2'],
    positions: [2, 4],
    rank: 2,
    count: 3,
    size: '4',
    ways: '2',
  });
});

test('a count of subsets that would be slow to print is left to `ways`', () => {
  const cwd = folderWith({ ones: '1 '.repeat(2 ** 17 + 2) });
  expect(xor(cwd, 'basis', 'ones')).toMatchObject({ rank: 1, count: 2 ** 17 + 2, ways: null });
  expect(BigInt(xor(cwd, 'ways', 1, 'ones').result) >> 131066n).toBe(128n);
});

test.each([60, 70])('files of queries at width %i', bits => {
  const list = listOf(bits);
  const ranges = list.flatMap((_, l) => list.slice(l).map((_, length) => [l + 1, l + length + 1])).reverse();
  const slices = ranges.map(([left, right]) => list.slice(left - 1, right));
  const cwd = folderWith({
    list: list.join(' '),
    ranges: lines(ranges),
    triples: lines(ranges.map(range => [...range, 4])),
  });
  const each = (name, queries, ...flags) => xor(cwd, name, 'list', '--queries', queries, ...flags);
  const orders = options => slices.map(slice => distinct(subsetXors(slice, options)));
  expect(each('max', 'ranges', '--start', 5).result).toEqual(texts(orders({ start: 5n }).map(order => order.at(-1))));
  expect(each('min', 'triples').result).toEqual(texts(orders({ start: 4n }).map(order => order[0])));
  expect(each('min', 'ranges', '--non-empty').result).toEqual(texts(orders({ nonEmpty: true }).map(order => order[0])));
  expect(each('sum', 'ranges').result).toEqual(texts(slices.map(xorOf)));
  const { result, positions } = each('kth', 'triples', '--witness');
  expect(result).toEqual(texts(orders().map(order => order[3])));
  expect(positions.map(subset => subset && String(xorOf(subset.map(position => list[position - 1]))))).toEqual(result);
});

test('the queries have a layout of their own', () => {
  const cwd = folderWith({ list: '3\n1 2 4', ks: '2\n8\n9' });
  const args = ['xor', 'kth', 'list', '--queries', 'ks'];
  expect(nimber(args, { cwd }).stderr).toContain('pass --queries-layout counted or --queries-layout plain');
  expect(nimber([...args, '--queries-layout', 'plain'], { cwd }).stdout).toBe('1\n7\nnone\n');
});

test('walks, with loops, parallel edges and another component', () => {
  const weights = randomNumbers(1, 66, 6);
  const edges = ['ab', 'ab', 'bc', 'cc', 'xy', 'yy'].map((ends, i) => [...ends, weights[i]]);
  const cwd = folderWith({ graph: lines(edges), pairs: 'a c\na y\nx x' });
  const order = [...walkXors(edges, 'a').get('c')].sort(ascending);
  const walk = (...flags) => xor(cwd, 'walk', 'graph', ...flags);
  for (const [flags, value] of [
    [[], order[3]],
    [['--min'], order[0]],
    [['--kth', 3], order[2]],
  ]) {
    const reply = walk('--from', 'a', '--to', 'c', '--witness', ...flags);
    expect(reply.result).toBe(String(value));
    expectWalk(reply.walk, edges, 'a', 'c', value);
  }
  expect(walk('--from', 'a', '--to', 'y')).toEqual({ result: null, reachable: false });
  const { cycles } = walk('--from', 'a', '--to', 'c', '--count', '--witness');
  expect(subsetXors(cycles.map(BigInt), { start: order[0] })).toEqual(order);
  const { mask } = walk('--from', 'a', '--to', 'c', '--has', 5, '--witness');
  expect(order.map(value => dot(value ^ 5n, BigInt(mask)))).toEqual([1, 1, 1, 1]);
  expect(walk('--queries', 'pairs', '--count').result).toEqual(['4', null, '2']);
  const { result, walks } = walk('--queries', 'pairs', '--has', order[1], '--witness');
  expect([result, walks.slice(1)]).toEqual([
    [true, null, false],
    [null, null],
  ]);
  expectWalk(walks[0], edges, 'a', 'c', order[1]);
});

test('systems', () => {
  const cwd = folderWith({ a: '110\n011\n101' });
  expect(xor(cwd, 'solve', 'a', '--rhs', '011')).toEqual({ result: '110', rank: 2, unknowns: 3, kernel: ['111'] });
  expect(xor(cwd, 'solve', 'a', '--rhs', '1,1,1')).toMatchObject({ result: null, contradiction: [1, 2, 3] });
});

test.each([64, 65])('many products of width %i', bits => {
  const pairs = [1, 2, 3].map(seed => randomNumbers(seed, bits, 2).map(value => value | (1n << BigInt(bits - 1))));
  const { result } = nimberJson(['xor', 'mul', '--queries', '-'], { input: lines(pairs) });
  expect(result).toEqual(texts(pairs.map(([a, b]) => naiveProduct(a, b))));
});

test.each([
  ['max 3 -4', 'expected a whole number, 0 or more, found "-4"'],
  ['max 3# 4', 'expected a whole number, found "3#"'],
  ['max', 'expected numbers, a file, or - for standard input'],
  ['max 1.in', '1.in: cannot read it'],
  ['kth 0 1 2', 'K: expected a whole number, 1 or more, found 0'],
  ['kth 1 2 --queries zero', 'zero:2: expected a whole number, 1 or more, found 0'],
  ['max 1 2 --range 2..3', '--range: expected a range with 1 ≤ L ≤ R ≤ 2, found 2..3'],
  ['max 1 2 --queries zero --start 1', 'the queries have their own starts'],
  ['basis 1 2 3 --weights zero', 'zero: expected 3 weights, one for each number, found 2'],
  ['walk graph --from 1 --to 2', 'graph:1: expected a whole number, 0 or more, found "-3"'],
  ['walk graph --from 1', 'expected --from S and --to T'],
  ['inverse --queries zero', 'zero:2: expected a number above 0 to divide by'],
  ['max - --queries -', 'a pipe can be read only once'],
  ['mul 3', 'expected either A and B, or --queries FILE'],
])('xor %s is bad input', (command, message) => {
  const cwd = folderWith({ zero: '5\n0', graph: '1 2 -3' });
  const { status, stdout } = nimber(['xor', ...command.split(' '), '--json'], { cwd, input: '1 1' });
  expect([status, JSON.parse(stdout).error]).toEqual([
    2,
    {
      code: 'bad-input',
      message: expect.stringContaining(message),
      reason: expect.any(String),
      place: expect.any(Object),
    },
  ]);
});

test.each([
  ['max 3 x', 'arguments: expected a whole number, found "x"', 'not-integer', {}],
  ['union 1,2 3,4.5', 'B: expected a whole number, found "4.5"', 'not-integer', {}],
  [
    'inverse --queries zero',
    'zero:2: expected a number above 0 to divide by, found 0',
    'out-of-range',
    { file: 'zero', line: 2 },
  ],
  ['solve system', 'system:2: expected 0 or 1, found "2"', 'malformed-file', { file: 'system', line: 2, column: 3 }],
])('the error of xor %s has a place only if it is in a file', (command, message, reason, place) => {
  const cwd = folderWith({ zero: '5\n0', system: '110 0\n012 1' });
  const { stdout } = nimber(['xor', ...command.split(' '), '--json'], { cwd });
  expect(JSON.parse(stdout).error).toEqual({ code: 'bad-input', message, reason, place });
});

test('Chinese changes the sentences, and leaves results and JSON as they are', () => {
  const cwd = folderWith({ list: '3\n9 8 5', xs: '13\n3', ks: '2\n8\n9' });
  const run = (...args) => nimber(['xor', ...args, '--lang', 'zh-CN'], { cwd });
  expect(run('has', '13', 'list')).toEqual({
    status: 0,
    stdout: 'yes\n13 = 8 ⊕ 5，位置为 2, 3\n',
    stderr: 'nimber: list:1：已把 3 当作其后数字的个数\n',
  });
  expect(run('has', 'list', '--queries', 'xs').stdout).toBe('yes\nno\n');
  expect(JSON.parse(run('basis', 'list', '--json').stdout)).toEqual(xor(cwd, 'basis', 'list'));
  expect(run('kth', 'list', '--queries', 'ks').stderr).toMatch(/ks:1：2 可能是第一个询问.*--queries-layout plain/);
  expect(run('walk', '--help').stdout).toContain('路径的起点');
});

test('a limit ends the work with exit code 3', () => {
  const { status, stderr } = nimber(['xor', 'pow', '3^100000', '3^100000', '--timeout', '0.05']);
  expect([status, stderr]).toEqual([3, expect.stringContaining('no answer within 0.05 s')]);
});
