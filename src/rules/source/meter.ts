// Counts the work inside a call of a rule. Nothing can interrupt running JavaScript, so a copy of the rule is made in
// which every loop and every function first calls a `Meter`.
import type { AnyNode, CallExpression, NewExpression, Program } from 'acorn';
import { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { FunctionNode, RuleFunction } from '../../search/user-rule.js';
import { helpersUnder, type RuleHelpers } from '../helpers.js';
import { readsArgument } from './arguments.js';
import { type Edit, isFunction, memberName, nodesOf } from './tree.js';

/** The variable that holds the meter in the copy. */
export const METER = 'nimber$meter';

/** Methods that make as many items as their first argument says. */
const SIZED_METHODS = ['from', 'repeat', 'padStart', 'padEnd'];
/** Methods that go through a whole array or string without calling back. */
const SCANNING_METHODS = [
  'includes',
  'indexOf',
  'lastIndexOf',
  'join',
  'split',
  'fill',
  'concat',
  'flat',
  'with',
  'reverse',
  'toReversed',
  'sort',
  'toSorted',
];
const ITEMS_PER_SCAN_STEP = 8;
const BITS_PER_STEP = 64n;
/** A built-in refuses a longer array or string at once. */
const LONGEST = 2 ** 32;
/** A large charge is made in pieces, so that a stop leaves the enclosing budget nearly as it was. */
const PIECE = 4096;

function lengthOf(value: unknown): number {
  const length = value instanceof Set || value instanceof Map ? value.size : (value as ArrayLike<unknown>)?.length;
  return typeof length === 'number' ? length : 0;
}

export const isLazy = (result: unknown): result is Iterable<unknown> =>
  typeof result === 'object' && result !== null && Symbol.iterator in result && !Array.isArray(result);

export class Meter {
  /** What the budget threw. It is thrown again at every later step, so the copy can make no more progress. */
  private stop: { readonly error: unknown } | undefined;
  private budget: Budget | undefined;
  /** The third argument of the copy, whose work counts as its own. */
  private readonly helpers: RuleHelpers = helpersUnder(work => this.spend(work));

  get hasStopped(): boolean {
    return this.stop !== undefined;
  }

  /** Counts the steps of `work`. Whatever the rule made of a stop, the caller gets the stop. */
  run<Result>(budget: Budget, work: () => Result): Result {
    this.budget = budget;
    try {
      return work();
    } finally {
      this.budget = undefined;
      this.tick(0);
    }
  }

  /** Calls a function of the copy, whose node is given. A generator's steps are counted as it is read. */
  call(rule: RuleFunction, node: FunctionNode | undefined, given: readonly unknown[], budget: Budget): unknown {
    const all = readsArgument(node, given.length) ? [...given, this.helpers] : given;
    const result = this.run(budget, () => Reflect.apply(rule, undefined, all));
    return isLazy(result) ? this.read(budget, result) : result;
  }

  /** Counts the steps of an iterator as it is read. */
  *read(budget: Budget, items: Iterable<unknown>): Generator<unknown> {
    const iterator = this.run(budget, () => items[Symbol.iterator]());
    const next = (): IteratorResult<unknown> => this.run(budget, () => iterator.next());
    for (let step = next(); !step.done; step = next()) yield step.value;
  }

  // The copy calls the methods below. Those that take a value give it back.

  tick(steps = 1): void {
    if (this.stop) throw this.stop.error;
    try {
      this.budget?.tick(steps);
    } catch (error) {
      this.stop = { error };
      throw error;
    }
  }

  /** A length, or a list that will be copied. */
  allocate(size: unknown): unknown {
    this.charge(typeof size === 'number' ? size : lengthOf(size));
    return size;
  }

  scan(list: unknown): unknown {
    this.charge(lengthOf(list) / ITEMS_PER_SCAN_STEP);
    return list;
  }

  /** An exponent or a shift, which sets the length of a bigint. */
  raise(bits: unknown): unknown {
    if (typeof bits === 'bigint') this.charge(Number(bits / BITS_PER_STEP));
    return bits;
  }

  private spend<Result>(work: (budget: Budget) => Result): Result {
    this.tick();
    try {
      return work(this.budget ?? new Budget());
    } catch (error) {
      if (error instanceof LimitError) this.stop = { error };
      throw error;
    }
  }

  private charge(steps: number): void {
    for (let left = Math.floor(Math.min(steps, LONGEST)); left > 0; left -= PIECE) this.tick(Math.min(left, PIECE));
  }
}

/** Text to put before and after a piece of the source. */
interface Wrap {
  readonly start: number;
  readonly end: number;
  readonly before: string;
  readonly after: string;
}

const TICK = `${METER}.tick()`;

const around = ({ start, end }: AnyNode, before: string, after: string): Wrap => ({ start, end, before, after });

/** The inner brackets keep a sequence `a, b` one argument. */
const passed = (node: AnyNode, method: keyof Meter): Wrap => around(node, ` ${METER}.${method}((`, '))');

function atEntry(body: AnyNode): Wrap {
  if (body.type !== 'BlockStatement') return around(body, `(${TICK},`, ')');
  return { start: body.start + 1, end: body.end - 1, before: `${TICK};`, after: '' };
}

/** Whether `?.` may skip the rest of the chain, which it could no longer do from inside an argument. */
function maySkip(object: AnyNode): boolean {
  let link = object;
  while (link.type === 'MemberExpression' || link.type === 'CallExpression') {
    if (link.optional) return true;
    link = link.type === 'MemberExpression' ? link.object : link.callee;
  }
  return false;
}

function builtInCharges({ callee, arguments: [first] }: CallExpression | NewExpression): Wrap[] {
  const method = memberName(callee) ?? '';
  const makesArray = callee.type === 'Identifier' && callee.name.endsWith('Array') && callee.name in globalThis;
  if (makesArray || SIZED_METHODS.includes(method)) {
    return first && first.type !== 'SpreadElement' ? [passed(first, 'allocate')] : [];
  }
  if (callee.type !== 'MemberExpression' || !SCANNING_METHODS.includes(method)) return [];
  return callee.object.type === 'Super' || maySkip(callee.object) ? [] : [passed(callee.object, 'scan')];
}

function wrapsOf(node: AnyNode): Wrap[] {
  if (isFunction(node)) return [atEntry(node.body)];
  switch (node.type) {
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [around(node.body, `{${TICK};`, '}')];
    case 'TryStatement':
      return [node.handler?.body, node.finalizer].flatMap(block => (block ? [atEntry(block)] : []));
    case 'CallExpression':
      return builtInCharges(node);
    case 'NewExpression':
      return node.callee.type === 'Identifier' ? builtInCharges(node) : [];
    case 'SpreadElement':
      return [passed(node.argument, 'allocate')];
    case 'BinaryExpression':
    case 'AssignmentExpression':
      if (['**', '<<', '**=', '<<='].includes(node.operator)) return [passed(node.right, 'raise')];
      return node.operator === '=' && memberName(node.left) === 'length' ? [passed(node.right, 'allocate')] : [];
    default:
      return [];
  }
}

/** The insertions that make a module's text count its steps. They add no line. */
export function meteringEdits(tree: Program): Edit[] {
  // Where several meet at one index, the inner ones close first, and then the outer ones open first.
  const wraps = nodesOf(tree)
    .flatMap(wrapsOf)
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });
  return [
    ...wraps.toReversed().map(({ end, after }) => insertion(end, after)),
    ...wraps.map(({ start, before }) => insertion(start, before)),
  ];
}
