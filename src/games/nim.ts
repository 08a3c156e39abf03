// Nim, with its heaps given as a list, in groups, or in a file that may be too long to hold.

import { LimitError } from '../core/errors.js';
import type { Game, Option } from '../core/game.js';
import { type Integer, listOf, natural } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { formatName, type Position, positionOf } from '../core/position.js';
import { defineHeapGame, type HeapGame, heapOption } from '../heap/game.js';
import { type Entry, expectNoParameters, heapFamily, type NimSummary, type PlacedHeap } from './entry.js';

/**
 * Nim: take any number of counters from one heap. Exact at any size, in time linear in the heaps.
 * @example solve(nim(3, 4, 5)).value // 2n
 */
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

function takeText({ size, heap, group }: PlacedHeap, left: bigint): Phrase {
  return group === undefined
    ? phrase`take ${size - left} from heap ${heap} (${size} → ${left})`
    : phrase`take ${size - left} from heap ${heap} of group ${group} (${size} → ${left})`;
}

/** Ordinary Nim, but a move names the heap's group. Nim never splits a heap, so a component keeps its place. */
function placedNim(heaps: readonly PlacedHeap[]): Position {
  const { rules } = nim;
  const renamed = (size: bigint, option: Option<bigint>): Option<bigint> => ({
    ...option,
    describe: place => takeText({ ...heaps[place - 1], size }, option.parts[0]),
  });
  const game: Game<bigint> = {
    ...rules,
    *options(size, budget) {
      for (const option of rules.options(size, budget)) yield renamed(size, option);
    },
    *optionsWithValue(size, target, budget) {
      for (const option of rules.optionsWithValue?.(size, target, budget) ?? []) yield renamed(size, option);
    },
    optionAt(size, left, budget) {
      const option = rules.optionAt?.(size, left, budget);
      return option && renamed(size, option);
    },
  };
  return positionOf(
    heaps.some(({ group }) => group !== undefined) ? game : rules,
    heaps.map(({ size }) => size),
  );
}

/**
 * Nim with its heaps in groups. A move takes from one heap, and is reported with that heap's group. O(heaps).
 * @example solve(groupedNim([[1], [1, 2]])).moves[0].text // 'take 2 from heap 2 of group 2 (2 → 0)'
 */
export function groupedNim(groups: Iterable<Iterable<Integer>>): Position {
  const placed = [...listOf(groups, 'groupedNim')].flatMap((sizes, g) =>
    Array.from(listOf(sizes, phrase`${'groupedNim'}, group ${g + 1}`), (size, h) => ({
      size: natural(size, phrase`${'groupedNim'}, heap ${h + 1} of group ${g + 1}`),
      heap: h + 1,
      group: g + 1,
    })),
  );
  return placedNim(placed);
}

/** A long file after some moves: the XOR of all its heaps now, and the new size of each heap that has changed. */
interface StreamedHeaps {
  readonly sum: bigint;
  readonly changed: ReadonlyMap<string, bigint>;
}

const heapKey = ({ group, heap }: PlacedHeap): string => `${group} ${heap}`;

/** All the heaps of a long file as one component. One winning move is known from the first pass; more need another. */
function streamedNim(name: string, summary: NimSummary): Position {
  function* heapsOf({ changed }: StreamedHeaps): Generator<PlacedHeap> {
    for (const heap of summary.all()) {
      yield changed.size === 0 ? heap : { ...heap, size: changed.get(heapKey(heap)) ?? heap.size };
    }
  }
  const take = ({ sum, changed }: StreamedHeaps, heap: PlacedHeap, left: bigint): Option<StreamedHeaps> => ({
    parts: [{ sum: sum ^ heap.size ^ left, changed: new Map(changed).set(heapKey(heap), left) }],
    describe: () => takeText(heap, left),
  });
  const text = `nim(@${formatName(name)})`;
  const game: Game<StreamedHeaps> = {
    name: 'nim',
    unwritable: true,
    neverSplits: true,
    format: states => states.map(({ changed }) => (changed.size === 0 ? text : `${text} after play`)).join(' + '),
    key: ({ changed }) => [...changed].sort().join(),
    options() {
      throw new LimitError('out-of-reach', phrase`${name}: ${summary.count} heaps are too many to list every move`);
    },
    evaluate: ({ sum }) => ({ value: sum }),
    *optionsWithValue(state, target) {
      const change = state.sum ^ target;
      const fresh = state.changed.size === 0;
      const first = fresh && change !== 0n ? summary.firstWithTopBitOf(change) : undefined;
      if (first) yield take(state, first, first.size ^ change);
      else if (fresh) return;
      for (const heap of heapsOf(state)) {
        const isFirst = heap.heap === first?.heap && heap.group === first.group;
        if ((heap.size ^ change) < heap.size && !isFirst) yield take(state, heap, heap.size ^ change);
      }
    },
    *nimHeaps(state) {
      for (const { size } of heapsOf(state)) yield size;
    },
    reasons: () => [phrase`The value of these ${summary.count} Nim heaps is the XOR of their sizes (Bouton).`],
  };
  return positionOf(game, [{ sum: summary.sum, changed: new Map() }]);
}

export function nimEntry(): Entry {
  return {
    name: 'nim',
    title: phrase`Nim`,
    syntax: 'nim(a,b,…), nim(@FILE), *n',
    rule: phrase`Take any number of counters from one heap.`,
    method: phrase`Bouton's theorem: the value is the XOR of the heaps.`,
    limit: phrase`Heaps of any size. A file, plain or in groups, is streamed and may have any length.`,
    example: 'nim(3,4,5)',
    read(parameters) {
      expectNoParameters(parameters);
      const family = heapFamily(nim);
      return {
        ...family,
        position(state) {
          const { file } = state;
          if (!file) return family.position(state);
          const input = file.heaps();
          return 'heaps' in input ? placedNim(input.heaps) : streamedNim(file.name, input.summary);
        },
      };
    },
  };
}
