import { type HeapRules, heapOption } from './game.js';
import { isMove } from './moves.js';
import { mostParts, type Ruleset } from './ruleset.js';

/** What play needs of a ruleset, whichever way its values are found. */
export function playRules(ruleset: Ruleset): Pick<HeapRules, 'optionAt' | 'neverSplits' | 'picture'> {
  const neverSplits = mostParts(ruleset) <= 1;
  return {
    neverSplits,
    optionAt(heap, coordinates) {
      const parts = coordinates.filter(part => part > 0n).sort((a, b) => (a < b ? -1 : 1));
      return coordinates.length > 0 && isMove(ruleset, heap, parts) ? heapOption(heap, parts) : undefined;
    },
    picture: size => ({ kind: neverSplits ? 'heap' : 'row', size }),
  };
}
