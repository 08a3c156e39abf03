// A rule with `moves` in the notation: its states, and its tables over one number or two.

import { badInput, unexpected } from '../core/errors.js';
import type { Option } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import type { Argument, Arguments, Family, GameTables, Plane } from '../games/entry.js';
import { defineHeapGame, type HeapDefinition, type HeapGame, heapOption } from '../heap/game.js';
import { show } from '../search/rule-faults.js';
import type { UserPositionRule } from '../search/user-rule.js';
import { CyclicRuleGame } from './cyclic-rule.js';
import { FarRuleGame } from './far/far-positions.js';
import { Theorems } from './far/theorems.js';
import { PositionKind } from './position-kind.js';
import type { RuleGame } from './position-rule.js';
import { readDigits, readValues, stateOf } from './state-text.js';

/** A rule's game in the notation and in the library. */
export interface RuleFamily extends Family {
  /** The position of a state that a program gives. */
  positionAt(state: unknown): Position;
  readonly rule: UserPositionRule;
  readonly theorems: Theorems;
}

export const isRuleFamily = (tables: GameTables): tables is RuleFamily => 'positionAt' in tables;

/** The rule with `moves` behind a game's tables, or the one that a heap rule with `ending` is played as. */
export function positionRuleOf(tables: GameTables): UserPositionRule | undefined {
  return (tables as RuleFamily).rule ?? (tables.heaps?.rules as Partial<RuleFamily> | undefined)?.rule;
}

/** What has been proved of a user's rule. Undefined for any other game. */
export function theoremsOf(tables: GameTables): Theorems | undefined {
  return (tables as RuleFamily).theorems ?? (tables.heaps?.rules as Partial<RuleFamily> | undefined)?.theorems;
}

function readState(game: RuleGame, kind: PositionKind, state: Arguments): unknown {
  const { reach } = game.moves.rule;
  const digits = !reach ? 'bigint' : reach.takesBigints ? 'number' : 'far';
  const items = state.items();
  // An item has lost its quotes, and "3" is not 3.
  const isQuoted = !state.file && /["']/.test(state.text);
  const whole = (): Argument => Object.create(items[0], { text: { value: state.text }, fail: { value: state.fail } });
  const places = isQuoted ? [whole()] : items;
  const values: unknown[] = [];
  for (const place of places) {
    // A file may hold millions of plain numbers.
    const plain = readDigits(place.text, digits);
    const found = plain === undefined ? readValues(place.text, digits, place) : [plain];
    if (found.length === 0) place.fail(phrase`a number, a string, an array or an object`, 'syntax');
    for (const value of found) values.push(value);
  }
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
  const rules: Omit<HeapDefinition, 'format'> = {
    name: game.name,
    evaluate: (heap, budget) => ({ value: BigInt(game.search.value(stateAt(heap), budget)) }),
    *options(heap, budget) {
      for (const option of game.options(stateAt(heap), budget)) yield asHeapOption(heap, option);
    },
  };
  return defineHeapGame(rules);
}

function positionsOf(game: RuleGame, kind: PositionKind): Pick<RuleFamily, 'position' | 'positionAt'> {
  return {
    position(given) {
      const state = game.checked(readState(game, kind, given));
      const fault = kind.faultIn(state);
      return fault ? given.refuse(fault, 'illegal-position') : game.position(state);
    },
    positionAt(given) {
      const state = game.checked(given);
      const fault = kind.faultIn(state);
      if (fault) throw badInput('illegal-position', game.name, fault);
      return game.position(state);
    },
  };
}

function planeOf(game: FarRuleGame, kind: PositionKind): Plane {
  const plane = game.plane();
  return {
    ...plane,
    values(lastRow, lastColumn, budget) {
      if (!kind.usesAsNumber(2)) return plane.values(lastRow, lastColumn, budget);
      const place = game.moves.rule.locate('moves');
      throw unexpected('usage', place, phrase`a rule on pairs for a table on two coordinates`, phrase`one on a number`);
    },
  };
}

/** The tables always come from a search of `game`. `played` is the same game, perhaps with a formula for its values. */
export function positionFamily(game: FarRuleGame, played: RuleGame = game): RuleFamily {
  const kind = new PositionKind(game);
  let heaps: HeapGame | undefined;
  return {
    ...positionsOf(played, kind),
    plane: planeOf(game, kind),
    theorems: game.theorems,
    rule: game.moves.rule,
    // A getter, since finding the kind of position takes calls of the rule.
    get heaps(): HeapGame | undefined {
      if (!kind.takesArrays()) heaps ??= heapsOf(game, kind);
      return heaps;
    },
  };
}

/** A value may be infinite, and a position need not lead to smaller ones, so there is no table to grow. */
function cyclicFamily(game: CyclicRuleGame): RuleFamily {
  const noTable = (): never => {
    const fault = phrase`a rule with \`cycles\` has no table and no pattern; solve its positions one by one`;
    throw badInput('usage', game.moves.rule.locate('cycles'), fault);
  };
  return {
    ...positionsOf(game, new PositionKind(game)),
    rule: game.moves.rule,
    theorems: new Theorems(game.moves.rule),
    heaps: defineHeapGame({ name: game.name, evaluate: noTable, options: noTable }),
    plane: { name: game.name, origin: 0, values: noTable },
  };
}

/** The game of a rule with `moves`, whose functions are prepared. */
export function ruleFamily(name: string, rule: UserPositionRule): { game: RuleGame; family: RuleFamily } {
  if (rule.cycles) {
    const game = new CyclicRuleGame(name, rule);
    return { game, family: cyclicFamily(game) };
  }
  const game = new FarRuleGame(name, rule);
  return { game, family: positionFamily(game) };
}
