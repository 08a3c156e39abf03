// Tests a formula at one position, however far. The Grundy values are the only ones that obey the mex rule at every
// position, so one call of the rule, with the formula's values for the options, can refute the formula.
import type { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import { type Evaluator, evaluator, Undefined } from '../../pattern/evaluate.js';
import { likelyPreimages, preimages } from '../../pattern/preimages.js';
import type { AnyFormula, Formula } from '../../pattern/term.js';
import { choicesAt, type Interval, isOdd, type Part } from '../../search/heap-moves.js';
import type { UserHeapRule } from '../../search/user-rule.js';

export interface MexResult {
  /** `open`: some options were passed over, and the others show no fault. */
  readonly verdict: 'holds' | 'fails' | 'open';
  /** About how many options were valued. */
  readonly options: number;
  /** Set where the rule threw, or gave a bad move. */
  readonly fault?: InputError;
}

/** The test of one formula at a heap. */
export type MexTest = (size: bigint, mostOptions: number, budget: Budget) => MexResult;

/** A position's value by a formula. Of outcomes it is 0 where the position loses, and 1 where it wins. */
export type Predictor = Evaluator;

/** The steps of checking an option and turning it into bigints. */
export const STEPS_PER_OPTION = 10;
/** So many options are read to test a formula at the position that is asked about. */
export const TESTED_OPTIONS = 20_000;
/** A longer interval is searched and not walked, which takes about as long as `OPTIONS_PER_SEARCH` options. */
const [LONGEST_WALK, OPTIONS_PER_SEARCH] = [1024, 2400];

/** It compiles the formula, so keep the result. */
export function predictorOf(formula: AnyFormula): Predictor {
  const run = evaluator(formula);
  return formula.of === 'values' ? run : (coordinates, budget) => 1n - run(coordinates, budget);
}

/** The values that the moves from one position reach. */
interface OptionValues {
  /** `undefined` stands for options that were passed over. */
  readonly values: Set<bigint | undefined>;
  readonly options: number;
  /** Whether a value occurs in the intervals that were too long to walk: by a few tries, or by a thorough search. */
  isInIntervals?(value: bigint, isThorough: boolean): boolean;
}

function* below(value: bigint): Generator<bigint> {
  for (let smaller = 0n; smaller < value; smaller++) yield smaller;
}

/** Whether `own` is the mex of the options' values. Where intervals must be searched, three smaller values stand for all. */
export function checkMex(own: bigint, of: Formula['of'], { values, options, isInIntervals }: OptionValues): MexResult {
  // Two winning positions need not have the same value.
  const mustDiffer = of === 'values' || own === 0n;
  if (mustDiffer && (values.has(own) || isInIntervals?.(own, false))) return { verdict: 'fails', options };
  for (const value of isInIntervals && own > 0n ? new Set([0n, own / 2n, own - 1n]) : below(own)) {
    if (!values.has(value) && !isInIntervals?.(value, true))
      return { verdict: values.has(undefined) ? 'open' : 'fails', options };
  }
  return { verdict: mustDiffer && values.has(undefined) ? 'open' : 'holds', options };
}

/** Of outcomes, the value is known only where one heap is left. */
export function valueOfMove(
  parts: readonly Part[],
  of: Formula['of'],
  predict: Predictor,
  budget: Budget,
): bigint | undefined {
  budget.tick(STEPS_PER_OPTION);
  const heaps = parts.filter(({ times }) => isOdd(times));
  if (of === 'outcomes' && heaps.length > 1) return undefined;
  return heaps.reduce((sum, { heap }) => sum ^ predict([heap], budget), 0n);
}

export function heapMexTest(formula: Formula, rule: UserHeapRule): MexTest {
  const predict = predictorOf(formula);
  return (heap, mostOptions, budget) => {
    const values = new Set<bigint | undefined>();
    const wide: Interval[] = [];
    let options = 0;
    for (const choice of choicesAt(rule, heap, budget)) {
      if (options++ + OPTIONS_PER_SEARCH * wide.length > mostOptions) {
        values.add(undefined);
        break;
      }
      if ('parts' in choice) values.add(valueOfMove(choice.parts, formula.of, predict, budget));
      else if (choice.to - choice.from > LONGEST_WALK) wide.push(choice);
      else for (let left = choice.from; left <= choice.to; left++, options++) values.add(predict([left], budget));
    }
    options += OPTIONS_PER_SEARCH * wide.length;
    const isInIntervals = (value: bigint, isThorough: boolean): boolean => {
      const [search, target] = [isThorough ? preimages : likelyPreimages, formula.of === 'values' ? value : 1n];
      return wide.some(interval => [...take(search(formula, target, interval, budget), 1)].length > 0);
    };
    const own = predict([heap], budget);
    return checkMex(own, formula.of, { values, options, ...(wide.length > 0 && { isInIntervals }) });
  };
}

/**
 * A formula fails where it is undefined. A fault of the rule refutes nothing: the rule may be written for small heaps
 * only, with a sieve of fixed size, say.
 */
export function runMexTest(test: MexTest, size: bigint, mostOptions: number, budget: Budget): MexResult {
  try {
    return test(size, mostOptions, budget);
  } catch (error) {
    if (error instanceof Undefined) return { verdict: 'fails', options: 0 };
    if (error instanceof InputError) return { verdict: 'holds', options: 1, fault: error };
    throw error;
  }
}
