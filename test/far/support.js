// Rules for the tests of counted effort, and ways to slow them down.
import { heapRule, solve } from '../../src/index.js';
import { searchPatterns } from '../../src/questions/patterns.js';

export const FAR = 10n ** 18n;
export const oneOrTwo = n => [1, 2].filter(k => k <= n).map(k => n - k);
export const atMostHalf = n => [{ from: (n + 1n) / 2n, to: n - 1n }];
export const halveOrThird = n => (n > 0n ? [n / 2n, n / 3n] : []);
export const onBigints = rule => heapRule(rule, { integers: 'bigint' });

/** A table that so little memory bounds is quick to fit. */
export const SMALL = { memory: 0.25 };

/** All of an answer that a user can see. */
export function answerTo(position, options) {
  const { moves, ...rest } = solve(position, options);
  return { ...rest, moves: moves.map(({ text }) => text) };
}

export function patternsOf(game, options) {
  const { patterns, checkedTo, refuted } = searchPatterns(game, options);
  return {
    checkedTo,
    patterns: patterns.map(({ text, validTo }) => [text, validTo]),
    refuted: refuted.map(({ text, failsAt }) => [text, failsAt]),
  };
}

/** The rule, with a real pause before each call. */
export function slowed(rule, milliseconds) {
  return n => {
    for (const end = performance.now() + milliseconds; performance.now() < end; );
    return rule(n);
  };
}

/** Runs the work under a clock that moves only by `advance(milliseconds)`, and by `onReading()` when it is read. */
export function withFakeClock(work, onReading = () => 0) {
  let now = 0;
  performance.now = () => {
    now += onReading();
    return now;
  };
  try {
    return work(milliseconds => {
      now += milliseconds;
    });
  } finally {
    delete performance.now;
  }
}
