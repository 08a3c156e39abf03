// The speed of the machine may end a question, but never changes its answer.
import { describe, expect, test } from 'vitest';
import { heapRule, positionRule, solve } from '../../src/index.js';
import { searchPatterns } from '../../src/questions/patterns.js';
import { withRule } from '../rules/support.js';
import { seeded } from '../support/naive.js';
import {
  answerTo,
  atMostHalf,
  FAR,
  halveOrThird,
  onBigints,
  oneOrTwo,
  patternsOf,
  SMALL,
  slowed,
  withFakeClock,
} from './support.js';

const TIMEOUT = expect.objectContaining({ name: 'LimitError', code: 'timeout' });
const king = ([a, b]) =>
  [
    [a - 1, b],
    [a, b - 1],
    [a - 1, b - 1],
  ].filter(([x, y]) => x >= 0 && y >= 0);

/** Each takes a function that wraps the rule, and limits. */
const QUESTIONS = {
  'a heap within a table': (wrap, limits) => answerTo(heapRule(wrap(oneOrTwo))(20_000), limits),
  'a far heap': (wrap, limits) => answerTo(heapRule(wrap(oneOrTwo))(10 ** 12), limits),
  'a far heap with a far move': (wrap, limits) => answerTo(onBigints(wrap(atMostHalf))(FAR), { ...SMALL, ...limits }),
  'a far heap that reaches few': (wrap, limits) => answerTo(onBigints(wrap(halveOrThird))(FAR), limits),
  'a far pair': (wrap, limits) => answerTo(positionRule(wrap(king))(10 ** 12 + 1, 10 ** 9), { ...SMALL, ...limits }),
  'a search for patterns': (wrap, limits) => patternsOf(heapRule(wrap(oneOrTwo)), { effort: 50_000, ...limits }),
};

describe.each(Object.entries(QUESTIONS))('%s', (_, ask) => {
  const delayed = delay => rule => position => {
    delay();
    return rule(position);
  };
  const instant = delayed(() => {});

  test('has the same answer when each call takes 0.5 ms, or the clock jumps', () => {
    const expected = ask(instant, {});
    expect(
      withFakeClock(advance =>
        ask(
          delayed(() => advance(0.5)),
          {},
        ),
      ),
    ).toEqual(expected);
    const random = seeded(1);
    const jump = () => (random(50) === 0 ? 3000 : 0);
    expect(withFakeClock(() => ask(instant, { timeout: 1e9 }), jump)).toEqual(expected);
  });

  test('has that answer or none under a timeout', () => {
    const under = timeout =>
      withFakeClock(advance =>
        ask(
          delayed(() => advance(0.5)),
          { timeout },
        ),
      );
    const [expected, seconds] = withFakeClock(advance => [
      ask(
        delayed(() => advance(0.5)),
        {},
      ),
      performance.now() / 1000,
    ]);
    expect(under(1.01 * seconds)).toEqual(expected);
    for (const share of [0.01, 0.3]) expect(() => under(share * seconds)).toThrow(TIMEOUT);
  });
});

test('take 1 or 2 is proved at 20000 under a real delay', () => {
  const expected = answerTo(heapRule(oneOrTwo)(20_000));
  expect(expected).toMatchObject({ certainty: 'proved', value: 2n });
  expect(answerTo(heapRule(slowed(oneOrTwo, 0.05))(20_000))).toEqual(expected);
});

test.each([
  ['waits for the clock', 'for (const end = performance.now() + 0.02; performance.now() < end; );'],
  ['runs a long loop', 'for (let i = 0; i < 30000; i++);'],
])('a rule in a file that %s is not charged for it', (_, delay) => {
  const ask = start => {
    const { position } = withRule(`export function heap(n) { ${start} return n > 1 ? [n - 1, n - 2] : n ? [0] : []; }`);
    return [answerTo(position('rule[f.js](20000)')), answerTo(position('rule[f.js](10^12)'), SMALL)];
  };
  expect(ask(delay)).toEqual(ask(''));
});

test('`seconds` bounds the table, and running out of it is no error', () => {
  const checkedIn = (seconds, limits) =>
    withFakeClock(advance => {
      const rule = n => {
        advance(1);
        return oneOrTwo(n);
      };
      return searchPatterns(heapRule(rule), { seconds, ...limits }).checkedTo;
    });
  expect([checkedIn(0.9), checkedIn(3.5), checkedIn(3.5, { timeout: 1000 })]).toEqual([768, 3072, 3072]);
  expect(() => checkedIn(100, { timeout: 2 })).toThrow(TIMEOUT);
});

test('a closure that hides a growing cost ends the question, and gets no untested conjecture', () => {
  withFakeClock(advance => {
    const rule = n => {
      advance(n / 1e5);
      return oneOrTwo(n);
    };
    expect(() => solve(heapRule(rule)(FAR))).toThrow(TIMEOUT);
    expect(() => searchPatterns(heapRule(rule), { to: 1000 })).toThrow('work that cannot be counted');
  });
});
