// What the page shows of the catalogue. The build runs this and embeds the result as `embedded:listings`, so that the
// menu of examples needs none of the games' code.

import type { Entry } from '../../games/entry.js';
import { fullCatalogue } from '../../rules/entries.js';
import { firstGames } from '../workers/first-games.js';

export type Listing = Pick<Entry, 'name' | 'title' | 'syntax' | 'rule' | 'example'> & {
  /** Whether the worker of the first view knows the game. */
  readonly basic: boolean;
};

export function listings(): Listing[] {
  const basic = firstGames().map(({ name }) => name);
  return fullCatalogue().map(({ name, title, syntax, rule, example }) => ({
    name,
    title,
    syntax,
    rule,
    example,
    basic: basic.includes(name),
  }));
}
