import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupedNim, mex, nim, nimSum, parse, solve, sum } from '../../src/index.js';
import { nimberJson } from '../support/cli.js';
import { seeded } from '../support/naive.js';
import { twinOf } from '../support/twin.js';

const texts = solution => solution.moves.map(({ text }) => text);

test('Nim agrees with brute force', () => {
  const moves = heaps => heaps.flatMap((size, i) => Array.from({ length: size }, (_, left) => heaps.with(i, left)));
  fc.assert(
    fc.property(
      fc.array(fc.nat(7), { maxLength: 4 }),
      fc.nat(9),
      twinOf(heaps => nim(...heaps), moves),
    ),
  );
});

test('nothing is cut to 32 bits or rounded to a double', () => {
  expect(solve(nim(2 ** 32))).toMatchObject({ outcome: 'N', value: 2n ** 32n });
  expect(nimSum([0, 3834034524])).toBe(3834034524n);
  expect(solve(parse('nim(1000000000000000000, 1000000000000000001)'))).toMatchObject({ outcome: 'N', value: 1n });
});

test('the mex starts from 0', () => {
  expect([mex([1, 2]), mex([]), mex([0, 1n, 1, 3])]).toEqual([0n, 0n, 2n]);
});

test.each([-1, 1.5, 2 ** 53, Number.NaN, '3', null])('%s is not a heap', heap => {
  expect(() => nim(1, heap)).toThrow(/nim, heap 2: expected/);
});

test('a move in grouped Nim names its group', () => {
  expect(texts(solve(groupedNim([[1, 2], [], [3, 8]])))).toEqual(['take 8 from heap 2 of group 3 (8 → 0)']);
});

/** Groups of heaps in which high bits come late, and a few heaps pass 64 bits. */
function longGroups(seed, wide) {
  const next = seeded(seed);
  const heap = group => BigInt(next(1000)) << BigInt(next(group * (wide && next(500) === 0 ? 30 : 9)));
  return [4000, 0, 1, 7000, 900].map((length, group) => Array.from({ length }, () => heap(group)));
}

function winningTexts(groups, extra, grouped) {
  const total = groups.flat().reduce((xor, size) => xor ^ size, extra);
  return (grouped ? groups : [groups.flat()]).flatMap((sizes, g) =>
    sizes.flatMap((size, h) => {
      const [left, place] = [size ^ total, `heap ${h + 1}${grouped ? ` of group ${g + 1}` : ''}`];
      return left < size ? [`in term 1, nim: take ${size - left} from ${place} (${size} → ${left})`] : [];
    }),
  );
}

const inGroups = groups => `${groups.length}\n${groups.map(sizes => [sizes.length, ...sizes].join(' ')).join('\n')}`;

test.each([
  ['in groups', 'groups', true, inGroups],
  ['in groups, untold', undefined, true, inGroups],
  ['in JSON groups', undefined, true, groups => `[${groups.map(sizes => `[${sizes}]`)}]`],
  ['counted', undefined, false, groups => `${groups.flat().length}\n${groups.flat().join(' ')}`],
  ['one a line', undefined, false, groups => groups.flat().join('\n')],
])('a long file %s gives every winning move, in order', (_, layout, grouped, write) => {
  const property = fc.property(fc.nat(), fc.boolean(), fc.bigInt(0n, 2n ** 20n), (seed, wide, extra) => {
    const groups = longGroups(seed, wide);
    const position = sum(parse('nim(@f)', { files: { f: write(groups) }, layout }), nim(extra));
    const solution = solve(position, { moves: 'all' });
    expect(solution.value).toBe(nimSum([...groups.flat(), extra]));
    expect(texts(solution).filter(text => text.startsWith('in term 1'))).toEqual(winningTexts(groups, extra, grouped));
    expect(solve(solution.moves[0].result).outcome).toBe('P');
  });
  fc.assert(property, { numRuns: 6 });
});

test('a first number held back as a possible count can be the winning heap', () => {
  const position = parse('nim(@f)', { files: { f: `1048576\n${'5\n'.repeat(20_000)}` } });
  expect(texts(solve(position, { moves: 'all' }))).toEqual(['take 1048576 from heap 1 (1048576 → 0)']);
});

test('a long pipe gives one move or all, and no result', () => {
  const groups = longGroups(1, false);
  const expected = winningTexts(groups, 0n, true).map(text => ({ text }));
  const run = (...flags) =>
    nimberJson(['solve', 'nim(@-) + *0', '--layout', 'groups', ...flags], { input: inGroups(groups) });
  expect(run().moves).toEqual(expected.slice(0, 1));
  expect(run('--moves', 'all').moves).toEqual(expected);
});
