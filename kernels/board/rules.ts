// What the search asks of a game, answered by the grid or by the graph.
import { cramDifficulty, cramMoves } from './cram';
import { QUEUE_BYTES, splitCram } from './cram-split';
import { OPTION } from './frame';
import { graphDifficulty, graphMoves, splitGraph } from './graph';
import { stride } from './grid';

/** How many options are split and looked up together. More hides more cache misses, but is wasted after a cut-off. */
export const BATCH: usize = 8;
/** An 8 × 8 board has 112 places for a domino, and no 64 cells have more. */
const MOVE_BYTES: usize = 1024;
/** A thread's scratch space starts with the list of moves. */
export const SCRATCH_BYTES: usize = (MOVE_BYTES + QUEUE_BYTES + 63) & ~63;

/** Lists what each move leaves, and gives the end of the list. */
// @inline
export function listMoves(key: u64, list: usize): usize {
  return stride !== 0 ? cramMoves(key, list) : graphMoves(key, list);
}

/**
 * Makes the options up to `end`, at most BATCH, of a list of positions. Each gets a Nim heap: the XOR of the parts
 * whose values follow from the rules. The other parts go to `parts` in no order, each linked to its option. Gives their end.
 */
// @inline
export function splitBatch(positions: usize, options: usize, end: usize, parts: usize, scratch: usize): usize {
  for (let at = options; at < end; at += OPTION) v128.store(at, i64x2.splat(0));
  if (stride !== 0) return splitCram(positions, ((end - options) / OPTION) * 8, options, parts, scratch + MOVE_BYTES);
  for (let at = options; at < end; at += OPTION, positions += 8) parts = splitGraph(load<u64>(positions), at, parts);
  return parts;
}

/** 100 × the logarithm of the work that the position takes, roughly. */
// @inline
export function difficultyOf(key: u64): i32 {
  return stride !== 0 ? cramDifficulty(key) : graphDifficulty(key);
}
