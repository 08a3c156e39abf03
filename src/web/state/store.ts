// The page's state, kept in step with the address, and the files that a position can name: the examples, the lab's
// rule, and the texts in the state.
import examples from 'embedded:examples';
import { useLayoutEffect, useState } from 'preact/hooks';
import { plain } from '../../input/text.js';
import { LAB_FILE, STARTERS } from '../lab/text.js';
import type { PageFile } from '../sandbox/worker.js';
import { INITIAL, readLink, type State, writeLink } from './link.js';
import { Approvals } from './storage.js';

export interface Store {
  readonly state: State;
  /** Counts the links opened in this tab, so that a view can start afresh for each. */
  readonly visit: number;
  /** Whether the address holds a link that this release cannot read. */
  readonly unreadable: boolean;
  readonly approvals: Approvals;
  update(change: Partial<State>): void;
}

const BUILT_IN: ReadonlyMap<string, string> = new Map([...examples, [LAB_FILE, STARTERS[0].code]]);

/** Whether the text has the name where a file may stand: first in square brackets, or after `@`. */
export function namesFile(text: string, name: string): boolean {
  return [name, JSON.stringify(name).slice(1, -1)].some(spelling => {
    const pieces = plain(text).split(plain(spelling));
    return pieces.slice(1).some((after, i) => /[[@][\s"']*$/.test(pieces[i]) && /^["'\s]*[\],)]/.test(after));
  });
}

function namesIn({ files }: State, text: string): string[] {
  return [...new Set([...BUILT_IN.keys(), ...files.keys()])].filter(name => namesFile(text, name));
}

export function pageFile({ state, approvals }: Store, name: string): PageFile {
  const text = state.files.get(name) ?? BUILT_IN.get(name) ?? '';
  return { name, text, approved: approvals.has(name, text) };
}

/** The files that a position or a game names, among those that have a text. */
export function filesNamedIn(store: Store, text: string): PageFile[] {
  return namesIn(store.state, text).map(name => pageFile(store, name));
}

/** Lets the file's present text run as a rule. */
export function approveFile(store: Store, name: string): void {
  store.approvals.add(name, pageFile(store, name).text);
  store.update({});
}

/** The state's files after the user has edited one. */
export function withFile(store: Store, name: string, text: string): State['files'] {
  store.approvals.edited(name, pageFile(store, name).text, text);
  const files = new Map(store.state.files).set(name, text);
  if (text === BUILT_IN.get(name)) files.delete(name);
  return files;
}

/** A layout is dropped when other texts are to be read, since it could make nimber misread those without a word. */
function changed(before: State, change: Partial<State>): State {
  const after = { ...before, ...change };
  const sameTexts =
    (['view', 'files', 'numbers'] as const).every(field => after[field] === before[field]) &&
    String(namesIn(after, after.position)) === String(namesIn(before, before.position));
  return sameTexts ? after : { ...after, layout: undefined };
}

// Browsers refuse to change the address more than a few times a second, if it goes on.
const LEAST_PAUSE_MS = 60;
const RETRY_MS = 1000;

class AddressBar {
  private pending: ReturnType<typeof setTimeout> | undefined;
  private writtenAt = -Infinity;

  /** The state in the address. A write that is still waiting is dropped, or it would replace a link just opened. */
  read(visit: number): Pick<Store, 'state' | 'visit' | 'unreadable'> {
    clearTimeout(this.pending);
    const state = readLink(location.hash);
    return { state: state ?? INITIAL, visit, unreadable: state === undefined };
  }

  write(state: State): void {
    clearTimeout(this.pending);
    const later = (delay: number): void => {
      this.pending = setTimeout(() => this.write(state), delay);
    };
    const pause = this.writtenAt + LEAST_PAUSE_MS - performance.now();
    if (pause > 0) {
      later(pause);
      return;
    }
    try {
      history.replaceState(null, '', writeLink(state));
      this.writtenAt = performance.now();
    } catch {
      later(RETRY_MS);
    }
  }
}

export function useStore(): Store {
  const [address] = useState(() => new AddressBar());
  const [approvals] = useState(() => new Approvals(['', ...BUILT_IN.values(), ...STARTERS.map(({ code }) => code)]));
  const [current, setCurrent] = useState(() => address.read(0));
  // A plain effect waits for the first paint, and would miss a link opened before it.
  useLayoutEffect(() => {
    const follow = (): void => setCurrent(({ visit }) => address.read(visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const update = (change: Partial<State>): void =>
    setCurrent(({ state: before, visit }) => {
      const state = changed(before, change);
      address.write(state);
      return { state, visit, unreadable: false };
    });
  return { ...current, approvals, update };
}
