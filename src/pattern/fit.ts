// Terms that pass through a short table of points (x, y), as `x mod 3` or `2^x - 1` do. The families use them where x is
// a residue, or a function of the heap that takes few values, such as the number of its digits.
import type { Budget } from '../core/budget.js';
import { byCost, termCost } from './cost.js';
import { compile } from './evaluate.js';
import { stretchesOf, stretchTerm } from './families/stretches.js';
import { digitCount, lowBit, odious, trailingZeros } from './routines.js';
import {
  affine,
  binary,
  call,
  choice,
  literal,
  over,
  plus,
  type Term,
  tabulate,
  term,
  times,
  type ValueOrOutcome,
} from './term.js';

const LONGEST_INNER_CYCLE = 64;
const MOST_PATCHES = 2;
/** A table this short reads best as it is. */
const SHORT_TABLE = 12;
/** A longer table is not listed if it can be written as stretches. */
const LONG_TABLE = 1024;

/** How many entries a list of the table would show: for outcomes, only the rarer ones. */
function listedCount(table: readonly number[], of: ValueOrOutcome): number {
  const losses = table.reduce((count, value) => count + value, 0);
  return of === 'values' ? table.length : Math.min(losses, table.length - losses);
}

/** Ways to write the entry of `table` at `index`, which lies within it. */
function* tableTerms(table: readonly number[], index: Term, of: ValueOrOutcome): Generator<Term> {
  const stretches = table.length > SHORT_TABLE ? stretchesOf(table, of) : undefined;
  if (!stretches || listedCount(table, of) <= LONG_TABLE) yield tabulate(table, index, of);
  yield* runTerms(table, index, of);
  if (stretches) yield stretchTerm(table, stretches, index, of);
}

/** A table of one run and the rest, or of runs of one length. */
function* runTerms(table: readonly number[], index: Term, of: ValueOrOutcome): Generator<Term> {
  const run = table.findIndex(value => value !== table[0]);
  if (run < 2) return;
  if (of === 'outcomes' && !table.includes(table[0], run)) {
    yield table[0] === 1 ? binary(index, '<', run) : binary(index, '>', run - 1);
  } else if (table.every((value, i) => value === table[i - (i % run)])) {
    const firsts = table.filter((_, i) => i % run === 0);
    yield tabulate(firsts, over(index, run), of);
  }
}

/** A long table that repeats a short one, but for an entry or two. */
function* patchedCycles(table: readonly number[], index: Term, of: ValueOrOutcome): Generator<Term> {
  if (table.length <= SHORT_TABLE) return;
  for (let length = 2; length <= Math.min(LONGEST_INNER_CYCLE, table.length / 3); length++) {
    const patches: number[] = [];
    for (let i = length; i < table.length && patches.length <= MOST_PATCHES; i++) {
      if (table[i] !== table[i % length]) patches.push(i);
    }
    if (patches.length > MOST_PATCHES) continue;
    const inner = tabulate(table.slice(0, length), binary(index, '%', length), of);
    yield patches.reduce((rest, i) => choice(binary(index, '==', i), literal(table[i], of), rest), inner);
    if (patches.length === 0 || table.length > LONG_TABLE) return;
  }
}

/** A cycle of values may have fewer stretches if it is read from another place, as ⌊((x - 1) mod 100)/7⌋ is. */
function* turnedCycles(table: readonly number[], x: Term, leastX: number): Generator<Term> {
  const stretches = table.length > SHORT_TABLE ? stretchesOf(table, 'values') : undefined;
  if (!stretches || stretches.length === 1) return;
  for (const start of new Set([stretches[1].start, stretches[stretches.length - 1].start])) {
    const turned = table.slice(start).concat(table.slice(0, start));
    const fewer = stretchesOf(turned, 'values');
    if (!fewer || fewer.length >= stretches.length) continue;
    // A negative number has no remainder here.
    const shifted = plus(x, start <= leastX ? -start : table.length - start);
    yield stretchTerm(turned, fewer, binary(shifted, '%', table.length), 'values');
  }
}

function* cycleTerms(
  table: readonly number[],
  saltus: number,
  x: Term,
  of: ValueOrOutcome,
  leastX: number,
): Generator<Term> {
  const period = table.length;
  const residue = binary(x, '%', period);
  if (saltus === 0) {
    yield* patchedCycles(table, residue, of);
    yield* tableTerms(table, residue, of);
    if (of === 'values') yield* turnedCycles(table, x, leastX);
    return;
  }
  const offset = table.reduce((most, value, r) => Math.max(most, period * value - saltus * r), -Infinity);
  if (table.every((value, r) => value === Math.floor((saltus * r + offset) / period))) {
    yield over(affine(saltus, x, offset), period);
    yield plus(over(affine(saltus, x, offset - period * table[0]), period), table[0]);
  }
  if (saltus % period === 0) {
    const rest = table.map((value, r) => value - (saltus / period) * r);
    yield plus(times(saltus / period, x), tabulate(rest, residue, of));
  }
  for (const entry of tableTerms(table, residue, of)) yield plus(times(saltus, over(x, period)), entry);
}

/** The shortest term found for table[x mod p] + saltus·⌊x/p⌋, where p is the table's length and x ≥ `leastX`. */
export function cycleTerm(table: readonly number[], saltus: number, x: Term, of: ValueOrOutcome, leastX = 0): Term {
  return byCost(cycleTerms(table, saltus, x, of, leastX), termCost)[0];
}

export type Point = readonly [x: number, y: number];

/** A function through some points, as numbers and as a term. `at` gives NaN where it does not apply. */
interface Fit {
  at(x: number): number;
  of(x: Term): Term;
}

const LONGEST_CYCLE = 16;
/** How many of the first points may lie off the fit. */
const LONGEST_HEAD = 3;
/** How many points a fit must pass through beyond those that determine it. */
const SPARE_POINTS = 2;
const FEWEST_ON_CURVE = 4;
/** The steps charged for building and compiling the curves. */
const STEPS_FOR_CURVES = 400;
/** 2^x must stay exact. */
const LAST_ON_CURVE = 48;

function cycleThrough(points: readonly Point[], period: number, of: ValueOrOutcome): Fit | undefined {
  const [x0, y0] = points[0];
  const [x1, y1] = points.find(([x]) => x > x0 && (x - x0) % period === 0) ?? [];
  if (x1 === undefined || y1 === undefined) return undefined;
  const saltus = ((y1 - y0) * period) / (x1 - x0);
  if (!Number.isInteger(saltus) || (saltus !== 0 && of === 'outcomes') || (saltus < 0 && period > 1)) return undefined;
  if (points.length < Math.max(2 * period, period + Math.sign(Math.abs(saltus)) + SPARE_POINTS)) return undefined;
  const table = new Array<number>(period).fill(Number.NaN);
  for (const [x, y] of points) table[x % period] = y - saltus * Math.floor(x / period);
  const at = (x: number): number => table[x % period] + saltus * Math.floor(x / period);
  if (table.includes(Number.NaN) || points.some(([x, y]) => at(x) !== y)) return undefined;
  return { at, of: x => cycleTerm(table, saltus, x, of) };
}

/** The values of the classic coin-turning games. They recur in games whose bits or exponents play the part of coins. */
function curves(budget: Budget): Fit[] {
  const plain = [lowBit(), odious(), trailingZeros(2), digitCount(2)].map(routine => (x: Term) => call(routine, x));
  const powers = [0, -1].map(offset => (x: Term) => plus(binary(1, '<<', x), offset));
  return [...plain, ...powers].flatMap(curve => {
    const run = compile(curve(term('x')), ['x']);
    return [0, -1, 1, -2].map(shift => ({
      at: (x: number) => (x + shift < 0 || x > LAST_ON_CURVE ? Number.NaN : Number(run([BigInt(x + shift)], budget))),
      of: (x: Term) => curve(plus(x, shift)),
    }));
  });
}

function* fitsThrough(points: readonly Point[], of: ValueOrOutcome, budget: Budget): Generator<Fit> {
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    budget.tick(4 + (points.length >> 2));
    const cycle = cycleThrough(points, period, of);
    if (!cycle) continue;
    yield cycle;
    return;
  }
  if (of === 'outcomes' || points.length < FEWEST_ON_CURVE || points[points.length - 1][0] > LAST_ON_CURVE) return;
  budget.tick(STEPS_FOR_CURVES);
  yield* curves(budget).filter(curve => points.every(([x, y]) => curve.at(x) === y));
}

/** Terms in `x` that pass through the points, which ascend, or through all but the first few. */
export function* termsThrough(points: readonly Point[], x: Term, of: ValueOrOutcome, budget: Budget): Generator<Term> {
  for (let head = 0; head <= Math.min(LONGEST_HEAD, points.length - 1); head++) {
    for (const fit of fitsThrough(points.slice(head), of, budget)) {
      const off = points.slice(0, head).filter(([at, y]) => fit.at(at) !== y);
      if (head > 0 && off.at(-1) !== points[head - 1]) continue;
      // Where only a few heaps have those x, it is shorter to list the heaps as exceptions.
      for (let skipped = 0; skipped <= off.length; skipped++) {
        const listed = off.slice(skipped);
        yield listed.reduceRight((rest, [at, y]) => choice(binary(x, '==', at), literal(y, of), rest), fit.of(x));
      }
    }
  }
}
