import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { Matching } from '../../src/graph/matching.js';
import { randomEdges } from '../games/naive-graphs.js';
import { range } from '../games/support.js';
import { seeded } from '../support/naive.js';

/** Cells of a square board, joined across, down and diagonally, with some edges left out and the numbers shuffled. */
function triangles(random, side) {
  const names = range(1, side * side + side + 1);
  for (let i = 1; i < names.length; i++) {
    const j = random(i + 1);
    [names[i], names[j]] = [names[j], names[i]];
  }
  const edges = range(0, side * side - 1).flatMap(i => [1, side, side + 1].map(step => [names[i], names[i + step]]));
  return [names.length, edges.filter(() => random(3) > 0)];
}

/** The Tutte–Berge bound: each odd part left by removing the barrier has a vertex that is free or matched into it. */
function fewestFree(around, barrier) {
  const seen = new Set([0, ...barrier]);
  let odd = 0;
  for (const first of around.keys()) {
    const part = seen.has(first) ? [] : [first];
    seen.add(first);
    for (const vertex of part) for (const next of around[vertex]) if (seen.size < seen.add(next).size) part.push(next);
    odd += part.length % 2;
  }
  return odd - barrier.length;
}

test('where the greedy start falls short, the matching is one that meets the Tutte–Berge bound', () => {
  const random = seeded(1);
  for (let round = 0; round < 36; round++) {
    const [n, edges] = round % 3 ? triangles(random, 5 + round) : [2000, randomEdges(random, 2000, 2700 + 20 * round)];
    const sets = range(0, n).map(() => new Set());
    for (const [u, v] of edges.filter(([u, v]) => u !== v)) {
      sets[u].add(v);
      sets[v].add(u);
    }
    const around = sets.map(set => [...set]);
    const start = [0];
    for (const row of around) start.push(start.at(-1) + row.length);
    const matching = new Matching({ start, target: around.flat() }, new Budget());
    const { mate } = matching;
    const [free, matched] = [true, false].map(isFree => range(1, n).filter(v => mate[v] < 0 === isFree));
    expect(matched.filter(v => mate[mate[v]] !== v || !sets[v].has(mate[v]))).toEqual([]);
    const barrier = range(1, n).filter(v => !matching.canMiss(v) && around[v].some(next => matching.canMiss(next)));
    expect(free.length).toBe(fewestFree(around, barrier));
  }
});
