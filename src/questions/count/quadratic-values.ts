// The values of a term that knows a heap only by its place among the squares, or a like sequence. There are 10^9 runs
// between those up to 10^18, but their lengths rise evenly, so the lengths of many add up as an arithmetic series.
import type { Budget } from '../../core/budget.js';
import { compile } from '../../pattern/evaluate.js';
import { firstPassing } from '../../pattern/numbers.js';
import { fingerprint, subterms } from '../../pattern/rewrite.js';
import { squareRoot } from '../../pattern/routines.js';
import { call, type Routine, type Term } from '../../pattern/term.js';
import type { CellEvaluator, Scope } from './cell-terms.js';
import { type Cell, combined, constant, type Linear, overCells } from './cells.js';
import { usesOf } from './loop-values.js';
import { countBelow, lastOf, type Progression, single, withStep } from './progressions.js';

/** Member k, from 0, is start + gap·k + rise·k(k − 1)/2. Run k is the heaps from it to the next; run −1 is those before. */
interface Quadratic {
  readonly start: bigint;
  readonly gap: bigint;
  readonly rise: bigint;
}

/** What a call gives: whether its input is a member, or else the number of its run plus `offset`. */
interface Reading {
  readonly sequence: Quadratic;
  readonly offset?: bigint;
}

const SQUARES: Quadratic = { start: 0n, gap: 1n, rise: 2n };
/** A reading is compared with its routine at the ends of these runs. */
const COMPARED_RUNS = [0n, 1n, 2n, 3n, 1000n, 1_000_000_007n];

const member = ({ start, gap, rise }: Quadratic, k: bigint): bigint => start + gap * k + (rise * k * (k - 1n)) / 2n;

/** The sequences of sequences.ts that need no loop are the quadratics, and their first breakpoints are their first members. */
function sequenceOf({ name, loop, start = [], breakpoints }: Routine): Quadratic | undefined {
  if (name === squareRoot().name || name === 'is_square') return SQUARES;
  if (loop || !breakpoints || start.length === 0) return undefined;
  let last = 1n;
  while (last < Number.MAX_SAFE_INTEGER && breakpoints(last).length < 3) last *= 2n;
  const third = firstPassing(0n, last, to => breakpoints(to).length >= 3);
  const [a, b, c] = breakpoints(third).sort((x, y) => Number(x - y));
  return c !== undefined && c - b > b - a ? { start: a, gap: b - a, rise: c - 2n * b + a } : undefined;
}

function readingOf(routine: Routine, budget: Budget): Reading | undefined {
  const sequence = sequenceOf(routine);
  if (!sequence) return undefined;
  const run = compile(call(routine, 'n'), ['n']);
  const offset = routine.isTest ? undefined : run([sequence.start], budget);
  const agrees = COMPARED_RUNS.every(k => {
    const [first, last] = [member(sequence, k), member(sequence, k + 1n) - 1n];
    const expected = (heap: bigint): bigint => (offset === undefined ? BigInt(heap === first) : k + offset);
    return [first, last].every(heap => run([heap], budget) === expected(heap));
  });
  return agrees ? { sequence, offset } : undefined;
}

/** Undefined unless the term uses n only as the input of such calls, all on one sequence. */
export function quadraticValues(
  term: Term,
  heaps: readonly Progression[],
  evaluator: CellEvaluator,
): Progression[] | undefined {
  const { budget } = evaluator;
  const calls = subterms(term).flatMap(part => {
    if (part.kind !== 'call' || part.callee.kind !== 'routine' || part.inputs.length !== 1) return [];
    const reading = part.inputs[0].kind === 'variable' && readingOf(part.callee, budget);
    return reading ? [{ part, ...reading }] : [];
  });
  if (calls.length < usesOf('n', term) || new Set(calls.map(({ sequence }) => fingerprint(sequence))).size !== 1)
    return undefined;
  const [{ sequence }] = calls;
  const startOf = (k: bigint): bigint => (k < 0n ? 0n : member(sequence, k));
  const runOf = (heap: bigint): bigint => firstPassing(0n, heap, k => member(sequence, k) > heap) - 1n;
  const valueIn = (cell: Cell, isMember: boolean): Linear => {
    const known = (offset: bigint | undefined): Linear =>
      offset === undefined ? constant(BigInt(isMember)) : combined(cell.member, offset, constant(1n));
    const scope: Scope = new Map(calls.map(({ part, offset }) => [part, known(offset)]));
    return evaluator.natural(term, scope, cell);
  };

  function* valuesOf(range: Progression): Generator<Progression> {
    const { weight } = range;
    const between = (from: bigint, past: bigint): bigint => countBelow(range, past) - countBelow(range, from);
    const members = (k: bigint): bigint => (k < 0n ? 0n : between(startOf(k), startOf(k) + 1n));
    const others = (k: bigint): bigint => between(startOf(k), startOf(k + 1n)) - members(k);
    const [low, high] = [runOf(range.first), runOf(lastOf(range))];
    // Runs 0 and 1 may hold nothing but their member. Among later whole runs that are 2·step apart, `members` is constant
    // and `others` is linear.
    const inner = low < 1n ? 2n : low + 1n;
    const ends = new Set([low, 0n, 1n, high].filter(k => k >= low && k <= high && (k < inner || k === high)));
    const whole = withStep({ first: inner, step: 1n, count: high - inner, weight }, 2n * range.step);
    for (const runs of [[...ends].map(k => single(k, weight)), whole]) {
      for (const same of runs) {
        budget.tick();
        if (members(same.first) > 0n)
          yield* overCells(same, cell => cell.valuesOf(valueIn(cell, true), weight), budget);
        const onCell = (cell: Cell): Progression[] => {
          const [first, last] = cell.bounds(cell.member);
          const count = (cell.size * (others(first) + others(last))) / 2n;
          return count === 0n ? [] : [single(cell.fixed(valueIn(cell, false)), weight * count)];
        };
        for (const values of overCells(same, onCell, budget)) yield* values;
      }
    }
  }
  return heaps.flatMap(range => [...valuesOf(range)]);
}
