// A heap's value from that of one smaller heap: g(3n+1) = g(2n), g(2n) = 2·g(n) + 1, g(n) = g(⌊n/12⌋).
import type { Budget } from '../../core/budget.js';
import { MOST_EXCEPTIONS, type Sample } from '../sample.js';
import { affine, type Clause, not, over, plus, type Subject, type Term, term } from '../term.js';
import { type ClauseKind, type ResidueClass, scattered } from './clause-kind.js';

const LARGEST_DIVISOR = 100;
/** How far the smaller heap may lie outside the obvious range of offsets: for any modulus, and for one up to 4. */
const [SLACK, WIDE_SLACK, SMALL_MODULUS] = [2, 64, 4];
/** Up to this modulus the value may be changed on its way up, and not only passed on. */
const LARGEST_CHANGING = 16;
const LARGEST_FACTOR = 16;
/** How often the value must change at heaps that the recurrence, and not its opening, accounts for. */
const FEWEST_CHANGES = 4;

/** g(heap) = factor·g(smaller) + offset */
type Line = readonly [factor: number, offset: number];
const SAME: Line = [1, 0];
const OPPOSITE: Line = [-1, 1];

interface Reference {
  at(heap: number): number;
  from(): Term;
}

function* references({ modulus, residue }: ResidueClass): Generator<Reference> {
  for (let divisor = 2; modulus === 1 && divisor <= LARGEST_DIVISOR; divisor++) {
    for (let offset = -SLACK; offset < divisor + SLACK; offset++) {
      yield { at: heap => Math.floor((heap + offset) / divisor), from: () => over(plus('n', offset), divisor) };
    }
  }
  for (let slope = 1; slope < modulus; slope++) {
    const slack = modulus <= SMALL_MODULUS ? WIDE_SLACK : SLACK;
    for (let offset = -slack; offset <= Math.max(residue, slope) + slack; offset++) {
      yield { at: heap => (slope * (heap - residue)) / modulus + offset, from: () => affine(slope, 'q', offset) };
    }
  }
}

/** The line through the first two heaps that determine one. */
function lineThrough(
  heaps: readonly number[],
  values: Float64Array,
  { at }: Reference,
  budget: Budget,
): Line | undefined {
  const [x, y] = [values[at(heaps[0])], values[heaps[0]]];
  const place = heaps.findIndex(heap => values[at(heap)] !== x);
  budget.tick((place < 0 ? heaps.length : place) >> 1);
  if (place < 0) return undefined;
  const other = heaps[place];
  const factor = (values[other] - y) / (values[at(other)] - x);
  return Number.isInteger(factor) && factor !== 0 && Math.abs(factor) <= LARGEST_FACTOR
    ? [factor, y - factor * x]
    : undefined;
}

/** The heaps, largest last, at which the last few runs of equal values begin. */
function lastChanges({ values, first }: Sample): number[] {
  const changes: number[] = [];
  for (let heap = values.length - 1; heap > first && changes.length < FEWEST_CHANGES; heap--) {
    if (values[heap] !== values[heap - 1]) changes.unshift(heap);
  }
  return changes;
}

function termOf([factor, offset]: Line, of: Subject): Term {
  return of === 'values' ? affine(factor, 'g', offset) : factor === 1 ? term('g') : not(term('g'));
}

export function recurrenceClauses(sample: Sample): ClauseKind {
  const { values, first, of, shortPrefix, opening, budget } = sample;
  const settled = Math.min(opening, (first + shortPrefix) / 2);
  const changes = lastChanges(sample);
  return function* (residueClass): Generator<Clause> {
    const heaps = scattered(residueClass.heaps.filter(heap => heap >= settled));
    const { modulus, residue } = residueClass;
    budget.tick(heaps.length);
    // In a table of long runs, only the heaps at their ends tell one reference from its neighbours.
    const beside = (change: number): number[] =>
      [-modulus, 0, modulus].map(step => change - (change % modulus) + residue + step);
    const telling = changes.flatMap(beside).filter(heap => heap >= shortPrefix && heap < values.length);
    // Long runs let many near misses through. Each candidate must do as well as the best before it.
    let allowed = Math.min(MOST_EXCEPTIONS, heaps.length / 8);
    const fits = ({ at }: Reference, [factor, offset]: Line): boolean => {
      const isRight = (heap: number): boolean => {
        budget.tick();
        return values[heap] === factor * values[at(heap)] + offset;
      };
      let misses = 0;
      if (!telling.every(isRight) || !heaps.every(heap => isRight(heap) || ++misses <= allowed)) return false;
      allowed = misses;
      return true;
    };
    for (const reference of changes.length < FEWEST_CHANGES ? [] : references(residueClass)) {
      budget.tick(4);
      if (modulus === 1 && reference.at(changes[0]) <= first) continue;
      const mayChange = modulus <= LARGEST_CHANGING;
      const changing = mayChange && (of === 'outcomes' ? OPPOSITE : lineThrough(heaps, values, reference, budget));
      const line = [SAME, changing].find(tried => tried && fits(reference, tried));
      if (line) yield { term: termOf(line, of), from: reference.from() };
    }
  };
}
