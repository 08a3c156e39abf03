import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../src/core/board.js';
import { Budget } from '../../src/core/budget.js';
import { slideValues, stepValues } from '../../src/games/grid/values.js';
import { grid, parse, solve } from '../../src/index.js';
import { naiveMex, seeded } from '../support/naive.js';
import { twinOf } from '../support/twin.js';

function drawing(rows, columns, perMille, seed) {
  const next = seeded(seed);
  const cell = (r, c) => (r + c > 0 && next(1000) < perMille ? '#' : '.');
  return Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => cell(r, c)).join(''));
}

function movesOn(lines, slide) {
  return ([row, column]) => {
    const moves = [];
    for (const [down, right] of [
      [1, 0],
      [0, 1],
    ]) {
      for (let k = 1; lines[row + k * down]?.[column + k * right] === '.' && (slide || k === 1); k++) {
        moves.push([row + k * down, column + k * right]);
      }
    }
    return moves;
  };
}

function expectAllValues(lines, slide) {
  const board = new Board(lines.length, lines[0].length);
  const moves = movesOn(lines, slide);
  const expected = lines.map(line => Array(line.length).fill(null));
  for (let r = board.rows - 1; r >= 0; r--) {
    for (let c = board.columns - 1; c >= 0; c--) {
      if (lines[r][c] === '#') board.block(r, c);
      else expected[r][c] = naiveMex(moves([r, c]).map(([row, column]) => expected[row][column]));
    }
  }
  const values = (slide ? slideValues : stepValues)(board, new Budget());
  expect(expected.map((row, r) => row.map((value, c) => (value === null ? null : values(r, c)))).join()).toBe(
    expected.join(),
  );
}

describe.each([false, true])('slide: %s', slide => {
  const side = fc.oneof(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 30, max: 34 }),
    fc.integer({ min: 62, max: 99 }),
  );
  const density = fc.constantFrom(0, 5, 50, 300, 700);

  test('every cell of any shape has the value that the rule gives', () => {
    const property = fc.property(side, side, density, fc.nat(), (...shape) =>
      expectAllValues(drawing(...shape), slide),
    );
    fc.assert(property, { numRuns: 60 });
  });

  test.each([
    [2, 2300],
    [2300, 1],
  ])('so has a strip of %i × %i', (rows, columns) => {
    expectAllValues(drawing(rows, columns, 0.5, 3), slide);
  });

  test('winning moves agree with brute force', () => {
    const small = fc.integer({ min: 1, max: 7 });
    const property = fc.property(small, small, density, fc.nat(), fc.nat(4), (rows, columns, perMille, seed, heap) => {
      const lines = drawing(rows, columns, perMille, seed);
      const at = grid(lines, { slide });
      twinOf(([row, column]) => at(row + 1, column + 1), movesOn(lines, slide))([0, 0], heap);
    });
    fc.assert(property);
  });
});

test('a line longer than one stretch of work keeps its parity', () => {
  for (const columns of [2 ** 25 + 40, 2 ** 25 + 41]) {
    expect(solve(grid({ rows: 1, columns })(1, 1)).value).toBe(BigInt((columns - 1) % 2));
  }
});

test('a sliding token on an empty board is two Nim heaps, past 16 bits too', () => {
  expect(solve(grid({ rows: 1100, columns: 1500 }, { slide: true })(1, 1)).value).toBe(1099n ^ 1499n);
  expect(solve(grid({ rows: 3, columns: 70_000 }, { slide: true })(1, 1)).value).toBe(2n ^ 69_999n);
});

test('tokens and boards are checked', () => {
  const files = { m: '.#\n..' };
  expect(() => parse('grid[m](1,2)', { files })).toThrow('column 9: the token at (1,2) is on an obstacle');
  expect(() => parse('grid[m](3,1)', { files })).toThrow('column 9: expected a number from 1 to 2, found "3"');
  expect(() => parse('grid[m](1)', { files })).toThrow('a row and a column');
  expect(() => parse('grid[m,fly](1,1)', { files })).toThrow('expected "slide"');
  expect(() => grid(['..', '.'])).toThrow('grid, row 2');
  expect(() => grid(['.#'])(1, 2)).toThrow('on an obstacle');
  expect(() => grid({ rows: 2, columns: 2, obstacles: [[3, 1]] })).toThrow('obstacle row');
});
