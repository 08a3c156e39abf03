// A prefix basis of 64-bit numbers, swept from left to right.
//
// `basis` holds 64 rows (u64), by leading bit, and then their 64 ages (u32): the least position that each is made from.
// Invariant: after position r, the rows of age l or more are a basis of positions l..r. An empty row has age 0.

const AGES: usize = 64 * 8;

/** At each pivot the number of the later age stays, and the XOR of the two goes on with the earlier age. */
function append(basis: usize, value: u64, position: u32): void {
  let rest = value;
  let age = position;
  while (rest !== 0 && age !== 0) {
    const bit = <usize>(63 - clz(rest));
    const row = load<u64>(basis + (bit << 3));
    const rowAge = load<u32>(basis + (bit << 2), AGES);
    const younger = age > rowAge;
    store<u64>(basis + (bit << 3), select<u64>(rest, row, younger));
    store<u32>(basis + (bit << 2), select<u32>(age, rowAge, younger), AGES);
    age = select<u32>(rowAge, age, younger);
    rest ^= row;
  }
}

function largest(basis: usize, left: u32, start: u64): u64 {
  let best = start;
  for (let bit: isize = 63; bit >= 0; bit--) {
    const inRange = <u64>0 - <u64>(load<u32>(basis + (bit << 2), AGES) >= left);
    const other = best ^ (load<u64>(basis + (bit << 3)) & inRange);
    best = select<u64>(other, best, other > best);
  }
  return best;
}

/**
 * Appends the positions `from + 1..to`. After position r, it answers the queries `order[starts[r]..starts[r + 1])`:
 * query q has its left end in `lefts[q]`, and its start in `answers[q]`, which the answer replaces.
 * `flip` is 0 for maxima, and all ones for minima, which are the maxima of the complements.
 */
export function sweep(
  basis: usize,
  values: usize,
  starts: usize,
  order: usize,
  lefts: usize,
  answers: usize,
  flip: u64,
  from: u32,
  to: u32,
): void {
  for (let right = from + 1; right <= to; right++) {
    append(basis, load<u64>(values + ((right - 1) << 3)), right);
    const end = load<u32>(starts + (right << 2), 4);
    for (let i = load<u32>(starts + (right << 2)); i < end; i++) {
      const query = load<u32>(order + (i << 2));
      const answer = answers + (query << 3);
      store<u64>(answer, largest(basis, load<u32>(lefts + (query << 2)), load<u64>(answer) ^ flip) ^ flip);
    }
  }
}
