// Each edge closes one cycle in a spanning forest. Their XORs span those of all the closed walks in their component.
import type { Budget } from '../core/budget.js';
import type { EdgeList } from '../core/edge-list.js';
import { phrase } from '../core/phrase.js';
import { XorBasis } from './basis.js';
import type { Forest } from './forest.js';
import { BLOCK, groupIndices, halvesOf, type IndexGroups, type Numbers, XorKernel } from './packed.js';

export interface WeightedGraph extends EdgeList {
  readonly weights: Numbers;
}

/** For each vertex, the root of its tree in some spanning forest, and the XOR along the tree between the two. */
interface Potentials {
  readonly roots: Uint32Array;
  readonly values: Numbers;
  /** The XOR round the cycle that each of these edges closes in the forest; 0 for an edge of the forest. */
  cyclesOf(edges: Uint32Array): Numbers;
}

const NODE_BYTES = 16;

function picked(values: BigUint64Array, indices: Uint32Array): BigUint64Array {
  const chosen = new BigUint64Array(indices.length);
  const [source, target] = [halvesOf(values), halvesOf(chosen)];
  for (let i = 0; i < indices.length; i++) {
    target[2 * i] = source[2 * indices[i]];
    target[2 * i + 1] = source[2 * indices[i] + 1];
  }
  return chosen;
}

/** By union–find, in one pass over the edges. It is several times faster than a search, but keeps no paths. */
export function unionFindPotentials(
  { vertices, from, to }: EdgeList,
  weights: BigUint64Array,
  budget: Budget,
): Potentials {
  const kernel = new XorKernel();
  const sizes = [4 * BLOCK, 4 * BLOCK, 8 * BLOCK, NODE_BYTES * vertices.count];
  const [tails, heads, numbers, nodes] = sizes.map(bytes => kernel.allocate(bytes));
  const [tailBlock, headBlock] = [tails, heads].map(address => new Uint32Array(kernel.memory.buffer, address, BLOCK));
  const cycles = new BigUint64Array(from.length);
  for (let done = 0; done < from.length; done += BLOCK) {
    const count = Math.min(BLOCK, from.length - done);
    budget.check({ unit: phrase`edges`, done, total: from.length });
    tailBlock.set(from.subarray(done, done + BLOCK));
    headBlock.set(to.subarray(done, done + BLOCK));
    kernel.numbers(numbers, BLOCK).set(weights.subarray(done, done + BLOCK));
    kernel.exports.joinEdges(nodes, tails, heads, numbers, count);
    cycles.set(kernel.numbers(numbers, count), done);
  }
  const [roots, values] = [new Uint32Array(vertices.count), new BigUint64Array(vertices.count)];
  for (let done = 0; done < vertices.count; done += BLOCK) {
    budget.check();
    const count = Math.min(BLOCK, vertices.count - done);
    kernel.exports.labelVertices(nodes, done, count, tails, numbers);
    roots.set(tailBlock.subarray(0, count), done);
    values.set(kernel.numbers(numbers, count), done);
  }
  return { roots, values, cyclesOf: edges => picked(cycles, edges) };
}

/** Along the trees of a given forest, at any width. */
export function forestPotentials({ from, to, weights }: WeightedGraph, { order, parents, links }: Forest): Potentials {
  const roots = new Uint32Array(order.length);
  const zeros = (length: number): BigUint64Array | bigint[] =>
    weights instanceof BigUint64Array ? new BigUint64Array(length) : new Array<bigint>(length).fill(0n);
  const values = zeros(order.length);
  for (let place = 0; place < order.length; place++) {
    const [vertex, parent] = [order[place], order[parents[place]]];
    roots[vertex] = parent === vertex ? vertex : roots[parent];
    if (parent !== vertex) values[vertex] = values[parent] ^ weights[links[place]];
  }
  const cyclesOf = (edges: Uint32Array): Numbers => {
    const cycles = zeros(edges.length);
    for (let i = 0; i < edges.length; i++)
      cycles[i] = weights[edges[i]] ^ values[from[edges[i]]] ^ values[to[edges[i]]];
    return cycles;
  };
  return { roots, values, cyclesOf };
}

/** The walks between two vertices have the XORs `start` ⊕ the span of `basis`. */
export interface WalkSpace {
  /** The XOR of the path in the forest. */
  readonly start: bigint;
  /** Its list has one cycle for each of the `edges`. */
  readonly basis: XorBasis;
  readonly edges: Uint32Array;
}

function edgesByRoot({ from }: EdgeList, roots: Uint32Array, budget: Budget): IndexGroups {
  const keys = new Uint32Array(from.length);
  // A connected graph needs no sorting.
  if (roots.every(root => root === roots[0])) {
    for (let edge = 0; edge < keys.length; edge++) keys[edge] = edge;
    return { starts: new Uint32Array(roots.length + 1).fill(keys.length, roots[0] + 1), items: keys };
  }
  for (let edge = 0; edge < keys.length; edge++) keys[edge] = roots[from[edge]];
  return groupIndices(keys, roots.length, budget);
}

/** The cycles of a graph in one spanning forest. A component's basis is made when it is first asked for. */
export class Cycles {
  private readonly potentials: Potentials;
  private readonly groups: IndexGroups;
  private readonly bases = new Map<number, XorBasis>();

  constructor(graph: EdgeList, potentials: Potentials, budget: Budget) {
    this.potentials = potentials;
    this.groups = edgesByRoot(graph, potentials.roots, budget);
  }

  /** Undefined for vertices of different components. */
  between(from: number, to: number, budget: Budget): WalkSpace | undefined {
    const { roots, values } = this.potentials;
    const root = roots[from];
    if (root !== roots[to]) return undefined;
    const { starts, items } = this.groups;
    const edges = items.subarray(starts[root], starts[root + 1]);
    const basis = this.bases.get(root) ?? this.basisOf(edges, budget);
    this.bases.set(root, basis);
    return { start: values[from] ^ values[to], basis, edges };
  }

  private basisOf(edges: Uint32Array, budget: Budget): XorBasis {
    const basis = new XorBasis();
    for (let done = 0; done < edges.length; done += BLOCK) {
      basis.extend(this.potentials.cyclesOf(edges.subarray(done, done + BLOCK)), budget);
    }
    return basis;
  }
}
