import type { Phrase, Say } from '../core/phrase.js';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Translations by English template, with {0}, {1}, … for the values: `take {0} from heap {1}`. */
export type Dictionary = Readonly<Record<string, string>>;

const keyOf = ({ template }: Phrase): string => template.reduce((key, piece, i) => `${key}{${i - 1}}${piece}`);

const HAN = /\p{sc=Han}/u;
const LATIN = /[\w"'`*([{)\]}-]/;

/** Chinese has no spaces, except where it meets a Latin letter or a digit. Only the finished pieces show where that is. */
function join(left: string, right: string): string {
  const [end, start] = [left.slice(-1), right.slice(0, 1)];
  const meet = (HAN.test(end) && LATIN.test(start)) || (LATIN.test(end) && HAN.test(start));
  return meet ? `${left} ${right}` : left + right;
}

/** A template that no dictionary has, such as `{0} + {1}`, stays as it is. */
export function translator(dictionaries: readonly Dictionary[]): Say {
  const translations = new Map(dictionaries.flatMap(dictionary => Object.entries(dictionary)));
  return function say(text): string {
    if (typeof text !== 'object') return String(text);
    const values = text.values.map(say);
    const translation = translations.get(keyOf(text));
    if (translation === undefined) return text.template.reduce((whole, piece, i) => whole + values[i - 1] + piece);
    const pieces = translation.split(/\{(\d+)\}/).map((piece, i) => (i % 2 === 0 ? piece : values[Number(piece)]));
    return pieces.reduce(join);
  };
}
export type { Say } from '../core/phrase.js'; // SHIM
