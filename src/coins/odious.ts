// The odious numbers 1, 2, 4, 7, 8, 11, … have an odd number of ones in binary. Each pair 2i, 2i + 1 holds one.

export function isOdious(number: bigint): boolean {
  let parity = 0;
  for (const digit of number.toString(2)) if (digit === '1') parity ^= 1;
  return parity === 1;
}

/** Counted from 0. */
export const odious = (index: bigint): bigint => 2n * index + (isOdious(index) ? 0n : 1n);
