// Parses JavaScript into an ESTree, walks the tree, and finds in it the functions that a rule exports.
import type * as acorn from 'acorn';
import type { FunctionNode, RuleSource } from '../../search/user-rule.js';

/** The parser is an argument, so that a program which meets no rule need not load it. */
export type Acorn = Pick<typeof acorn, 'parse' | 'tokenizer'>;

type AnyNode = acorn.AnyNode;

/** A replacement of `text.slice(start, end)`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * Reads the syntax of ES modules and of CommonJS alike. A function that is cut out of its program may be sloppy, and
 * may name the `super` and the private fields of its class; `isFile` refuses those.
 */
export function parseProgram({ parse }: Acorn, text: string, isFile: boolean): acorn.Program {
  return parse(text, {
    ecmaVersion: 'latest',
    sourceType: 'commonjs',
    locations: true,
    allowImportExportEverywhere: true,
    strict: isFile,
    checkPrivateFields: isFile,
    allowSuperOutsideMethod: !isFile,
  });
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';

/** The node and all below it. Each comes before its children, and these come in the order of the text. */
export function nodesOf(root: AnyNode): AnyNode[] {
  const [nodes, pending]: AnyNode[][] = [[], [root]];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    const children = Object.values(node).flat().filter(isNode);
    for (const child of children.sort((a, b) => b.start - a.start)) pending.push(child);
  }
  return nodes;
}

export function isFunction(node: AnyNode): node is FunctionNode {
  const { type } = node;
  return type === 'FunctionDeclaration' || type === 'FunctionExpression' || type === 'ArrowFunctionExpression';
}

/** What an identifier or a string literal spells. */
export function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The `b` of `a.b` or `a['b']`. */
export function memberName(node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression' || (node.computed && node.property.type !== 'Literal')) return undefined;
  return nameOf(node.property);
}

/** The names in a pattern. */
export function boundBy(pattern: acorn.Pattern | null): acorn.Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundBy);
    case 'ObjectPattern':
      return pattern.properties.flatMap(item => boundBy(item.type === 'Property' ? item.value : item));
    case 'AssignmentPattern':
      return boundBy(pattern.left);
    case 'RestElement':
      return boundBy(pattern.argument);
    default:
      return [];
  }
}

/** The names that a statement declares, exported or not. */
export function declaredBy(statement: AnyNode): acorn.Identifier[] {
  const node = ('declaration' in statement && statement.declaration) || statement;
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundBy(id));
  return (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id ? [node.id] : [];
}

/** The edits must not overlap. Those at one index are made in the order given. */
export function edited(text: string, edits: readonly Edit[]): string {
  let [result, copied] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** Spaces in place of a piece of text, so that what follows keeps its line and column. */
export function blanked(text: string, start: number, end: number): Edit {
  const lines = text.slice(start, end).split('\n');
  return { start, end, text: lines.map(line => ' '.repeat(line.length)).join('\n') };
}

/** A method's text begins at its name, and its node only at its parameters. So texts are matched by their ends. */
function nodeWithText(nodes: readonly AnyNode[], text: string, wanted: string): FunctionNode | undefined {
  return nodes.filter(isFunction).find(({ start, end }) => end - start <= wanted.length && text.endsWith(wanted, end));
}

/** A function, a method or a private method as a statement; undefined if the text is none of these. */
function asStatement(parser: Acorn, text: string): string | undefined {
  return [`\n;(${text});`, `\n;({${text}});`, `\n;(class {${text}});`].find(statement => {
    try {
      return parseProgram(parser, statement, false);
    } catch {
      return false;
    }
  });
}

/**
 * The source of the functions among `exports`, which come from `file` if there is one. Each is found by its own text,
 * so it does not matter how it came to be exported: by name, in `module.exports`, or as the result of a call.
 */
export function sourceOf(parser: Acorn, exports: object, file?: Pick<RuleSource, 'text' | 'tree'>): RuleSource {
  const written = Object.entries(exports)
    .filter(([, value]) => typeof value === 'function')
    .map(([name, value]) => [name, Function.prototype.toString.call(value)]);
  const own = file?.text ?? '';
  const foreign = written.map(([, text]) => text).filter(text => !own.includes(text));
  const statements = foreign.map(text => asStatement(parser, text));
  const text = own + statements.join('');
  const tree = file && text === own ? file.tree : parseProgram(parser, text, false);
  const [nodes, functions] = [nodesOf(tree), new Map<string, FunctionNode>()];
  for (const [name, wanted] of written) {
    const node = nodeWithText(nodes, text, wanted);
    if (node) functions.set(name, node);
  }
  const hasUnparsed = foreign.some((text, i) => statements[i] === undefined && !text.includes('[native code]'));
  return { text, tree, functions, hasUnparsed, isFile: file !== undefined };
}
