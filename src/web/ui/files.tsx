// The text boxes of the files that a position names, and the choice of how to read one that is ambiguous.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Message } from '../../core/errors.js';
import type { Layout } from '../../input/reading.js';
import { layoutLabel, layoutsFor } from '../advice.js';
import { say, t } from '../language.js';
import { clamp } from '../numbers.js';
import type { JobFailure } from '../sandbox/protocol.js';
import type { PageFile } from '../sandbox/worker.js';
import { BUILT_IN, pageFile, type Store, withFiles } from '../state/store.js';
import { Button, VERBATIM } from './controls.js';
import { FileOpener } from './file-opener.js';
import { Consent } from './notices.js';

const [LEAST_LINES, MOST_LINES] = [3, 16];

/** `wanted` is the failure that asks for this file, if one does. The consent to run a rule stands beside its whole text. */
function FileBox({ store, name, wanted }: { store: Store; name: string; wanted: JobFailure | undefined }): VNode {
  const { text } = pageFile(store, name);
  const [open, setOpen] = useState(false);
  useEffect(() => wanted && setOpen(true), [wanted]);
  const files = (next: string) => ({ files: withFiles(store.state, { [name]: next }) });
  const original = BUILT_IN.get(name) ?? text;
  const onText = (_: string, next: string): void => {
    setOpen(true);
    store.replace(files(next));
  };
  return (
    <details data-drop class="card file" open={open} onToggle={event => setOpen(event.currentTarget.open)}>
      <summary>
        {t`Edit the file`} <code>{name}</code>
      </summary>
      <textarea
        {...VERBATIM}
        aria-label={name}
        rows={clamp(text.split('\n', MOST_LINES).length, LEAST_LINES, MOST_LINES)}
        value={text}
        onInput={event => store.update(files(event.currentTarget.value))}
      />
      <div class="toolbar">
        <FileOpener onText={onText} />
        {text !== original && (
          <Button icon="restart" label={t`Reset the file`} onClick={() => onText(name, original)} />
        )}
      </div>
      {wanted?.code === 'held' && <Consent onRun={() => store.approve(name)} />}
    </details>
  );
}

interface FileBoxesProps {
  readonly store: Store;
  readonly files: readonly PageFile[];
  readonly failure: JobFailure | undefined;
}

/** A text box for each file, and for the one that the failure asks for. */
export function FileBoxes({ store, files, failure }: FileBoxesProps): VNode {
  const names = new Set(files.map(({ name }) => name));
  const wanted = failure?.code === 'missing' || failure?.code === 'held' ? failure.place?.file : undefined;
  if (wanted !== undefined) names.add(wanted);
  return (
    <>
      {Array.from(names, name => (
        <FileBox key={name} store={store} name={name} wanted={name === wanted ? failure : undefined} />
      ))}
    </>
  );
}

/** A button for each layout that the messages offer. Where they only note another reading, the one in use has a button too. */
export function LayoutChoice({ store, messages }: { store: Store; messages: readonly Message[] }): VNode | null {
  const { layout: chosen, view, moves } = store.state;
  const layouts = new Set([...(chosen ? [chosen] : []), ...messages.flatMap(layoutsFor)]);
  if (layouts.size === 0) return null;
  const isRead = chosen !== undefined || !messages.some(message => 'code' in message);
  const choose = (layout: Layout | undefined): void =>
    store.update({ layout: layout === chosen ? undefined : layout, moves: view === 'solve' ? '' : moves });
  return (
    <fieldset class="toolbar" aria-label={t`Read the text as`}>
      <span class="note" aria-hidden="true">{t`Read the text as`}</span>
      {isRead && <Button label={t`As recognised`} pressed={!chosen} onClick={() => choose(undefined)} />}
      {Array.from(layouts, layout => (
        <Button
          key={layout}
          label={say(layoutLabel(layout))}
          pressed={layout === chosen}
          onClick={() => choose(layout)}
        />
      ))}
    </fieldset>
  );
}
