// The logic of proofs: expressions over unbounded integers and truths. They are simplified as they are made, and equal
// ones are one object. A variable has a range, which that simplification assumes and smt.ts asserts.
import type { Budget } from '../../core/budget.js';
import { greatest, least as smallest } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';

/**
 * A `sum` has a constant, and then each factor before its term. `div` and `mod` round down, and give 0 unless the divisor
 * is positive. The bit operators work on two's complement. `isNatural` is x ≥ 0.
 */
export type Operator = 'sum' | 'times' | 'div' | 'mod' | BitOperator | 'if' | 'isZero' | 'isNatural' | 'not' | 'all';
export type BitOperator = 'xor' | 'and' | 'or';

/** Where an integer may lie; an end that is left out is infinite. `size` bounds it while no input passes `USUAL_SIZE`. */
export interface Range {
  readonly least?: bigint | undefined;
  readonly most?: bigint | undefined;
  readonly size: bigint;
}

export interface Compound extends Range {
  readonly operator: Operator | 'variable';
  readonly operands: readonly Expression[];
  readonly name: string;
  readonly variables: ReadonlySet<Variable>;
  /** Whether all its variables are parameters of the rule. */
  readonly isFixed: boolean;
  readonly hasBitOperator: boolean;
  /** It orders the terms of a sum, alike on every run. */
  readonly hash: number;
  readonly serial: number;
  /** Its value in the evaluation that last reached it. */
  readonly latest: { evaluation: number; value: Constant };
}

export type Variable = Compound;
export type Constant = bigint | boolean;
export type Expression = Constant | Compound;
export type Model = ReadonlyMap<Variable, bigint>;

export const USUAL_SIZE = 17_592_186_044_416n;
/** A bit operator with an operand of at most so many bits is written in plain arithmetic. */
const FEW_BITS = 6;

const BIT_OPERATORS = ['xor', 'and', 'or'];
const TESTS = ['isZero', 'isNatural', 'not', 'all'];

const made = new Map<string, WeakRef<Compound>>();
const collected = new FinalizationRegistry<string>(key => made.get(key)?.deref() ?? made.delete(key));
let serials = 0;

export const isCompound = (item: Expression): item is Compound => typeof item === 'object';
export const is = (item: Expression, operator: Compound['operator']): boolean =>
  isCompound(item) && item.operator === operator;
/** Whether it is a truth, and no integer. */
export const isTest = (item: Expression): boolean =>
  isCompound(item) ? TESTS.includes(item.operator) : typeof item === 'boolean';
export const hasBitOperator = (item: Expression): boolean => isCompound(item) && item.hasBitOperator;
export const mentions = (item: Expression, variable: Variable): boolean =>
  isCompound(item) && item.variables.has(variable);
export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 7);

export function rangeOf(item: Expression): Range {
  return isCompound(item) ? item : { least: BigInt(item), most: BigInt(item), size: magnitude(BigInt(item)) };
}

/** Each call gives a new one. Its range is never empty. Within one proof, the names must differ. */
export function variable(name: string, { least, most, size }: Range, isFixed = false): Variable {
  const variables = new Set<Variable>();
  const last = least === undefined || most === undefined ? most : greatest(least, most);
  const own: Variable = {
    operator: 'variable',
    operands: [],
    name,
    variables,
    isFixed,
    hasBitOperator: false,
    least,
    most: last,
    size,
    hash: hashOf(name),
    serial: serials++,
    latest: { evaluation: -1, value: false },
  };
  variables.add(own);
  return own;
}

const floorDivide = (x: bigint, divisor: bigint): bigint => (x < 0n ? x - divisor + 1n : x) / divisor;

/** What each operator means. */
function computed(operator: Operator, operands: readonly Constant[]): Constant {
  const [x, y] = [operands[0], operands[1]] as bigint[];
  switch (operator) {
    case 'sum':
      return (operands as bigint[]).reduce((total, factor, i) =>
        i % 2 === 1 ? total + factor * (operands[i + 1] as bigint) : total,
      );
    case 'times':
      return x * y;
    case 'div':
      return y > 0n ? floorDivide(x, y) : 0n;
    case 'mod':
      return y > 0n ? x - y * floorDivide(x, y) : 0n;
    case 'xor':
      return x ^ y;
    case 'and':
      return x & y;
    case 'or':
      return x | y;
    case 'if':
      return x ? y : operands[2];
    case 'isZero':
      return x === 0n;
    case 'isNatural':
      return x >= 0n;
    case 'not':
      return !x;
    case 'all':
      return operands.every(Boolean);
  }
}

type End = bigint | undefined;
const ifBoth = (x: End, y: End, join: (x: bigint, y: bigint) => bigint): End =>
  x === undefined || y === undefined ? undefined : join(x, y);
const isKnownNatural = ({ least }: Range): boolean => least !== undefined && least >= 0n;
const reachOf = ({ least, most }: Range): End => ifBoth(least, most, (x, y) => greatest(magnitude(x), magnitude(y)));
const powerAbove = (value: bigint): bigint => 1n << BigInt(bitLength(value));

function rangeOfSum([constant, ...rest]: readonly Expression[]): Range {
  let { least, most, size } = rangeOf(constant);
  for (let i = 0; i < rest.length; i += 2) {
    const [factor, range] = [rest[i] as bigint, rangeOf(rest[i + 1])];
    const [low, high] = factor > 0n ? [range.least, range.most] : [range.most, range.least];
    [least, most] = [ifBoth(least, low, (x, y) => x + factor * y), ifBoth(most, high, (x, y) => x + factor * y)];
    size += magnitude(factor) * range.size;
  }
  return { least, most, size };
}

function rangeFrom(operator: Operator, operands: readonly Expression[]): Range {
  const [x, y, z] = operands.slice(0, 3).map(rangeOf);
  const within = (most: End, size: bigint): Range => ({
    least: isKnownNatural(x) && isKnownNatural(y) ? 0n : most && -most,
    most,
    size,
  });
  switch (operator) {
    case 'sum':
      return rangeOfSum(operands);
    case 'times':
      return within(
        ifBoth(reachOf(x), reachOf(y), (a, b) => a * b),
        x.size * y.size,
      );
    case 'div': {
      const divisor = greatest(y.least ?? 1n, 1n);
      const end = (given: End, outer: typeof greatest): End => given && outer(floorDivide(given, divisor), 0n);
      return { least: end(x.least, smallest), most: end(x.most, greatest), size: x.size / divisor + 1n };
    }
    case 'mod':
      return { least: 0n, most: y.most && greatest(y.most - 1n, 0n), size: y.size };
    case 'if':
      return {
        least: ifBoth(y.least, z.least, smallest),
        most: ifBoth(y.most, z.most, greatest),
        size: greatest(y.size, z.size),
      };
    case 'xor':
    case 'and':
    case 'or': {
      const range = within(
        ifBoth(reachOf(x), reachOf(y), (a, b) => powerAbove(a | b)),
        powerAbove(x.size | y.size),
      );
      return range.least === 0n ? { ...range, most: range.most && range.most - 1n } : range;
    }
    default:
      return { size: 1n };
  }
}

/** Repeated products double the length of a number, or of its bound, at each step. Past this the attempt is given up. */
const LARGEST_NUMBER = 1n << 131_072n;

function checkSizes(numbers: readonly (Expression | undefined)[]): void {
  if (numbers.some(number => typeof number === 'bigint' && magnitude(number) > LARGEST_NUMBER))
    throw new LimitError('out-of-reach', phrase`the numbers in the proof grow too large`);
}

function compound(operator: Operator, ...operands: readonly Expression[]): Expression {
  const inner = operands.filter(isCompound);
  checkSizes(operands);
  if (inner.length === 0) return computed(operator, operands as Constant[]);
  const key = `${operator} ${operands.map(item => (isCompound(item) ? `#${item.serial}` : item))}`;
  const known = made.get(key)?.deref();
  if (known) return known;
  const { least, most, size } = rangeFrom(operator, operands);
  checkSizes([least, most, size]);
  const own: Compound = {
    operator,
    operands,
    name: '',
    variables: inner.length === 1 ? inner[0].variables : new Set(inner.flatMap(({ variables }) => [...variables])),
    isFixed: inner.every(({ isFixed }) => isFixed),
    hasBitOperator: BIT_OPERATORS.includes(operator) || inner.some(own => own.hasBitOperator),
    least,
    most,
    size,
    hash: hashOf(operator + operands.map(item => (isCompound(item) ? item.hash : item))),
    serial: serials++,
    latest: { evaluation: -1, value: false },
  };
  made.set(key, new WeakRef(own));
  collected.register(own, key);
  return own;
}

/** An integer as a constant and multiples of terms that are no sums. */
export interface Linear {
  readonly constant: bigint;
  readonly terms: readonly (readonly [factor: bigint, term: Compound])[];
}

export function linearOf(item: Expression): Linear {
  if (!isCompound(item)) return { constant: item as bigint, terms: [] };
  if (item.operator !== 'sum') return { constant: 0n, terms: [[1n, item]] };
  const [constant, ...rest] = item.operands;
  const terms = rest.flatMap((factor, i) =>
    i % 2 === 0 ? [[factor as bigint, rest[i + 1] as Compound] as const] : [],
  );
  return { constant: constant as bigint, terms };
}

export function combination(
  multiples: readonly (readonly [factor: bigint, item: Expression])[],
  start = 0n,
): Expression {
  const factors = new Map<Compound, bigint>();
  let total = start;
  for (const [outer, item] of multiples) {
    const { constant, terms } = linearOf(item);
    total += outer * constant;
    for (const [factor, term] of terms) factors.set(term, (factors.get(term) ?? 0n) + outer * factor);
  }
  const kept = [...factors].filter(([, factor]) => factor !== 0n).sort(([x], [y]) => x.hash - y.hash);
  if (total === 0n && kept.length === 1 && kept[0][1] === 1n) return kept[0][0];
  return compound('sum', total, ...kept.flatMap(([term, factor]) => [factor, term]));
}

export const plus = (...items: readonly Expression[]): Expression => combination(items.map(item => [1n, item]));
export const minus = (x: Expression, y: Expression): Expression => plus(x, times(y, -1n));

/** A product is kept as multiples of its second operand, which is the one made of parameters if either is. */
export function times(x: Expression, y: Expression): Expression {
  if (!isCompound(y)) return combination([[y as bigint, x]]);
  if (!isCompound(x) || (x.isFixed && !y.isFixed)) return times(y, x);
  const { constant, terms } = linearOf(x);
  return combination([[constant, y], ...terms.map(([factor, term]) => [factor, compound('times', term, y)] as const)]);
}

function division(operator: 'div' | 'mod', x: Expression, divisor: Expression): Expression {
  if (isCompound(divisor) || !isCompound(x)) return compound(operator, x, divisor);
  const [by, { constant, terms }] = [divisor as bigint, linearOf(x)];
  if (by <= 0n) return 0n;
  // Whole multiples of the divisor are taken out.
  const whole = terms.filter(([factor]) => factor % by === 0n);
  const rest = combination(
    terms.filter(term => !whole.includes(term)),
    constant,
  );
  const { least = -1n, most = by } = rangeOf(rest);
  const part = least >= 0n && most < by ? { div: 0n, mod: rest }[operator] : compound(operator, rest, by);
  return operator === 'mod' ? part : plus(part, combination(whole.map(([factor, term]) => [factor / by, term])));
}

export const div = (x: Expression, divisor: Expression): Expression => division('div', x, divisor);
export const mod = (x: Expression, divisor: Expression): Expression => division('mod', x, divisor);

/** The power of 2 above a small natural number; undefined for any other. */
function smallPowerAbove(item: Expression): bigint | undefined {
  const { least = -1n, most } = rangeOf(item);
  return least >= 0n && most !== undefined && bitLength(most) <= FEW_BITS ? powerAbove(most) : undefined;
}

/** A table of small values has its bits read from the entries. */
function hasBit(item: Expression, place: bigint, known = new Map<Expression, Expression>()): Expression {
  if (!isCompound(item) || item.operator !== 'if') return equal(mod(div(item, place), 2n), 1n);
  const [test, yes, no] = item.operands;
  const bit = known.get(item) ?? eitherTest(test, hasBit(yes, place, known), hasBit(no, place, known));
  known.set(item, bit);
  return bit;
}

export function bitwise(operator: BitOperator, x: Expression, y: Expression): Expression {
  if (!isCompound(x) && !isCompound(y)) return compound(operator, x, y);
  if (x === y) return operator === 'xor' ? 0n : x;
  if (operator === 'and' && typeof y === 'bigint' && y >= 0n && (y & (y + 1n)) === 0n) return mod(x, y + 1n);
  const power = smallPowerAbove(y);
  if (power === undefined) return smallPowerAbove(x) === undefined ? compound(operator, x, y) : bitwise(operator, y, x);
  const bits = Array.from({ length: bitLength(power) - 1 }, (_, i) => {
    const [first, second] = [x, y].map(item => hasBit(item, 1n << BigInt(i)));
    const isSet =
      operator === 'xor' ? eitherTest(first, not(second), second) : (operator === 'and' ? all : any)(first, second);
    return either(isSet, 1n << BigInt(i), 0n);
  });
  return plus(operator === 'and' ? 0n : minus(x, mod(x, power)), ...bits);
}

/** For integers. */
export function either(test: Expression, yes: Expression, no: Expression): Expression {
  if (!isCompound(test)) return test ? yes : no;
  if (test.operator === 'not') return either(test.operands[0], no, yes);
  return yes === no ? yes : compound('if', test, yes, no);
}

/** For truths. */
export function eitherTest(test: Expression, yes: Expression, no: Expression): Expression {
  if (yes === no) return yes;
  if (yes === true || no === true) return yes === true ? any(test, no) : any(not(test), yes);
  return any(all(test, yes), all(not(test), no));
}

export function not(test: Expression): Expression {
  return isCompound(test) && test.operator === 'not' ? test.operands[0] : compound('not', test);
}

export const conjunctsOf = (test: Expression): readonly Expression[] =>
  test === true ? [] : isCompound(test) && test.operator === 'all' ? test.operands : [test];

export function all(...tests: readonly Expression[]): Expression {
  const parts = new Set(tests.flatMap(conjunctsOf));
  const isDenied = (part: Expression): boolean =>
    !isCompound(part) || (part.operator === 'not' && conjunctsOf(part.operands[0]).every(own => parts.has(own)));
  if ([...parts].some(isDenied)) return false;
  return parts.size === 1 ? [...parts][0] : compound('all', ...parts);
}

export const any = (...tests: readonly Expression[]): Expression => not(all(...tests.map(not)));
export const implies = (premise: Expression, conclusion: Expression): Expression => any(not(premise), conclusion);

/** For ±(a xor b) + c with a small c: whether a and b agree above the bits of c, and the same expression on those bits. */
function smallXor(
  item: Expression,
): { isHighEqual: Expression; isNegative: Expression; low: Expression; sign: bigint } | undefined {
  const { constant, terms } = linearOf(item);
  const [[sign, term] = [], power] = [terms[0], smallPowerAbove(magnitude(constant))];
  if (terms.length !== 1 || term?.operator !== 'xor' || magnitude(sign as bigint) !== 1n || power === undefined)
    return undefined;
  if (term.operands.some(side => is(side, 'xor'))) return undefined;
  const [x, y] = term.operands;
  return {
    sign: sign as bigint,
    isHighEqual: equal(div(x, power), div(y, power)),
    isNegative: eitherTest(atMost(0n, x), less(y, 0n), atMost(0n, y)),
    low: combination([[sign as bigint, bitwise('xor', mod(x, power), mod(y, power))]], constant),
  };
}

function isZero(item: Expression): Expression {
  const [{ least = 0n, most = 0n }, { constant }, xor] = [rangeOf(item), linearOf(item), smallXor(item)];
  if (least > 0n || most < 0n) return false;
  return xor && xor.sign * constant <= 0n ? all(xor.isHighEqual, isZero(xor.low)) : compound('isZero', item);
}

function isNatural(item: Expression): Expression {
  const [{ least = -1n, most = 0n }, { constant }, xor] = [rangeOf(item), linearOf(item), smallXor(item)];
  if (least >= 0n || most < 0n) return least >= 0n;
  if (!xor || xor.sign * constant > 0n) return compound('isNatural', item);
  return eitherTest(xor.isHighEqual, isNatural(xor.low), xor.sign > 0n ? not(xor.isNegative) : xor.isNegative);
}

export const equal = (x: Expression, y: Expression): Expression => isZero(minus(x, y));
export const atMost = (x: Expression, y: Expression): Expression => isNatural(minus(y, x));
export const less = (x: Expression, y: Expression): Expression => atMost(plus(x, 1n), y);
export const smaller = (x: Expression, y: Expression): Expression => either(atMost(x, y), x, y);
export const larger = (x: Expression, y: Expression): Expression => either(atMost(x, y), y, x);

/** That the value lies where the variable is assumed to. */
export const inRangeOf = ({ least, most }: Range, value: Expression): Expression =>
  all(least === undefined || atMost(least, value), most === undefined || atMost(value, most));

/** That a variable lies in its range, as comparisons that are not simplified away. */
export const ownRange = (own: Variable): Expression =>
  all(
    own.least === undefined || compound('isNatural', minus(own, own.least)),
    own.most === undefined || compound('isNatural', minus(own.most, own)),
  );

/** The same operator on other operands. */
export function rebuilt({ operator }: Compound, operands: readonly Expression[]): Expression {
  const [x, y, z] = operands;
  switch (operator) {
    case 'sum':
      return combination(
        operands.flatMap((factor, i) => (i % 2 === 1 ? [[factor as bigint, operands[i + 1]] as const] : [])),
        x as bigint,
      );
    case 'times':
      return times(x, y);
    case 'div':
    case 'mod':
      return division(operator, x, y);
    case 'if':
      return either(x, y, z);
    case 'isZero':
      return isZero(x);
    case 'isNatural':
      return isNatural(x);
    case 'not':
      return not(x);
    case 'all':
      return all(...operands);
    default:
      return bitwise(operator as BitOperator, x, y);
  }
}

/** The result means the same only where each value lies in the range of what it replaces. */
export function substituted(root: Expression, values: ReadonlyMap<Variable, Expression>): Expression {
  const [known, replaced] = [new Map<Compound, Expression>(values), [...values.keys()]];
  const visit = (item: Expression): Expression => {
    if (!isCompound(item) || !replaced.some(own => item.variables.has(own))) return item;
    const result = known.get(item) ?? rebuilt(item, item.operands.map(visit));
    known.set(item, result);
    return result;
  };
  return visit(root);
}

/** Evaluates expressions in one model. A variable that the model lacks has its least value, or 0. */
export function evaluatorIn(model: Model, budget?: Budget): (item: Expression) => Constant {
  const evaluation = serials++;
  const compute = (item: Compound): Constant => {
    const { operator, operands } = item;
    budget?.tick();
    if (operator === 'variable') return model.get(item) ?? item.least ?? smallest(item.most ?? 0n, 0n);
    if (operator === 'if') return visit(operands[visit(operands[0]) ? 1 : 2]);
    return operator === 'all' ? operands.every(visit) : computed(operator, operands.map(visit));
  };
  const visit = (item: Expression): Constant => {
    if (!isCompound(item)) return item;
    const { latest } = item;
    if (latest.evaluation !== evaluation) {
      latest.value = compute(item);
      latest.evaluation = evaluation;
    }
    return latest.value;
  };
  return visit;
}

/** Every compound within the expression, once, and each after its operands. */
export function partsOf(root: Expression): Compound[] {
  const parts = new Set<Compound>();
  const visit = (item: Expression): void => {
    if (!isCompound(item) || parts.has(item)) return;
    item.operands.forEach(visit);
    parts.add(item);
  };
  visit(root);
  return [...parts];
}
