// What the two coin-turning games share: how their codes and heads are read, and how long a move is looked for.

import { type Code, formatCode, parseCode } from '../../coins/code.js';
import { valuesOf } from '../../coins/formulas.js';
import type { Run } from '../../coins/runs.js';
import type { CoinValues } from '../../coins/values.js';
import type { Budget } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { quote, unexpected } from '../../core/errors.js';
import type { Argument, Arguments } from '../entry.js';

/** A game on one row of coins. */
export interface CoinRule {
  /** The code in its standard form. */
  readonly text: string;
  readonly code: Code;
  readonly values: CoinValues;
}

/** A run of more heads than this is written `first..last` in a position, and has no coordinates in a move. */
export const LONGEST_LISTED = 1000n;
/** The same, in the text of a move. */
export const LONGEST_SPOKEN = 4n;
export const MOST_HEADS_EXPLAINED = 12;
const FROM_ONE = 'a coin from 1, which is the leftmost';

export function coinRule(text: string, fail: (expected: string) => never): CoinRule {
  const code = parseCode(text, fail);
  return { text: formatCode(code), code, values: valuesOf(code) };
}

/** Checks an argument of the library. */
export function checkedRule(text: string, what: string): CoinRule {
  const fail = (expected: string): never => {
    throw unexpected('todo', what, expected, quote(String(text)));
  };
  return coinRule(typeof text === 'string' ? text : fail("a code as a string, such as '1-3'"), fail);
}

function readRun(item: Argument): Run {
  const ends = item.text.split('..').map(end => item.integer(end.trim()));
  const [first, last = first] = ends;
  if (first === 0n) item.fail(FROM_ONE);
  return ends.length > 2 || first > last ? item.fail('a run of coins that rises, such as 3..7') : [first, last];
}

/** The items of a state, each a coin or a run of them. */
export function readRuns(state: Arguments): Run[] {
  if (!state.file) return state.items().map(readRun);
  const { name } = state.file;
  return state.integers().map((coin, i) => {
    if (coin === 0n) throw unexpected('todo', `${name}, number ${i + 1}`, FROM_ONE, '0');
    return [coin, coin];
  });
}

/** The error for heads that overlap, given as they are written. */
export function repeatedHead(game: string, heads: readonly string[]): Error {
  const seen = new Set<string>();
  const twice = heads.find(head => seen.size === seen.add(head).size);
  return unexpected('todo', game, 'each head once', twice === undefined ? 'runs that overlap' : `${twice} twice`);
}

/** Runs a search whose finds may lie astronomically far apart. Unless the user set a timeout, each has a while to come. */
export function* patiently<Item>(budget: Budget, search: (tick: () => void) => Iterable<Item>): Generator<Item> {
  let waiting = budget.patience(PATIENCE.heap);
  for (const item of search(() => waiting.tick())) {
    yield item;
    waiting = budget.patience(PATIENCE.heap);
  }
}
