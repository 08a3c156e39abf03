import { expect, test } from 'vitest';
import { explain, parse, solve, staircase, treeStaircase } from '../../src/index.js';
import { naiveGrundy, seeded } from '../support/naive.js';
import { filesOf, neighbours, pathEdges, randomTree } from './naive-graphs.js';
import { expectSameGame, expectWinningMoves, range } from './support.js';

/** A state lists the counters of vertices 1..n. */
function naiveGame(n, edges, root) {
  const parents = new Map([[root, 0]]);
  for (const [vertex] of parents) {
    for (const next of neighbours(edges, vertex)) if (!parents.has(next)) parents.set(next, vertex);
  }
  const moves = counts =>
    [...parents]
      .slice(1)
      .flatMap(([from, to]) =>
        range(1, counts[from - 1]).map(amount =>
          counts.map((count, i) => count + (i + 1 === to ? amount : i + 1 === from ? -amount : 0)),
        ),
      );
  const write = counts =>
    `tree-staircase[g,${root}](${counts.flatMap((count, i) => (count ? `${i + 1}=${count}` : []))})`;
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
