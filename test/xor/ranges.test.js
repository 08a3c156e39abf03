import fc from 'fast-check';
import { expect, test } from 'vitest';
import { xorBasis, xorRanges } from '../../src/xor/index.js';
import { ascending, listsOf, randomNumbers, spanOf, WIDTHS, xorOf } from './naive.js';
import { expectSubset } from './witnesses.js';

test('every range of a short list agrees with its span', () => {
  fc.assert(
    fc.property(listsOf(9, 2), ([start, ...list]) => {
      const ranges = xorRanges(list);
      const queries = list.flatMap((_, l) => list.slice(l).map((_, length) => [l + 1, l + length + 1, start]));
      const orders = queries.map(([l, r]) => [...spanOf(list.slice(l - 1, r))].map(x => x ^ start).sort(ascending));
      expect(ranges.maxima(queries)).toEqual(orders.map(order => order.at(-1)));
      expect(ranges.minima(queries)).toEqual(orders.map(order => order[0]));
      expect(ranges.sums(queries)).toEqual(queries.map(([l, r]) => xorOf(list.slice(l - 1, r)) ^ start));
      for (const [i, [left, right]] of queries.entries()) {
        const basis = ranges.basis(left, right);
        const zero = basis.find(0, { nonEmpty: true });
        expect([basis.count, basis.size()]).toEqual([right - left + 1, BigInt(orders[i].length)]);
        expect(zero !== undefined).toBe(2 ** basis.count > orders[i].length);
        const top = basis.find(orders[i].at(-1), { start });
        expectSubset(top, list, orders[i].at(-1) ^ start);
        if (zero) expectSubset(zero, list, 0n);
        expect([...top.positions, ...(zero?.positions ?? [])].filter(p => p < left || p > right)).toEqual([]);
      }
    }),
  );
});

test.each(WIDTHS)('ranges of a long list of width %i, in any order, agree with a basis of the slice', bits => {
  const shifts = randomNumbers(2, 16, 5000);
  const list = randomNumbers(bits, bits, bits > 64 ? 700 : 5000).map((value, i) => value >> (shifts[i] % BigInt(bits)));
  const ends = [...randomNumbers(3, 20, 40).map(x => 1 + (Number(x) % list.length)), 64, 128, 65, 1, list.length];
  const queries = ends.map((right, i) => [Math.max(right - ((i * 7) % (2 * bits)), 1), right]);
  const slices = queries.map(([left, right]) => xorBasis(list.slice(left - 1, right)));
  const ranges = xorRanges(list);
  expect(queries.map(query => ranges.basis(...query).reduced())).toEqual(slices.map(basis => basis.reduced()));
  expect(ranges.maxima(queries)).toEqual(slices.map(basis => basis.max()));
  expect(queries.flatMap(query => ranges.sums([query]))).toEqual(queries.map(([l, r]) => xorOf(list.slice(l - 1, r))));
});

test('the basis of a range goes on counting positions from its end', () => {
  const ranges = xorRanges([1, 2, 4, 8, 16, 32]);
  const joined = ranges.basis(2, 3).union(ranges.basis(4, 5));
  joined.insert(32);
  expect([joined.count, joined.members()]).toEqual([5, ranges.basis(2, 6).members()]);
});

test.each([5, 2000])('an offset moves every position of a list of %i numbers', length => {
  const list = [3n, 3n, ...randomNumbers(1, 20, length - 3), 1n << 40n];
  const [plain, moved] = [xorBasis(list), xorBasis(list, { offset: 7 })];
  expect([moved.count, moved.members().positions]).toEqual([length, plain.members().positions.map(p => p + 7)]);
  expect(moved.find(0, { nonEmpty: true }).positions).toEqual([8, 9]);
  expect(() => xorBasis(list, { offset: -1 })).toThrow('offset: expected a whole number');
});

test('a start wider than the list is kept whole', () => {
  expect(xorRanges([1, 2]).maxima([[1, 2, 2n ** 70n]])).toEqual([2n ** 70n + 3n]);
});

test('a range must lie in the list', () => {
  const ranges = xorRanges([1, 2, 3]);
  expect(() => ranges.basis(0, 2)).toThrow("a range's left end: expected a number from 1 to 3, found 0");
  expect(() => ranges.maxima([[2, 1]])).toThrow("a range's right end: expected a number from 2 to 3, found 1");
  expect(() => ranges.minima([[2, 4]])).toThrow('found 4');
  expect(() => ranges.maxima([1, 2])).toThrow('a range: expected a list, found 1');
  expect(() => xorRanges([]).basis(1, 1)).toThrow('found an empty one');
});

test('work that was stopped by a limit can be asked for again', () => {
  const list = randomNumbers(1, 60, 20_000);
  const ranges = xorRanges(list);
  expect(() => ranges.basis(19_990, 20_000, { memory: 1 })).toThrow('the prefix basis needs');
  expect(() => ranges.maxima([[1, 2]], { signal: { aborted: true } })).toThrow('interrupted');
  expect(ranges.basis(19_990, 20_000).reduced()).toEqual(xorBasis(list.slice(19_989)).reduced());
});
