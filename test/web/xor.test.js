import fc from 'fast-check';
import { expect, test } from 'vitest';
import { xorJobs } from '../../src/web/xor/jobs.js';

const lists = fc.array(fc.oneof(fc.bigInt(0n, 15n), fc.bigInt(0n, 2n ** 70n)), { maxLength: 7 });
const xorOf = numbers => numbers.reduce((sum, number) => sum ^ number, 0n);
const subsetXors = numbers => numbers.reduce((sums, number) => sums.flatMap(sum => [sum, sum ^ number]), [0n]);

test('a number is kept exactly when no subset of the earlier ones gives it, and its steps add up', () => {
  fc.assert(
    fc.property(lists, numbers => {
      const { insertions } = xorJobs.build({ numbers: numbers.join(' ') }, {});
      expect(insertions.map(({ value }) => value)).toEqual(numbers);
      for (const [i, { value, kept, rest, steps }] of insertions.entries()) {
        expect(kept).toBe(!subsetXors(numbers.slice(0, i)).includes(value));
        expect(xorOf([value, ...steps.map(({ row }) => row)])).toBe(rest);
      }
    }),
  );
});

test('each query agrees with the list of all subsets', () => {
  const queries = fc.constantFrom('max', 'min', 'kth', 'find');
  fc.assert(
    fc.property(lists, queries, fc.bigInt(1n, 15n), fc.boolean(), (numbers, query, target, nonEmpty) => {
      const all = subsetXors(numbers).slice(nonEmpty ? 1 : 0);
      const sorted = [...new Set(all)].sort((a, b) => (a < b ? -1 : 1));
      const found = sorted.find(value => value === target);
      const value = { max: sorted.at(-1), min: sorted[0], kth: sorted[target - 1n], find: found }[query];
      const answer = xorJobs.ask({ numbers: numbers.join(' '), query, target: String(target), nonEmpty }, {});
      if (value === undefined) return void expect(answer).toBeNull();
      const [place, ways] = [sorted.indexOf(value) + 1, all.filter(other => other === value).length].map(BigInt);
      expect(answer).toMatchObject({ value, place, ways });
      expect(xorOf(answer.witness.map(position => numbers[position - 1]))).toBe(value);
      expect(answer.witness.length).toBeGreaterThanOrEqual(nonEmpty ? 1 : 0);
    }),
  );
});
