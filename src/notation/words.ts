// A position as people type it without brackets: `nim 3 4 5`.
import { formatName } from '../core/position.js';
import { plain } from '../input/text.js';

/** Joins `nim 3 4 5` into `nim(3,4,5)`, and `nim(3) + *2` given as three words into one text. */
export function joinedWords(words: readonly string[]): string {
  const [game, ...state] = words;
  if (state.length === 1 && /^@[^"']/.test(state[0])) return `${game}(@${formatName(state[0].slice(1))})`;
  const spaced = state.length > 0 && !words.some(word => /[(]|^[+*]|\+$/.test(plain(word).replace(/\[.*\]/s, '')));
  return spaced ? `${game}(${state.map(word => word.replace(/[,，]$/, '')).join(',')})` : words.join(' ');
}

/** One line of such words in the notation, in which numbers alone are Nim. A line with round brackets stays as it is. */
export function notationOf(line: string): string {
  const words = line.match(/(?:\[[^\]]*\]|[^\s,，、])+/g) ?? [];
  if (words.length === 0 || /[(（]/.test(line)) return line.trimEnd();
  // 0.77 is a heap code.
  const isHeap = /^\d[\w^*+-]*$/.test(plain(words[0] as string));
  const joined = joinedWords(isHeap ? ['nim', ...words] : words);
  return joined.endsWith(')') ? joined : line.trimEnd();
}
