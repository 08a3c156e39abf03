// Makes a strategy fit to be read: no case that the others make needless, and a short condition for each.

import { least } from '../core/enumerate.js';
import { counterexample } from './counterexample.js';
import type { StrategySearch } from './strategy.js';
import type { Case, Induction } from './trusted/induction.js';
import {
  all,
  any,
  type Expression,
  equal,
  evaluatorIn,
  isTest,
  less,
  type Model,
  not,
  partsOf,
} from './trusted/logic.js';
import type { Asking } from './trusted/smt.js';
import { sizeOf } from './witnesses.js';

/** A longer strategy is left as it is. */
const MOST_TIDIED = 12;
const MOST_ROUNDS = 24;
/** A condition has so many alternatives, each of so many comparisons. */
const [MOST_ALTERNATIVES, MOST_PARTS] = [6, 4];
const [LARGEST_PART, LARGEST_MODULUS, LARGEST_TARGET] = [22, 24n, 8n];

/** The comparisons of which a condition may be made, shortest first. */
function partsFor(own: Case, search: StrategySearch, induction: Induction): Expression[] {
  const { position, parameters, target, claimed } = induction;
  const known = [...position, ...parameters.values(), target];
  const inner = [induction.works(own, search.goal), claimed]
    .flatMap(partsOf)
    .filter(part => [...part.variables].every(variable => known.includes(variable)) && sizeOf(part) <= LARGEST_PART);
  const residues = inner.flatMap(part => {
    const modulus = part.operator === 'mod' && part.operands[1];
    return typeof modulus === 'bigint' && modulus <= LARGEST_MODULUS
      ? Array.from({ length: Number(modulus) }, (_, rest) => equal(part, BigInt(rest)))
      : [];
  });
  const orders = position.flatMap(x => position.flatMap(y => [less(x, y), equal(x, y)]));
  const targets = Array.from({ length: Number(least(target.most ?? 0n, LARGEST_TARGET)) }, (_, value) =>
    equal(target, BigInt(value)),
  );
  const tests = [...orders, ...targets, ...residues, ...inner.filter(part => isTest(part) && part.operator !== 'all')];
  return [...new Set(tests.flatMap(test => [test, not(test)]))].sort((x, y) => sizeOf(x) - sizeOf(y));
}

type Test = ReturnType<typeof evaluatorIn>;

/** A few of the parts, which together hold at `seed`, at none of `no`, and at as many of `yes` as can be. */
function conjunction(
  parts: readonly Expression[],
  seed: Test,
  yes: readonly Test[],
  no: readonly Test[],
): Expression | undefined {
  const [usable, chosen] = [parts.filter(seed), [] as Expression[]];
  for (let [kept, left] = [yes, no]; left.length > 0; ) {
    const share = (tests: readonly Test[], part: Expression): number =>
      tests.filter(value => value(part)).length / tests.length;
    // A part that keeps all is better than any that does not.
    const scores = usable.map(
      part => (1 - share(left, part)) * (share(kept, part) === 1 ? 1000 : share(kept, part) ** 2),
    );
    const best = usable[scores.indexOf(Math.max(...scores))];
    if (chosen.length === MOST_PARTS || !scores.some(score => score > 0)) return undefined;
    chosen.push(best);
    [kept, left] = [kept, left].map(tests => tests.filter(value => value(best)));
  }
  const isNeeded = (part: Expression, others: readonly Expression[]): boolean =>
    no.some(value => others.every(own => own === part || value(own)));
  return all(
    ...chosen.reduce((own, part) => (isNeeded(part, own) ? own : own.filter(other => other !== part)), chosen),
  );
}

/** A test that holds at the first models and at none of the second. */
function separating(parts: readonly Expression[], yes: readonly Model[], no: readonly Model[]): Expression | undefined {
  const [others, found] = [no.map(own => evaluatorIn(own)), [] as Expression[]];
  for (let left = yes.map(own => evaluatorIn(own)); left.length > 0; ) {
    const own = found.length < MOST_ALTERNATIVES ? conjunction(parts, left[0], left, others) : undefined;
    if (own === undefined) return undefined;
    found.push(own);
    left = left.filter(value => !value(own));
  }
  return any(...found);
}

/** Each case is the one that serves the most positions that are left. */
function arranged(
  search: StrategySearch,
  points: readonly Model[],
  parts: ReadonlyMap<Case, readonly Expression[]>,
  served: ReadonlyMap<Case, ReadonlySet<Model>>,
): Case[] {
  const cases: Case[] = [];
  for (let left = points; left.length > 0; ) {
    const counts = search.cases.map(own => left.filter(model => served.get(own)?.has(model)).length);
    const best = search.cases[counts.indexOf(Math.max(...counts))];
    const [yes, no] = [true, false].map(wanted => left.filter(model => served.get(best)?.has(model) === wanted));
    cases.push({ ...best, when: separating(parts.get(best) as Expression[], yes, no) });
    left = no;
  }
  return cases;
}

/** The search must be complete. */
export function* tidied(search: StrategySearch, induction: Induction): Asking<readonly Case[]> {
  if (search.cases.length > MOST_TIDIED) return search.cases;
  const points = [...search.points];
  const parts = new Map(search.cases.map(own => [own, partsFor(own, search, induction)]));
  const served = new Map(search.cases.map(own => [own, new Set(points.filter(model => search.works(own, model)))]));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const cases = arranged(search, points, parts, served);
    const found = yield* counterexample(induction.gap(search.goal, cases), induction);
    if (found === 'none') return cases;
    if (found === 'unknown') break;
    points.push(found);
    for (const [own, models] of served) if (search.works(own, found)) models.add(found);
  }
  return search.cases;
}
