// The language of the page. Workers send phrases, which become text only as they are drawn, so a change of language
// needs no new answer.

import type { Say } from '../core/phrase.js';
import { type PhraseValue, phrase, render } from '../core/phrase.js';
import type { Language } from '../language/translate.js';

/** Like `document.documentElement.lang`, which is set with it, this belongs to the document. */
let documentLanguage: Say = render;

/** The first of the browser's languages that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return /^zh/i.test(tags.find(tag => /^(en|zh)\b/i.test(tag)) ?? '') ? 'zh-CN' : 'en';
}

/** Whatever is drawn afterwards is in the language that this gives: English, if the dictionaries cannot be fetched. */
export async function applyLanguage(wanted: Language): Promise<Language> {
  const module = wanted === 'en' ? undefined : await import('./zh-CN.js').catch(() => undefined);
  const language = module ? wanted : 'en';
  documentLanguage = module ? module.chinese() : render;
  document.documentElement.lang = language;
  return language;
}

export function say(text: PhraseValue): string {
  return documentLanguage(text);
}

/** Tags the page's own words. */
export function t(template: readonly string[], ...values: PhraseValue[]): string {
  return say(phrase(template, ...values));
}

/** WebKit under the C locale names a language that `Intl` refuses, and uPlot would pass it on as it loads. */
export function mendBrowserLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
}
