import { expect, test } from 'vitest';
import { ChompTable } from '../../src/boards/chomp-table.js';
import { Budget } from '../../src/core/budget.js';
import { applyMove, chomp, nim, parse, solve, sum } from '../../src/index.js';
import { load } from '../../src/node.js';
import { folderWith } from '../support/cli.js';
import { seeded } from '../support/naive.js';
import { twinOf } from '../support/twin.js';
import { chompMoves, naiveChomp } from './naive.js';
import { PUBLISHED, valueFound } from './support.js';

const staircase = (rows, columns, random) =>
  Array.from({ length: rows }, () => 1 + random(columns)).sort((a, b) => b - a);

test('rectangles have the values in the fixture, either way up', () => {
  for (const [rows, columns, value] of PUBLISHED.chomp) {
    expect([valueFound(chomp(rows, columns)), valueFound(chomp(columns, rows))]).toEqual([value, value]);
  }
});

test('random staircases have the values and the moves of the twin', () => {
  const [random, check] = [seeded(1), twinOf(chomp, chompMoves)];
  for (let i = 0; i < 150; i++) check(staircase(1 + random(7), 1 + random(7), random), random(i % 2 ? 2 : 20));
});

test('the winner alone, by the theorems, and its moves are those of the twin', () => {
  const random = seeded(2);
  for (let i = 0; i < 100; i++) {
    const shape = i % 2 ? staircase(1 + random(5), 5, random) : Array(1 + random(5)).fill(1 + random(5));
    const { outcome, moves } = solve(chomp(shape), { outcomeOnly: true, moves: 'all' });
    const winning = chompMoves(shape).filter(next => naiveChomp(next) === 0);
    expect(outcome).toBe(winning.length > 0 ? 'N' : 'P');
    expect(moves.map(({ result }) => String(result)).sort()).toEqual(winning.map(next => String(chomp(next))).sort());
  }
});

test.each([2048, 0.012, 0.006, 0.0035, 0.002])('with %f MiB the table is the same', memory => {
  const budget = new Budget({ memory });
  const table = new ChompTable([7, 7, 7, 6, 6, 4], budget);
  const random = seeded(3);
  for (let i = 0; i < 100; i++) {
    const shape = staircase(1 + random(6), 7, random);
    const inside = shape.every((length, row) => length <= [7, 7, 7, 6, 6, 4][row]);
    if (inside) expect(table.valueOf(shape, budget), String(shape)).toBe(naiveChomp(shape));
  }
});

test('values above 255 take two bytes', () => {
  expect(naiveChomp([270, 2, 2])).toBeGreaterThan(255);
  expect(valueFound(chomp([270, 2, 2]))).toBe(naiveChomp([270, 2, 2]));
});

test('the formula for two rows agrees with the table', () => {
  const budget = new Budget();
  const table = new ChompTable([90, 90], budget);
  const shapes = Array.from({ length: 90 }, (_, a) => Array.from({ length: a + 1 }, (_, b) => [a + 1, b + 1])).flat();
  expect(shapes.map(shape => valueFound(chomp(shape)))).toEqual(shapes.map(shape => table.valueOf(shape, budget)));
});

test('a huge rectangle has its winner; a square and two rows have their move too', () => {
  expect(solve(chomp(999, 1e6), { moves: 0 })).toMatchObject({ outcome: 'N', value: null });
  expect(() => solve(chomp(999, 1e6))).toThrow(/too large: its table takes at most 65536 squares/);
  expect(() => solve(sum(chomp(20, 20), nim(1)))).toThrow(/more than \d+ shapes/);
  const { moves } = solve(chomp(1e4, 1e4), { moves: 'all' });
  expect(moves.map(move => [move.text.slice(0, 9), solve(move.result).value])).toEqual([['eat (2,2)', 0n]]);
  expect(String(solve(chomp(2, 5000)).moves[0].result)).toBe('chomp(5000/4999)');
});

test('a table that does not fit names its size', () => {
  expect(() => solve(chomp(13, 13), { memory: 5 })).toThrow(/10400599 Chomp shapes needs 10 MiB, over the limit of 5/);
});

test('the poison and eaten squares cannot be taken', () => {
  const at = coordinates => String(applyMove(chomp([3, 2, 2]), { component: 1, coordinates }));
  expect(at([1, 2])).toBe('chomp(3,1)');
  for (const wrong of [[1, 1], [2, 3], [4, 1], [0, 2], [2]]) expect(() => at(wrong)).toThrow(/expected a legal move/);
});

test('a staircase may be drawn', () => {
  const folder = folderWith({ good: '....\n..##\n####\n', hole: '...\n.#.\n', overhang: '.#\n..\n', none: '##\n' });
  const read = name => String(load(`chomp(@${folder}/${name})`));
  expect(read('good')).toBe('chomp(4/2)');
  expect(() => read('hole')).toThrow(/hole: row 2, cell 3: expected "#"/);
  expect(() => read('overhang')).toThrow(/row 2 has 2 squares, which is more than the row above/);
  expect(() => read('none')).toThrow(/the first row needs a square/);
});

test.each([
  ['chomp(5,3,2)', /lengths of the rows as in 5\/3\/2/],
  ['chomp(5)', /expected rows and columns/],
  ['chomp(0,3)', /expected a number from 1/],
  ['chomp(2/3)', /row 2 has 3 squares/],
  ['chomp(3//1)', /column 7/],
  ['chomp(10^18/1)', /at most 1000000 squares/],
])('%s is refused', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
