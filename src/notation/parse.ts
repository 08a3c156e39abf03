import { unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import type { NamedFamily } from '../games/entry.js';
import { filesOf } from '../input/input-file.js';
import { encodingOf, memoryHost, type ReadOptions, readingOf } from '../input/reading.js';
import type { DefinedGame } from '../rules/define.js';
import { fullCatalogue } from '../rules/entries.js';
import type { LoadRule } from '../rules/source/load.js';
import { readPosition } from './position.js';

export interface ParseOptions extends ReadOptions {
  /** The contents of the files that the position names. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Games from `defineGame`, which the text may name. Each shadows a built-in game of its name. */
  readonly games?: readonly DefinedGame[];
}

function entryOf(game: DefinedGame): NamedFamily {
  if (typeof game === 'function' && game.entry) return game.entry;
  throw unexpected('wrong-type', 'games', phrase`a game made by defineGame`, phrase`a value of type ${typeof game}`);
}

/** @internal The user's games, and after them the built-in ones. */
export function catalogueWith(games: ParseOptions['games'] = [], loadRule?: LoadRule): NamedFamily[] {
  if (!Array.isArray(games))
    throw unexpected('wrong-type', 'games', phrase`an array of games`, phrase`a value of type ${typeof games}`);
  return [...games.map(game => entryOf(game)), ...fullCatalogue(loadRule)];
}

/** @internal Checks an argument of the library. `what` names it in the error. */
export function checkText(text: string, what: string): string {
  if (typeof text === 'string') return text;
  throw unexpected('wrong-type', what, phrase`a text, such as "nim(3,4,5)"`, String(text));
}

/**
 * The position that a text in the notation stands for, in time linear in the text and its files. It touches no disk and
 * runs no rule: see `load` in `nimber/node`.
 * @example solve(parse('nim(@heaps) + kayles(9)', { files: { heaps: '3 4 5' } })).value // 6n
 */
export function parse(text: string, options: ParseOptions = {}): Position {
  const reading = readingOf(memoryHost(options.files ?? {}, encodingOf(options)), options);
  return readPosition(checkText(text, 'parse'), filesOf(reading), catalogueWith(options.games));
}
