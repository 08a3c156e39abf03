import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestMove, explain, graph, InputError, nim, parse, solve, sum } from '../../src/index.js';
import { nameOf, playOut } from '../core/twin.js';
import { folderWith, nimber, nimberJson } from '../support/cli.js';
import { naiveGrundy, seeded } from '../support/naive.js';

const upTo = count => Array.from({ length: count }, (_, i) => i);
const successors = (edges, vertex) => edges.filter(([from]) => from === vertex).map(([, to]) => to);
const graphOn = (size, edges) => graph([...upTo(size).map(vertex => [vertex]), ...edges]);

/** Edges that run downhill, and up to `uphill` of any kind. */
const graphs = (size, uphill) => {
  const edge = fc.tuple(fc.nat(size - 1), fc.nat(size - 1));
  const down = edge.filter(([u, v]) => u !== v).map(([u, v]) => [Math.max(u, v), Math.min(u, v)]);
  const lists = [fc.array(down, { maxLength: 4 * size, size: 'max' }), fc.array(edge, { maxLength: uphill })];
  return fc.tuple(...lists).map(both => both.flat());
};

test('without cycles every value is the mex of its successors', () => {
  fc.assert(
    fc.property(graphs(30, 0), edges => {
      const grundy = naiveGrundy(vertex => successors(edges, vertex));
      expect([...graphOn(30, edges).values().values()]).toEqual(upTo(30).map(vertex => BigInt(grundy(vertex))));
    }),
  );
});

test("with cycles a vertex has Smith's value k exactly when it is lost beside a Nim heap of k", () => {
  const [SIZE, HEAPS] = [12, 8];
  const heap = { options: upTo(HEAPS).map(size => upTo(size).map(left => [left])) };
  fc.assert(
    fc.property(graphs(SIZE, 5), edges => {
      // One more vertex leads to all the others, so that one game reaches them all.
      const options = [...upTo(SIZE).map(vertex => successors(edges, vertex)), upTo(SIZE)];
      const token = { options: options.map(row => row.map(next => [next])) };
      const parts = (vertex, size) => [vertex, size].map((state, game) => [game, state]);
      const nodes = playOut([token, heap], parts(SIZE, HEAPS - 1));
      for (const [name, value] of graphOn(SIZE, edges).values()) {
        const found = upTo(HEAPS).map(size => nodes.get(nameOf(parts(name, size))).outcome);
        const rule = size => {
          if (typeof value === 'bigint') return value === size ? 'P' : 'N';
          return value.exits.includes(size) ? 'N' : 'D';
        };
        expect(found).toEqual(upTo(HEAPS).map(BigInt).map(rule));
      }
    }),
    { numRuns: 60 },
  );
});

describe.each([
  ['without cycles', 0],
  ['with cycles', 6],
])('one token %s', (_, uphill) => {
  test.each([false, true])('has the outcome and length of best play, misère: %s', misere => {
    fc.assert(
      fc.property(graphs(14, uphill), fc.nat(13), (edges, start) => {
        const options = upTo(14).map(vertex => successors(edges, vertex).map(next => [next]));
        const game = graphOn(14, edges);
        for (const { parts, outcome, plies } of playOut([{ options }], [[0, start]], { misere }).values()) {
          const position = game(parts[0][1]);
          const solution = solve(position, { misere });
          expect([solution.outcome, solution.plies]).toEqual([outcome, plies]);
          // The winner hurries and the loser delays.
          if (plies > 0) expect(solve(bestMove(position, { misere }).result, { misere }).plies).toBe(plies - 1);
        }
      }),
    );
  });
});

test('a long win is not taken for a draw, and needs no deep recursion', () => {
  const LENGTH = 50_001;
  // The winner may always step back, and must not.
  const edges = upTo(LENGTH).flatMap(v => (v % 2 === 0 && v > 0 ? [v - 1, v + 1] : [v + 1]).map(next => [v, next]));
  const game = graph(edges);
  expect(solve(game(0))).toMatchObject({ outcome: 'N', plies: LENGTH });
  expect(bestMove(game(1000)).text).toBe('move token 1 from 1000 to 1001');
  expect(bestMove(sum(game(1000), nim(0))).text).toContain('from 1000 to 1001');
});

test('a game that was interrupted gives the right answer when it is asked again', () => {
  const game = graph(upTo(40_001).map(vertex => [vertex, vertex + 1]));
  let looks = 0;
  const signal = {
    get aborted() {
      return ++looks > 1;
    },
  };
  expect(() => solve(game(0), { signal })).toThrow(/interrupted: stopped after \d+ of 40002 vertices/);
  expect(explain(game(0))).toContain('No cycle can be reached');
  expect(solve(game(0))).toMatchObject({ value: 1n, plies: 40_001 });
});

test("one token does not wait for Smith's values where they are costly", () => {
  // Vertex v leads to every lower one and has value v. A cycle through the lowest two keeps all of them in the rounds.
  const edges = upTo(700).flatMap(v => upTo(v).map(lower => [v, lower]));
  const game = graph([...edges, [1, 'back'], ['back', 1], ['back', 0], ['back', 'on'], ['on', 'back'], ['aside', 0]]);
  const random = seeded(1);
  const vertex = 2 + random(698);
  expect(solve(game(vertex))).toMatchObject({ outcome: 'N', value: null, plies: 1 });
  expect(solve(game('aside')).value).toBe(1n);
  expect(solve(sum(game(vertex), nim(0))).outcome).toBe('N');
});

test('parallel edges are one move, and tokens may share a vertex', () => {
  const game = graph([
    [1, 2],
    ['1', '2'],
  ]);
  expect(solve(game(1), { moves: 'all' }).moves).toHaveLength(1);
  expect(solve(game(1, '1')).outcome).toBe('P');
});

test('names that need quotes read back', () => {
  const files = {
    'my graph.json': JSON.stringify([
      ['a, b', '@c'],
      ['@c', 'say "d)"'],
      ['起点', 'a, b'],
    ]),
  };
  let position = parse('graph["my graph.json"](起点)', { files });
  for (const plies of [2, 1, 0]) {
    position = parse(String(bestMove(position).result), { files });
    expect(solve(position).plies).toBe(plies);
  }
});

test.each([
  () => graph(5),
  () => graph(['ab']),
  () => graph([[1, 2, 3]]),
  () => graph([[1, null]]),
  () => graph([[1.5, 2]]),
  () => graph([[1, 2]])(3),
  () => parse('graph(a)'),
])('a bad argument is an InputError: %s', action => {
  expect(action).toThrow(InputError);
});

describe('the command line', () => {
  test('a draw has no value and no winning move', () => {
    const draw = { outcome: 'D', value: null, certainty: 'proved', moves: [] };
    expect(nimberJson(['solve', 'graph[examples/cycles.txt](f)'])).toEqual(draw);
    expect(nimberJson(['solve', 'graph[examples/cycles.txt](f,b) + *5'])).toEqual(draw);
  });

  test('a draw names a move that holds it', () => {
    expect(nimber(['solve', 'graph[examples/cycles.txt](g)']).stdout).toContain(
      'Drawing move: move token 1 from g to f',
    );
  });

  test('table lists every vertex', () => {
    const cwd = folderWith({ 'g.txt': 'a b\nc c\nc b\n' });
    expect(nimberJson(['table', 'graph[g.txt]'], { cwd }).vertices).toEqual([
      { name: 'a', value: 1 },
      { name: 'b', value: 0 },
      { name: 'c', value: null, exits: [0] },
    ]);
  });

  test('a graph from a pipe gives a move without a result', () => {
    const { moves } = nimberJson(['solve', 'graph[-](a)'], { input: 'a b\n' });
    expect(moves).toEqual([{ text: 'move token 1 from a to b' }]);
  });

  test('an unknown vertex is named', () => {
    const { status, stderr } = nimber(['solve', 'graph[examples/dag.txt](a,z)', '--quiet']);
    expect([status, stderr]).toEqual([2, 'nimber: column 27: expected a vertex of the graph, found "z"\n']);
  });
});

test('a vertex may be a bigint, as a heap may', () => {
  expect(solve(graph([[1n, 2]])('1', 2n)).outcome).toBe('N');
});
