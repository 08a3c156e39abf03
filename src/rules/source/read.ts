// From the text of a rule file or a one-liner to a module's syntax tree. Every step keeps the user's lines.

import type { AnyNode, Program, Token } from 'acorn';
import type { transform } from 'sucrase';
import { badInput, InputError, type Place } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { complaintPhrase } from '../../search/complaints.js';
import { type Acorn, blanked, edited, isFunction, nameOf, nodesOf, parseProgram } from './tree.js';

export interface Parsers {
  readonly acorn: Acorn;
  /** Called only for TypeScript, and for a syntax error, which may turn out to be TypeScript. */
  sucrase(): { readonly transform: typeof transform };
}

export interface ParsedModule {
  /** JavaScript. */
  readonly text: string;
  readonly tree: Program;
  /** Where a line and column of `text`, both from 1, are in the user's file. A column that has moved is left out. */
  place(line: number, column?: number): Place;
}

/** What acorn and sucrase throw. */
type ParseError = Error & { readonly pos?: number; readonly loc?: { readonly line: number; readonly column: number } };

const DEFAULT = 'export default ';
const TYPESCRIPT_FILE = /\.[cm]?ts$/i;

export function syntaxError(place: Place, complaint: string): InputError {
  return new InputError({ reason: 'rule-source', place, phrase: phrase`syntax error: ${complaintPhrase(complaint)}` });
}

/** Both parsers end their message with the line and column, in brackets. */
function complaintOf({ message, loc }: ParseError): string {
  const suffix = ` (${loc?.line}:${loc?.column})`;
  return message.endsWith(suffix) ? message.slice(0, -suffix.length) : message;
}

/** The tokens up to the first that cannot be read. */
function* tokensOf({ tokenizer }: Acorn, text: string): Generator<Token> {
  try {
    yield* tokenizer(text, { ecmaVersion: 'latest' });
  } catch {
    // The parser will report it.
  }
}

/** `function (n) {…}` is no statement, so it has to be recognised before it is parsed. */
function startsWithAnonymousFunction(parser: Acorn, text: string): boolean {
  const [first, second, third] = tokensOf(parser, text);
  const afterStar = second?.type.label === '*' ? third : second;
  return first?.type.keyword === 'function' && afterStar !== undefined && '(<'.includes(text[afterStar.start]);
}

/** A function, or an expression in brackets that may make one, in a text that has no other way to export it. */
function isLoneFunction(text: string, tree: Program): boolean {
  const [first, second] = tree.body.filter(({ type }) => type !== 'EmptyStatement');
  if (!first || second || first !== tree.body[0]) return false;
  if (first.type !== 'ExpressionStatement') return first.type === 'FunctionDeclaration';
  const isExport = (node: AnyNode): boolean =>
    node.type === 'Identifier' && ['exports', 'module'].includes(nameOf(node) as string);
  return isFunction(first.expression) || (text[first.start] === '(' && !nodesOf(first).some(isExport));
}

/** The text with `_=>` for the head of the arrow function, such as `(n: number): number[] =>`, that holds an index. */
function withPlainArrow(parser: Acorn, text: string, index: number): string | undefined {
  const tokens = [...tokensOf(parser, text)];
  const opened: Token[] = [];
  for (const [i, token] of tokens.entries()) {
    if (token.type.label === '(') opened.push(token);
    const start = token.type.label === ')' ? opened.pop()?.start : undefined;
    if (start === undefined || start > index || ![':', '=>'].includes(tokens[i + 1]?.type.label)) continue;
    const arrow = tokens.find(({ type }, later) => later > i && ['=>', '=', ';', '(', ')'].includes(type.label));
    if (arrow?.type.label !== '=>' || arrow.end < index) continue;
    const plain = { start, end: start, text: '_=>' };
    return edited(text, [plain, blanked(text, start, arrow.end)]);
  }
  return undefined;
}

/**
 * Sucrase blames the head of an arrow function for a fault in its body, unless the head is one name. So a head that is
 * blamed is replaced by a name, for as long as the fault remains.
 */
function stripTypes(text: string, parsers: Parsers): string | ParseError {
  const { transform } = parsers.sucrase();
  let fault: ParseError | undefined;
  for (let tried: string | undefined = text; tried !== undefined; ) {
    try {
      const { code } = transform(tried, { transforms: ['typescript'], disableESTransforms: true });
      return fault ?? code;
    } catch (error) {
      fault = error as ParseError;
      tried = withPlainArrow(parsers.acorn, tried, fault.pos ?? -1);
    }
  }
  return fault as ParseError;
}

/** The `namespace` keyword of the first namespace that holds more than types. Sucrase would drop it without a word. */
function namespaceWithCode(text: string, parsers: Parsers): Token | undefined {
  const tokens = [...tokensOf(parsers.acorn, text)];
  const wordAt = (i: number): string => text.slice(tokens[i]?.start ?? 0, tokens[i]?.end ?? 0);
  return tokens.find((_, i) => {
    if (!['namespace', 'module'].includes(wordAt(i)) || tokens[i + 1]?.type.label !== 'name') return false;
    let open = i + 2;
    while (wordAt(open) === '.') open += 2;
    if (wordAt(open) !== '{' || wordAt(i - 1) === 'declare') return false;
    let close = open;
    for (let depth = 1; depth > 0 && ++close < tokens.length; )
      depth += Number(['{', '${'].includes(tokens[close].type.label)) - Number(tokens[close].type.label === '}');
    const body = stripTypes(text.slice(tokens[open].end, tokens[close]?.start), parsers);
    return typeof body === 'string' && [...tokensOf(parsers.acorn, body)].some(({ type }) => type.label !== ';');
  });
}

function treeOf(parser: Acorn, text: string): Program | ParseError {
  try {
    return parseProgram(parser, text, true);
  } catch (error) {
    return error as ParseError;
  }
}

/** Parses `prefix + written`, as JavaScript if it can be and otherwise as TypeScript. */
function parseModule(file: string, prefix: string, written: string, parsers: Parsers): ParsedModule {
  const text = prefix + written;
  const [lines, lastLine] = [text.split('\n'), text.trimEnd().split('\n').length];
  const placeIn = (script: string, line: number, column?: number): Place => {
    if (line > lastLine) return { file, line: lastLine };
    if (column === undefined || script.split('\n')[line - 1] !== lines[line - 1]) return { file, line };
    return { file, line, column: Math.max(line === 1 ? column - prefix.length : column, 1) };
  };
  const moduleOf = (script: string, tree: Program | ParseError): ParsedModule => {
    if (!(tree instanceof Error)) return { text: script, tree, place: (line, column) => placeIn(script, line, column) };
    throw syntaxError(placeIn(script, tree.loc?.line ?? 1, tree.loc && tree.loc.column + 1), complaintOf(tree));
  };

  const plain = treeOf(parsers.acorn, text);
  // Some TypeScript is also JavaScript with another meaning: `f<number>(x)` compares.
  if (!(plain instanceof Error) && !TYPESCRIPT_FILE.test(file)) return moduleOf(text, plain);
  const stripped = stripTypes(text, parsers);
  if (typeof stripped === 'string') {
    const namespace = namespaceWithCode(text, parsers);
    if (!namespace) return moduleOf(stripped, treeOf(parsers.acorn, stripped));
    const place = placeIn(text, text.slice(0, namespace.start).split('\n').length);
    throw badInput('rule-source', place, phrase`a namespace may hold only types; move its code out, or into an object`);
  }
  // The parser that got further had the right language.
  const line = stripped.loc?.line ?? 1;
  const isAcornFurther = ({ loc, pos = 0 }: ParseError): boolean =>
    (loc?.line ?? 0) > line || (loc?.line === line && pos >= (stripped.pos ?? 0));
  if (plain instanceof Error && isAcornFurther(plain)) return moduleOf(text, plain);
  throw syntaxError(placeIn(text, line), complaintOf(stripped));
}

function withDefaultExport(module: ParsedModule, parser: Acorn): ParsedModule {
  const text = DEFAULT + module.text;
  const place = (line: number, column?: number): Place =>
    module.place(line, line === 1 && column ? Math.max(column - DEFAULT.length, 1) : column);
  return { text, tree: parseProgram(parser, text, true), place };
}

/** Reads a JavaScript or TypeScript module, or a lone function, which becomes its default export. */
export function readModule(file: string, source: string, parsers: Parsers): ParsedModule {
  const lines = source.replaceAll('\r\n', '\n').replaceAll('\r', '\n');
  const text = lines.startsWith('#!') ? `//${lines.slice(2)}` : lines;
  if (startsWithAnonymousFunction(parsers.acorn, text)) return parseModule(file, DEFAULT, text, parsers);
  const module = parseModule(file, '', text, parsers);
  return isLoneFunction(module.text, module.tree) ? withDefaultExport(module, parsers.acorn) : module;
}
