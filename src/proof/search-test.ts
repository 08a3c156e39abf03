// Tests a user's claim against the exact search of small positions. This needs no solver, and serves every shape.
import type { Budget } from '../core/budget.js';
import { sumOf } from '../core/enumerate.js';
import type { InputError } from '../core/errors.js';
import { SmallPositions } from '../rules/discovery/small-positions.js';
import { NO_VARIATION, rangeVariation, type Variation } from '../rules/discovery/variation.js';
import type { Subject } from '../rules/far/theorems.js';
import { onOneNumber } from '../rules/heap-goals.js';
import { misereHeapRule } from '../rules/heap-misere.js';
import { underNormalPlay } from '../search/normal-play.js';
import type { Claimed } from './claimed.js';

export interface Mistake {
  readonly entries: readonly bigint[];
  /** Of the parameters with a range. */
  readonly values: readonly bigint[];
  /** What the claim gives: a value, or of outcomes 1 for a loss. */
  readonly claimed: bigint;
  /** Set where a search has found it. */
  readonly truth?: bigint;
}

export interface SearchTest {
  /** The least, by the parameters, the length, the sum of the entries, and then dictionary order. */
  readonly mistake: Mistake | undefined;
  readonly positions: number;
  readonly fault: InputError | undefined;
}

function underNormal({ rule, misere }: Subject): Subject['rule'] {
  if (!('heap' in rule)) return underNormalPlay(rule, misere);
  return rule.ending ? underNormalPlay(onOneNumber(rule), misere) : misere ? misereHeapRule(rule) : rule;
}

/** The first values of each range. */
function variationOf({ rule: { ranges }, shape }: Subject): Variation {
  if (!ranges) return NO_VARIATION;
  const fromOne = rangeVariation(
    ranges.map(({ name, from, to }) => ({ name, from: 1n, to: to === undefined ? undefined : to - from + 1n })),
    shape,
  );
  const choices = fromOne.choices.map(choice => choice.map((value, i) => Number(ranges[i].from) + value - 1));
  return { ...fromOne, choices: choices.filter(choice => choice.every(Number.isSafeInteger)) };
}

function isBefore(first: Mistake, second: Mistake): boolean {
  const [x, y] = [first, second].map(({ entries, values }) => [
    ...values,
    BigInt(entries.length),
    sumOf(entries),
    ...entries,
  ]);
  const place = x.findIndex((own, i) => own !== y[i]);
  return place >= 0 && x[place] < y[place];
}

export function testAgainstSearch(
  subject: Subject,
  claim: Claimed,
  effort: number | undefined,
  budget: Budget,
): SearchTest {
  const variation = variationOf(subject);
  if (variation.choices.length === 0) return { mistake: undefined, positions: 0, fault: undefined };
  const { fitted, heldOut, fault } = new SmallPositions(underNormal(subject), subject.shape, variation).solve(
    claim.of,
    { effort },
    budget,
  );
  let mistake: Mistake | undefined;
  for (const example of [...fitted, ...heldOut]) {
    budget.tick(8);
    const [entries, values, truth] = [
      example.entries.map(BigInt),
      example.parameters.map(BigInt),
      BigInt(example.target),
    ];
    const claimed = claim.at(entries, values, budget) ?? truth;
    if (claimed !== truth && (!mistake || isBefore({ entries, values, claimed }, mistake)))
      mistake = { entries, values, claimed, truth };
  }
  return { mistake, positions: fitted.length + heldOut.length, fault };
}
