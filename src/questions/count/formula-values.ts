// How many heaps of a range have each value, from a formula alone. It is exact for the formula, or it throws.

import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { Undefined } from '../../pattern/evaluate.js';
import { firstPassing, gcd } from '../../pattern/numbers.js';
import { fingerprint, substitute, subterms } from '../../pattern/rewrite.js';
import { type Clause, type Formula, over, passesOn, type Term, term as termOf } from '../../pattern/term.js';
import { CellEvaluator, type Scope } from './cell-terms.js';
import { type Cell, combined, overCells } from './cells.js';
import type { HeapRange } from './layers.js';
import { type LoopRoutine, loopValues, usesOf } from './loop-values.js';
import { append } from './maps.js';
import { countBelow, lastOf, merged, type Progression, single, sliceOf, withStep } from './progressions.js';
import { quadraticValues } from './quadratic-values.js';

/** The values of a term in which each of the `names` stands for the input. */
function cellValues(
  term: Term,
  names: readonly (string | Term)[],
  inputs: readonly Progression[],
  evaluator: CellEvaluator,
): Progression[] {
  const onCell = (cell: Cell, weight: bigint): Progression =>
    cell.valuesOf(evaluator.natural(term, new Map(names.map(name => [name, cell.member])), cell), weight);
  const { budget } = evaluator;
  return merged(
    inputs.flatMap(input => [...overCells(input, cell => onCell(cell, input.weight), budget)]),
    budget,
  );
}

/** The values of a term in n. One that is a function of a single loop, as bit_count(n) mod 3 is, is taken in stages. */
function termValues(term: Term, heaps: readonly Progression[], evaluator: CellEvaluator): Progression[] {
  if (heaps.length === 0) return [];
  const byRuns = quadraticValues(term, heaps, evaluator);
  if (byRuns) return byRuns;
  const calls = subterms(term).filter(part => part.kind === 'call');
  for (const inner of calls) {
    const { callee, inputs } = inner;
    if (callee.kind !== 'routine' || !callee.loop || callee.parameters || usesOf('n', inner) === 0) continue;
    const same = calls.filter(other => fingerprint(other) === fingerprint(inner));
    if (usesOf('n', ...same) < usesOf('n', term)) continue;
    const results = loopValues(callee as LoopRoutine, termValues(inputs[0], heaps, evaluator), evaluator);
    return cellValues(term, same, results, evaluator);
  }
  return cellValues(term, ['n'], heaps, evaluator);
}

/** The values of some heaps, as far as they are known without changing the value of a smaller heap. */
interface Descent {
  readonly known: Progression[];
  /** Terms in n, each with the heaps to whose values it is applied. */
  readonly referred: readonly (readonly [change: Term, heaps: readonly Progression[]])[];
}

const keyOf = ({ first, step, count }: Progression): string => `${first},${step},${count}`;

class FormulaValues {
  private readonly formula: Formula;
  private readonly evaluator: CellEvaluator;
  private readonly exceptions: readonly number[];
  /** In n and g alone. */
  private readonly clauses: readonly Clause[];

  constructor(formula: Formula, budget: Budget) {
    this.formula = formula;
    this.evaluator = new CellEvaluator(budget);
    this.exceptions = [...formula.exceptions.keys()].sort((a, b) => a - b);
    const inHeap = (part: Term): Term => substitute(part, { q: over('n', formula.modulus) });
    this.clauses = formula.clauses.map(({ term, from, unless }) => ({
      term: inHeap(term),
      from: from && inHeap(from),
      unless: unless && { test: inHeap(unless.test), term: inHeap(unless.term) },
    }));
  }

  /** Each set of smaller heaps is solved once, on a stack of its own. */
  of(range: Progression): Progression[] {
    const { evaluator } = this;
    const solved = new Map<string, Progression[]>();
    const stack: { heaps: Progression; descent?: Descent }[] = [{ heaps: range }];
    const valuesOf = (heaps: Progression): Progression[] =>
      (solved.get(keyOf(heaps)) ?? []).map(values => ({ ...values, weight: values.weight * heaps.weight }));
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { heaps, descent } = top;
      if (descent) {
        const changed = descent.referred.flatMap(([change, smaller]) =>
          termValues(change, merged(smaller.flatMap(valuesOf), evaluator.budget), evaluator),
        );
        solved.set(keyOf(heaps), merged(descent.known.concat(changed), evaluator.budget));
      } else if (!solved.has(keyOf(heaps))) {
        const next = this.descend({ ...heaps, weight: 1n });
        stack.push({ heaps, descent: next });
        for (const smaller of next.referred.flatMap(([, all]) => all)) stack.push({ heaps: smaller });
      }
    }
    return valuesOf(range);
  }

  /** Follows the clauses that only pass a value on, with all the heaps together, until none is left. */
  private descend(range: Progression): Descent {
    const { evaluator, clauses } = this;
    const known: Progression[] = [];
    const [direct, changed] = [new Map<Clause, Progression[]>(), new Map<Clause, Progression[]>()];
    for (let heaps = [range]; heaps.length > 0; ) {
      const passed: Progression[] = [];
      for (const same of this.residueClasses(heaps, known)) {
        const clause = clauses[Number(same.first % BigInt(clauses.length))];
        if (!clause.from) append(direct, clause, same);
        for (const { values, isBase } of clause.from ? this.references(clause, clause.from, same) : []) {
          if (isBase) known.push(values);
          else if (passesOn(clause)) passed.push(values);
          else append(changed, clause, values);
        }
      }
      heaps = merged(passed, evaluator.budget);
    }
    const values = [...direct].flatMap(([{ term }, heaps]) =>
      termValues(term, merged(heaps, evaluator.budget), evaluator),
    );
    const referred = [...changed].map(([{ term }, heaps]) => {
      if (usesOf('n', term) > 0)
        throw new LimitError('out-of-reach', phrase`it joins a heap with the value of a smaller one`);
      return [substitute(term, { g: termOf('n') }), merged(heaps, evaluator.budget)] as const;
    });
    return { known: known.concat(values), referred };
  }

  /** The smaller heaps that a clause refers to; or, in its base case, its values. */
  private references(
    { unless }: Clause,
    from: Term,
    heaps: Progression,
  ): Iterable<{ values: Progression; isBase: boolean }> {
    const { evaluator } = this;
    const onCell = (cell: Cell): { values: Progression; isBase: boolean } => {
      const scope: Scope = new Map([['n', cell.member]]);
      const isBase = unless !== undefined && evaluator.holds(unless.test, scope, cell);
      const result = evaluator.natural(isBase ? unless.term : from, scope, cell);
      if (!isBase && !cell.isBelow(combined(result, -1n, cell.member), 0n)) throw new Undefined();
      return { values: cell.valuesOf(result, heaps.weight), isBase };
    };
    return overCells(heaps, onCell, evaluator.budget);
  }

  /** The heaps that follow the clauses, divided among them. The values of the exceptions are added to `known`. */
  private *residueClasses(all: readonly Progression[], known: Progression[]): Generator<Progression> {
    const { exceptions, formula } = this;
    for (const heaps of all) {
      const step = (heaps.step * BigInt(formula.modulus)) / gcd(heaps.step, BigInt(formula.modulus));
      const regular = (start: bigint, end: bigint): Progression[] =>
        sliceOf(heaps, start, end).flatMap(slice => [...withStep(slice, step)]);
      let done = 0n;
      let i = Number(firstPassing(0n, BigInt(exceptions.length - 1), at => exceptions[Number(at)] >= heaps.first));
      for (const last = lastOf(heaps); i < exceptions.length && exceptions[i] <= last; i++) {
        this.evaluator.budget.tick();
        const heap = BigInt(exceptions[i]);
        if ((heap - heaps.first) % heaps.step !== 0n) continue;
        known.push(single(BigInt(formula.exceptions.get(exceptions[i]) as number), heaps.weight));
        yield* regular(done, countBelow(heaps, heap));
        done = countBelow(heaps, heap) + 1n;
      }
      yield* regular(done, heaps.count);
    }
  }
}

/** The values that the formula gives to the heaps of the range. Only the budget's effort ends a hopeless case. */
export function formulaValues(formula: Formula, { from, to }: HeapRange, budget: Budget): Progression[] {
  return new FormulaValues(formula, budget).of({ first: from, step: 1n, count: to - from + 1n, weight: 1n });
}
