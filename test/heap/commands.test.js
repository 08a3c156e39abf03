import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Summary } from '../../src/heap/summary.js';
import { SequencePlot } from '../../src/render/sequence-plot.js';
import { CLI, folderWith, nimber, nimberJson } from '../support/cli.js';
import { seeded } from '../support/naive.js';
import { naiveChecksum, naiveOctal } from './naive.js';

test('a table in each format', () => {
  expect(nimberJson(['table', '0.77', '--to', '5'])).toEqual({ from: 0, to: 5, values: [0, 1, 2, 3, 1, 4] });
  const printed = format => nimber(['table', 'kayles', '--from', '3', '--to', '5', '--format', format]).stdout;
  expect(printed('csv')).toBe('heap,value\n3,3\n4,1\n5,4\n');
  expect(printed('bfile')).toBe('3 3\n4 1\n5 4\n');
  expect(printed('text')).toBe('3:   3   1   4\n');
});

test('a long listing has every heap once, across the pieces in which it is computed', () => {
  const lines = nimber(['table', 'allbut[1]', '--from', '7', '--to', '200000', '--format', 'bfile']).stdout.split('\n');
  expect(lines.length).toBe(200_000 - 7 + 2);
  expect(lines.findIndex((line, i) => line !== `${i + 7} ${(i + 7) >> 1}`)).toBe(lines.length - 1);
});

test('a table without end streams, and stops with its reader', () => {
  const line = `"$0" "$1" table officers --to 10^15 --format bfile | head -2; echo "\${PIPESTATUS[0]}"`;
  const { stdout, stderr } = spawnSync('bash', ['-c', line, process.execPath, CLI], { encoding: 'utf8' });
  expect([stdout, stderr]).toEqual(['0 0\n1 0\n0\n', '']);
});

test('a summary', () => {
  const values = [...naiveOctal('0.6', 21_000)];
  const max = Math.max(...values);
  expect(nimberJson(['table', 'officers', '--to', '21000', '--summary'])).toEqual({
    from: 0,
    to: 21_000,
    last: values.at(-1),
    max,
    maxAt: values.indexOf(max),
    zeros: values.filter(value => value === 0).length,
    checksum: naiveChecksum(values),
    rareMask: 0b111101110,
    rareParity: false,
    rareCount: 1584,
    lastRare: 20_627,
  });
});

test('a summary is the same in any pieces, of any width', () => {
  const pieces = [
    Uint8Array.of(0, 200, 7),
    [70_000, 0],
    Uint16Array.of(65_535, 0),
    [70_000n, 2n ** 70n + 1n],
    Uint8Array.of(9),
  ];
  const summary = new Summary();
  for (const piece of pieces) summary.add(piece);
  const checksum = naiveChecksum([0, 200, 7, 70_000, 0, 65_535, 0, 70_000, 1, 9]);
  expect(summary).toMatchObject({ last: 9, max: 2n ** 70n + 1n, maxIndex: 8, zeros: 3, checksum });
});

test.each([
  [Uint8Array, 256],
  [Uint16Array, 65_536],
])('a summary of long pieces, %#', (Type, bound) => {
  const next = seeded(bound);
  const values = Array.from({ length: 150_001 }, (_, i) => next(i < 100_000 ? bound - 1 : bound));
  const summary = new Summary();
  const table = Type.from(values);
  for (const [from, to] of [
    [0, 7],
    [7, 5000],
    [5000, 150_001],
  ])
    summary.add(table.subarray(from, to));
  const max = values.reduce((a, b) => Math.max(a, b));
  const zeros = values.filter(value => value === 0).length;
  expect(summary).toMatchObject({ max, maxIndex: values.indexOf(max), zeros, checksum: naiveChecksum(values) });
});

test('period, proved and conjectured', () => {
  expect(nimberJson(['period', '0.77'])).toEqual({ certainty: 'proved', period: 12, preperiod: 71, saltus: 0 });
  expect(nimber(['period', '0.3F', '--max', '300']).stdout).toMatch(/saltus 3 \(conjectured, checked to heap 300\)/);
  expect(nimberJson(['period', 'subtract[1..10^18]']).period).toBe('1000000000000000001');
});

test.each([
  [['period', '0.6', '--max', '5000'], 3, /heaps 0 to 5000.*--max/],
  [['period', 'wythoff'], 2, /a game on one heap/],
  [['table', '0.6'], 2, /--to/],
  [['table', '0.6', '--from', '9', '--to', '3'], 2, /--from: expected a heap up to 3/],
  [['table', '0.8W', '--to', '3'], 2, /character 4/],
  [['table', '0.6', '--to', '10^9', '--plot', 'no/such/folder.svg'], 2, /folder\.svg: cannot write it/],
  [['table', '0.6', '--to', '10^9', '--summary', '--timeout', '0.2'], 3, /of 1000000001 heaps.*--timeout/],
])('%j ends with %i', (args, status, message) => {
  expect(nimber(args)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
});

test('a plot of 10^7 heaps is small', () => {
  const cwd = folderWith();
  expect(nimber(['table', '0.56', '--to', '10^7', '--plot', 'a.svg'], { cwd }).status).toBe(0);
  const svg = readFileSync(join(cwd, 'a.svg'), 'utf8');
  expect(svg).toMatch(/^<svg .*0\.56: values of heaps 0 to 10000000.*<\/svg>\n$/s);
  expect(svg.length).toBeLessThan(200_000);
});

test('a plot shows a lone value among a million, and keeps its title as text', () => {
  const plot = new SequencePlot(0n, 999_999n);
  plot.add(new Uint8Array(10 ** 6).fill(99, 500_000, 500_001));
  const svg = plot.svg('<script>&');
  expect(svg).toContain('d="M140 99h1v1H140z"');
  expect(svg).toContain('<title>&#60;script&#62;&#38;</title>');
});
