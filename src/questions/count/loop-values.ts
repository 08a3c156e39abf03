// The values of a routine with a loop, over many inputs at once. The inputs go round the loop together, and those whose
// other variables agree are merged after each turn. For a function of the digits, this is the usual digit DP.
import { subterms } from '../../pattern/rewrite.js';
import type { Routine, Term } from '../../pattern/term.js';
import type { CellEvaluator, Scope } from './cell-terms.js';
import { type Cell, constant, type Linear, overCells } from './cells.js';
import { merged, type Progression } from './progressions.js';

export type LoopRoutine = Routine & Required<Pick<Routine, 'loop'>>;

const isVariable = (term: Term, name: string): boolean => term.kind === 'variable' && term.name === name;

/** How often the variable occurs in the terms. */
export function usesOf(name: string, ...terms: Term[]): number {
  return terms.flatMap(subterms).filter(term => isVariable(term, name)).length;
}

/** The variables, but for n, that a turn may read before it sets them. */
function carriedVariables({ start = [], loop: { step } }: LoopRoutine): string[] {
  const isSetFirst = (name: string): boolean => {
    const setAt = step.findIndex(([target]) => target === name);
    return setAt >= 0 && usesOf(name, ...step.slice(0, setAt + 1).map(([, value]) => value)) === 0;
  };
  return start.map(([name]) => name).filter(name => name !== 'n' && !isSetFirst(name));
}

/** Set for a loop that reads n only as the digit ⌊n/place⌋ mod base, and only ever divides `place` by the base. */
function readingDownwards({ loop: { test, step }, result }: LoopRoutine): { place: string; base: bigint } | undefined {
  const terms = [test, result, ...step.map(([, value]) => value)];
  const lowerings = step.flatMap(([place, value]) => {
    if (value.kind !== 'binary' || value.operator !== '/' || value.right.kind !== 'number') return [];
    const isSetOnce = step.filter(([name]) => name === place || name === 'n').length === 1;
    return isVariable(value.left, place) && isSetOnce && value.right.value > 1n
      ? [{ place, base: value.right.value }]
      : [];
  });
  return lowerings.find(({ place, base }) => {
    const digits = terms.flatMap(subterms).filter(term => {
      if (term.kind !== 'binary' || term.operator !== '%') return false;
      const { left, right } = term;
      if (right.kind !== 'number' || right.value !== base || left.kind !== 'binary') return false;
      return left.operator === '/' && isVariable(left.left, 'n') && isVariable(left.right, place);
    });
    return place !== 'n' && digits.length === usesOf('n', ...terms);
  });
}

function isPowerOf(base: bigint, value: bigint): boolean {
  let power = 1n;
  while (power < value) power *= base;
  return power === value;
}

/** Inputs that are about to take a turn: the carried variables that they share, and their values of n. */
interface Waiting {
  readonly carried: readonly bigint[];
  readonly inputs: Progression[];
}

/** For a routine of n alone. */
export function loopValues(
  routine: LoopRoutine,
  inputs: readonly Progression[],
  evaluator: CellEvaluator,
): Progression[] {
  const [{ loop, result }, { budget }] = [routine, evaluator];
  const [names, downwards] = [carriedVariables(routine), readingDownwards(routine)];
  const results: Progression[] = [];
  let waiting = new Map<string, Waiting>();

  /** Digits that will not be read again are dropped, or no two inputs would merge. */
  function unread(scope: Scope, cell: Cell): Linear {
    const n = scope.get('n') as Linear;
    if (!downwards) return n;
    const place = cell.fixed(scope.get(downwards.place) as Linear);
    return isPowerOf(downwards.base, place) ? cell.remainder(n, place * downwards.base) : n;
  }

  /** Does `work`, which may give the result at once, and then the loop's test. */
  function advance({ carried, inputs }: Waiting, work: (scope: Scope, cell: Cell) => Linear | undefined): void {
    const onCell = (cell: Cell, weight: bigint): { values: Progression; next?: bigint[] } => {
      const scope: Scope = new Map(carried.map((value, i) => [names[i], constant(value)]));
      const early = work(scope.set('n', cell.member), cell);
      if (early || !evaluator.holds(loop.test, scope, cell)) {
        return { values: cell.valuesOf(early ?? evaluator.value(result, scope, cell), weight) };
      }
      const next = names.map(name => cell.fixed(scope.get(name) as Linear));
      return { values: cell.valuesOf(unread(scope, cell), weight), next };
    };
    for (const input of merged(inputs, budget)) {
      for (const { values, next } of overCells(input, cell => onCell(cell, input.weight), budget)) {
        if (next && !waiting.has(next.join())) waiting.set(next.join(), { carried: next, inputs: [] });
        ((next && waiting.get(next.join())?.inputs) ?? results).push(values);
      }
    }
  }

  advance({ carried: [], inputs: [...inputs] }, (scope, cell) => evaluator.enter(routine, scope, cell));
  while (waiting.size > 0) {
    const turn = waiting;
    waiting = new Map();
    for (const group of turn.values()) advance(group, (scope, cell) => void evaluator.assign(loop.step, scope, cell));
  }
  return merged(results, budget);
}
