// A heap rule with `ending`. Such a game has no values to tabulate, and no sums, so each move must leave one heap. That
// makes it a rule on one number, which is searched as any rule with `moves` is; and its heap may also grow.
import type { Option, Verdict } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { type HeapDefinition, heapOption } from '../heap/game.js';
import { intervalOf, isInterval, optionsIn, partOf } from '../search/heap-moves.js';
import { badResult } from '../search/rule-faults.js';
import type { UserHeapRule, UserPositionRule } from '../search/user-rule.js';
import type { FarRuleGame } from './far/far-positions.js';
import { heapArgument } from './heap-options.js';

/** The one heap that an option leaves. To leave none is to leave a heap of 0. */
function heapLeftBy(option: unknown): bigint {
  const parts = Array.from(Array.isArray(option) ? option : [option], item => partOf(item, Infinity));
  const left = parts.filter(({ times }) => times > 0n);
  if (left.length === 0) return 0n;
  if (left.length === 1 && left[0].times === 1n) return left[0].heap;
  throw badResult(phrase`a move that leaves one heap, since a game with \`ending\` has no sums`, option);
}

function* heapsIn(result: unknown, { bigints }: UserHeapRule): Generator<Integer> {
  const convert = bigints ? BigInt : Number;
  for (const option of optionsIn(result)) {
    if (!isInterval(option)) yield convert(heapLeftBy(option));
    else {
      const interval = intervalOf(option, Infinity);
      if (interval) for (let heap = interval.from; heap <= interval.to; heap++) yield convert(heap);
    }
  }
}

/** The same rule, with `moves` on one number in place of `heap`. */
export function onOneNumber(rule: UserHeapRule): UserPositionRule {
  const { heap, source, locate, meteredCall, ...common } = rule;
  const node = source.functions.get('heap');
  return {
    ...common,
    source: node ? { ...source, functions: new Map(source.functions).set('moves', node) } : source,
    locate: (name, error) => locate(name === 'moves' ? 'heap' : name, error),
    moves: (position, parameters) => heapsIn(heap(position, parameters), rule),
    meteredCall:
      meteredCall &&
      function (this: UserPositionRule, position, budget) {
        return heapsIn(meteredCall.call(this, position, budget), rule);
      },
  };
}

/** The game of `onOneNumber`, with heaps for its states and in the words of its moves. */
export function goalRules(
  game: FarRuleGame,
): Omit<HeapDefinition, 'format'> & Pick<FarRuleGame, 'theorems'> & { readonly rule: UserPositionRule } {
  const stateAt = (heap: bigint): Integer => heapArgument(game.moves.rule, heap);
  function* asHeapOptions(heap: bigint, options: Iterable<Option<unknown>>): Generator<Option<bigint>> {
    for (const { parts } of options) yield heapOption(heap, [BigInt(parts[0] as Integer)]);
  }
  const onHeap = (heap: bigint, verdict: Verdict<unknown> | undefined): Verdict<bigint> | undefined =>
    verdict && { ...verdict, winningOptions: () => asHeapOptions(heap, verdict.winningOptions()) };
  return {
    name: game.name,
    rule: game.moves.rule,
    theorems: game.theorems,
    hasGoals: true,
    ending: heap => game.ending(stateAt(heap)),
    options: (heap, budget) => asHeapOptions(heap, game.options(stateAt(heap), budget)),
    evaluate: (heap, budget) => game.evaluate(stateAt(heap), budget),
    decide: (heap, budget) => onHeap(heap, game.decide(stateAt(heap), budget, false)),
    decideMisere: (heap, budget) => onHeap(heap, game.decideMisere(stateAt(heap), budget)),
    reasons: (heap, budget) => game.reasons(stateAt(heap), budget),
    picture: size => ({ kind: 'heap', size }),
  };
}
