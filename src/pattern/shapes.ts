// Describes a short table y = h(x), where x is some function of the heap that takes few values in any prefix.
import type { Budget } from '../core/budget.js';
import { cycleTerm } from './cycle.js';
import { compile } from './evaluate.js';
import { digitCount, lowBit, odious, trailingZeros } from './routines/digits.js';
import { binary, call, choice, literal, plus, type Subject, type Term, term } from './term.js';

export type Point = readonly [x: number, y: number];

/** Holds for the points it was fitted to. `at` gives NaN where it does not apply. */
interface Shape {
  at(x: number): number;
  of(x: Term): Term;
}

const LONGEST_CYCLE = 16;
/** How many of the first points may lie off the shape. */
const LONGEST_HEAD = 3;
/** How many points a shape must pass through beyond those that determine it. */
const SPARE_POINTS = 2;
const FEWEST_ON_CURVE = 4;
/** The steps charged for building and compiling the curves. */
const STEPS_FOR_CURVES = 400;
/** 2^x must stay exact. */
const LAST_ON_CURVE = 48;

function cycleThrough(points: readonly Point[], period: number, of: Subject): Shape | undefined {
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

/** The sequences that coin-turning games give, and so the games that hide one in their digits or exponents. */
function curves(budget: Budget): Shape[] {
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

function* shapesThrough(points: readonly Point[], of: Subject, budget: Budget): Generator<Shape> {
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
export function* termsThrough(points: readonly Point[], x: Term, of: Subject, budget: Budget): Generator<Term> {
  for (let head = 0; head <= Math.min(LONGEST_HEAD, points.length - 1); head++) {
    for (const shape of shapesThrough(points.slice(head), of, budget)) {
      const off = points.slice(0, head).filter(([at, y]) => shape.at(at) !== y);
      if (head > 0 && off.at(-1) !== points[head - 1]) continue;
      // Where only a few heaps have those x, it is shorter to list the heaps as exceptions.
      for (let skipped = 0; skipped <= off.length; skipped++) {
        const listed = off.slice(skipped);
        yield listed.reduceRight((rest, [at, y]) => choice(binary(x, '==', at), literal(y, of), rest), shape.of(x));
      }
    }
  }
}
