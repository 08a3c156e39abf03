// What a rule's text tells about it. These are guards against common slips, and need not parse every program.
import type { Reach } from '../search/heap-moves.js';

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`/g;
// `n & 1` is exact at any size, since a small mask keeps only low bits.
const BIT_OPERATOR = /<<|>>|[\^~]|(?<!\|)\|(?!\|)|(?<!&)&(?!&|\s*\d{1,9}\b)|\bMath\.(?:clz32|imul)\b/;
// `@` stands for a parameter's name.
const SEQUENCE_USE = String.raw`@\s*(?:\[|\.(?!to(?:String|Fixed)\b)\w)|(?:\.\.\.|\bof\s+|\]\s*=\s*)@(?!\s*[.(])`;
const TYPE_TEST = String.raw`(?:\btypeof[\s(]+|\bis(?:Array|Integer)\(\s*)@|@\s+instanceof\b|@\.\w+\s*[!=]==?\s*undefined`;
const PARAMETERS = /^\s*(?:function\b)?[\s*]*[\w$]*\s*\(/;

/** Blanks the comments and strings. Every character keeps its index and its line. */
export function bareCode(text: string): string {
  return text.replace(COMMENT_OR_STRING, piece => piece.replace(/./g, mark => ' '.repeat(mark.length)));
}

/** How far a rule on numbers can be believed. */
export function reachOf(code: string): Reach {
  const advice = "write the rule for bigints, with integers = 'bigint'";
  return BIT_OPERATOR.test(code)
    ? { heap: 2n ** 31n - 1n, reason: `bit operators cut a number to 32 bits; ${advice}` }
    : { heap: BigInt(Number.MAX_SAFE_INTEGER), reason: `a number is not exact past 2^53; ${advice}` };
}

export function usesBigints(code: string): boolean {
  return /(?<![\w$])\d[\d_]*n\b/.test(code);
}

/** The function's text from its first parameter on. */
function fromParameters(rule: unknown): string {
  return bareCode(String(rule)).replace(PARAMETERS, '').trimStart();
}

/** `[` or `{` if the function takes its first argument apart. */
export function firstPattern(rule: unknown): string | undefined {
  return /^[[{]/.exec(fromParameters(rule))?.[0];
}

/** Whether the function treats its first argument as a list or a string, and never asks what it is. */
export function takesSequence(rule: unknown): boolean {
  const text = fromParameters(rule);
  const [name] = /^\w+/.exec(text) ?? [];
  if (name === undefined) return text.startsWith('[');
  const has = (pattern: string): boolean =>
    new RegExp(pattern.replaceAll('@', String.raw`(?<![\w$])${name}\b`)).test(text);
  return has(SEQUENCE_USE) && !has(TYPE_TEST);
}

/** Whether the code asks if the name has a value, as in `k || 3`, `!k` or `if (k)`. */
export function testsTruth(code: string, name: string): boolean {
  const test = String.raw`(?:[(,?:&|[{;]|=>|[^<>=!]=|\breturn)\s*@\s*(?:\|\||&&|\?)|!\s*@|\bif\s*\(\s*@\s*\)`;
  return new RegExp(test.replaceAll('@', () => `${name.replaceAll('$', '[$]')}(?![\\w$])`)).test(code);
}

/** For a function of `(n, { k, step = 1 })`, the names in the braces, each with whether it has a default. */
export function parameterNames(rule: unknown): Map<string, boolean> | undefined {
  const [, list] = /^(?:[\w$]+|\[[^\]]*\]|\{[^}]*\})\s*,\s*\{([\w$\s,=]*)\}\s*\)/.exec(fromParameters(rule)) ?? [];
  const items = list?.split(',').filter(item => item.trim() !== '');
  return items && new Map(items.map(item => [item.split('=')[0].trim(), item.includes('=')]));
}
