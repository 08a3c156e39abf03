// The browser's address and history. An entry has one view's work: in its address, or in the archive if that is too long.
import { keep, kept, newKey, recordOf } from './archive.js';
import { INITIAL, LONGEST_LINK, readLink, writeLink } from './link.js';
import { partOf, type Work } from './work.js';

/** What the page stores with an entry. A link cannot bring it, so an entry without it came from outside. */
interface EntryMark {
  readonly held: readonly string[];
  /** Its key in the archive. */
  readonly key: string;
}

/** `newer`: the link's format is not known. `missing`: the archive lacks the entry's work. */
export type Address = Work | 'empty' | 'newer' | 'missing';

const KEPT = 'kept';
// Browsers refuse to change the address more than a few times a second, if it goes on.
const LEAST_PAUSE_MS = 60;
const RETRY_MS = 1000;

export class AddressBar {
  private pending: { readonly work: Work; readonly isNew: boolean } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writtenAt = -Infinity;
  /** `isSafe` is false where neither the address nor the archive could take the view's work. */
  private readonly onWritten: (work: Work, isSafe: Promise<boolean>) => void;

  constructor(onWritten: AddressBar['onWritten']) {
    this.onWritten = onWritten;
    addEventListener('pagehide', () => this.flush());
  }

  /** A write that is still waiting is dropped, or it would replace the entry just reached. */
  async read(): Promise<Address> {
    this.pending = undefined;
    const [mark, { hash }]: [EntryMark | null, Location] = [history.state, location];
    const state = readLink(hash);
    if (!state) return 'newer';
    if (hash === '') return 'empty';
    const key = new URLSearchParams(hash).get(KEPT);
    if (key === null) return { state, held: mark?.held ?? [...state.files.keys()] };
    return (await kept(key)) ?? 'missing';
  }

  /** Changes the present entry, soon. */
  write(work: Work): void {
    this.pending = { work, isNew: this.pending?.isNew ?? false };
    this.flushAfter(this.writtenAt + LEAST_PAUSE_MS - performance.now());
  }

  /** Adds an entry, from which Back leads to the present one. */
  push(work: Work): void {
    this.flush();
    this.pending = { work, isNew: true };
    this.flush();
  }

  private flushAfter(pause: number): void {
    clearTimeout(this.timer);
    if (pause > 0) this.timer = setTimeout(() => this.flush(), pause);
    else this.flush();
  }

  private flush(): void {
    if (!this.pending) return;
    const { work, isNew } = this.pending;
    const record = recordOf(partOf(work));
    const key = (isNew ? undefined : (history.state as EntryMark | null)?.key) ?? newKey();
    const fits = record.link.length <= LONGEST_LINK;
    const address = fits ? record.link : `${writeLink({ ...INITIAL, view: work.state.view })}&${KEPT}=${key}`;
    try {
      history[isNew ? 'pushState' : 'replaceState']({ held: record.held, key } satisfies EntryMark, '', address);
    } catch {
      this.flushAfter(RETRY_MS);
      return;
    }
    this.pending = undefined;
    this.onWritten(work, fits ? Promise.resolve(true) : keep(key, record));
    this.writtenAt = performance.now();
  }
}
