// What belongs to the reader, and so is kept in the browser and never in a link: the language, the theme, and the
// consent to run a rule.
import type { Language } from '../../language/translate.js';
import { preferredLanguage } from '../language.js';

type StorageArea = 'localStorage' | 'sessionStorage';

function recall(area: StorageArea, name: string): string | undefined {
  try {
    return globalThis[area].getItem(`nimber.1.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function remember(area: StorageArea, name: string, value: string): void {
  try {
    globalThis[area].setItem(`nimber.1.${name}`, value);
  } catch {
    // A browser may refuse storage, or run out of it. The page works without it.
  }
}

export function savedLanguage(): Language {
  return preferredLanguage([recall('localStorage', 'language') ?? '', ...navigator.languages]);
}

export const saveLanguage = (language: Language): void => remember('localStorage', 'language', language);

export type Theme = 'light' | 'dark';

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function savedTheme(): Theme {
  const saved = recall('localStorage', 'theme');
  if (saved === 'light' || saved === 'dark') return saved;
  return prefersDark().matches ? 'dark' : 'light';
}

export const saveTheme = (theme: Theme): void => remember('localStorage', 'theme', theme);

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

/** Which texts may run as rules. One that came in a link may not, until the user approves it. */
export class Approvals {
  private readonly builtIn: ReadonlySet<string>;
  /** For each file, the text that the user wrote or agreed to run. The tab's storage keeps it across a reload. */
  private readonly approved = new Map<string, string>();
  /** Texts that were edited before they were approved. An undo that brings one back must not approve it. */
  private readonly withheld = new Set<string>();

  constructor(builtIn: Iterable<string>) {
    this.builtIn = new Set(builtIn);
  }

  has(name: string, text: string): boolean {
    return this.builtIn.has(text) || text === (this.approved.get(name) ?? recall('sessionStorage', `approved:${name}`));
  }

  add(name: string, text: string): void {
    this.approved.set(name, text);
    remember('sessionStorage', `approved:${name}`, text);
  }

  /** An edit of approved code is approved. An edit of a stranger's code is no consent to run the rest of it. */
  edited(name: string, before: string, after: string): void {
    if (!this.has(name, before)) this.withheld.add(before);
    else if (!this.withheld.has(after)) this.add(name, after);
  }
}
