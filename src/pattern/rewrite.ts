// Walks over terms, and new terms and formulas made from old ones. Terms are a few levels deep, whatever the input.
import { affine, type Clause, type Formula, type Term, term, truth } from './term.js';

/** The term with each of its operands changed. What a callee does is not part of it. */
function mapOperands(item: Term, change: (operand: Term) => Term): Term {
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

type Renumber = (value: bigint) => bigint;

function renumbered(item: Term, change: Renumber): Term {
  return item.kind === 'number' ? term(change(item.value)) : mapOperands(item, part => renumbered(part, change));
}

/** The formula with each of its numbers changed, always in the same order. */
function mapNumbers(formula: Formula, change: Renumber): Formula {
  const inner = (item: Term): Term => renumbered(item, change);
  const clauses = formula.clauses.map(
    ({ residue, term: main, from, unless }): Clause => ({
      residue,
      term: inner(main),
      from: from && inner(from),
      unless: unless && { test: inner(unless.test), term: inner(unless.term) },
    }),
  );
  return { ...formula, clauses, heading: undefined };
}

function numbersOf(formula: Formula): bigint[] {
  const numbers: bigint[] = [];
  mapNumbers(formula, value => numbers[numbers.push(value) - 1]);
  return numbers;
}

const withoutNumbers = (formula: Formula): string => fingerprint(mapNumbers(formula, () => 0n));

/**
 * Carries a formula from small parameters of a rule to large ones, taking each of its numbers to be linear in them.
 * `stepped[i]` is the formula after one step in parameter i from `base`. Gives the formula after `steps[i]` steps in
 * each; undefined if the formulas differ in more than their numbers.
 */
export function extrapolate(base: Formula, stepped: readonly Formula[], steps: readonly bigint[]): Formula | undefined {
  if (stepped.some(formula => withoutNumbers(formula) !== withoutNumbers(base))) return undefined;
  const others = stepped.map(numbersOf);
  let place = -1;
  return mapNumbers(base, value => {
    place++;
    return others.reduce((sum, numbers, i) => sum + (numbers[place] - value) * steps[i], value);
  });
}

export function areSame(first: Formula, second: Formula): boolean {
  return withoutNumbers(first) === withoutNumbers(second) && numbersOf(first).join() === numbersOf(second).join();
}
