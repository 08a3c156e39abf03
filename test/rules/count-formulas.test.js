// Counting through a formula: how many heaps have each value, the count from those, and the two together.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { coinTurning, countLosing, countPositions, heapRule, table } from '../../src/index.js';
import { evaluator, Undefined } from '../../src/pattern/evaluate.js';
import * as routines from '../../src/pattern/routines.js';
import { sequencesThrough } from '../../src/pattern/sequences.js';
import { affine, binary, call, choice, over, plus, tabulate, term } from '../../src/pattern/term.js';
import { countByFormula } from '../../src/questions/count/by-formula.js';
import { countByClasses, maskClasses } from '../../src/questions/count/by-values.js';
import { formulaValues } from '../../src/questions/count/formula-values.js';
import { discoverSequence } from '../../src/rules/discovery/discover-sequence.js';
import { digits, total, upTo, xorOf } from '../pattern/support.js';
import { seeded } from '../support/naive.js';
import { addTo, byValues, tally } from './naive-count.js';
import { thrownBy } from './support.js';

const FAR = 10n ** 18n;
const modulo = (operand, divisor) => binary(operand, '%', divisor);
const of = (routine, input = 'n') => call(routine, input);
const formulaOf = (clauses, exceptions = []) => ({
  kind: 'formula',
  of: 'values',
  modulus: clauses.length,
  clauses,
  exceptions: new Map(exceptions),
});
const plain = (value, exceptions) => formulaOf([{ term: value }], exceptions);
const sequence = (...members) => [...sequencesThrough(members, new Budget())][0];
const fitted = value => discoverSequence(upTo(0, 600).map(value).map(BigInt), 0, new Budget()).values;

function listed(progressions) {
  const counts = new Map();
  for (const { first, step, count, weight } of progressions) {
    for (let i = 0n; i < count; i++) addTo(counts, first + i * step, weight);
  }
  return counts;
}

const sorted = counts => [...counts].sort(([a], [b]) => Number(a - b)).join(' ');

function heapByHeap(formula, from, to) {
  const [run, budget] = [evaluator(formula), new Budget()];
  return tally(upTo(0, Number(to - from)).map(i => run([from + BigInt(i)], budget)));
}

function expectValues(formula, from, to) {
  expect(sorted(listed(formulaValues(formula, { from, to }, new Budget())))).toBe(
    sorted(heapByHeap(formula, from, to)),
  );
}

const count = (formula, from, to, heaps, unordered = false, modulus = undefined) =>
  countByFormula(
    formula,
    { range: { from, to }, selection: { size: to - from + 1n, count: BigInt(heaps), modulus }, unordered },
    new Budget(),
  );

const { digitCount, digitSum, lowBit, lowestPlace, squareRoot, trailingZeros, zeckendorf } = routines;
const [triangular, geometric] = [sequence(3, 4, 6, 9, 13, 18, 24, 31), sequence(1, 3, 7, 15, 31, 63, 127)];
const lasker = plain(plus('n', tabulate([-1, 0, 0, 1], modulo('n', 4), 'values')), [[0, 0]]);
const oddSaltus = plain(plus(affine(3, over('n', 5), 0), tabulate([0, 1, 0, 2, 1], modulo('n', 5), 'values')), [
  [2, 9],
]);
const passing = from => ({ term: term('g'), from });
const takeThird = formulaOf([{ term: term('q') }, passing(affine(2, 'q', 0)), passing(affine(2, 'q', 1))]);
const onSquares = choice(of(triangular.has), 7, modulo(of(triangular.rank), 3));

const FORMULAS = {
  'a period with a saltus': lasker,
  'an odd saltus': oddSaltus,
  'a period beyond any table': plain(
    choice(binary(modulo('n', 10 ** 8 + 7), '==', 900), 3, modulo(modulo('n', 10 ** 8 + 7), 3)),
  ),
  'trailing zeros': plain(of(trailingZeros(3), plus('n', 1))),
  'the lowest bit': plain(of(lowBit())),
  'the bit count': plain(modulo(of(digitSum(2)), 3)),
  'the length': plain(binary('n', '-', binary(1, '<<', plus(of(digitCount(2)), -1))), [[0, 0]]),
  'the place of a digit': plain(of(routines.odious(), of(lowestPlace(4, 3)))),
  'thin geometric sets': plain(choice(of(geometric.has), 0, modulo('n', 5))),
  'geometric runs': plain(modulo(of(geometric.rank), 4)),
  'square runs': plain(modulo(of(squareRoot()), 5)),
  'triangular runs and their starts': plain(onSquares),
  'those in residue classes': formulaOf([{ term: term(1) }, { term: onSquares }, { term: onSquares }], [[13, 2]]),
  'take a third': takeThird,
  'take 30%': formulaOf([
    {
      ...passing(plus(binary('n', '-', over(affine(3, 'n', 0), 10)), -1)),
      unless: { test: binary(modulo(affine(3, 'n', 0), 10), '<', 3), term: over(affine(3, 'n', 0), 10) },
    },
  ]),
  'a recurrence that changes the value': formulaOf(
    [
      { term: affine(-1, 'g', 5), from: term('q') },
      passing(term('q')),
      { term: modulo(plus('g', 1), 6), from: term('q') },
    ],
    [[0, 2]],
  ),
};

const SLOWER_FORMULAS = {
  'the digit sum': () => plain(of(digitSum(10))),
  'Zeckendorf terms': () => plain(of(zeckendorf('terms'))),
  'the least Zeckendorf term': () => plain(of(zeckendorf('least'))),
  'the powers of 2 apart': () => fitted(n => (n & (n - 1) ? n - digits(n, 2).length : 0)),
  'an XOR of digits': () => fitted(n => xorOf(digits(n, 7))),
  'an automaton from the lowest digit': () =>
    fitted(n => total(digits(n, 2).map((bit, i, all) => bit & all[i + 1])) % 2),
  'an automaton from the highest digit': () =>
    fitted(n => digits(n, 3).reduceRight((state, digit) => [0, 1, 2, 2, 0, 3, 3, 3, 1, 1, 2, 0][3 * state + digit], 0)),
};

describe('the values of a range are those of its heaps', () => {
  const random = seeded(1);
  const expectRanges = formula => {
    expectValues(formula, 0n, BigInt(700 + random(400)));
    const from = BigInt(random(10 ** 6));
    expectValues(formula, from, from + BigInt(random(500)));
  };

  test.each(Object.entries(FORMULAS))('%s', (_, formula) => {
    expectRanges(formula);
    expectValues(formula, FAR - 20n, FAR + 20n);
    const all = formulaValues(formula, { from: 5n, to: 10n ** 9n }, new Budget().child(1_000_000));
    expect(all.reduce((sum, { count, weight }) => sum + count * weight, 0n)).toBe(10n ** 9n - 4n);
  });

  test.each(Object.entries(SLOWER_FORMULAS))('%s', (_, make) => {
    const formula = make();
    expectRanges(formula);
    // Heap by heap, it would take a hundred times these steps.
    expect(() => formulaValues(formula, { from: 1n, to: 10n ** 8n }, new Budget().child(5_000_000))).not.toThrow();
  });

  test('random terms', () => {
    const OPERATORS = ['+', '-', '*', '/', '%', '/', '%', '^', '&', '|', '==', '!=', '<', '>', '&&', '||'];
    const randomTerm = depth => {
      if (depth === 0) return term(random(3) ? 'n' : random(40));
      if (random(8) === 0) return choice(randomTerm(depth - 1), randomTerm(depth - 1), randomTerm(depth - 1));
      return binary(randomTerm(depth - 1), OPERATORS[random(16)], random(3) ? 1 + random(24) : randomTerm(depth - 1));
    };
    let compared = 0;
    for (let round = 0; round < 200; round++) {
      const formula = formulaOf(
        upTo(0, random(3)).map(() => ({ term: randomTerm(1 + random(4)) })),
        [[random(99), 1]],
      );
      const from = BigInt(random(60));
      const to = from + BigInt(random(200));
      try {
        heapByHeap(formula, from, to);
      } catch {
        expect(() => formulaValues(formula, { from, to }, new Budget())).toThrow(Undefined);
        continue;
      }
      expectValues(formula, from, to);
      compared++;
    }
    expect(compared).toBeGreaterThan(100);
  });
});

/** Up to three heaps, by the definition and Burnside's lemma. */
function fewHeaps(counts, heaps, unordered) {
  const entries = [...counts].map(([value, times]) => [Number(value), Number(times)]);
  const times = new Float64Array(2 ** 16);
  for (const [value, weight] of entries) times[value] = weight;
  const [size, zeros] = [total(entries.map(([, weight]) => weight)), times[0]];
  if (heaps === 2)
    return BigInt((total(entries.map(([, weight]) => weight ** 2)) + (unordered ? size : 0)) / (unordered ? 2 : 1));
  let ordered = 0;
  for (const [a, x] of entries) for (const [b, y] of entries) ordered += x * y * times[a ^ b];
  return BigInt(unordered ? (ordered + 3 * size * zeros + 2 * zeros) / 6 : ordered);
}

describe('the count is that of the values', () => {
  const mod = fc.option(fc.constantFrom(1n, 12n, 2n ** 64n, 720720n, 10n ** 9n + 7n), { nil: undefined });
  const expectCount = (values, heaps, unordered, modulus, expected) => {
    const size = values.reduce((sum, { count, weight }) => sum + count * weight, 0n);
    const classes = maskClasses(values, new Budget());
    const found = countByClasses(classes, { size, count: BigInt(heaps), modulus }, unordered, new Budget());
    expect(found).toBe(modulus ? expected % modulus : expected);
  };

  test('few values, however wide', () => {
    const weights = fc.array(fc.tuple(fc.nat(63), fc.bigInt(1n, FAR)), { minLength: 1, maxLength: 12, size: 'max' });
    fc.assert(
      fc.property(weights, fc.nat(11), fc.boolean(), mod, (given, heaps, unordered, modulus) => {
        // Writing each value twice over changes no XOR that is 0.
        const wide = given.map(([value, weight]) => ({
          first: BigInt(value) * (2n ** 70n + 1n),
          step: 1n,
          count: 1n,
          weight,
        }));
        const counts = given.reduce((all, [value, weight]) => addTo(all, value, weight), new Map());
        expectCount(wide, heaps, unordered, modulus, byValues(counts, heaps, unordered));
      }),
      { numRuns: 40 },
    );
  });

  test('runs of values, in steps of powers of 2', () => {
    const run = fc.record({
      first: fc.bigInt(0n, 999n),
      step: fc.constantFrom(1n, 2n, 8n, 3n),
      count: fc.bigInt(1n, 200n),
      weight: fc.bigInt(1n, 5n),
    });
    const long = { first: 3n, step: 1n, count: 300n, weight: 1n };
    fc.assert(
      fc.property(
        fc.array(run, { maxLength: 5 }),
        fc.constantFrom(2, 3),
        fc.boolean(),
        mod,
        (runs, heaps, unordered, modulus) => {
          expectCount([long, ...runs], heaps, unordered, modulus, fewHeaps(listed([long, ...runs]), heaps, unordered));
        },
      ),
      { numRuns: 12 },
    );
  });

  test.each([5, 12])('runs of values, for %i heaps', heaps => {
    const runs = [
      { first: 0n, step: 1n, count: 200n, weight: 3n },
      { first: 37n, step: 2n, count: 90n, weight: 1n },
    ];
    // The transform by its definition.
    const counts = [...listed(runs)];
    const sign = bits => (total(digits(Number(bits), 2)) % 2 ? -1n : 1n);
    const entries = upTo(0, 255).map(mask =>
      counts.reduce((sum, [value, times]) => sum + times * sign(value & BigInt(mask)), 0n),
    );
    expectCount(runs, heaps, false, undefined, entries.reduce((sum, entry) => sum + entry ** BigInt(heaps), 0n) / 256n);
  });

  test('an odd saltus', () => {
    // Two heaps lose when their values are equal, so each further period adds the same number of pairs.
    const pairs = to => fewHeaps(heapByHeap(oddSaltus, 1n, to), 2, false);
    expect(count(oddSaltus, 1n, 502n + 5n * FAR, 2)).toBe(pairs(502n) + FAR * (pairs(507n) - pairs(502n)));
    expect(thrownBy(() => count(oddSaltus, 1n, FAR, 99)).message).toContain('fewer heaps than 99');
  });

  test('the primes are refused, unless the range is short', () => {
    const formula = plain(of(routines.factorCount()));
    expect(thrownBy(() => count(formula, 1n, FAR, 3))).toMatchObject({
      code: 'out-of-reach',
      message: expect.stringContaining('depends on the primes'),
    });
    const [from, to] = [10n ** 9n, 10n ** 9n + 50n];
    expect(count(formula, from, to, 3)).toBe(fewHeaps(heapByHeap(formula, from, to), 3, false));
  });
});

describe('coin-turning games', () => {
  test.each(['ruler', 'turnips', 'mock-turtles', 'turning-turtles', 'twins', 'motley', '3+'])(
    '%s agrees with its table',
    code => {
      const [game, random] = [coinTurning(code), seeded(2)];
      for (let round = 0; round < 6; round++) {
        const [from, heaps, unordered] = [random(3) && random(8), random(7), round % 2 === 1];
        const to = from + random(code === 'motley' || code === '3+' ? 9 : 40);
        const expected = byValues(tally(table(game, to, { from }).values), heaps, unordered);
        expect(countLosing(game, { heaps, from, to, unordered })).toBe(expected);
        expect(countLosing(game, { heaps, from, to, unordered, mod: 720 })).toBe(expected % 720n);
      }
    },
  );

  test.each(['ruler', 'turnips', 'mock-turtles'])(
    '%s agrees with a table of more heaps than are evaluated one by one',
    code => {
      const game = coinTurning(code);
      const heaps = code === 'mock-turtles' ? 2 : 3;
      expect(countLosing(game, { heaps, to: 17_000 })).toBe(fewHeaps(tally(table(game, 17_000).values), heaps, false));
    },
  );

  test('they reach 10^18, proved', () => {
    // Four values that are powers of 2 XOR to 0 only as two equal pairs.
    const times = upTo(0, 59).map(bit => ((FAR >> BigInt(bit)) + 1n) / 2n);
    const powers = exponent => times.reduce((sum, item) => sum + item ** exponent, 0n);
    const options = { heaps: 4, from: 1, to: FAR };
    expect(countPositions(coinTurning('ruler'), options)).toEqual({
      certainty: 'proved',
      count: 3n * powers(2n) ** 2n - 2n * powers(4n),
    });
    expect(countLosing(coinTurning('motley'), options)).toBe(3n * FAR ** 2n - 2n * FAR);
    // Any three of the first 2^60 odious numbers XOR to a fourth.
    expect(countLosing(coinTurning('mock-turtles'), { ...options, to: 2n ** 60n })).toBe(2n ** 180n);
    expect(thrownBy(() => countLosing(coinTurning('ruler'), { ...options, heaps: FAR, mod: 7 })).message).toContain(
      'fewer heaps',
    );
  });
});

describe("a user's rule", () => {
  const takeOneOrTwo = n => [n - 1, n - 2].filter(left => left >= 0);

  test('a range beyond its table is counted through the formula, as a conjecture', () => {
    // A third of the heaps have each of the values 0, 1 and 2.
    const answer = countPositions(heapRule(takeOneOrTwo), { heaps: 2, from: 1, to: 3n * FAR, winning: true });
    expect(answer).toEqual({ certainty: 'conjectured', checkedTo: expect.any(Number), count: 6n * FAR ** 2n });
  });

  test('a conjecture is refused where a proof is asked for', () => {
    const [game, options] = [heapRule(takeOneOrTwo), { heaps: 2, to: FAR }];
    expect(thrownBy(() => countLosing(game, options)).code).toBe('out-of-reach');
    expect(thrownBy(() => countPositions(game, { ...options, proved: true })).code).toBe('out-of-reach');
    expect(countPositions(game, { heaps: 2, to: 29_999 })).toEqual({ certainty: 'proved', count: 300_000_000n });
  });
});

test("a range must lie in the rule's domain", () => {
  const game = heapRule(n => (n > 0 ? [n - 1] : []), { domain: n => n >= 1 });
  expect(countLosing(game, { heaps: 1, from: 1, to: 9 })).toBe(4n);
  expect(thrownBy(() => countLosing(game, { heaps: 1, to: 9 })).reason).toBe('illegal-position');
});
