// What the page says of where work is kept: its link, the ways back to replaced work, and what an address lacks.
import type { VNode } from 'preact';
import { t } from '../language.js';
import { LONGEST_LINK, type View, writeLink } from '../state/link.js';
import { partOf, type Work } from '../state/work.js';
import type { AddressProblem, Workspace } from '../state/workspace.js';
import { Button, CopyButton, Select } from './controls.js';
import { Notice } from './notices.js';

/** `onTooLong` is called in place of copying a link that might not open. */
export function LinkButton({ work, onTooLong }: { work: Work; onTooLong(): void }): VNode {
  const text = (): string | undefined => {
    const link = writeLink(partOf(work).state);
    if (link.length <= LONGEST_LINK) return new URL(link, location.href).href;
    onTooLong();
    return undefined;
  };
  return <CopyButton quiet icon="link" label={t`Copy link`} text={text} />;
}

export function AddressNotice({ problem }: { problem: AddressProblem | 'long' }): VNode {
  const titles = {
    newer: t`This link was made by a newer version of nimber.`,
    missing: t`This address stands for work that is too large for a link, and this browser does not have it.`,
    unkept: t`This work is too large for an address, and the browser refuses to keep it. Copy its text before you leave.`,
    long: t`This view is too large for a link. To share it, send its text as a file.`,
  };
  return <Notice tone="warning" title={titles[problem]} />;
}

/** Floats over the page after something has replaced the user's work. */
export function ReplacedNotice({ workspace }: { workspace: Workspace }): VNode | null {
  const { replaced } = workspace;
  if (!replaced) return null;
  return (
    <div class="toast">
      <Notice tone="info" title={t`Your work was replaced.`}>
        <Button icon="undo" label={t`Bring it back`} onClick={() => workspace.bringBack(replaced)} />
        <Button quiet iconOnly icon="close" label={t`Close`} onClick={() => workspace.dismiss()} />
      </Notice>
    </div>
  );
}

export function EarlierWorkMenu({ workspace, view }: { workspace: Workspace; view: View }): VNode | null {
  const own = workspace.earlier.filter(work => work.view === view);
  if (own.length === 0) return null;
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'short', timeStyle: 'short' });
  const options = own.map(({ title, time }, i) => [`+${i}`, `${dates.format(time)} · ${title}`]);
  return (
    <div class="earlier">
      <Select
        label={t`Earlier work in this view`}
        value=""
        options={{ '': t`Choose…`, ...Object.fromEntries(options) }}
        onChange={index => index && workspace.bringBack(own[Number(index)])}
      />
    </div>
  );
}
