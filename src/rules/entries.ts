// The catalogue's entry for `rule[FILE,k=3]`, which makes a game of a module's exports.

import { badInput, unexpected } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { formatName, isScriptName } from '../core/position.js';
import { didYouMean } from '../core/suggest.js';
import { catalogue } from '../games/catalogue.js';
import type { Argument, Arguments, Entry, Family } from '../games/entry.js';
import { defineHeapGame, type HeapGame } from '../heap/game.js';
import { show } from '../search/rule-faults.js';
import type { RuleFunction, UserRule } from '../search/user-rule.js';
import { preparedHeapRule, preparedPositionRule } from './calling.js';
import { withRanges } from './discovery/variation.js';
import { heapRuleFamily } from './heap-rule.js';
import { positionRuleOf, ruleFamily, theoremsOf } from './position-family.js';
import { destructuring, hasBigintLiteral, mentions, parametersOf, reachOf } from './source/inspect.js';
import type { LoadedRule, LoadRule } from './source/load.js';
import { formatValue, readValues } from './state-text.js';

/** The function that gives the moves: what kind of rule it makes, and the name under which it is exported. */
interface Main {
  readonly kind: 'heap' | 'moves';
  readonly exported: string;
  readonly call: RuleFunction;
}

const ASSIGNMENT = /^([a-z_$][\w$]*)\s*=(.*)$/is;
const RANGE = /^(\d[^."']*)\.\.([^.]*)$/;

function functionOf({ exports, locate }: LoadedRule, name: string): RuleFunction | undefined {
  const value = exports[name];
  if (value === undefined || typeof value === 'function') return value as RuleFunction | undefined;
  throw badInput('rule-source', locate(name), phrase`expected \`${name}\` to be a function, found ${show(value)}`);
}

/** A lone function is a heap rule, unless it is called `moves` or takes its argument apart. */
function mainOf(module: LoadedRule): Main {
  const [heap, moves] = [functionOf(module, 'heap'), functionOf(module, 'moves')];
  if (heap && moves) {
    const fault = phrase`expected an export \`heap\` or an export \`moves\`, found both`;
    throw badInput('rule-source', module.locate('moves'), fault);
  }
  if (heap) return { kind: 'heap', exported: 'heap', call: heap };
  if (moves) return { kind: 'moves', exported: 'moves', call: moves };
  const call = functionOf(module, 'default');
  if (!call) {
    const expected = phrase`a rule such as \`export const heap = n => …\` or \`moves\``;
    const found = Object.keys(module.exports).join(', ') || phrase`no export`;
    throw unexpected('rule-source', module.locate('default'), expected, found);
  }
  const isMoves = call.name === 'moves' || destructuring(module.source.functions.get('default'));
  return { kind: isMoves ? 'moves' : 'heap', exported: 'default', call };
}

function hasBigints({ exports, source, locate }: LoadedRule): boolean {
  const { integers } = exports;
  // A lone function cannot export `integers`, so its literals decide.
  if (integers === undefined) return 'default' in exports && hasBigintLiteral(source);
  if (integers === 'bigint' || integers === 'number') return integers === 'bigint';
  throw badInput(
    'rule-source',
    locate('integers'),
    phrase`expected \`integers\` to be 'bigint' or 'number', found ${show(integers)}`,
  );
}

function hasCycles({ exports: { cycles = false }, locate }: LoadedRule): boolean {
  if (typeof cycles === 'boolean') return cycles;
  throw badInput(
    'rule-source',
    locate('cycles'),
    phrase`expected \`cycles\` to be true or false, found ${show(cycles)}`,
  );
}

/** `1..30`, or `1..` for no end. Undefined for any other text. */
function rangeIn(text: string, item: Argument): [from: bigint, to: Integer] | undefined {
  const [, first, last] = RANGE.exec(text.trim()) ?? [];
  if (first === undefined) return undefined;
  const [from, to] = [item.integer(first.trim()), last.trim() === '' ? Infinity : item.integer(last.trim())];
  return from <= to ? [from, to] : item.fail(phrase`a range such as ${'k=1..30'}`, 'out-of-range');
}

/** A game with ranges stands for many games, so it has no position and no table of its own. */
function forPatternsOnly(family: Family, brackets: Arguments): Family {
  const refuse = (): never =>
    brackets.refuse(phrase`a range of a parameter is for patterns; here, give it one value`, 'usage');
  const rule = positionRuleOf(family);
  if (rule)
    return {
      rule,
      theorems: theoremsOf(family),
      position: refuse,
      plane: { name: '', origin: 0, values: refuse },
    } as Family;
  const { rules } = family.heaps as HeapGame;
  const heaps = defineHeapGame({ ...rules, source: undefined, evaluate: refuse, options: refuse });
  return { position: refuse, heaps };
}

interface Parameters {
  /** A range has its first value here. */
  readonly given: Map<string, unknown>;
  readonly ranges: Record<string, readonly [Integer, Integer]>;
}

function readParameters(items: readonly Argument[], bigints: boolean): Parameters {
  const ranges: Parameters['ranges'] = {};
  const parameters = new Map<string, unknown>();
  for (const item of items) {
    const [, name, text] = ASSIGNMENT.exec(item.text) ?? item.fail(phrase`a parameter such as k=3`, 'syntax');
    const range = rangeIn(text, item);
    if (range) ranges[name] = range;
    const values = readValues(range ? String(range[0]) : text, bigints ? 'bigint' : 'number', item);
    if (values.length !== 1) item.fail(phrase`a value for ${name}`, 'syntax');
    if (parameters.has(name)) item.fail(phrase`${name} only once`, 'usage');
    parameters.set(name, values[0]);
  }
  return { given: parameters, ranges };
}

/** A misspelt or forgotten parameter would be `undefined` in the rule, where `i <= k` is then false without an error. */
function checkParameters({ source, locate }: LoadedRule, { kind, exported }: Main, given: Map<string, unknown>): void {
  const declared = parametersOf(source, source.functions.get(exported));
  if (!declared) return;
  for (const name of given.keys()) {
    if (declared.has(name) || mentions(source, name)) continue;
    const fault = phrase`the rule has no parameter ${name}${didYouMean(name, declared.keys())}`;
    throw badInput('unknown-name', locate(kind), fault);
  }
  for (const [name, isNeeded] of declared) {
    if (!isNeeded || given.has(name)) continue;
    const fault = phrase`expected the parameter ${name}, such as ${name}=3, found no value for it`;
    throw badInput('usage', locate(kind), fault, { kind: 'give-parameter' });
  }
}

function readRule(brackets: Arguments, load: LoadRule | undefined): Family {
  if (!load) return brackets.refuse(phrase`rule files cannot be loaded here`, 'usage');
  const items = brackets.items();
  const hasFile = items.length > 0 && (isScriptName(items[0].text) || !ASSIGNMENT.test(items[0].text));
  const module = load(hasFile ? items[0].file().name : undefined);
  const main = mainOf(module);
  const bigints = hasBigints(module);
  const { given, ranges } = readParameters(items.slice(hasFile ? 1 : 0), bigints);
  checkParameters(module, main, given);

  const written = [...given].map(([name, value]) => `${name}=${formatValue(value, bigints)}`);
  const inside = [...(hasFile ? [formatName(module.name)] : []), ...written].join(',');
  const name = inside === '' ? 'rule' : `rule[${inside}]`;
  // A lone function goes by the name of its kind, as one in the library does.
  const node = module.source.functions.get(main.exported);
  const source = node
    ? { ...module.source, functions: new Map(module.source.functions).set(main.kind, node) }
    : module.source;
  const common: UserRule = {
    parameters: Object.fromEntries(given),
    bigints,
    reach: bigints ? undefined : reachOf(source),
    source,
    locate: module.locate,
    domain: functionOf(module, 'domain'),
    ending: functionOf(module, 'ending'),
    label: functionOf(module, 'label'),
    cycles: hasCycles(module),
    meteredCall(position, budget) {
      return module.meteredCall(main.exported, position, this.parameters, budget);
    },
  };
  const ranged = withRanges(common, ranges);
  const restricted = (family: Family): Family => (ranged.ranges ? forPatternsOnly(family, brackets) : family);
  if (main.kind === 'heap')
    return restricted(heapRuleFamily(name, preparedHeapRule({ ...ranged, heap: main.call })).family);
  const rule = { ...ranged, moves: main.call, parts: functionOf(module, 'parts'), key: functionOf(module, 'key') };
  return restricted(ruleFamily(name, preparedPositionRule(rule)).family);
}

/** The game `rule`. Without `load`, a position that names it is refused. */
function ruleEntry(load: LoadRule | undefined): Entry {
  return {
    name: 'rule',
    title: phrase`Your own rule`,
    syntax: 'rule[FILE](state), rule[FILE,k=3](state)',
    rule: phrase`Play by your own rule, written in JavaScript or TypeScript.`,
    method: phrase`A table or a memo of the positions that play can reach; for a position beyond those, a pattern.`,
    limit: phrase`About 10^8 options visited. Any position where a pattern is found, as a conjecture.`,
    example: 'rule[examples/split-evens.ts,k=3](12)',
    read: brackets => readRule(brackets, load),
  };
}

/** Every game that the notation knows: the named games, and the user's own rule. */
export function fullCatalogue(load?: LoadRule): Entry[] {
  return [...catalogue(), ruleEntry(load)];
}
