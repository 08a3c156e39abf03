import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { findRepetition } from '../../src/heap/period.js';
import { grundy, heapGame, kayles, LimitError, nim, officers, period, solve, sum, table } from '../../src/index.js';
import { seeded } from '../support/naive.js';
import { naiveOctal, naivePeriod } from './naive.js';
import { expectSame, fixture, octalCodes, valuesOf } from './support.js';

const { trivial, solved } = fixture('octal-periods');
const MOST_HEAPS_IN_A_TEST = 10 ** 6;

test('every short published period is proved, soon after it can be, and not before', () => {
  for (const [code, preperiod, length] of [...trivial, ...solved]) {
    const needed = 2 * (preperiod + length) + code.length - 2;
    if (needed > MOST_HEAPS_IN_A_TEST) continue;
    const game = heapGame(code);
    expect(period(game), code).toEqual({ certainty: 'proved', period: length, preperiod, saltus: 0 });
    expect(game.rules.source.tabulated, code).toBeLessThanOrEqual(1.07 * needed + 70);
    if (!/[4-7]/.test(code) || code === '4.0') continue;
    expect(period(heapGame(code), { max: needed - 1 }).period, code).toBe(length);
    for (const asked of [game, heapGame(code)])
      expect(() => period(asked, { max: needed - 2 }), code).toThrow(LimitError);
  }
});

test('no code gets a period that a longer table breaks, or one that is not the least', () => {
  let found = 0;
  for (let digits = 0; digits < 1024; digits++) {
    const code = `${digits < 512 ? 0 : 4}.${(digits % 512).toString(8).padStart(3, '0')}`;
    const values = naiveOctal(code, 360);
    const expected = naivePeriod(values);
    if (expected && 2 * (expected.preperiod + expected.period) < 110) {
      expect(period(heapGame(code), { max: 120 }), code).toEqual({ certainty: 'proved', ...expected });
      found++;
    } else if (!expected) expect(() => period(heapGame(code), { max: 120 }), code).toThrow(/no period found/);
  }
  expect(found).toBeGreaterThan(400);
});

test('0.4 has no period in its first zeros', () => {
  for (const max of [0, 1, 2, 3]) {
    const message = expect.stringContaining(`heaps 0 to ${max}`);
    const refusal = expect.objectContaining({ message, remedy: { kind: 'search-further' } });
    expect(() => period(heapGame('0.4'), { max })).toThrow(refusal);
  }
});

test('the search finds the least period that meets the criterion, in tables full of near misses', () => {
  const bits = maxLength => fc.array(fc.nat(1), { minLength: 1, maxLength });
  const stretches = fc.array(fc.tuple(bits(7), fc.integer({ min: 1, max: 60 })), { minLength: 1, maxLength: 4 });
  const criteria = fc.record({
    factor: fc.integer({ min: 1, max: 3 }),
    margin: fc.integer({ min: 1, max: 9 }),
    start: fc.nat(1),
  });
  fc.assert(
    fc.property(stretches, criteria, (parts, { factor, margin, start }) => {
      const values = parts.flatMap(([word, times]) => Array(times).fill(word).flat());
      let expected;
      for (let length = values.length; length >= 1; length--) {
        const preperiod =
          values.findLastIndex((value, i) => i + length < values.length && value !== values[i + length]) + 1;
        const needed = factor * (Math.max(preperiod, start) + length) + margin;
        if (needed <= values.length) expected = { period: length, preperiod, saltus: 0 };
      }
      expect(findRepetition(values, { factor, margin, start, saltus: false })).toEqual(expected);
    }),
    { numRuns: 400 },
  );
});

test('the search misses no period in a long table, wherever its probes fall', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.integer({ min: 40_000, max: 90_000 }), fc.nat(1), (seed, head, saltus) => {
      const next = seeded(seed);
      const [preperiod, length] = seed % 2 ? [1 + (seed % 3), head] : [head, 1 + next(3000)];
      const values = Array.from({ length: preperiod + length }, () => next(4));
      values[preperiod - 1] = 9;
      while (values.length < 2 * (preperiod + length) + 3) values.push(values[values.length - length] + saltus);
      const criterion = { factor: 2, margin: 3, start: 1, saltus: true };
      expect(findRepetition(values, criterion)).toEqual({ period: length, preperiod, saltus });
      expect(findRepetition(values.slice(0, -1), criterion)).toBeUndefined();
    }),
    { numRuns: 20 },
  );
});

test('a table past the proof goes on by the period, from any heap', () => {
  const codes = fc.constantFrom(...trivial.map(([code]) => code));
  fc.assert(
    fc.property(codes, fc.nat(2000), (code, from) => {
      expectSame(table(heapGame(code), 2000, { from }).values, naiveOctal(code, 2000).slice(from), code);
    }),
  );
});

test('a heap of any size gets a legal move to any value that a like heap can reach', () => {
  const games = fc.constantFrom(...trivial.filter(([code]) => /[4-7]/.test(code)));
  fc.assert(
    fc.property(games, fc.bigInt(10n ** 17n, 10n ** 30n), fc.nat(9), ([code, preperiod, length], heap, other) => {
      const values = naiveOctal(code, 1500);
      const small = n => (n < 1000n ? Number(n) : 1000 + Number((n - 1000n) % BigInt(length)));
      expect(preperiod).toBeLessThan(1000);
      const { rules } = heapGame(code);
      expect(solve(sum(heapGame(code)(heap), nim(other))).value).toBe(BigInt(values[small(heap)] ^ other));
      const [option] = rules.optionsWithValue(heap, BigInt(other), new Budget());
      const digitOf = taken => Number(code.replace('.', '')[taken] ?? 0);
      const like = small(heap);
      const reachable = [0, 1, 2, 3].some(
        taken =>
          (digitOf(taken) & 2 && values[like - taken] === other) ||
          (digitOf(taken) & 4 &&
            values.some(
              (value, part) => part > 0 && part < like - taken && (value ^ values[like - taken - part]) === other,
            )),
      );
      expect(option !== undefined).toBe(reachable);
      if (!option) return;
      const taken = option.parts.reduce((rest, part) => rest - part, heap);
      expect(digitOf(Number(taken)) & (1 << option.parts.length)).not.toBe(0);
      expect(option.parts.reduce((xor, part) => xor ^ values[small(part)], 0)).toBe(other);
    }),
  );
});

test('what no theorem covers is conjectured, and says so in a sum', () => {
  const game = heapGame('0.3F');
  expect(period(game, { max: 600 })).toEqual({
    certainty: 'conjectured',
    checkedTo: 600,
    period: 6,
    preperiod: 0,
    saltus: 3,
  });
  expect(period(heapGame('0.7=7='), { max: 2000 }).certainty).toBe('conjectured');
  expect(solve(game(500)).certainty).toBe('proved');
  const position = sum(heapGame('0.[7]')(10n ** 18n), kayles(5));
  expect(solve(position)).toMatchObject({ certainty: 'conjectured', value: (10n ** 18n) ^ 4n });
  expect(() => solve(position, { proved: true })).toThrow(LimitError);
});

test('a code with three parts has a proved period', () => {
  const game = heapGame('0.B');
  expect(period(game)).toEqual({ certainty: 'proved', ...naivePeriod(table(game, 200).values) });
});

test('a heap out of reach is a limit that says how far the work got', () => {
  for (const game of [officers, grundy]) {
    expect(() => solve(game(10n ** 18n), { timeout: 0.1 })).toThrow(/no answer within 0.1 s: stopped after \d+ /);
  }
  expect(() => valuesOf(heapGame('0.106'), 10 ** 7, { memory: 1 })).toThrow(/limit of 1 MiB: stopped after 1048576 /);
});

const splitAmounts = code => [...code.replace('.', '')].flatMap((digit, taken) => (digit >= 4 ? [taken] : []));

function rareHeaps(code, values, mask, parity) {
  const [amount] = splitAmounts(code);
  const ones = heap => (values[heap] & mask).toString(2).replaceAll('0', '').length;
  return [...values.keys()].filter(heap => (ones(heap) + (parity ? heap + amount : 0)) % 2 === 0);
}

function fewestRare(code, values) {
  const parities = new Set(splitAmounts(code).map(amount => amount % 2)).size === 1 ? [false, true] : [false];
  const masks = Array.from({ length: 2 * Math.max(...values) + 1 }, (_, mask) => mask);
  return Math.min(...masks.flatMap(mask => parities.map(parity => rareHeaps(code, values, mask, parity).length)));
}

test('the statistics name the mask with the fewest rare heaps, also past a proof', () => {
  const splitting = octalCodes(3).filter(code => /[4-7]/.test(code));
  fc.assert(
    fc.property(splitting, fc.nat(500), (code, to) => {
      const values = naiveOctal(code, to);
      const fewest = fewestRare(code, values);
      const { rareMask, rareParity, rareCount, lastRare } = heapGame(code).rules.statistics(to, new Budget());
      const rare = rareHeaps(code, values, rareMask, rareParity);
      expect([rareCount, rare.length, lastRare], code).toEqual([fewest, fewest, rare.at(-1) ?? null]);
    }),
  );
  for (const [code, to] of [
    ['0.106', 9001],
    ['0.127', 7000],
    ['0.6', 5001],
    ['0.156', 40_001],
  ]) {
    const { rules } = heapGame(code);
    const { rareMask, rareParity, rareCount, lastRare } = rules.statistics(to, new Budget());
    const rare = rareHeaps(code, [...valuesOf(heapGame(code), to)], rareMask, rareParity);
    expect([rareCount, lastRare], code).toEqual([rare.length, rare.at(-1)]);
  }
  const far = kayles.rules.statistics(10 ** 15, new Budget());
  expect(far).toEqual(kayles.rules.statistics(100, new Budget()));
});
