import { bitLength } from '../../core/integers.js';

/** ⌊√n⌋. The root of the top half of the bits leaves Newton's method a step or two; the depth is log(bits). */
export function squareRoot(n: bigint): bigint {
  if (n < 4n) return n === 0n ? 0n : 1n;
  const shift = BigInt(Math.max(bitLength(n) >> 2, 1));
  let root = (squareRoot(n >> (2n * shift)) + 1n) << shift;
  while (root * root > n) root = (root + n / root) >> 1n;
  return root;
}
