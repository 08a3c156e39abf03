// Tests a formula at one heap, however far. The true values are the only ones that obey the mex rule at every heap,
// so one call of the rule, with the formula's values for the options, can refute it.
import type { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { likelyPreimages, preimages } from '../../pattern/preimages.js';
import type { Formula } from '../../pattern/term.js';
import { choicesAt, type HeapRule, type Interval, type Part } from '../../search/heap-moves.js';
import { type Estimate, estimator } from './estimate.js';

/** `open`: some options were passed over, and the others show no fault. */
export interface Probe {
  readonly verdict: 'holds' | 'fails' | 'open';
  /** About how many options were valued. */
  readonly cost: number;
}

/** A longer interval is searched and not walked, which takes about as long as this many options. */
const [LONGEST_WALK, SEARCH_COST] = [1024, 2400];

/** The values that the moves from one position reach. */
export interface Reached {
  readonly values: Set<bigint | undefined>;
  readonly cost: number;
  /** Whether a value is among the options that were not walked: at a glance, or by a thorough search. */
  isFurther?(value: bigint, isThorough: boolean): boolean;
}

function* below(value: bigint): Generator<bigint> {
  for (let smaller = 0n; smaller < value; smaller++) yield smaller;
}

/** `undefined` among the values stands for options that were passed over. */
export function judge(own: bigint, of: Formula['of'], { values, cost, isFurther }: Reached): Probe {
  // Two winning positions need not have the same value.
  const mustDiffer = of === 'values' || own === 0n;
  if (mustDiffer && (values.has(own) || isFurther?.(own, false))) return { verdict: 'fails', cost };
  for (const value of isFurther && own > 0n ? new Set([0n, own / 2n, own - 1n]) : below(own)) {
    if (!values.has(value) && !isFurther?.(value, true))
      return { verdict: values.has(undefined) ? 'open' : 'fails', cost };
  }
  return { verdict: mustDiffer && values.has(undefined) ? 'open' : 'holds', cost };
}

/** Of outcomes, the value is known only where one heap is left. */
export function valueOfMove(
  parts: readonly Part[],
  of: Formula['of'],
  valueAt: Estimate,
  budget: Budget,
): bigint | undefined {
  const heaps = parts.filter(({ times }) => times % 2n === 1n);
  if (of === 'outcomes' && heaps.length > 1) return undefined;
  return heaps.reduce((sum, { heap }) => sum ^ valueAt([heap], budget), 0n);
}

export type Prober = (size: bigint, mostOptions: number, budget: Budget) => Probe;

export function heapProber(formula: Formula, rule: HeapRule): Prober {
  const valueAt = estimator(formula);
  return (heap, mostOptions, budget) => {
    const values = new Set<bigint | undefined>();
    const wide: Interval[] = [];
    let cost = 0;
    for (const choice of choicesAt(rule, heap, budget)) {
      if (cost++ + SEARCH_COST * wide.length > mostOptions) {
        values.add(undefined);
        break;
      }
      if ('parts' in choice) values.add(valueOfMove(choice.parts, formula.of, valueAt, budget));
      else if (choice.to - choice.from > LONGEST_WALK) wide.push(choice);
      else for (let left = choice.from; left <= choice.to; left++, cost++) values.add(valueAt([left], budget));
    }
    cost += SEARCH_COST * wide.length;
    const isFurther = (value: bigint, isThorough: boolean): boolean => {
      const [search, target] = [isThorough ? preimages : likelyPreimages, formula.of === 'values' ? value : 1n];
      return wide.some(interval => [...take(search(formula, target, interval, budget), 1)].length > 0);
    };
    return judge(valueAt([heap], budget), formula.of, { values, cost, ...(wide.length > 0 && { isFurther }) });
  };
}
