// The inner nodes of the grammar. `at` is what the term gives on machine numbers; a negative result or NaN is none.
import { Budget } from '../../core/budget.js';
import { compile, numberAt } from '../evaluate.js';
import {
  beatty,
  commonDivisor,
  digitCount,
  digitSum,
  distance,
  larger,
  leastPrime,
  lowBit,
  smaller,
  squareRoot,
  trailingZeros,
} from '../routines.js';
import { binary, call, type Operator, over, plus, type Term, term, times } from '../term.js';

interface Operation {
  readonly cost: number;
  /** Set where the result, or a number on the way to it, may be the product of two inputs. Emitted C++ has room for one. */
  readonly multiplies?: boolean;
}

export interface Unary extends Operation {
  /** Set for a remainder. */
  readonly modulus?: number;
  of(x: Term): Term;
  at(x: number): number;
}

export interface Binary extends Operation {
  readonly commutes: boolean;
  /** When it counts as plain: always, or where its second input is made of parameters. */
  readonly plain?: 'always' | 'fixed';
  of(x: Term, y: Term): Term;
  at(x: number, y: number): number;
}

const REMEMBERED = 65_536;

/** The term is its own definition, and its first values are kept. They are constants, so no budget pays for them. */
function unary(cost: number, of: Unary['of'], multiplies = false): Unary {
  const [run, known, uncharged] = [compile(of(term('x')), ['x']), new Int32Array(REMEMBERED), new Budget()];
  // An entry is the value plus 2, so that 0 is none yet, and 1 is -1.
  const at = (x: number): number => {
    if (x >= REMEMBERED) return -1;
    known[x] ||= Math.max(numberAt(run, [x], uncharged), -1) + 2 || 1;
    return known[x] - 2;
  };
  return { cost, of, at, multiplies };
}

const MODULUS_COSTS = [1, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5];

function makeUnaries(): Unary[] {
  return [
    ...MODULUS_COSTS.map((cost, i) => ({ ...unary(cost, x => binary(x, '%', i + 2)), modulus: i + 2 })),
    ...[2, 3, 4].map(divisor => unary(divisor, x => over(x, divisor))),
    ...[1, -1, 2, -2].map(shift => unary(1 + Math.abs(shift), x => plus(x, shift))),
    ...[2, 3].map(factor => unary(factor, x => times(factor, x))),
    ...[trailingZeros(2), digitCount(2), digitSum(2)].map(routine => unary(3, x => call(routine, x))),
    ...[lowBit(), squareRoot(), leastPrime()].map(routine => unary(4, x => call(routine, x))),
    unary(4, x => beatty(x, 1), true),
    unary(5, x => binary(1, '<<', call(digitCount(2), x))),
  ];
}

let unaries: readonly Unary[] | undefined;

export function unaryOperations(): readonly Unary[] {
  unaries ??= makeUnaries();
  return unaries;
}

function gcd(first: number, second: number): number {
  let [a, b] = [first, second];
  while (b > 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function binaryOperations(): Binary[] {
  const infix = (cost: number, operator: Operator, commutes: boolean, at: Binary['at']): Binary => ({
    cost,
    commutes,
    at,
    of: (x, y) => binary(x, operator, y),
    multiplies: operator === '*',
  });
  return [
    { ...infix(1, '+', true, (x, y) => x + y), plain: 'always' },
    { ...infix(1, '-', false, (x, y) => x - y), plain: 'always' },
    { ...infix(2, '%', false, (x, y) => (y > 0 ? x % y : -1)), plain: 'fixed' },
    { ...infix(2, '/', false, (x, y) => (y > 0 ? (x / y) | 0 : -1)), plain: 'fixed' },
    infix(3, '^', true, (x, y) => x ^ y),
    { cost: 2, commutes: true, plain: 'always', of: distance, at: (x, y) => Math.abs(x - y) },
    { cost: 3, commutes: true, of: smaller, at: (x, y) => Math.min(x, y) },
    { cost: 3, commutes: true, of: larger, at: (x, y) => Math.max(x, y) },
    infix(3, '*', true, (x, y) => x * y),
    infix(4, '&', true, (x, y) => x & y),
    infix(4, '|', true, (x, y) => x | y),
    { cost: 4, commutes: true, of: commonDivisor, at: gcd },
  ];
}
