// A rule that fills the memory over many calls can take the whole tab with it, and would do so again after a reload. So
// the tab's storage notes where a rule is, for as long as one runs.
import { type Phrase, phrase } from '../../core/phrase.js';
import { say } from '../language.js';
import { recall, remember } from '../state/preferences.js';
import type { JobFailure } from './protocol.js';

const NOTE = 'running';

/** Without `lastCall`: no rule runs. */
export const noteRunning = (lastCall?: Phrase): void => remember('sessionStorage', NOTE, lastCall ? say(lastCall) : '');

/** What the last page in this tab left behind, with the code that this one first meets. */
let crash: { readonly lastCall: string; code?: string } | undefined = {
  lastCall: recall('sessionStorage', NOTE) ?? '',
};
noteRunning();
addEventListener('pagehide', () => noteRunning());

/** Why this code is not to run until the user asks. */
export function crashOf(code: string): JobFailure | undefined {
  if (!crash?.lastCall || code === '') return undefined;
  crash.code ??= code;
  const text = phrase`the page crashed while the rule ran, which may have filled the memory; it was last seen ${crash.lastCall}`;
  return crash.code === code ? { code: 'stuck', phrase: text } : undefined;
}

export function forgetCrash(): void {
  crash = undefined;
}
