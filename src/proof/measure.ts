// Guesses what falls with each move: one weighted sum of the entries, or several quantities in lexicographic order.
import { greatest, take } from '../core/enumerate.js';
import { shellOf } from '../rules/discovery/boxes.js';
import { firstCounterexample } from './counterexample.js';
import { entriesIn, MoveWalk } from './samples.js';
import type { Induction } from './trusted/induction.js';
import {
  all,
  combination,
  type Expression,
  evaluatorIn,
  isCompound,
  larger,
  type Model,
  minus,
  partsOf,
  plus,
  smaller,
} from './trusted/logic.js';
import type { Asking } from './trusted/smt.js';

const [SAMPLED_POSITIONS, MOVES_PER_FAMILY, TURNS] = [120, 3, 60];
const MOST_ROUNDS = 12;

/** A move, as the positions before and after it. */
type Step = readonly [before: Model, after: Model];

function stepsAt(model: Model, induction: Induction, options = induction.options): Step[] {
  return options.flatMap(({ move, staysInside }) => {
    const value = evaluatorIn(model);
    if (!value(all(move.test, staysInside))) return [];
    const next = induction.position.map((own, i) => [own, value(move.parts[0].entries[i]) as bigint] as const);
    return [[model, new Map([...model, ...next])] as const];
  });
}

/** Some moves from the samples that stay among the statement's positions. */
function stepsFrom(samples: readonly Model[], induction: Induction): Step[] {
  return samples
    .slice(0, SAMPLED_POSITIONS)
    .flatMap(sample =>
      induction.options.flatMap(option =>
        [...take(new MoveWalk(TURNS).choices(option.move, sample), MOVES_PER_FAMILY)].flatMap(model =>
          stepsAt(model, induction, [option]),
        ),
      ),
    );
}

/** The plainest come first. A test in the rule such as n < 100 suggests the distance to its limit. */
function candidatesFor(induction: Induction): Expression[] {
  const { position, parameters, options } = induction;
  const { length } = position;
  const weights = [...shellOf({ length, side: length > 3 ? length : 2 * length }, -1)].filter(row => row.some(Boolean));
  const weighted = weights.map(row => combination(row.map((weight, i) => [BigInt(weight), position[i]])));
  const known = [...position, ...parameters.values()];
  const tests = options.flatMap(({ move }) => partsOf(move.test));
  const margins = tests
    .filter(({ operator, variables }) => operator === 'isNatural' && [...variables].every(own => known.includes(own)))
    .flatMap(({ operands: [item] }) => [item, minus(-1n, item)]);
  const gaps = position.flatMap((x, i) => position.slice(i + 1).map(y => minus(larger(x, y), smaller(x, y))));
  const extremes = [larger, smaller].map(pick => position.reduce<Expression>(pick, position[0]));
  return [...new Set([plus(...position), ...position, ...margins, ...extremes, plus(...gaps), ...weighted])].filter(
    isCompound,
  );
}

/** Each part is the first that never rises on the steps that are left, and that lowers the most of them. */
function fitted(candidates: readonly Expression[], given: readonly Step[]): Expression[] | undefined {
  const measure: Expression[] = [];
  for (let steps = given.map(step => step.map(own => evaluatorIn(own))); steps.length > 0 || measure.length === 0; ) {
    let best: { part: Expression; left: typeof steps } | undefined;
    for (const part of candidates) {
      if (steps.some(([before, after]) => after(part) > before(part))) continue;
      const left = steps.filter(([before, after]) => after(part) === before(part) || (before(part) as bigint) < 0n);
      if (left.length < (best?.left ?? steps).length || steps.length === 0) best = { part, left };
      if (left.length === 0) break;
    }
    if (!best) return undefined;
    measure.push(best.part);
    steps = best.left;
  }
  return measure;
}

/** Undefined if none is found. */
export function* measureFor(
  induction: Induction,
  samples: readonly Model[],
): Asking<readonly Expression[] | undefined> {
  if (!induction.needsMeasure) return induction.position;
  const [candidates, steps] = [candidatesFor(induction), stepsFrom(samples, induction)];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const measure = fitted(candidates, steps);
    if (!measure) return undefined;
    const found = yield* firstCounterexample(
      induction.options.map(option => induction.rise(option, measure)),
      induction,
    );
    if (typeof found === 'string') return found === 'none' ? measure : undefined;
    steps.push(...stepsAt(found, induction));
  }
  return undefined;
}

/** Whether some sampled move raises the largest entry. */
export function raisesEntries(samples: readonly Model[], induction: Induction): boolean {
  const top = (model: Model): bigint => entriesIn(model, induction).reduce(greatest);
  return induction.needsMeasure && stepsFrom(samples, induction).some(([before, after]) => top(after) > top(before));
}
