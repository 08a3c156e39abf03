// A rule with `moves` in the notation: its states, and its tables over one number or two.
import { unexpected } from '../core/errors.js';
import type { Option } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import type { Arguments, Family } from '../games/entry.js';
import { defineHeapGame, type HeapGame, heapOption } from '../heap/game.js';
import { show } from '../search/rule-faults.js';
import type { PatternedRules } from './discovery/discover-heaps.js';
import type { PatternedRuleGame } from './far/state-fallback.js';
import { RuleShape } from './rule-shape.js';
import { readValues, stateOf } from './state-text.js';

function readState(game: PatternedRuleGame, shape: RuleShape, state: Arguments): unknown {
  const items = state.items();
  // An item has lost its quotes, and "3" is not 3.
  const isQuoted = !state.file && /["']/.test(state.text);
  const places = isQuoted ? [{ ...items[0], text: state.text, fail: state.fail }] : items;
  const values = places.flatMap(place => {
    const found = readValues(place.text, game.bigints, place);
    return found.length > 0 ? found : place.fail(phrase`a number, a string, an array or an object`, 'syntax');
  });
  const isLoneNumber = values.length === 1 && ['number', 'bigint'].includes(typeof values[0]);
  if (!isLoneNumber || shape.takesNumber(values[0])) return stateOf(values);
  return shape.takesArrays()
    ? values
    : places[0].fail(phrase`a string in quotes, an array or an object, as the rule takes`, 'illegal-position');
}

function heapsOf(game: PatternedRuleGame, shape: RuleShape): HeapGame {
  const stateAt = (heap: bigint): Integer => {
    const state = game.integer(heap);
    if (shape.takesNumber(state)) return state;
    const expected = phrase`a rule on one number or two`;
    throw unexpected('usage', game.moves.rule.locate('moves'), expected, phrase`one on strings or objects`);
  };
  const asHeapOption = (heap: bigint, { parts: [next] }: Option<unknown>): Option<bigint> => {
    if (typeof next === 'bigint' || Number.isInteger(next)) return heapOption(heap, [BigInt(next as bigint)]);
    throw unexpected(
      'rule-result',
      game.moves.rule.locate('moves'),
      phrase`a move from ${heap} to a number`,
      show(next),
    );
  };
  const rules: Omit<PatternedRules, 'format'> = {
    name: game.name,
    outlook: game.outlook(1),
    evaluate: (heap, budget) => ({ value: BigInt(game.search.value(stateAt(heap), budget)) }),
    *options(heap, budget) {
      for (const option of game.options(stateAt(heap), budget)) yield asHeapOption(heap, option);
    },
  };
  return defineHeapGame(rules);
}

export function positionFamily(game: PatternedRuleGame): Family {
  const shape = new RuleShape(game);
  let heaps: HeapGame | undefined;
  return {
    position: state => game.position(readState(game, shape, state)),
    plane: game.plane(),
    // Lazy, since it calls the rule on a guess.
    get heaps(): HeapGame | undefined {
      if (!shape.takesArrays()) heaps ??= heapsOf(game, shape);
      return heaps;
    },
  };
}
