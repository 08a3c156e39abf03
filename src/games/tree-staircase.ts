// Staircase Nim on a tree. The notation gives its counters as `b=3,d=1`, or as one number for each numbered vertex.

import type { EdgeList, Vertex, VertexNames } from '../core/edge-list.js';
import { vertexOf } from '../core/edge-list.js';
import { badInput, type InputError, LimitError, quote, unexpected } from '../core/errors.js';
import type { Game, Option } from '../core/game.js';
import { type Integer, natural, nimSum } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { formatName, type Position, positionOf } from '../core/position.js';
import { type RootedTree, rootedTree } from '../graph/undirected.js';
import type { Argument, Arguments, Entry, Family } from './entry.js';
import { type Edges, type GraphSource, givenSource, memoizeLast, readSource } from './shared/graph-source.js';
import { xorText } from './shared/heaps.js';

/** The counters on each vertex that has some. */
type Counters = ReadonlyMap<number, bigint>;

// The most entries that a Map holds.
const MOST_HEAPS = 2 ** 24;

/** Adds to the counters on a vertex, or takes from them. */
function addTo(counters: Map<number, bigint>, vertex: number, amount: bigint): void {
  const count = (counters.get(vertex) ?? 0n) + amount;
  if (count === 0n) counters.delete(vertex);
  else if (counters.size < MOST_HEAPS) counters.set(vertex, count);
  else throw new LimitError('out-of-reach', phrase`fewer than ${MOST_HEAPS} vertices may hold counters`);
}

function formatCounters(counters: Counters, vertices: VertexNames): string {
  return Array.from(Uint32Array.from(counters.keys()).sort(), vertex => {
    const name = vertices.nameOf(vertex);
    const item = `${name}=${counters.get(vertex)}`;
    return formatName(name) === name ? item : JSON.stringify(item);
  }).join(',');
}

/** Names have no order that a user could rely on, so only numbered vertices take a plain list. */
function inOrder(state: Arguments, vertices: VertexNames): bigint[] {
  for (let vertex = 0, previous = -1; vertex < vertices.count; vertex++) {
    const number = Number(vertices.nameOf(vertex));
    if (!(number > previous))
      state.fail(phrase`vertex=counters for each heap, since the vertices are not numbered`, 'usage');
    previous = number;
  }
  const counters = state.integers();
  if (counters.length === vertices.count) return counters;
  return state.refuse(
    phrase`expected a number for each of the ${vertices.count} vertices, found ${counters.length}`,
    'illegal-position',
  );
}

function heapOf(item: Argument, vertices: VertexNames): [vertex: number, count: bigint] {
  const [, name, count] = /^(.*)=(.*)$/s.exec(item.text) ?? item.fail(phrase`vertex=counters, such as a=3`, 'syntax');
  const vertex = vertices.indexOf(name) ?? vertices.indexOf(name.trim().replace(/^(["'])(.*)\1$/s, '$2'));
  if (vertex === undefined)
    return item.refuse(phrase`expected ${phrase`a vertex of the graph`}, found ${quote(name.trim())}`, 'unknown-name');
  return [vertex, item.integer(count.trim())];
}

function readCounters(state: Arguments, vertices: VertexNames): Counters {
  const counters = new Map<number, bigint>();
  if (state.file || (state.text !== '' && !state.text.includes('='))) {
    for (const [vertex, count] of inOrder(state, vertices).entries()) addTo(counters, vertex, count);
    return counters;
  }
  const given = new Set<number>();
  for (const item of state.items()) {
    const [vertex, count] = heapOf(item, vertices);
    if (given.has(vertex))
      item.refuse(phrase`the counters of ${quote(vertices.nameOf(vertex))} are given twice`, 'illegal-position');
    given.add(vertex);
    addTo(counters, vertex, count);
  }
  return counters;
}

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
  const written = memoizeLast(formatCounters);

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
      budget.tick(counters.size);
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
    evaluate(counters, budget) {
      budget.tick(counters.size);
      return { value: nimSum(nimHeaps(counters)) };
    },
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

function treeStaircaseFamily(source: GraphSource, file: Argument, root: Argument): Family {
  const { edges } = source;
  const tree = rootedTree(edges, root.vertex(edges.vertices), fault =>
    file.refuse(phrase`${source.label} is not a tree: ${fault}`, 'illegal-position'),
  );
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
 * @example solve(treeStaircase([[1, 2], [2, 3]], 1)([[2, 5], [3, 9]])).value // 5n
 */
export function treeStaircase(
  edges: Edges,
  root: Vertex,
): (counters: Iterable<readonly [vertex: Vertex, counters: Integer]>) => Position {
  const source = givenSource(edges, 'treeStaircase');
  const { vertices } = source.edges;
  const tree = rootedTree(source.edges, vertexOf(vertices, root, phrase`${'treeStaircase'}, root`), fault => {
    throw badInput('illegal-position', 'treeStaircase', phrase`not a tree: ${fault}`);
  });
  const game = treeStaircaseGame(source, tree);
  return pairs => {
    const notPairs = (found: unknown): InputError =>
      unexpected('wrong-type', 'treeStaircase', phrase`a Map, or a list of [vertex, counters]`, quote(String(found)));
    if (typeof pairs?.[Symbol.iterator] !== 'function') throw notPairs(pairs);
    const counters = new Map<number, bigint>();
    for (const pair of pairs) {
      if (!Array.isArray(pair) || pair.length !== 2) throw notPairs(pair);
      const [vertex, count] = pair;
      addTo(
        counters,
        vertexOf(vertices, vertex, 'treeStaircase'),
        natural(count, phrase`${'treeStaircase'}, vertex ${vertex}`),
      );
    }
    return positionOf(game, [counters]);
  };
}

export function treeStaircaseEntry(): Entry {
  return {
    name: 'tree-staircase',
    title: phrase`Staircase Nim on a tree`,
    syntax: 'tree-staircase[FILE,root](v=a,w=b,…), tree-staircase[FILE,root](a1,a2,…)',
    rule: phrase`Move any number of counters from a vertex of a tree to its parent; those on the root stay there.`,
    method: phrase`Every vertex at an odd depth is a Nim heap.`,
    limit: phrase`Heaps of any size; 10^6 vertices in a second or two.`,
    example: 'tree-staircase[examples/tree.txt,1](2=1,3=2,4=1,6=1)',
    read(parameters) {
      const [file, root] = parameters.count(2, 2, phrase`the file of a tree, and its root`);
      return treeStaircaseFamily(readSource(file), file, root);
    },
  };
}
