// What a tree looks like from each of its vertices in turn, in two passes rather than one for each root.
import type { Budget } from '../core/budget.js';
import { bitLength } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import type { RootedTree } from './undirected.js';

const WORD_BITS = 32;
/** A bigint's header, and its place in an array. */
const BYTES_PER_BIGINT = 32;

/** `sums[v·width + d]` starts as v's own word for d = 0, and ends as the XOR over the vertices at a distance ≡ d from v. */
function spread(sums: Int32Array, width: number, { order, parent }: RootedTree, budget: Budget): void {
  for (let i = order.length - 1; i > 0; i--) {
    budget.tick(width);
    const [own, above] = [order[i] * width, parent[order[i]] * width];
    for (let d = 0; d < width; d++) sums[above + ((d + 1) % width)] ^= sums[own + d];
  }
  const below = new Int32Array(width);
  for (let i = 1; i < order.length; i++) {
    budget.tick(width);
    const [own, above] = [order[i] * width, parent[order[i]] * width];
    for (let d = 0; d < width; d++) below[d] = sums[own + d];
    // The parent sees the whole tree by now. Less this subtree, that is what lies one step further from here.
    for (let d = 0; d < width; d++) sums[own + ((d + 1) % width)] ^= sums[above + d] ^ below[(d + width - 1) % width];
  }
}

/**
 * For each vertex, the XOR of the weights at those distances d from it for which ⌊d/step⌋ is odd. O(vertices × step)
 * in memory, and in time for each 32 bits of the weights.
 */
export function xorAtOddSteps(
  tree: RootedTree,
  weights: ReadonlyMap<number, bigint>,
  step: number,
  budget: Budget,
): bigint[] {
  const { order, depth } = tree;
  const count = order.length;
  const totals = new Array<bigint>(count).fill(0n);
  // No two vertices are further apart than twice the height.
  if (step > Math.min(count - 1, 2 * depth[order[count - 1]])) return totals;
  let anyBits = 0n;
  for (const weight of weights.values()) anyBits |= weight;
  const [width, words] = [2 * step, Math.ceil(bitLength(anyBits) / WORD_BITS)];
  const bytes = count * ((width + words) * Int32Array.BYTES_PER_ELEMENT + BYTES_PER_BIGINT);
  budget.require(bytes, phrase`a table of ${count} roots and ${width} distances`);
  const sums = new Int32Array(count * width);
  for (let word = 0; word < words; word++) {
    const shift = BigInt(word * WORD_BITS);
    sums.fill(0);
    for (const [vertex, weight] of weights) {
      budget.tick(words);
      sums[vertex * width] = Number(BigInt.asIntN(WORD_BITS, weight >> shift));
    }
    spread(sums, width, tree, budget);
    for (let vertex = 0; vertex < count; vertex++) {
      budget.tick(step + word);
      let total = 0;
      for (let d = step; d < width; d++) total ^= sums[vertex * width + d];
      totals[vertex] |= BigInt(total >>> 0) << shift;
    }
  }
  return totals;
}
