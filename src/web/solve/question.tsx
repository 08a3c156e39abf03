// The position's box, the menu of examples, a file to open, and the rules of the games that the position names.

import listings from 'embedded:listings';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isScriptName } from '../../core/position.js';
import { plain } from '../../input/text.js';
import { notationOf } from '../../notation/words.js';
import { labWith } from '../lab/opening.js';
import { say, t } from '../language.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { PageFile } from '../sandbox/worker.js';
import { BUILT_IN, filesNamedIn, type Store, withFiles } from '../state/store.js';
import { namesFile } from '../state/work.js';
import { Button, Select, TextField } from '../ui/controls.js';
import { FileOpener } from '../ui/file-opener.js';
import { FailureNotice, Notice } from '../ui/notices.js';
import { fullWorker } from '../workers/sources.js';
import type { Listing } from './listings.js';

const SUMS = ['nim(3,4) + kayles(7) + subtract[1,3,4](10)', 'nim(3,4,5) + kayles(10^18) + *7'];
const MOST_RULES = 4;

/** The entries of the games that the text names. The grid of `node-kayles[grid(3,4)]` is a graph, and no game. */
function gamesIn(position: string): Listing[] {
  const names =
    plain(position)
      .toLowerCase()
      .replace(/\[[^\]]*/g, '[')
      .match(/[a-z][\w-]*(?=\s*[[(])|^\s*\d*\.\w/g) ?? [];
  return listings.filter(({ name }) => names.some(word => name === (word.includes('.') ? 'heap' : word)));
}

/** The same for two texts that differ only in spaces which mean nothing. */
const unspaced = (text: string): string =>
  notationOf(text)
    .trim()
    .replace(/("[^"]*"|'[^']*')|\s*([()[\],+])\s*/g, '$1$2');

/** Asks which game to play on a file. */
function FileUses({ store, file, onClose }: { store: Store; file: PageFile; onClose(): void }): VNode {
  const worker = useWorker(fullWorker);
  const { result, failure } = useJob(worker, 'fileUses', file);
  if (failure) return <FailureNotice failure={failure} worker={worker} />;
  const play = (position: string): void => {
    onClose();
    store.replace({ position, moves: '', files: withFiles(store.state, { [file.name]: file.text }) });
  };
  return (
    <Notice tone="info" title={result ? t`Which game is to be played on ${file.name}?` : t`Reading ${file.name}…`}>
      {result?.map(position => (
        <Button key={position} label={say(gamesIn(position)[0].title)} onClick={() => play(position)} />
      ))}
      <Button quiet iconOnly icon="close" label={t`Close`} onClick={onClose} />
    </Notice>
  );
}

function Examples({ store }: { store: Store }): VNode {
  const { state, replace } = store;
  const examples = new Map([
    ...listings.map(({ title, example }) => [example, t`${title} · ${example}`] as const),
    ...SUMS.map(sum => [sum, sum] as const),
  ]);
  const isAsGiven = filesNamedIn(store, state.position).every(({ name }) => !state.files.has(name));
  const choose = (position: string): void => {
    const originals = [...BUILT_IN].filter(([name]) => namesFile(position, name));
    replace({ position, moves: '', files: withFiles(state, Object.fromEntries(originals)) });
  };
  return (
    <Select
      label={t`Examples`}
      value={examples.has(state.position) && isAsGiven ? state.position : ''}
      options={{ '': t`Choose…`, ...Object.fromEntries(examples) }}
      onChange={example => example && choose(example)}
    />
  );
}

interface Props {
  readonly store: Store;
  readonly invalid: boolean;
  /** The file that the position names, and that has no text. */
  readonly missing: string | undefined;
  /** Set in a lesson, which has the position's box alone. */
  readonly isBrief: boolean;
}

export function Question({ store, invalid, missing, isBrief }: Props): VNode {
  const { state, update, replace } = store;
  const [opened, setOpened] = useState<PageFile>();
  const setPosition = (position: string): void =>
    update({ position, moves: unspaced(position) === unspaced(state.position) ? state.moves : '' });
  const open = (name: string, text: string): void => {
    const target = namesFile(state.position, name) ? name : missing;
    if (target !== undefined) replace({ files: withFiles(state, { [target]: text }) });
    else if (isScriptName(name)) replace(labWith(state, { code: text }));
    else setOpened({ name, text, approved: false });
  };
  return (
    <section class="card question" aria-label={t`Position`}>
      <div class="row">
        <TextField size="large" label={t`Position`} value={state.position} invalid={invalid} onChange={setPosition} />
        {!isBrief && (
          <>
            <Examples store={store} />
            <Select
              label={t`Convention`}
              value={state.convention}
              options={{ normal: t`Normal (last wins)`, misere: t`Misère (last loses)`, 'anti-sg': t`Anti-SG` }}
              onChange={convention => update({ convention, moves: '' })}
            />
            <FileOpener onText={open} />
          </>
        )}
      </div>
      {opened && <FileUses store={store} file={opened} onClose={() => setOpened(undefined)} />}
      {gamesIn(notationOf(state.position))
        .slice(0, MOST_RULES)
        .map(({ name, title, syntax, rule }) => (
          <p key={name} class="note">
            <code>{syntax}</code> <b>{say(title)}</b> {say(rule)}
          </p>
        ))}
    </section>
  );
}
