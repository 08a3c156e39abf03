import type { Phrase, Say } from '../core/phrase.js';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Translations by English template, with {0}, {1}, … for the values: `take {0} from heap {1}`. */
export type Dictionary = Readonly<Record<string, string>>;

const keyOf = (template: Phrase['template']): string => template.reduce((key, piece, i) => `${key}{${i - 1}}${piece}`);

const HAN = /\p{sc=Han}/u;
const LATIN = /[\w"'`#*([{)\]}>-]/;

/** Chinese has no spaces, except where it meets a Latin letter or a digit. Only the finished pieces show where that is. */
function join(left: string, right: string): string {
  const [end, start] = [left.slice(-1), right.slice(0, 1)];
  const meet = (HAN.test(end) && LATIN.test(start)) || (LATIN.test(end) && HAN.test(start));
  return meet ? `${left} ${right}` : left + right;
}

/** What `joined` makes: values with one separator between them. */
function separatorOf(template: Phrase['template']): string | undefined {
  const inner = template.slice(1, -1);
  return template[0] === '' && template.at(-1) === '' && inner.every(piece => piece === inner[0])
    ? inner[0]
    : undefined;
}

/** A list of any length is joined as its dictionary joins two items. A template with no entry, such as `{0} + {1}`, stays. */
export function translator(dictionaries: readonly Dictionary[]): Say {
  const translations = new Map(dictionaries.flatMap(dictionary => Object.entries(dictionary)));
  const fill = (template: Phrase['template'], values: readonly string[]): string => {
    const pieces = translations.get(keyOf(template))?.split(/\{(\d+)\}/);
    if (!pieces) return template.reduce((whole, piece, i) => whole + values[i - 1] + piece);
    return pieces.map((piece, i) => (i % 2 === 0 ? piece : values[Number(piece)])).reduce(join);
  };
  return function say(text): string {
    if (typeof text !== 'object') return String(text);
    const values = text.values.map(say);
    const separator = separatorOf(text.template);
    if (separator === undefined) return fill(text.template, values);
    // A Chinese full stop has its own space.
    const after = (list: string): string => (separator === ' ' && list.endsWith('。') ? '' : separator);
    return values.reduce((list, value) => fill(['', after(list), ''], [list, value]));
  };
}
