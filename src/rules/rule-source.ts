// Turns the text of a rule into its exports. Every step keeps the lines as they are, so that a stack trace names the
// user's own line. Most rules are plain JavaScript, and start without the transpiler.
import type { transform } from 'sucrase';
import { InputError } from '../core/errors.js';
import { showThrown } from '../search/rule-faults.js';
import type { LoadedRule } from './loaded-rule.js';
import { bareCode } from './rule-code.js';

export interface RuleTools {
  /** Called only for TypeScript, for imports and export lists, and to place a syntax error. */
  sucrase(): { readonly transform: typeof transform };
  /** Serves the rule's imports. Without it there can be none. */
  readonly require?: (specifier: string) => unknown;
}

type Fault = Error & { pos?: number; loc?: { line: number } };
type Module = { exports: Record<string, unknown> };
type Body = (exports: Module['exports'], module: Module, require: RuleTools['require']) => void;

const SOURCE_URL = 'nimber-rule';
const FRAME = /nimber-rule:(\d+)/;
// The first name of an exported declaration; the start of any other; or a name after a comma, which the transpiler loses.
const DECLARED =
  /\bexport\s+(?:const|let|var|function)[\s*]+(?!enum\b)(?<first>[\p{L}_$][\p{L}\p{N}_$]*)|\b(?:const|let|var)\b|,\s*(?<listed>heap|moves|parts|key|integers)\s*[=:]/gu;
const EXPORT_LINE = /(?<![\w$.])(?:export|exports|module)\b/;
const ARROW_HEAD = /\((?:[^()]|\([^()]*\))*\)\s*(?::[^=;()]*)?=>/g;
const ONE_LINER = /^\s*(?:function\b|\(|[\w$]+\s*=>)/;

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** The complaint of the engine about a script, if it has one. */
function syntaxFault(script: string): string | undefined {
  try {
    Function(`'use strict';${script}`);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Blanks whatever stands in brackets. Every character keeps its index. */
function topLevel(code: string): string {
  let depth = 0;
  return code.replace(/[([{]|[)\]}]|[^()[\]{}]+/g, piece => {
    if ('([{'.includes(piece)) depth++;
    else if (')]}'.includes(piece)) depth--;
    else if (depth !== 0) return ' '.repeat(piece.length);
    return piece;
  });
}

/** Turns the exported declarations into assignments. Other forms of export stay, for the transpiler. */
function withoutExports(text: string): string {
  const names: string[] = [];
  let [script, copied, isExported] = ['', 0, false];
  for (const { index, groups = {} } of topLevel(bareCode(text)).matchAll(DECLARED)) {
    if (groups.listed === undefined) isExported = groups.first !== undefined;
    if (isExported) names.push(groups.first ?? groups.listed);
    if (groups.first === undefined) continue;
    script += text.slice(copied, index);
    copied = index + 'export'.length;
  }
  const assignments = names.map(name => `\n;exports.${name}=${name}`);
  return script + text.slice(copied) + assignments.join('');
}

/** The transpiler blames an arrow function's head for a fault in its body, unless the head is one name. */
function withPlainArrow(text: string, at: number): string | undefined {
  for (const { 0: head, index } of bareCode(text).matchAll(ARROW_HEAD)) {
    if (at < index || at > index + head.length) continue;
    return `${text.slice(0, index)}_=>${head.slice('_=>'.length).replace(/./g, ' ')}${text.slice(index + head.length)}`;
  }
  return undefined;
}

function transpile(name: string, text: string, lastLine: number, tools: RuleTools): string {
  const { transform } = tools.sucrase();
  const run = (source: string): string =>
    transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  const innermost = (source: string, fault: Fault): Fault => {
    const plainer = withPlainArrow(source, fault.pos ?? -1);
    try {
      if (plainer !== undefined) run(plainer);
      return fault;
    } catch (error) {
      return innermost(plainer as string, error as Fault);
    }
  };
  try {
    return run(text);
  } catch (error) {
    const { message, loc } = innermost(text, error as Fault);
    const line = Math.min(loc?.line ?? 1, lastLine);
    throw new InputError(`${name}:${line}: syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
  }
}

/** Engines give no line for a fault in a string of code. It is the first line up to which they already report it. */
function checkSyntax(name: string, script: string): void {
  const fault = syntaxFault(script);
  if (fault === undefined) return;
  const lines = script.split('\n');
  const index = lines.findIndex((_, i) => syntaxFault(lines.slice(0, i + 1).join('\n')) === fault);
  throw new InputError(`${name}:${index + 1}: syntax error: ${fault}`);
}

/** A lone function becomes the default export. */
function asModule(text: string): string {
  const code = bareCode(text);
  if (!ONE_LINER.test(code) || EXPORT_LINE.test(code)) return text;
  const semicolon = code.search(/;\s*$/);
  const module = `exports.default = (${semicolon < 0 ? text : text.slice(0, semicolon)}\n)`;
  // A file of several functions that forgets to export one is not a lone function.
  return /^\s*function\b/.test(code) && syntaxFault(module) && !syntaxFault(text) ? text : module;
}

function scriptOf(name: string, text: string, tools: RuleTools): string {
  const module = withoutExports(asModule(text));
  // Some TypeScript is also JavaScript with another meaning: `f<number>(x)` compares.
  if (!/\.[cm]?ts$/i.test(name) && syntaxFault(module) === undefined) return module;
  const script = transpile(name, module, lineAt(text, text.trimEnd().length), tools);
  checkSyntax(name, script);
  return script;
}

function refuseImport(specifier: string): never {
  throw new Error(`a rule cannot import ${JSON.stringify(specifier)} here`);
}

/** Runs a JavaScript or TypeScript module, or one function. Every fault is an `InputError` that names its line. */
export function compileRule(name: string, source: string, tools: RuleTools): LoadedRule {
  const text = source.replace(/\r\n?/g, '\n').replace(/^#!/, '//');
  const script = scriptOf(name, text, tools);
  const code = bareCode(text);
  const locate = (exported: string, error?: unknown): string => {
    const thrownAt = error instanceof Error ? FRAME.exec(error.stack ?? '')?.[1] : undefined;
    const patterns = [
      String.raw`\b(?:const|let|var|function)[\s*]+${exported}\b`,
      'export\\s+default',
      String.raw`\b${exported}\b`,
      '\\S',
    ];
    const index = patterns.map(pattern => code.search(new RegExp(pattern))).find(found => found >= 0);
    return `${name}:${thrownAt ?? lineAt(code, index ?? 0)}`;
  };
  const module: Module = { exports: {} };
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own program is the purpose; `Function` shifts lines.
    const body: Body = globalThis.eval(
      `(function (exports, module, require) {'use strict';${script}\n})\n//# sourceURL=${SOURCE_URL}`,
    );
    body(module.exports, module, tools.require ?? refuseImport);
  } catch (error) {
    throw new InputError(`${locate('default', error)}: the rule threw ${showThrown(error)}`, { cause: error });
  }
  const exports = typeof module.exports === 'function' ? { default: module.exports } : { ...module.exports };
  return { name, exports, code: bareCode(script), locate };
}
