// One line of an edge list, as its tokens.
import { quote, unexpected } from '../../core/errors.js';
import { looksNumeric } from '../preamble.js';
import type { GraphOptions } from './builder.js';
import { ARROW } from './titles.js';

/** A link between two vertices, as written, or a vertex or a weight. */
export type Token = { readonly arrow: string } | string;

export const AN_EDGE = 'an edge: two vertices, and perhaps a weight';
const USE_QUOTES = 'put a name with spaces in double quotes';
/** The `a:` of a list of targets, or the `(a` of a pair. Either would pass for one more vertex. */
const OTHER_NOTATION = /.:$|^[({][^)}]*$/;
const UNKNOWN_LINK = /^[<>:|=~–—←↔⇒⇔⟶➔]+$/;

/** The tokens in a word without quotes. */
export function tokensIn(word: string, startsLine: boolean, place: string): Token[] {
  if (startsLine && OTHER_NOTATION.test(word))
    throw unexpected(
      'todo',
      place,
      'an edge, written "u v" or "u -> v"',
      `${quote(word)}; such a name needs double quotes`,
    );
  if (!ARROW.test(word)) return [word];
  return word
    .split(ARROW)
    .map((piece, i): Token => (i % 2 === 1 ? { arrow: piece } : piece))
    .filter(piece => piece !== '');
}

/** `a b`, or `a -> b -> c`, and then perhaps a weight. */
export function parseLine(
  tokens: readonly Token[],
  options: GraphOptions,
  place: string,
): { path: string[]; weight?: string } {
  const fail = (expected = AN_EDGE, advice = ''): never => {
    const text = tokens.map(token => (typeof token === 'string' ? token : token.arrow)).join(' ');
    throw unexpected('todo', place, expected, quote(text) + advice);
  };
  const word = (token: Token | undefined): string => (typeof token === 'string' ? token : fail());
  const path = [word(tokens[0])];
  let at = 1;
  for (let link = tokens[at]; typeof link === 'object'; link = tokens[at]) {
    if (!options.undirected && !/^[^<]*>$|→/.test(link.arrow)) fail('a directed edge, written "u -> v"');
    path.push(word(tokens[at + 1]));
    at += 2;
  }
  if (at === 1) {
    path.push(word(tokens[at++]));
    if (tokens.length > at && UNKNOWN_LINK.test(path[1])) fail('an edge, written "u v" or "u -> v"');
  }
  if (tokens.length > at + 1) fail(AN_EDGE, /\p{L}/u.test(path[1]) ? `; ${USE_QUOTES}` : '');
  const weight = at < tokens.length ? word(tokens[at]) : undefined;
  if (weight === undefined && options.weighted)
    throw unexpected('todo', place, 'a weight after the two vertices', 'none');
  if (weight !== undefined && !looksNumeric(weight))
    throw unexpected('todo', place, 'a weight or the end of the line', `${quote(weight)}; ${USE_QUOTES}`);
  return { path, weight };
}
