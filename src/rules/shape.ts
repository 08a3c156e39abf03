// Between the states of a user's rule and rows of entries, and which shape of position a rule takes.
import { usageError } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import {
  alphabetOf,
  codePoints,
  LONGEST_TUPLE,
  lengthOf,
  type Shape,
  type ShapeName,
  shapeNamed,
} from '../core/shape.js';
import { PositionMoves } from '../search/position-moves.js';
import type { UserPositionRule, UserRule } from '../search/user-rule.js';
import { probe, uncoercible } from './probe.js';
import { destructuring, takesSequence } from './source/inspect.js';
import { nodesOf } from './source/tree.js';

const isWhole = (item: unknown): item is Integer =>
  (typeof item === 'bigint' || Number.isSafeInteger(item)) && (item as Integer) >= 0;

/** The state that has these entries, as the rule takes it. */
export function stateWith(entries: readonly Integer[], shape: Shape, { bigints }: Pick<UserRule, 'bigints'>): unknown {
  if (shape.kind === 'string') return entries.map(code => String.fromCodePoint(Number(code))).join('');
  const numbers = entries.map(entry => (bigints ? BigInt(entry) : Number(entry)));
  return shape.kind === 'number' ? numbers[0] : numbers;
}

/** Undefined for a state of another shape, or a string with other letters. */
export function entriesOf(state: unknown, shape: Shape): readonly Integer[] | undefined {
  if (shape.kind === 'number') return isWhole(state) ? [state] : undefined;
  if (shape.kind === 'string') {
    if (typeof state !== 'string') return undefined;
    const [codes, letters] = [codePoints(state), new Set(codePoints(shape.alphabet))];
    return codes.every(code => letters.has(code)) ? codes : undefined;
  }
  if (!Array.isArray(state) || state.length !== (lengthOf(shape) ?? state.length)) return undefined;
  return state.every(isWhole) ? state : undefined;
}

const LONGEST_WORD = 4;
const DEFAULT_ALPHABET = '01';

/** The letters of the short strings in the rule's text, such as `'+'` or `"01"`. */
export function lettersIn({ source }: UserRule): string {
  const words = nodesOf(source.tree).map(node => (node.type === 'Literal' ? node.value : undefined));
  return alphabetOf(words.filter(word => typeof word === 'string' && word.length <= LONGEST_WORD).join(''));
}

/** A rule that names one letter, or none, is taken to have two. */
function alphabetFor(rule: UserRule): string {
  const letters = lettersIn(rule);
  if ([...letters].length > 1) return letters;
  return alphabetOf([...new Set(letters + (/[a-z]/.test(letters) ? 'ab' : DEFAULT_ALPHABET))].slice(0, 2).join(''));
}

/** How many entries the rule's head names, as `([a, b, c])` does; Infinity with a rest. Those with defaults are left out. */
export function namedEntries({ source }: UserPositionRule): number | undefined {
  const [first] = source.functions.get('moves')?.params ?? [];
  const pattern = first?.type === 'AssignmentPattern' ? first.left : first;
  if (pattern?.type !== 'ArrayPattern') return undefined;
  if (pattern.elements.at(-1)?.type === 'RestElement') return Infinity;
  return pattern.elements.findLastIndex(element => element?.type !== 'AssignmentPattern') + 1 || undefined;
}

const PROBED_OPTIONS = 256;
const SMALL_PARAMETER = 2;
const PROBED_NUMBERS = [1, 5, 8, 12, 13];
/** Rising, falling and mixed, of both parities of length, since a rule may have moves only in some. */
const PROBED_LISTS = [
  [1, 3, 6, 8, 11, 14],
  [2, 4, 5, 9, 12, 15, 17],
  [9, 8, 6, 5, 4, 3, 2],
  [4, 4, 1, 1, 6, 3, 4],
  [3, 7, 2, 2, 5, 1],
];
const PROBED_WORDS = ['0011010001', '1101100111', '0110'];

function probedOptions(moves: PositionMoves, state: unknown): unknown[] {
  const given = Array.isArray(state) ? uncoercible(state) : state;
  return probe(
    () => moves.call(given),
    PROBED_OPTIONS,
    next => moves.code.copy(next),
  );
}

/** A rule that reads only the first few entries of a long list gives options of that length, or leaves the rest alone. */
function tupleLength(lists: readonly unknown[][], options: readonly unknown[][]): number | undefined {
  const all = options.flatMap((nexts, i) => nexts.map(next => ({ list: lists[i], next })));
  const keepsRest = (list: readonly unknown[], next: unknown, length: number): boolean => {
    if (!Array.isArray(next) || next.length !== list.length) return false;
    const unmatched = [...next];
    return list.slice(length).every(item => unmatched.includes(item) && unmatched.splice(unmatched.indexOf(item), 1));
  };
  for (let length = 1; length <= LONGEST_TUPLE; length++) {
    const isRebuilt = all.every(({ next }) => Array.isArray(next) && next.length === length);
    const lengths = new Set(all.map(({ list }) => list.length));
    if (lengths.size > 1 && (isRebuilt || all.every(({ list, next }) => keepsRest(list, next, length))))
      return length > 1 ? length : undefined;
  }
  return undefined;
}

/** The rule with its numeric parameters made small, in the same order, since under large ones a probe may have no move. */
function withSmallParameters(rule: UserPositionRule): UserPositionRule {
  const given = Object.entries(rule.parameters);
  const large = given.map(([, value]) => value).filter(value => isWhole(value) && value > SMALL_PARAMETER);
  const small = given.map(([name, value]) => {
    const standIn = SMALL_PARAMETER + large.filter(other => other < value).length;
    return [name, !large.includes(value) ? value : typeof value === 'bigint' ? BigInt(standIn) : standIn];
  });
  return { ...rule, parameters: Object.fromEntries(small) };
}

/** By the rule's head, or else by what it makes of a few states of each shape. Undefined for a rule on objects. */
export function shapeOfRule(rule: UserPositionRule): Shape | undefined {
  const [node, named] = [rule.source.functions.get('moves'), namedEntries(rule)];
  const moves = new PositionMoves(withSmallParameters(rule));
  if (destructuring(node) === 'object') return undefined;
  if (named !== undefined && named !== Infinity)
    return named > 1 && named <= LONGEST_TUPLE ? { kind: 'tuple', length: named } : { kind: 'list' };
  const optionsAt = (entries: readonly number[], shape: Shape): unknown[] =>
    probedOptions(moves, stateWith(entries, shape, rule));
  const isSequence = takesSequence(node);
  if (!isSequence && PROBED_NUMBERS.some(n => optionsAt([n], { kind: 'number' }).length > 0)) return { kind: 'number' };
  const lists = PROBED_LISTS.map(list => stateWith(list, { kind: 'list' }, rule) as unknown[]);
  const options = lists.map(list => probedOptions(moves, list));
  if (options.flat().some(next => typeof next === 'object')) {
    const length = tupleLength(lists, options);
    return length ? { kind: 'tuple', length } : { kind: 'list' };
  }
  const strings: Shape = { kind: 'string', alphabet: alphabetFor(rule) };
  const letters = codePoints(strings.alphabet);
  const words = letters.flatMap((_, first) =>
    PROBED_WORDS.map(word => Array.from(word, bit => letters[(first + Number(bit)) % letters.length])),
  );
  if (words.some(word => optionsAt(word, strings).some(next => typeof next !== 'number'))) return strings;
  return { kind: isSequence ? 'list' : 'number' };
}

/** What the user may say of the positions, in place of what the rule shows. */
export interface ShapeOptions {
  /** The kind of position that the rule takes. By default it is read from the rule. */
  readonly shape?: ShapeName;
  /** The letters of its strings. By default, those in the rule's text, or else 0 and 1. */
  readonly alphabet?: string;
  /** @internal A position that will be asked about. */
  readonly example?: unknown;
}

/** The shape that the user chose, or else the rule's own. */
export function shapeFor(rule: UserPositionRule, options: ShapeOptions): Shape {
  const { shape, alphabet, example } = options;
  if (alphabet !== undefined && (typeof alphabet !== 'string' || alphabet === '' || (shape ?? 'string') !== 'string'))
    throw usageError(phrase`an alphabet is one letter or more, and goes with strings`);
  const letters = alphabet ?? (typeof example === 'string' && example !== '' ? lettersIn(rule) + example : undefined);
  if (shape !== undefined || letters !== undefined)
    return shapeNamed(shape ?? 'string', letters ?? alphabetFor(rule), 'shape');
  const found = shapeOfRule(rule);
  // A rule may take both a number and a pair, and the example says which is meant.
  if (found?.kind === 'number' && Array.isArray(example) && example.length <= LONGEST_TUPLE)
    return { kind: 'tuple', length: example.length };
  if (found) return found;
  throw usageError(phrase`expected a rule on a number, a tuple, a list or a string, found one on objects`);
}
