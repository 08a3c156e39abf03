import { type Phrase, phrase } from '../core/phrase.js';
import { defineHeapGame, type HeapGame } from '../heap/game.js';
import { HeapMemo } from '../search/heap-memo.js';
import type { UserHeapRule } from '../search/user-rule.js';
import { type ExactRules, withFarAnswers } from './far/far-heaps.js';
import { distinct, optionAt, optionsAt, optionsOfValue } from './heap-options.js';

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

export function heapRuleGame(name: string, rule: UserHeapRule): HeapGame {
  const memo = new HeapMemo(rule);
  return defineHeapGame(withFarAnswers(exactRules(name, rule, memo), memo));
}
