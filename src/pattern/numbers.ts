/** The least x in `least..most` that passes a test which, once passed, stays so; `most + 1` if there is none. */
export function firstPassing(least: bigint, most: bigint, test: (x: bigint) => boolean): bigint {
  let [low, high] = [least, most + 1n];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (test(middle)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

const ONE_WORD = 2n ** 64n;

/** How many times as long as for a 64-bit number one operation on `n` takes, roughly. */
export function wordsOf(n: bigint): number {
  return n < ONE_WORD ? 1 : Math.ceil(n.toString(16).length / 16);
}

/** Each once. */
export function ascending(numbers: Iterable<bigint>): bigint[] {
  return [...new Set(numbers)].sort((a, b) => Number(a - b));
}
