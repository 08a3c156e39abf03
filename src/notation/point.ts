// The place at which a pattern is evaluated: `10^18,k=7`.
import { quote, unexpected, type Where } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { parseInteger } from '../input/integer.js';
import { plain } from '../input/text.js';
import type { PatternPosition } from '../questions/pattern.js';

export interface Point {
  readonly position: PatternPosition;
  readonly parameters: Readonly<Record<string, bigint>>;
  /** In standard form. */
  readonly text: string;
}

const STRING_AND_REST = /^\s*(["'])(.*)\1\s*(?:[,，](.*))?$/s;

/** Numbers between commas, perhaps in brackets, or a string in quotes; and then `k=3` for each range. */
export function readPoint(text: string, where: Where): Point {
  const [, , string, rest = ''] = STRING_AND_REST.exec(text) ?? [];
  const pieces = plain(string === undefined ? text : rest)
    .replace(/^\s*[[(](.*?)[\])]/s, '$1')
    .split(',');
  const named = pieces.filter(piece => piece.includes('=')).map(piece => piece.split(/=(.*)/s));
  const numbers = pieces
    .filter(piece => !piece.includes('=') && (string === undefined || piece !== ''))
    .map(piece => parseInteger(piece, where));
  if (numbers.length > 0 === (string !== undefined))
    throw unexpected('usage', where, phrase`numbers between commas, or a string in quotes`, quote(text));
  const parameters = Object.fromEntries(named.map(([name, value]) => [name.trim(), parseInteger(value, where)]));
  const shown = [
    string === undefined ? numbers.join() : JSON.stringify(string),
    ...Object.entries(parameters).map(pair => pair.join('=')),
  ];
  return { position: string ?? (numbers.length === 1 ? numbers[0] : numbers), parameters, text: shown.join(', ') };
}
