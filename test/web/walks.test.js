import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walkJobs } from '../../src/web/walks/jobs.js';

const vertex = fc.constantFrom(...'abcde');
const graphs = fc.array(fc.tuple(vertex, vertex, fc.bigInt(0n, 15n)), { minLength: 1, maxLength: 8 });

/** Every XOR of a walk from `start` to `end`, by a search of the pairs of a vertex and a XOR. */
function xorsOf(edges, start, end) {
  const seen = new Map([[`${start} 0`, [start, 0n]]]);
  for (const [at, xor] of seen.values()) {
    for (const [a, b, weight] of edges.filter(edge => edge.includes(at))) {
      const next = [a === at ? b : a, xor ^ weight];
      seen.set(next.join(' '), next);
    }
  }
  return [...seen.values()].flatMap(([at, xor]) => (at === end ? [xor] : [])).sort((a, b) => Number(a - b));
}

/** Where the steps lead from `start`. Each must cross its own edge. */
function follow(edges, start, { steps }) {
  return steps.reduce((at, { edge, to, weight }) => {
    const [a, b, own] = edges[edge - 1];
    expect([[a, b].sort(), own]).toEqual([[at, to].sort(), weight]);
    return to;
  }, start);
}

test('the path, the cycles and the best walk are real, and make up every XOR', () => {
  fc.assert(
    fc.property(graphs, fc.constantFrom('max', 'min'), (edges, goal) => {
      const [start, end] = [edges[0][0], edges.at(-1)[1]];
      const text = edges.map(edge => edge.join(' ')).join('\n');
      const { answer } = walkJobs.walks({ edges: text, start, end, goal }, {});
      const xors = xorsOf(edges, start, end);
      if (xors.length === 0) return void expect(answer).toBeUndefined();
      const { path, cycles, best } = answer;
      expect([follow(edges, start, path), follow(edges, start, best)]).toEqual([end, end]);
      for (const cycle of cycles) expect(follow(edges, cycle.steps[0].from, cycle)).toBe(cycle.steps[0].from);
      expect([best.xor, 2 ** cycles.length]).toEqual([xors.at(goal === 'max' ? -1 : 0), xors.length]);
      expect(cycles.reduce((sum, { xor, isUsed }) => (isUsed ? sum ^ xor : sum), path.xor)).toBe(best.xor);
    }),
  );
});
