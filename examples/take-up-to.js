// Take from 1 to k counters.
export function* heap(n, { k }) {
  for (let t = 1; t <= k && t <= n; t++) yield n - t;
}
