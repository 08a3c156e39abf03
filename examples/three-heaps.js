// Three heaps. Take the same number of counters from one of them, from two, or from all three.
// nimber losing 'rule[examples/three-heaps.js]' --to 1000 --unordered --sum
export function* moves([a, b, c]) {
  for (let take = 1; take <= Math.max(a, b, c); take++) {
    for (let chosen = 1; chosen < 8; chosen++) {
      const left = [a, b, c].map((heap, i) => (chosen & (2 ** i) ? heap - take : heap));
      if (Math.min(...left) >= 0) yield left.sort((x, y) => x - y);
    }
  }
}
