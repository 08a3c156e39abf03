// Evaluates the terms of a formula on a cell, as pattern/evaluate.ts does on one heap.
import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { compile, type Evaluator, Undefined } from '../../pattern/evaluate.js';
import { wordsOf } from '../../pattern/numbers.js';
import { digitCount } from '../../pattern/routines.js';
import {
  type Assignment,
  binary,
  type Callee,
  call,
  type Operator,
  type Routine,
  type Term,
  times,
} from '../../pattern/term.js';
import { type Cell, combined, constant, isConstant, type Linear } from './cells.js';

/** The variables of a term; and, by the term itself, any part of it whose value is already known. */
export type Scope = Map<string | Term, Linear>;

const [FALSE, TRUE] = [/* @__PURE__ */ constant(0n), /* @__PURE__ */ constant(1n)];
const LONGEST_SHIFT = 65_536n;

type BitOperator = Extract<Operator, '&' | '|' | '^'>;

const onBits = (x: bigint, operator: BitOperator, y: bigint): bigint =>
  operator === '&' ? x & y : operator === '|' ? x | y : x ^ y;

const scaled = (x: Linear, factor: bigint): Linear => combined(FALSE, factor, x);

/** The result where y is a constant of equal bits, or where each bit of y is that of x, or its opposite. */
function onRelatedBits(x: Linear, operator: BitOperator, y: Linear): Linear | undefined {
  const equals = (sum: Linear, value: bigint): boolean => isConstant(sum) && sum.offset === value;
  /** By the bits of y where x has a 0, and where it has a 1. */
  const where = (atZero: bigint, atOne: bigint): Linear => {
    const [low, high] = [onBits(0n, operator, atZero), onBits(1n, operator, atOne)];
    return combined(constant(-low), high - low, x);
  };
  if (equals(y, 0n)) return where(0n, 0n);
  if (equals(y, -1n)) return where(1n, 1n);
  if (equals(combined(x, -1n, y), 0n)) return where(0n, 1n);
  return equals(combined(x, 1n, y), -1n) ? where(1n, 0n) : undefined;
}

/** A test for a power of 2 by its bit count would cut a cell at every pair of bits. By its length it cuts only at the powers. */
function withoutBitCount(routine: Routine): Routine {
  if (routine.name !== 'is_power_of_2') return routine;
  return { ...routine, result: binary(times(2, 'n'), '==', binary(1, '<<', call(digitCount(2), 'n'))) };
}

export class CellEvaluator {
  readonly budget: Budget;
  private readonly compiled = new Map<Callee, Evaluator>();
  private readonly members = new Map<Term, ReadonlySet<number>>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  value(term: Term, scope: Scope, cell: Cell): Linear {
    this.budget.tick((1 + (cell.sizes.length >> 1)) * wordsOf(cell.member.offset));
    switch (term.kind) {
      case 'number':
      case 'truth':
        return constant(BigInt(term.value));
      case 'variable':
        return scope.get(term.name) as Linear;
      case 'binary':
        return this.operate(term, scope, cell);
      case 'not':
        return this.holds(term.test, scope, cell) ? FALSE : TRUE;
      case 'choice':
        return this.value(this.holds(term.test, scope, cell) ? term.yes : term.no, scope, cell);
      case 'lookup': {
        const entry = term.table[Number(cell.fixed(this.value(term.index, scope, cell)))];
        if (entry === undefined) throw new Undefined();
        return constant(BigInt(entry));
      }
      case 'among': {
        const members = this.members.get(term) ?? new Set(term.members);
        this.members.set(term, members);
        return members.has(Number(cell.fixed(this.value(term.item, scope, cell)))) ? TRUE : FALSE;
      }
      case 'call':
        return (
          scope.get(term) ??
          this.call(
            term.callee,
            term.inputs.map(input => this.natural(input, scope, cell)),
            cell,
          )
        );
      case 'fold':
        throw new Error('a formula on one heap has no list');
    }
  }

  holds(test: Term, scope: Scope, cell: Cell): boolean {
    return !cell.isZero(this.value(test, scope, cell));
  }

  /** The value, where a negative one has no meaning. */
  natural(term: Term, scope: Scope, cell: Cell): Linear {
    const value = this.value(term, scope, cell);
    if (cell.isBelow(value, 0n)) throw new Undefined();
    return value;
  }

  assign(assignments: readonly Assignment[], scope: Scope, cell: Cell): void {
    for (const [name, value] of assignments) scope.set(name, this.value(value, scope, cell));
  }

  /** The result of the first of the routine's cases that applies. If none does, its variables are started in the scope. */
  enter({ cases = [], start = [] }: Routine, scope: Scope, cell: Cell): Linear | undefined {
    for (const [test, result] of cases) if (this.holds(test, scope, cell)) return this.value(result, scope, cell);
    this.assign(start, scope, cell);
    return undefined;
  }

  private operate({ left, operator, right }: Term & { kind: 'binary' }, scope: Scope, cell: Cell): Linear {
    const divides = operator === '/' || operator === '%';
    const x = divides ? this.natural(left, scope, cell) : this.value(left, scope, cell);
    if (operator === '&&') return cell.isZero(x) ? x : this.value(right, scope, cell);
    if (operator === '||') return cell.isZero(x) ? this.value(right, scope, cell) : x;
    const y = this.value(right, scope, cell);
    switch (operator) {
      case '+':
        return combined(x, 1n, y);
      case '-':
        return combined(x, -1n, y);
      case '*':
        return isConstant(x) ? scaled(y, x.offset) : scaled(x, cell.fixed(y));
      case '/':
      case '%': {
        const divisor = cell.fixed(y);
        if (divisor <= 0n) throw new Undefined();
        return operator === '/' ? cell.quotient(x, divisor) : cell.remainder(x, divisor);
      }
      case '<<': {
        const places = cell.fixed(y);
        if (places < 0n || places > LONGEST_SHIFT) throw new Undefined();
        return scaled(x, 1n << places);
      }
      case '==':
      case '!=':
        return cell.isZero(combined(x, -1n, y)) === (operator === '==') ? TRUE : FALSE;
      case '<':
        return cell.isBelow(combined(x, -1n, y), 0n) ? TRUE : FALSE;
      case '>':
        return cell.isBelow(combined(y, -1n, x), 0n) ? TRUE : FALSE;
      default:
        return this.bitwise(x, operator, y, cell);
    }
  }

  /** Takes bits off the low end, until what is left has a linear result. For n & -n that is after the lowest 1. */
  private bitwise(left: Linear, operator: BitOperator, right: Linear, cell: Cell): Linear {
    for (let [x, y, low, place] = [left, right, 0n, 1n]; ; place *= 2n) {
      this.budget.tick(8 * wordsOf(place));
      const high =
        isConstant(x) && isConstant(y)
          ? constant(onBits(x.offset, operator, y.offset))
          : (onRelatedBits(x, operator, y) ?? onRelatedBits(y, operator, x));
      if (high) return combined(constant(low), place, high);
      low += place * onBits(cell.fixed(cell.remainder(x, 2n)), operator, cell.fixed(cell.remainder(y, 2n)));
      [x, y] = [cell.quotient(x, 2n), cell.quotient(y, 2n)];
    }
  }

  private call(callee: Callee, inputs: readonly Linear[], cell: Cell): Linear {
    if (inputs.every(isConstant) || callee.kind === 'formula') {
      const names = inputs.map((_, i) => `input${i}`);
      const run = this.compiled.get(callee) ?? compile(call(callee, ...names), names);
      this.compiled.set(callee, run);
      return constant(
        run(
          inputs.map(input => cell.fixed(input)),
          this.budget,
        ),
      );
    }
    if (callee.kind === 'native') throw new LimitError('out-of-reach', phrase`it depends on the primes`);
    const { parameters = ['n'], loop, result } = withoutBitCount(callee);
    const scope: Scope = new Map(parameters.map((name, i) => [name, inputs[i]]));
    const early = this.enter(callee, scope, cell);
    if (early) return early;
    while (loop && this.holds(loop.test, scope, cell)) this.assign(loop.step, scope, cell);
    return this.value(result, scope, cell);
  }
}
