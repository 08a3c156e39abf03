// Lists a position's options, with what the table knows of each.
// biome-ignore-all lint/style/useImportType: AssemblyScript has no such import.
import { exclude, Frame, firstOption, OPTION, optionAt, PART, partAt, rulesOutWanted } from './frame';
import { count } from './layout';
import { BATCH, listMoves, splitBatch } from './rules';
import { CONTENT, EXACT, lookUp } from './table';

/** XORs the value of each part that the table knows into its option's Nim heap, and counts the other parts. */
// @inline
function consult(parts: usize, end: usize): void {
  for (let at = parts; at < end; at += PART) partAt(at).fact = lookUp(partAt(at).key);
  for (let at = parts; at < end; at += PART) {
    const option = optionAt(partAt(at).link);
    const exact = (partAt(at).fact / EXACT) & 1;
    option.heap ^= partAt(at).fact & CONTENT & -exact;
    option.size += 1 - exact;
  }
}

/** Puts a part in its option's list, the smallest first. Two equal parts cancel. */
// @inline
function enlist(frame: Frame, part: usize): void {
  const key = partAt(part).key;
  const option = optionAt(partAt(part).link);
  let link = changetype<usize>(option);
  let next = option.parts;
  while (next !== 0 && partAt(next).key !== key && count(partAt(next).key) <= count(key)) {
    link = next;
    next = partAt(next).link;
  }
  if (next !== 0 && partAt(next).key === key) {
    partAt(link).link = partAt(next).link;
    option.size -= 2;
    if (option.size === 0) exclude(frame, option.heap);
  } else {
    partAt(part).link = next;
    partAt(link).link = part;
  }
}

/** Looks up the options before any is searched. False if one of them has the value wanted, which the position then lacks. */
// @inline
export function expand(frame: Frame, scratch: usize): bool {
  const bytes = listMoves(frame.key, scratch) - scratch;
  frame.optionsEnd = frame.end = firstOption(frame) + (bytes / 8) * OPTION;
  for (let done: usize = 0; done < bytes; done += 8 * BATCH) {
    const options = firstOption(frame) + (done / 8) * OPTION;
    const end = min(options + BATCH * OPTION, frame.optionsEnd);
    const parts = frame.end;
    frame.end = splitBatch(scratch + done, options, end, parts, scratch);
    consult(parts, frame.end);
    let reached: u64 = 0;
    for (let at = options; at < end; at += OPTION) reached |= u64(optionAt(at).size === 0) << u64(optionAt(at).heap);
    frame.excluded |= reached;
    if (rulesOutWanted(frame)) return false;
  }
  for (let at = frame.optionsEnd; at < frame.end; at += PART) if (!(partAt(at).fact & EXACT)) enlist(frame, at);
  return true;
}
