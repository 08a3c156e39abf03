/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

// The constants of SplitMix64 (Steele, Lea and Flood).
const STEP = 0x9e3779b97f4a7c15n;
const FIRST_MIX = 0xbf58476d1ce4e5b9n;
const SECOND_MIX = 0x94d049bb133111ebn;
const FRACTION_BITS = 53;

/** The same numbers for the same seed, on every platform. Seeds are taken modulo 2^64. */
export function seededRandom(seed: bigint): Random {
  let state = seed;
  return () => {
    state = BigInt.asUintN(64, state + STEP);
    const once = BigInt.asUintN(64, (state ^ (state >> 30n)) * FIRST_MIX);
    const twice = BigInt.asUintN(64, (once ^ (once >> 27n)) * SECOND_MIX);
    return Number((twice ^ (twice >> 31n)) >> BigInt(64 - FRACTION_BITS)) / 2 ** FRACTION_BITS;
  };
}
