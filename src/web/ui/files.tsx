import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.js';
import { clamp } from '../numbers.js';
import type { JobFailure } from '../sandbox/protocol.js';
import type { PageFile } from '../sandbox/worker.js';
import { approve, fileText, type Store, withFile } from '../state/store.js';
import { VERBATIM } from './controls.js';
import { Consent } from './notices.js';

const [LEAST_LINES, MOST_LINES] = [3, 16];

/** `wanted` is the failure that asks for this file, if one does. A rule's consent stands beside its whole text. */
function FileBox({ store, name, wanted }: { store: Store; name: string; wanted: JobFailure | undefined }): VNode {
  const { state, update } = store;
  const text = fileText(state, name);
  const [open, setOpen] = useState(false);
  useEffect(() => wanted && setOpen(true), [wanted]);
  const run = (): void => {
    approve(name, text);
    update({});
  };
  return (
    <details class="card file" open={open} onToggle={event => setOpen(event.currentTarget.open)}>
      <summary>
        {t`Edit the file`} <code>{name}</code>
      </summary>
      <textarea
        {...VERBATIM}
        aria-label={name}
        rows={clamp(text.split('\n').length, LEAST_LINES, MOST_LINES)}
        value={text}
        onInput={event => update({ files: withFile(state, name, event.currentTarget.value), moves: '' })}
      />
      {wanted?.code === 'held' && <Consent onRun={run} />}
    </details>
  );
}

interface Props {
  readonly store: Store;
  readonly files: readonly PageFile[];
  readonly failure: JobFailure | undefined;
}

/** A text box for each file, and for the one that the failure asks for. */
export function FileBoxes({ store, files, failure }: Props): VNode {
  const names = new Set(files.map(({ name }) => name));
  if (failure?.file !== undefined) names.add(String(failure.file));
  return (
    <>
      {Array.from(names, name => (
        <FileBox key={name} store={store} name={name} wanted={failure?.file === name ? failure : undefined} />
      ))}
    </>
  );
}
