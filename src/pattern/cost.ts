// The length of a description, in rough symbols. Of the formulas that fit, the shortest is reported.
import type { Clause, Formula, ListTerm, PositionFormula, Term } from './term.js';

const CLAUSE = 1;
/** The extra cost of a function that needs a legend. */
const LEGEND = 3;
const PER_DIGIT = 0.2;

const listCost = (list: ListTerm): number => (list.kind === 'whole' ? 0 : 1 + listCost(list.list));

export function termCost(term: Term): number {
  switch (term.kind) {
    case 'number':
      return 1 + PER_DIGIT * (String(term.value).length - 1);
    case 'truth':
    case 'variable':
      return 1;
    case 'binary':
      return termCost(term.left) + termCost(term.right);
    case 'not':
      return termCost(term.test) + PER_DIGIT;
    case 'choice':
      return 1 + termCost(term.test) + termCost(term.yes) + termCost(term.no);
    case 'lookup':
      return term.table.length + termCost(term.index);
    case 'among':
      return term.members.length + termCost(term.item);
    case 'call': {
      const own =
        term.callee.kind === 'formula'
          ? formulaCost(term.callee)
          : term.callee.weight + (term.callee.legend ? LEGEND : 0);
      return term.inputs.reduce((sum, input) => sum + termCost(input), own);
    }
    case 'fold':
      return 1 + listCost(term.list);
  }
}

export function clauseCost({ term, from, unless }: Clause): number {
  return (
    CLAUSE + termCost(term) + (from ? termCost(from) : 0) + (unless ? termCost(unless.test) + termCost(unless.term) : 0)
  );
}

/** An exception names its heap and its value; one that follows another needs only the value. */
export function exceptionsCost(heaps: Iterable<number>): number {
  let cost = 0;
  let last = -1;
  for (const heap of heaps) {
    cost += heap === last + 1 ? 1 : 2;
    last = heap;
  }
  return cost;
}

export function formulaCost(formula: Formula | PositionFormula): number {
  if (formula.kind === 'position') return termCost(formula.term) + 3 * formula.exceptions.length;
  return formula.clauses.reduce((sum, clause) => sum + clauseCost(clause), exceptionsCost(formula.exceptions.keys()));
}

/** A copy of the list, cheapest first. */
export function byCost<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item[] {
  const priced = Array.from(items, item => ({ item, cost: costOf(item) }));
  return priced.sort((a, b) => a.cost - b.cost).map(({ item }) => item);
}
