import { Budget, type Limits } from '../core/budget.js';
import { InputError, LimitError, quote, unexpected } from '../core/errors.js';
import type { Certainty } from '../core/game.js';
import { certaintyOf } from '../core/game.js';
import { bounded, type Integer, natural } from '../core/integers.js';
import type { Phrase } from '../core/phrase.js';
import type { Family } from '../games/entry.js';
import type { HeapGame } from '../heap/game.js';
import { emit, LANGUAGES, type Language } from '../pattern/emit/emit.js';
import { evaluator } from '../pattern/formula.js';
import type { Formula, PairFormula } from '../pattern/term.js';
import { formulaClauses, formulaText } from '../pattern/text.js';
import { discoverHeaps } from '../rules/discovery/discover-heaps.js';
import { discoverPlane } from '../rules/discovery/discover-plane.js';
import { discoverSequence } from '../rules/discovery/discover-sequence.js';
import { type Discovery, SUBJECTS } from '../rules/discovery/discovery.js';

/** A heap, or for a game on two coordinates a pair. */
type Place = Integer | readonly [Integer, Integer];

/** A formula for a game's values, or for its outcomes alone. */
export type Pattern = Certainty & {
  /** As mathematics for a person. The wording may change between releases. */
  text: string;
  /** @internal The clauses of `text`. */
  clauses: readonly Phrase[];
  /** Set where nothing is claimed of larger heaps or coordinates. */
  validTo?: bigint;
  /** A source file whose function `grundy`, or for outcomes `loses`, computes the pattern. */
  emit(language: Language): string;
} & (
    | { of: 'values'; at(heap: Place, limits?: Limits): bigint }
    | { of: 'outcomes'; at(heap: Place, limits?: Limits): 'N' | 'P' }
  );

export interface PatternOptions extends Limits {
  /** How long a game's table may grow: about 3 by default. Running out of it is no error. */
  readonly seconds?: number;
  /** The last heap of a game's table, in place of a time. */
  readonly to?: Integer;
  /** The heap that a sequence's first value belongs to; 0 by default. */
  readonly from?: Integer;
}

/** The patterns, values first, and the last heap of the table in which they were sought. */
export interface Findings {
  readonly patterns: Pattern[];
  readonly checkedTo: number;
  /** For a subject without a pattern: one that fits the table, and where the rule contradicts it. */
  readonly refuted: { readonly of: Pattern['of']; readonly text: string; readonly failsAt: bigint }[];
}

export const LAST_HEAP = 67_108_864;
export const LAST_START = 1_048_576;

function coordinatesOf(place: Place, count: number, first: number, last: bigint | undefined): bigint[] {
  const items: readonly Integer[] = typeof place === 'object' && place !== null ? place : [place];
  if (items.length !== count)
    throw unexpected('todo', 'at', count === 1 ? 'one heap' : 'two coordinates', items.join(','));
  const coordinates = items.map(item => natural(item, 'at'));
  if (coordinates.some(item => item < first)) throw unexpected('todo', 'at', `${first} or more`, items.join(','));
  if (coordinates.some(item => item > (last ?? item)))
    throw new LimitError('out-of-reach', `the pattern is known only up to ${last}`);
  return coordinates;
}

function patternOf(formula: Formula | PairFormula, discovery: Discovery<unknown>): Pattern {
  const { checkedTo, isProved } = discovery;
  const first = (formula.kind === 'pair' && formula.origin) || discovery.first;
  const [validTo, run, count] = [discovery.validTo?.[formula.of], evaluator(formula), formula.kind === 'pair' ? 2 : 1];
  const text = `${validTo === undefined ? '' : `for ${count === 1 ? 'n' : 'a, b'} ≤ ${validTo}: `}${formulaText(formula)}`;
  const standing = isProved ? 'Proved.' : `Conjectured: checked from ${first} to ${checkedTo}.`;
  const common = {
    ...certaintyOf(isProved ? undefined : checkedTo),
    text,
    clauses: formulaClauses(formula),
    ...(validTo !== undefined && { validTo }),
    emit(language: Language): string {
      if (!LANGUAGES.includes(language))
        throw unexpected('todo', 'emit', "'cpp', 'python' or 'ts'", quote(String(language)));
      return emit(formula, language, [text, standing]);
    },
  };
  const at = (place: Place, limits?: Limits): bigint =>
    run(coordinatesOf(place, count, first, validTo), new Budget(limits));
  if (formula.of === 'values') return { of: 'values', ...common, at };
  return { of: 'outcomes', ...common, at: (place, limits) => (at(place, limits) === 1n ? 'P' : 'N') };
}

function findingsOf(discovery: Discovery<Formula | PairFormula>): Findings {
  const { values, outcomes, checkedTo } = discovery;
  return {
    patterns: [values, outcomes].flatMap(formula => (formula ? [patternOf(formula, discovery)] : [])),
    checkedTo,
    refuted: SUBJECTS.flatMap(of => {
      const lost = discovery[of] ? undefined : discovery.refuted?.[of];
      return lost ? [{ of, text: formulaText(lost.formula), failsAt: lost.failsAt }] : [];
    }),
  };
}

export function sequencePatterns(values: readonly bigint[], first: number, budget: Budget): Findings {
  return findingsOf(discoverSequence(values, first, budget));
}

/** Of a game that has both kinds of table, the heaps are taken. `name` is the game as the user wrote it. */
export function familyPatterns(
  family: Pick<Family, 'heaps' | 'plane'>,
  options: PatternOptions,
  budget: Budget,
  name?: string,
): Findings {
  const { seconds } = options;
  if (seconds !== undefined && !(seconds > 0)) throw unexpected('todo', 'seconds', 'a number above 0', String(seconds));
  const effort = { seconds, to: options.to === undefined ? undefined : bounded(options.to, 'to', 0, LAST_HEAP) };
  if (family.heaps) return findingsOf(discoverHeaps(family.heaps.rules, effort, budget));
  if (family.plane) return findingsOf(discoverPlane(family.plane, effort, budget, name));
  throw new InputError('expected a game on one heap or on two coordinates, such as kayles or wythoff');
}

/**
 * The shortest formulas found for the values, and for the outcomes, of a heap game or of a sequence of values. Each is
 * fitted to a prefix and then predicts the rest of the table. Empty where nothing fits.
 */
export function findPatterns(subject: HeapGame | Iterable<Integer>, options: PatternOptions = {}): Pattern[] {
  const budget = new Budget(options);
  if (typeof subject === 'function' && subject.rules)
    return familyPatterns({ heaps: subject }, options, budget).patterns;
  if (typeof subject !== 'object' || subject === null || !(Symbol.iterator in subject)) {
    throw unexpected('todo', 'findPatterns', 'a heap game or a list of values', `a value of type ${typeof subject}`);
  }
  const values: bigint[] = [];
  for (const value of subject) {
    budget.tick();
    if (values.push(natural(value, `findPatterns, value ${values.length + 1}`)) > LAST_HEAP) {
      throw unexpected('todo', 'findPatterns', `at most ${LAST_HEAP} values`, 'more');
    }
  }
  return sequencePatterns(values, bounded(options.from ?? 0, 'from', 0, LAST_START), budget).patterns;
}
