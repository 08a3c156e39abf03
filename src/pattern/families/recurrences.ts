// Finds a heap's value from that of one smaller heap: g(3n+1) = g(2n), g(2n) = 2·g(n) + 1, or g(n) = g(⌊n/12⌋). Fractal
// sequences get a single clause: g(n) = ⌊n/37⌋ if n mod 37 = 0, else g(n - ⌊n/37⌋ - 1).
import type { Budget } from '../../core/budget.js';
import { MOST_EXCEPTIONS, type Sample, withExceptions } from '../sample.js';
import {
  affine,
  binary,
  type Clause,
  type Formula,
  not,
  over,
  plus,
  type Term,
  term,
  type ValueOrOutcome,
} from '../term.js';
import { type ClauseFamily, type ResidueClass, scattered } from './clauses.js';
import { earliestCycle } from './period.js';

const LARGEST_DIVISOR = 100;
/** How far the smaller heap may lie outside the obvious range of offsets: for any modulus, and for one up to 4. */
const [SLACK, WIDE_SLACK, SMALL_MODULUS] = [2, 64, 4];
/** Up to this modulus, a clause may scale or shift the smaller heap's value, and not only copy it. */
const LARGEST_CHANGING = 16;
const LARGEST_FACTOR = 16;
/** How often the value must change beyond the first values, or any recurrence would fit. */
const FEWEST_CHANGES = 4;

/** g(heap) = factor·g(smaller) + offset */
type AffineMap = readonly [factor: number, offset: number];
const SAME: AffineMap = [1, 0];
const OPPOSITE: AffineMap = [-1, 1];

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

/** The map that the first two heaps with different referred values determine. */
function mapThrough(
  heaps: readonly number[],
  values: Float64Array,
  { at }: Reference,
  budget: Budget,
): AffineMap | undefined {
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
function lastChanges({ values, first, budget }: Sample): number[] {
  const changes: number[] = [];
  for (let heap = values.length - 1; heap > first && changes.length < FEWEST_CHANGES; heap--) {
    if (values[heap] !== values[heap - 1]) changes.unshift(heap);
  }
  budget.tick((values.length - (changes.length < FEWEST_CHANGES ? first : changes[0])) >> 3);
  return changes;
}

function termOf([factor, offset]: AffineMap, of: ValueOrOutcome): Term {
  return of === 'values' ? affine(factor, 'g', offset) : factor === 1 ? term('g') : not(term('g'));
}

export function recurrenceClauses(sample: Sample): ClauseFamily {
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
    const atRunEnds = changes.flatMap(beside).filter(heap => heap >= shortPrefix && heap < values.length);
    // In such a table many references nearly fit, so each must have no more misses than the best before it.
    let allowed = Math.min(MOST_EXCEPTIONS, heaps.length / 8);
    const fits = ({ at }: Reference, [factor, offset]: AffineMap): boolean => {
      const isRight = (heap: number): boolean => {
        budget.tick();
        return values[heap] === factor * values[at(heap)] + offset;
      };
      let misses = 0;
      if (!atRunEnds.every(isRight) || !heaps.every(heap => isRight(heap) || ++misses <= allowed)) return false;
      allowed = misses;
      return true;
    };
    for (const reference of changes.length < FEWEST_CHANGES ? [] : references(residueClass)) {
      budget.tick(4);
      if (modulus === 1 && reference.at(changes[0]) <= first) continue;
      const mayChange = modulus <= LARGEST_CHANGING;
      const changing = mayChange && (of === 'outcomes' ? OPPOSITE : mapThrough(heaps, values, reference, budget));
      const map = [SAME, changing].find(tried => tried && fits(reference, tried));
      if (map) yield { term: termOf(map, of), from: reference.from() };
    }
  };
}

/** For a share with a smaller denominator, one clause for each residue class reads better. */
const LEAST_DENOMINATOR = 5;
/** How far the repeated heap may lie from n − f(n). */
const LONGEST_LAG = 256;

/** The greatest value so far, at each heap. */
function records(values: Float64Array): Float64Array {
  let most = 0;
  return values.map(value => {
    most = Math.max(most, value || 0);
    return most;
  });
}

/**
 * The games in which a move takes at most a share of the heap (Levine, "Fractal sequences and restricted Nim"). The
 * heaps at which a rising line f(n) steps up take its new value, and the others repeat the whole sequence in order. One
 * clause says it for any share, where residue classes would need as many as its denominator.
 */
export function* fractals(sample: Sample): Generator<Formula> {
  const { values, first, prefix, of } = sample;
  if (of === 'outcomes') return;
  sample.budget.tick(values.length);
  const heights = records(values);
  const { period, preperiod, saltus } = earliestCycle({ ...sample, values: heights }, prefix - first);
  if (period < LEAST_DENOMINATOR || saltus <= 0 || saltus >= period || preperiod + period > prefix) return;
  let offset = -Infinity;
  for (let heap = prefix - period; heap < prefix; heap++)
    offset = Math.max(offset, period * heights[heap] - saltus * heap);
  const line = affine(saltus, 'n', offset);
  const height = over(line, period);
  const rest = binary(line, '%', period);
  const unless = { test: saltus === 1 ? binary(rest, '==', 0) : binary(rest, '<', saltus), term: height };
  const repeater = heights.findLastIndex((most, heap) => most === heights[heap - 1]);
  for (let lag = -LONGEST_LAG; lag <= LONGEST_LAG; lag++) {
    if (values[repeater - heights[repeater] - lag] !== values[repeater]) continue;
    yield* withExceptions([{ unless, term: term('g'), from: plus(binary('n', '-', height), -lag) }], 1, sample);
  }
}
