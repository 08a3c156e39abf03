// Rules and games given as functions, in the library.

import { parse, tokenizer } from 'acorn';
import { badInput, type Place, quote, unexpected } from '../core/errors.js';
import type { Certainty } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { checkPosition, componentsOf, type Position } from '../core/position.js';
import { expectNoParameters, type NamedFamily, withTables } from '../games/entry.js';
import type { HeapGame } from '../heap/game.js';
import { show } from '../search/rule-faults.js';
import type { UserRule } from '../search/user-rule.js';
import { prepared, preparedHeapRule, preparedPositionRule } from './calling.js';
import { ClosedFormGame } from './closed-form.js';
import { FarRuleGame } from './far/far-positions.js';
import { heapRuleFamily } from './heap-rule.js';
import type { RuleHelpers } from './helpers.js';
import { positionFamily, type RuleFamily, ruleFamily } from './position-family.js';
import type { RuleGame } from './position-rule.js';
import { reachOf } from './source/inspect.js';
import { sourceOf } from './source/tree.js';
import { stateOf } from './state-text.js';

/** A heap, or `times` equal heaps. */
type Heaps = Integer | { readonly heap: Integer; readonly times: Integer };

/** What a move leaves of a heap; or `{ from, to }`, for a move to each heap of that interval, ends included. */
export type HeapMove = Heaps | readonly Heaps[] | { readonly from: Integer; readonly to: Integer };

export interface RuleOptions<Parameters extends object = object, State = never, Next = State> {
  /** With `'bigint'`, a heap rule is called with bigints, and positions are written with bigints as plain digits. */
  readonly integers?: 'number' | 'bigint';
  /** The second argument of the rule's functions. */
  readonly parameters?: Parameters;
  /** What positions and moves call the game; `rule` by default. */
  readonly name?: string;
  /** Whether a position can be asked about: the constraints of the statement. Play may leave the domain. */
  readonly domain?: (position: State, parameters: Parameters, helpers: RuleHelpers) => boolean;
  /** Who has won, for the player to move, where a goal ends the game. Such a game stands alone, and has no value. */
  readonly ending?: (
    position: State,
    parameters: Parameters,
    helpers: RuleHelpers,
  ) => 'win' | 'loss' | undefined | null | false;
  /** The move's own name, which becomes its `label`. `to` is its `state`: for a heap rule, one heap or a list of them. */
  readonly label?: (from: State, to: Next, parameters: Parameters, helpers: RuleHelpers) => string | undefined;
}

export interface PositionRuleOptions<State, Parameters extends object = object> extends RuleOptions<Parameters, State> {
  /** Positions may repeat, and the outcome may be a draw. All that play can reach must then fit the memory. */
  readonly cycles?: boolean;
  /** Splits a position into independent games. */
  readonly parts?: (position: State, parameters: Parameters, helpers: RuleHelpers) => Iterable<State>;
  /** Names a position up to symmetry, by anything that could itself be a position. */
  readonly key?: (position: State, parameters: Parameters, helpers: RuleHelpers) => unknown;
}

/** A position of a rule on numbers may hold far ones, past 2^53, as bigints. Only a formula can answer for it. */
type WithFarNumbers<State> = State extends number
  ? Integer
  : State extends readonly unknown[]
    ? { [Index in keyof State]: WithFarNumbers<State[Index]> }
    : State;

/** Call it with a position. As in the notation, several arguments are one array. */
export interface PositionGame<State> {
  (position: State): Position;
  (...items: State extends readonly unknown[] ? State : never): Position;
  (position: WithFarNumbers<State>): Position;
  (...items: WithFarNumbers<State> extends readonly unknown[] ? WithFarNumbers<State> : never): Position;
  /** The other way: what a position of this game alone stands for, such as the `result` of a move. */
  stateOf(position: Position): State;
}

type HeapFunction<Heap, Parameters> = (heap: Heap, parameters: Parameters, helpers: RuleHelpers) => Iterable<HeapMove>;

type AnyOptions = Omit<RuleOptions<never>, 'parameters'> & { readonly parameters?: object; readonly cycles?: boolean };

const GAME_NAME = /^[a-z][\w-]*$/i;

/** The place of each call in a stack trace. */
function framesOf(error: unknown): Place[] {
  const frames = error instanceof Error ? (error.stack ?? '').matchAll(/([^\s(@]+):(\d+):(\d+)\)?$/gm) : [];
  return Array.from(frames, ([, file, line, column]) => ({ file, line: Number(line), column: Number(column) }));
}

/** @internal A fault is placed where it was thrown, or else where they were given, which is one call above `definition`. */
export function givenFunctions(functions: object, definition: Error): Pick<UserRule, 'source' | 'locate'> {
  return {
    source: sourceOf({ parse, tokenizer }, functions),
    locate: (_, error) => framesOf(error)[0] ?? framesOf(definition)[1] ?? { file: 'rule' },
  };
}

/** Checks the arguments of the function `maker`; the first of its `own` functions is required. */
function userRule(maker: string, own: object, options: AnyOptions, definition: Error): UserRule {
  const { integers = 'number', parameters = {}, domain, ending, label, cycles = false } = options;
  const functions = { ...own, domain, ending, label };
  for (const [index, [name, value]] of Object.entries(functions).entries()) {
    if (typeof value === 'function' || (value === undefined && index > 0)) continue;
    throw badInput('wrong-type', maker, phrase`expected \`${name}\` to be a function, found ${show(value)}`);
  }
  if (typeof cycles !== 'boolean') {
    throw badInput('wrong-type', maker, phrase`expected \`cycles\` to be true or false, found ${show(cycles)}`);
  }
  if (integers !== 'number' && integers !== 'bigint') {
    throw badInput(
      'wrong-type',
      maker,
      phrase`expected \`integers\` to be 'bigint' or 'number', found ${show(integers)}`,
    );
  }
  const { source, locate } = givenFunctions(functions, definition);
  return {
    parameters,
    bigints: integers === 'bigint',
    reach: integers === 'bigint' ? undefined : reachOf(source),
    source,
    domain,
    ending,
    label,
    cycles,
    locate,
  };
}

/**
 * The game on heaps whose moves the function lists. Every heap that a move leaves must be smaller than the first, and
 * a heap must always have the same moves. The function is called once for each heap that play can reach; where those
 * are too many, the answer is a conjecture from a pattern. The game keeps the values that it has computed.
 * @example solve(heapRule(n => (n > 0 ? [n - 1, n >> 1] : []))(9)).value // 2n
 */
export function heapRule<Parameters extends object>(
  heap: HeapFunction<number, Parameters>,
  options?: RuleOptions<Parameters, number, number | number[]> & { readonly integers?: 'number' },
): HeapGame;
export function heapRule<Parameters extends object>(
  heap: HeapFunction<bigint, Parameters>,
  options: RuleOptions<Parameters, bigint, bigint | bigint[]> & { readonly integers: 'bigint' },
): HeapGame;
export function heapRule(heap: HeapFunction<never, never>, options: AnyOptions = {}): HeapGame {
  const rule = preparedHeapRule({ ...userRule('heapRule', { heap }, options, new Error()), heap });
  return heapRuleFamily(options.name ?? 'rule', rule).game;
}

function positionGame<State>(game: RuleGame, family: RuleFamily): PositionGame<State> {
  const positions = Object.assign((...items: readonly unknown[]): Position => family.positionAt(stateOf(items)), {
    stateOf(position: Position): State {
      const [lone, another] = componentsOf(checkPosition(position, 'stateOf'));
      if (lone?.game === game && !another) return game.moves.code.copy(lone.state) as State;
      throw unexpected('usage', 'stateOf', phrase`one position of this game, and no sum`, quote(String(position)));
    },
  });
  return withTables(positions, family);
}

/**
 * The game whose next positions the function lists. A position is a number, a string, or arrays and plain objects of
 * them; equal ones are recognised. Play must always end, unless `cycles` is set. The search visits each position that
 * play can reach, and the game keeps their values. A game on one number or two also goes to `table` and `findPatterns`.
 * @example solve(positionRule(([a, b]) => (a > 0 ? [[a - 1, b], [0, b + 1]] : []))(3, 0)).value // 1n
 */
export function positionRule<State, Parameters extends object = object>(
  moves: (position: State, parameters: Parameters, helpers: RuleHelpers) => Iterable<NoInfer<State>>,
  options: PositionRuleOptions<State, Parameters> = {},
): PositionGame<State> {
  const { name = 'rule', parts, key } = options;
  const functions = { moves, parts, key };
  const rule = preparedPositionRule({ ...userRule('positionRule', functions, options, new Error()), ...functions });
  const { game, family } = ruleFamily(name, rule);
  return positionGame(game, family);
}

/** A game of your own, with a name in the notation. Positions are as for `positionRule`. */
export interface GameDefinition<State> extends Pick<RuleOptions, 'integers'> {
  /** A letter, and then letters, digits, `-` and `_`. */
  readonly name: string;
  /** The next positions. Play must always end. */
  moves(position: State, parameters: object, helpers: RuleHelpers): Iterable<NoInfer<State>>;
  /** The Grundy value in closed form. Without it, the game is solved as a `positionRule` is. */
  value?(position: State, parameters: object, helpers: RuleHelpers): Integer;
  /** With `'proved'` you vouch for `value`, which is then never checked. */
  readonly certainty?: Certainty['certainty'];
  /** The text of a move. */
  describe?(from: State, to: State): string;
}

/** A game that `defineGame` has made. Pass it in the option `games`, and the notation knows it. */
export interface DefinedGame {
  (...state: never[]): Position;
  /** @internal */
  readonly entry: NamedFamily;
}

/**
 * A game with its own name, formula and wording. With `value`, an answer costs one call of that and a bounded check
 * against `moves`: a formula that they contradict is an `InputError`, and one that they confirm is proved.
 * @example solve(defineGame({ name: 'pair', moves: n => [n - 1, n - 2].filter(m => m >= 0), value: n => n % 3 })(7)).value // 1n
 */
export function defineGame<State>(definition: GameDefinition<State>): PositionGame<State> & DefinedGame {
  const { name, moves, value, describe, integers, certainty = 'conjectured' } = definition ?? {};
  if (typeof name !== 'string' || !GAME_NAME.test(name)) {
    throw unexpected('syntax', 'defineGame', phrase`a name such as 'take-half'`, show(name));
  }
  if (certainty !== 'proved' && certainty !== 'conjectured') {
    throw unexpected('wrong-type', 'certainty', phrase`one of ${"'proved', 'conjectured'"}`, show(certainty));
  }
  const common = userRule('defineGame', { moves, value, describe }, { integers }, new Error());
  const rule = preparedPositionRule({ ...common, moves, describe });
  const game = value
    ? new ClosedFormGame(name, rule, { value: prepared(rule, 'value', value), isProved: certainty === 'proved' })
    : new FarRuleGame(name, rule);
  const family = positionFamily(game instanceof FarRuleGame ? game : new FarRuleGame(name, rule), game);
  const entry: NamedFamily = {
    name,
    read(parameters) {
      expectNoParameters(parameters);
      return family;
    },
  };
  return Object.assign(positionGame<State>(game, family), { entry });
}
