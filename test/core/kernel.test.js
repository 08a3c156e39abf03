import { expect, onTestFinished, test, vi } from 'vitest';
import { KernelPool } from '../../src/core/kernel.js';
import board from '../../src/generated/board.js';
import heap from '../../src/generated/heap.js';
import { cram, heapGame, officers, solve, table } from '../../src/index.js';
import { naiveOctal } from '../heap/naive.js';
import { nimberJson } from '../support/cli.js';

test('the kernels run where shared memory is refused', () => {
  const { Memory } = WebAssembly;
  const spy = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function strictMemory(settings) {
    if (settings.shared) throw new TypeError('shared memory is not enabled');
    return new Memory(settings);
  });
  onTestFinished(() => spy.mockRestore());
  expect(table(officers, 5000).values).toEqual(nimberJson(['table', 'officers', '--to', '5000']).values);
  expect(spy.mock.results.some(({ type }) => type === 'return')).toBe(true);
});

/** Counts the memories that are made from now on. */
function watchMemories() {
  const { Memory } = WebAssembly;
  const spy = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function watchedMemory(settings) {
    return new Memory(settings);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('a pool gives the memories of one game to the next, and the first keeps its values', () => {
  const kernels = new KernelPool();
  const first = heapGame('0.6');
  table(first, 6000, { kernels });
  kernels.reclaim();
  const made = watchMemories();
  expect(table(heapGame('0.106'), 2000, { kernels }).values).toEqual([...naiveOctal('0.106', 2000)]);
  expect(made).not.toHaveBeenCalled();
  expect(table(first, 8000).values).toEqual([...naiveOctal('0.6', 8000)]);
});

test('small boards share one kernel, unless one brings its own pool', () => {
  solve(cram(3, 3));
  const made = watchMemories();
  for (let columns = 4; columns < 8; columns++) solve(cram(3, columns));
  expect(made).not.toHaveBeenCalled();
  solve(cram(3, 5), { kernels: new KernelPool() });
  expect(made).toHaveBeenCalledTimes(1);
});

test('the two variants of a kernel have nearly all their text in common, so a bundle holds it once', () => {
  for (const code of [heap, board]) {
    expect([code.shared, code.unshared.shared]).toEqual([true, false]);
    expect(code.base64).not.toBe(code.unshared.base64);
    expect(code.base64.slice(500)).toBe(code.unshared.base64.slice(500));
  }
});
