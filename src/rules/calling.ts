// The user's functions as the searches call them: with the helpers, and with guards against slips that would otherwise
// give a wrong answer in silence. A function that needs neither is called as it is, so it costs a table nothing.
import { Budget } from '../core/budget.js';
import { badInput, LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { isInterval } from '../search/heap-moves.js';
import { isWithinReach } from '../search/reach.js';
import { BadResult } from '../search/rule-faults.js';
import type { LabelFunction, RuleFunction, UserHeapRule, UserPositionRule, UserRule } from '../search/user-rule.js';
import { helpersUnder, type RuleHelpers } from './helpers.js';
import { positionReach } from './own-bigints.js';
import { mistakenParameters, onlyCompares, readsArgument, returnsValue } from './source/arguments.js';

type Call = (position: unknown, parameters: unknown, helpers?: RuleHelpers) => unknown;

const LISTING = ['heap', 'moves', 'parts'];

/** Outside the metered copy, the work of a helper is as little counted as any other inside a call. */
function unmeteredHelpers(): RuleHelpers {
  const budget = new Budget();
  return helpersUnder(work => work(budget));
}

function hasItems(result: unknown): boolean {
  if (typeof result !== 'object' || result === null) return false;
  return (
    isInterval(result) || (Symbol.iterator in result && !(result as Iterable<unknown>)[Symbol.iterator]().next().done)
  );
}

/** What a generator returns is no part of what it yields. `return []` is only a way to stop. */
function guardedGenerator(call: Call): Call {
  return function* (position, parameters) {
    if (!hasItems(yield* call(position, parameters) as Generator<unknown>)) return;
    throw new BadResult(
      phrase`a \`function*\` returned its list, which is then lost; write \`yield*\` for \`return\`, or leave out the star`,
    );
  };
}

function checkHead({ source, locate }: UserRule, name: string): void {
  const second = mistakenParameters(source.functions.get(name));
  if (second === undefined) return;
  const fault = phrase`the second argument of \`${name}\` is the object of parameters, but ${second} is used as a value; write ([a, ${second}]) for a position of two parts, or (n, { ${second} }) for a parameter`;
  throw badInput('rule-source', locate(name), fault);
}

/** The function that the rule's source has under `name`, ready to be called with a position and the parameters. */
export function prepared(rule: UserRule, name: string, given: RuleFunction): RuleFunction {
  checkHead(rule, name);
  const [node, own, helpers] = [rule.source.functions.get(name), given as Call, unmeteredHelpers()];
  const call: Call = readsArgument(node, 2) ? (position, parameters) => own(position, parameters, helpers) : own;
  const isGenerator = Reflect.get(given, Symbol.toStringTag) === 'GeneratorFunction';
  return LISTING.includes(name) && isGenerator && (!node || returnsValue(node)) ? guardedGenerator(call) : call;
}

function preparedLabel({ source }: UserRule, label: LabelFunction): LabelFunction {
  if (!readsArgument(source.functions.get('label'), 3)) return label;
  const helpers = unmeteredHelpers();
  return (...given) => (label as (...all: unknown[]) => unknown)(...given, helpers);
}

/** A formula holds only in the domain, so a far state must be shown to lie in it. Comparisons are exact there. */
function farDomain(rule: UserRule, domain: RuleFunction): RuleFunction {
  const { reach, source } = rule;
  if (!reach) return domain;
  const isExact = onlyCompares(source.functions.get('domain'));
  return (position, parameters) => {
    if (isWithinReach(rule, position)) return domain(position, parameters);
    try {
      if (isExact) return domain(position, parameters);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    throw new LimitError(
      'out-of-reach',
      phrase`\`domain\` computes with a number that is out of reach: ${reach.reason}`,
    );
  };
}

function preparedRule(rule: UserRule): UserRule {
  const { domain, ending, label } = rule;
  return {
    ...rule,
    domain: domain && farDomain(rule, prepared(rule, 'domain', domain)),
    ending: ending && prepared(rule, 'ending', ending),
    label: label && preparedLabel(rule, label),
  };
}

/** Takes the functions as the user wrote them. It throws for those that contradict each other. */
export function preparedHeapRule(rule: UserHeapRule): UserHeapRule {
  if (rule.cycles) {
    const fault = phrase`\`cycles\` goes with a rule called \`moves\`, since a heap only shrinks`;
    throw badInput('rule-source', rule.locate('cycles'), fault);
  }
  return { ...preparedRule(rule), heap: prepared(rule, 'heap', rule.heap) };
}

/** Like `preparedHeapRule`. */
export function preparedPositionRule(rule: UserPositionRule): UserPositionRule {
  const { moves, parts, key, describe } = rule;
  if (parts && (rule.ending || rule.cycles)) {
    const fault = phrase`\`parts\` cannot go with \`${rule.ending ? 'ending' : 'cycles'}\`, since the values of the parts do not decide such a game`;
    throw badInput('rule-source', rule.locate('parts'), fault);
  }
  const call = prepared(rule, 'moves', moves);
  return {
    ...preparedRule({ ...rule, reach: positionReach({ ...rule, moves: call }) }),
    moves: call,
    parts: parts && prepared(rule, 'parts', parts),
    key: key && prepared(rule, 'key', key),
    describe,
  };
}
