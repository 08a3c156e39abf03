import { render, type Say } from '../core/phrase.js';
import type { Entry } from '../games/entry.js';
import { fullCatalogue } from '../rules/entries.js';

/** A game of the notation. `rule`, `method` and `limit` are sentences for people, and may be reworded. */
export interface GameDescription {
  readonly name: string;
  /** The forms of its term, such as `kayles(n,…)`. */
  readonly syntax: string;
  readonly rule: string;
  readonly method: string;
  /** The sizes that it reaches in practice. */
  readonly limit: string;
  /** A small position. Its files are in the package's examples/. */
  readonly example: string;
}

export function descriptionOf(
  { name, syntax, rule, method, limit, example }: Entry,
  say: Say = render,
): GameDescription {
  return { name, syntax, rule: say(rule), method: say(method), limit: say(limit), example };
}

/**
 * Every game that the notation knows.
 * @example listGames()[0].syntax // 'nim(a,b,…), nim(@FILE), *n'
 */
export function listGames(): GameDescription[] {
  return fullCatalogue().map(entry => descriptionOf(entry));
}
