// Finds heaps of a given value in an interval far too long to walk. It tries the likely places, and may miss others.

import type { Budget } from '../core/budget.js';
import { greatest, take } from '../core/enumerate.js';
import { compile, STEPS_PER_TERM, Undefined } from './evaluate.js';
import { evaluator, passesOn, stepOf } from './formula.js';
import { edgesOf, roundNumbers } from './landmarks.js';
import { firstPassing, wordsOf } from './numbers.js';
import type { Formula, Term } from './term.js';

interface Range {
  readonly from: bigint;
  readonly to: bigint;
}

/** Heaps tried at each end of the interval, at first and at last, and around each landmark. */
const [AT_FIRST, AT_LAST, AROUND_LANDMARKS] = [32n, 4096n, 8n];
const EVEN_SPREAD = 64n;
const [FIRST_SOLUTIONS, MOST_CLIMBED] = [8, 65_536];

/** The first heap of a residue class, in or just past the range, at which a rising function reaches the target. */
function solveRising(
  at: (heap: bigint) => bigint,
  target: bigint,
  modulus: bigint,
  residue: bigint,
  range: Range,
  budget: Budget,
): bigint {
  const steps = 2 * STEPS_PER_TERM * wordsOf(range.to);
  const reaches = (quotient: bigint): boolean => {
    budget.tick(steps);
    try {
      return at(quotient * modulus + residue) >= target;
    } catch (error) {
      if (error instanceof Undefined) return false;
      throw error;
    }
  };
  return firstPassing(range.from / modulus, range.to / modulus, reaches) * modulus + residue;
}

/** Solves each direct clause for the target, and then follows the recurrence upwards from what it found. */
function* solutions(
  { clauses, exceptions, modulus }: Formula,
  target: bigint,
  to: bigint,
  budget: Budget,
): Generator<bigint> {
  const solver = (term: Term, residue = 0): ((wanted: bigint) => bigint) => {
    const { value } = stepOf({ term }, modulus);
    return wanted =>
      solveRising(
        heap => value(heap, undefined, budget),
        wanted,
        BigInt(modulus),
        BigInt(residue),
        { from: 0n, to },
        budget,
      );
  };
  const listed = [...exceptions].filter(([, value]) => BigInt(value) === target).map(([heap]) => BigInt(heap));
  const direct = clauses.flatMap(({ residue, term, from, unless }) =>
    from && !unless ? [] : [solver(unless?.term ?? term, residue)(target)],
  );
  const found = new Set([...listed, ...direct]);
  const climbs = clauses.filter(passesOn).map(({ from, residue }) => solver(from as Term, residue));
  const references = clauses.map(({ from }) => from && compile(from, ['n', 'q']));
  const refersTo = (heap: bigint): bigint | undefined =>
    references[Number(heap % BigInt(modulus))]?.([heap, heap / BigInt(modulus)], budget);
  for (const heap of found) {
    yield heap;
    for (const solve of found.size > MOST_CLIMBED ? [] : climbs) {
      const above = solve(heap);
      if (above > heap && above <= to && refersTo(above) === heap) found.add(above);
    }
  }
}

function* ends({ from, to }: Range, count: bigint): Generator<bigint> {
  for (let i = 0n; i < count && from + i <= to; i++) yield* [to - i, from + i];
}

function* near(heaps: Iterable<bigint>): Generator<bigint> {
  for (const heap of heaps) for (let i = -AROUND_LANDMARKS; i <= AROUND_LANDMARKS; i++) yield heap + i;
}

function* likelyHeaps(formula: Formula, range: Range): Generator<bigint> {
  yield* ends(range, AT_FIRST);
  yield* near(edgesOf(formula, range.from, range.to));
}

/** Where the formula reaches the target if it rises from each landmark to the next. */
function* betweenLandmarks(formula: Formula, target: bigint, range: Range, budget: Budget): Generator<bigint> {
  const run = evaluator(formula);
  const { from, to } = range;
  const powers = Array.from({ length: to.toString(2).length }, (_, i) => 1n << BigInt(i));
  for (const marks of [edgesOf(formula, from, to), powers.filter(power => power > from)]) {
    const starts = [...marks, from, to + 1n].sort((a, b) => Number(b - a));
    for (let i = 1; i < starts.length; i++) {
      const piece = { from: starts[i], to: greatest(starts[i], starts[i - 1] - 1n) };
      yield solveRising(heap => run([heap], budget), target, 1n, 0n, piece, budget);
    }
  }
}

function* allHeaps(formula: Formula, target: bigint, range: Range, budget: Budget): Generator<bigint> {
  const { from, to } = range;
  yield* likelyHeaps(formula, range);
  yield* near(solutions(formula, target, to, budget));
  yield* near(betweenLandmarks(formula, target, range, budget));
  yield* ends(range, AT_LAST);
  yield* near(roundNumbers(from, to));
  for (let i = 1n; i < EVEN_SPREAD; i++) yield* near([from + ((to - from) * i) / EVEN_SPREAD]);
}

function* among(
  heaps: Iterable<bigint>,
  formula: Formula,
  target: bigint,
  range: Range,
  budget: Budget,
): Generator<bigint> {
  const { from, to } = range;
  const [run, tried] = [evaluator(formula), new Set<bigint>()];
  for (const heap of heaps) {
    budget.tick(2);
    if (heap < from || heap > to || tried.has(heap)) continue;
    if (run([heap], budget) === target) yield heap;
    if (tried.add(heap).size > to - from) return;
  }
}

/** Heaps in the range to which the formula gives `target`: all of them only if the range is short. */
export function preimages(formula: Formula, target: bigint, range: Range, budget: Budget): Iterable<bigint> {
  return among(allHeaps(formula, target, range, budget), formula, target, range, budget);
}

/** Those that a few tries find. */
export function likelyPreimages(formula: Formula, target: bigint, range: Range, budget: Budget): Iterable<bigint> {
  const heaps = [
    ...likelyHeaps(formula, range),
    ...take(solutions(formula, target, range.to, budget), FIRST_SOLUTIONS),
  ];
  return among(heaps, formula, target, range, budget);
}
