// A claim in its three forms: on symbols for the proof, as a real function for the tests, and in words.
import type { Budget } from '../core/budget.js';
import { badInput } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { Shape } from '../core/shape.js';
import { evaluator } from '../pattern/evaluate.js';
import type { AnyFormula, ValueOrOutcome } from '../pattern/term.js';
import { formulaPhrase, positionNames } from '../pattern/text.js';
import { prepared } from '../rules/calling.js';
import { withParameters } from '../rules/discovery/variation.js';
import { constantsOf } from '../rules/far/constants.js';
import { stateWith } from '../rules/shape.js';
import { hasBigintLiteral } from '../rules/source/inspect.js';
import type { LoadedRule } from '../rules/source/load.js';
import { badResult, ruleError, show } from '../search/rule-faults.js';
import type { RuleFunction, UserRule } from '../search/user-rule.js';
import { type Claim, formulaClaim, functionClaim } from './trusted/claims.js';

export interface Claimed extends Claim {
  readonly text: Phrase;
  readonly formula?: AnyFormula;
  /** The numbers that it is written with. */
  readonly constants: readonly bigint[];
  /** The value, or of outcomes 1 for a loss. `values` are those of the parameters with a range. Undefined where it cannot be called. */
  at(entries: readonly bigint[], values: readonly bigint[], budget: Budget): bigint | undefined;
}

export function claimedFormula(formula: AnyFormula): Claimed {
  const run = evaluator(formula);
  return {
    ...formulaClaim(formula),
    text: formulaPhrase(formula),
    formula,
    constants: [],
    at: (entries, values, budget) => run([...values, ...entries], budget),
  };
}

/** A user's function, which is the one called `claim` in its source. */
export interface ClaimFunction extends Pick<UserRule, 'source' | 'locate'> {
  readonly of: ValueOrOutcome;
  readonly call: RuleFunction;
}

/** The claim in a text that is one function. */
export function loadedClaim(of: ValueOrOutcome, { exports, source, locate }: LoadedRule): ClaimFunction {
  const node = source.functions.get('default');
  if (typeof exports.default !== 'function')
    throw badInput('rule-source', locate('default'), phrase`expected a function such as ${'n => n % 3 === 0'}`);
  const functions = new Map(node && [['claim', node]]);
  return { of, call: exports.default as RuleFunction, locate, source: { ...source, functions } };
}

function resultOf(of: ValueOrOutcome, result: unknown): bigint {
  if (of === 'values') {
    if (typeof result === 'bigint' || Number.isSafeInteger(result)) return BigInt(result as bigint);
    throw badResult(phrase`a whole number`, result);
  }
  if (result === undefined || typeof result === 'object' || typeof result === 'function')
    throw badResult(phrase`true or false`, result);
  return result ? 1n : 0n;
}

/** It takes the rule's own arguments; but with a literal such as `2n` it gets bigints, as a lone rule does. */
export function claimedFunction({ of, call, source, locate }: ClaimFunction, rule: UserRule, shape: Shape): Claimed {
  const bigints = rule.bigints || hasBigintLiteral(source);
  const given = Object.entries(rule.parameters).map(([name, value]) => [
    name,
    bigints && !rule.bigints && Number.isSafeInteger(value) ? BigInt(value) : value,
  ]);
  const code: UserRule = { source, locate, bigints, reach: undefined, parameters: Object.fromEntries(given) };
  const [names, own, node] = [
    rule.ranges?.map(({ name }) => name) ?? [],
    prepared(code, 'claim', call),
    source.functions.get('claim'),
  ];
  const [[argument, subject], written] = [
    positionNames(shape),
    node ? source.text.slice(node.start, node.end).replace(/\s+/g, ' ') : String(call),
  ];
  return {
    ...functionClaim(of, code),
    text:
      of === 'values'
        ? phrase`g(${argument}) is given by ${written}`
        : phrase`${subject} loses iff it passes ${written}`,
    constants: constantsOf({ source, parameters: {} }),
    at(entries, values) {
      if (!bigints && [...entries, ...values].some(item => item > Number.MAX_SAFE_INTEGER)) return undefined;
      try {
        return resultOf(
          of,
          own(stateWith(entries, shape, code) as never, withParameters(code, names, values).parameters as never),
        );
      } catch (error) {
        throw ruleError(error, locate, 'claim', phrase`position ${show(stateWith(entries, shape, code))}`);
      }
    },
  };
}
