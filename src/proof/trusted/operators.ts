// JavaScript's operators on symbols. A number is read as an exact integer, and what could make that untrue is required
// not to happen.
import { phrase } from '../../core/phrase.js';
import type { Execution } from './execution.js';
import {
  all,
  atMost,
  type BitOperator,
  bitwise,
  div,
  type Expression,
  either,
  eitherTest,
  equal,
  inRangeOf,
  less,
  minus,
  mod,
  not,
  plus,
  rangeOf,
  times,
} from './logic.js';
import { boolean, integer, refuse, refuseValue, type Value, type Whole } from './values.js';

type Numeric = Extract<Value, { kind: 'integer' | 'fraction' }>;

const EXACT = { least: -(2n ** 53n), most: 2n ** 53n, size: 0n };
const WORD = { least: -(2n ** 31n), most: 2n ** 31n - 1n, size: 0n };
const LARGEST_EXPONENT = 4096n;
const BIT_OPERATORS: Readonly<Record<string, BitOperator>> = { '^': 'xor', '&': 'and', '|': 'or' };

export function truthOf(run: Execution, given: Value): Expression {
  const result = run.each(given, value => {
    if (value.kind === 'boolean') return value;
    if (value.kind === 'opaque') refuse(value.what);
    if (value.kind === 'constant') return boolean(Boolean(value.value));
    if (value.kind === 'integer') return boolean(not(equal(value.value, 0n)));
    return boolean(value.kind !== 'fraction' || not(equal(value.top, 0n)));
  });
  return result.kind === 'boolean' ? result.value : refuseValue(result, phrase`a test`);
}

function numericOf(value: Value): Numeric {
  if (value.kind === 'boolean') return integer(either(value.value, 1n, 0n));
  return value.kind === 'integer' || value.kind === 'fraction' ? value : refuseValue(value, phrase`a number`);
}

const typeOf = (value: Numeric): Whole['type'] => (value.kind === 'integer' ? value.type : 'number');
const negated = (x: Expression): Expression => times(x, -1n);
const floorOf = (x: Numeric): Expression => (x.kind === 'integer' ? x.value : div(x.top, x.bottom));
const ceilingOf = (x: Numeric): Expression =>
  x.kind === 'integer' ? x.value : div(plus(x.top, x.bottom, -1n), x.bottom);
const truncated = (x: Numeric): Expression =>
  x.kind === 'integer' ? x.value : either(atMost(0n, x.top), floorOf(x), ceilingOf(x));
export const ROUNDINGS = { floor: floorOf, ceil: ceilingOf, trunc: truncated };

/** A quotient of two exact numbers is close enough to the truth to be rounded rightly. */
export function rounded(run: Execution, given: Value, round: (x: Numeric) => Expression): Value {
  return run.each(given, value => {
    const number = numericOf(value);
    return typeOf(number) === 'number'
      ? integer(round(number))
      : refuseValue(value, phrase`a number that is no bigint`);
  });
}

/** An integer, or a quotient that is required to be one. */
export function wholeOf(run: Execution, given: Value): Whole {
  const result = run.each(given, value => {
    if (value.kind !== 'fraction') return value.kind === 'integer' ? value : refuseValue(value, phrase`a number`);
    run.require(equal(mod(value.top, value.bottom), 0n), phrase`a fraction is used without being rounded`);
    return integer(floorOf(value));
  });
  return result.kind === 'integer' ? result : refuseValue(result, phrase`a number`);
}

/** A result that may pass 2^53 while the inputs are of a usual size is required not to. */
export function exact(run: Execution, value: Expression, type: Whole['type']): Whole {
  const isRepresentable =
    typeof value === 'bigint' && Number.isFinite(Number(value)) && BigInt(Number(value)) === value;
  if (type !== 'bigint' && !isRepresentable && rangeOf(value).size > EXACT.most)
    run.require(inRangeOf(EXACT, value), phrase`a number may pass 2^53, where it is not exact`);
  return integer(value, type);
}

function requireWord(run: Execution, value: Expression): void {
  run.require(inRangeOf(WORD, value), phrase`a bit operator cuts a number to 32 bits`);
}

function exponentOf(value: Expression, most: bigint): bigint {
  return typeof value === 'bigint' && value >= 0n && value <= most
    ? value
    : refuse(phrase`an exponent or a shift that is no small constant`);
}

function onBits(run: Execution, operator: string, x: Expression, y: Expression, type: Whole['type']): Whole {
  // A mask keeps only low bits, which no cut changes.
  const isMasked = operator === '&' && [x, y].some(side => typeof side === 'bigint' && side >= 0n && side <= WORD.most);
  if (type === 'number' && !isMasked) for (const side of [x, y]) requireWord(run, side);
  if (operator in BIT_OPERATORS) return integer(bitwise(BIT_OPERATORS[operator], x, y), type);
  const power = 1n << exponentOf(y, type === 'number' ? 31n : LARGEST_EXPONENT);
  if (operator === '>>>')
    run.require(type === 'number' && atMost(0n, x), phrase`a bit operator cuts a number to 32 bits`);
  if (operator === '<<' && type === 'number') requireWord(run, times(x, power));
  return integer(operator === '<<' ? times(x, power) : div(x, power), type);
}

/** Halves and quarters are exact, so a whole number can be added to them. */
function shiftedFraction(run: Execution, operator: string, left: Numeric, right: Numeric): Value | undefined {
  const [fraction, whole] = left.kind === 'fraction' ? [left, right] : [right, left];
  if (fraction.kind !== 'fraction' || whole.kind !== 'integer' || (operator !== '+' && operator !== '-'))
    return undefined;
  const { top, bottom } = fraction;
  if (typeof bottom !== 'bigint' || (bottom & (bottom - 1n)) !== 0n) return undefined;
  const [x, y] = fraction === left ? [top, times(whole.value, bottom)] : [times(whole.value, bottom), top];
  return { kind: 'fraction', top: exact(run, operator === '+' ? plus(x, y) : minus(x, y), 'number').value, bottom };
}

function arithmetic(run: Execution, operator: string, left: Numeric, right: Numeric): Value {
  const type = typeOf(left);
  if (type === 'mixed' || type !== typeOf(right)) refuse(phrase`a mix of numbers and bigints`);
  if (operator in BIT_OPERATORS || ['<<', '>>', '>>>'].includes(operator))
    return onBits(run, operator, truncated(left), truncated(right), type);
  const shifted = shiftedFraction(run, operator, left, right);
  if (shifted) return shifted;
  const [x, y] = [wholeOf(run, left).value, wholeOf(run, right).value];
  if (operator === '/' || operator === '%') run.require(less(0n, y), phrase`a divisor may be 0 or less`);
  switch (operator) {
    case '+':
      return exact(run, plus(x, y), type);
    case '-':
      return exact(run, minus(x, y), type);
    case '*':
      return exact(run, times(x, y), type);
    case '/': {
      // A dividend that is not small may be too far from the true quotient once it is rounded.
      if (type === 'number' && rangeOf(x).size > EXACT.most)
        run.require(inRangeOf(EXACT, x), phrase`a number may pass 2^53, where it is not exact`);
      const quotient: Numeric = { kind: 'fraction', top: x, bottom: y };
      return type === 'bigint' || mod(x, y) === 0n ? integer(truncated(quotient), type) : quotient;
    }
    case '%':
      return integer(either(atMost(0n, x), mod(x, y), negated(mod(negated(x), y))), type);
    case '**': {
      const factors = Array.from(
        { length: Number(exponentOf(y, typeof x === 'bigint' ? LARGEST_EXPONENT : 2n)) },
        () => x,
      );
      return exact(run, factors.reduce(times, 1n), type);
    }
    default:
      return refuse(phrase`the operator ${operator}`);
  }
}

/** At most one of the two is a fraction, so it may be rounded towards the other. */
function isBelow(left: Numeric, right: Numeric, orEqual: boolean): Expression {
  if (left.kind === 'fraction' && right.kind === 'fraction') refuse(phrase`a comparison of two fractions`);
  return orEqual ? atMost(ceilingOf(left), floorOf(right)) : less(floorOf(left), ceilingOf(right));
}

function isEqual(left: Value, right: Value, isStrict: boolean): Expression {
  const sides = [left, right];
  for (const side of sides) if (side.kind === 'opaque') refuse(side.what);
  if (left.kind === 'boolean' && right.kind === 'boolean') return eitherTest(left.value, right.value, not(right.value));
  const isAbsent = (side: Value): boolean => side.kind === 'constant' && typeof side.value !== 'string';
  if (!isStrict && sides.some(isAbsent)) return sides.every(isAbsent);
  if (left.kind === 'constant' && right.kind === 'constant') return left.value === right.value;
  if (isStrict && sides.some(({ kind }) => kind === 'constant' || kind === 'boolean')) return false;
  const [x, y] = sides.map(numericOf);
  if (isStrict && [x, y].some(side => typeOf(side) === 'mixed')) refuse(phrase`a mix of numbers and bigints`);
  if (isStrict && typeOf(x) !== typeOf(y)) return false;
  return x.kind === 'integer' && y.kind === 'integer'
    ? equal(x.value, y.value)
    : all(isBelow(x, y, true), isBelow(y, x, true));
}

function ofTwo(run: Execution, operator: string, left: Value, right: Value): Value {
  if (['===', '=='].includes(operator)) return boolean(isEqual(left, right, operator === '==='));
  if (['!==', '!='].includes(operator)) return boolean(not(isEqual(left, right, operator === '!==')));
  const [x, y] = [numericOf(left), numericOf(right)];
  if (operator === '<' || operator === '<=') return boolean(isBelow(x, y, operator === '<='));
  if (operator === '>' || operator === '>=') return boolean(isBelow(y, x, operator === '>='));
  return arithmetic(run, operator, x, y);
}

export function binary(run: Execution, operator: string, left: Value, right: Value): Value {
  return run.each(left, x => run.each(right, y => ofTwo(run, operator, x, y)));
}

export function unary(run: Execution, operator: string, given: Value): Value {
  if (operator === '!') return boolean(not(truthOf(run, given)));
  return run.each(given, value => {
    const number = numericOf(value);
    const constant = (own: bigint): Value => integer(own, typeOf(number));
    if (operator === '+' && typeOf(number) === 'number') return number;
    if (operator === '-')
      return number.kind === 'fraction'
        ? { ...number, top: negated(number.top) }
        : { ...number, value: negated(number.value) };
    if (operator === '++' || operator === '--') return ofTwo(run, operator[0], number, constant(1n));
    return operator === '~'
      ? ofTwo(run, '-', constant(-1n), ofTwo(run, '|', number, constant(0n)))
      : refuse(phrase`the operator ${operator}`);
  });
}
