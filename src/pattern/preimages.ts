// Reads a formula backwards over an interval far too long to walk: where it changes, and where it takes a given value.
// Only the likely heaps are tried, so others may be missed.
import type { Budget } from '../core/budget.js';
import { greatest, take } from '../core/enumerate.js';
import { compile, compileClause, evaluator, STEPS_PER_TERM, Undefined } from './evaluate.js';
import { firstPassing, wordsOf } from './numbers.js';
import { subterms } from './rewrite.js';
import { type Formula, passesOn, type Term } from './term.js';

const LARGEST_ROUND_BASE = 10n;
/** Which multiples of a period or a power are taken, counting back from the last. */
const LAST_FEW = [0n, 1n];

function lastMultiples(unit: bigint, to: bigint): bigint[] {
  return LAST_FEW.map(back => to - (to % unit) - back * unit);
}

/** For a term (n + c) mod p: the last heaps up to `to` at which it is 0. For any other remainder, those for c = 0. */
function periodStarts(term: Term, to: bigint): bigint[] {
  if (term.kind !== 'binary' || term.operator !== '%' || term.right.kind !== 'number') return [];
  const { left } = term;
  const isShifted = left.kind === 'binary' && left.left.kind === 'variable' && ['+', '-'].includes(left.operator);
  const offset = isShifted && left.right.kind === 'number' ? (left.operator === '+' ? 1n : -1n) * left.right.value : 0n;
  return lastMultiples(term.right.value, to + offset).map(heap => heap - offset);
}

/** Heaps in `from..to` at which the formula changes course: where its last runs, periods and stretches start, and the last members of its thin sets. */
export function breakpointsOf({ clauses }: Formula, from: bigint, to: bigint): bigint[] {
  const breakpoints = clauses
    .flatMap(({ term }) => subterms(term))
    .flatMap(term => {
      if (term.kind === 'call') return term.callee.kind === 'routine' ? (term.callee.breakpoints?.(to) ?? []) : [];
      if (term.kind !== 'binary' || term.right.kind !== 'number') return [];
      if (term.operator !== '<' && term.operator !== '>') return periodStarts(term, to);
      const bound = term.right.value + (term.operator === '>' ? 1n : 0n);
      return periodStarts(term.left, to).map(start => start + bound);
    });
  return [...new Set(breakpoints)].filter(edge => edge >= from && edge <= to);
}

/** The round numbers in `from..to`, at which functions of digits start afresh. */
function* roundNumbers(from: bigint, to: bigint): Generator<bigint> {
  for (let base = 2n; base <= LARGEST_ROUND_BASE; base++) {
    for (let unit = base; unit <= to; unit *= base) {
      for (const heap of [unit, ...lastMultiples(unit, to)]) if (heap >= from) yield heap;
    }
  }
}

/** The base of each part of the formula that grows as a logarithm. A table tests only the first few values of such a part. */
export function logarithmBases({ clauses, modulus }: Formula): number[] {
  const counted = clauses
    .flatMap(({ term }) => subterms(term))
    .flatMap(term => (term.kind === 'call' && term.callee.kind !== 'formula' ? (term.callee.base ?? []) : []));
  const climbs = modulus > 1 && clauses.some(clause => clause.from && !passesOn(clause));
  return [...new Set(climbs ? [...counted, modulus] : counted)];
}

interface Range {
  readonly from: bigint;
  readonly to: bigint;
}

/** How many heaps are tried at each end of the interval, in the first and the last round, and on each side of a likely heap. */
const [AT_FIRST, AT_LAST, NEIGHBOURS] = [32n, 4096n, 8n];
const EVEN_SPREAD = 64n;
/** How many heaps are found by following a recurrence upwards: in the cheap round, and at most. */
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
    const { value } = compileClause({ term }, modulus);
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
  for (const heap of heaps) for (let i = -NEIGHBOURS; i <= NEIGHBOURS; i++) yield heap + i;
}

function* likelyHeaps(formula: Formula, range: Range): Generator<bigint> {
  yield* ends(range, AT_FIRST);
  yield* near(breakpointsOf(formula, range.from, range.to));
}

/** Where the formula reaches the target if it rises from each breakpoint, or each power of 2, to the next. */
function* betweenBreakpoints(formula: Formula, target: bigint, range: Range, budget: Budget): Generator<bigint> {
  const run = evaluator(formula);
  const { from, to } = range;
  const powers = Array.from({ length: to.toString(2).length }, (_, i) => 1n << BigInt(i));
  for (const breakpoints of [breakpointsOf(formula, from, to), powers.filter(power => power > from)]) {
    const starts = [...breakpoints, from, to + 1n].sort((a, b) => Number(b - a));
    for (let i = 1; i < starts.length; i++) {
      const piece = { from: starts[i], to: greatest(starts[i], starts[i - 1] - 1n) };
      yield solveRising(heap => run([heap], budget), target, 1n, 0n, piece, budget);
    }
  }
}

/** Where the formula's functions, by their own account, have the target or 0. */
function* namedHeaps({ clauses }: Formula, target: bigint, { from }: Range, budget: Budget): Generator<bigint> {
  for (const part of clauses.flatMap(({ term }) => subterms(term))) {
    if (part.kind !== 'call' || part.callee.kind !== 'routine' || !part.callee.firstWith) continue;
    const others = part.inputs.slice(1).flatMap(input => (input.kind === 'number' ? [input.value] : []));
    for (const value of others.length === part.inputs.length - 1 ? [target, 0n] : [])
      yield part.callee.firstWith(value, from, others, budget) ?? from;
  }
}

function* allHeaps(formula: Formula, target: bigint, range: Range, budget: Budget): Generator<bigint> {
  const { from, to } = range;
  yield* namedHeaps(formula, target, range, budget);
  yield* likelyHeaps(formula, range);
  yield* near(solutions(formula, target, to, budget));
  yield* near(betweenBreakpoints(formula, target, range, budget));
  yield* ends(range, AT_LAST);
  yield* near(roundNumbers(from, to));
  for (let i = 1n; i < EVEN_SPREAD; i++) yield* near([from + ((to - from) * i) / EVEN_SPREAD]);
}

function* matching(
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
  return matching(allHeaps(formula, target, range, budget), formula, target, range, budget);
}

/** The preimages that the first, cheap round finds. */
export function likelyPreimages(formula: Formula, target: bigint, range: Range, budget: Budget): Iterable<bigint> {
  const heaps = [
    ...namedHeaps(formula, target, range, budget),
    ...likelyHeaps(formula, range),
    ...take(solutions(formula, target, range.to, budget), FIRST_SOLUTIONS),
  ];
  return matching(heaps, formula, target, range, budget);
}
