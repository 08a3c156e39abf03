import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { DepthFirstSearch } from '../../src/search/depth-first.js';
import { isInDomain, isOver, underNormalPlay } from '../../src/search/normal-play.js';
import { PositionMoves } from '../../src/search/position-moves.js';
import { thrownBy } from './support.js';

const ruleOf = functions => ({ parameters: {}, locate: name => ({ file: name, line: 7 }), ...functions });

function winsBySearch(rule) {
  const search = new DepthFirstSearch(new PositionMoves(rule));
  return position => !search.hasValue(position, 0, new Budget());
}

function naiveWins(moves, ending, misere, position) {
  if (ending(position)) return ending(position) === 'win';
  const options = [...moves(position)];
  return options.length === 0 ? misere : options.some(next => !naiveWins(moves, ending, misere, next));
}

describe('a rule under normal play', () => {
  test.each([false, true])('keeps every outcome, with other parameters too (misère: %s)', misere => {
    function* moves([a, b], { k }) {
      if (a >= k) yield [a - k, b];
      if (b >= k) yield [a, b - k];
      if (a > 0 && b > 0) yield [a - 1, b - 1];
    }
    const ending = ([a, b], { k }) => (a + b === k ? 'win' : a * b === 6 && 'loss');
    const key = ([a, b]) => [Math.min(a, b), Math.max(a, b)];
    const plain = underNormalPlay(ruleOf({ moves, ending, key }), misere);
    for (const parameters of [{ k: 2 }, { k: 3 }]) {
      const wins = winsBySearch({ ...plain, parameters });
      const given = [moves, ending].map(call => position => call(position, parameters));
      for (let i = 0; i < 64; i++) expect(wins([i >> 3, i & 7])).toBe(naiveWins(...given, misere, [i >> 3, i & 7]));
    }
  });

  test('plays in the parts where `moves` knows only single ones', () => {
    const flips = row =>
      [...row].flatMap((_, i) => (row.startsWith('++', i) ? [`${row.slice(0, i)}--${row.slice(i + 2)}`] : []));
    const rule = ruleOf({
      moves: row => (row.includes('-') ? [] : flips(row)),
      parts: row => row.split('-').filter(run => run.length > 1),
    });
    const wins = winsBySearch(underNormalPlay(rule, true));
    for (let bits = 256; bits < 512; bits++) {
      const row = bits.toString(2).replaceAll('1', '+').replaceAll('0', '-');
      expect(wins(row), row).toBe(naiveWins(flips, () => undefined, true, row));
    }
  });

  test('is the rule itself with nothing to change, and marks the last state', () => {
    const rule = ruleOf({ moves: () => [] });
    expect(underNormalPlay(rule, false)).toBe(rule);
    expect([...underNormalPlay(rule, true).moves(0, {}), 0].map(isOver)).toEqual([true, false]);
  });
});

test('`domain` gets a copy, and its fault has a place', () => {
  const position = [2, 1];
  expect(isInDomain(ruleOf({ domain: list => list.sort()[0] === 1 }), position)).toBe(true);
  expect(position).toEqual([2, 1]);
  expect(thrownBy(() => isInDomain(ruleOf({ domain: n => n.a.b }), 3)).place).toEqual({ file: 'domain', line: 7 });
});
