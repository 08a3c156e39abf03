import { type PhraseValue, phrase, render } from '../core/phrase.js';
import { type Language, type Say, translator } from '../language/translate.js';

export type { Language };

let current: Say = render;

/** The first of the browser's languages that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return /^zh/i.test(tags.find(tag => /^(en|zh)\b/i.test(tag)) ?? '') ? 'zh-CN' : 'en';
}

/** Whatever is rendered after this has settled is in the language. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language === 'en') current = render;
  else {
    const [{ LIBRARY }, { PAGE }] = await Promise.all([
      import('../language/zh-CN/index.js'),
      import('../language/zh-CN/page.js'),
    ]);
    current = translator([...LIBRARY, PAGE]);
  }
}

export function say(text: PhraseValue): string {
  return current(text);
}

/** Tags the page's own words. */
export function t(template: readonly string[], ...values: PhraseValue[]): string {
  return say(phrase(template, ...values));
}

export const sayMessage = (english: string): string => english;
export const sayFormula = sayMessage;
export const gameTitle = (_name: string): string | undefined => undefined;
