import { unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { AnyGame, Entry } from './entry.js';

/** A game that `defineGame` has made. */
export interface DefinedGame extends AnyGame {
  /** @internal */
  readonly entry: Entry;
}

/** Checks an item of the option `games`. */
export function entryOf(game: DefinedGame): Entry {
  if (typeof game === 'function' && game.entry) return game.entry;
  throw unexpected('wrong-type', 'games', phrase`a game made by defineGame`, phrase`a value of type ${typeof game}`);
}
