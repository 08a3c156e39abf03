// Take a proper divisor of the heap.
// nimber count 'rule[examples/take-divisor.js]' --heaps 3 --from 1 --to 10^18 --winning
export const heap = (n, _, { divisors }) => (n > 0 ? divisors(n).flatMap(d => (d < n ? [n - d] : [])) : []);
