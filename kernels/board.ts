// @shared
// The search for boards and graphs of at most 64 cells. Every thread searches the same question from its root, and they
// meet in the table. The caller owns the question, the table's size and the rules; helpers only add facts.
import { OPTION, optionAt, PART, partAt } from './board/frame';
import { syncGrid, tabulateImages } from './board/grid';
import { EXPANDED, IMAGES, NEIGHBOURS, STRIDE, TAKES_EDGES } from './board/layout';
import { SCRATCH_BYTES, splitBatch } from './board/rules';

export { closeQuestion, dismissHelpers, openQuestion, serve } from './board/crew';
export { abandon, advance, begin, excludedSoFar, recall } from './board/search';
export { absorb, clearBuckets, collect, filledSlots, placeTable, spread } from './board/table';

/** Plays Cram on rows of this many cells, from 8 to 32. `images` is the address of 128 KiB. */
export function useGrid(stride: u32, images: usize): void {
  store<u32>(STRIDE, stride);
  store<u32>(IMAGES, images);
  tabulateImages();
}

/** Plays on a graph. Gives the address at which to write the neighbours of its 64 vertices. */
export function useGraph(takesEdges: bool): usize {
  store<u32>(STRIDE, 0);
  store<u32>(TAKES_EDGES, takesEdges);
  return NEIGHBOURS;
}

/** Writes u64s at `stack`: the XOR of the values that the rules give, then the other parts' keys. Gives their number. */
export function split(cells: u64, stack: usize): usize {
  syncGrid();
  store<u64>(stack, cells);
  const option = stack + SCRATCH_BYTES;
  const end = splitBatch(stack, option, option + OPTION, option + OPTION, stack);
  store<u64>(stack, optionAt(option).heap);
  let written: usize = 1;
  for (let at = option + OPTION; at < end; at += PART) store<u64>(stack + 8 * written++, partAt(at).key);
  return written;
}

export function positionsExpanded(): f64 {
  return f64(atomic.load<u64>(EXPANDED));
}
