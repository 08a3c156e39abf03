// The files that a position can name: the examples, the lab's rule, and the texts in the page's state.
import examples from 'embedded:examples';
import { plain } from '../../input/text.js';
import { STARTERS } from '../lab/starters.js';
import type { PageFile } from '../sandbox/host.js';
import type { State } from './link.js';
import { recall, remember } from './storage.js';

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
