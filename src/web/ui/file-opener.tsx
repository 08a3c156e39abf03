// Opens a file from the disk, by a button or a drop. It becomes text as it does on the command line.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { failureOf, type Message } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { bytesSource, TextSource, UNDECODED } from '../../input/text-source.js';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import { Button } from './controls.js';
import { Notice } from './notices.js';

const MOST_MEGABYTES = 50;
/** Offered for a file that is neither UTF-8 nor UTF-16. */
const ENCODINGS = ['GBK', 'Big5', 'Shift_JIS', 'EUC-KR', 'Windows-1252'];
/** An element with this attribute takes the files that are dropped on it. Any other drop goes to the view. */
const ZONE = '[data-drop]';

type Trouble = { readonly undecoded: File } | { readonly failure: Message };

async function textOf(file: File, encoding: string | undefined): Promise<string> {
  // Three bytes may be one character.
  const bytes = new Uint8Array(await file.slice(0, 3e6 * MOST_MEGABYTES + 3).arrayBuffer());
  const source = new TextSource(file.name, bytesSource(bytes, encoding));
  return source.text(MOST_MEGABYTES, phrase`a file on this page`).replaceAll('\r\n', '\n');
}

/** Calls `onDrop` for a file that is dropped in the element's zone, or in none if the element has none. */
function useDrop(element: { readonly current: Element | null }, onDrop: (file: File) => void): void {
  useEffect(() => {
    const accept = (event: DragEvent): void => {
      const zone = (event.target as Element).closest?.(ZONE) ?? null;
      if (!event.dataTransfer?.types.includes('Files') || zone !== element.current?.closest(ZONE)) return;
      // The browser would leave the page for the file, and the editor would insert it.
      event.preventDefault();
      event.stopPropagation();
      const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
      if (file) onDrop(file);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, accept, { capture: true, signal: listening.signal });
    return () => listening.abort();
  });
}

export function FileOpener({ onText }: { onText(name: string, text: string): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [trouble, setTrouble] = useState<Trouble>();
  const open = async (file: File, encoding?: string): Promise<void> => {
    try {
      const text = await textOf(file, encoding);
      const isText = encoding !== undefined || !text.includes(UNDECODED);
      setTrouble(isText ? undefined : { undecoded: file });
      if (isText) onText(file.name, text);
    } catch (error) {
      setTrouble({
        failure: failureOf(error) ?? { place: { file: file.name }, phrase: phrase`the browser cannot read it` },
      });
    }
  };
  useDrop(input, open);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    if (file) open(file);
    currentTarget.value = '';
  };
  const close = <Button quiet iconOnly icon="close" label={t`Close`} onClick={() => setTrouble(undefined)} />;
  return (
    <>
      <input ref={input} type="file" hidden onChange={onChange} />
      <Button icon="open" label={t`Open a file…`} onClick={() => input.current?.click()} />
      {trouble && 'failure' in trouble && (
        <Notice
          tone="error"
          title={t`The file was not opened.`}
          detail={say(advised(trouble.failure))}
          children={close}
        />
      )}
      {trouble && 'undecoded' in trouble && (
        <Notice tone="warning" title={t`${trouble.undecoded.name} is not text in UTF-8. Choose its encoding:`}>
          {ENCODINGS.map(encoding => (
            <Button key={encoding} label={encoding} onClick={() => open(trouble.undecoded, encoding)} />
          ))}
          {close}
        </Notice>
      )}
    </>
  );
}
