/** A sentence kept apart from the values in it, so that a front can say it in any language. Plain data. */
export interface Phrase {
  readonly template: readonly string[];
  readonly values: readonly PhraseValue[];
}

/** A string is never translated: it is for notation, names and the user's own text. */
export type PhraseValue = string | number | bigint | Phrase;

/** Puts a phrase into one language. For English it is `render`. */
export type Say = (text: PhraseValue) => string;

/** Tags every text that is meant for people. src/language/ has its translations, by template. */
export function phrase(template: readonly string[], ...values: PhraseValue[]): Phrase {
  return { template, values };
}

/** The values with a separator between them, which holds no words. */
export function joined(values: readonly PhraseValue[], separator: string): Phrase {
  return { template: ['', ...values.map((_, i) => (i < values.length - 1 ? separator : ''))], values };
}

/** The text in English. */
export function render(value: PhraseValue): string {
  if (typeof value !== 'object') return String(value);
  return value.template.reduce((text, piece, i) => text + render(value.values[i - 1]) + piece);
}
