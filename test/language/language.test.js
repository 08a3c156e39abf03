import { expect, test } from 'vitest';
import { placed } from '../../src/core/errors.js';
import { joined, phrase } from '../../src/core/phrase.js';
import { parse } from '../../src/index.js';
import { translator } from '../../src/language/translate.js';
import { LIBRARY } from '../../src/language/zh-CN/index.js';
import { PAGE } from '../../src/language/zh-CN/page.js';
import { TERMINAL } from '../../src/language/zh-CN/terminal.js';
import { preferredLanguage } from '../../src/web/language.js';
import { textsOf, textsOfSource } from './templates.js';

const { phrases, prose } = textsOfSource();
const entries = [...TERMINAL, PAGE].flatMap(dictionary => Object.entries(dictionary));
const chinese = translator(LIBRARY);
const placesIn = text => [...new Set(text.match(/\{\d+\}/g))].sort();
const hasWords = template => /[a-z]{2}/i.test(template);

test('phrases are found, nested ones too, and so are sentences outside them', () => {
  const source = `
    f(phrase\`take \${phrase\`\${n as number} more\`} of {\${m}}\`, <p class="two names">{t\`Hi\`}</p>, 'key', 'a.b');
    g(new InputError('no good'), \`\${n} heaps\`, <p>Some text</p>, new Error('for developers'));`;
  const found = textsOf(source, 'tsx');
  expect(found.phrases.sort()).toEqual(['Hi', 'take {0} of {{1}}', '{0} more']);
  expect(found.prose).toEqual(['no good', '{0} heaps', 'Some text']);
});

test('no sentence stands outside a phrase', () => {
  const writesCode =
    /^(?:pattern\/emit\/|rules\/source\/(?:load|tree)|rules\/far\/inner-steps|proof\/trusted\/smt|proof\/z3-queries|node\/threads|web\/lab\/text)/;
  // Sections of a checkpoint, a key of the kernel pool, a certificate's line, notation and JavaScript.
  const data = [
    'chomp {0}',
    'heap {0}',
    'board {0} {1}',
    'quotient {0}',
    '{0} != {1} by {2}',
    '{0} where {1}',
    '{0} after play',
    '{ from, to }',
    'export default ',
  ];
  const formats = ['Matrix Market', 'DIMACS CNF', 'UCINET DL', 'nimber certificate', 'Cytoscape JSON'];
  const isProse = ([file, text]) => !writesCode.test(file) && ![...data, ...formats].includes(text);
  expect(prose.filter(isProse)).toEqual([]);
});

test('every phrase has a translation in the dictionaries of the fronts that can show it', () => {
  const keysOf = dictionaries => new Set(dictionaries.flatMap(Object.keys));
  const [library, page, terminal] = [LIBRARY, [...LIBRARY, PAGE], TERMINAL].map(keysOf);
  const keysFor = file => (file.startsWith('web/') ? page : /^(?:cli|node|survey)\b/.test(file) ? terminal : library);
  expect(phrases.filter(([file, template]) => hasWords(template) && !keysFor(file).has(template))).toEqual([]);
});

test('no translation is stale', () => {
  const used = new Set(phrases.map(([, template]) => template));
  expect(entries.filter(([template]) => hasWords(template) && !used.has(template))).toEqual([]);
});

test.each([
  ['page', [...LIBRARY, PAGE]],
  ['terminal', TERMINAL],
])('the %s has one translation of each template', (_, dictionaries) => {
  const templates = dictionaries.flatMap(Object.keys);
  expect(templates.filter((template, i) => templates.indexOf(template) < i)).toEqual([]);
});

test('a translation has the values of its template, and is not left in English', () => {
  for (const [template, text] of entries) {
    expect(placesIn(text), template).toEqual(placesIn(template));
    if (/[a-z]{2} [a-z]{2}/.test(template)) expect(text, template).toMatch(/\p{sc=Han}/u);
  }
});

test('only the command line names a flag or a command', () => {
  expect(phrases.filter(([file, template]) => !file.startsWith('cli/') && /--[a-z]|`nimber /.test(template))).toEqual(
    [],
  );
});

test("a phrase's values are put in their Chinese order, and never translated", () => {
  expect(chinese(phrase`take ${2} from heap ${1} (${3} → ${1})`)).toBe('从第 1 堆取 2 个（3 → 1）');
  expect(chinese(phrase`move token ${1} from ${'nothing'} to ${'{0} $&'}`)).toBe('把棋子 1 从 nothing 移到 {0} $&');
});

test('a list of any length is joined in the same way', () => {
  expect([1, 2, 3].map(length => chinese(joined(['a', 'b', 'c'].slice(0, length), '; ')))).toEqual([
    'a',
    'a；b',
    'a；b；c',
  ]);
  expect(chinese(joined(['好。', 'a', 'b'], ' '))).toBe('好。a b');
  expect(chinese(joined([1, 2, 3], ' + '))).toBe('1 + 2 + 3');
});

test.each([
  ['nim(4.5)', '第 5 列：应为整数，实际是 "4.5"'],
  ['kalyes(3)', '第 1 列：应为游戏的名称，实际是 "kalyes"；是不是想写 "kayles"？'],
  ['nim("a heap, found 错a")', '第 5 列：应为整数，实际是 "a heap, found 错a"'],
  ['silver-dollar(3,3)', '第 15 列：第 3 格上有两枚硬币'],
])("the fault in %s is told in Chinese, with the user's text as it was", (position, expected) => {
  const told = () => {
    try {
      return parse(position);
    } catch (error) {
      return chinese(placed(error));
    }
  };
  expect(told()).toBe(expected);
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
