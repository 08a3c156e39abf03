// The kinds of position on which a formula can be sought, or losing positions listed.
import { quote, unexpected, type Where } from './errors.js';
import { type Phrase, phrase } from './phrase.js';

/** Each is a row of whole numbers, its entries. Those of a string are the code points of its letters. */
export type Shape =
  | { readonly kind: 'number' }
  | { readonly kind: 'tuple'; readonly length: number }
  | { readonly kind: 'list' }
  | { readonly kind: 'string'; readonly alphabet: string };

const TUPLE_NAMES = ['pair', 'triple', 'quadruple', 'quintuple'] as const;
export const LONGEST_TUPLE = 5;

/** A shape as users name it. */
export type ShapeName = 'number' | (typeof TUPLE_NAMES)[number] | 'list' | 'string';
export const SHAPE_NAMES: readonly ShapeName[] = [
  'number',
  'pair',
  'triple',
  'quadruple',
  'quintuple',
  'list',
  'string',
];

export function shapeName(shape: Shape): ShapeName {
  return shape.kind === 'tuple' ? TUPLE_NAMES[shape.length - 2] : shape.kind;
}

/** The letters of a text, each once, in the order of their code points. */
export function alphabetOf(text: string): string {
  return String.fromCodePoint(...[...new Set(codePoints(text))].sort((a, b) => a - b));
}

export const codePoints = (text: string): number[] => Array.from(text, letter => letter.codePointAt(0) as number);

/** Checks a name that the user gave. `alphabet` is used for strings. */
export function shapeNamed(name: string, alphabet: string, where: Where): Shape {
  if (name === 'number' || name === 'list') return { kind: name };
  if (name === 'string') return { kind: name, alphabet: alphabetOf(alphabet) };
  const length = (TUPLE_NAMES as readonly string[]).indexOf(name) + 2;
  if (length >= 2) return { kind: 'tuple', length };
  throw unexpected('unknown-name', where, phrase`one of ${SHAPE_NAMES.join(', ')}`, quote(String(name)));
}

/** How many entries every position has, if that is fixed. */
export function lengthOf(shape: Shape): number | undefined {
  return shape.kind === 'number' ? 1 : shape.kind === 'tuple' ? shape.length : undefined;
}

export function shapePhrase(shape: Shape): Phrase {
  if (shape.kind === 'number') return phrase`one number`;
  if (shape.kind === 'tuple') return phrase`tuples of ${shape.length} numbers`;
  return shape.kind === 'list' ? phrase`lists of numbers` : phrase`strings of the letters ${quote(shape.alphabet)}`;
}
