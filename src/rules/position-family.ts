// A rule with `moves` in the notation: its states, and its tables over one number or two.

import { unexpected } from '../core/errors.js';
import type { Option } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import type { Arguments, Family } from '../games/entry.js';
import { defineHeapGame, type HeapGame, heapOption } from '../heap/game.js';
import { show } from '../search/rule-faults.js';
import type { PatternedRules } from './discovery/discover-heaps.js';
import type { FarRuleGame } from './far/far-positions.js';
import type { RuleGame } from './position-rule.js';
import { destructuring, takesSequence } from './source/inspect.js';
import { readValues, stateOf } from './state-text.js';

const SAMPLE_PAIRS = [
  [1, 1],
  [5, 8],
  [13, 8],
];

/**
 * What kind of position a rule takes. It matters for a lone number, which may be meant as a list of one heap: given the
 * number, a loop up to `heaps.length` would find no move, and raise no error.
 */
class PositionKind {
  private readonly game: RuleGame;
  private readonly pattern: 'array' | 'object' | undefined;
  private readonly takesSequence: boolean;
  private arrays: boolean | undefined;

  constructor(game: RuleGame) {
    this.game = game;
    const node = game.moves.rule.source.functions.get('moves');
    this.pattern = destructuring(node);
    this.takesSequence = takesSequence(node);
  }

  /** By the rule's text, or by what it makes of a few pairs. */
  takesArrays(): boolean {
    this.arrays ??=
      this.pattern === 'array' || SAMPLE_PAIRS.some(pair => Array.isArray(this.firstMove(this.sample(pair))));
    return this.arrays;
  }

  /** False only if the text says otherwise, and the rule indeed finds no move in this number or any that are tried. */
  takesNumber(number: unknown): boolean {
    if (this.pattern) return false;
    if (!this.takesSequence) return true;
    const samples = SAMPLE_PAIRS.flat().map(value => this.game.integer(value));
    return [...samples, number].some(state => this.firstMove(state) !== undefined);
  }

  /** The pair throws when it is used as a number. It would otherwise be NaN, on which a rule might loop for ever. */
  private sample(pair: readonly number[]): unknown {
    const items = pair.map(value => this.game.integer(value));
    return Object.defineProperty(items, Symbol.toPrimitive, { value: 0 });
  }

  private firstMove(state: unknown): unknown {
    try {
      const [first] = this.game.moves.call(state);
      return first;
    } catch {
      // The user did not ask about this state, so a fault at it is not reported.
      return undefined;
    }
  }
}

function readState(game: FarRuleGame, kind: PositionKind, state: Arguments): unknown {
  const items = state.items();
  // An item has lost its quotes, and "3" is not 3.
  const isQuoted = !state.file && /["']/.test(state.text);
  const places = isQuoted ? [{ ...items[0], text: state.text, fail: state.fail }] : items;
  const values = places.flatMap(place => {
    const found = readValues(place.text, game.bigints, place);
    return found.length > 0 ? found : place.fail(phrase`a number, a string, an array or an object`, 'syntax');
  });
  const isLoneNumber = values.length === 1 && ['number', 'bigint'].includes(typeof values[0]);
  if (!isLoneNumber || kind.takesNumber(values[0])) return stateOf(values);
  return kind.takesArrays()
    ? values
    : places[0].fail(phrase`a string in quotes, an array or an object, as the rule takes`, 'illegal-position');
}

function heapsOf(game: FarRuleGame, kind: PositionKind): HeapGame {
  const stateAt = (heap: bigint): Integer => {
    const state = game.integer(heap);
    if (kind.takesNumber(state)) return state;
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
    oracle: game.oracle(1),
    evaluate: (heap, budget) => ({ value: BigInt(game.search.value(stateAt(heap), budget)) }),
    *options(heap, budget) {
      for (const option of game.options(stateAt(heap), budget)) yield asHeapOption(heap, option);
    },
  };
  return defineHeapGame(rules);
}

/** The tables always come from a search of `game`. `played` is the same game, perhaps with a formula for its values. */
export function positionFamily(game: FarRuleGame, played: RuleGame = game): Family {
  const kind = new PositionKind(game);
  let heaps: HeapGame | undefined;
  return {
    position: state => played.position(readState(game, kind, state)),
    plane: game.plane(),
    // A getter, since finding the kind of position takes calls of the rule.
    get heaps(): HeapGame | undefined {
      if (!kind.takesArrays()) heaps ??= heapsOf(game, kind);
      return heaps;
    },
  };
}
