// The question "which formula does this table follow?", for a game or for a list of values.
import { Budget, type Limits } from '../core/budget.js';
import { LimitError, quote, unexpected } from '../core/errors.js';
import { type Certainty, certaintyOf } from '../core/game.js';
import { bounded, type Integer, natural } from '../core/integers.js';
import { joined, type Phrase, phrase, render } from '../core/phrase.js';
import { type AnyGame, type Family, type GameTables, tablesOf } from '../games/entry.js';
import { CODE_LANGUAGES, type CodeLanguage, emit } from '../pattern/emit/emit.js';
import { evaluator } from '../pattern/evaluate.js';
import type { Formula, PairFormula } from '../pattern/term.js';
import { formulaClauses } from '../pattern/text.js';
import { discoverHeaps } from '../rules/discovery/discover-heaps.js';
import { discoverPlane } from '../rules/discovery/discover-plane.js';
import { discoverSequence } from '../rules/discovery/discover-sequence.js';
import { type Discovery, VALUES_AND_OUTCOMES } from '../rules/discovery/discovery.js';

/** A heap, or for a game on two coordinates a pair. */
type HeapOrPair = Integer | readonly [Integer, Integer];

/** A formula for a game's values, or for its outcomes alone. `at` evaluates it at a heap, or a pair, of any size. */
export type Pattern = Certainty & {
  /** As mathematics for a person. The wording may change between releases. */
  text: string;
  /** @internal The whole of `text`, which is these in English with "; " between them. */
  clauses: readonly Phrase[];
  /** Set where nothing is claimed of larger heaps or coordinates. */
  validTo?: bigint;
  /** A source file whose function `grundy`, or for outcomes `loses`, computes the pattern. */
  emit(language: CodeLanguage): string;
} & (
    | { of: 'values'; at(heap: HeapOrPair, limits?: Limits): bigint }
    | { of: 'outcomes'; at(heap: HeapOrPair, limits?: Limits): 'N' | 'P' }
  );

/** Without `seconds` or `to`, a counted effort bounds a game's table, which is then the same on every machine. */
export interface PatternOptions extends Limits {
  /** How long a game's table may grow. Running out of it is no error, and `checkedTo` tells how far the table got. */
  readonly seconds?: number;
  /** The last heap of a game's table, or its last row and column, however long that takes. */
  readonly to?: Integer;
  /** The heap that a sequence's first value belongs to; 0 by default. */
  readonly from?: Integer;
  /** @internal The steps in which the table may grow, in place of `EFFORT.patternTable`. */
  readonly effort?: number;
}

/** A formula that fits the whole table, and a heap beyond it at which the rule contradicts the formula. */
export interface RefutedPattern {
  readonly of: Pattern['of'];
  readonly text: string;
  /** @internal As in `Pattern`. */
  readonly clauses: readonly Phrase[];
  readonly failsAt: bigint;
}

/** All that a search for patterns found. */
export interface PatternSearch {
  /** Values first. */
  readonly patterns: Pattern[];
  /** The last heap, or row and column, of the table that was searched. */
  readonly checkedTo: number;
  /** For values or outcomes that have no pattern, the shortest formula that only the rule rules out. */
  readonly refuted: RefutedPattern[];
}

export const LAST_HEAP = 67_108_864;
export const LAST_START = 1_048_576;

const textOf = (clauses: readonly Phrase[]): string => render(joined(clauses, '; '));

function coordinatesOf(given: HeapOrPair, count: number, first: number, last: bigint | undefined): bigint[] {
  const items: readonly Integer[] = typeof given === 'object' && given !== null ? given : [given];
  if (items.length !== count)
    throw unexpected('usage', 'at', count === 1 ? phrase`one heap` : phrase`two coordinates`, items.join(','));
  const coordinates = items.map(item => natural(item, 'at'));
  if (coordinates.some(item => item < first))
    throw unexpected('out-of-range', 'at', phrase`${first} or more`, items.join(','));
  if (last !== undefined && coordinates.some(item => item > last))
    throw new LimitError('out-of-reach', phrase`the pattern is known only up to ${last}`);
  return coordinates;
}

function boundedClauses(formula: Formula | PairFormula, validTo: bigint | undefined): Phrase[] {
  const clauses = formulaClauses(formula);
  if (validTo === undefined) return clauses;
  const variables = formula.kind === 'pair' ? 'a, b' : 'n';
  return clauses.with(0, phrase`for ${variables} ≤ ${validTo}: ${clauses[0]}`);
}

function patternOf(formula: Formula | PairFormula, discovery: Discovery<unknown>): Pattern {
  const { checkedTo, isProved } = discovery;
  const first = (formula.kind === 'pair' && formula.origin) || discovery.first;
  const [validTo, run, count] = [discovery.validTo?.[formula.of], evaluator(formula), formula.kind === 'pair' ? 2 : 1];
  const clauses = boundedClauses(formula, validTo);
  const text = textOf(clauses);
  const common = {
    ...certaintyOf(isProved ? undefined : checkedTo),
    text,
    clauses,
    ...(validTo !== undefined && { validTo }),
    emit(language: CodeLanguage): string {
      if (!CODE_LANGUAGES.includes(language))
        throw unexpected('unknown-name', 'emit', phrase`'cpp', 'python' or 'ts'`, quote(String(language)));
      const certainty = isProved ? phrase`Proved.` : phrase`Conjectured: checked from ${first} to ${checkedTo}.`;
      return emit(formula, language, [text, render(certainty)]);
    },
  };
  const at = (given: HeapOrPair, limits?: Limits): bigint =>
    run(coordinatesOf(given, count, first, validTo), new Budget(limits));
  if (formula.of === 'values') return { of: 'values', ...common, at };
  return { of: 'outcomes', ...common, at: (given, limits) => (at(given, limits) === 1n ? 'P' : 'N') };
}

function searchOf(discovery: Discovery<Formula | PairFormula>): PatternSearch {
  const { values, outcomes, checkedTo } = discovery;
  return {
    patterns: [values, outcomes].flatMap(formula => (formula ? [patternOf(formula, discovery)] : [])),
    checkedTo,
    refuted: VALUES_AND_OUTCOMES.flatMap(of => {
      const refuted = discovery[of] ? undefined : discovery.refuted?.[of];
      if (!refuted) return [];
      const clauses = formulaClauses(refuted.formula);
      return [{ of, text: textOf(clauses), clauses, failsAt: refuted.failsAt }];
    }),
  };
}

/** Of a game that has both kinds of table, the heaps are taken. */
function searchGame({ heaps, plane }: GameTables, options: PatternOptions, budget: Budget): PatternSearch {
  const { seconds, effort } = options;
  if (seconds !== undefined && !(seconds > 0))
    throw unexpected('out-of-range', 'seconds', phrase`a number above 0`, String(seconds));
  const to = options.to === undefined ? undefined : bounded(options.to, 'to', 0, LAST_HEAP);
  const bound = { seconds, effort, to };
  if (heaps) return searchOf(discoverHeaps(heaps.rules, bound, budget));
  if (plane) return searchOf(discoverPlane(plane, bound, budget));
  const expected = phrase`a game on one heap or on two coordinates, such as kayles or wythoff`;
  throw unexpected('usage', {}, expected, phrase`another kind of game`);
}

function searchSequence(sequence: Iterable<Integer>, from: Integer, budget: Budget): PatternSearch {
  const values: bigint[] = [];
  for (const value of sequence) {
    budget.tick();
    if (values.push(natural(value, phrase`findPatterns, value ${values.length + 1}`)) > LAST_HEAP)
      throw unexpected('out-of-range', 'findPatterns', phrase`at most ${LAST_HEAP} values`, phrase`more`);
  }
  return searchOf(discoverSequence(values, bounded(from, 'from', 0, LAST_START), budget));
}

/**
 * Like `findPatterns`, but it also tells how far the table went, and which formulas fit it and were refuted beyond.
 * @example searchPatterns(heapRule(n => [1, 2, 3e6].filter(k => k <= n).map(k => n - k)), { to: 1000 }).refuted[0].failsAt // 5592405n
 */
export function searchPatterns(
  subject: AnyGame | Family | Iterable<Integer>,
  options: PatternOptions = {},
): PatternSearch {
  const budget = new Budget(options);
  const isObject = typeof subject === 'object' && subject !== null;
  if (isObject && Symbol.iterator in subject) return searchSequence(subject, options.from ?? 0, budget);
  if (typeof subject === 'function' || (isObject && 'position' in subject))
    return searchGame(tablesOf(subject, 'findPatterns'), options, budget);
  const found = phrase`a value of type ${typeof subject}`;
  throw unexpected('wrong-type', 'findPatterns', phrase`a heap game or a list of values`, found);
}

/**
 * The shortest formulas found for the values, and for the outcomes, of a game on one heap or two coordinates, or of a
 * list of at least 16 values below 2^53. Each is fitted to a prefix and then predicts the rest of the table. Empty
 * where nothing fits. By default a game's table costs a few seconds at most.
 * @example findPatterns(heapRule(n => [1, 2].filter(k => k <= n).map(k => n - k)))[0].text // 'period 3: g(n) = n mod 3'
 */
export function findPatterns(subject: AnyGame | Family | Iterable<Integer>, options: PatternOptions = {}): Pattern[] {
  return searchPatterns(subject, options).patterns;
}
