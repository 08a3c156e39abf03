// Linear systems over GF(2), by Gauss–Jordan elimination in the kernel.
import { Budget, type Limits } from '../core/budget.js';
import { quote, unexpected, type Where } from '../core/errors.js';
import { listOf } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { XorKernel } from './packed.js';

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

/** A system that has been checked. Each equation is `unknowns` coefficients and then its right side, all 0 or 1. */
export class Equations {
  readonly equations: readonly string[];
  readonly unknowns: number;

  constructor(equations: readonly string[], unknowns: number) {
    this.equations = equations;
    this.unknowns = unknowns;
  }
}

const VECTOR_BYTES = 16;
const TABLE_ROWS = 256;

/** A matrix over GF(2) in a kernel's memory, at first all zeros. Rows and columns count from 0. */
class BitMatrix {
  readonly height: number;
  readonly width: number;
  private readonly stride: number;
  private readonly kernel = new XorKernel();
  private readonly at: {
    readonly rows: number;
    readonly pivots: number;
    readonly table: number;
    readonly text: number;
  };
  private readonly bytes: Uint8Array;
  private readonly text: Uint8Array;
  private readonly encoder = new TextEncoder();

  constructor(height: number, width: number, budget: Budget) {
    const { kernel } = this;
    const stride = Math.ceil(width / (8 * VECTOR_BYTES)) * VECTOR_BYTES;
    // The method of four Russians keeps a table of the sums of up to 8 pivot rows. A low matrix touches only part of it.
    budget.require((height + Math.min(2 ** height, TABLE_ROWS)) * stride + width, phrase`the matrix`);
    this.height = height;
    this.width = width;
    this.stride = stride;
    this.at = {
      rows: kernel.allocate(height * stride),
      pivots: kernel.allocate(4 * Math.min(height, width)),
      table: kernel.allocate(TABLE_ROWS * stride),
      text: kernel.allocate(width + VECTOR_BYTES),
    };
    this.bytes = new Uint8Array(kernel.memory.buffer, this.at.rows, height * stride);
    this.text = new Uint8Array(kernel.memory.buffer, this.at.text, width);
  }

  /** `digits` must be `width` characters, each 0 or 1. */
  setRow(row: number, digits: string): void {
    this.encoder.encodeInto(digits, this.text);
    this.kernel.exports.packDigits(this.at.rows + row * this.stride, this.at.text, this.width);
  }

  set(row: number, column: number, bit: number): void {
    this.bytes[row * this.stride + (column >>> 3)] |= bit << (column & 7);
  }

  get(row: number, column: number): number {
    return (this.bytes[row * this.stride + (column >>> 3)] >> (column & 7)) & 1;
  }

  /** Brings the matrix to reduced echelon form, up to the order of its non-zero rows, and gives their pivots' columns. */
  reduce(budget: Budget): Uint32Array {
    const { kernel, height, width, stride, at } = this;
    let rank = 0;
    for (let column = 0; column < width && rank < height; column += 8) {
      budget.check({ unit: phrase`columns`, done: column, total: width });
      rank = kernel.exports.eliminate(at.rows, height, stride, at.pivots, at.table, column / 8, rank);
    }
    return new Uint32Array(kernel.memory.buffer, at.pivots, rank);
  }
}

const ZERO = 0x30;
const DIGITS = /* @__PURE__ */ new Map<unknown, string>([
  [0, '0'],
  [1, '1'],
  [0n, '0'],
  [1n, '1'],
  [false, '0'],
  [true, '1'],
]);

function digitsOf(bits: Bits, what: Where): string {
  const refuse = (item: unknown): never => {
    throw unexpected('out-of-range', what, phrase`only 0 and 1`, typeof item === 'string' ? quote(item) : String(item));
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

function solveEquations({ equations, unknowns }: Equations, budget: Budget): XorSolution {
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

function equationsOf(rows: Iterable<Bits>, b: Bits): Equations {
  const left = Array.from(listOf(rows, 'rows'), (row, i) => digitsOf(row, phrase`row ${i + 1}`));
  const right = digitsOf(b, 'b');
  if (right.length !== left.length)
    throw unexpected('out-of-range', 'b', phrase`${left.length} bits, one a row`, right.length);
  const unknowns = left[0]?.length ?? 0;
  const equations = left.map((row, i) => {
    if (row.length === unknowns) return row + right[i];
    throw unexpected('out-of-range', phrase`row ${i + 1}`, phrase`${unknowns} bits, as in row 1`, row.length);
  });
  return new Equations(equations, unknowns);
}

/**
 * Solves Ax = b over GF(2). `rows` are the rows of A, all of one length, and b has one bit for each.
 * O(rows · columns · rank / 1024).
 * @example solveXorSystem(['110', '011'], '10').solution // '100'
 */
export function solveXorSystem(rows: Iterable<Bits>, b: Bits, limits?: Limits): XorSolution;
/** @internal A system that a reader has checked is not checked again. */
export function solveXorSystem(system: Equations, b: undefined, limits?: Limits): XorSolution;
export function solveXorSystem(rows: Iterable<Bits> | Equations, b: Bits | undefined, limits?: Limits): XorSolution {
  return solveEquations(rows instanceof Equations ? rows : equationsOf(rows, b as Bits), new Budget(limits));
}
