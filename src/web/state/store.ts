// What a view is given: the state, the ways to change it, and the files that a position can name.
import examples from 'embedded:examples';
import { LAB_FILE, STARTERS } from '../lab/text.js';
import type { PageFile } from '../sandbox/worker.js';
import type { State } from './link.js';
import { namesFile, type Work } from './work.js';

export interface Store extends Work {
  /** For typing, and other small changes. */
  update(change: Partial<State>): void;
  /** For a change of view, or one that puts something in the place of the user's work. Back undoes it. */
  replace(change: Partial<State>): void;
  /** Lets the file's present text run as code. */
  approve(name: string): void;
}

/** The examples, and the lab's first rule. */
export const BUILT_IN: ReadonlyMap<string, string> = new Map([...examples, [LAB_FILE, STARTERS[0].code]]);

export function pageFile({ state, held }: Work, name: string): PageFile {
  return { name, text: state.files.get(name) ?? BUILT_IN.get(name) ?? '', approved: !held.includes(name) };
}

/** The files that a position or a game names, among those that have a text. */
export function filesNamedIn(work: Work, text: string): PageFile[] {
  const names = new Set([...BUILT_IN.keys(), ...work.state.files.keys()]);
  return [...names].filter(name => namesFile(text, name)).map(name => pageFile(work, name));
}

/** The state's files with these texts. */
export function withFiles({ files }: State, texts: Readonly<Record<string, string>>): State['files'] {
  const changed = new Map([...files, ...Object.entries(texts)]);
  for (const [name, text] of Object.entries(texts)) if (text === (BUILT_IN.get(name) ?? '')) changed.delete(name);
  return changed;
}
