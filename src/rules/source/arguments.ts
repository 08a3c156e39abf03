// How a rule's functions use their arguments, by the syntax tree. Names are matched without their scopes, so each test
// errs on the side of accepting the rule.
import type { AnyNode } from 'acorn';
import type { FunctionNode, RuleSource } from '../../search/user-rule.js';
import { isFunction, memberName, nameOf, nodesOf } from './tree.js';

const ORDERINGS = ['<', '<=', '>', '>='];
const EQUALITIES = ['==', '!=', '===', '!=='];
const TYPE_TESTS = ['typeof', 'instanceof', 'in'];
const TYPE_FUNCTIONS = ['isArray', 'isInteger', 'isSafeInteger', 'isFinite', 'isNaN'];

const isNumber = (node: AnyNode): boolean => node.type === 'Literal' && typeof node.value === 'number';
const isText = (node: AnyNode): boolean =>
  node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');
const isAbsence = (node: AnyNode): boolean =>
  node.type === 'Literal' ? node.raw === 'null' : nameOf(node) === 'undefined';

/** The patterns in which a node binds or assigns names. */
function targetsOf(node: AnyNode): AnyNode[] {
  if (isFunction(node)) return node.id ? [node.id, ...node.params] : node.params;
  if (node.type === 'VariableDeclarator') return [node.id];
  return node.type === 'AssignmentExpression' && node.operator === '=' ? [node.left] : [];
}

/** The values with which a node computes, or which it compares, as it would numbers. */
function operandsOf(node: AnyNode): AnyNode[] {
  if (node.type === 'UpdateExpression') return [node.argument];
  if (node.type === 'CallExpression') {
    return node.callee.type === 'MemberExpression' && nameOf(node.callee.object) === 'Math' ? node.arguments : [];
  }
  if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return [];
  const sides = [node.left, node.right];
  if (['=', '??=', '||=', '&&=', ...TYPE_TESTS].includes(node.operator)) return [];
  if (EQUALITIES.includes(node.operator)) return sides.some(isAbsence) ? [] : sides;
  return node.operator.startsWith('+') && sides.some(isText) ? [] : sides;
}

/** The values whose type a node asks for, or which it opens as an object or a list. */
function openedBy(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'MemberExpression':
      return [node.object];
    case 'VariableDeclarator':
      return node.init && node.id.type !== 'Identifier' ? [node.init] : [];
    case 'SpreadElement':
      return [node.argument];
    case 'ForOfStatement':
    case 'ForInStatement':
      return [node.right];
    default:
      return typeTestedBy(node);
  }
}

function typeTestedBy(node: AnyNode): AnyNode[] {
  if (node.type === 'UnaryExpression') return node.operator === 'typeof' ? [node.argument] : [];
  if (node.type === 'BinaryExpression') return TYPE_TESTS.includes(node.operator) ? [node.left, node.right] : [];
  if (node.type !== 'CallExpression') return [];
  return TYPE_FUNCTIONS.includes(memberName(node.callee) ?? nameOf(node.callee) ?? '') ? node.arguments : [];
}

const elementsOf = (node: AnyNode): (AnyNode | null)[] => (node.type === 'ArrayExpression' ? node.elements : []);

/** The values that a call is given, alone or in a list, as in the key `JSON.stringify([n, parameters])`. */
function passedOnBy(node: AnyNode): (AnyNode | null)[] {
  if (node.type !== 'CallExpression') return [];
  const inputs = node.callee.type === 'MemberExpression' ? [node.callee.object, ...node.arguments] : node.arguments;
  return [...inputs, ...inputs.flatMap(elementsOf)];
}

/** An argument that the function takes whole, under a name. */
class NamedArgument {
  readonly name: string;
  private readonly nodes: readonly AnyNode[];

  constructor(name: string, rule: FunctionNode) {
    this.name = name;
    this.nodes = nodesOf(rule.body);
  }

  static at(rule: FunctionNode | undefined, index: number): NamedArgument | undefined {
    const given = rule?.params[index];
    const pattern = given?.type === 'AssignmentPattern' ? given.left : given;
    return rule && pattern?.type === 'Identifier' ? new NamedArgument(pattern.name, rule) : undefined;
  }

  /** Whether it is among the nodes that `pick` finds in some node of the function. */
  isAmong(pick: (node: AnyNode) => readonly (AnyNode | null)[]): boolean {
    return this.nodes.flatMap(pick).some(node => node?.type === 'Identifier' && node.name === this.name);
  }
}

/**
 * The name of the second argument, if the function uses it as a part of the position and never as the object of
 * parameters that it is: the slip in `moves(a, b)`.
 */
export function mistakenParameters(rule: FunctionNode | undefined): string | undefined {
  const second = NamedArgument.at(rule, 1);
  if (!second || second.isAmong(node => targetsOf(node).flatMap(nodesOf))) return undefined;
  if (second.isAmong(node => (memberName(node) === 'length' ? [] : openedBy(node)))) return undefined;
  const isListed = !second.isAmong(passedOnBy) && second.isAmong(elementsOf);
  return isListed || second.isAmong(operandsOf) ? second.name : undefined;
}

/** Whether the function's own text may handle a position that is no number. */
export function opensPosition(rule: FunctionNode | undefined): boolean {
  const first = NamedArgument.at(rule, 0);
  const opened = (node: AnyNode): AnyNode[] => (memberName(node) === 'toString' ? [] : openedBy(node));
  return first ? first.isAmong(opened) : ['ArrayPattern', 'ObjectPattern'].includes(rule?.params[0]?.type ?? '');
}

/** Whether the rule asks anywhere what type a value has, so that it may take positions of several kinds. */
export function testsTypes({ tree }: RuleSource): boolean {
  return nodesOf(tree).some(node => typeTestedBy(node).length > 0);
}

/** Whether the function may read an argument at this index. One with a default such as `depth = 0` is its own. */
export function readsArgument(rule: FunctionNode | undefined, index: number): boolean {
  if (!rule) return true;
  const given = rule.params[index];
  if (given?.type === 'AssignmentPattern' && given.left.type === 'Identifier') return false;
  if (given || rule.params.at(-1)?.type === 'RestElement') return true;
  return nodesOf(rule).some(node => node.type === 'Identifier' && node.name === 'arguments');
}

/** Whether a generator may end by returning a value. */
export function returnsValue(rule: FunctionNode): boolean {
  return nodesOf(rule).some(node => node.type === 'ReturnStatement' && node.argument);
}

/**
 * Whether every value with which the rule computes comes from its position, as in Euclid's game by subtraction: it has
 * no parameters, no name from outside, and no number but in a comparison or an index. It then runs on either type.
 */
export function makesNoNumber({ tree, functions }: RuleSource): boolean {
  const nodes = nodesOf(tree);
  const bound = new Set(nodes.flatMap(targetsOf).flatMap(nodesOf).map(nameOf));
  const harmless = new Set<AnyNode>(
    nodes.flatMap((node): AnyNode[] => {
      if (node.type === 'MemberExpression') return !node.computed || isNumber(node.property) ? [node.property] : [];
      if (node.type === 'Property') return node.computed ? [] : [node.key];
      const isOrdering = node.type === 'BinaryExpression' && ORDERINGS.includes(node.operator);
      return isOrdering ? [node.left, node.right].filter(isNumber) : [];
    }),
  );
  const isForeign = (node: AnyNode): boolean => (node.type === 'Identifier' ? !bound.has(node.name) : isNumber(node));
  return (
    (functions.get('moves')?.params.length ?? 2) < 2 && nodes.every(node => harmless.has(node) || !isForeign(node))
  );
}

/** Whether the function only compares its numbers. It then gives the right answer where some of them are bigints. */
export function onlyCompares(rule: FunctionNode | undefined): boolean {
  const isExact = (node: AnyNode): boolean => {
    if (typeTestedBy(node).length > 0) return false;
    if (node.type === 'CallExpression') return node.callee.type === 'MemberExpression' && node.arguments.every(isPlain);
    if (node.type !== 'BinaryExpression' && node.type !== 'AssignmentExpression') return true;
    // Arithmetic between a bigint and a number throws, so `i - 1` cannot go wrong in silence. `a % b === 0` can.
    return ['=', ...ORDERINGS, ...EQUALITIES].includes(node.operator) || [node.left, node.right].some(isNumber);
  };
  // A name that is passed to a method may be a function whose text is not seen.
  const isPlain = (node: AnyNode): boolean => node.type !== 'Identifier';
  return rule !== undefined && nodesOf(rule).every(isExact);
}
