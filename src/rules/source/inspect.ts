// What a rule's syntax tree tells about it. These are guards against common slips: names are matched without their
// scopes, and what the rule imports or closes over is not seen.
import type { AnyNode, Pattern } from 'acorn';
import { phrase } from '../../core/phrase.js';
import type { FunctionNode, NumberReach, RuleSource } from '../../search/user-rule.js';
import { memberName, nameOf, nodesOf } from './tree.js';

const BIT_OPERATORS = ['<<', '>>', '>>>', '&', '|', '^', '~'].flatMap(operator => [operator, `${operator}=`]);
const BIT_FUNCTIONS = ['clz32', 'imul'];
const EQUALITIES = ['==', '!=', '===', '!=='];
const NUMBER_METHODS = ['toString', 'toFixed'];
const MASK_LIMIT = 1e9;

const isNamed = (node: AnyNode | null | undefined, name: string): boolean =>
  node?.type === 'Identifier' && node.name === name;

const withoutDefault = (pattern: Pattern | undefined): Pattern | undefined =>
  pattern?.type === 'AssignmentPattern' ? pattern.left : pattern;

/** `n & 1` is exact at any size, since a small mask keeps only low bits. In `n & 1 === 1` the mask is a boolean. */
function isSmallMask(node: AnyNode): boolean {
  if (node.type === 'BinaryExpression') return EQUALITIES.includes(node.operator);
  return node.type === 'Literal' && typeof node.value === 'number' && node.value < MASK_LIMIT;
}

function cutsTo32Bits(node: AnyNode): boolean {
  if (node.type === 'BinaryExpression' && node.operator === '&') return !isSmallMask(node.right);
  return 'operator' in node ? BIT_OPERATORS.includes(node.operator) : BIT_FUNCTIONS.includes(nameOf(node) ?? '');
}

/** How far a rule on numbers can be believed. */
export function reachOf({ tree, hasUnparsed }: RuleSource): NumberReach {
  if (hasUnparsed || nodesOf(tree).some(cutsTo32Bits)) {
    const reason = phrase`bit operators cut a number to 32 bits; write the rule for bigints, with integers = 'bigint'`;
    return { heap: 2n ** 31n - 1n, reason };
  }
  const reason = phrase`a number is not exact past 2^53; write the rule for bigints, with integers = 'bigint'`;
  return { heap: BigInt(Number.MAX_SAFE_INTEGER), reason };
}

export function hasBigintLiteral({ tree }: RuleSource): boolean {
  return nodesOf(tree).some(node => node.type === 'Literal' && typeof node.value === 'bigint');
}

/** How the function takes its first argument apart, if it does. */
export function destructuring(rule: FunctionNode | undefined): 'array' | 'object' | undefined {
  const type = withoutDefault(rule?.params[0])?.type;
  return type === 'ArrayPattern' ? 'array' : type === 'ObjectPattern' ? 'object' : undefined;
}

/** The value that a node indexes, spreads, loops over or takes apart as an array. */
function usedAsSequence(node: AnyNode): AnyNode | null | undefined {
  if (node.type === 'MemberExpression') return NUMBER_METHODS.includes(memberName(node) ?? '') ? null : node.object;
  if (node.type === 'SpreadElement') return node.argument;
  if (node.type === 'ForOfStatement') return node.right;
  if (node.type === 'VariableDeclarator' && node.id.type === 'ArrayPattern') return node.init;
  return node.type === 'AssignmentExpression' && node.left.type === 'ArrayPattern' ? node.right : null;
}

/** The value whose type a node asks for: `typeof p`, `Array.isArray(p)`, `p instanceof X`, `p.length === undefined`. */
function typeTested(node: AnyNode): AnyNode | undefined {
  if (node.type === 'UnaryExpression') return node.operator === 'typeof' ? node.argument : undefined;
  if (node.type === 'CallExpression') {
    const name = memberName(node.callee) ?? nameOf(node.callee);
    return name === 'isArray' || name === 'isInteger' ? node.arguments[0] : undefined;
  }
  if (node.type !== 'BinaryExpression') return undefined;
  const isAbsence = EQUALITIES.includes(node.operator) && isNamed(node.right, 'undefined');
  return node.operator === 'instanceof' || (isAbsence && node.left.type === 'MemberExpression') ? node.left : undefined;
}

/** Whether the function treats its first argument as a list or a string, and never asks what it is. */
export function takesSequence(rule: FunctionNode | undefined): boolean {
  const first = withoutDefault(rule?.params[0]);
  if (!rule || first?.type !== 'Identifier') return destructuring(rule) === 'array';
  const nodes = nodesOf(rule);
  const isAsked = (tested: AnyNode | undefined): boolean =>
    isNamed(tested?.type === 'MemberExpression' ? tested.object : tested, first.name);
  return nodes.some(node => isNamed(usedAsSequence(node), first.name)) && !nodes.map(typeTested).some(isAsked);
}

/** The value that a node takes as true or false, or compares with null. */
function truthTested(node: AnyNode): AnyNode | null | undefined {
  if ('test' in node) return node.type === 'SwitchCase' ? null : node.test;
  if (node.type === 'UnaryExpression') return node.operator === '!' ? node.argument : null;
  if (node.type === 'MemberExpression') return node.optional ? node.object : null;
  if (!('operator' in node && 'left' in node)) return null;
  const isNull = EQUALITIES.includes(node.operator) && node.right.type === 'Literal' && node.right.raw === 'null';
  return isNull || ['&&', '||', '&&=', '||='].includes(node.operator) ? node.left : null;
}

/** Whether the code asks if the name has a value, as in `k || 3`, `!k` or `if (a && k)`. */
function testsTruth(nodes: readonly AnyNode[], name: string): boolean {
  return nodes.some(node => {
    let tested = truthTested(node);
    while (tested?.type === 'LogicalExpression') tested = tested.right;
    return isNamed(tested, name);
  });
}

function handlesAbsence(node: AnyNode): boolean {
  return 'operator' in node ? ['??', '??=', 'typeof'].includes(node.operator) : isNamed(node, 'undefined');
}

/**
 * For a function of `(n, { k, step = 1 })`, the names in the braces, each with whether the rule needs a value for it:
 * it has no default, and the code never asks whether it is there. Undefined if the function may read other names.
 */
export function parametersOf({ tree }: RuleSource, rule: FunctionNode | undefined): Map<string, boolean> | undefined {
  const pattern = withoutDefault(rule?.params[1]);
  if (pattern?.type !== 'ObjectPattern') return undefined;
  const nodes = nodesOf(tree);
  const isLenient = nodes.some(handlesAbsence);
  const needs = new Map<string, boolean>();
  for (const property of pattern.properties) {
    if (property.type === 'RestElement' || property.computed) return undefined;
    const { key, value } = property;
    const isNeeded =
      value.type === 'Identifier' ? !isLenient && !testsTruth(nodes, value.name) : value.type !== 'AssignmentPattern';
    needs.set(nameOf(key) ?? '', isNeeded);
  }
  return needs;
}

/** Whether the rule has a variable or a field of this name. */
export function mentions({ tree }: RuleSource, name: string): boolean {
  return nodesOf(tree).some(node => (node.type === 'Identifier' ? node.name : memberName(node)) === name);
}
