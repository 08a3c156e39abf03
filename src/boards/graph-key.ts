// Names a graph so that most of its isomorphic copies, such as a board's mirror images, get the same name.

function mixed(colour: number): number {
  const once = Math.imul(colour ^ (colour >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** The least colour that several vertices have, and the number of colours. */
function tallyColours(colours: Int32Array): { shared: number | undefined; count: number } {
  const sorted = colours.slice().sort();
  let shared: number | undefined;
  let count = 1;
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] !== sorted[i - 1]) count++;
    else shared ??= sorted[i];
  }
  return { shared, count };
}

/** Colour refinement (Weisfeiler–Leman). Where it stalls, one vertex of a shared colour is singled out. */
function distinctColours(links: readonly (readonly number[])[]): Int32Array {
  let colours = new Int32Array(links.length);
  // The bound holds even if hashes collide.
  for (let round = 0, before = 0; round < 2 * links.length; round++) {
    const next = new Int32Array(links.length);
    for (let vertex = 0; vertex < links.length; vertex++) {
      let sum = 3 * colours[vertex] + links[vertex].length + round;
      for (const neighbour of links[vertex]) sum = (sum + colours[neighbour]) | 0;
      next[vertex] = mixed(sum);
    }
    colours = next;
    const { shared, count } = tallyColours(colours);
    if (shared === undefined) break;
    if (count <= before) colours[colours.indexOf(shared)] = mixed(shared + 1);
    before = count;
  }
  return colours;
}

const BITS_PER_CHARACTER = 6;
const FIRST_CHARACTER = 48;

/**
 * The size and the whole adjacency matrix, with the vertices in order of colour. So equal keys prove two graphs
 * isomorphic, whatever the colours are.
 */
export function graphKey(links: readonly (readonly number[])[]): string {
  const colours = distinctColours(links);
  const order = [...links.keys()].sort((a, b) => colours[a] - colours[b]);
  const place = new Int32Array(links.length);
  for (let i = 0; i < order.length; i++) place[order[i]] = i;
  const characters = new Uint8Array(Math.ceil((links.length * (links.length - 1)) / 2 / BITS_PER_CHARACTER)).fill(
    FIRST_CHARACTER,
  );
  for (let row = 0; row < order.length; row++) {
    for (const neighbour of links[order[row]]) {
      if (place[neighbour] > row) continue;
      const bit = (row * (row - 1)) / 2 + place[neighbour];
      characters[Math.floor(bit / BITS_PER_CHARACTER)] += 1 << (bit % BITS_PER_CHARACTER);
    }
  }
  return `${links.length} ${Reflect.apply(String.fromCharCode, undefined, characters)}`;
}
