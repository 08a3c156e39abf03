import { expect, test } from 'vitest';
import { phrase } from '../../src/core/phrase.js';
import { catalogue } from '../../src/games/catalogue.js';
import { parse } from '../../src/index.js';
import { chinese, PHRASES, QUOTES_FORMULA } from '../../src/language/zh-CN/index.js';
import { MESSAGES } from '../../src/language/zh-CN/messages.js';
import { preferredLanguage } from '../../src/web/language.js';
import { textsOf, textsOfPage } from './templates.js';

const { phrases, plain } = textsOfPage();
const known = new Map(PHRASES);
const placesIn = text => [...new Set(text.match(/\{\d+\}/g))].sort();

test('the templates are found, nested ones too', () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  const source = 'f(phrase`take ${phrase`${n as number} more`} of {${m}}`, <p>{t`Hi`}</p>, `plain ${n}`, "text");';
  const found = textsOf(source, 'tsx');
  expect(found.phrases.sort()).toEqual(['Hi', 'take {0} of {{1}}', '{0} more']);
  expect(found.plain).toEqual(expect.arrayContaining(['plain {0}', 'text']));
});

test('every phrase has a translation', () => {
  const missing = [...phrases].filter(([key]) => !known.has(key) && /[a-z]/i.test(key));
  const lines = missing.map(([key, file]) => `  ${JSON.stringify(key)}: '', // ${file}\n`);
  expect(lines.length, `Translate these in a file of src/web/language/zh-CN/:\n${lines.join('')}`).toBe(0);
});

test('no translation is stale', () => {
  const stale = [
    ...[...known.keys(), QUOTES_FORMULA].filter(key => !phrases.has(key)),
    ...Object.keys(MESSAGES).filter(key => !plain.has(key)),
    ...Object.keys(chinese.names).filter(key => !catalogue().some(({ name }) => name === key)),
  ];
  const lines = stale.map(key => `  ${JSON.stringify(key)}\n`);
  expect(lines.length, `Remove or reword these in src/web/language/zh-CN/:\n${lines.join('')}`).toBe(0);
});

test('each translation stands once, and has the values of its template', () => {
  expect(PHRASES.filter(([key], i) => PHRASES.findIndex(([other]) => other === key) < i)).toEqual([]);
  for (const [key, text] of [...PHRASES, ...Object.entries(MESSAGES)]) {
    expect(text, key).not.toBe('');
    expect(placesIn(text), key).toEqual(placesIn(key));
  }
});

test("a phrase's values are put in their Chinese order, and never translated", () => {
  expect(chinese.phrase(phrase`take ${2} from heap ${1} (${3} → ${1})`)).toBe('从第 1 堆取 2 个（3 → 1）');
  expect(chinese.phrase(phrase`move token ${1} from ${'Hint'} to ${'{0} $&'}`)).toBe('把棋子 1 从 Hint 移到 {0} $&');
});

test.each([
  ['nim(4.5)', /^第 5 列：应为.*整数，实际是 "4.5"$/],
  ['kalyes(3)', /^第 1 列：应为游戏的名称，实际是 "kalyes"；是不是想写 "kayles"？$/],
  ['nim("a heap, found 错a")', /实际是 "a heap, found 错a"$/],
  ['silver-dollar(3,3)', /^第 15 列: 第 3 格上有两枚硬币$/],
])("the fault in %s is told in Chinese, with the user's text as it was", (position, expected) => {
  const told = () => {
    try {
      parse(position);
    } catch (error) {
      throw new Error(chinese.message(error.message));
    }
  };
  expect(told).toThrow(expected);
});

test('the outermost template of a message is matched first', () => {
  const english = 'lab.ts:1: at heap 0: expected a heap of 0 or more, found -1';
  expect(chinese.message(english)).toBe('lab.ts:1: 对于大小为 0 的堆：应为不小于 0 的堆，实际是 -1');
});

test('a message that is not known stays as it is', () => {
  for (const text of ['lab.ts: something else; and more', 'heap 5 is odd']) expect(chinese.message(text)).toBe(text);
});

test.each([
  ['g(n) = 0 if n is not prime or n = 2, else 1', 'g(n) = 0，若 n 不是质数 或 n = 2；否则 1'],
  ['for n ≤ 99: g(n) = 1 if n is a square, else 0', '当 n ≤ 99 时：g(n) = 1，若 n 是完全平方数；否则 0'],
  ['every n wins; except that 0, 1 lose and 2 wins', '所有 n 必胜; 例外：0, 1 必败 且 2 必胜'],
  ['period 12, from n = 71: g(n) = [4, 1][n mod 2]', '周期 12，从 n = 71 起: g(n) = [4, 1][n mod 2]'],
])('the formula %s keeps its mathematics', (english, expected) => {
  expect(chinese.formula(english)).toBe(expected);
});

test("the legend of each of a formula's functions is translated", () => {
  // A legend that ends in, or begins with, a choice of words is whole only when it is used.
  const isLegend = ([text, file]) =>
    file.startsWith('src/pattern/') && /^\S+\([nx]\) is (?!(?:the )?\{|reached)/.test(text);
  const legends = [...plain].filter(isLegend).map(([text]) => text.replace(/^\S+|\{\d\}/g, '3'));
  expect(legends.length).toBeGreaterThan(5);
  expect(legends.map(chinese.formula).filter(text => /[a-z]{2}/.test(text))).toEqual([]);
});

test.each([
  [['zh-CN', 'en'], 'zh-CN'],
  [['fr', 'zh-TW'], 'zh-CN'],
  [['en-GB', 'zh'], 'en'],
  [['zha'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
