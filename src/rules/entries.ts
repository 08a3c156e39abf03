import { phrase } from '../core/phrase.js';
import { catalogue } from '../games/catalogue.js';
import type { Entry } from '../games/entry.js';
import { readRule } from './family.js';
import type { LoadRule } from './source/load.js';

/** The game `rule`. Without `load`, a position that names it is refused. */
function ruleEntry(load: LoadRule | undefined): Entry {
  return {
    name: 'rule',
    title: phrase`Your own rule`,
    syntax: 'rule[FILE](state), rule[FILE,k=3](state)',
    rule: phrase`Play by your own rule, written in JavaScript or TypeScript.`,
    method: phrase`A table or a memo of the positions that play can reach; for a heap beyond those, a pattern.`,
    limit: phrase`About 10^8 options visited. Any heap where a pattern is found, as a conjecture.`,
    example: 'rule[examples/split-evens.ts,k=3](12)',
    read: brackets => readRule(brackets, load),
  };
}

/** Every game that the notation knows: the named games, and the user's own rule. */
export function fullCatalogue(load?: LoadRule): Entry[] {
  return [...catalogue(), ruleEntry(load)];
}
