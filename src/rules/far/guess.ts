// Conjectures about one far heap, with the moves that the rule itself lists there.
import type { Budget } from '../../core/budget.js';
import type { Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { heapOption } from '../../heap/game.js';
import { preimages } from '../../pattern/preimages.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import { formulaText } from '../../pattern/text.js';
import { choicesAt, type HeapRule } from '../../search/heap-moves.js';
import { attempt, excuse, shortBudget } from '../discovery/clock.js';
import { distinct, optionOf, optionsOfValue } from '../heap-options.js';
import { estimator } from './estimate.js';
import type { HeapOutlook } from './heap-outlook.js';
import { valueOfMove } from './probe.js';

/** Of outcomes, `value` is 0 where the position loses and 1 where it wins, and only the target 0 has a meaning. */
export interface Guess<State> {
  readonly value: bigint;
  readonly isOutcome: boolean;
  reasons(budget: Budget): Phrase[];
  /** They are all legal, but some may be missed. */
  optionsWithValue(target: bigint, budget: Budget): Iterable<Option<State>>;
}

/** A generator may list moves for ever. */
const SEARCH_SECONDS = 3;
const RUNS_SECONDS = 20;

/** What a search finds in a short time. */
function* briefly<Item>(search: (budget: Budget) => Iterable<Item>, budget: Budget): Generator<Item> {
  try {
    yield* search(shortBudget(budget, SEARCH_SECONDS));
  } catch (error) {
    excuse(error);
  }
}

/** `moves` calls the rule, and is used only if `isCallable`. */
export function formulaGuess<State>(
  formula: Formula | PairFormula,
  value: bigint,
  isCallable: (budget: Budget) => boolean,
  moves: (target: bigint, budget: Budget) => Iterable<Option<State>>,
): Guess<State> {
  return {
    value,
    isOutcome: formula.of === 'outcomes',
    reasons(budget) {
      const follows = phrase`The table follows this pattern: ${formulaText(formula)}.`;
      if (isCallable(budget)) return [follows];
      return [
        follows,
        phrase`The rule cannot be called this far out, so no move can be shown to be legal. A rule on bigints that gives its moves as intervals, or one at a time, can be.`,
      ];
    },
    optionsWithValue: (target, budget) => (isCallable(budget) ? briefly(short => moves(target, short), budget) : []),
  };
}

function* formulaMoves(
  formula: Formula,
  rule: HeapRule,
  heap: bigint,
  target: bigint,
  budget: Budget,
): Generator<Option<bigint>> {
  const [valueAt, wanted] = [estimator(formula), formula.of === 'values' ? target : 1n];
  for (const choice of choicesAt(rule, heap, budget)) {
    if (!('parts' in choice))
      for (const left of preimages(formula, wanted, choice, budget)) yield heapOption(heap, [left]);
    else if (valueOfMove(choice.parts, formula.of, valueAt, budget) === target) yield optionOf(heap, choice.parts);
  }
}

export function guessByFormula(
  formula: Formula,
  { rule, ladder }: HeapOutlook,
  heap: bigint,
  budget: Budget,
): Guess<bigint> {
  const moves = (target: bigint, short: Budget): Iterable<Option<bigint>> =>
    distinct(formulaMoves(formula, rule, heap, target, short));
  return formulaGuess(formula, estimator(formula)([heap], budget), later => ladder.isQuick(heap, later), moves);
}

export function guessByRuns(
  { rule, ladder, runs }: HeapOutlook,
  heap: bigint,
  budget: Budget,
): Guess<bigint> | undefined {
  if (!runs || !ladder.isQuick(heap, budget)) return undefined;
  const value = attempt(budget, RUNS_SECONDS, short => runs.value(heap, short));
  if (value === undefined) return undefined;
  return {
    value: BigInt(value),
    isOutcome: false,
    reasons: () => [
      phrase`The table is a few long runs of equal values. The ends of later runs were found by bisection.`,
    ],
    optionsWithValue: (target, later) =>
      distinct(briefly(short => optionsOfValue(rule, runs, heap, Number(target), short), later)),
  };
}
