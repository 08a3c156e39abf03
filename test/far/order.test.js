// An answer depends on the question, and not on what the game was asked before.
import { expect, test } from 'vitest';
import { heapGame, heapRule, solve, table } from '../../src/index.js';
import { answerTo, atMostHalf, FAR, halveOrThird, onBigints, oneOrTwo, patternsOf, SMALL } from './support.js';

test.each([
  [
    'take 1 or 2',
    () => heapRule(oneOrTwo),
    [
      game => answerTo(game(10 ** 12), SMALL),
      game => answerTo(game(10 ** 12), { memory: 0.5 }),
      game => answerTo(game(300_000)),
      game => patternsOf(game, { effort: 20_000 }),
      game => table(game, 100_000).values.at(-1),
    ],
  ],
  [
    'a late change',
    () => heapRule(n => [1, 2, 3e6].filter(k => k <= n).map(k => n - k)),
    [game => patternsOf(game, { to: 1000 }), game => patternsOf(game, { effort: 5000 })],
  ],
  [
    'long runs',
    () => heapRule(n => [{ from: Math.ceil(n ** 0.25), to: Math.min(Math.floor(n ** 0.5), n - 1) }]),
    [game => answerTo(game(2 ** 52), SMALL), game => patternsOf(game, { to: 2048 })],
  ],
])('%s: every question has the answer that a new game gives', (_, create, questions) => {
  const alone = questions.map(ask => ask(create()));
  const [forwards, backwards] = [create(), create()];
  expect(questions.map(ask => ask(forwards))).toEqual(alone);
  expect(questions.toReversed().map(ask => ask(backwards))).toEqual(alone.toReversed());
});

test('searches that fail leave later ones their whole effort', () => {
  // An odd heap has a move to nearly every smaller one, which no search can list.
  const game = onBigints(n => (n % 2n === 1n ? [{ from: 0n, to: n - 1n }] : n > 0n ? [2n * (n / 4n)] : []));
  for (let heap = FAR + 1n; heap < FAR + 7n; heap += 2n) expect(solve(game(heap), SMALL).certainty).toBe('conjectured');
  expect(solve(game(FAR)).certainty).toBe('proved');
});

test('what earlier questions left in the memo gives way to a later one', () => {
  const game = onBigints(halveOrThird);
  for (let digit = 1n; digit < 10n; digit++) {
    const position = rule => rule(digit * 111_111_111_111_111_111n);
    const alone = answerTo(position(onBigints(halveOrThird)), SMALL);
    expect([alone.certainty, answerTo(position(game), SMALL)]).toEqual(['proved', alone]);
  }
});

test('the pattern is tested at the heap of every question, however many came before', () => {
  const secret = 10n ** 15n + 12_345n;
  const game = onBigints(n => (n === secret ? [{ from: 0n, to: n - 1n }] : atMostHalf(n)));
  for (let heap = FAR; heap < FAR + 20n; heap++) solve(game(heap), SMALL);
  expect(() => solve(game(secret), SMALL)).toThrow(`fails at ${secret}`);
});

test('a built-in game has the same table for patterns when a longer one is cached', () => {
  const game = heapGame('0.6');
  const first = patternsOf(game, { effort: 50_000 });
  table(game, 4 * first.checkedTo);
  expect(patternsOf(game, { effort: 50_000 })).toEqual(first);
});
