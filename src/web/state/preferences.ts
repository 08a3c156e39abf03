// What belongs to the reader, and so is kept in the browser and never in a link: the language and the theme.
import type { Language } from '../../language/translate.js';
import { preferredLanguage } from '../language.js';

type StorageArea = 'localStorage' | 'sessionStorage';

export function recall(area: StorageArea, name: string): string | undefined {
  try {
    return globalThis[area].getItem(`nimber.1.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: StorageArea, name: string, value: string): void {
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
