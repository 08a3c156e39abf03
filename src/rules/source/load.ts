// Runs a rule's module. `import` and `export` are rewritten in place, by the tree, so that a stack trace names the
// user's own line and column, and each function keeps its text.
import type { AnyNode, ExportDefaultDeclaration, ImportDeclaration, Program } from 'acorn';
import type { Budget } from '../../core/budget.js';
import { InputError, type Place } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { showThrown } from '../../search/rule-faults.js';
import type { Locate, RuleFunction, RuleSource } from '../../search/user-rule.js';
import { METER, Meter, meteringEdits } from './meter.js';
import { type ParsedModule, type Parsers, readModule, syntaxError } from './read.js';
import { blanked, declaredBy, type Edit, edited, nameOf, nodesOf, sourceOf } from './tree.js';

type Exports = Record<string, unknown>;

/** A rule module that a host has run. */
export interface LoadedRule {
  /** The file's name, or what the front calls a rule that it was given as text. */
  readonly name: string;
  /** A lone function is the export `default`. */
  readonly exports: Readonly<Exports>;
  readonly source: RuleSource;
  readonly locate: Locate;
  /** Calls an export in a copy of the module that counts its steps: see `UserRule.meteredCall`. */
  meteredCall(name: string, position: unknown, parameters: object, budget: Budget): unknown;
}

/** Runs the rule module in a file; with no name, the rule that the front was given as text. */
export type LoadRule = (name: string | undefined) => LoadedRule;

export interface RuleTools extends Parsers {
  /** Serves the rule's imports. Without it there can be none. */
  readonly require?: (specifier: string) => unknown;
  /** If given, the exports are those of a copy that tells this meter of its every step. Its errors have no column. */
  readonly meter?: Meter;
}

/** Takes the variables that the module sees, and gives the function that runs it. */
type Body = (scope: Exports) => () => void;

/** A module as the body of a function: `head` and `tail` stand on lines of their own, before and after the text. */
interface Script {
  readonly head: string;
  readonly edits: readonly Edit[];
  readonly tail: string;
}

const [EXPORTS, IMPORT] = ['nimber$exports', 'nimber$import'];
/** As long as `export default`, in whose place it is declared. */
const DEFAULT = 'nimber$it';
const [RULE_URL, METERED_URL] = ['nimber-rule', 'nimber-metered-rule'];
const STACK_FRAME = /nimber-(metered-)?rule:(\d+):(\d+)/;

const quoted = (node: AnyNode): string => JSON.stringify(nameOf(node));

/** Code for one export of the module that the statement at `index` names; with `'*'`, for all of them as an object. */
const importing = (index: number, name: string | undefined): string => `${IMPORT}(${index},${JSON.stringify(name)})`;

/** An import that nothing uses is dropped, as TypeScript drops it: it may name a type. */
function importScript({ specifiers, start, end }: ImportDeclaration, index: number, tree: Program): string {
  if (specifiers.length === 0) return `${importing(index, 'default')};`;
  const others = nodesOf(tree).filter(node => node.type === 'Identifier' && (node.start < start || node.start >= end));
  const used = specifiers.filter(({ local }) => others.some(node => nameOf(node) === local.name));
  const bindings = used.map(item => {
    const whole = item.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
    return `const ${item.local.name}=${importing(index, 'imported' in item ? nameOf(item.imported) : whole)};`;
  });
  return bindings.join('');
}

/** Where the words `export default` end. Brackets around the value belong to no node, so it cannot tell. */
function afterDefault(node: ExportDefaultDeclaration, text: string, { acorn }: Parsers): number {
  const [, keyword] = acorn.tokenizer(text.slice(node.start), { ecmaVersion: 'latest' });
  return node.start + keyword.end;
}

function scriptOf({ text, tree }: ParsedModule, parsers: Parsers): Script {
  const edits: Edit[] = [];
  let [head, tail] = ['', ''];
  const assign = (name: string, value: string): void => {
    tail += `;${EXPORTS}[${name}]=${value}`;
  };
  const replace = (start: number, end: number, by: string): void => {
    const spaces = blanked(text, start, end);
    const room = spaces.text.startsWith(' '.repeat(by.length)) ? by.length : 0;
    edits.push({ ...spaces, text: by + spaces.text.slice(room) });
  };
  for (const [index, node] of tree.body.entries()) {
    if (node.type === 'ExportDefaultDeclaration') {
      const [named] = declaredBy(node);
      replace(node.start, afterDefault(node, text, parsers), named ? ';' : `var ${DEFAULT}=`);
      edits.push({ start: node.end, end: node.end, text: named || text[node.end - 1] === ';' ? '' : ';' });
      assign('"default"', named?.name ?? DEFAULT);
    } else if (node.type === 'ExportNamedDeclaration') {
      replace(node.start, node.declaration?.start ?? node.end, ';');
      for (const id of declaredBy(node)) assign(quoted(id), id.name);
      for (const { local, exported } of node.specifiers) {
        assign(quoted(exported), node.source ? importing(index, nameOf(local)) : (nameOf(local) as string));
      }
    } else if (node.type === 'ImportDeclaration') {
      replace(node.start, node.end, ';');
      head += importScript(node, index, tree);
    } else if (node.type === 'ExportAllDeclaration') {
      replace(node.start, node.end, ';');
      if (node.exported) assign(quoted(node.exported), importing(index, '*'));
      else head += `{const {default:_,...all}=${importing(index, '*')};Object.assign(${EXPORTS},all)}`;
    }
  }
  return { head, edits, tail };
}

/** The complaint of the engine about a script, if it has one. */
function engineComplaint(script: string): string | undefined {
  try {
    Function(`'use strict';${script}`);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Where an error was thrown in the rule's own text, if the stack trace tells. */
function thrownAt(module: ParsedModule, error: unknown): Place | undefined {
  const [, isMetered, line, column] = (error instanceof Error && STACK_FRAME.exec(error.stack ?? '')) || [];
  // The first line is the script's head.
  return Number(line) > 1 ? module.place(Number(line) - 1, isMetered ? undefined : Number(column)) : undefined;
}

function placeOf(module: ParsedModule, node: AnyNode | undefined): Place {
  return node?.loc ? module.place(node.loc.start.line, node.loc.start.column + 1) : module.place(1);
}

function locator(module: ParsedModule): Locate {
  const { tree } = module;
  const nodeOf = (name: string): AnyNode | undefined =>
    tree.body.flatMap(declaredBy).find(id => id.name === name) ??
    tree.body.find(({ type }) => type === 'ExportDefaultDeclaration') ??
    nodesOf(tree).find(node => node.type === 'Identifier' && node.name === name) ??
    tree.body[0];
  return (name, error) => thrownAt(module, error) ?? placeOf(module, nodeOf(name));
}

/** By the convention of transpilers, the whole of a CommonJS module is its default export. */
function exportOf(exports: Exports, name: string): unknown {
  if (exports?.__esModule) return name === '*' ? exports : exports[name];
  if (name === '*') return { ...exports, default: exports };
  return name === 'default' ? exports : exports[name];
}

/** Runs the module with these variables in scope, and gives its exports. */
function run(module: ParsedModule, script: Script, url: string, variables: Exports, tools: RuleTools): Exports {
  const cannotImport = (specifier: string): never => {
    throw new InputError({
      reason: 'rule-source',
      phrase: phrase`a rule cannot import ${JSON.stringify(specifier)} here`,
    });
  };
  const require = tools.require ?? cannotImport;
  const commonJs = { exports: {} as Exports };
  let loading: ImportDeclaration | undefined;
  const load = (index: number, name: string): unknown => {
    loading = module.tree.body[index] as ImportDeclaration;
    const value = exportOf(require(String(loading.source.value)) as Exports, name);
    loading = undefined;
    return value;
  };
  const scope = { ...variables, ...commonJs, module: commonJs, require, [EXPORTS]: commonJs.exports, [IMPORT]: load };
  const text = edited(module.text, script.edits);
  let body: Body;
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own program is the purpose; `Function` shifts lines.
    body = globalThis.eval(
      `({${Object.keys(scope)}}) => function () {'use strict';${script.head}\n${text}\n${script.tail}}\n//# sourceURL=${url}`,
    );
  } catch (error) {
    // The parser knows syntax that this engine lacks. Its line is the first up to which the engine reports it.
    const [lines, { message }] = [text.split('\n'), error as Error];
    const index = lines.findIndex((_, i) => engineComplaint(lines.slice(0, i + 1).join('\n')) === message);
    throw syntaxError(module.place(Math.max(index, 0) + 1), message);
  }
  try {
    body(scope)();
  } catch (error) {
    const place = loading ? placeOf(module, loading) : locator(module)('default', error);
    if (error instanceof InputError) throw new InputError({ reason: error.reason, place, phrase: error.phrase });
    const text = phrase`the rule threw ${showThrown(error)}`;
    throw new InputError({ reason: 'rule-threw', place, phrase: text }, { cause: error });
  }
  return typeof commonJs.exports === 'function' ? { default: commonJs.exports } : { ...commonJs.exports };
}

/** The object, with some of its members replaced. */
function overlaid(object: object, members: Exports): object {
  return new Proxy(object, { get: (_, name) => members[name as string] ?? Reflect.get(object, name) });
}

/** A console and a process that print nothing, since the first copy of a module has already said what it prints. */
function mutedGlobals(): Exports {
  const ignore = (): boolean => true;
  const host = (globalThis as Exports).process as Record<string, object> | undefined;
  const muted = (stream: string): Exports => ({ [stream]: overlaid(host?.[stream] ?? {}, { write: ignore }) });
  return {
    console: new Proxy({}, { get: () => ignore }),
    process: host && overlaid(host, { ...muted('stdout'), ...muted('stderr') }),
  };
}

function runMetered(module: ParsedModule, script: Script, meter: Meter, globals: Exports, tools: RuleTools): Exports {
  const metered = { ...script, edits: [...meteringEdits(module.tree), ...script.edits] };
  return run(module, metered, METERED_URL, { ...globals, [METER]: meter }, tools);
}

function meteredCaller(
  module: ParsedModule,
  script: Script,
  { functions }: RuleSource,
  tools: RuleTools,
): LoadedRule['meteredCall'] {
  let copy: { readonly meter: Meter; readonly exports: Exports } | undefined;
  return (name, position, parameters, budget) => {
    // A stop may have left a cache of the rule's own half filled, so a copy that was stopped is not used again.
    if (!copy || copy.meter.hasStopped) {
      const meter = new Meter();
      copy = { meter, exports: runMetered(module, script, meter, mutedGlobals(), tools) };
    }
    return copy.meter.call(copy.exports[name] as RuleFunction, functions.get(name), [position, parameters], budget);
  };
}

/** Runs a JavaScript or TypeScript module, or one function. Every fault is an `InputError` with its place. */
export function loadRule(name: string, text: string, tools: RuleTools): LoadedRule {
  const module = readModule(name, text, tools);
  const script = scriptOf(module, tools);
  // This copy runs first, since only it can be stopped. The other has the text by which a function's node is found.
  const watched = tools.meter && runMetered(module, script, tools.meter, {}, tools);
  const exports = run(module, script, RULE_URL, watched ? mutedGlobals() : {}, tools);
  const source = sourceOf(tools.acorn, exports, module);
  return {
    name,
    exports: watched ?? exports,
    source,
    locate: locator(module),
    meteredCall: meteredCaller(module, script, source, tools),
  };
}
