// Compiles terms and formulas into closures over bigints. A truth is 1 or 0.
import type { Budget } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { isPrime, leastFactor, primeCount, wordsOf } from './numbers.js';
import {
  type Arrangement,
  type Assignment,
  type Callee,
  type Clause,
  type Formula,
  type ListNative,
  type ListTerm,
  type Operator,
  PASS_VARIABLES,
  type Pass,
  type PositionFormula,
  passesOn,
  type Routine,
  type Term,
  variablesOf,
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

/** A loop or a recurrence that has taken this many turns may take for ever, so from here on it has a time limit. */
const LONG_CHAIN = 1_000_000;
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
    case 'fold': {
      const [list, fold] = [compileList(term.list, variables), compileFold(term, variables)];
      return (frame, budget) => fold(list(frame, budget), frame, budget);
    }
  }
}

type Block = (frame: bigint[], budget: Budget) => void;

function compileBlock(assignments: readonly Assignment[], variables: readonly string[]): Block {
  const slots = assignments.map(([name]) => variables.indexOf(name));
  const values = assignments.map(([, value]) => compile(value, variables));
  return (frame, budget) => {
    for (let i = 0; i < slots.length; i++) frame[slots[i]] = values[i](frame, budget);
  };
}

/** A function of a list. `frame` begins with the variables that were named when it was compiled. */
export type OfList<Result> = (list: readonly bigint[], frame: readonly bigint[], budget: Budget) => Result;

interface CompiledPass {
  /** Runs the pass, calling `visit` before each step, and gives its last frame. */
  walk(list: readonly bigint[], frame: readonly bigint[], budget: Budget, visit?: Block): bigint[];
  /** The terms that were asked for, which read that frame. */
  readonly compiled: Evaluator[];
}

function compilePass({ start = [], step = [] }: Pass, outer: readonly string[], terms: readonly Term[]): CompiledPass {
  const variables = [...outer, ...PASS_VARIABLES, ...start.map(([name]) => name)];
  const [begin, turn, at] = [compileBlock(start, variables), compileBlock(step, variables), outer.length];
  const walk: CompiledPass['walk'] = (list, given, budget, visit) => {
    const frame = given.slice(0, at);
    frame.push(0n, 0n, BigInt(list.length), 0n);
    begin(frame, budget);
    for (let i = 0; (visit || step.length > 0) && i < list.length; i++, frame[at + 1]++) {
      budget.tick(1 + step.length);
      frame[at] = list[i];
      frame[at + 3] = list[i + 1] ?? -1n;
      visit?.(frame, budget);
      turn(frame, budget);
    }
    return frame;
  };
  return { walk, compiled: terms.map(term => compile(term, variables)) };
}

export function compileFold(
  { pass, result }: Extract<Term, { kind: 'fold' }>,
  outer: readonly string[],
): OfList<bigint> {
  const { walk, compiled } = compilePass(pass, outer, [result]);
  return (list, frame, budget) => compiled[0](walk(list, frame, budget), budget);
}

const WORD = 2n ** 64n;
/** From this length on, a typed array sorts faster than a comparison function. */
const LONG_LIST = 64;

const LIST_NATIVES: Readonly<Record<ListNative, (list: readonly bigint[]) => bigint[]>> = {
  sorted: list =>
    list.length > LONG_LIST && list.every(entry => entry < WORD)
      ? [...BigUint64Array.from(list).sort()]
      : list.toSorted((a, b) => (a < b ? -1 : a > b ? 1 : 0)),
  cancelled(list) {
    const stack: bigint[] = [];
    for (const entry of list) {
      if (stack.at(-1) === entry) stack.pop();
      else stack.push(entry);
    }
    return stack;
  },
};

/** The last step of a list's term: it takes the list that this one is made from. */
export function compileListStep(
  term: Exclude<ListTerm, { kind: 'whole' }>,
  outer: readonly string[],
): OfList<bigint[]> {
  if (term.kind === 'native') {
    return (list, _, budget) => {
      budget.tick(2 * list.length);
      return LIST_NATIVES[term.name](list);
    };
  }
  const { walk, compiled } = compilePass(term.pass, outer, [term.test, term.entry]);
  const [test, entry] = compiled;
  return (list, given, budget) => {
    const kept: bigint[] = [];
    walk(list, given, budget, frame => test(frame, budget) && kept.push(defined(entry(frame, budget))));
    return kept;
  };
}

/** The whole list follows the variables in the frame. */
function compileList(term: ListTerm, variables: readonly string[]): (frame: bigint[], budget: Budget) => bigint[] {
  if (term.kind === 'whole') return frame => (variables.length === 0 ? frame : frame.slice(variables.length));
  const [source, step] = [compileList(term.list, variables), compileListStep(term, variables)];
  return (frame, budget) => step(source(frame, budget), frame, budget);
}

function compileRoutine({ parameters = ['n'], cases = [], start = [], loop, result }: Routine): Evaluator {
  const variables = [...parameters, ...start.map(([name]) => name)];
  const block = (assignments: readonly Assignment[]): Block => compileBlock(assignments, variables);
  const [begin, step, end] = [block(start), block(loop?.step ?? []), compile(result, variables)];
  const test = loop && compile(loop.test, variables);
  const early = cases.map(pair => pair.map(part => compile(part, variables)));
  const stepsPerTurn = 1 + (loop?.step.length ?? 0);
  return (frame, budget) => {
    const steps = stepsPerTurn * wordsOf(frame[0]);
    budget.tick(steps + early.length);
    for (const [applies, value] of early) if (applies(frame, budget)) return value(frame, budget);
    begin(frame, budget);
    for (let turns = 0, own = budget; test?.(frame, own); turns++) {
      if (turns === LONG_CHAIN) own = budget.patience(PATIENCE.formula);
      own.tick(steps);
      step(frame, own);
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

/** The entries in the one form that the arrangement picks. */
export function arranged<Entry extends number | bigint>(
  entries: readonly Entry[],
  { steps, picks }: Arrangement,
): Entry[] {
  const result = [...entries];
  const isBetter = (image: Entry[], best: Entry[]): boolean => {
    const place = image.findIndex((entry, i) => entry !== best[i]);
    return place >= 0 && image[place] < best[place] === (picks === 'least');
  };
  for (const orders of steps) {
    const images = orders.map(order => order.map(place => result[place]));
    const chosen = images.reduce((best, image) => (isBetter(image, best) ? image : best));
    for (const [i, place] of orders[0].entries()) result[place] = chosen[i];
  }
  return result;
}

function positionEvaluator(formula: PositionFormula): Evaluator {
  const { term, parameters, exceptions, arrangement } = formula;
  const run = compile(term, variablesOf(formula));
  return (frame, budget) => {
    budget.tick(STEPS_PER_TERM);
    const listed = exceptions.find(row => frame.every((entry, i) => row[i] === Number(entry)));
    if (listed) return BigInt(listed[frame.length]);
    if (!arrangement) return defined(run(frame, budget));
    const entries = arranged(frame.slice(parameters.length), arrangement);
    return defined(run([...frame.slice(0, parameters.length), ...entries], budget));
  };
}

/** Whether the formula is claimed for these parameters and entries. */
export function scopeTest(formula: Formula | PositionFormula): (frame: bigint[], budget: Budget) => boolean {
  if (formula.kind === 'formula' || !formula.scope) return () => true;
  const run = compile(formula.scope, variablesOf(formula));
  return (frame, budget) => run(frame, budget) === 1n;
}

/** The formula as a function of its heap, or of its parameters and entries. A recurrence is followed without recursion. */
export function evaluator(formula: Formula | PositionFormula): Evaluator {
  if (formula.kind === 'position') return positionEvaluator(formula);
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
