// The small language in which patterns are written. The evaluator, the text and the emitted code all read these terms.
import type { Budget } from '../core/budget.js';
import type { PhraseValue } from '../core/phrase.js';
import { lengthOf, type Shape } from '../core/shape.js';

/** `/` and `%` are defined only on operands of 0 or more, where every language agrees on them. */
export type Operator = '+' | '-' | '*' | '/' | '%' | '^' | '&' | '|' | '<<' | '==' | '!=' | '<' | '>' | '&&' | '||';

export type Term =
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'truth'; readonly value: boolean }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'binary'; readonly operator: Operator; readonly left: Term; readonly right: Term }
  | { readonly kind: 'not'; readonly test: Term }
  | { readonly kind: 'choice'; readonly test: Term; readonly yes: Term; readonly no: Term }
  | { readonly kind: 'lookup'; readonly table: readonly number[]; readonly index: Term }
  | { readonly kind: 'among'; readonly members: readonly number[]; readonly item: Term }
  | { readonly kind: 'call'; readonly callee: Callee; readonly inputs: readonly Term[] }
  | { readonly kind: 'fold'; readonly pass: Pass; readonly list: ListTerm; readonly result: Term };

/** `cancelled` is what is left when equal neighbours are removed in pairs, for as long as there are any. */
export type ListNative = 'sorted' | 'cancelled';

/** A list of numbers: the position itself, or one made from another. `kept` holds `entry` wherever `test` passes. */
export type ListTerm =
  | { readonly kind: 'whole' }
  | { readonly kind: 'native'; readonly name: ListNative; readonly list: ListTerm }
  | { readonly kind: 'kept'; readonly pass: Pass; readonly list: ListTerm; readonly test: Term; readonly entry: Term };

/**
 * One loop over a list, with variables of its own that `step` sets at the end of each turn. Its terms also see the
 * formula's parameters, and `PASS_VARIABLES`.
 */
export interface Pass {
  /** Its name in emitted code. */
  readonly name: string;
  /** Takes the list, and then the terms of `shown`. */
  show(list: PhraseValue, ...shown: PhraseValue[]): PhraseValue;
  readonly shown?: readonly Term[];
  /** Set where the list is sorted only for the loop's sake, which a reader need not know. */
  readonly hidesSort?: boolean;
  readonly legend?: PhraseValue;
  readonly start?: readonly Assignment[];
  readonly step?: readonly Assignment[];
}

/** The entry, its place from 0, the list's length, and the next entry or -1. */
export const PASS_VARIABLES: readonly string[] = ['x', 'i', 'size', 'after'];

/** What a formula gives: a Grundy value, or the truth of "the player to move loses". */
export type ValueOrOutcome = 'values' | 'outcomes';

/** How a function is priced and printed. */
interface FunctionInfo {
  /** Its name in emitted code. */
  readonly name: string;
  /** Its share of a formula's length. */
  readonly weight: number;
  /** By default, `name(inputs)`. */
  show?(...inputs: PhraseValue[]): PhraseValue;
  /** For a test: the words for its opposite. By default, `not (…)`. */
  showNegated?(...inputs: PhraseValue[]): PhraseValue;
  /** For a test of one number: the words for several that all pass it. */
  showForAll?(inputs: readonly PhraseValue[]): PhraseValue;
  /** Set where `show` puts an operator beside its inputs, so that a sum among them needs brackets. */
  readonly bracketsInputs?: boolean;
  /** Set where what `show` gives begins with a bracket, so that a coefficient needs no dot: 2⌊√(n)⌋. */
  readonly opensBracket?: boolean;
  /** Set where it grows as a logarithm to this base, as a count of digits or factors does. */
  readonly base?: number;
  /** Its definition, which follows the formula. */
  readonly legend?: PhraseValue;
}

export type Assignment = readonly [name: string, value: Term];

/**
 * A function with at most one loop. It returns the first of the `cases` that applies. Otherwise it runs `start`, repeats
 * `step` while `test` holds, and returns `result`. Assignments take effect one by one.
 */
export interface Routine extends FunctionInfo {
  readonly kind: 'routine';
  /** By default, `n` alone. */
  readonly parameters?: readonly string[];
  readonly isTest?: boolean;
  /** For a function that seldom changes: the last few heaps up to `to` at which it does. */
  breakpoints?(to: bigint): bigint[];
  /** For a function whose values no search would find: the first heap from `from` on that has one. `others` are its later inputs. */
  firstWith?(value: bigint, from: bigint, others: readonly bigint[], budget: Budget): bigint | undefined;
  readonly cases?: readonly (readonly [test: Term, result: Term])[];
  readonly start?: readonly Assignment[];
  readonly loop?: { readonly test: Term; readonly step: readonly Assignment[] };
  readonly result: Term;
}

/** The functions that need more than one loop. Each language has its own text of them. */
export interface Native extends FunctionInfo {
  readonly kind: 'native';
  readonly name: 'is_prime' | 'least_factor' | 'prime_count';
}

/** One line of a formula. `term` may use the heap `n`, the quotient `q` by the modulus, and `g`, the formula at `from`. */
export interface Clause {
  /** Left out where the modulus is 1. */
  readonly residue?: number;
  readonly term: Term;
  /** A smaller heap. */
  readonly from?: Term;
  /** In a clause with `from`: the base case, where no smaller heap is consulted. */
  readonly unless?: { readonly test: Term; readonly term: Term };
}

/** g(n + period) = g(n) + saltus, from the preperiod on. */
export interface Cycle {
  readonly period: number;
  readonly preperiod: number;
  readonly saltus: number;
}

/** A function of one heap. */
export interface Formula {
  readonly kind: 'formula';
  readonly of: ValueOrOutcome;
  readonly modulus: number;
  readonly clauses: readonly Clause[];
  /** Heaps at which the clauses do not apply, ascending, with their values; 1 stands for a losing heap. */
  readonly exceptions: ReadonlyMap<number, number>;
  /** Words that lead its text, such as the period. */
  readonly heading?: PhraseValue;
  /** Set where it was found as a period. */
  readonly cycle?: Cycle;
}

/**
 * Brings a tuple to one form of all that a symmetry of the game makes of it. Each step lists orders of some places, the
 * first being those places as they stand, and takes the lexicographically least, or the greatest.
 */
export interface Arrangement {
  readonly steps: readonly (readonly (readonly number[])[])[];
  readonly picks: 'least' | 'greatest';
  readonly words: PhraseValue;
  /** What it adds to the cost of a formula in the grammar, where its words are long. */
  readonly cost?: number;
}

/** A function of a position of any shape, and of parameters: see `variablesOf`. */
export interface PositionFormula {
  readonly kind: 'position';
  readonly of: ValueOrOutcome;
  readonly shape: Shape;
  /** By the rule's own names. */
  readonly parameters: readonly string[];
  readonly term: Term;
  /** Applied before the term is read, but after `scope` and `exceptions`. */
  readonly arrangement?: Arrangement;
  /** The test of where the formula is claimed. Set only where the game has other positions or parameters. */
  readonly scope?: Term;
  /** Tuples at which the term does not apply, each followed by its value. */
  readonly exceptions: readonly (readonly number[])[];
}

export type AnyFormula = Formula | PositionFormula;

/** The variables that name the entries of a position. A list or a string has none: it is the `whole` list. */
export function coordinateNames(shape: Shape): string[] {
  return shape.kind === 'number' ? ['n'] : [...'abcde'].slice(0, lengthOf(shape) ?? 0);
}

/** A parameter's variable. It differs from every name that formulas use, and from the keywords of emitted code. */
export function parameterVariable(name: string, shape: Shape): string {
  const taken = lengthOf(shape) ? coordinateNames(shape) : [...'ainsx'];
  return /^[a-z]\d*$/i.test(name) && !taken.includes(name) ? name : `${name.replaceAll('$', 'S')}_`;
}

/** A formula is evaluated on its parameters and then the position's entries. These are the variables among them. */
export function variablesOf({ parameters, shape }: Pick<PositionFormula, 'parameters' | 'shape'>): string[] {
  return [...parameters.map(name => parameterVariable(name, shape)), ...coordinateNames(shape)];
}

export type Callee = Routine | Native | Formula;

/** Where a term is wanted, a number stands for itself and a string for a variable. */
export type Operand = Term | number | bigint | string;

export function term(operand: Operand): Term {
  if (typeof operand === 'object') return operand;
  return typeof operand === 'string' ? { kind: 'variable', name: operand } : { kind: 'number', value: BigInt(operand) };
}

const is = (item: Term, value: bigint): boolean => item.kind === 'number' && item.value === value;

export const truth = (value: boolean): Term => ({ kind: 'truth', value });

export function binary(left: Operand, operator: Operator, right: Operand): Term {
  return { kind: 'binary', operator, left: term(left), right: term(right) };
}

export function plus(first: Operand, second: Operand): Term {
  const [left, right] = [term(first), term(second)];
  if (is(left, 0n)) return right;
  if (is(right, 0n)) return left;
  if (right.kind === 'binary' && right.operator === '-' && is(right.left, 0n)) return binary(left, '-', right.right);
  return right.kind === 'number' && right.value < 0n ? binary(left, '-', -right.value) : binary(left, '+', right);
}

export function times(factor: number, operand: Operand): Term {
  return factor === 0 ? term(0) : factor === 1 ? term(operand) : binary(factor, '*', operand);
}

export function over(operand: Operand, divisor: number): Term {
  return divisor === 1 ? term(operand) : binary(operand, '/', divisor);
}

/** slope·x + offset */
export function affine(slope: number, x: Operand, offset: number): Term {
  return slope < 0 ? binary(offset, '-', times(-slope, x)) : plus(times(slope, x), offset);
}

export function not(test: Term): Term {
  if (test.kind === 'truth') return truth(!test.value);
  if (test.kind === 'binary' && test.operator === '==') return binary(test.left, '!=', test.right);
  return test.kind === 'not' ? test.test : { kind: 'not', test };
}

export function choice(test: Term, ifTrue: Operand, ifFalse: Operand): Term {
  const [yes, no] = [term(ifTrue), term(ifFalse)];
  if (yes.kind !== 'truth') return { kind: 'choice', test, yes, no };
  if (no.kind === 'truth') return yes.value === no.value ? yes : yes.value ? test : not(test);
  return yes.value ? binary(test, '||', no) : binary(not(test), '&&', no);
}

export function call(callee: Callee, ...inputs: Operand[]): Term {
  return { kind: 'call', callee, inputs: inputs.map(term) };
}

/** A table's entry as a term: for outcomes, 1 is true. */
export function literal(value: number, of: ValueOrOutcome): Term {
  return of === 'values' ? term(value) : truth(value === 1);
}

/** The entry of a table at `index`. */
export function tabulate(table: readonly number[], index: Term, of: ValueOrOutcome): Term {
  if (table.every(value => value === table[0])) return literal(table[0], of);
  if (of === 'values') return table.every((value, i) => value === i) ? index : { kind: 'lookup', table, index };
  const places = (value: number): number[] => table.flatMap((entry, i) => (entry === value ? [i] : []));
  const among = (members: number[]): Term =>
    members.length === 1 ? binary(index, '==', members[0]) : { kind: 'among', members, item: index };
  const [ones, zeros] = [places(1), places(0)];
  return ones.length <= zeros.length ? among(ones) : not(among(zeros));
}

export function assign(values: Readonly<Record<string, Operand>>): Assignment[] {
  return Object.entries(values).map(([name, value]) => [name, term(value)]);
}

/** Whether the clause only passes on the value of a smaller heap, as g(2n+1) = g(n) does. */
export const passesOn = (clause: Clause): boolean => clause.term.kind === 'variable' && clause.term.name === 'g';
