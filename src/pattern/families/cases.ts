// Finds formulas by cases. The cases are residue classes, as in g(2n) = n; g(2n+1) = g(n). Or they are a thin set and the
// rest, as in g(n) = 0 if n is a power of 2, else n - bit_length(n). Each case gets the shortest clause of any family.

import { phrase } from '../../core/phrase.js';
import { byCost, clauseCost, exceptionsCost, formulaCost } from '../cost.js';
import { compile, compileClause, numberAt } from '../evaluate.js';
import { type Point, termsThrough } from '../fit.js';
import { digitCount, digitSum, primality, primePi, squareRoot } from '../routines.js';
import { formulaOf, missesOf, predicts, type Sample, withExceptions } from '../sample.js';
import { binary, type Clause, call, choice, type Formula, type Routine, type Term } from '../term.js';
import { affineClauses, type ClauseFamily, type ResidueClass, setClauses } from './clauses.js';
import { featureClauses } from './features.js';
import { recurrenceClauses } from './recurrences.js';

const LARGEST_MODULUS = 64;
/** How many heaps each class must have in the prefix. */
const FEWEST_HEAPS = 3;
/** How many `unusualHeaps` there must be for each class. With fewer, a class could lack them by chance and seem constant. */
const FEWEST_UNUSUAL = 12;
/** How many clauses of each family are checked for a class. In a table of long runs, hundreds nearly fit. */
const MOST_TRIED = 16;
/** No clause is shorter than `g(2n) = 0`. */
const LEAST_COST = 2;
/** The steps charged for building, pricing and compiling a clause. */
const STEPS_PER_CLAUSE = 40;

interface FittedClause {
  readonly clause: Clause;
  readonly misses: number[];
  readonly cost: number;
}

function classOf(modulus: number, residue: number, { first, shortPrefix }: Sample): ResidueClass {
  const heaps: number[] = [];
  for (let heap = residue; heap < shortPrefix; heap += modulus) if (heap >= first) heaps.push(heap);
  return { modulus, residue, heaps };
}

function bestClause(
  families: readonly ClauseFamily[],
  of: ResidueClass,
  sample: Sample,
  bound: number,
): FittedClause | undefined {
  const { modulus, residue } = of;
  let best: FittedClause | undefined;
  for (const family of families) {
    if ((best?.cost ?? bound) <= LEAST_COST + 1) break;
    const proposed = byCost(family(of, best?.cost ?? bound), clauseCost);
    for (const clause of modulus === 1 ? proposed : proposed.slice(0, MOST_TRIED)) {
      if (clauseCost(clause) >= (best?.cost ?? bound)) break;
      sample.budget.tick(STEPS_PER_CLAUSE);
      const compiled = compileClause(clause, modulus);
      const misses = missesOf(heap => predicts(compiled, heap, sample), sample, residue, modulus);
      if (!misses) continue;
      const cost = clauseCost(clause) + exceptionsCost(misses);
      if (cost < (best?.cost ?? bound)) best = { clause, misses, cost };
    }
  }
  return best;
}

function byModulus(
  families: readonly ClauseFamily[],
  modulus: number,
  sample: Sample,
  bound: number,
): Formula | undefined {
  const fits: FittedClause[] = [];
  let spent = 0;
  for (let residue = 0; residue < modulus; residue++) {
    const allowed = bound - spent - LEAST_COST * (modulus - residue - 1);
    const fit = bestClause(families, classOf(modulus, residue, sample), sample, allowed);
    if (!fit) return undefined;
    fits.push(fit);
    spent += clauseCost(fit.clause);
  }
  const clauses = fits.map(({ clause }, residue) => (modulus === 1 ? clause : { ...clause, residue }));
  const misses = fits.flatMap(fit => fit.misses);
  return formulaOf(clauses, modulus, misses, sample);
}

/** How many heaps lack the most common value, or begin a run if those are fewer. */
function unusualHeaps({ values, first, shortPrefix, budget }: Sample): number {
  budget.tick(shortPrefix - first + (values.length >> 2));
  const usual = values.slice(first, shortPrefix).sort()[(shortPrefix - first) >> 1];
  let [unusual, changes] = [0, 0];
  for (let heap = first; heap < values.length; heap++) {
    if (values[heap] !== usual) unusual++;
    if (values[heap] !== values[heap - 1]) changes++;
  }
  return Math.min(unusual, changes);
}

/** One clause for each residue class. A larger modulus is proposed only if it makes the formula shorter. */
export function* residueClasses(sample: Sample, longest: number): Generator<Formula> {
  const families = [affineClauses, recurrenceClauses, setClauses, featureClauses].map(family => family(sample));
  const supported = Math.min((sample.shortPrefix - sample.first) / FEWEST_HEAPS, unusualHeaps(sample) / FEWEST_UNUSUAL);
  const largest = Math.min(LARGEST_MODULUS, Math.max(1, supported));
  let bound = longest;
  for (let modulus = 1; modulus <= largest && LEAST_COST * modulus < bound; modulus++) {
    const formula = byModulus(families, modulus, sample, bound);
    if (!formula) continue;
    bound = Math.min(bound, formulaCost(formula));
    yield formula;
  }
}

/** A thin set, and a function that numbers its members. */
interface ThinSet {
  readonly test: Term;
  readonly index: Term;
}

/** No formula with a thin set is shorter. */
const SHORTEST_SPLIT = 10;
const MOST_MEMBERS = 200;

function thinSets(): ThinSet[] {
  const root = call(squareRoot(), 'n');
  const testOf = (routine: Pick<Routine, 'name' | 'show' | 'showNegated' | 'result'>): Term =>
    call({ kind: 'routine', isTest: true, weight: 2, ...routine }, 'n');
  const isPower = testOf({
    name: 'is_power_of_2',
    show: n => phrase`${n} is a power of 2`,
    showNegated: n => phrase`${n} is not a power of 2`,
    result: binary(call(digitSum(2), 'n'), '==', 1),
  });
  const isSquare = testOf({
    name: 'is_square',
    show: n => phrase`${n} is a square`,
    showNegated: n => phrase`${n} is not a square`,
    result: binary(binary(root, '*', root), '==', 'n'),
  });
  return [
    { test: isPower, index: call(digitCount(2), 'n') },
    { test: isSquare, index: root },
    { test: call(primality(), 'n'), index: call(primePi(), 'n') },
  ];
}

/** The powers of 2, the squares or the primes follow one clause, and all other heaps another. */
export function* thinSetCases(sample: Sample, bound: number): Generator<Formula> {
  const { values, first, shortPrefix, of, budget } = sample;
  if (bound <= SHORTEST_SPLIT) return;
  const families = [affineClauses(sample), featureClauses(sample)];
  for (const { test, index } of thinSets()) {
    const [isMember, numberOf] = [test, index].map(item => compile(item, ['n']));
    const has = (heap: number): boolean => numberAt(isMember, [heap], budget) === 1;
    const all = Array.from({ length: shortPrefix - first }, (_, i) => first + i);
    const others = { modulus: 1, residue: 0, heaps: all.filter(heap => !has(heap)) };
    if (others.heaps.length < SHORTEST_SPLIT) continue;
    const usual = byCost(
      families.flatMap(family => [...family(others, bound)]),
      clauseCost,
    ).find(clause => {
      const compiled = compileClause(clause, 1);
      return missesOf(heap => predicts(compiled, heap, sample) || has(heap), sample);
    });
    if (!usual) continue;
    const points = all
      .filter(has)
      .slice(0, MOST_MEMBERS)
      .map((heap): Point => [numberAt(numberOf, [heap], budget), values[heap]]);
    for (const rare of termsThrough(points, index, of, budget)) {
      yield* withExceptions([{ term: choice(test, rare, usual.term) }], 1, sample);
    }
  }
}
