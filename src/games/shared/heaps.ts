// Lists of heaps in words: a move that takes from several of them, and their XOR.

import type { Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';

/** Heaps that are one component, because a move may take from several of them. */
export type Heaps = readonly bigint[];

const MOST_NAMED = 20;
const MOST_LISTED = 12;

function describe(before: Heaps, after: Heaps): Phrase {
  const [first, ...others] = [...before.keys()].filter(i => after[i] !== before[i]);
  const taken = (i: number): bigint => before[i] - after[i];
  const named = others
    .slice(0, MOST_NAMED - 1)
    .reduce(
      (start, i) => phrase`${start} and ${taken(i)} from heap ${i + 1} (${before[i]} → ${after[i]})`,
      phrase`take ${taken(first)} from heap ${first + 1} (${before[first]} → ${after[first]})`,
    );
  const rest = others.slice(MOST_NAMED - 1).map(i => `${i + 1} (${before[i]} → ${after[i]})`);
  return rest.length === 0 ? named : phrase`${named} and from heaps ${rest.join(', ')}`;
}

export function heapsOption(before: Heaps, after: Heaps): Option<Heaps> {
  return { parts: [after], coordinates: after, describe: () => describe(before, after) };
}

/** How many counters leave each heap that changes; undefined unless `after` is the same heaps with some made smaller. */
export function takings(before: Heaps, after: Heaps): bigint[] | undefined {
  if (after.length !== before.length || after.some((heap, i) => heap > before[i])) return undefined;
  const taken = before.map((heap, i) => heap - after[i]).filter(amount => amount > 0n);
  return taken.length > 0 ? taken : undefined;
}

/** `3 XOR 5 XOR 1`, cut short if it is long. */
export function xorText(values: readonly bigint[]): string {
  return [...values.slice(0, MOST_LISTED), ...(values.length > MOST_LISTED ? ['…'] : [])].join(' XOR ') || '0';
}
