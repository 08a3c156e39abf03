// Run by the build, which hands the result to the page as `embedded:listings`.

import { basicEntries } from '../../games/basic/entries.js';
import type { Entry } from '../../games/entry.js';
import { fullCatalogue } from '../../rules/entries.js';

export type Listing = Pick<Entry, 'name' | 'title' | 'syntax' | 'rule' | 'example'> & {
  /** Whether the worker of the first view knows the game. */
  readonly basic: boolean;
};

export function listings(): Listing[] {
  const basic = basicEntries.map(({ name }) => name);
  return fullCatalogue().map(({ name, title, syntax, rule, example }) => ({
    name,
    title,
    syntax,
    rule,
    example,
    basic: basic.includes(name),
  }));
}
