// From a rule to its formula, through the library. The benchmark's `formulas` suite has all the games of which these are some.
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { searchPatterns } from '../../src/questions/patterns.js';
import { runners } from '../support/emitted.js';
import { CONTEST_GAMES } from './contest-games.js';
import { argumentsOf, gameOf, mistakesOf, positionsOf } from './judge.js';
import { TUPLE_GAMES } from './tuple-games.js';

const { findPatterns, heapRule, positionRule } = library;
const CHOSEN = [
  'misere-nim',
  'staircase',
  'delete-equal-pair',
  'one-two-k',
  'take-a-share',
  'reach-the-target',
  'sharing-nim-3',
];

test.each(CHOSEN)('the formula for %s is right in every language', id => {
  const game = [...CONTEST_GAMES, ...TUPLE_GAMES].find(own => own.id === id);
  const { ranges, alphabet, misere, shape } = game;
  const pattern = findPatterns(gameOf(game, library), { ranges, alphabet, misere, shape }).at(-1);
  expect(pattern.certainty).toBe('conjectured');
  expect(mistakesOf(game, pattern.emit('ts'))).toEqual([]);
  const places = positionsOf(game, 10);
  const answers = places.map(({ position, parameters }) => pattern.at(position, { parameters }));
  const expected = answers.map(answer => ({ P: 1, N: 0 })[answer] ?? answer).join(' ');
  const calls = places.map(place => argumentsOf(shape, place));
  for (const [, run] of runners()) expect(run([{ ...pattern, calls }])).toEqual([expected]);
});

/** Any number that the seed and the position decide, with no law that a formula could follow. */
function scrambled(seed, position) {
  let state = seed;
  for (const letter of JSON.stringify(position)) {
    state = Math.imul(state ^ letter.charCodeAt(0), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  }
  return (state ^ (state >>> 16)) >>> 0;
}

/** The options are positions of no shape: -1, -2 and so on, which have the values 0, 1 and so on. */
function randomGame(seed, spread) {
  const below = value => Array.from({ length: value }, (_, i) => -1 - i);
  return positionRule((position, parameters) =>
    position < 0 ? below(-1 - position) : below(scrambled(seed, [position, parameters]) % spread),
  );
}

test.each([
  [{ shape: 'number', ranges: { k: [1, 30] } }, 3],
  [{ shape: 'pair' }, 2],
  [{ shape: 'triple' }, 16],
  [{ shape: 'quadruple' }, 4],
  [{ shape: 'quintuple' }, 2],
  [{ shape: 'list' }, 8],
  [{ shape: 'string', alphabet: 'ab' }, 2],
])('random values have no pattern: %j', (options, spread) => {
  const { patterns, losing } = searchPatterns(randomGame(spread, spread), options);
  expect(patterns.map(({ text }) => text)).toEqual([]);
  expect(losing.length).toBeGreaterThan(5);
  for (const { state, parameters = {} } of losing) expect(scrambled(spread, [state, parameters]) % spread).toBe(0);
});

test('a list of a million entries is evaluated, and one outside the domain is refused', () => {
  const game = CONTEST_GAMES.find(({ id }) => id === 'greedy-nim');
  const pattern = findPatterns(gameOf(game, library), { shape: 'list' }).at(-1);
  const heaps = Array.from({ length: 1e6 }, (_, i) => 1 + ((i * 7919) % 500_000));
  expect([pattern.at(heaps), pattern.at([...heaps, 500_000])]).toEqual(['P', 'N']);
  expect(() => pattern.at([3, 0])).toThrow('domain');
});

test('a formula in a range says nothing outside it, and needs each parameter', () => {
  const upToK = heapRule((n, { k }) => (n > 0 ? [{ from: Math.max(n - k, 0), to: n - 1 }] : []));
  const [pattern] = findPatterns(upToK, { ranges: { k: [1, 30] } });
  expect(pattern.text).toBe('for 1 ≤ k ≤ 30: g(n) = n mod (k+1)');
  expect(pattern.at(10n ** 18n, { parameters: { k: 6 } })).toBe(1n);
  expect(() => pattern.at(5, { parameters: { k: 31 } })).toThrow('1 ≤ k ≤ 30');
  expect(() => pattern.at(5)).toThrow('a value for k');
  expect(() => pattern.at(5, { parameters: { k: 3, j: 1 } })).toThrow('"j"');
  expect(() => findPatterns(upToK, { ranges: { k: [5, 1] } })).toThrow('a range such as');
});

test('a formula on lists stops short of a constant that its table never reached', () => {
  const game = positionRule(function* (heaps) {
    for (const [i, n] of heaps.entries())
      for (const taken of n > 5000 ? [1, 2] : [1]) if (n > 0) yield heaps.with(i, n - taken);
  });
  const patterns = findPatterns(game, { shape: 'list' });
  expect(patterns.map(({ validTo }) => validTo)).toEqual(patterns.map(() => 4999n));
  expect(patterns[0].at([4000, 7])).toBe(1n);
  expect(() => patterns[0].at([5001])).toThrow('known only up to 4999');
});
