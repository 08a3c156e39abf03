// A browser may refuse storage, or run out of it. What is stored here is only a convenience, so that is no error.
// The language and the theme belong to the reader, so they are kept in the browser and never in a link.
import { type Language, loadLanguage, preferredLanguage } from '../language.js';

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, name: string): string | undefined {
  try {
    return globalThis[area].getItem(`nimber.1.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: string): void {
  try {
    globalThis[area].setItem(`nimber.1.${name}`, value);
  } catch {
    // See above.
  }
}

export type Theme = 'light' | 'dark';

export function savedLanguage(): Language {
  return preferredLanguage([recall('localStorage', 'language') ?? '', ...navigator.languages]);
}

/** Gives the language that is then in use: English, if the dictionary cannot be loaded. */
export async function applyLanguage(wanted: Language): Promise<Language> {
  const language = await loadLanguage(wanted).then(
    () => wanted,
    (): Language => 'en',
  );
  document.documentElement.lang = language;
  return language;
}

export const prefersDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function savedTheme(): Theme {
  const saved = recall('localStorage', 'theme');
  if (saved === 'light' || saved === 'dark') return saved;
  return prefersDark().matches ? 'dark' : 'light';
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}
