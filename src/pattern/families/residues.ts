// One clause for each residue class, each of whatever kind describes that class best.
import { byCost, clauseCost, exceptionsCost, formulaCost } from '../cost.js';
import { stepOf } from '../formula.js';
import { formulaOf, missesOf, predicts, type Sample } from '../sample.js';
import type { Clause, Formula } from '../term.js';
import { affineClauses } from './affine.js';
import type { ClauseKind, ResidueClass } from './clause-kind.js';
import { featureClauses } from './features.js';
import { recurrenceClauses } from './recurrence.js';
import { setClauses } from './sets.js';

const LARGEST_MODULUS = 64;
/** Heaps of each class in the prefix. */
const FEWEST_HEAPS = 3;
/** Unusual heaps for each class. With fewer, a class could lack them by chance and seem constant. */
const FEWEST_UNUSUAL = 12;
/** Of each kind, for each class. Long runs let hundreds of near misses through. */
const MOST_TRIED = 16;
/** No clause is shorter than `g(2n) = 0`. */
const LEAST_COST = 2;
/** The steps charged for building, pricing and compiling a clause. */
const STEPS_PER_CLAUSE = 40;

interface Fit {
  readonly clause: Clause;
  readonly misses: number[];
  readonly cost: number;
}

function classOf(modulus: number, residue: number, { first, shortPrefix }: Sample): ResidueClass {
  const heaps: number[] = [];
  for (let heap = residue; heap < shortPrefix; heap += modulus) if (heap >= first) heaps.push(heap);
  return { modulus, residue, heaps };
}

function bestClause(kinds: readonly ClauseKind[], of: ResidueClass, sample: Sample, bound: number): Fit | undefined {
  const { modulus, residue } = of;
  let best: Fit | undefined;
  for (const kind of kinds) {
    if ((best?.cost ?? bound) <= LEAST_COST + 1) break;
    for (const clause of byCost(kind(of, best?.cost ?? bound), clauseCost).slice(
      0,
      modulus === 1 ? undefined : MOST_TRIED,
    )) {
      if (clauseCost(clause) >= (best?.cost ?? bound)) break;
      sample.budget.tick(STEPS_PER_CLAUSE);
      const step = stepOf(clause, modulus);
      const misses = missesOf(heap => predicts(step, heap, sample), sample, residue, modulus);
      if (!misses) continue;
      const cost = clauseCost(clause) + exceptionsCost(misses);
      if (cost < (best?.cost ?? bound)) best = { clause, misses, cost };
    }
  }
  return best;
}

function byModulus(kinds: readonly ClauseKind[], modulus: number, sample: Sample, bound: number): Formula | undefined {
  const fits: Fit[] = [];
  let spent = 0;
  for (let residue = 0; residue < modulus; residue++) {
    const allowed = bound - spent - LEAST_COST * (modulus - residue - 1);
    const fit = bestClause(kinds, classOf(modulus, residue, sample), sample, allowed);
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

export function* residueClasses(sample: Sample, longest: number): Generator<Formula> {
  const kinds = [affineClauses, recurrenceClauses, setClauses, featureClauses].map(kind => kind(sample));
  const supported = Math.min((sample.shortPrefix - sample.first) / FEWEST_HEAPS, unusualHeaps(sample) / FEWEST_UNUSUAL);
  const largest = Math.min(LARGEST_MODULUS, Math.max(1, supported));
  let bound = longest;
  for (let modulus = 1; modulus <= largest && LEAST_COST * modulus < bound; modulus++) {
    const formula = byModulus(kinds, modulus, sample, bound);
    if (!formula) continue;
    bound = Math.min(bound, formulaCost(formula));
    yield formula;
  }
}
