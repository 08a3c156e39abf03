import { Budget, type Limits } from '../core/budget.js';
import { quote, unexpected } from '../core/errors.js';
import { listOf } from '../core/integers.js';
import { BitMatrix } from './bit-matrix.js';

/** A vector over GF(2): a string such as '0110', or a list of zeros and ones. */
export type Bits = string | Iterable<number | bigint | boolean>;

/** Vectors are strings of 0 and 1, with the first unknown on the left. */
export type XorSolution = {
  /** The rank of A. */
  readonly rank: number;
  /** A basis of the solutions of Ax = 0, one vector for each free unknown. Each is made when it is asked for. */
  kernel(): IterableIterator<string>;
} & (
  | {
      /** The solution whose free unknowns are 0. */
      readonly solution: string;
      readonly contradiction?: undefined;
    }
  | {
      readonly solution: undefined;
      /** Equations, from 1, that add up to 0 = 1. */
      readonly contradiction: number[];
    }
);

const ZERO = 0x30;
const DIGITS = /* @__PURE__ */ new Map<unknown, string>([
  [0, '0'],
  [1, '1'],
  [0n, '0'],
  [1n, '1'],
  [false, '0'],
  [true, '1'],
]);

function digitsOf(bits: Bits, what: string): string {
  const refuse = (item: unknown): never => {
    throw unexpected('todo', what, 'only 0 and 1', typeof item === 'string' ? quote(item) : String(item));
  };
  if (typeof bits !== 'string') return Array.from(listOf(bits, what), bit => DIGITS.get(bit) ?? refuse(bit)).join('');
  const other = /[^01]/u.exec(bits);
  return other ? refuse(other[0]) : bits;
}

/** In a reduced matrix, the x for which the columns that x picks add up to the given one, from pivot columns alone. */
function combination(matrix: BitMatrix, pivots: Uint32Array, column: number): Uint8Array {
  const digits = new Uint8Array(matrix.width).fill(ZERO);
  for (let row = 0; row < pivots.length; row++) digits[pivots[row]] += matrix.get(row, column);
  return digits;
}

/** Fredholm's alternative: if Ax = b has no solution, then yA = 0 with yb = 1 has one. */
function contradictionIn(equations: readonly string[], unknowns: number, budget: Budget): number[] {
  const matrix = new BitMatrix(unknowns + 1, equations.length + 1, budget);
  for (const [i, equation] of equations.entries()) {
    for (let j = 0; j <= unknowns; j++) matrix.set(j, i, equation.charCodeAt(j) - ZERO);
    budget.tick();
  }
  matrix.set(unknowns, equations.length, 1);
  const digits = combination(matrix, matrix.reduce(budget), equations.length);
  return equations.flatMap((_, i) => (digits[i] === ZERO ? [] : [i + 1]));
}

/** Each equation is its `unknowns` coefficients and then its right side, all checked to be 0 or 1. */
export function solveEquations(equations: readonly string[], unknowns: number, budget: Budget): XorSolution {
  const matrix = new BitMatrix(equations.length, unknowns + 1, budget);
  for (const [i, equation] of equations.entries()) matrix.setRow(i, equation);
  const pivots = matrix.reduce(budget);
  const bound = new Set(pivots);
  const decoder = new TextDecoder();
  const text = (digits: Uint8Array): string => decoder.decode(digits.subarray(0, unknowns));
  function* kernel(): IterableIterator<string> {
    for (let column = 0; column < unknowns; column++) {
      if (!bound.has(column)) yield text(combination(matrix, pivots, column).fill(ZERO + 1, column, column + 1));
    }
  }
  if (!bound.has(unknowns)) return { solution: text(combination(matrix, pivots, unknowns)), rank: bound.size, kernel };
  const contradiction = contradictionIn(equations, unknowns, budget);
  return { solution: undefined, contradiction, rank: bound.size - 1, kernel };
}

/** Solves Ax = b over GF(2). `rows` are the rows of A, and b has one bit for each. O(rows · columns · rank / 1024). */
export function solveXorSystem(rows: Iterable<Bits>, b: Bits, limits?: Limits): XorSolution {
  const left = Array.from(listOf(rows, 'rows'), (row, i) => digitsOf(row, `row ${i + 1}`));
  const right = digitsOf(b, 'b');
  if (right.length !== left.length)
    throw unexpected('todo', 'b', `${left.length} bits, one a row`, String(right.length));
  const unknowns = left[0]?.length ?? 0;
  const equations = left.map((row, i) => {
    if (row.length !== unknowns)
      throw unexpected('todo', `row ${i + 1}`, `${unknowns} bits, as in row 1`, String(row.length));
    return row + right[i];
  });
  return solveEquations(equations, unknowns, new Budget(limits));
}
