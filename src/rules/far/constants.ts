// The numbers that a rule is written with. A rule that changes beyond the table most often does so at one of them.
import type { AnyNode, BinaryExpression } from 'acorn';
import { ascending } from '../../pattern/numbers.js';
import { TABLE_PER_PREFIX } from '../../pattern/sample.js';
import type { UserRule } from '../../search/user-rule.js';
import { memberName, nameOf, nodesOf } from '../source/tree.js';

/** A whole number is a bigint, so that arithmetic on it is exact. */
type Constant = bigint | number;

const LARGEST_EXPONENT = 4096n;
const MOST_BITS = 1_048_576n;
const MULTIPLES = [1n, 2n, 3n, 4n, 5n];
/** Of a rule with many constants, only so many of the largest are combined. */
const MOST_COMBINED = 6;
/** The length of a list counts as a constant from here on. Any table reaches a shorter one. */
const LONG_LIST = 16;
const COMPARISONS = ['<', '<=', '>', '>=', '==', '===', '!=', '!=='];
const LOGARITHMS = new Map([
  ['log2', 2],
  ['log10', 10],
  ['log', Math.E],
]);

/** The constants that lie past a table, or so late in it that it cannot show what they do: past its prefix. */
export function unreached(constants: readonly bigint[], checkedTo: number): bigint[] {
  return constants.filter(constant => constant > Math.floor(checkedTo / TABLE_PER_PREFIX));
}

/** A constant and its small multiples. One that bounds a part of the heap first takes effect at a multiple. */
export const multiplesOf = (constant: bigint): bigint[] => MULTIPLES.map(times => times * constant);

/** The small multiples of the largest constants, and their products in pairs, ascending. */
export function productsOf(constants: readonly bigint[]): bigint[] {
  const paired = constants.slice(-MOST_COMBINED);
  return ascending(paired.flatMap((a, i) => [...multiplesOf(a), ...paired.slice(i).map(b => a * b)]));
}

/** Where constants may take effect together, as in `n % k === r` or `n === 7 * k - r`: a product, give or take one more. */
export function combinationsOf(constants: readonly bigint[]): bigint[] {
  const offsets = [0n, ...constants.slice(-MOST_COMBINED).flatMap(constant => [constant, -constant])];
  return ascending(productsOf(constants).flatMap(product => offsets.map(offset => product + offset)));
}

function constantOf(value: number): Constant | undefined {
  if (Number.isInteger(value)) return BigInt(value);
  return Number.isFinite(value) ? value : undefined;
}

function magnitude(value: Constant): bigint {
  const whole = typeof value === 'bigint' ? value : BigInt(Math.trunc(value));
  return whole < 0n ? -whole : whole;
}

/** A power too large to compute counts as its base. */
function power(base: bigint, exponent: bigint): bigint {
  const isHuge = exponent > LARGEST_EXPONENT || BigInt(base.toString(2).length) * exponent > MOST_BITS;
  return isHuge ? base : base ** exponent;
}

/** Shifts are not cut to 32 bits: `1 << 40` is taken as it was meant. */
function apply(operator: string, a: Constant | undefined, b: Constant | undefined): Constant | undefined {
  if (a === undefined || b === undefined) return undefined;
  const areWhole = typeof a === 'bigint' && typeof b === 'bigint';
  switch (operator) {
    case '+':
      return areWhole ? a + b : constantOf(Number(a) + Number(b));
    case '-':
      return areWhole ? a - b : constantOf(Number(a) - Number(b));
    case '*':
      return areWhole ? a * b : constantOf(Number(a) * Number(b));
    case '/':
      return areWhole && b !== 0n && a % b === 0n ? a / b : constantOf(Number(a) / Number(b));
    case '**':
      return areWhole && b >= 0n ? power(a, b) : constantOf(Number(a) ** Number(b));
    case '<<':
      return areWhole && b >= 0n ? (b > LARGEST_EXPONENT ? a : a << b) : undefined;
    default:
      return undefined;
  }
}

/** The number in a string of decimal digits. */
function digitsIn(node: AnyNode | undefined): bigint | undefined {
  const text = node?.type === 'Literal' ? node.value : undefined;
  return typeof text === 'string' && /^\d{1,1000}$/.test(text) ? BigInt(text) : undefined;
}

/** The value of a node, given those of its children. */
function fold(node: AnyNode, values: ReadonlyMap<AnyNode, Constant | undefined>): Constant | undefined {
  if (node.type === 'BinaryExpression') return apply(node.operator, values.get(node.left), values.get(node.right));
  if (node.type === 'UnaryExpression' && node.operator === '-') return apply('-', 0n, values.get(node.argument));
  if (node.type === 'CallExpression') {
    const [first, second] = node.arguments.map(argument => values.get(argument));
    if (memberName(node.callee) === 'pow') return apply('**', first, second);
    const isConversion = ['BigInt', 'Number', 'parseInt'].includes(nameOf(node.callee) ?? '');
    return isConversion ? (first ?? digitsIn(node.arguments[0])) : undefined;
  }
  if (node.type !== 'Literal') return undefined;
  if (typeof node.value === 'number') return constantOf(node.value);
  return typeof node.value === 'bigint' ? node.value : undefined;
}

/** The base of the logarithm that a node takes, rounded or not. The length of a number's text is one. */
function logarithmBase(outer: AnyNode, values: ReadonlyMap<AnyNode, Constant | undefined>): number | undefined {
  const isRounded = (call: AnyNode): boolean =>
    call.type === 'CallExpression' && ['floor', 'ceil', 'round', 'trunc'].includes(memberName(call.callee) ?? '');
  const node = outer.type === 'CallExpression' && isRounded(outer) ? (outer.arguments[0] ?? outer) : outer;
  if (node.type === 'CallExpression') return LOGARITHMS.get(memberName(node.callee) ?? '');
  if (node.type !== 'MemberExpression' || memberName(node) !== 'length') return undefined;
  const text = node.object;
  if (text.type === 'TemplateLiteral') return 10;
  if (text.type !== 'CallExpression') return undefined;
  if (nameOf(text.callee) === 'String') return 10;
  return memberName(text.callee) === 'toString' ? Number(values.get(text.arguments[0]) ?? 10) : undefined;
}

/** The heaps that a constant stands for without being one: 10^6 in `n * 1e-6`, or in `Math.log10(n) > 6`. */
function impliedBy(node: AnyNode, values: ReadonlyMap<AnyNode, Constant | undefined>): (Constant | undefined)[] {
  if (node.type === 'ArrayExpression') return node.elements.length >= LONG_LIST ? [node.elements.length] : [];
  if (node.type !== 'BinaryExpression' || values.get(node) !== undefined) return [];
  const [other, constant] = values.get(node.left) === undefined ? [node.left, node.right] : [node.right, node.left];
  const value = Number(values.get(constant));
  if (!(value > 0)) return [];
  if (node.operator === '*') return value < 1 ? [constantOf(Math.round(1 / value))] : [];
  const base = node.operator === '/' || COMPARISONS.includes(node.operator) ? logarithmBase(other, values) : undefined;
  return base === undefined ? [] : [value - 1, value, value + 1].map(count => constantOf(Math.ceil(base ** count)));
}

const isSum = (node: AnyNode): node is BinaryExpression =>
  node.type === 'BinaryExpression' && (node.operator === '+' || node.operator === '-');

/**
 * Constant expressions, folded. The terms of a sum and both sides of a quotient count too, but not the pieces of a power
 * or a product. So do the constants that follow a variable in a chain: `n * 1000 * 1000` has a million.
 */
function writtenIn(tree: AnyNode): Constant[] {
  const nodes = nodesOf(tree);
  const values = new Map<AnyNode, Constant | undefined>();
  /** For a chain that is not constant, what its constant terms or factors come to. */
  const chains = new Map<AnyNode, Constant | undefined>();
  const absorbed = new Set<AnyNode>();
  for (const node of nodes.toReversed()) {
    values.set(node, fold(node, values));
    if (node.type === 'CallExpression' && values.get(node) !== undefined) {
      for (const argument of node.arguments) absorbed.add(argument);
    }
    if (node.type !== 'BinaryExpression') continue;
    const { left, right, operator } = node;
    const continues = left.type === 'BinaryExpression' && (isSum(node) ? isSum(left) : left.operator === operator);
    if (values.get(node) !== undefined) {
      if (!isSum(node) && operator !== '/') absorbed.add(left).add(right);
      else if (continues && isSum(node)) absorbed.add(left);
    } else if ((isSum(node) || operator === '*') && values.get(right) !== undefined) {
      const before = (continues ? chains.get(left) : undefined) ?? (isSum(node) ? 0n : 1n);
      chains.set(node, apply(operator, before, values.get(right)));
      if (continues) chains.delete(left);
    }
  }
  const whole = nodes.filter(node => !absorbed.has(node)).map(node => values.get(node));
  const implied = nodes.flatMap(node => impliedBy(node, values));
  return [...whole, ...chains.values(), ...implied].filter(value => value !== undefined);
}

function* numbersIn(parameters: object): Generator<bigint> {
  const values = new Set<unknown>([parameters]);
  for (const value of values) {
    if (typeof value === 'bigint') yield value;
    else if (typeof value === 'number' && Number.isFinite(value)) yield BigInt(Math.floor(value));
    else if (typeof value === 'object' && value !== null) {
      const items = value instanceof Set || value instanceof Map ? [...value] : Object.values(value);
      if (items.length >= LONG_LIST) yield BigInt(items.length);
      for (const item of items) values.add(item);
    }
  }
}

const aboveOne = (numbers: bigint[]): bigint[] => ascending(numbers).filter(value => value > 1n);

/** Those above 1 in a rule's source and among its parameters, ascending. Arithmetic such as `10 ** 9 + 7` is done. */
export function constantsOf({ source, parameters }: Pick<UserRule, 'source' | 'parameters'>): bigint[] {
  return aboveOne([...writtenIn(source.tree).map(magnitude), ...numbersIn(parameters)]);
}

// A game's name is in nimber's own notation, whose numbers are sums of products of powers, with no brackets.
const NUMBER = String.raw`(?<!\w|\d\.)(?:0x[\da-f]+|0b[01]+|0o[0-7]+|\d[\d_]*(?:\.\d+)?(?:e\+?\d{1,3})?)`;
const ARITHMETIC = String.raw`${NUMBER}(?:\s*[-+*^]\s*${NUMBER})*`;

/** Rounded down. */
function numberOf(written: string): bigint {
  const text = written.replaceAll('_', '').trim();
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e(\d+))?$/.exec(text) ?? [];
  if (whole === undefined) return BigInt(text);
  return (BigInt(whole + fraction) * 10n ** BigInt(exponent)) / 10n ** BigInt(fraction.length);
}

function productOf(text: string): bigint {
  const powerOf = (factor: string): bigint =>
    factor
      .split('^')
      .map(numberOf)
      .reduceRight((exponent, base) => power(base, exponent));
  return text.split('*').reduce((product, factor) => product * powerOf(factor), 1n);
}

/** The same for a built-in game, by its name: `subtract[1..10^9+7]`. */
export function constantsOfName(name: string): bigint[] {
  const sums = name.toLowerCase().match(new RegExp(ARITHMETIC, 'g')) ?? [];
  return aboveOne(
    sums.flatMap(sum => {
      const [first, ...rest] = sum.replace(/(?<!0x\w*)e\+/g, 'e').split(/(?=[-+])/);
      const signed = (term: string): bigint => (term[0] === '-' ? -1n : 1n) * productOf(term.slice(1));
      const terms = [productOf(first), ...rest.map(signed)];
      return [...terms, terms.reduce((total, term) => total + term)].map(magnitude);
    }),
  );
}
