// The files that a position can name: the examples, the lab's rule, and the texts in the page's state.
import examples from 'embedded:examples';
import { useLayoutEffect, useState } from 'preact/hooks';
import { plain } from '../../input/text.js';
import { STARTERS } from '../lab/text.js';
import type { PageFile } from '../sandbox/worker.js';
import { INITIAL, readLink, type State, writeLink } from './link.js';
import { recall, remember } from './storage.js';

export interface Store {
  readonly state: State;
  /** Counts the links opened in this tab, so that a view can start afresh for each. */
  readonly visit: number;
  /** Whether the address holds a link that this release cannot read. */
  readonly unreadable: boolean;
  update(change: Partial<State>): void;
}

// Browsers refuse to change the address more than a few times a second, if it goes on.
const LEAST_PAUSE_MS = 60;
const RETRY_MS = 1000;

let pending: ReturnType<typeof setTimeout> | undefined;
let writtenAt = -Infinity;

function showInAddress(state: State): void {
  clearTimeout(pending);
  const later = (delay: number): void => {
    pending = setTimeout(() => showInAddress(state), delay);
  };
  const pause = writtenAt + LEAST_PAUSE_MS - performance.now();
  if (pause > 0) {
    later(pause);
    return;
  }
  try {
    history.replaceState(null, '', writeLink(state));
    writtenAt = performance.now();
  } catch {
    later(RETRY_MS);
  }
}

function opened(visit: number): Omit<Store, 'update'> {
  clearTimeout(pending);
  const state = readLink(location.hash);
  return { state: state ?? INITIAL, visit, unreadable: state === undefined };
}

/** The page's state, kept in step with the address. */
export function useStore(): Store {
  const [store, setStore] = useState(() => opened(0));
  // A plain effect waits for the first paint, and would miss a link opened before it.
  useLayoutEffect(() => {
    const follow = (): void => setStore(({ visit }) => opened(visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const update = (change: Partial<State>): void =>
    setStore(({ state: before, visit }) => {
      const state = { ...before, ...change };
      showInAddress(state);
      return { state, visit, unreadable: false };
    });
  return { ...store, update };
}

/** The rule of the lab, under the name by which a position can use it. */
export const LAB_FILE = 'lab.ts';

const builtIn = new Map([...examples, [LAB_FILE, STARTERS[0].code]]);
const ownTexts = new Set(['', ...builtIn.values(), ...STARTERS.map(({ code }) => code)]);
/** For each file, the text that the user wrote or agreed to run. The tab's storage keeps it across a reload. */
const approved = new Map<string, string>();

/** Texts that were changed before they were approved. An undo that brings one back is no consent either. */
const withheld = new Set<string>();

/** Whether the text has the name where a file may stand: first in square brackets, or after `@`. */
export function namesFile(text: string, name: string): boolean {
  return [name, JSON.stringify(name).slice(1, -1)].some(spelling => {
    const pieces = plain(text).split(plain(spelling));
    return pieces.slice(1).some((after, i) => /[[@][\s"']*$/.test(pieces[i]) && /^["'\s]*[\],)]/.test(after));
  });
}

/** The files that a position or a game names, among those that have a text. */
export function filesNamedIn(state: State, text: string): PageFile[] {
  const names = new Set([...builtIn.keys(), ...state.files.keys()]);
  return [...names].filter(name => namesFile(text, name)).map(name => pageFile(state, name));
}

export function fileText({ files }: State, name: string): string {
  return files.get(name) ?? builtIn.get(name) ?? '';
}

/** Whether the text may run as a rule. One that came in a link may not, until `approve`. */
function isApproved(name: string, text: string): boolean {
  return ownTexts.has(text) || text === (approved.get(name) ?? recall('sessionStorage', `approved:${name}`));
}

export function pageFile(state: State, name: string): PageFile {
  const text = fileText(state, name);
  return { name, text, approved: isApproved(name, text) };
}

export function approve(name: string, text: string): void {
  approved.set(name, text);
  remember('sessionStorage', `approved:${name}`, text);
}

/** The state's files after the user has changed one. Changing a stranger's code is not consent to run the rest of it. */
export function withFile(state: State, name: string, text: string): State['files'] {
  const before = fileText(state, name);
  if (!isApproved(name, before)) withheld.add(before);
  else if (!withheld.has(text)) approve(name, text);
  const files = new Map(state.files).set(name, text);
  if (text === builtIn.get(name)) files.delete(name);
  return files;
}
