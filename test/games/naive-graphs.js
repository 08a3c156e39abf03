// Games on undirected graphs by their definitions. A graph is a list of edges [u, v] between the numbers 1..n.

export const randomEdges = (random, n, m) => Array.from({ length: m }, () => [1 + random(n), 1 + random(n)]);
export const randomTree = (random, n, reach = n) =>
  Array.from({ length: n - 1 }, (_, i) => [i + 1 - random(Math.min(reach, i + 1)), i + 2]);
export const pathEdges = n => Array.from({ length: n - 1 }, (_, i) => [i + 1, i + 2]);

/** A file with the graph in it, as `parse` takes it. */
export const filesOf = (n, edges) => ({
  g: JSON.stringify({ nodes: Array.from({ length: n }, (_, i) => i + 1), edges }),
});

export const neighbours = (edges, vertex) => [
  ...new Set(edges.flatMap(([u, v]) => (u === vertex ? [v] : v === vertex ? [u] : []))),
];

export function reached(edges, starts) {
  const seen = new Set(starts);
  for (const vertex of seen) for (const next of neighbours(edges, vertex)) seen.add(next);
  return seen;
}

/** The Hackenbush value by the two principles, finding each bridge by removing it. Slow, but not exponential. */
export function fusedValue(edges, root) {
  const standing = reached(edges, [root]);
  let value = 0;
  let rest = edges.filter(([u]) => standing.has(u));
  for (const vertex of standing) {
    for (const edge of rest.filter(([u, v]) => u === vertex || v === vertex)) {
      const others = rest.filter(other => other !== edge);
      const far = edge[0] + edge[1] - vertex;
      const beyond = reached(others, [far]);
      if (beyond.has(root)) continue;
      value ^= fusedValue(others, far) + 1;
      rest = others.filter(([u]) => !beyond.has(u));
    }
  }
  return value ^ (rest.length % 2);
}

const PRIME = 67108859;

/** The size of a maximum matching: half the rank of Tutte's matrix, with random numbers for its unknowns (Lovász). */
export function matchingSize(n, edges, random) {
  const rows = Array.from({ length: n }, () => new Array(n).fill(0));
  for (const [u, v] of edges.filter(([u, v]) => u !== v)) {
    rows[u - 1][v - 1] = 1 + random(PRIME - 1);
    rows[v - 1][u - 1] = PRIME - rows[u - 1][v - 1];
  }
  let rank = 0;
  for (let column = 0; column < n; column++) {
    const at = rows.findIndex(row => row[column] !== 0);
    if (at < 0) continue;
    const [pivot] = rows.splice(at, 1);
    rank++;
    for (const row of rows) {
      const factor = PRIME - row[column];
      if (factor < PRIME) for (let i = 0; i < n; i++) row[i] = (row[i] * pivot[column] + factor * pivot[i]) % PRIME;
    }
  }
  return rank / 2;
}
