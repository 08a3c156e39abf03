// The position box, the menu of examples, and the rules of the games that the position names.
import listings from 'embedded:listings';
import type { VNode } from 'preact';
import { plain } from '../../input/text.js';
import { gameTitle, say, t } from '../language.js';
import type { Store } from '../state/store.js';
import { Select, TextField } from '../ui/controls.js';
import type { Listing } from './listings.js';

const SUMS = ['nim(3,4) + kayles(7) + subtract[1,3,4](10)', 'nim(3,4,5) + kayles(10^18) + *7'];
const MOST_RULES = 4;

/** The entries of the games that the text names. */
function gamesIn(position: string): Listing[] {
  const names =
    plain(position)
      .toLowerCase()
      .match(/[a-z][\w-]*(?=\s*[[(])|^\s*\d*\.\w/g) ?? [];
  return listings.filter(({ name }) => names.some(word => name === (word.includes('.') ? 'heap' : word)));
}

export function Question({ store, invalid }: { store: Store; invalid: boolean }): VNode {
  const { state, update } = store;
  const setPosition = (position: string): void => update({ position, moves: '' });
  const examples = new Map([
    ...listings.map(({ name, example }) => [example, [gameTitle(name), example].filter(Boolean).join(' · ')] as const),
    ...SUMS.map(sum => [sum, sum] as const),
  ]);
  return (
    <section class="card question" aria-label={t`Position`}>
      <div class="row">
        <TextField size="large" label={t`Position`} value={state.position} invalid={invalid} onChange={setPosition} />
        <Select
          label={t`Examples`}
          value={examples.has(state.position) ? state.position : ''}
          options={{ '': t`Choose…`, ...Object.fromEntries(examples) }}
          onChange={example => example && setPosition(example)}
        />
        <Select
          label={t`Convention`}
          value={state.convention}
          options={{ normal: t`Normal (last wins)`, misere: t`Misère (last loses)`, 'anti-sg': t`Anti-SG` }}
          onChange={convention => update({ convention, moves: '' })}
        />
      </div>
      {gamesIn(state.position)
        .slice(0, MOST_RULES)
        .map(({ name, syntax, rule }) => (
          <p key={name} class="note">
            <code>{syntax}</code> <b>{gameTitle(name)}</b> {say(rule)}
          </p>
        ))}
    </section>
  );
}
