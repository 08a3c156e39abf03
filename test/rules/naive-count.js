// Counts of losing positions, by the definition. Nothing here comes from the product.

export const addTo = (map, key, amount) => map.set(key, (map.get(key) ?? 0n) + amount);

/** Given how many heaps have each value, chooses how many of the position's heaps have it, a value at a time. */
export function byValues(counts, heaps, unordered) {
  let ways = Array.from({ length: heaps + 1 }, (_, used) => new Map(used === 0 ? [[0, 1n]] : []));
  for (const [value, count] of counts) {
    const next = ways.map(() => new Map());
    for (const [used, totals] of ways.entries()) {
      for (let more = 0, factor = 1n; used + more <= heaps; more++) {
        for (const [total, n] of totals) addTo(next[used + more], more % 2 ? total ^ value : total, n * factor);
        factor = (factor * (unordered ? count + BigInt(more) : count * BigInt(used + more + 1))) / BigInt(more + 1);
      }
    }
    ways = next;
  }
  return ways[heaps].get(0) ?? 0n;
}

export const tally = values => values.reduce((counts, value) => addTo(counts, value, 1n), new Map());
