// One heap of a user's rule under misère play, as a heap rule under normal play with the same outcomes: a heap with no
// move gets one, which leaves nothing. So its table, its formulas and its far answers are those of any heap rule.
import { Budget } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import type { Option, Verdict } from '../core/game.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { HeapDefinition } from '../heap/game.js';
import { choicesAt, intervalOf, isInterval, optionsIn, partOf } from '../search/heap-moves.js';
import type { UserHeapRule } from '../search/user-rule.js';

const hasMove = (rule: UserHeapRule, heap: bigint, budget: Budget): boolean =>
  !choicesAt(rule, heap, budget).next().done;

/** It throws a `LimitError` at a move that leaves several heaps, since outcomes do not add. */
export function misereHeapRule(rule: UserHeapRule): UserHeapRule {
  function* misereOptions(result: unknown, heap: number | bigint): Generator<unknown> {
    let isStuck = true;
    for (const option of optionsIn(result)) {
      if (isInterval(option) && !intervalOf(option, heap)) continue;
      isStuck = false;
      if (typeof option !== 'object' || isInterval(option)) {
        yield option;
        continue;
      }
      const parts = (Array.isArray(option) ? option : [option])
        .map(item => partOf(item, heap))
        .filter(({ times }) => times > 0n);
      const live = parts.filter(part => part.heap > 0n || hasMove(rule, 0n, new Budget()));
      if (live.length > 1 || live[0]?.times > 1n)
        throw new LimitError(
          'out-of-reach',
          phrase`under misère play a pattern needs moves that leave one heap, and heap ${heap} splits`,
        );
      // To take the last counter loses, and such a move changes no outcome.
      if (live.length > 0) yield live[0].heap;
    }
    if (isStuck) yield [];
  }
  const { heap: own, meteredCall } = rule;
  return {
    ...rule,
    heap: (heap, parameters) => misereOptions(own(heap, parameters), heap),
    meteredCall:
      meteredCall &&
      function (this: UserHeapRule, heap, budget) {
        return misereOptions(meteredCall.call(this, heap, budget), heap as bigint);
      },
  };
}

/** `twin` is the game of `misereHeapRule(rule)`. Undefined where it has no answer, as when heaps split. */
export function misereVerdict(
  rule: UserHeapRule,
  twin: Omit<HeapDefinition, 'format'>,
  heap: bigint,
  budget: Budget,
): Verdict<bigint> | undefined {
  try {
    const verdict = twin.decide?.(heap, budget, true);
    const { outcome, checkedTo, winningOptions } = verdict ?? byValue(twin, heap, budget);
    function* realOptions(): Generator<Option<bigint>> {
      // The twin's own last move leaves nothing, which it may write as a heap of 0.
      for (const option of winningOptions()) {
        if (option.parts[0] > 0n || (option.parts.length > 0 && hasMove(rule, heap, budget))) yield option;
      }
    }
    return {
      outcome,
      checkedTo,
      winningOptions: realOptions,
      reasons: () => ((verdict || checkedTo !== undefined) && twin.reasons?.(heap, budget)) || [tabulated()],
    };
  } catch (error) {
    if (error instanceof LimitError && error.code === 'out-of-reach') return undefined;
    throw error;
  }
}

const tabulated = (): Phrase =>
  phrase`A heap with no move wins, and any other loses when no move leads to one that loses. The heaps were settled from the smallest up.`;

function byValue(twin: Omit<HeapDefinition, 'format'>, heap: bigint, budget: Budget): Verdict<bigint> {
  const { value, checkedTo } = twin.evaluate(heap, budget);
  return {
    outcome: value === 0n ? 'P' : 'N',
    checkedTo,
    winningOptions: () => twin.optionsWithValue?.(heap, 0n, budget) ?? [],
  };
}
