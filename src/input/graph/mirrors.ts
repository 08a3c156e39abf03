import type { EdgeList } from '../../core/edge-list.js';

/**
 * The undirected graph of adjacency lists, which usually name each edge from both of its ends. An entry u → v and an
 * entry v → u make one edge; an entry with no such partner is an edge too.
 */
export function withoutMirrors({ vertices, from, to }: EdgeList): EdgeList {
  const low = (edge: number): number => Math.min(from[edge], to[edge]);
  const high = (edge: number): number => Math.max(from[edge], to[edge]);
  const order = from.map((_, edge) => edge).sort((a, b) => low(a) - low(b) || high(a) - high(b) || a - b);
  const kept = new Uint8Array(from.length);
  // Among the entries for one pair: how many more go up than down so far.
  let surplus = 0;
  for (const [i, edge] of order.entries()) {
    if (i > 0 && (low(edge) !== low(order[i - 1]) || high(edge) !== high(order[i - 1]))) surplus = 0;
    const direction = Math.sign(to[edge] - from[edge]);
    kept[edge] = Number(surplus * direction >= 0);
    surplus += direction;
  }
  return { vertices, from: from.filter((_, edge) => kept[edge]), to: to.filter((_, edge) => kept[edge]) };
}
