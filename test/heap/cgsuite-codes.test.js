// CGSuite's spellings, and the files that hold games under the earlier meaning of `?`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withStrictUnequal } from '../../src/heap/code.js';
import { heapGame, parse, solve, table } from '../../src/index.js';
import { checkpointFile } from '../../src/node.js';
import { checkJob, jobOf } from '../../src/survey/formats.js';
import { folderWith, nimberJson } from '../support/cli.js';

const stored = name => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const valuesOf = (code, to, options) => table(heapGame(code), to, options).values.join(' ');

test('a modifier allows leaving one heap or none', () => {
  expect([valuesOf('0.7?', 6), valuesOf('0.{2?}', 6)]).toEqual(['0 1 0 1 0 1 0', '0 0 0 0 1 1 2']);
});

test.each([
  ['0.{1,2!+}', '0.{1,2+!}'],
  ['04.7', '4.7'],
  ['000.137', '0.137'],
])('%s is %s', (code, same) => expect(String(heapGame(code)(1))).toBe(String(heapGame(same)(1))));

test('a board has bars between its rows, and no move adds counters', () => {
  for (const text of ['cram(...|.#.)', 'Cram("...|.#.")']) expect(solve(parse(text)).value).toBe(0n);
  for (const code of ['20.017', '40.7'])
    expect(() => heapGame(code)).toThrow('moves that add counters are not supported');
});

test.each([
  ['0.7?', '0.{2?}'],
  ['F?.3?[*?]', '{2?,3?}.0[{2+?}]'],
  ['0.{0?,1,1+?}', '0.{1,2+?}'],
  ['0.{1,3!}?7', '0.{3!}7'],
  ['8?.7!', '8?.7!'],
])('%s once meant %s', (code, spelling) => {
  expect(withStrictUnequal(code)).toBe(spelling);
});

test('a checkpoint of 0.7? opens as the game that it was made for, and as no other', () => {
  const path = join(folderWith({ saved: stored('unequal-v1.checkpoint') }), 'saved');
  expect(() => checkpointFile(path, heapGame('0.7?'))).toThrow('this checkpoint is for 0.4!');
  const checkpoint = checkpointFile(path, heapGame('0.{2?}'));
  expect(checkpoint.load('heap 0.4!')).toHaveLength(8 + 61);
  expect(valuesOf('0.{2?}', 99, { checkpoint })).toBe(valuesOf('0.{2?}', 99));
});

test('lines of version 1 are respelt, and the corrected game gets a line of version 2', () => {
  const cwd = folderWith({ 'r.jsonl': stored('survey-unequal-v1.jsonl') });
  const survey = (...games) => nimberJson(['survey', ...games, '--max', '200', '--out', 'r.jsonl'], { cwd });
  const linesOf = text => String(text).trim().split('\n').map(JSON.parse);
  const games = ['heap[0.{2?}]', '0.0{2+?}', 'heap[8?.0]', '0.77'];
  const migrated = linesOf(stored('survey-unequal-v1.jsonl')).map((line, i) => ({ ...line, game: games[i] }));
  expect(survey(...games)).toMatchObject({ computed: 0, results: migrated });
  expect(linesOf(readFileSync(join(cwd, 'r.jsonl')))).toEqual(migrated);
  const [corrected] = linesOf(stored('survey-v2.jsonl'));
  expect(survey('heap[0.7?]')).toMatchObject({ computed: 1, results: [{ ...corrected, version: 2, period: 2 }] });
  expect(linesOf(readFileSync(join(cwd, 'r.jsonl')))).toEqual([...migrated, corrected]);
});

test('a file of version 2 opens whole, and a job from before the correction is refused', () => {
  const cwd = folderWith({ 'r.jsonl': stored('survey-v2.jsonl') });
  expect(nimberJson(['survey', 'heap[0.7?]', '0.77', '--max', '200', '--out', 'r.jsonl'], { cwd }).computed).toBe(0);
  const job = jobOf('heap[0.7?]', { max: 9, timeout: null, memory: 9 });
  expect(checkJob(job).version).toBe(2);
  expect(() => checkJob({ ...job, version: 1 })).toThrow('expected version 2');
});
