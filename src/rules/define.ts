// Rules given as functions, in the library.
import { quote, unexpected } from '../core/errors.js';
import type { Integer } from '../core/integers.js';
import { checkPosition, componentsOf, type Position } from '../core/position.js';
import type { HeapGame } from '../heap/game.js';
import { type Locate, show } from '../search/rule-faults.js';
import { PatternedRuleGame } from './far/state-fallback.js';
import { heapRuleGame } from './heap-rule.js';
import { bareCode, reachOf } from './rule-code.js';
import { stateOf } from './state-text.js';

/** A heap, or `times` equal heaps. */
type Heaps = Integer | { readonly heap: Integer; readonly times: Integer };

/** What a move leaves of a heap; or `{ from, to }`, for a move to each heap of that interval, ends included. */
export type HeapMove = Heaps | readonly Heaps[] | { readonly from: Integer; readonly to: Integer };

export interface RuleOptions<Parameters extends object = object> {
  /** With `'bigint'`, a heap rule is called with bigints, and positions are written with bigints as plain digits. */
  readonly integers?: 'number' | 'bigint';
  /** The second argument of the rule's functions. */
  readonly parameters?: Parameters;
  /** What positions and moves call the game; `rule` by default. */
  readonly name?: string;
}

export interface PositionRuleOptions<State, Parameters extends object = object> extends RuleOptions<Parameters> {
  /** Splits a position into independent games. */
  readonly parts?: (position: State, parameters: Parameters) => Iterable<State>;
  /** Names a position up to symmetry, by anything that could itself be a position. */
  readonly key?: (position: State, parameters: Parameters) => unknown;
}

/** Call it with a position. As in the notation, several arguments are one array. */
export interface PositionGame<State> {
  (position: State): Position;
  (...items: State extends readonly unknown[] ? State : never): Position;
  /** The other way: what a position of this game alone stands for, such as the `result` of a move. */
  stateOf(position: Position): State;
}

type HeapFunction<Heap, Parameters> = (heap: Heap, parameters: Parameters) => Iterable<HeapMove>;

/** The file and line of each call in a stack trace. */
function framesOf(error: unknown): string[] {
  return (error instanceof Error && error.stack?.match(/[^\s(@]+:\d+(?=:\d+\)?$)/gm)) || [];
}

/** Places a fault where it was thrown, or else where the rule was defined, which is one call above `definition`. */
function locator(definition: Error): Locate {
  return (_, error) => framesOf(error)[0] ?? framesOf(definition)[1] ?? 'rule';
}

function checkFunctions(what: string, functions: Record<string, unknown>, required: string): void {
  for (const [name, value] of Object.entries(functions)) {
    if (typeof value === 'function' || (value === undefined && name !== required)) continue;
    throw unexpected('todo', what, `\`${name}\` to be a function`, show(value));
  }
}

function hasBigints(what: string, { integers = 'number' }: RuleOptions): boolean {
  if (integers === 'number' || integers === 'bigint') return integers === 'bigint';
  throw unexpected('todo', what, "`integers` to be 'bigint' or 'number'", show(integers));
}

/** The game on heaps whose moves the function lists. Every heap that a move leaves must be smaller than the first. */
export function heapRule<Parameters extends object>(
  heap: HeapFunction<number, Parameters>,
  options?: RuleOptions<Parameters> & { readonly integers?: 'number' },
): HeapGame;
export function heapRule<Parameters extends object>(
  heap: HeapFunction<bigint, Parameters>,
  options: RuleOptions<Parameters> & { readonly integers: 'bigint' },
): HeapGame;
export function heapRule(heap: HeapFunction<never, never>, options: RuleOptions = {}): HeapGame {
  checkFunctions('heapRule', { heap }, 'heap');
  const { name = 'rule', parameters = {} } = options;
  const bigints = hasBigints('heapRule', options);
  const code = bareCode(String(heap));
  const reach = bigints ? undefined : reachOf(code);
  return heapRuleGame(name, { heap, parameters, bigints, code, reach, locate: locator(new Error()) });
}

/**
 * The game whose next positions the function lists. A position is a number, a string, or arrays and plain objects of
 * them; equal ones are recognised. Play must always end.
 */
export function positionRule<State, Parameters extends object = object>(
  moves: (position: State, parameters: Parameters) => Iterable<NoInfer<State>>,
  options: PositionRuleOptions<State, Parameters> = {},
): PositionGame<State> {
  const { name = 'rule', parameters = {}, parts, key } = options;
  checkFunctions('positionRule', { moves, parts, key }, 'moves');
  const rule = { moves, parts, key, parameters, code: bareCode(String(moves)), locate: locator(new Error()) };
  const game = new PatternedRuleGame(name, rule, hasBigints('positionRule', options));
  return Object.assign((...items: readonly unknown[]): Position => game.position(stateOf(items)), {
    stateOf(position: Position): State {
      const [lone, another] = componentsOf(checkPosition(position, 'stateOf'));
      if (lone?.game === game && !another) return game.moves.code.copy(lone.state) as State;
      throw unexpected('todo', 'stateOf', 'one position of this game, and no sum', quote(String(position)));
    },
  });
}
