import { phrase } from '../../core/phrase.js';
import { defineHeapGame, type HeapGame, heapOption } from '../../heap/game.js';

/** Nim: take any number of counters from one heap. Exact at any size. */
export const nim: HeapGame = /* @__PURE__ */ defineHeapGame({
  name: 'nim',
  neverSplits: true,
  *options(heap) {
    for (let left = heap - 1n; left >= 0n; left--) yield heapOption(heap, [left]);
  },
  optionAt: (heap, left) => (left.length === 1 && left[0] < heap ? heapOption(heap, left) : undefined),
  evaluate: heap => ({ value: heap }),
  optionsWithValue: (heap, target) => (target < heap ? [heapOption(heap, [target])] : []),
  period: () => ({ certainty: 'proved', period: 1, preperiod: 0, saltus: 1 }),
  nimHeaps: heap => [heap],
  reasons: () => [phrase`A Nim heap can move to every smaller heap, so its value is its size (Bouton).`],
  picture: size => ({ kind: 'heap', size }),
});
