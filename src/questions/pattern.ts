// A formula as users get it: with its text, its certainty, and the means to evaluate and emit it.
import { Budget, type Limits } from '../core/budget.js';
import { LimitError, quote, unexpected } from '../core/errors.js';
import { type Certainty, certaintyOf } from '../core/game.js';
import { type Integer, natural } from '../core/integers.js';
import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { lengthOf, type Shape, shapePhrase } from '../core/shape.js';
import { CODE_LANGUAGES, type CodeLanguage, emit } from '../pattern/emit/emit.js';
import { evaluator, scopeTest } from '../pattern/evaluate.js';
import { atParameters } from '../pattern/rewrite.js';
import { type AnyFormula, coordinateNames } from '../pattern/term.js';
import { formulaClauses, scopeText } from '../pattern/text.js';
import type { Discovery } from '../rules/discovery/discovery.js';
import { withParameters } from '../rules/discovery/variation.js';
import { sizeOfEntries } from '../rules/far/position-tests.js';
import { correctionAt } from '../rules/far/refutation.js';
import { entriesOf, stateWith } from '../rules/shape.js';
import { requireDomain } from '../search/rule-bounds.js';
import { show } from '../search/rule-faults.js';
import type { UserHeapRule, UserPositionRule } from '../search/user-rule.js';

/** A heap, a tuple or a list of numbers, or a string. */
export type PatternPosition = Integer | readonly Integer[] | string;

export interface PatternLimits extends Limits {
  /** For a pattern in ranges of parameters: the value of each. */
  readonly parameters?: Readonly<Record<string, Integer>>;
  /** @internal Test the answer against the rule, and search where the rule contradicts it. */
  readonly isTested?: boolean;
}

/** A formula for a game's values, or for its outcomes alone. `at` evaluates it at a position of any size. */
export type Pattern = Certainty & {
  /** As mathematics for a person. The wording may change between releases. */
  text: string;
  /** @internal The whole of `text`, which is these in English with "; " between them. */
  clauses: readonly Phrase[];
  /** Set where nothing is claimed of larger heaps or coordinates, longer strings, or lists of a greater sum or length. */
  validTo?: bigint;
  /** Set for a period that starts so late in a list of values that little is left to test it on. */
  evidence?: 'weak';
  /** A source file whose function `grundy`, or for outcomes `loses`, computes the pattern. */
  emit(language: CodeLanguage): string;
} & (
    | { of: 'values'; at(position: PatternPosition, limits?: PatternLimits): bigint }
    | { of: 'outcomes'; at(position: PatternPosition, limits?: PatternLimits): 'N' | 'P' }
  );

/** A user's rule under normal play, whose outcomes are those that a formula gives. */
export type PatternRule = UserHeapRule | UserPositionRule;

export const textOf = (clauses: readonly Phrase[]): string => render(joined(clauses, '; '));

const shapeOf = (formula: AnyFormula): Shape => (formula.kind === 'position' ? formula.shape : { kind: 'number' });

function entriesGiven(given: PatternPosition, shape: Shape, first: number): bigint[] {
  const items = typeof given === 'object' && given !== null ? given : [given];
  const length = lengthOf(shape);
  const expected = length === 1 ? phrase`one heap` : length === 2 ? phrase`two coordinates` : shapePhrase(shape);
  const entries =
    shape.kind === 'string'
      ? entriesOf(given, shape)?.map(BigInt)
      : items.length === (length ?? items.length) && items.map(item => natural(item as Integer, 'at'));
  if (!entries || entries.length === 0)
    throw unexpected(
      'usage',
      'at',
      expected,
      Array.isArray(given) && given.length > 0 && length ? given.join(',') : show(given),
    );
  if (entries.some(entry => entry < first))
    throw unexpected('out-of-range', 'at', phrase`${first} or more`, entries.join(','));
  return entries;
}

function parametersGiven(names: readonly string[], given: PatternLimits['parameters'] = {}): bigint[] {
  const stray = Object.keys(given).find(name => !names.includes(name));
  if (stray !== undefined) throw unexpected('unknown-name', 'at', phrase`a parameter that has a range`, quote(stray));
  return names.map(name => {
    if (given[name] === undefined) throw unexpected('usage', 'at', phrase`a value for ${name}`, phrase`nothing`);
    return natural(given[name], name);
  });
}

function boundedClauses(formula: AnyFormula, validTo: bigint | undefined, rule: PatternRule | undefined): Phrase[] {
  const [clauses, shape] = [formulaClauses(formula), shapeOf(formula)];
  const bounded: PhraseValue =
    shape.kind === 'list'
      ? phrase`the sum and the length`
      : shape.kind === 'string'
        ? phrase`the length`
        : coordinateNames(shape).join(', ');
  const first = validTo === undefined ? clauses[0] : phrase`for ${bounded} ≤ ${validTo}: ${clauses[0]}`;
  return clauses.with(0, rule?.domain ? phrase`in the domain: ${first}` : first);
}

export function patternOf(formula: AnyFormula, discovery: Discovery<unknown>, rule: PatternRule | undefined): Pattern {
  const [{ checkedTo, first }, isProved] = [discovery, discovery.proved?.[formula.of]];
  const [validTo, shape, names] = [
    discovery.validTo?.[formula.of],
    shapeOf(formula),
    formula.kind === 'position' ? formula.parameters : [],
  ];
  const [run, isInScope, clauses] = [evaluator(formula), scopeTest(formula), boundedClauses(formula, validTo, rule)];
  const weakPeriods = discovery.weakPeriods?.[formula.of];
  if (weakPeriods) clauses.push(phrase`weak evidence: the period starts late, and is seen only ${weakPeriods} times`);
  const text = textOf(clauses);
  const common = {
    ...certaintyOf(isProved ? undefined : checkedTo),
    text,
    clauses,
    ...(validTo !== undefined && { validTo }),
    ...(weakPeriods && { evidence: 'weak' as const }),
    emit(language: CodeLanguage): string {
      if (!CODE_LANGUAGES.includes(language))
        throw unexpected('unknown-name', 'emit', phrase`'cpp', 'python' or 'ts'`, quote(String(language)));
      const certainty = isProved ? phrase`Proved.` : phrase`Conjectured: checked from ${first} to ${checkedTo}.`;
      return emit(formula, language, [text, render(certainty)]);
    },
  };
  /** Of outcomes it gives 1 for a loss. */
  const at = (given: PatternPosition, limits: PatternLimits = {}): bigint => {
    const [entries, values, budget] = [
      entriesGiven(given, shape, first),
      parametersGiven(names, limits.parameters),
      new Budget(limits),
    ];
    const [frame, own] = [
      values.length === 0 ? entries : [...values, ...entries],
      rule && withParameters(rule, names, values),
    ];
    if (own?.domain) requireDomain(own, stateWith(entries, shape, own));
    if (formula.kind === 'position' && !isInScope(frame, budget))
      throw unexpected('out-of-range', 'at', phrase`a position with ${scopeText(formula) as PhraseValue}`, show(given));
    if (validTo !== undefined && sizeOfEntries(entries, shape) > validTo)
      throw new LimitError('out-of-reach', phrase`the pattern is known only up to ${validTo}`);
    const fixed =
      own && limits.isTested && !isProved && (formula.kind === 'position' ? atParameters(formula, values) : formula);
    const truth = fixed ? correctionAt(fixed, own, shape, entries, budget) : undefined;
    return truth === undefined ? run(frame, budget) : BigInt(formula.of === 'values' ? truth : truth === 0);
  };
  if (formula.of === 'values') return { of: 'values', ...common, at };
  return { of: 'outcomes', ...common, at: (given, limits) => (at(given, limits) === 1n ? 'P' : 'N') };
}
