// What each cut does to the value of a Green Hackenbush graph, for all edges at once, in O(edges · log edges).
//
// Edges that lie on exactly the same cycles form a necklace: between them are beads that no single cut separates.
// Cutting one edge makes the others bridges, so that two strings of beads hang from the bead nearest the ground.
import type { Budget } from '../../core/budget.js';
import type { EdgeList } from '../../core/edge-list.js';
import { type Adjacency, adjacencyOf } from '../../graph/adjacency.js';
import { findRoot } from '../../graph/undirected.js';
import type { Stalks } from './stalks.js';

/**
 * The Hackenbush values of every beginning of a string of beads, in O(log) a bead where one at a time would be quadratic.
 *
 * A bead of value w turns the value x that it carries into (x XOR w) + 1. Each bit of that depends only on the lower
 * bits of x, so any composition of such maps is a binary trie on the low bits, with a flag at each node that flips the
 * next bit. XOR changes a mask, and adding 1 changes the flags along one path.
 */
class BeadStrings {
  private readonly bits: number;
  private readonly flips: Uint8Array;
  private mask = 0;

  /** No string may be worth more than `most`. */
  constructor(most: number) {
    this.bits = 32 - Math.clz32(most);
    this.flips = new Uint8Array(2 ** this.bits);
  }

  /** Entry j is the value of the first j beads, each on a stalk from the one before. */
  values(beads: readonly number[]): number[] {
    // Whatever map the trie holds, the input that now gives 0 will give the value once the earlier beads are applied.
    const values = new Array<number>(beads.length + 1).fill(0);
    for (let j = beads.length; j > 0; j--) {
      values[j] = this.inputOf(0, 0);
      this.mask ^= beads[j - 1];
      // The carry of + 1 reaches just the bits below which the output is all ones.
      this.inputOf(-1, 1);
    }
    for (let j = beads.length; j > 0; j--) values[j] = this.outputOf(values[j]);
    return values;
  }

  /** The input that gives this output. With `toggle` 1, the flags on its path are then changed. */
  private inputOf(output: number, toggle: number): number {
    const { bits, flips } = this;
    const wanted = output ^ this.mask;
    let input = 0;
    for (let bit = 0; bit < bits; bit++) {
      const node = (1 << bit) | input;
      input |= (wanted & (1 << bit)) ^ (flips[node] << bit);
      flips[node] ^= toggle;
    }
    return input;
  }

  private outputOf(input: number): number {
    const { bits, flips } = this;
    let output = input ^ this.mask;
    for (let bit = 0; bit < bits; bit++) output ^= flips[(1 << bit) | (input & ((1 << bit) - 1))] << bit;
    return output;
  }
}

/** The edges that stand, between nodes: `from` is the end nearer the ground. Any other edge is a loop on the ground. */
function betweenNodes({ vertices, from, to }: EdgeList, { nodeOf }: Stalks, gone: Uint8Array): EdgeList {
  const ends = { vertices, from: new Uint32Array(from.length), to: new Uint32Array(from.length) };
  for (let edge = 0; edge < from.length; edge++) {
    if (gone[edge] || nodeOf[from[edge]] < 0) continue;
    ends.from[edge] = Math.min(nodeOf[from[edge]], nodeOf[to[edge]]);
    ends.to[edge] = Math.max(nodeOf[from[edge]], nodeOf[to[edge]]);
  }
  return ends;
}

/** For each stem on a cycle: of the edges outside the tree that cover it, one that returns farthest from the ground. */
function tightestCovers(ends: EdgeList, { nodes, parent, stem }: Stalks, budget: Budget): Int32Array {
  const { start, target, edge } = adjacencyOf(ends, 'forward', true) as Required<Adjacency>;
  const tightest = new Int32Array(nodes);
  const uncovered = tightest.map((_, node) => node);
  for (let top = nodes - 1; top >= 0; top--) {
    budget.tick();
    for (let at = start[top]; at < start[top + 1]; at++) {
      if (stem[target[at]] === edge[at]) continue;
      for (let node = findRoot(uncovered, target[at]); node > top; node = findRoot(uncovered, node)) {
        tightest[node] = edge[at];
        uncovered[node] = parent[node];
      }
    }
  }
  return tightest;
}

/** For each node, the next one away from the ground whose stem is in the same necklace; 0 if there is none. */
function necklaceLinks(ends: EdgeList, { nodes, parent, cover }: Stalks, tightest: Int32Array): Int32Array {
  const [next, shadowed] = [new Int32Array(nodes), new Int32Array(nodes)];
  // For each count of covers, the latest node that has it on the path from the ground.
  const latest = new Int32Array(ends.from.length + 1);
  for (let node = 1; node < nodes; node++) {
    for (let left = node - 1; left !== parent[node]; left = parent[left]) latest[cover[left]] = shadowed[left];
    const above = latest[cover[node]];
    shadowed[node] = above;
    latest[cover[node]] = node;
    // Every cover of this stem also covers that one, and they have equally many.
    if (cover[node] > 0 && ends.from[tightest[node]] < above) next[above] = node;
  }
  return next;
}

/** For each edge on a cycle, the XOR of the values of its 2-edge-connected part before and after it is cut. */
function cycleChanges(ends: EdgeList, stalks: Stalks, budget: Budget): Int32Array {
  const { nodes, stem, cover, load } = stalks;
  const tightest = tightestCovers(ends, stalks, budget);
  const next = necklaceLinks(ends, stalks, tightest);
  const strings = new BeadStrings(ends.from.length);
  // An edge that is a necklace by itself is one loop fewer.
  const changes = new Int32Array(ends.from.length).fill(1);
  const threaded = new Uint8Array(nodes);
  for (let first = 1; first < nodes; first++) {
    if (cover[first] === 0 || threaded[first]) continue;
    const edges = [stem[first]];
    const beads: number[] = [];
    let node = first;
    for (; next[node] > 0; node = next[node]) {
      budget.tick();
      threaded[next[node]] = 1;
      edges.push(stem[next[node]]);
      beads.push(load[node] ^ load[next[node]] ^ 1);
    }
    if (cover[node] === 1) {
      edges.push(tightest[node]);
      beads.push(load[node] ^ 1);
    }
    if (beads.length === 0) continue;
    const fused = beads.reduce((xor, bead) => xor ^ bead, edges.length & 1);
    const [near, far] = [strings.values(beads), strings.values(beads.reverse())];
    for (let j = 0; j < edges.length; j++) changes[edges[j]] = fused ^ near[j] ^ far[beads.length - j];
  }
  return changes;
}

/** A test of whether cutting an edge that stands leaves the value `wanted`, which is below 2^31. */
export function cutsToValue(
  edges: EdgeList,
  stalks: Stalks,
  gone: Uint8Array,
  wanted: number,
  budget: Budget,
): (edge: number) => boolean {
  const { nodes, parent, stem, cover, load } = stalks;
  // By how much, as an XOR, the value of each node's 2-edge-connected part must change. 0 where no cut can do it.
  const needed = new Int32Array(nodes);
  needed[0] = load[0] ^ wanted;
  for (let node = 1; node < nodes; node++) {
    const stalk = (load[node] + 1) ^ needed[parent[node]];
    if (cover[node] > 0) needed[node] = needed[parent[node]];
    else if (stalk > 0) needed[node] = (stalk - 1) ^ load[node];
  }
  const ends = betweenNodes(edges, stalks, gone);
  let changes: Int32Array | undefined;
  return edge => {
    const node = ends.to[edge];
    if (node > 0 && stem[node] === edge && cover[node] === 0) return load[node] + 1 === needed[parent[node]];
    changes ??= cycleChanges(ends, stalks, budget);
    return changes[edge] === needed[node];
  };
}
