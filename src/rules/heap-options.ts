// The moves of a user's heap rule, as options of a game.
import type { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import type { Option } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { heapOption } from '../heap/game.js';
import { choicesAt, type Interval, type Part, valueOfParts } from '../search/heap-moves.js';
import type { UserHeapRule, UserRule } from '../search/user-rule.js';

/** A move may leave more equal heaps than a position can list. */
const MOST_COPIES = 10_000n;

const isListable = (parts: readonly Part[]): boolean => parts.every(({ times }) => times <= MOST_COPIES);

/** A heap as the rule takes it; a far one stays a bigint. */
export function heapArgument({ reach }: UserRule, heap: bigint): Integer {
  return reach && heap <= reach.heap ? Number(heap) : heap;
}

function heapsOf(parts: readonly Part[]): bigint[] {
  return parts.flatMap(({ heap, times }) => {
    const copies = times > MOST_COPIES ? 2n - (times % 2n) : times;
    return Array<bigint>(Number(copies)).fill(heap);
  });
}

export function optionOf(heap: bigint, parts: readonly Part[]): Option<bigint> {
  const heaps = heapsOf(parts);
  if (heaps.length === 0) return { parts: [], describe: place => phrase`remove heap ${place} (${heap})` };
  const option = heapOption(heap, heaps);
  if (isListable(parts)) return option;
  const after = parts.map(part => (part.times === 1n ? part.heap : `${part.times} × ${part.heap}`)).join(' + ');
  return {
    ...option,
    describe: place => phrase`replace heap ${place} (${heap} → ${after}; pairs of equal heaps cancel and are left out)`,
  };
}

export function* optionsAt(rule: UserHeapRule, heap: bigint, budget: Budget): Generator<Option<bigint>> {
  for (const choice of choicesAt(rule, heap, budget)) {
    if (!('parts' in choice)) for (let left = choice.to; left >= choice.from; left--) yield heapOption(heap, [left]);
    else if (isListable(choice.parts)) yield optionOf(heap, choice.parts);
    else throw new LimitError('out-of-reach', phrase`a move from heap ${heap} leaves over ${MOST_COPIES} heaps`);
  }
}

/** The same for two moves that leave the same heaps, in any order. */
const nameOf = (heaps: readonly bigint[]): string =>
  heaps
    .filter(heap => heap > 0n)
    .sort()
    .join();

/** A rule may list a move twice: `[n - 1, n >> 1]` does at 2. */
export function* distinct(options: Iterable<Option<bigint>>): Generator<Option<bigint>> {
  const listed = new Set<string>();
  for (const option of options) {
    if (listed.size < listed.add([...option.parts].sort().join()).size) yield option;
  }
}

/** A way to value heaps: exact, or by conjecture. */
export interface Valuer {
  value(heap: bigint, budget: Budget): number;
  /** The heaps of the interval that have the value, largest first. */
  members(interval: Interval, value: number, budget: Budget): Iterable<bigint>;
}

export function* optionsOfValue(
  rule: UserHeapRule,
  valuer: Valuer,
  heap: bigint,
  target: number,
  budget: Budget,
): Generator<Option<bigint>> {
  for (const choice of choicesAt(rule, heap, budget)) {
    if (!('parts' in choice)) for (const left of valuer.members(choice, target, budget)) yield heapOption(heap, [left]);
    else if (valueOfParts(choice.parts, part => valuer.value(part, budget)) === target) {
      yield optionOf(heap, choice.parts);
    }
  }
}

export function optionAt(
  rule: UserHeapRule,
  heap: bigint,
  left: readonly bigint[],
  budget: Budget,
): Option<bigint> | undefined {
  const wanted = nameOf(left);
  for (const choice of choicesAt(rule, heap, budget)) {
    if ('parts' in choice) {
      const option = optionOf(heap, choice.parts);
      if (isListable(choice.parts) && option.coordinates && nameOf(option.parts) === wanted) return option;
    } else if (left.length === 1 && left[0] >= choice.from && left[0] <= choice.to) return heapOption(heap, left);
  }
  return undefined;
}
