import type { MoveData, Option } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import type { Arguments, Family } from '../games/entry.js';
import { defineHeapGame, type HeapGame } from '../heap/game.js';
import { HeapMemo } from '../search/heap-memo.js';
import { labelOfMove, requireDomain } from '../search/rule-bounds.js';
import type { UserHeapRule } from '../search/user-rule.js';
import type { PatternedRules } from './discovery/discover-heaps.js';
import { type ExactRules, withFarAnswers } from './far/far-heaps.js';
import { FarRuleGame } from './far/far-positions.js';
import { SMALL_HEAP } from './far/rule-cost.js';
import { Theorems } from './far/theorems.js';
import { goalRules, onOneNumber } from './heap-goals.js';
import { misereHeapRule, misereVerdict } from './heap-misere.js';
import { distinct, heapArgument, optionAt, optionsAt, optionsOfValue } from './heap-options.js';
import { positionFamily } from './position-family.js';

function exactRules(name: string, rule: UserHeapRule, memo: HeapMemo): ExactRules {
  return {
    name,
    options: (heap, budget) => distinct(optionsAt(rule, heap, budget)),
    optionAt: (heap, left, budget) => optionAt(rule, heap, left, budget),
    evaluate: (heap, budget) => ({ value: BigInt(memo.value(heap, budget)) }),
    optionsWithValue: (heap, target, budget) => distinct(optionsOfValue(rule, memo, heap, Number(target), budget)),
    reasons: (): Phrase[] => [
      phrase`Each heap that play can reach was given the least value that none of its options has, from the smallest heap up.`,
    ],
    picture: size => ({ kind: 'heap', size }),
  };
}

function farRules(
  name: string,
  rule: UserHeapRule,
  theorems: Theorems,
  misere: boolean,
): Omit<PatternedRules, 'format'> {
  const memo = new HeapMemo(rule);
  return withFarAnswers(exactRules(name, rule, memo), memo, theorems, misere);
}

/** A small heap under misère play is left to the search of sums. */
function withMisere(name: string, rule: UserHeapRule): Omit<PatternedRules, 'format'> {
  const theorems = new Theorems(rule);
  let twin: PatternedRules | undefined;
  const misereTwin = (): PatternedRules => {
    twin ??= { ...farRules(name, misereHeapRule(rule), theorems, true), format: String };
    return twin;
  };
  return {
    ...farRules(name, rule, theorems, false),
    theorems,
    misereTwin,
    decideMisere: (heap, budget) => (heap > SMALL_HEAP ? misereVerdict(rule, misereTwin(), heap, budget) : undefined),
  };
}

function moveDataOf(rule: UserHeapRule, heap: bigint, { parts }: Option<bigint>): MoveData {
  const heaps = parts.map(part => heapArgument(rule, part));
  const state = heaps.length === 1 ? heaps[0] : heaps;
  const label = labelOfMove(rule, heapArgument(rule, heap), state);
  return { ...(label !== undefined && { label }), state };
}

/** A heap rule's game in the notation and in the library. */
export interface HeapRuleFamily {
  readonly game: HeapGame;
  readonly family: Family;
}

/** The game of a heap rule, whose functions are prepared. */
export function heapRuleFamily(name: string, rule: UserHeapRule): HeapRuleFamily {
  const onNumber = rule.ending && new FarRuleGame(name, onOneNumber(rule), new Theorems(rule));
  const unchecked = defineHeapGame({
    ...(onNumber ? goalRules(onNumber) : withMisere(name, rule)),
    moveData: (heap, option) => moveDataOf(rule, heap, option),
  });
  const { rules } = unchecked;
  // Only what a user asks about is checked, and not what moves and tables reach.
  const inDomain = (position: Position): Position => {
    if (rule.domain)
      for (const heap of position.terms[0].states) requireDomain(rule, heapArgument(rule, heap as bigint));
    return position;
  };
  const game = Object.assign((...heaps: Integer[]) => inDomain(unchecked(...heaps)), { rules });
  const position = (state: Arguments): Position => inDomain(positionOf(rules, state.integers()));
  return { game, family: onNumber ? Object.assign(positionFamily(onNumber), { position }) : { heaps: game, position } };
}
