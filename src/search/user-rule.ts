// A user's rule as the searches take it. src/rules/ makes one from a file, a one-liner or the library's functions.
import type {
  AnonymousFunctionDeclaration,
  ArrowFunctionExpression,
  FunctionDeclaration,
  FunctionExpression,
  Program,
} from 'acorn';
import type { Budget } from '../core/budget.js';
import type { Place } from '../core/errors.js';
import type { Phrase } from '../core/phrase.js';

/** In a `UserRule` it has its helpers bound, so a caller leaves them out: see src/rules/calling.ts. */
export type RuleFunction = (position: never, parameters: never, ...helpers: never[]) => unknown;

/** Names the move from one position to another. */
export type LabelFunction = (from: never, to: never, parameters: never, ...helpers: never[]) => unknown;

export type FunctionNode =
  FunctionDeclaration | AnonymousFunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

/** What a rule says, as one syntax tree. */
export interface RuleSource {
  /**
   * JavaScript, on the user's own lines: TypeScript has lost its types, and a lone function has `export default` before
   * it. A function from elsewhere, imported or given in the library, follows as a statement of its own.
   */
  readonly text: string;
  /** The ESTree of `text`. Every node has `start`, `end` and `loc`, whose lines count from 1 and columns from 0. */
  readonly tree: Program;
  /** The node in `tree` of each function, by its name, such as `heap` or `moves`. A native or bound function has none. */
  readonly functions: ReadonlyMap<string, FunctionNode>;
  /** Set if a function was left out because the parser does not know its syntax. */
  readonly hasUnparsed: boolean;
  /** False for functions that were given in the library, whose closures are not in the text. */
  readonly isFile: boolean;
}

/** Where the export `name` of a rule stands; given an error from it, where that was thrown. */
export type Locate = (name: string, error?: unknown) => Place;

/** The largest heap or coordinate at which a rule's arithmetic on numbers is exact, and why no larger one is. */
export interface NumberReach {
  readonly heap: bigint;
  readonly reason: Phrase;
  /** Set where the positions may hold bigints of the rule's own, so that a large one is no far number: see reach.ts. */
  readonly takesBigints?: boolean;
}

/** The values `from..to` of a parameter, ends included; with no `to`, every value from `from` on. */
export interface ParameterRange {
  readonly name: string;
  readonly from: bigint;
  readonly to: bigint | undefined;
}

export interface UserRule {
  readonly parameters: object;
  /** Set where a pattern is to speak of several values of some parameters. `parameters` has the first of each. */
  readonly ranges?: readonly ParameterRange[] | undefined;
  readonly bigints: boolean;
  /** Undefined for a rule on bigints. */
  readonly reach: NumberReach | undefined;
  readonly source: RuleSource;
  readonly locate: Locate;
  /** Whether a position can be asked about. Call it through `isInDomain`. */
  readonly domain?: RuleFunction | undefined;
  /** `'win'` or `'loss'` for the player to move, where a goal ends the game. Call it through `endingAt`. */
  readonly ending?: RuleFunction | undefined;
  readonly label?: LabelFunction | undefined;
  /** Set where positions may repeat. */
  readonly cycles?: boolean | undefined;
  /**
   * Calls `heap` or `moves` with `this.parameters`, and ticks the budget for each turn of a loop, each call of a function
   * and each item that a built-in allocates. So the budget can stop a call that would never return, and the rule cannot
   * catch the stop. A generator ticks as it is read. The result is not checked.
   *
   * It runs a second, slower copy of the rule, which is made at the first call and again after a stop. Imported code is
   * not counted. Absent for functions given in the library, whose closures cannot be copied.
   */
  readonly meteredCall?: ((position: unknown, budget: Budget) => unknown) | undefined;
}

export interface UserHeapRule extends UserRule {
  readonly heap: RuleFunction;
}

export interface UserPositionRule extends UserRule {
  readonly moves: RuleFunction;
  readonly parts?: RuleFunction | undefined;
  readonly key?: RuleFunction | undefined;
  /** The text of the move from its first argument to its second. */
  readonly describe?: RuleFunction | undefined;
}
