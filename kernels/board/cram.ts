// Cram on the grid: its moves, and how hard a position is. A position is its set of free cells.
import { around, down, left, right, up } from './grid';
import { count } from './layout';

/** Lists the moves from the last cell back to the first. */
export function cramMoves(cells: u64, list: usize): usize {
  const across = cells & left(cells);
  const along = cells & up(cells);
  const end = list + 8 * usize(count(across) + count(along));
  let at = end;
  for (let starts = across; starts !== 0; starts &= starts - 1) {
    at -= 8;
    store<u64>(at, cells ^ (3 * (starts & -starts)));
  }
  for (let starts = along; starts !== 0; starts &= starts - 1) {
    const cell = starts & -starts;
    at -= 8;
    store<u64>(at, cells ^ cell ^ down(cell));
  }
  return end;
}

/** The cells with exactly one neighbour. */
// @inline
function leavesOf(cells: u64): u64 {
  const odd = left(cells) ^ right(cells) ^ up(cells) ^ down(cells);
  return cells & odd & ~((left(cells) | right(cells)) & (up(cells) | down(cells)));
}

/** See ranking.ts for the unit and for how the weights were found. */
export function cramDifficulty(cells: u64): i32 {
  const across = cells & left(cells);
  const along = cells & up(cells);
  const squares = across & up(across);
  const corridors = count(across & ~(squares | down(squares))) + count(along & ~(squares | right(squares)));
  const fourNeighbours = across & along & right(cells) & down(cells);
  const twoNeighbours = cells & ~(left(cells) ^ right(cells) ^ up(cells) ^ down(cells)) & ~fourNeighbours;
  const leaves = leavesOf(cells);
  const stems = cells & around(leaves);
  return (
    116 * (count(across) + count(along)) -
    123 * count(cells) -
    52 * count(squares) +
    35 * count(leaves) +
    15 * corridors +
    12 * count(twoNeighbours) +
    11 * count(twoNeighbours & stems) -
    16 * count(fourNeighbours & stems)
  );
}
