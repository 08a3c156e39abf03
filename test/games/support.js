import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { componentsOf } from '../../src/core/position.js';
import { nim, parse, solve, sum } from '../../src/index.js';
import { filesOf } from '../../src/input/input-file.js';
import { readingOf } from '../../src/input/reading.js';
import { readGame } from '../../src/notation/position.js';
import { fullCatalogue } from '../../src/rules/entries.js';

export const published = JSON.parse(readFileSync(new URL('../fixtures/classic-values.json', import.meta.url), 'utf8'));

export const range = (from, to) => Array.from({ length: Math.max(to - from + 1, 0) }, (_, i) => from + i);
export const familyOf = text => readGame(text, filesOf(readingOf({})), fullCatalogue());
export const grundyValue = (position, options) => solve(sum(position, nim(0)), { moves: 0, ...options }).value;
export const limitError = code => expect.objectContaining({ name: 'LimitError', code });

/** The positions that the winning moves leave, with any repeats. */
export const winningResults = position =>
  solve(position, { moves: 'all' })
    .moves.map(({ result }) => String(result))
    .sort();

/**
 * Compares a position with a naive game: its options, its winner alone, and beside each Nim heap its value and every
 * winning move. `write` gives a naive state in the notation.
 */
export function expectSameGame(state, { moves, grundy, write, files, heaps }) {
  const position = parse(write(state), { files });
  const [{ game, state: own }] = componentsOf(position);
  const options = [...moves(state)];
  const value = grundy(state);
  const reaching = target => options.filter(next => grundy(next) === target).map(write);

  const listed = [...game.options(own, new Budget())];
  expect(listed.map(({ parts }) => game.format(parts)).sort()).toEqual(options.map(write).sort());
  for (const { parts, coordinates } of game.optionAt ? listed : []) {
    expect(game.optionAt(own, coordinates.map(BigInt), new Budget()).parts).toEqual(parts);
  }
  expect(solve(position, { outcomeOnly: true }).outcome).toBe(value === 0 ? 'P' : 'N');
  expect(winningResults(position)).toEqual(reaching(0).sort());
  expect(grundyValue(position)).toBe(BigInt(value));
  const highest = Math.max(value, ...options.map(next => grundy(next)));
  for (const heap of heaps ?? range(1, highest + 1)) {
    const expected = reaching(heap).map(text => `${text} + nim(${heap})`);
    if (value < heap) expected.push(`${write(state)} + nim(${value})`);
    expect(winningResults(sum(position, nim(heap))), `${write(state)} + *${heap}`).toEqual(expected.sort());
  }
}

/** Checks that the first few winning moves differ, and that each leaves a P position which reads back. */
export function expectWinningMoves(position, count = 1, options = {}) {
  const { outcome, moves } = solve(position, { moves: count });
  expect(outcome).toBe('N');
  expect(moves.length).toBeGreaterThan(0);
  expect(new Set(moves.map(({ result }) => String(result))).size).toBe(moves.length);
  for (const { result } of moves) expect(solve(parse(String(result), options), { moves: 0 }).outcome).toBe('P');
  return moves;
}

/** The numbers in the round brackets of a position's first term. */
export const numbersIn = position =>
  /\(([^()]*)\)(?: \+|$)/.exec(String(position))[1].split(',').filter(Boolean).map(BigInt);
