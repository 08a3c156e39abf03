// Finds clauses slope·n + h(f(n)), as in g(n) = bit_count(n) mod 3. The feature f is a well-known function of n's digits
// or factors, and h is a term fitted to the few values that f takes.
import { Budget } from '../../core/budget.js';
import { clauseCost } from '../cost.js';
import { compile, numberAt } from '../evaluate.js';
import { type Point, termsThrough } from '../fit.js';
import {
  digitCount,
  digitSum,
  factorCount,
  factorFunctions,
  greatestPrime,
  leastPrime,
  lowBit,
  lowestPlace,
  nonZeroDigits,
  primality,
  primePi,
  squareRoot,
  trailingZeros,
  zeckendorf,
} from '../routines.js';
import { MOST_EXCEPTIONS, type Sample } from '../sample.js';
import { binary, call, choice, literal, over, plus, type Term, times } from '../term.js';
import { type ClauseFamily, scattered } from './clauses.js';

const BASES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const MODULI = [1, 2, 3, 4, 6, 8];
const SLOPES = [0, 1, 2];
/** A feature's values are kept for the heaps below this. */
const REMEMBERED = 2048;

interface Feature {
  readonly term: Term;
  readonly cost: number;
  /** Whether it is a truth and not a number. */
  readonly isTest: boolean;
  /** NaN where it is not defined. */
  at(heap: number, budget: Budget): number;
}

function numericFeatures(): Term[] {
  const nearby = [
    ...BASES.flatMap(base => [trailingZeros(base), digitCount(base), digitSum(base)]),
    lowBit(),
    factorCount(),
    primePi(),
  ];
  const plain = [
    ...BASES.slice(1).map(nonZeroDigits),
    ...[3, 4, 5].flatMap(base => Array.from({ length: base - 1 }, (_, i) => lowestPlace(base, i + 1))),
    ...[zeckendorf('least'), zeckendorf('terms'), leastPrime(), greatestPrime()],
    ...factorFunctions(),
  ];
  const root = call(squareRoot(), 'n');
  return [
    ...[0, 1, -1].flatMap(shift => nearby.map(routine => call(routine, plus('n', shift)))),
    ...plain.map(routine => call(routine, 'n')),
    ...[leastPrime(), greatestPrime()].map(factor => call(primePi(), call(factor, 'n'))),
    binary('n', '^', over('n', 2)),
    binary('n', '-', binary(1, '<<', plus(call(digitCount(2), 'n'), -1))),
    binary('n', '-', binary(root, '*', root)),
    binary('n', '-', call(digitSum(2), 'n')),
    root,
  ];
}

/** A memo of constants: no table changes the features or their first values. */
let allFeatures: readonly Feature[] | undefined;

function makeFeatures(): Feature[] {
  const tests = [0, 1, -1].map(shift => call(primality(), plus('n', shift)));
  const uncharged = new Budget();
  return [...tests, ...numericFeatures()].map(term => {
    const [run, known] = [compile(term, ['n']), new Float64Array(REMEMBERED).fill(-1)];
    const at = (heap: number, budget: Budget): number => {
      if (heap >= REMEMBERED) return numberAt(run, [heap], budget);
      // Filling the memo is not charged, or the count of steps would depend on earlier questions.
      if (known[heap] === -1) known[heap] = numberAt(run, [heap], uncharged);
      return known[heap];
    };
    return { term, cost: clauseCost({ term }), isTest: tests.includes(term), at };
  });
}

/** The table of h, if the target is a function of the feature at all but a few heaps. `early` only fills its gaps. */
function pointsOf(
  at: (heap: number) => number,
  target: (heap: number) => number,
  heaps: readonly number[],
  early: readonly number[],
  budget: Budget,
): Point[] | undefined {
  const table = new Map<number, number>();
  let spare = Math.min(MOST_EXCEPTIONS, heaps.length / 8);
  budget.tick(4);
  for (const heap of heaps) {
    budget.tick();
    const x = at(heap);
    if (!table.has(x)) table.set(x, target(heap));
    else if (table.get(x) !== target(heap) && --spare < 0) return undefined;
  }
  budget.tick(early.length + table.size);
  for (const heap of early) if (!table.has(at(heap))) table.set(at(heap), target(heap));
  table.delete(Number.NaN);
  return new Set(table.values()).size > 1 ? [...table].sort(([a], [b]) => a - b) : undefined;
}

export function featureClauses(sample: Sample): ClauseFamily {
  const { values, first, of, shortPrefix, budget } = sample;
  allFeatures ??= makeFeatures();
  const features = allFeatures;
  const settled = first + (shortPrefix - first) / 4;
  return function* ({ modulus, heaps }, bound) {
    if (!MODULI.includes(modulus)) return;
    budget.tick(heaps.length);
    const late = scattered(heaps.filter(heap => heap >= settled));
    const early = heaps.filter(heap => heap < settled).reverse();
    for (const slope of SLOPES.filter(factor => values[late[0]] >= (factor * late[0]) / 2)) {
      for (const feature of features.filter(({ cost }) => cost < bound)) {
        const points = pointsOf(
          heap => feature.at(heap, budget),
          heap => values[heap] - slope * heap,
          late,
          early,
          budget,
        );
        if (!points) continue;
        const terms = feature.isTest
          ? [choice(feature.term, literal(points[1][1], of), literal(points[0][1], of))]
          : termsThrough(points, feature.term, of, budget);
        for (const term of terms) yield { term: plus(times(slope, 'n'), term) };
      }
    }
  };
}
