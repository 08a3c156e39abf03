// Turns terms into closures over bigints. A truth is 1 or 0.
import type { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import { evaluator } from './formula.js';
import { wordsOf } from './numbers.js';
import { isPrime, leastFactor, primeCount } from './primes.js';
import type { Assignment, Callee, Operator, Routine, Term } from './term.js';

/** `frame` holds the variables, in the order in which they were named to `compile`. */
export type Run = (frame: bigint[], budget: Budget) => bigint;

/** The formula has no meaning here: it divides a negative number, say, or refers to a heap that is not smaller. */
export class Undefined extends LimitError {
  constructor() {
    super('out-of-reach', 'the pattern is not defined at this position');
  }
}

let shared: Undefined | undefined;

/** A search meets this by the thousand, and a new error costs a stack trace. */
export function undefinedHere(): Undefined {
  shared ??= new Undefined();
  return shared;
}

/** The steps charged for running a small term on bigints, and for catching `Undefined`. */
export const [STEPS_PER_TERM, STEPS_PER_THROW] = [4, 32];

const LONGEST_SHIFT = 16_777_216n;

export function defined(value: bigint): bigint {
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

const OPERATIONS: Readonly<Record<Operator, (left: Run, right: Run) => Run>> = {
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
export function numberAt(run: Run, inputs: readonly number[], budget: Budget): number {
  budget.tick(STEPS_PER_TERM);
  try {
    return Number(run(inputs.map(BigInt), budget));
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    budget.tick(STEPS_PER_THROW);
    return Number.NaN;
  }
}

export function compile(term: Term, variables: readonly string[]): Run {
  const part = (inner: Term): Run => compile(inner, variables);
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

function compileRoutine({ parameters = ['n'], cases = [], start = [], loop, result }: Routine): Run {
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

function compileCallee(callee: Callee): Run {
  if (callee.kind === 'routine') return compileRoutine(callee);
  if (callee.kind === 'formula') return evaluator(callee);
  if (callee.name === 'is_prime') return ([n], budget) => (isPrime(n, budget) ? 1n : 0n);
  const native = callee.name === 'least_factor' ? leastFactor : primeCount;
  return ([n], budget) => native(n, budget);
}
