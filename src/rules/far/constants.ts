// The numbers that a rule is written with. A rule that changes beyond the table most often does so at one of them.
import type { AnyNode, BinaryExpression } from 'acorn';
import { ascending } from '../../pattern/numbers.js';
import type { UserRule } from '../../search/user-rule.js';
import { memberName, nameOf, nodesOf } from '../source/tree.js';

/** A whole number is a bigint, so that arithmetic on it is exact. */
type Constant = bigint | number;

const LARGEST_EXPONENT = 4096n;
const MOST_BITS = 1_048_576n;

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

/** The value of a node, given those of its children. */
function fold(node: AnyNode, values: ReadonlyMap<AnyNode, Constant | undefined>): Constant | undefined {
  if (node.type === 'BinaryExpression') return apply(node.operator, values.get(node.left), values.get(node.right));
  if (node.type === 'UnaryExpression' && node.operator === '-') return apply('-', 0n, values.get(node.argument));
  if (node.type === 'CallExpression') {
    const [first, second] = node.arguments.map(argument => values.get(argument));
    if (memberName(node.callee) === 'pow') return apply('**', first, second);
    return nameOf(node.callee) === 'BigInt' ? first : undefined;
  }
  if (node.type !== 'Literal') return undefined;
  if (typeof node.value === 'number') return constantOf(node.value);
  return typeof node.value === 'bigint' ? node.value : undefined;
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
  return [...whole, ...chains.values()].filter(value => value !== undefined);
}

function* numbersIn(parameters: object): Generator<bigint> {
  const values = new Set<unknown>([parameters]);
  for (const value of values) {
    if (typeof value === 'bigint') yield value;
    else if (typeof value === 'number' && Number.isFinite(value)) yield BigInt(Math.floor(value));
    else if (typeof value === 'object' && value !== null) {
      for (const item of value instanceof Set ? value : Object.values(value)) values.add(item);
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
