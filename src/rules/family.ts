// Reads `rule[FILE,k=3]`, and makes a game of the module's exports.

import { InputError, unexpected } from '../core/errors.js';
import { render } from '../core/phrase.js';
import { formatName } from '../core/position.js';
import { didYouMean } from '../core/suggest.js';
import type { Argument, Arguments, Family } from '../games/entry.js';
import { heapFamily } from '../games/entry.js';
import { show } from '../search/rule-faults.js';
import { PatternedRuleGame } from './far/state-fallback.js';
import { heapRuleGame } from './heap-rule.js';
import type { LoadedRule, LoadRule } from './loaded-rule.js';
import { positionFamily } from './position-family.js';
import { firstPattern, parameterNames, reachOf, testsTruth, usesBigints } from './rule-code.js';
import { formatValue, readValues } from './state-text.js';

type Exported = (...values: never[]) => unknown;

const ASSIGNMENT = /^([a-z_$][\w$]*)\s*=(.*)$/is;
const SCRIPT = /\.[cm]?[jt]s$/i;

function functionOf({ exports, locate }: LoadedRule, name: string): Exported | undefined {
  const value = exports[name];
  if (value === undefined || typeof value === 'function') return value as Exported | undefined;
  throw unexpected('todo', locate(name), `\`${name}\` to be a function`, show(value));
}

/** The function that gives the moves. A lone function is a heap rule, unless it takes its argument apart. */
function mainOf(module: LoadedRule): { kind: 'heap' | 'moves'; main: Exported } {
  const [heap, moves] = [functionOf(module, 'heap'), functionOf(module, 'moves')];
  if (heap && moves) throw unexpected('todo', module.locate('moves'), 'an export `heap` or an export `moves`', 'both');
  const main = heap ?? moves ?? functionOf(module, 'default');
  if (!main) {
    const found = Object.keys(module.exports).join(', ') || 'no export';
    throw unexpected('todo', module.locate('default'), 'a rule such as `export const heap = n => …` or `moves`', found);
  }
  return { main, kind: heap || !(moves || firstPattern(main) || main.name === 'moves') ? 'heap' : 'moves' };
}

function hasBigints({ exports, code, locate }: LoadedRule): boolean {
  const { integers } = exports;
  // A one-liner has nowhere to say it.
  if (integers === undefined) return 'default' in exports && usesBigints(code);
  if (integers === 'bigint' || integers === 'number') return integers === 'bigint';
  throw unexpected('todo', locate('integers'), "`integers` to be 'bigint' or 'number'", show(integers));
}

function readParameters(items: readonly Argument[], bigints: boolean): Map<string, unknown> {
  const parameters = new Map<string, unknown>();
  for (const item of items) {
    const [, name, text] = ASSIGNMENT.exec(item.text) ?? item.fail('a parameter such as k=3');
    const values = readValues(text, bigints, item);
    if (values.length !== 1) item.fail(`a value for ${name}`);
    if (parameters.has(name)) item.fail(`${name} only once`);
    parameters.set(name, values[0]);
  }
  return parameters;
}

/** A misspelt or forgotten parameter would be `undefined` in the rule, where `i <= k` is then false without a word. */
function checkParameters(module: LoadedRule, kind: string, main: Exported, given: Map<string, unknown>): void {
  const declared = parameterNames(main);
  if (!declared) return;
  const { code, locate } = module;
  const words = new Set(code.match(/[\w$]+/g));
  for (const name of given.keys()) {
    if (words.has(name)) continue;
    throw new InputError(
      `${locate(kind)}: the rule has no parameter ${name}${render(didYouMean(name, declared.keys()))}`,
    );
  }
  const handlesAbsence = /\?\?|\bundefined\b|\btypeof\b/.test(code);
  for (const [name, hasDefault] of declared) {
    if (hasDefault || given.has(name) || handlesAbsence || testsTruth(code, name)) continue;
    throw unexpected(
      'todo',
      locate(kind),
      `the parameter ${name} in the square brackets, such as ${name}=3`,
      'no value for it',
    );
  }
}

export function readRule(brackets: Arguments, load: LoadRule | undefined): Family {
  if (!load) return brackets.refuse('rule files cannot be loaded here');
  const items = brackets.items();
  const hasFile = items.length > 0 && (SCRIPT.test(items[0].text) || !ASSIGNMENT.test(items[0].text));
  const module = load(hasFile ? items[0].file().name : undefined);
  const { kind, main } = mainOf(module);
  const bigints = hasBigints(module);
  const given = readParameters(items.slice(hasFile ? 1 : 0), bigints);
  checkParameters(module, kind, main, given);

  const written = [...given].map(([name, value]) => `${name}=${formatValue(value, bigints)}`);
  const inside = [...(hasFile ? [formatName(module.name)] : []), ...written].join(',');
  const name = inside === '' ? 'rule' : `rule[${inside}]`;
  const common = { parameters: Object.fromEntries(given), bigints, code: module.code, locate: module.locate };
  if (kind === 'heap') {
    return heapFamily(heapRuleGame(name, { ...common, heap: main, reach: bigints ? undefined : reachOf(module.code) }));
  }
  const rule = { ...common, moves: main, parts: functionOf(module, 'parts'), key: functionOf(module, 'key') };
  return positionFamily(new PatternedRuleGame(name, rule, bigints));
}
