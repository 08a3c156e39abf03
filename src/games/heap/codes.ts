import { unexpected } from '../../core/errors.js';
import { parseCode, rulesetOf } from '../../heap/code.js';
import { formatCode } from '../../heap/code-text.js';
import type { HeapGame } from '../../heap/game.js';
import { takeAndBreak } from '../../heap/take-and-break.js';
import { LASKER_CODE, laskerGame } from './lasker.js';

function namedGame(name: string, text: string): HeapGame {
  return takeAndBreak(name, text, rulesetOf(parseCode(text)));
}

/** The take-and-break game with this code, such as `0.137`, `0.3F` or `4!.0`. It keeps the values that it computes. */
export function heapGame(code: string): HeapGame {
  if (typeof code !== 'string')
    throw unexpected('todo', 'heapGame', "a code in a string, such as '0.137'", String(code));
  const id = formatCode(parseCode(code.trim()));
  const name = /^\w\.\w+$/.test(id) && /^\d/.test(id) ? id : `heap[${id}]`;
  return id === LASKER_CODE ? laskerGame(name) : namedGame(name, id);
}

/** Kayles: knock down one pin, or two neighbours, in a row. */
export const kayles: HeapGame = /* @__PURE__ */ namedGame('kayles', '0.77');
/** Dawson's chess: take a counter of a row together with its neighbours. */
export const dawson: HeapGame = /* @__PURE__ */ namedGame('dawson', '0.137');
/** Dawson's Kayles: knock down two neighbouring pins. */
export const dawsonKayles: HeapGame = /* @__PURE__ */ namedGame('dawson-kayles', '0.07');
/** Officers: take one counter, and leave the rest as one heap or two. */
export const officers: HeapGame = /* @__PURE__ */ namedGame('officers', '0.6');
/** Grundy's game: split a heap into two of different sizes. */
export const grundy: HeapGame = /* @__PURE__ */ namedGame('grundy', '4!.0');
