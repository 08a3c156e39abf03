import type { Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';

/** Heaps that are one component, because a move may take from several of them. */
export type Heaps = readonly bigint[];

const MOST_NAMED = 20;

function describe(before: Heaps, after: Heaps): Phrase {
  const changed = [...before.keys()].filter(i => after[i] !== before[i]);
  const takings = changed
    .slice(0, MOST_NAMED)
    .map(i => phrase`${before[i] - after[i]} from heap ${i + 1} (${before[i]} → ${after[i]})`);
  const rest = changed.slice(MOST_NAMED).map(i => `${i + 1} (${before[i]} → ${after[i]})`);
  if (rest.length > 0) takings.push(phrase`from heaps ${rest.join(', ')}`);
  return phrase`take ${takings.reduce((list, next) => phrase`${list} and ${next}`)}`;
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
