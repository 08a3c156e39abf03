import { expect, test } from 'vitest';
import { explain, parse, solve, staircase, treeStaircase, treeStaircaseRoots } from '../../src/index.js';
import { nimber, nimberJson } from '../support/cli.js';
import { naiveGrundy, seeded } from '../support/naive.js';
import { filesOf, neighbours, pathEdges, randomTree } from './naive-graphs.js';
import { expectSameGame, expectWinningMoves, limitError, range } from './support.js';

/** A state lists the counters of vertices 1..n. */
function naiveGame(n, edges, root, k = 1) {
  const parents = new Map([[root, 0]]);
  for (const [vertex] of parents) {
    for (const next of neighbours(edges, vertex)) if (!parents.has(next)) parents.set(next, vertex);
  }
  const moves = counts =>
    range(1, n)
      .map(from => [from, range(1, k).reduce(vertex => parents.get(vertex), from)])
      .filter(([, to]) => to)
      .flatMap(([from, to]) =>
        range(1, counts[from - 1]).map(amount =>
          counts.map((count, i) => count + (i + 1 === to ? amount : i + 1 === from ? -amount : 0)),
        ),
      );
  const write = counts =>
    `tree-staircase[g,${root}${k > 1 ? `,k=${k}` : ''}](${counts.flatMap((count, i) => (count ? `${i + 1}=${count}` : []))})`;
  return { moves, write, grundy: naiveGrundy(moves), files: filesOf(n, edges) };
}

test('small trees, rooted anywhere, agree with playing them out', () => {
  const random = seeded(1);
  for (let round = 0; round < 80; round++) {
    const n = 1 + random(5);
    const counts = range(1, n).map(() => random(4));
    expectSameGame(counts, naiveGame(n, randomTree(random, n), 1 + random(n)));
  }
});

test('with a step, small trees agree with playing them out, from one root and from all', () => {
  const random = seeded(2);
  for (let round = 0; round < 60; round++) {
    const [n, k] = [2 + random(7), 1 + random(3)];
    const edges = round % 2 ? randomTree(random, n) : pathEdges(n);
    const counts = range(1, n).map(() => random(k > 1 && n < 7 ? 3 : 2));
    expectSameGame(counts, naiveGame(n, edges, 1 + random(n), k));
    const roots = treeStaircaseRoots(edges, new Map(counts.map((count, i) => [i + 1, count])), { k });
    expect(roots).toHaveLength(n);
    for (const { name, value, outcome } of roots) {
      const expected = naiveGame(n, edges, Number(name), k).grundy(counts);
      expect([value, outcome]).toEqual([BigInt(expected), expected ? 'N' : 'P']);
    }
  }
});

test('all roots of a deep tree with wide heaps agree with solving each', () => {
  const random = seeded(3);
  const edges = range(2, 60).map(vertex => [vertex, Math.max(1, vertex - 1 - random(3))]);
  const counters = range(1, 60).map(vertex => [vertex, BigInt(random(2 ** 32)) ** 3n]);
  for (const k of [1, 2, 5, 11, 27, 59, 10n ** 400n]) {
    for (const { name, value } of treeStaircaseRoots(edges, counters, { k })) {
      expect(value).toBe(solve(treeStaircase(edges, name, { k })(counters), { moves: 0 }).value);
    }
  }
});

test('the table of all roots keeps to the memory limit', () => {
  const roots = k => () => treeStaircaseRoots(pathEdges(2000), [[1, 1]], { k, memory: 1 });
  expect(roots(10)).not.toThrow();
  expect(roots(1000)).toThrow(limitError('memory'));
});

test('the command lists every root', () => {
  const words = ['table', 'tree-staircase[-,k=2](c=9)', '--roots'];
  const input = 'a b\nb c';
  expect(nimber(words, { input }).stdout).toBe('a 9 first\nb 0 second\nc 0 second\n');
  expect(nimberJson(words, { input }).roots[0]).toEqual({ name: 'a', value: '9', outcome: 'N' });
  expect(nimber(['table', 'nim(3)', '--roots']).status).toBe(2);
});

test('a root may have the name of a step', () => {
  expect(solve(parse('tree-staircase[g,k=2](b=3)', { files: { g: '"k=2" b' } })).value).toBe(3n);
});

test('the root is a floor: on a path the game is a staircase whose first step keeps its counters', () => {
  expect(solve(treeStaircase(pathEdges(2), 1)([[2, 1]])).outcome).toBe('N');
  expect(solve(treeStaircase(pathEdges(2), 2)([[2, 1]])).outcome).toBe('P');
  const steps = range(1, 50_000).map(step => 10n ** 18n + BigInt(step * step));
  const position = treeStaircase(pathEdges(50_000), 1)(new Map(steps.map((count, i) => [i + 1, count])));
  expect(solve(position).value).toBe(solve(staircase(steps, { floor: true })).value);
  expect(solve(solve(position).moves[0].result).outcome).toBe('P');
});

test('a numbered tree takes a plain list, from a file too', () => {
  const files = { g: '2 10\n2 3\n3 7', counts: '4\n1 0 2^64 5' };
  for (const state of ['1,0,2^64,5', '@counts', '10=5, 7 = 2^64, 2=1']) {
    expect(String(parse(`tree-staircase[g,3](${state})`, { files }))).toBe(
      'tree-staircase[g,3](2=1,7=18446744073709551616,10=5)',
    );
  }
});

test('any names read back', () => {
  const files = { g: '"the root" "a=1"\n"a=1" "b,c"\n"the root" "New York"' };
  const position = parse('tree-staircase[g,"the root"]("a=1=2","b,c=9","New York"=4)', { files });
  expect(expectWinningMoves(position, 5, { files })).toHaveLength(2);
  expect(explain(position)).toMatch(/Staircase Nim on a tree.* 2 XOR 4 = 6/);
});

test.each([
  ['tree-staircase[g](a=1)', 'a b', /the file of a tree, and its root/],
  ['tree-staircase[g,k=2](a=1)', 'a b', /the file of a tree, and its root/],
  ['tree-staircase[g,a,2](a=1)', 'a b', /a step, such as k=2/],
  ['tree-staircase[g,a,k=0](a=1)', 'a b', /a step of 1 or more/],
  ['tree-staircase[g,a](a=1)', 'a b\nb c\nc a', /g is not a tree: the edge "." "." closes a cycle/],
  ['tree-staircase[g,a](a=1)', 'a b\nb a', /closes a cycle/],
  ['tree-staircase[g,a](a=1)', 'a b\na a', /closes a cycle/],
  ['tree-staircase[g,a](a=1)', 'a b\nc d', /no path leads from "c" to the root/],
  ['tree-staircase[g,a](1,2)', 'a b', /vertices are not numbered/],
  ['tree-staircase[g,5](1,2)', '1 5\n1 2', /each of the 3 vertices, found 2/],
  ['tree-staircase[g,a](b=1,2)', 'a b', /expected vertex=counters/],
  ['tree-staircase[g,a](z=1)', 'a b', /a vertex of the graph, found "z"/],
  ['tree-staircase[g,a](b=-1)', 'a b', /found "-1"/],
  ['tree-staircase[g,a](b=1,b=2)', 'a b', /given twice/],
])('%s on %j is refused', (text, g, message) => {
  expect(() => parse(text, { files: { g } })).toThrow(message);
});

test('the library checks its arguments', () => {
  expect(() => treeStaircase([[1, 1]], 1)).toThrow(/not a tree/);
  expect(() => treeStaircase([[1, 2]], 3)).toThrow(/root: expected a vertex/);
  for (const pairs of [{ 2: 1 }, [0, 1], undefined]) expect(() => treeStaircase([[1, 2]], 1)(pairs)).toThrow(/a Map/);
  expect(() => treeStaircase([[1, 2]], 1)([[2, 1.5]])).toThrow(/vertex 2: expected a whole number/);
});
