// Runs whole formulas: their exceptions, their clauses, and the chains of smaller heaps that those refer to.

import type { Budget } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { compile, defined, type Run, STEPS_PER_TERM, undefinedHere } from './evaluate.js';
import { wordsOf } from './numbers.js';
import type { Clause, Formula, PairFormula } from './term.js';

/** A clause, ready to run at a heap of its class. */
export interface Step {
  /** The smaller heap that it refers to, if any. */
  from(heap: bigint, budget: Budget): bigint | undefined;
  /** `referred` is the value of that heap. */
  value(heap: bigint, referred: bigint | undefined, budget: Budget): bigint;
}

/** A chain of references may be so long that it is only followed for this time, unless the user chose a timeout. */
const LONG_CHAIN = 1_000_000;

export function stepOf({ term, from, unless }: Clause, modulus: number): Step {
  const width = BigInt(modulus);
  const [value, smaller, isOwn, own] = [term, from, unless?.test, unless?.term].map(
    part => part && compile(part, ['n', 'q', 'g']),
  );
  return {
    value(heap, referred, budget) {
      const run = (referred === undefined && own) || (value as Run);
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

/** The step for each residue. */
export function stepsOf({ clauses, modulus }: Pick<Formula, 'clauses' | 'modulus'>): Step[] {
  return clauses.map(clause => stepOf(clause, modulus));
}

/** Whether the clause only passes on the value of a smaller heap. */
export const passesOn = ({ term }: Clause): boolean => term.kind === 'variable' && term.name === 'g';

function pairEvaluator({ term, exceptions }: PairFormula): Run {
  const run = compile(term, ['a', 'b']);
  return ([a, b], budget) => {
    budget.tick(STEPS_PER_TERM);
    const listed = exceptions.find(([row, column]) => row === Number(a) && column === Number(b));
    return listed ? BigInt(listed[2]) : defined(run([a, b], budget));
  };
}

/** The formula as a function of its heap or its two coordinates. A recurrence is followed without recursion. */
export function evaluator(formula: Formula | PairFormula): Run {
  if (formula.kind === 'pair') return pairEvaluator(formula);
  const [steps, modulus] = [stepsOf(formula), BigInt(formula.modulus)];
  const stepAt = (heap: bigint): Step => steps[Number(heap % modulus)];
  const needsPath = formula.clauses.some(clause => clause.from && !passesOn(clause));
  return ([start], given) => {
    const path: bigint[] = [];
    const stepsPerHeap = STEPS_PER_TERM * wordsOf(start);
    let budget = given;
    const back = (last: bigint): bigint => path.reduceRight((value, n) => stepAt(n).value(n, value, budget), last);
    for (let heap = start, length = 0; ; length++) {
      budget.tick(stepsPerHeap);
      const listed = formula.exceptions.get(Number(heap));
      if (listed !== undefined) return back(BigInt(listed));
      const step = stepAt(heap);
      const next = step.from(heap, budget);
      if (next === undefined) return back(step.value(heap, undefined, budget));
      if (length === LONG_CHAIN) budget = given.patience(PATIENCE.formula);
      if (needsPath) path.push(heap);
      heap = next;
    }
  };
}
