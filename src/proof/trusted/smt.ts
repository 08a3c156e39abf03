// Asks in SMT-LIB whether an expression can be true. It is written in linear integer arithmetic, or, if it has a bit
// operator, on bit vectors so wide that nothing overflows. Either script is satisfiable if the expression is.

import { bitLength } from '../../core/integers.js';
import type { Phrase } from '../../core/phrase.js';
import {
  type Compound,
  type Expression,
  hasBitOperator,
  isCompound,
  isTest,
  linearOf,
  type Model,
  magnitude,
  partsOf,
  rangeOf,
  type Variable,
} from './logic.js';

export interface Query {
  readonly script: string;
  readonly variables: readonly Variable[];
  /** Of its bit vectors, if it has them. */
  readonly width?: number;
  /** The most that the solver may spend, in its own units. */
  readonly effort?: number;
}

/** What the solver printed for the script; after `sat`, the variables' values in their order; and the effort that it used. */
export interface Reply {
  readonly output: string;
  readonly values: readonly bigint[];
  readonly effort: number;
  /** Why the driver has no solver to ask. */
  readonly noSolver?: Phrase;
}

/** Work that needs the solver. Its driver answers each query, so the same code serves a synchronous and an asynchronous one. */
export type Asking<Result> = Generator<Query, Result, Reply>;

/** Only `unsat` is a proof. A model of an abstraction may fail to satisfy the expression itself. */
export type Answer = { readonly kind: 'unsat' | 'unknown' } | { readonly kind: 'sat'; readonly model: Model };

/** A division by a larger constant is treated as one by a parameter, which the solver finds far easier. */
const LARGEST_PLAIN_DIVISOR = 128n;

/** An expression with more is about digits, and is far easier on bit vectors. */
const MOST_HALVINGS = 24;

const isPowerOfTwo = (item: Expression): item is bigint =>
  typeof item === 'bigint' && item > 0n && (item & (item - 1n)) === 0n;

/** The suffix keeps it apart from the words of SMT-LIB, and from the names of shared parts. */
export const symbolOf = ({ name }: Variable): string => `${name}.`;

/** How one theory writes integers. `x` and `y` are the operands as written. */
interface Theory {
  readonly sort: string;
  number(value: bigint): string;
  atMost(x: string, y: string): string;
  sum(terms: readonly string[]): string;
  scaled(factor: string, term: string): string;
  operation(item: Compound, x: string, y: string): string;
  /** Declarations and lemmas for what `operation` has used, which follow the part that needed them. */
  readonly pending: string[];
}

/**
 * A product q·m of two unknowns is a variable of its own. All that is said of it are true lemmas on the multiples of one
 * m, so the arithmetic stays linear. A division by m is x = q·m + r.
 */
class Integers implements Theory {
  readonly sort = 'Int';
  readonly pending: string[] = [];
  /** By m as written, and then by q. */
  private readonly multiples = new Map<string, Map<string, string>>();
  private readonly quotients = new Map<string, string>();
  private count = 0;

  number = (value: bigint): string => (value < 0n ? `(- ${-value})` : String(value));
  atMost = (x: string, y: string): string => `(<= ${x} ${y})`;
  sum = (terms: readonly string[]): string => `(+ ${terms.join(' ')})`;
  scaled = (factor: string, term: string): string => `(* ${factor} ${term})`;

  operation({ operator, operands: [, divisor] }: Compound, x: string, y: string): string {
    if (operator === 'times') return this.multiple(x, y);
    if (!isCompound(divisor) && (divisor as bigint) <= LARGEST_PLAIN_DIVISOR) return `(${operator} ${x} ${y})`;
    const quotient = this.quotients.get(`${x} ${y}`) ?? this.fresh('quotient');
    const rest = `(- ${x} ${this.multiple(quotient, y)})`;
    if (!this.quotients.has(`${x} ${y}`))
      this.pending.push(`(assert (=> (< 0 ${y}) (and (<= 0 ${rest}) (< ${rest} ${y}))))`);
    this.quotients.set(`${x} ${y}`, quotient);
    return `(ite (< 0 ${y}) ${operator === 'div' ? quotient : rest} 0)`;
  }

  private fresh(stem: string): string {
    this.pending.push(`(declare-const ${stem}${++this.count} Int)`);
    return stem + this.count;
  }

  private multiple(q: string, m: string): string {
    const others = this.multiples.get(m) ?? new Map([['0', '0']]);
    const known = others.get(q);
    if (known) return known;
    const product = this.fresh('product');
    this.pending.push(`; ${product} stands for (* ${q} ${m})`);
    for (const [other, its] of others)
      this.pending.push(`(assert (multiples (- ${q} ${other}) ${m} (- ${product} ${its})))`);
    this.multiples.set(m, others.set(q, product));
    return product;
  }
}

const MULTIPLES = `; True whenever p = q*m.
(define-fun multiples ((q Int) (m Int) (p Int)) Bool
  (and (=> (= q 0) (= p 0)) (=> (= q 1) (= p m)) (=> (= q (- 1)) (= p (- m)))
       (=> (and (<= 0 m) (<= 2 q)) (<= (* 2 m) p)) (=> (and (<= 0 m) (<= q (- 2))) (<= p (* (- 2) m)))))`;

/** Signed, in two's complement. */
class BitVectors implements Theory {
  readonly sort: string;
  readonly pending: string[] = [];
  private readonly width: number;

  constructor(width: number) {
    this.sort = `(_ BitVec ${width})`;
    this.width = width;
  }

  number = (value: bigint): string => `(_ bv${BigInt.asUintN(this.width, value)} ${this.width})`;
  atMost = (x: string, y: string): string => `(bvsle ${x} ${y})`;
  sum = (terms: readonly string[]): string => `(bvadd ${terms.join(' ')})`;
  scaled = (factor: string, term: string): string =>
    factor === this.number(-1n) ? `(bvneg ${term})` : `(bvmul ${factor} ${term})`;

  operation({ operator, operands: [, divisor] }: Compound, x: string, y: string): string {
    if (operator !== 'div' && operator !== 'mod')
      return `(${operator === 'times' ? 'bvmul' : `bv${operator}`} ${x} ${y})`;
    if (isPowerOfTwo(divisor)) {
      const places = BigInt(bitLength(divisor) - 1);
      return operator === 'div' ? `(bvashr ${x} ${this.number(places)})` : `(bvand ${x} ${this.number(divisor - 1n)})`;
    }
    const [rest, zero] = [`(bvsmod ${x} ${y})`, this.number(0n)];
    return `(ite (bvslt ${zero} ${y}) ${operator === 'mod' ? rest : `(bvsdiv (bvsub ${x} ${rest}) ${y})`} ${zero})`;
  }
}

/** Room for every integer in it, its sign, and the x − r of a division. Undefined if one has no bound. */
function widthFor(parts: readonly Compound[]): number | undefined {
  const integers = parts.flatMap(part => (isTest(part) ? [] : [part, ...part.operands]));
  const ends = integers
    .filter(item => !isTest(item))
    .map(rangeOf)
    .flatMap(({ least, most }) => [least, most]);
  return ends.includes(undefined)
    ? undefined
    : 2 + (ends as bigint[]).reduce((bits, end) => Math.max(bits, bitLength(magnitude(end))), 1);
}

function written(item: Compound, theory: Theory, text: (operand: Expression) => string): string {
  const [x, y, z] = item.operands.slice(0, 3).map(text);
  switch (item.operator) {
    case 'sum': {
      const { constant, terms } = linearOf(item);
      const multiples = terms.map(([factor, term]) =>
        factor === 1n ? text(term) : theory.scaled(text(factor), text(term)),
      );
      const summands = constant === 0n ? multiples : [...multiples, text(constant)];
      return summands.length === 1 ? summands[0] : theory.sum(summands);
    }
    case 'if':
      return `(ite ${x} ${y} ${z})`;
    case 'isZero':
      return `(= ${x} ${text(0n)})`;
    case 'isNatural':
      return theory.atMost(text(0n), x);
    case 'not':
      return `(not ${x})`;
    case 'all':
      return `(and ${item.operands.map(text).join(' ')})`;
    default:
      return theory.operation(item, x, y);
  }
}

/** Undefined for a bit operator on integers without a bound. */
export function queryOf(test: Expression): Query | undefined {
  const parts = partsOf(test);
  const halvings = parts.filter(({ operator, operands: [, divisor] }) => operator === 'div' && isPowerOfTwo(divisor));
  const isLinear = parts.every(
    ({ operator, operands: [, y] }) => !['times', 'div', 'mod'].includes(operator) || !isCompound(y),
  );
  const width = hasBitOperator(test)
    ? widthFor(parts)
    : isLinear && halvings.length > MOST_HALVINGS
      ? (widthFor(parts) ?? 0)
      : 0;
  if (width === undefined) return undefined;
  const theory: Theory = width > 0 ? new BitVectors(width) : new Integers();
  const [names, lines] = [new Map<Compound, string>(), [] as string[]];
  const text = (item: Expression): string =>
    isCompound(item) ? (names.get(item) as string) : typeof item === 'bigint' ? theory.number(item) : String(item);
  for (const part of parts) {
    const name = part.operator === 'variable' ? symbolOf(part) : `e${names.size}`;
    names.set(part, name);
    if (part.operator === 'variable') {
      lines.push(`(declare-const ${name} ${theory.sort})`);
      if (part.least !== undefined) lines.push(`(assert ${theory.atMost(text(part.least), name)})`);
      if (part.most !== undefined) lines.push(`(assert ${theory.atMost(name, text(part.most))})`);
    } else {
      const body = written(part, theory, text);
      lines.push(...theory.pending.splice(0), `(define-fun ${name} () ${isTest(part) ? 'Bool' : theory.sort} ${body})`);
    }
  }
  const lemma = lines.some(line => line.startsWith('(assert (multiples')) ? [MULTIPLES] : [];
  const script = [
    `(set-logic ${width > 0 ? 'QF_BV' : 'QF_LIA'})`,
    ...lemma,
    ...lines,
    `(assert ${text(test)})`,
    '(check-sat)\n',
  ].join('\n');
  return { script, variables: parts.filter(({ operator }) => operator === 'variable'), ...(width > 0 && { width }) };
}

/** Whether the test can be true, with each variable in its range. */
export function* satisfy(test: Expression): Asking<Answer> {
  if (test === false) return { kind: 'unsat' };
  const query = queryOf(test);
  if (!query) return { kind: 'unknown' };
  const { output, values } = yield query;
  if (output.trim() === 'unsat') return { kind: 'unsat' };
  if (output.trim() !== 'sat' || values.length !== query.variables.length) return { kind: 'unknown' };
  const signed = (value: bigint): bigint => (query.width ? BigInt.asIntN(query.width, value) : value);
  return { kind: 'sat', model: new Map(query.variables.map((own, i) => [own, signed(values[i])])) };
}
