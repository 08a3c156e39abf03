// Compiles terms and formulas into closures over bigints. A truth is 1 or 0.
import type { Budget } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { isPrime, leastFactor, primeCount, wordsOf } from './numbers.js';
import {
  type Assignment,
  type Callee,
  type Clause,
  type Formula,
  type Operator,
  type PairFormula,
  passesOn,
  type Routine,
  type Term,
} from './term.js';

/** `frame` holds the variables, in the order in which they were named to `compile`. */
export type Evaluator = (frame: bigint[], budget: Budget) => bigint;

/** The formula has no meaning here: it divides a negative number, say, or refers to a heap that is not smaller. */
export class Undefined extends LimitError {
  constructor() {
    super('out-of-reach', phrase`the pattern is not defined at this position`);
  }
}

let shared: Undefined | undefined;

/** One shared instance: a search throws it thousands of times, and each new error would capture a stack trace. */
function undefinedHere(): Undefined {
  shared ??= new Undefined();
  return shared;
}

/** The steps charged for running a small term on bigints, and for catching `Undefined`. */
export const [STEPS_PER_TERM, STEPS_PER_THROW] = [4, 32];

const LONGEST_SHIFT = 16_777_216n;

function defined(value: bigint): bigint {
  if (value < 0n) throw undefinedHere();
  return value;
}

function divisor(value: bigint): bigint {
  if (value <= 0n) throw undefinedHere();
  return value;
}

function shift(places: bigint): bigint {
  if (places > LONGEST_SHIFT) throw undefinedHere();
  return defined(places);
}

const OPERATIONS: Readonly<Record<Operator, (left: Evaluator, right: Evaluator) => Evaluator>> = {
  '+': (x, y) => (frame, budget) => x(frame, budget) + y(frame, budget),
  '-': (x, y) => (frame, budget) => x(frame, budget) - y(frame, budget),
  '*': (x, y) => (frame, budget) => x(frame, budget) * y(frame, budget),
  '/': (x, y) => (frame, budget) => defined(x(frame, budget)) / divisor(y(frame, budget)),
  '%': (x, y) => (frame, budget) => defined(x(frame, budget)) % divisor(y(frame, budget)),
  '^': (x, y) => (frame, budget) => x(frame, budget) ^ y(frame, budget),
  '&': (x, y) => (frame, budget) => x(frame, budget) & y(frame, budget),
  '|': (x, y) => (frame, budget) => x(frame, budget) | y(frame, budget),
  '<<': (x, y) => (frame, budget) => x(frame, budget) << shift(y(frame, budget)),
  '==': (x, y) => (frame, budget) => (x(frame, budget) === y(frame, budget) ? 1n : 0n),
  '!=': (x, y) => (frame, budget) => (x(frame, budget) !== y(frame, budget) ? 1n : 0n),
  '<': (x, y) => (frame, budget) => (x(frame, budget) < y(frame, budget) ? 1n : 0n),
  '>': (x, y) => (frame, budget) => (x(frame, budget) > y(frame, budget) ? 1n : 0n),
  '&&': (x, y) => (frame, budget) => x(frame, budget) && y(frame, budget),
  '||': (x, y) => (frame, budget) => x(frame, budget) || y(frame, budget),
};

/** The value as a number for a table, or NaN where there is none. */
export function numberAt(run: Evaluator, inputs: readonly number[], budget: Budget): number {
  budget.tick(STEPS_PER_TERM);
  try {
    return Number(run(inputs.map(BigInt), budget));
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    budget.tick(STEPS_PER_THROW);
    return Number.NaN;
  }
}

export function compile(term: Term, variables: readonly string[]): Evaluator {
  const part = (inner: Term): Evaluator => compile(inner, variables);
  switch (term.kind) {
    case 'number':
    case 'truth': {
      const value = BigInt(term.value);
      return () => value;
    }
    case 'variable': {
      const slot = variables.indexOf(term.name);
      return frame => frame[slot];
    }
    case 'binary':
      return OPERATIONS[term.operator](part(term.left), part(term.right));
    case 'not':
      return OPERATIONS['=='](part(term.test), () => 0n);
    case 'choice': {
      const [test, yes, no] = [term.test, term.yes, term.no].map(part);
      return (frame, budget) => (test(frame, budget) ? yes : no)(frame, budget);
    }
    case 'lookup': {
      const [table, index] = [term.table.map(BigInt), part(term.index)];
      return (frame, budget) => table[Number(index(frame, budget))];
    }
    case 'among': {
      const [members, item] = [new Set(term.members), part(term.item)];
      return (frame, budget) => (members.has(Number(item(frame, budget))) ? 1n : 0n);
    }
    case 'call': {
      const [callee, inputs] = [compileCallee(term.callee), term.inputs.map(part)];
      return (frame, budget) =>
        callee(
          inputs.map(input => defined(input(frame, budget))),
          budget,
        );
    }
  }
}

function compileRoutine({ parameters = ['n'], cases = [], start = [], loop, result }: Routine): Evaluator {
  const variables = [...parameters, ...start.map(([name]) => name)];
  const block = (assignments: readonly Assignment[]): ((frame: bigint[], budget: Budget) => void) => {
    const slots = assignments.map(([name]) => variables.indexOf(name));
    const values = assignments.map(([, value]) => compile(value, variables));
    return (frame, budget) => {
      for (let i = 0; i < slots.length; i++) frame[slots[i]] = values[i](frame, budget);
    };
  };
  const [begin, step, end] = [block(start), block(loop?.step ?? []), compile(result, variables)];
  const test = loop && compile(loop.test, variables);
  const early = cases.map(pair => pair.map(part => compile(part, variables)));
  const stepsPerTurn = 1 + (loop?.step.length ?? 0);
  return (frame, budget) => {
    const steps = stepsPerTurn * wordsOf(frame[0]);
    budget.tick(steps + early.length);
    for (const [applies, value] of early) if (applies(frame, budget)) return value(frame, budget);
    begin(frame, budget);
    while (test?.(frame, budget)) {
      budget.tick(steps);
      step(frame, budget);
    }
    return end(frame, budget);
  };
}

function compileCallee(callee: Callee): Evaluator {
  if (callee.kind === 'routine') return compileRoutine(callee);
  if (callee.kind === 'formula') return evaluator(callee);
  if (callee.name === 'is_prime') return ([n], budget) => (isPrime(n, budget) ? 1n : 0n);
  const native = callee.name === 'least_factor' ? leastFactor : primeCount;
  return ([n], budget) => native(n, budget);
}

/** A clause, ready to run at a heap of its class. */
export interface CompiledClause {
  /** The smaller heap that it refers to, if any. */
  from(heap: bigint, budget: Budget): bigint | undefined;
  /** `referred` is the value of that heap. */
  value(heap: bigint, referred: bigint | undefined, budget: Budget): bigint;
}

/** A recurrence that has passed through this many heaps may take for ever, so from here on it has a time limit. */
const LONG_CHAIN = 1_000_000;

export function compileClause({ term, from, unless }: Clause, modulus: number): CompiledClause {
  const width = BigInt(modulus);
  const [value, smaller, isOwn, own] = [term, from, unless?.test, unless?.term].map(
    part => part && compile(part, ['n', 'q', 'g']),
  );
  return {
    value(heap, referred, budget) {
      const run = (referred === undefined && own) || (value as Evaluator);
      return defined(run([heap, heap / width, referred ?? 0n], budget));
    },
    from(heap, budget) {
      if (!smaller || isOwn?.([heap, heap / width], budget)) return undefined;
      const next = defined(smaller([heap, heap / width], budget));
      if (next >= heap) throw undefinedHere();
      return next;
    },
  };
}

/** Indexed by residue. */
export function compileClauses({ clauses, modulus }: Pick<Formula, 'clauses' | 'modulus'>): CompiledClause[] {
  return clauses.map(clause => compileClause(clause, modulus));
}

function pairEvaluator({ term, exceptions }: PairFormula): Evaluator {
  const run = compile(term, ['a', 'b']);
  return ([a, b], budget) => {
    budget.tick(STEPS_PER_TERM);
    const listed = exceptions.find(([row, column]) => row === Number(a) && column === Number(b));
    return listed ? BigInt(listed[2]) : defined(run([a, b], budget));
  };
}

/** The formula as a function of its heap or its two coordinates. A recurrence is followed without recursion. */
export function evaluator(formula: Formula | PairFormula): Evaluator {
  if (formula.kind === 'pair') return pairEvaluator(formula);
  const [clauses, modulus] = [compileClauses(formula), BigInt(formula.modulus)];
  const clauseAt = (heap: bigint): CompiledClause => clauses[Number(heap % modulus)];
  const needsPath = formula.clauses.some(clause => clause.from && !passesOn(clause));
  return ([start], given) => {
    const path: bigint[] = [];
    const stepsPerHeap = STEPS_PER_TERM * wordsOf(start);
    let budget = given;
    const back = (last: bigint): bigint => path.reduceRight((value, n) => clauseAt(n).value(n, value, budget), last);
    for (let heap = start, length = 0; ; length++) {
      budget.tick(stepsPerHeap);
      const listed = formula.exceptions.get(Number(heap));
      if (listed !== undefined) return back(BigInt(listed));
      const clause = clauseAt(heap);
      const next = clause.from(heap, budget);
      if (next === undefined) return back(clause.value(heap, undefined, budget));
      if (length === LONG_CHAIN) budget = given.patience(PATIENCE.formula);
      if (needsPath) path.push(heap);
      heap = next;
    }
  };
}
