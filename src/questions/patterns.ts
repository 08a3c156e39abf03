// The question "which formula does this table follow?", for a game or for a list of values.
import { Budget, type Limits } from '../core/budget.js';
import { unexpected, usageError } from '../core/errors.js';
import { bounded, type Integer, natural } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { Shape } from '../core/shape.js';
import { type AnyGame, type Family, type GameTables, tablesOf } from '../games/entry.js';
import type { HeapGame } from '../heap/game.js';
import { outcomesOf } from '../pattern/rewrite.js';
import type { AnyFormula } from '../pattern/term.js';
import { formulaClauses } from '../pattern/text.js';
import { discoverHeaps, type PatternedRules } from '../rules/discovery/discover-heaps.js';
import { discoverPlane } from '../rules/discovery/discover-plane.js';
import { discoverPositions } from '../rules/discovery/discover-positions.js';
import { discoverRule } from '../rules/discovery/discover-rule.js';
import { discoverSequence } from '../rules/discovery/discover-sequence.js';
import { type Discovery, VALUES_AND_OUTCOMES } from '../rules/discovery/discovery.js';
import { heapValues, type TableBound } from '../rules/discovery/table-growth.js';
import { withRanges } from '../rules/discovery/variation.js';
import { type Prover, Theorems } from '../rules/far/theorems.js';
import { positionRuleOf, theoremsOf } from '../rules/position-family.js';
import { type ShapeOptions, shapeFor, stateWith } from '../rules/shape.js';
import { underNormalPlay } from '../search/normal-play.js';
import type { UserHeapRule, UserPositionRule } from '../search/user-rule.js';
import { type Pattern, type PatternRule, patternOf, textOf } from './pattern.js';

/** Without `seconds` or `to`, a counted effort bounds a game's table, which is then the same on every machine. */
export interface PatternOptions extends Limits, ShapeOptions {
  /** How long a game's table may grow. Running out of it is no error, and `checkedTo` tells how far the table got. */
  readonly seconds?: number;
  /** The last heap of a game's table, or the largest entry of its tuples, however long that takes. It also bounds the entries of lists, and the length of strings. */
  readonly to?: Integer;
  /** The heap that a sequence's first value belongs to; 0 by default. */
  readonly from?: Integer;
  /** For a user's rule: the player who moves last loses. The position is then played alone, and has only an outcome. */
  readonly misere?: boolean;
  /** For a user's rule: parameters that the formula is to be a function of, each with its least and greatest value. The latter may be Infinity. */
  readonly ranges?: Readonly<Record<string, readonly [from: Integer, to: Integer]>>;
  /** @internal Give a pattern for outcomes even where it only says that the value is 0. */
  readonly outcomesWanted?: boolean;
  /** @internal Only this pattern will be used, so no other is worth a proof. */
  readonly of?: Pattern['of'];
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
  /** Those of the patterns. */
  readonly formulas: AnyFormula[];
  /** The last heap, or row and column, of the table that was searched. */
  readonly checkedTo: number;
  /** For values or outcomes that have no pattern, the shortest formula that only the rule rules out. */
  readonly refuted: RefutedPattern[];
  /** For a rule with `moves`, the shape of the positions that were solved. */
  readonly shape?: Shape;
  /** Whether the game has Grundy values at all. */
  readonly hasValues: boolean;
  /** For a user's rule with no pattern, its smallest losing positions. */
  readonly losing?: readonly { readonly state: unknown; readonly parameters?: Readonly<Record<string, number>> }[];
  readonly note?: Phrase;
}

export const LAST_HEAP = 67_108_864;
export const LAST_START = 1_048_576;

/** So many losing positions are listed. Of one heap they are sought up to the second number. */
const [MOST_LOSING, LAST_LISTED] = [60, 4096];

interface Context extends Pick<PatternSearch, 'shape'>, Pick<PatternOptions, 'outcomesWanted'> {
  readonly rule?: PatternRule;
  /** False where the values are only those of a stand-in for the game, under normal play. */
  readonly hasValues?: boolean;
  /** Tries to prove a formula. */
  readonly prove?: (formula: AnyFormula) => ReturnType<Prover>;
}

/** A proof with a bound is of no use where the position that will be asked about lies beyond it. */
function proverOf(tables: GameTables, shape: Shape, options: PatternOptions, budget: Budget): Context['prove'] {
  const asked = [options.example ?? []].flat() as Integer[];
  return formula => {
    if (formula.of !== (options.of ?? formula.of)) return undefined;
    // The game's own rule has no ranges but those in its name.
    const theorems = options.ranges
      ? new Theorems(withRanges(theoremsOf(tables)?.rule as PatternRule, options.ranges))
      : theoremsOf(tables);
    const result = theorems?.seek(formula, shape, options.misere === true, budget);
    return result && 'of' in result && asked.some(entry => entry > (result.validTo ?? entry)) ? undefined : result;
  };
}

/** A formula that the attempt shows to be false is claimed only as far as it is true. */
function withProof(
  found: Discovery<AnyFormula>,
  of: Pattern['of'],
  prove: Required<Context>['prove'],
): Discovery<AnyFormula> {
  const formula = found[of];
  const result = formula && prove(formula);
  if (!result) return found;
  if ('of' in result)
    return { ...found, proved: { ...found.proved, [of]: true }, validTo: { ...found.validTo, [of]: result.validTo } };
  const claimedTo = found.validTo?.[of] ?? result.failsAt;
  if (claimedTo < result.failsAt) return found;
  if (result.holdsBelow > 0n) return { ...found, validTo: { ...found.validTo, [of]: result.holdsBelow - 1n } };
  return { ...found, [of]: undefined, refuted: { ...found.refuted, [of]: { formula, failsAt: result.failsAt } } };
}

function searchOf(
  given: Discovery<AnyFormula>,
  { rule, shape, hasValues = true, outcomesWanted, prove }: Context = {},
): PatternSearch {
  const derives =
    given.values &&
    (!given.outcomes || (given.validTo?.outcomes !== undefined && given.validTo.values === undefined)) &&
    (outcomesWanted || !hasValues);
  const fitted = derives
    ? {
        ...given,
        outcomes: outcomesOf(given.values as AnyFormula),
        validTo: { ...given.validTo, outcomes: given.validTo?.values },
        weakPeriods: { ...given.weakPeriods, outcomes: given.weakPeriods?.values },
      }
    : given;
  const subjects = VALUES_AND_OUTCOMES.filter(of => hasValues || of === 'outcomes');
  const discovery = prove ? subjects.reduce((found, of) => withProof(found, of, prove), fitted) : fitted;
  const { checkedTo, note, losing, parameters = [] } = discovery;
  const patterns = subjects.flatMap(of => (discovery[of] ? [patternOf(discovery[of], discovery, rule)] : []));
  const listed =
    patterns.length === 0 &&
    rule &&
    losing?.slice(0, MOST_LOSING).map(({ entries, parameters: values }) => ({
      state: stateWith(entries, shape ?? { kind: 'number' }, rule),
      ...(parameters.length > 0 && { parameters: Object.fromEntries(parameters.map((name, i) => [name, values[i]])) }),
    }));
  const refuted = subjects.flatMap(of => {
    const near = discovery[of] ? undefined : discovery.refuted?.[of];
    if (!near) return [];
    const clauses = formulaClauses(near.formula);
    return [{ of, text: textOf(clauses), clauses, failsAt: near.failsAt }];
  });
  const formulas = subjects.flatMap(of => discovery[of] ?? []);
  return { patterns, formulas, checkedTo, refuted, shape, hasValues, losing: listed || undefined, note };
}

/** A rule that fails at small positions is reported as faulty, unless the others show a pattern. */
function withFaultThrown(found: Discovery<AnyFormula>): Discovery<AnyFormula> {
  if (found.fault && !found.values && !found.outcomes) throw found.fault;
  return found;
}

function searchHeapRule(tables: GameTables, options: PatternOptions, bound: TableBound, budget: Budget): PatternSearch {
  if ((options.shape ?? 'number') !== 'number' || options.alphabet !== undefined)
    throw usageError(phrase`a heap rule takes one number; for other shapes, name the function \`moves\``);
  const own: PatternedRules = (tables.heaps as HeapGame).rules;
  const rules = options.misere ? (own.misereTwin?.() as PatternedRules) : own;
  const rule = withRanges(rules.oracle?.heapRule as UserHeapRule, options.ranges);
  const context = {
    rule,
    hasValues: !options.misere,
    outcomesWanted: options.outcomesWanted,
    prove: proverOf(tables, { kind: 'number' }, options, budget),
  };
  if (rule.ranges)
    return searchOf(
      withFaultThrown(discoverPositions({ ...context, shape: { kind: 'number' }, bound }, budget)),
      context,
    );
  const found = discoverHeaps(rules, bound, budget);
  return searchOf(withLosingHeaps(found, rules, budget), context);
}

function withLosingHeaps(
  found: Discovery<AnyFormula>,
  rules: PatternedRules | undefined,
  budget: Budget,
): Discovery<AnyFormula> {
  if (found.values || found.outcomes || found.losing || !rules) return found;
  const values = [...heapValues(rules, Math.min(found.checkedTo, LAST_LISTED), budget).entries()];
  return {
    ...found,
    losing: values.filter(([, value]) => value === 0).map(([heap]) => ({ parameters: [], entries: [heap] })),
  };
}

function searchPositionRule(
  tables: GameTables,
  own: UserPositionRule,
  options: PatternOptions,
  bound: TableBound,
  budget: Budget,
): PatternSearch {
  const [given, misere] = [withRanges(own, options.ranges), options.misere === true];
  const [shape, rule] = [shapeFor(given, options), underNormalPlay(given, misere)];
  const found = withFaultThrown(discoverRule(given, shape, misere, bound, budget));
  const context = {
    rule,
    shape,
    hasValues: !misere && !given.ending,
    outcomesWanted: options.outcomesWanted,
    prove: proverOf(tables, shape, options, budget),
  };
  return searchOf(withLosingHeaps(found, found.losing ? undefined : tables.heaps?.rules, budget), context);
}

/** Of a built-in game that has both kinds of table, the heaps are taken. */
export function searchGame(tables: GameTables, options: PatternOptions, budget: Budget): PatternSearch {
  const { seconds, effort } = options;
  if (seconds !== undefined && !(seconds > 0))
    throw unexpected('out-of-range', 'seconds', phrase`a number above 0`, String(seconds));
  const to = options.to === undefined ? undefined : bounded(options.to, 'to', 0, LAST_HEAP);
  const bound = { seconds, effort, to };
  const rule = positionRuleOf(tables);
  if (rule && !rule.cycles) return searchPositionRule(tables, rule, options, bound, budget);
  const { heaps, plane } = tables;
  if ((heaps?.rules as PatternedRules | undefined)?.oracle?.heapRule)
    return searchHeapRule(tables, options, bound, budget);
  if (options.misere || options.shape || options.alphabet || options.ranges)
    throw usageError(phrase`misère play, shapes and ranges of parameters are for the patterns of your own rule`);
  if (heaps) return searchOf(discoverHeaps(heaps.rules, bound, budget), { outcomesWanted: options.outcomesWanted });
  if (plane) return searchOf(discoverPlane(plane, bound, budget), { outcomesWanted: options.outcomesWanted });
  const expected = phrase`a game on one heap or on two coordinates, such as kayles or wythoff`;
  throw unexpected('usage', {}, expected, phrase`another kind of game`);
}

function searchSequence(
  sequence: Iterable<Integer>,
  { from = 0, outcomesWanted }: PatternOptions,
  budget: Budget,
): PatternSearch {
  const values: bigint[] = [];
  for (const value of sequence) {
    budget.tick();
    if (values.push(natural(value, phrase`findPatterns, value ${values.length + 1}`)) > LAST_HEAP)
      throw unexpected('out-of-range', 'findPatterns', phrase`at most ${LAST_HEAP} values`, phrase`more`);
  }
  return searchOf(discoverSequence(values, bounded(from, 'from', 0, LAST_START), budget), { outcomesWanted });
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
  if (isObject && Symbol.iterator in subject) return searchSequence(subject, options, budget);
  if (typeof subject === 'function' || (isObject && 'position' in subject))
    return searchGame(tablesOf(subject, 'findPatterns'), options, budget);
  const found = phrase`a value of type ${typeof subject}`;
  throw unexpected('wrong-type', 'findPatterns', phrase`a heap game or a list of values`, found);
}

/**
 * The shortest formulas found for the values, and for the outcomes, of a game on one heap or two coordinates, of a rule
 * on tuples, lists or strings, or of a list of at least 16 values below 2^53. Each is fitted to the smaller positions and
 * then predicts the rest of the table. Empty where nothing fits. By default it takes a few seconds.
 * @example findPatterns(heapRule(n => [1, 2].filter(k => k <= n).map(k => n - k)))[0].text // 'period 3: g(n) = n mod 3'
 */
export function findPatterns(subject: AnyGame | Family | Iterable<Integer>, options: PatternOptions = {}): Pattern[] {
  return searchPatterns(subject, options).patterns;
}
