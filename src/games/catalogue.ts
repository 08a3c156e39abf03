import { basicEntries } from './basic/entries.js';
import { boardEntries } from './board/entries.js';
import { classicEntries } from './classic/entries.js';
import type { Entry } from './entry.js';
import { graphEntries } from './graph/entries.js';
import { heapEntries } from './heap/entries.js';

/** Every game that the notation knows. A new game is one file, and one entry in its folder's list. */
export function catalogue(): Entry[] {
  return [...basicEntries, ...heapEntries, ...graphEntries, ...classicEntries, ...boardEntries];
}
