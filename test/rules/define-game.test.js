import fc from 'fast-check';
import { bestMove, defineGame, explain, findPatterns, nim, parse, positionRule, solve, sum, table } from 'nimber';
import { load } from 'nimber/node';
import { expect, test } from 'vitest';

const moves = n => [1, 2, 3].filter(take => take <= n).map(take => n - take);
const bachet = extra =>
  defineGame({ name: 'bachet', moves, value: n => n % 4, describe: (from, to) => `pocket ${from - to}`, ...extra });

test('the formula agrees with a search, alone and in sums', () => {
  const [defined, searched] = [bachet(), positionRule(moves, { name: 'bachet' })];
  const answer = (game, a, b, options) => {
    const { moves: winning, ...rest } = solve(sum(game(a), game(b), nim(2)), { moves: 'all', ...options });
    return { ...rest, results: winning.map(move => String(move.result)).sort() };
  };
  fc.assert(
    fc.property(fc.nat(12), fc.nat(12), fc.boolean(), (a, b, misere) => {
      expect(answer(defined, a, b, { misere })).toEqual(answer(searched, a, b, { misere }));
    }),
  );
});

test('moves are worded by the game, with or without a formula', () => {
  for (const game of [bachet(), bachet({ value: undefined })]) {
    const [move] = solve(game(10)).moves;
    expect([move.text, String(move.result), game.stateOf(move.result)]).toEqual(['pocket 2', 'bachet(8)', 8]);
  }
});

test('a far value is a conjecture, unless the author vouches for it', () => {
  expect(solve(bachet()(1e15 + 2))).toMatchObject({ value: 2n, certainty: 'conjectured', checkedTo: 1000 });
  expect(bestMove(bachet()(1e15 + 2)).text).toBe('pocket 2');
  expect(solve(bachet({ certainty: 'proved' })(1e15 + 2))).toMatchObject({ value: 2n, certainty: 'proved' });
  expect(solve(bachet()(300_000)).certainty).toBe('conjectured');
  expect(solve(bachet()(300_000), { proved: true })).toMatchObject({ value: 0n, certainty: 'proved' });
});

test.each([
  ['near', n => n % 3, 7, /at position 7: `value` gives 1, but by `moves` the value is 3/],
  ['far', n => (n > 1e9 ? 0 : n % 4), 1e15, /at position 1000000000000000: `value` gives 0/],
  ['far, and wrong only at the end of play', n => (n + 1) % 4, 1e15, /at position 0: `value` gives 1/],
  ['no value', n => n / 4, 7, /expected a Grundy value.*found 1.75/],
])('a formula that the moves refute is never shown: %s', (_, value, heap, message) => {
  const refusal = expect.objectContaining({ reason: 'rule-result', message: expect.stringMatching(message) });
  expect(() => solve(bachet({ value })(heap))).toThrow(refusal);
});

test('a formula with bit operators is refused where they would cut a number', () => {
  const twoHeaps = {
    name: 'two',
    *moves([a, b]) {
      for (let x = a; x-- > 0; ) yield [x, b];
      for (let y = b; y-- > 0; ) yield [a, y];
    },
    value: ([a, b]) => a ^ b,
    certainty: 'proved',
  };
  expect(solve(defineGame(twoHeaps)(5, 3)).value).toBe(6n);
  for (const heap of [2 ** 31, 2 ** 32])
    expect(() => solve(defineGame(twoHeaps)(heap, 0))).toThrow(/32 bits|Grundy value/);
  const wide = defineGame({ ...twoHeaps, integers: 'bigint' });
  expect(solve(parse('two(2^70,1)', { games: [wide] }), { moves: 0 }).value).toBe(2n ** 70n + 1n);
});

test('the notation reads it, and reads back what it writes', () => {
  const games = [bachet()];
  for (const read of [parse, load]) {
    const [move] = solve(read('Bachet(10) + *1', { games })).moves;
    expect(solve(read(String(move.result), { games })).outcome).toBe('P');
  }
  expect(() => parse('bachet(10)')).toThrow(/the name of a game/);
  expect(() => parse('bachte(10)', { games })).toThrow(/did you mean "bachet"/);
  expect(() => parse('bachet[2](10)', { games })).toThrow(/no parameters/);
  expect(solve(parse('nim(5)', { games: [bachet({ name: 'nim' })] })).value).toBe(1n);
});

test('it has a table, patterns and an explanation', () => {
  expect(table(bachet(), 5).values).toEqual([0, 1, 2, 3, 0, 1]);
  expect(findPatterns(bachet(), { to: 200 })[0].text).toBe('period 4: g(n) = n mod 4');
  expect(explain(bachet()(6))).toContain("the formula in the game's definition");
});

test.each([
  [undefined, /a name such as/],
  [{ name: '2 heaps', moves }, /a name such as/],
  [{ name: 'a' }, /`moves` to be a function/],
  [{ name: 'a', moves, value: 3 }, /`value` to be a function/],
  [{ name: 'a', moves, certainty: true }, /certainty: expected one of/],
])('the definition %j is refused', (definition, message) => {
  expect(() => defineGame(definition)).toThrow(message);
});

test('only a defined game is taken for one', () => {
  expect(() => parse('*1', { games: [nim] })).toThrow(/a game made by defineGame/);
});
