import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { moveSetOf, parseCode } from '../../src/heap/code.js';
import { pairMovesOf } from '../../src/heap/move-set.js';
import { PairKernel } from '../../src/heap/pair-kernel.js';
import { boundOf, Values } from '../../src/heap/values.js';
import { heapGame } from '../../src/index.js';
import { threads } from '../../src/node.js';
import { seeded } from '../support/naive.js';
import { naiveChecksum, naiveOctal, naiveStep } from './naive.js';
import { expectSame, octalCodes, valuesOf } from './support.js';

const unequal = code => code.replace(/[4-7]/g, '$&!');

test('random codes, asked for in steps, have the values of the definition', () => {
  const steps = fc.array(fc.nat(5000), { maxLength: 4 });
  fc.assert(
    fc.property(octalCodes(6), fc.boolean(), steps, (code, different, earlier) => {
      const game = heapGame(different ? unequal(code) : code);
      for (const to of earlier) valuesOf(game, to);
      expectSame(valuesOf(game, 5000), naiveOctal(code, 5000, different), code);
    }),
    { numRuns: 35 },
  );
});

test('every method is exact under any mask, however bad', () => {
  const plans = fc.record({
    method: fc.constantFrom('covers', 'extras', 'sample', 'all'),
    mask: fc.nat(255),
    parity: fc.boolean(),
  });
  const splitting = octalCodes().filter(code => /[4-7]/.test(code));
  fc.assert(
    fc.property(splitting, fc.boolean(), plans, fc.nat(600), (code, different, { method, mask, parity }, extra) => {
      const expected = naiveOctal(code, 3500, different);
      const bound = Math.max(boundOf(Math.max(...expected)), 64);
      fc.pre(method !== 'covers' || bound <= 256);
      const moves = pairMovesOf(moveSetOf(parseCode(different ? unequal(code) : code)));
      const oneParity = new Set(moves.different.map(amount => amount % 2)).size === 1;
      const flipped = parity && oneParity ? 1 - (moves.different[0] % 2) : undefined;
      const [values, budget] = [new Values(), new Budget()];
      for (const value of expected.slice(1, 1024 + extra)) values.push(value, budget);
      const space = method === 'all' || method === 'sample' ? undefined : { mask, flipped };
      const kernel = new PairKernel(moves, values, { bound, method, space, rareCount: 0 }, 3500, budget);
      while (values.length <= 3500 && !kernel.spent) kernel.advance(3500, 3500);
      expectSame(values.view(), expected, code);
    }),
    { numRuns: 80 },
  );
});

test.each(
  [
    ['0.6', 24000, 'rare heaps up to 20627, and values past 127'],
    ['0.127', 30000, 'parity in the mask, and rare heaps up to 27106'],
    ['0.16', 16000, 'a rare heap at 13935'],
    ['0.143', 16000, 'rare heaps without end'],
    ['0.007', 20000, 'values past 255, and a sparse space that comes late'],
    ['0.564', 14000, 'values past 1023'],
    ['0.764', 10000, 'no sparse space'],
    ['0.06', 24000, 'no sparse space, and one amount'],
    [`0.${'0'.repeat(255)}7`, 5000, 'the largest amount of the kernel'],
    [`0.6${'0'.repeat(253)}34`, 5000, 'amounts far apart'],
    [`0.6${'0'.repeat(255)}7`, 2500, 'an amount past the kernel'],
  ].map(([code, to, what]) => [what, code, to]),
)('%s', (what, code, to) => {
  expectSame(valuesOf(heapGame(code), to), naiveOctal(code, to), what);
});

test("Grundy's game has the values of the definition", () => {
  expectSame(valuesOf(heapGame('4!.0'), 20000), naiveOctal('4.0', 20000, true));
});

// The checksums are those of ogsolve 0.0.7 (github.com/beling/impartial-games).
test.each([
  ['0.376', 2 ** 20, '2171A155'],
  ['0.354', 2 ** 20, 'F49A871B'],
  ['0.454', 2 ** 20, 'AF054DB2'],
  ['0.106', 2 ** 20, 'F3C60924'],
  ['0.56', 2 ** 20, 'C0485DF7'],
  ['0.127', 2 ** 17, 'D2B26D77'],
])('%s to %i has the checksum of another solver', (code, to, checksum) => {
  expect(naiveChecksum(valuesOf(heapGame(code), to))).toBe(checksum);
});

test.each(['0.104', '0.205', '0.324', '0.161', '0.362'])('far heaps of %s follow from those below them', code => {
  const values = valuesOf(heapGame(code), 200_000);
  const next = seeded(1);
  for (let i = 0; i < 150; i++) {
    const heap = 1000 + next(199_000);
    expect(values[heap], `heap ${heap}`).toBe(naiveStep(code, values, heap));
  }
});

/** Threads that count their starts and ends. `lifetime` is in calls of the signal, which the engine asks often. */
function watchedThreads(count, lifetime = Infinity) {
  const real = threads(count);
  const running = new Set();
  let [started, calls] = [0, 0];
  const start = (...args) => {
    const end = real.start(...args);
    started++;
    running.add(end);
    return () => {
      running.delete(end);
      end();
    };
  };
  const signal = {
    get aborted() {
      if (running.size > 0 && ++calls % lifetime === 0) for (const end of running) end();
      return false;
    },
  };
  return { limits: { threads: { count, start }, signal }, started: () => started, running };
}

test.each([
  ['0.6', 120_000, 2],
  ['0.376', 500_000, 3],
  ['0.06', 45_000, 2],
  ['0.76', 30_000, 4],
  ['0.007', 45_000, 2],
  ['4!.0', 130_000, 2],
])('%s to %i is the same on %i threads, which all end', (code, to, count) => {
  const expected = valuesOf(heapGame(code), to);
  for (const lifetime of [Infinity, 25]) {
    const { limits, started, running } = watchedThreads(count, lifetime);
    expectSame(valuesOf(heapGame(code), to, limits), expected, `threads that last ${lifetime} calls`);
    expect(started()).toBeGreaterThanOrEqual(count - 1);
    expect(running.size).toBe(0);
  }
});

test('one thread uses no shared memory, and a view outlives the growth of its table', () => {
  const game = heapGame('0.454');
  const early = valuesOf(game, 3000);
  const late = valuesOf(game, 200_000);
  expect(late.buffer).toBeInstanceOf(ArrayBuffer);
  expect(late).toBeInstanceOf(Uint8Array);
  expectSame(early, naiveOctal('0.454', 3000));
});

test('work goes on after a limit, from where it stopped', () => {
  const game = heapGame('0.6');
  const signal = {
    get aborted() {
      return game.rules.source.tabulated > 3000;
    },
  };
  expect(() => valuesOf(game, 9000, { signal })).toThrow(/interrupted: stopped after \d+ of 9001 heaps/);
  expectSame(valuesOf(game, 9000), naiveOctal('0.6', 9000));
});
