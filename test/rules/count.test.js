import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heapFamily } from '../../src/games/entry.js';
import {
  allbut,
  countLosing,
  dawson,
  grundy,
  heapRule,
  kayles,
  lasker,
  nim,
  period,
  subtract,
  table,
} from '../../src/index.js';
import { nimber, nimberJson } from '../support/cli.js';
import { addTo, byValues, tally } from './naive-count.js';
import { thrownBy } from './support.js';

/** Lists every position. */
function enumerate(values, heaps, unordered, first = 0, total = 0) {
  if (heaps === 0) return total === 0 ? 1n : 0n;
  let count = 0n;
  for (let i = unordered ? first : 0; i < values.length; i++) {
    count += enumerate(values, heaps - 1, unordered, i, total ^ values[i]);
  }
  return count;
}

/** Three heaps: the first two fix the value of the third. */
function triples(values) {
  const counts = new Float64Array(2 ** 15);
  for (const value of values) counts[value]++;
  const present = [...counts.keys()].filter(value => counts[value] > 0);
  let total = 0;
  for (const a of present) for (const b of present) total += counts[a] * counts[b] * counts[a ^ b];
  return BigInt(total);
}

const half = heapRule(n => [{ from: Math.ceil(n / 2), to: n - 1 }]);
const GAMES = [
  nim,
  kayles,
  dawson,
  grundy,
  lasker,
  subtract(2, 5, 7),
  subtract({ from: 3, to: 7 }),
  allbut(2, 3),
  half,
];
const modulus = fc.oneof(fc.bigInt(1n, 40n), fc.constantFrom(2n ** 64n, 3n ** 5n, 720720n, 10n ** 9n, 10n ** 9n + 7n));

test('a small count is that of listing every position', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...GAMES),
      fc.nat(4),
      fc.nat(30),
      fc.nat(9),
      fc.boolean(),
      (game, heaps, from, more, unordered) => {
        const to = from + more;
        const expected = enumerate(table(game, to, { from }).values, heaps, unordered);
        expect(countLosing(game, { heaps, from, to, unordered })).toBe(expected);
      },
    ),
    { numRuns: 300 },
  );
});

test('many heaps are counted exactly, and modulo any number', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...GAMES),
      fc.nat(30),
      fc.nat(24),
      fc.boolean(),
      modulus,
      (game, heaps, to, unordered, mod) => {
        const expected = byValues(tally(table(game, to).values), heaps, unordered);
        expect(countLosing(game, { heaps, to, unordered })).toBe(expected);
        expect(countLosing(game, { heaps, to, unordered, mod })).toBe(expected % mod);
        // Were every value 0, every position would lose.
        const won = byValues([[0, BigInt(to + 1)]], heaps, unordered) - expected;
        expect(countLosing(game, { heaps, to, unordered, winning: true })).toBe(won);
        expect(countLosing(game, { heaps, to, unordered, mod, winning: true })).toBe(won % mod);
      },
    ),
    { numRuns: 150 },
  );
});

describe('through a period', () => {
  test('the count is that of the table, with a saltus too', () => {
    const games = [
      nim,
      kayles,
      lasker,
      subtract({ from: 3, to: 7 }),
      subtract({ from: 40, to: 3000 }),
      allbut(2, 3),
      allbut(1, 4, 5, 6),
      allbut(3),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...games), fc.integer({ min: 4097, max: 5000 }), fc.nat(1500), (game, to, width) => {
        for (const from of [to - width, ...(width % 8 ? [] : [width >> 3])]) {
          expect(countLosing(game, { heaps: 3, from, to })).toBe(triples(table(game, to, { from }).values));
        }
      }),
      { numRuns: 50 },
    );
  });

  test.each([
    ['kayles', kayles, 71n, 12n],
    ['dawson', dawson, 52n, 34n],
    ['subtract[2,5,7]', subtract(2, 5, 7), 0n, 22n],
    ['subtract[3..7]', subtract({ from: 3, to: 7 }), 0n, 10n],
  ])('%s reaches 10^18', (_, game, preperiod, period) => {
    const { values } = table(game, preperiod + period - 1n);
    const range = fc.tuple(fc.oneof(fc.bigInt(0n, 99n), fc.bigInt(0n, 10n ** 17n)), fc.bigInt(10n ** 17n, 10n ** 18n));
    fc.assert(
      fc.property(range, fc.nat(9), fc.boolean(), modulus, ([from, to], heaps, unordered, mod) => {
        const counts = new Map();
        for (const [i, value] of values.entries()) {
          const heap = BigInt(i);
          const upTo = last => (last < heap ? 0n : heap < preperiod ? 1n : (last - heap) / period + 1n);
          addTo(counts, value, upTo(to) - upTo(from - 1n));
        }
        const expected = byValues(counts, heaps, unordered);
        expect(countLosing(game, { heaps, from, to, unordered })).toBe(expected);
        expect(countLosing(game, { heaps, from, to, unordered, mod })).toBe(expected % mod);
      }),
      { numRuns: 15 },
    );
  });

  /** Nim, a bit at a time from the top: the state is how many heaps still follow the bits of `to`. */
  function nimByBits(heaps, to) {
    const choose = (n, k) => (k === 0 ? 1n : (choose(n, k - 1) * BigInt(n - k + 1)) / BigInt(k));
    let ways = new Map([[heaps, 1n]]);
    for (const bit of to.toString(2)) {
      const next = new Map();
      for (const [tight, count] of ways) {
        for (let ones = 0; ones <= (bit === '1' ? tight : 0); ones++) {
          const free = tight < heaps ? 2n ** BigInt(heaps - tight - 1) : BigInt(1 - (ones % 2));
          addTo(next, bit === '1' ? ones : tight, count * choose(tight, ones) * free);
        }
      }
      ways = next;
    }
    return [...ways.values()].reduce((sum, count) => sum + count);
  }

  test('Nim reaches any size', () => {
    fc.assert(
      fc.property(fc.nat(7), fc.bigInt(0n, 10n ** 30n), (heaps, to) => {
        expect(countLosing(nim, { heaps, to })).toBe(nimByBits(heaps, to));
      }),
      { numRuns: 30 },
    );
  });

  test('taking 1 to m is Nim within each period, however long that is', () => {
    fc.assert(
      fc.property(fc.nat(5), fc.bigInt(1n, 10n ** 20n), fc.bigInt(1n, 99n), (heaps, most, rounds) => {
        const range = { from: 12345, to: 12344n + rounds * (most + 1n) };
        const expected = rounds ** BigInt(heaps) * nimByBits(heaps, most);
        expect(countLosing(subtract({ from: 1, to: most }), { heaps, ...range })).toBe(expected);
      }),
      { numRuns: 15 },
    );
  });

  test('an odd saltus gives the count of the table', () => {
    const game = allbut(1, 4, 5, 6);
    fc.assert(
      fc.property(fc.nat(3000), fc.nat(2000), (from, more) => {
        const to = from + 4097 + more;
        const { values } = table(game, to, { from });
        const zeros = BigInt(values.filter(value => value === 0).length);
        const ordered = triples(values);
        // Burnside: a swap fixes (a, a, z) and a rotation (z, z, z), where z has the value 0.
        const unordered = (ordered + 3n * BigInt(values.length) * zeros + 2n * zeros) / 6n;
        expect(countLosing(game, { heaps: 3, from, to })).toBe(ordered);
        expect(countLosing(game, { heaps: 3, from, to, unordered: true, mod: 1000 })).toBe(unordered % 1000n);
      }),
      { numRuns: 8, examples: [[0, 0]] },
    );
  });

  test('an odd saltus reaches 10^18', () => {
    // Two heaps lose when their values are equal, so each further period adds the same number of pairs.
    const game = allbut(1, 4, 5, 6);
    const step = BigInt(period(game).period);
    const pairs = to => [...tally(table(game, to).values).values()].reduce((sum, count) => sum + count ** 2n, 0n);
    const expected = pairs(500n) + 10n ** 17n * (pairs(500n + step) - pairs(500n));
    expect(countLosing(game, { heaps: 2, to: 500n + 10n ** 17n * step })).toBe(expected);
  });

  test('the number of heaps may be 10^18', () => {
    // With heaps of 0 or 1, a position loses when it has an even number of ones.
    const heaps = 10n ** 18n;
    expect(countLosing(nim, { heaps, to: 1, unordered: true })).toBe(heaps / 2n + 1n);
    // That is 2^(heaps - 1) ordered ones; 2^3 ≡ 1 modulo 7, and 3 divides heaps - 1.
    expect(countLosing(nim, { heaps, to: 1, mod: 7 })).toBe(1n);
  });
});

test.each([
  ['only a conjectured period', half, { heaps: 3, to: 10n ** 18n }, 'no proved period'],
  ['many heaps and an odd saltus', allbut(1, 4, 5, 6), { heaps: 99, to: 10n ** 18n }, 'saltus 3'],
  ['a count too long to hold', nim, { heaps: 10n ** 9n, to: 100 }, 'bits', { kind: 'take-modulus' }],
  ['too many unordered heaps', nim, { heaps: 10n ** 12n, to: 10n ** 12n, unordered: true, mod: 7 }, 'unordered'],
])('there is no count with %s', (_, game, options, reason, remedy) => {
  expect(thrownBy(() => countLosing(game, options))).toMatchObject({
    code: 'out-of-reach',
    message: expect.stringContaining(reason),
    remedy,
  });
});

test.each([
  [nim(3), { heaps: 2, to: 3 }],
  [nim, undefined],
  [nim, { to: 3 }],
  [nim, { heaps: 2.5, to: 3 }],
  [nim, { heaps: 2, from: 4, to: 3 }],
  [nim, { heaps: 2, to: 3, mod: 0 }],
])('bad arguments are refused: %#', (game, options) => {
  expect(thrownBy(() => countLosing(game, options)).code).toBe('bad-input');
});

test('a family of the notation is counted as its game is', () => {
  expect(countLosing(heapFamily(nim), { heaps: 3, from: 1, to: 7 })).toBe(42n);
});

test('the command prints the count, and names a flag that is wrong', () => {
  const range = ['--heaps', '3', '--from', '1', '--to', '7'];
  expect(nimberJson(['count', 'nim', ...range])).toEqual({ result: '42', certainty: 'proved' });
  // The seven lines of the Fano plane.
  expect(nimber(['count', 'nim', ...range, '--unordered', '--mod', '5']).stdout).toBe('2\n');
  expect(nimber(['count', 'nim', ...range, '--mod', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--mod'),
  });
  expect(nimber(['count', 'wythoff', ...range])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('one heap'),
  });
});
