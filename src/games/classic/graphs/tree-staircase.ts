import { type EdgeList, type Vertex, vertexOf } from '../../../core/edge-list.js';
import { InputError, quote, unexpected } from '../../../core/errors.js';
import type { Game, Option } from '../../../core/game.js';
import { type Integer, natural, nimSum } from '../../../core/integers.js';
import { phrase } from '../../../core/phrase.js';
import { formatName, type Position, positionOf } from '../../../core/position.js';
import { type RootedTree, rootedTree } from '../../../graph/undirected/rooted-tree.js';
import { xorText } from '../../basic/stairs.js';
import type { Argument, Family } from '../../entry.js';
import { addTo, type Counters, formatCounters, readCounters } from './counters.js';
import { type Edges, type GraphSource, givenSource, lastOf } from './source.js';

// A position with more heaps than this is bulk input, which is not written out after each move.
const MOST_WRITTEN = 30_000;

function towardsRoot({ vertices }: EdgeList, { root, parent }: RootedTree): EdgeList {
  const from = parent.map((_, vertex) => vertex).filter(vertex => vertex !== root);
  return { vertices, from, to: from.map(vertex => parent[vertex]) };
}

function treeStaircaseGame({ edges, label, unwritable }: GraphSource, tree: RootedTree): Game<Counters> {
  const { vertices } = edges;
  const { root, parent, odd } = tree;
  const name = `tree-staircase[${label},${formatName(vertices.nameOf(root))}]`;
  const written = lastOf(formatCounters);

  function nimHeaps(counters: Counters): bigint[] {
    const heaps: bigint[] = [];
    for (const [vertex, count] of counters) if (odd[vertex]) heaps.push(count);
    return heaps;
  }

  const descent = (counters: Counters, vertex: number, amount: bigint): Option<Counters> => ({
    get parts() {
      const after = new Map(counters);
      addTo(after, vertex, -amount);
      addTo(after, parent[vertex], amount);
      return [after];
    },
    coordinates: [vertex, amount],
    describe: () => phrase`move ${amount} from ${vertices.nameOf(vertex)} to ${vertices.nameOf(parent[vertex])}`,
  });

  return {
    name,
    unwritable,
    neverSplits: true,
    format: states => states.map(counters => `${name}(${written(counters, vertices)})`).join(' + '),
    *options(counters, budget) {
      // A search spends time linear in the heaps on each position.
      budget.check();
      for (const [vertex, count] of counters) {
        for (let amount = 1n; amount <= count && vertex !== root; amount++) yield descent(counters, vertex, amount);
      }
    },
    optionAt(counters, [at, amount, ...extra]) {
      const vertex = Number(at);
      const legal = extra.length === 0 && vertex !== root && amount > 0n && amount <= (counters.get(vertex) ?? 0n);
      return legal ? descent(counters, vertex, amount) : undefined;
    },
    evaluate: counters => ({ value: nimSum(nimHeaps(counters)) }),
    *optionsWithValue(counters, target) {
      const change = nimSum(nimHeaps(counters)) ^ target;
      // A move either empties a heap at an odd depth in part, or fills one from a child.
      for (const [vertex, count] of counters) {
        const heap = odd[vertex] ? count : (counters.get(parent[vertex]) ?? 0n);
        const amount = odd[vertex] ? heap - (heap ^ change) : (heap ^ change) - heap;
        if (vertex !== root && amount > 0n && amount <= count) yield descent(counters, vertex, amount);
      }
    },
    reasons(counters) {
      const heaps = nimHeaps(counters);
      return [
        phrase`Staircase Nim on a tree: only the vertices at an odd distance from the root count, as Nim heaps: ${xorText(heaps)} = ${nimSum(heaps)}.`,
        phrase`Counters moved onto one of those vertices can be moved straight off it again, so the others change nothing.`,
      ];
    },
    picture: state => ({
      kind: 'graph',
      edges: towardsRoot(edges, tree),
      directed: true,
      counters: vertex => state.get(vertex) ?? 0n,
    }),
  };
}

export function treeStaircaseFamily(source: GraphSource, file: Argument, root: Argument): Family {
  const { edges } = source;
  const tree = rootedTree(edges, root.vertex(edges.vertices), fault => file.refuse(`${source.label} is ${fault}`));
  const game = treeStaircaseGame(source, tree);
  return {
    position(state) {
      const counters = readCounters(state, edges.vertices);
      return positionOf(counters.size > MOST_WRITTEN ? { ...game, unwritable: true } : game, [counters]);
    },
  };
}

/**
 * Staircase Nim on a tree, as a function from `[vertex, counters]` pairs to a position: move any number of counters
 * from a vertex to its parent. Counters on the root stay there. O(vertices).
 */
export function treeStaircase(
  edges: Edges,
  root: Vertex,
): (counters: Iterable<readonly [vertex: Vertex, counters: Integer]>) => Position {
  const source = givenSource(edges, 'treeStaircase');
  const { vertices } = source.edges;
  const tree = rootedTree(source.edges, vertexOf(vertices, root, 'treeStaircase, root'), fault => {
    throw new InputError(`treeStaircase: ${fault}`);
  });
  const game = treeStaircaseGame(source, tree);
  return pairs => {
    const notPairs = (found: unknown): InputError =>
      unexpected('todo', 'treeStaircase', 'a Map, or a list of [vertex, counters]', quote(String(found)));
    if (typeof pairs?.[Symbol.iterator] !== 'function') throw notPairs(pairs);
    const counters = new Map<number, bigint>();
    for (const pair of pairs) {
      if (!Array.isArray(pair) || pair.length !== 2) throw notPairs(pair);
      const [vertex, count] = pair;
      addTo(counters, vertexOf(vertices, vertex, 'treeStaircase'), natural(count, `treeStaircase, vertex ${vertex}`));
    }
    return positionOf(game, [counters]);
  };
}
