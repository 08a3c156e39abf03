// The known tests for a loss, by which formulas are judged, against the games played out.
import { expect, test } from 'vitest';
import { exportsOf } from '../support/modules.js';
import { CONTEST_GAMES } from './contest-games.js';
import { positionsOf } from './judge.js';
import { TUPLE_GAMES } from './tuple-games.js';
import { UNSEEN_GAMES } from './unseen-games.js';

function naiveLoses({ source, misere = false }) {
  const [{ heap, moves = heap, ending }, memo] = [exportsOf(source), new Map()];
  const spread = next =>
    next?.from === undefined ? [next] : Array.from({ length: next.to - next.from + 1 }, (_, i) => next.from + i);
  return function loses(position, parameters) {
    const key = JSON.stringify([position, parameters]);
    if (!memo.has(key)) {
      const end = ending?.(position, parameters);
      const options = end ? [] : [...moves(structuredClone(position), parameters)].flatMap(spread);
      memo.set(
        key,
        end ? end === 'loss' : options.length === 0 ? !misere : !options.some(next => loses(next, parameters)),
      );
    }
    return memo.get(key);
  };
}

function isSmall({ position }) {
  if (typeof position === 'number') return position < 200;
  if (typeof position === 'string') return position.length < 10;
  return Math.max(...position) <= 12 && position.reduce((box, x) => box * (x + 2), 1) < 1500;
}

test.each([...TUPLE_GAMES, ...CONTEST_GAMES, ...UNSEEN_GAMES])('$id', game => {
  const [places, loses] = [positionsOf(game, 60).filter(isSmall), naiveLoses(game)];
  const known = places.map(({ position, values }) => [position, values, game.loses(position, ...values)]);
  expect(new Set(known.map(row => row[2])).size).toBe(2);
  expect(places.map(({ position, values, parameters }) => [position, values, loses(position, parameters)])).toEqual(
    known,
  );
});
