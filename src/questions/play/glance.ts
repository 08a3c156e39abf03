import { take } from '../../core/enumerate.js';

// In a huge game each move may cost a pass over the position, so a count alone does not bound the time.
const GLANCE_MS = 1000;

/** Gives the first `most` items; only the first, once its time is up. */
export type Glance = <Item>(items: Iterable<Item>, most: number) => Generator<Item>;

/** For choices that need no proof, among more moves than could be listed. All its uses together get a second. */
export function startGlance(): Glance {
  const end = performance.now() + GLANCE_MS;
  return function* glance(items, most) {
    for (const item of take(items, most)) {
      yield item;
      if (performance.now() > end) return;
    }
  };
}
