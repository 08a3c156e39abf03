// Walks over terms, and new terms and formulas made from old ones. Terms are a few levels deep, whatever the input.
import { Budget } from '../core/budget.js';
import { compile, numberAt } from './evaluate.js';
import {
  type AnyFormula,
  type Assignment,
  affine,
  binary,
  call,
  type Formula,
  type ListTerm,
  not,
  type Pass,
  type PositionFormula,
  type Term,
  term,
  truth,
  variablesOf,
} from './term.js';

type Change = (operand: Term) => Term;

function mapPass(pass: Pass, change: Change): Pass {
  const assigned = (assignments?: readonly Assignment[]): Assignment[] | undefined =>
    assignments?.map(([name, value]) => [name, change(value)]);
  return { ...pass, shown: pass.shown?.map(change), start: assigned(pass.start), step: assigned(pass.step) };
}

function mapList(list: ListTerm, change: Change): ListTerm {
  if (list.kind === 'whole') return list;
  const inner = mapList(list.list, change);
  if (list.kind === 'native') return { ...list, list: inner };
  return { ...list, list: inner, pass: mapPass(list.pass, change), test: change(list.test), entry: change(list.entry) };
}

/** The term with each of its operands changed. What a callee does is not part of it, but what a pass does is. */
export function mapOperands(item: Term, change: Change): Term {
  switch (item.kind) {
    case 'number':
    case 'truth':
    case 'variable':
      return item;
    case 'binary':
      return { ...item, left: change(item.left), right: change(item.right) };
    case 'not':
      return { ...item, test: change(item.test) };
    case 'choice':
      return { ...item, test: change(item.test), yes: change(item.yes), no: change(item.no) };
    case 'lookup':
      return { ...item, index: change(item.index) };
    case 'among':
      return { ...item, item: change(item.item) };
    case 'call':
      return { ...item, inputs: item.inputs.map(change) };
    case 'fold':
      return {
        ...item,
        list: mapList(item.list, change),
        pass: mapPass(item.pass, change),
        result: change(item.result),
      };
  }
}

/** The term with other terms in place of its variables. */
export function substitute(item: Term, variables: Readonly<Record<string, Term>>): Term {
  return item.kind === 'variable'
    ? (variables[item.name] ?? item)
    : mapOperands(item, part => substitute(part, variables));
}

/** The term itself, and every term within it. */
export function subterms(item: Term): Term[] {
  const found = [item];
  for (const outer of found) mapOperands(outer, part => found[found.push(part) - 1]);
  return found;
}

/** slope·n + offset */
type Linear = readonly [slope: number, offset: number];

function linearOf(item: Term, variables: Readonly<Record<string, Linear>>): Linear | undefined {
  if (item.kind === 'variable') return variables[item.name];
  if (item.kind === 'number') return Number.isSafeInteger(Number(item.value)) ? [0, Number(item.value)] : undefined;
  if (item.kind !== 'binary') return undefined;
  const [left, right] = [item.left, item.right].map(side => linearOf(side, variables));
  if (!left || !right) return undefined;
  const [[a, b], [c, d], { operator }] = [left, right, item];
  if (operator === '+') return [a + c, b + d];
  if (operator === '-') return [a - c, b - d];
  if (operator === '*' && a * c === 0) return [a * d + b * c, b * d];
  if (c !== 0 || a % d !== 0 || b < 0) return undefined;
  return operator === '/' ? [a / d, Math.floor(b / d)] : operator === '%' ? [0, b % d] : undefined;
}

/** Puts a linear function of n in place of each variable, and folds the arithmetic: ⌊(4n+2)/2⌋ becomes 2n+1. */
export function simplified(item: Term, variables: Readonly<Record<string, Linear>>): Term {
  const linear = linearOf(item, variables);
  if (linear) return affine(linear[0], 'n', linear[1]);
  const outer = mapOperands(item, part => simplified(part, variables));
  if (outer.kind !== 'binary') return outer;
  const { left, operator, right } = outer;
  if (operator === '==' && left.kind === 'number' && right.kind === 'number') return truth(left.value === right.value);
  return operator === '&&' && left.kind === 'truth' && left.value ? right : outer;
}

/** Equal for two terms, formulas or routines only if they compute the same. */
export function fingerprint(subject: unknown): string {
  return JSON.stringify(subject, (_, item) =>
    typeof item === 'bigint' ? String(item) : item instanceof Map ? [...item] : item,
  );
}

/** The term with its arithmetic on numbers done: k+1 becomes 4 once k is 3. */
export function folded(item: Term): Term {
  const outer = mapOperands(item, folded);
  if (outer.kind === 'choice' && outer.test.kind === 'truth') return outer.test.value ? outer.yes : outer.no;
  if (outer.kind === 'not') return not(outer.test);
  if (outer.kind === 'binary' && (outer.operator === '&&' || outer.operator === '||')) {
    const [known, other] = outer.left.kind === 'truth' ? [outer.left, outer.right] : [outer.right, outer.left];
    if (known.kind !== 'truth') return outer;
    return known.value === (outer.operator === '||') ? known : other;
  }
  const parts = subterms(outer);
  if (parts.length === 1 || parts.some(({ kind }) => kind === 'variable' || kind === 'fold')) return outer;
  const value = compile(outer, [])([], new Budget());
  return isTest(outer) ? truth(value === 1n) : term(value);
}

function isTest(item: Term): boolean {
  if (item.kind === 'binary') return ['==', '!=', '<', '>'].includes(item.operator);
  return (
    item.kind === 'among' || (item.kind === 'call' && item.callee.kind === 'routine' && item.callee.isTest === true)
  );
}

/** The formula for one choice of its parameters. */
export function atParameters(formula: PositionFormula, values: readonly bigint[]): PositionFormula {
  const numbers = Object.fromEntries(values.map((value, i) => [variablesOf(formula)[i], term(value)]));
  const scope = formula.scope && folded(substitute(formula.scope, numbers));
  const isEverywhere = scope?.kind === 'truth' && scope.value;
  return {
    ...formula,
    parameters: [],
    term: folded(substitute(formula.term, numbers)),
    scope: isEverywhere ? undefined : scope,
  };
}

/** A formula on one number and no parameter, in the form that heap games use. `atZero` is the Grundy value of heap 0. */
export function asHeapFormula(formula: PositionFormula, atZero: number): Formula {
  const { of, term: main } = formula;
  const target = of === 'values' ? atZero : Number(atZero === 0);
  const isRight = numberAt(compile(main, ['n']), [0], new Budget()) === target;
  return {
    kind: 'formula',
    of,
    modulus: 1,
    clauses: [{ term: main }],
    exceptions: new Map(isRight ? [] : [[0, target]]),
  };
}

/** That the position loses iff its value is 0. */
export function outcomesOf(values: AnyFormula): AnyFormula {
  if (values.kind === 'position') {
    const exceptions = values.exceptions.map(row => row.with(-1, Number(row.at(-1) === 0)));
    return { ...values, of: 'outcomes', term: binary(values.term, '==', 0), exceptions };
  }
  const clauses = [{ term: binary(call(values, 'n'), '==', 0) }];
  return { kind: 'formula', of: 'outcomes', modulus: 1, clauses, exceptions: new Map() };
}
