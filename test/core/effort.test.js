import { afterEach, expect, test, vi } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { explain, legalMoves, opponent, positionRule, staircase, stubbornMove } from '../../src/index.js';

afterEach(() => vi.restoreAllMocks());

function spend(budget, steps) {
  for (let i = 0; i < steps; i++) budget.tick();
  return steps;
}

/** Each look at the clock finds it a second later. */
function racingClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    now += 1000;
    return now;
  });
}

test('an attempt gets exactly its effort, whatever was spent before it', () => {
  const budget = new Budget();
  spend(budget, 5000);
  expect([100, 101, 100].map(steps => budget.attempt(100, child => spend(child, steps)))).toEqual([
    100,
    undefined,
    100,
  ]);
  expect(budget.steps).toBe(5301);
});

test('an inner attempt does not hide that the outer one is spent, even under patience', () => {
  const work = outer => outer.patience(60).attempt(1000, inner => spend(inner, 500)) ?? 'went on';
  expect(new Budget().attempt(100, work)).toBeUndefined();
});

test('an attempt gives way to lack of memory, but never to the clock or an abort', () => {
  expect(new Budget({ memory: 1 }).attempt(10, child => child.require(2 ** 21, 'a table') ?? 'fits')).toBeUndefined();
  const work = child => spend(child, 10_000);
  expect(() => new Budget({ signal: { aborted: true } }).attempt(1e6, work)).toThrow(/interrupted/);
  racingClock();
  expect(() => new Budget({ timeout: 2 }).attempt(1e6, work)).toThrow(/no answer within 2 s/);
});

test('an explanation and the sampled moves are the same on a slow machine', () => {
  const answers = () => {
    const walk = positionRule(n => (n > 0 ? [n - 1, n >> 1] : []));
    const stairs = staircase(Array.from({ length: 300 }, (_, i) => (i % 2) * 3));
    expect([...legalMoves(stairs)].length).toBeGreaterThan(400);
    const random = opponent({ skill: 0, seed: 7 });
    return [explain(walk(40)), stubbornMove(stairs).text, random(stairs).text, random(stairs).text];
  };
  const expected = answers();
  expect(expected[0]).toContain('move to rule(20)');
  racingClock();
  expect(answers()).toEqual(expected);
});
