import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heaviestBasis, nimSum, xorBasis } from '../../src/xor/index.js';
import {
  ascending,
  distinct,
  dot,
  growthPositions,
  listsOf,
  randomNumbers,
  spanOf,
  subsetXors,
  WIDTHS,
  xorOf,
} from './naive.js';
import { expectSubset } from './witnesses.js';

/** A list, with a start that is 0, in the span or outside it. */
const questions = fc
  .tuple(listsOf(7, 2), fc.nat(3), fc.boolean())
  .map(([[first, stranger, ...list], kind, nonEmpty]) => {
    const start = [0n, first, xorOf(list.slice(0, 2)), first + 1n][kind];
    return { list, stranger, options: { start, nonEmpty } };
  });

test('the order of the values is that of all the subsets', () => {
  fc.assert(
    fc.property(questions, fc.boolean(), ({ list, options }, repeats) => {
      const basis = xorBasis(list);
      const all = subsetXors(list, options);
      const order = repeats ? all : distinct(all);
      const indexOf = mod => order.map(value => basis.indexOf(value, { ...options, repeats, mod }));
      expect([basis.min(options), basis.max(options)]).toEqual([all[0], all.at(-1)]);
      expect([...order, 0].map((_, i) => basis.kth(i + 1, { ...options, repeats }))).toEqual([...order, undefined]);
      expect(indexOf()).toEqual(order.map(value => BigInt(order.indexOf(value) + 1)));
      expect(indexOf(7)).toEqual(indexOf().map(index => index % 7n));
    }),
    { numRuns: 400 },
  );
});

test('membership, counts and witnesses agree with all the subsets', () => {
  fc.assert(
    fc.property(questions, fc.bigInt(1n, 9n), ({ list, stranger, options }, mod) => {
      const basis = xorBasis(list);
      const all = subsetXors(list, options);
      const size = BigInt(distinct(all).length);
      expect([basis.size(options), basis.size({ ...options, mod })]).toEqual([size, size % mod]);
      for (const value of distinct([...all, options.start, stranger, stranger + 1n])) {
        const ways = BigInt(all.filter(other => other === value).length);
        const subset = basis.find(value, options);
        expect([basis.ways(value, options), basis.ways(value, { ...options, mod })]).toEqual([ways, ways % mod]);
        const present = [basis.has(value, options), subset !== undefined, basis.indexOf(value, options) !== undefined];
        expect(present).toEqual(Array(3).fill(ways > 0n));
        if (subset) expectSubset(subset, list, value ^ options.start);
        if (subset && options.nonEmpty) expect(subset.positions).not.toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test('a mask tells each value outside the span from all the numbers', () => {
  fc.assert(
    fc.property(listsOf(5, 1), fc.bigInt(0n, 3n), ([first, ...list], nudge) => {
      const mask = xorBasis(list).separatingMask(first ^ nudge);
      expect(mask === undefined).toBe(spanOf(list).has(first ^ nudge));
      if (mask) expect([first ^ nudge, ...list].map(value => dot(value, mask))).toEqual([1, ...list.map(() => 0)]);
    }),
  );
});

test('0 is the XOR of a non-empty subset only if the numbers are dependent', () => {
  const values = list => [1, 2, 3, 4].map(k => xorBasis(list).kth(k, { nonEmpty: true }));
  expect(values([1, 2])).toEqual([1n, 2n, 3n, undefined]);
  expect(values([1, 2, 3])).toEqual([0n, 1n, 2n, 3n]);
  expect(values([0])).toEqual([0n, undefined, undefined, undefined]);
});

test('insertion says whether the span grew, and follows its reduction', () => {
  fc.assert(
    fc.property(listsOf(12), list => {
      const basis = xorBasis();
      for (const [i, value] of list.entries()) {
        const rows = basis.rows();
        const { steps, rest } = basis.reduction(value);
        const rests = steps.map((_, j) => xorOf([value, ...steps.slice(0, j + 1).map(step => step.row)]));
        expect(steps.map(step => step.rest)).toEqual(rests);
        expect(rest).toBe(rests.at(-1) ?? value);
        expect(steps.filter(step => !rows.includes(step.row))).toEqual([]);
        expect(basis.insert(value)).toBe(!spanOf(list.slice(0, i)).has(value));
        expect(basis.rows()).toEqual([...rows, ...(rest ? [rest] : [])].sort(ascending).reverse());
      }
      expect([basis.count, 2 ** basis.rank]).toEqual([list.length, spanOf(list).size]);
    }),
  );
});

test('the reduced form is the values at places 1, 2, 4, … of the span', () => {
  fc.assert(
    fc.property(listsOf(10), list => {
      const atPowers = [...spanOf(list)].sort(ascending).filter((_, i) => i > 0 && (i & (i - 1)) === 0);
      expect(xorBasis(list).reduced()).toEqual(atPowers.reverse());
    }),
  );
});

test.each(WIDTHS)('a long list of width %i keeps each number that is new, however late', bits => {
  const fresh = randomNumbers(bits, bits, bits + 3).map((value, i) =>
    i % 3 === 0 ? BigInt.asUintN(64, value) : value,
  );
  const gaps = randomNumbers(1, bits > 64 ? 6 : 9, fresh.length).map((gap, i) => (i === 2 ? 70_000 : Number(gap)));
  const list = fresh.flatMap((value, i) => [value, ...Array(gaps[i]).fill(value ^ fresh[i >> 1])]);
  const positions = growthPositions(list);
  for (const input of bits <= 64 ? [list, new BigUint64Array([0n, ...list]).subarray(1)] : [list, list.values()]) {
    const basis = xorBasis(input);
    expect(basis.count).toBe(list.length);
    expect(basis.members()).toEqual({ positions, numbers: positions.map(position => list[position - 1]) });
    expectSubset(basis.find(0, { nonEmpty: true }), list, 0n);
    expectSubset(basis.find(basis.max()), list, basis.max());
  }
});

test('a union is the basis of the joined lists, and an intersection spans the common values', () => {
  fc.assert(
    fc.property(listsOf(10), fc.nat(6), (list, cut) => {
      const [a, b] = [list.slice(0, cut), list.slice(cut)];
      const [union, whole] = [xorBasis(a).union(xorBasis(b)), xorBasis(list)];
      const facts = basis => [basis.count, basis.members(), basis.find(0, { nonEmpty: true })];
      expect(facts(union)).toEqual(facts(whole));
      const common = xorBasis(a).intersection(xorBasis(b));
      expect(subsetXors(common.members().numbers)).toEqual(distinct(subsetXors(a)).filter(x => spanOf(b).has(x)));
      expect(common.count).toBe(common.rank);
    }),
    { numRuns: 300 },
  );
});

test('no independent subset outweighs the heaviest basis', () => {
  fc.assert(
    fc.property(listsOf(7), fc.array(fc.bigInt(0n, 4n), { minLength: 7 }), fc.boolean(), (list, small, wide) => {
      const weights = list.map((_, i) => small[i] + (wide ? 2n ** 64n : 0n));
      const weigh = positions => positions.reduce((total, position) => total + weights[position - 1], 0n);
      const independent = positions => spanOf(positions.map(p => list[p - 1])).size === 2 ** positions.length;
      const subsets = list.reduce((all, _, i) => all.concat(all.map(subset => [...subset, i + 1])), [[]]);
      const best = heaviestBasis(list, weights);
      expect(best.weight).toBe(subsets.filter(independent).map(weigh).sort(ascending).at(-1));
      expect([weigh(best.positions), 2 ** best.positions.length]).toEqual([best.weight, spanOf(list).size]);
      expect(independent(best.positions)).toBe(true);
      expectSubset(best, list, xorOf(best.numbers));
    }),
  );
});

test('a count too long to write out is still given modulo a number', () => {
  let basis = xorBasis([1, 1, 1]);
  for (let i = 0; i < 24; i++) basis = basis.union(basis);
  expect(() => basis.ways(1)).toThrow(expect.objectContaining({ code: 'out-of-reach' }));
  // 2^(3·2^24 − 1), and 2 has order 3 modulo 7.
  expect(basis.ways(1, { mod: 7 })).toBe(4n);
  expect([basis.indexOf(0, { repeats: true }), basis.kth(10n ** 30n, { repeats: true })]).toEqual([1n, 0n]);
});

test.each([
  [() => xorBasis([1, -2]), 'xorBasis: expected a whole number, 0 or more, found -2'],
  [() => xorBasis([2 ** 53]), 'expected a bigint'],
  [() => nimSum(2, 1), 'nimSum: expected a list, found 2'],
  [() => xorBasis('123'), 'xorBasis: expected a list, found "123"'],
  [() => xorBasis(new BigInt64Array([-1n])), 'found -1'],
  [() => xorBasis([1]).kth(0), 'k: expected a whole number, 1 or more, found 0'],
  [() => xorBasis([1]).max({ start: -1 }), 'start: expected a whole number'],
  [() => xorBasis([1]).ways(2, { mod: 0 }), 'mod: expected a whole number, 1 or more'],
  [() => xorBasis([1]).find(1.5), 'found 1.5'],
  [() => xorBasis([1]).union([2]), 'union: expected a basis made by xorBasis, found a list'],
  [() => heaviestBasis([1, 2], [1]), 'weights: expected 2 weights, one for each number, found 1'],
])('bad input is refused: %s', (call, message) => {
  expect(call).toThrow(expect.objectContaining({ code: 'bad-input', message: expect.stringContaining(message) }));
});

test('a refused number is not counted', () => {
  const basis = xorBasis([1]);
  expect(() => basis.insert(-1)).toThrow('found -1');
  expect(() => basis.max(5n)).toThrow('such as { start: 5 }');
  expect(basis.count).toBe(1);
});

test('an endless list, or a huge basis, ends at a limit', () => {
  function* doubling(value, factor) {
    for (let next = value; ; next *= factor) yield next;
  }
  expect(() => xorBasis(doubling(5n, 1n), { timeout: 0.02 })).toThrow('no answer within');
  expect(() => xorBasis(doubling(1n << 100_000n, 2n), { memory: 1 })).toThrow('the basis needs 2 MiB');
});

test('a count that is too long to write out has a remedy, and names no flag', () => {
  const basis = xorBasis(new BigUint64Array(2 ** 24 + 1));
  const error = { code: 'out-of-reach', message: expect.not.stringContaining('--'), remedy: { kind: 'take-modulus' } };
  expect(() => basis.ways(0)).toThrow(expect.objectContaining(error));
});
