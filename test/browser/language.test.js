import { expect, test } from 'vitest';
import { box, button, PATIENCE_MS, poll, textOf, workbench, writeRule } from './workbench.js';

const bench = workbench();
const CHINESE = { locale: 'zh-CN' };
const HAN = /\p{sc=Han}/u;

/** The Latin words of a text, but for those that are notation or the user's own. */
const englishIn = (text, own = []) => (text.match(/[a-z]{2,}/gi) ?? []).filter(word => !own.includes(word));

async function shownText(page, selector) {
  await page.locator(selector).first().waitFor();
  return (await page.locator(selector).allInnerTexts()).join('\n');
}

test.each([
  ['bad notation', { position: 'nim(1,2' }, /^第 8 列/],
  ['an unknown game', { position: 'qq(3)' }, /“示例”菜单/, ['qq']],
  ['an ambiguous file', { position: 'nim(@f)', 'file:f': '3\n1\n2\n4' }, /请在下方选择/],
  ['an illegal move in a link', { position: 'nim(3)', moves: '1:9' }, /^第 1 步/],
  [
    'a limit of the solver',
    { position: 'cram(200,200) + chomp(999,999)' },
    /\d/,
    ['cram', 'Cram', 'chomp', 'Chomp', 'MiB'],
  ],
  ['a limit of the lab', { view: 'lab', 'file:lab.ts': 'turning[1+]', to: '99' }, /太大/],
])('%s is told wholly in Chinese', async (_, link, sign, own) => {
  const text = await shownText(await bench.open(link, CHINESE), '.notice:is(.error, .warning) p');
  expect(text).toMatch(HAN);
  expect(text).toMatch(sign);
  expect(englishIn(text, own), text).toEqual([]);
});

/** Bad input for each box, by its label. Every box of these views must be here. */
const BAD_INPUT = [
  [
    { position: 'nim(10^18)' },
    {
      局面: ['subtract(10)', '3 4 x', 'nim(-1)', 'kayles[2](3)', 'cram(3)', '0.x(3)', 'rule(3)'],
      留下的各堆大小: ['x', '10^19'],
    },
  ],
  [
    { position: 'grid[g](1,1)', 'file:g': '..' },
    { 局面: ['grid[g](9,9)'], g: ['...\n.', '.?x', '#.'] },
  ],
  [
    { position: 'node-kayles[g]()', 'file:g': 'a b' },
    {
      局面: ['node-kayles[g](z)'],
      g: ['graph { a --', '[["a"', '[[a, b]]', '<graphml a>', '<graphml><a>', 'p edge 1 1\ne 1 5'],
    },
  ],
  [
    { view: 'lab', parameters: 'k=2', to: '50' },
    {
      '用 JavaScript 或 TypeScript 写的规则，或八进制编码': [
        '(n, { k }) => [n - k',
        '(n, { k }) => { let a; let a; }',
        '(n, { k }) => [m]',
        '(n, { k }) => n.map(k)',
        '(n, { k }) => n.includes(k)',
        '(n, { k }) => n.a.b',
        '(n, { k }) => [...n]',
        '(n, { k }) => { const a = 1; a = 2; }',
        '(n, { k }) => [n - BigInt(k)]',
        '(n, { k }) => { const f = () => f(); f(); }',
        '(n, { k }) => { for (;;); }',
        '(n, { k }) => n',
        '(n, { k }) => [n + 1]',
        'subtract[0]',
        '1 2 3 4 5 6 7 8 9 x',
      ],
      参数: ['k=0', 'k', 'j=1', 'k=(', 'k=9..2', ''],
      打表到: ['0', 'x'],
      任意大小的局面: ['x', '-3', '5, j=2'],
      '你自己的结论，写成一个函数。留空则证明找到的公式。': ['n =>', 'n => m', '7', 'n => []'],
      每行个数: ['0'],
      起始位置: ['10^18'],
    },
    '(n, { k }) => (n >= k ? [n - k] : [])',
  ],
  [
    { view: 'lab', shape: 'string', alphabet: 'ab' },
    { 字符集: [] },
    'export const moves = s => (s ? [s.slice(1)] : []);',
  ],
  [
    { view: 'xor', query: 'kth', target: '1' },
    { '输入若干个数，用空格或逗号分隔': ['1 x', '2\n3\n5', '1.5', '2^999'], k: ['0', 'x'] },
  ],
  [
    { view: 'walks' },
    { '每行一条边：两个顶点和一个权值': ['a b', 'a b -1', 'a b 1\nc d x'], 起点: ['z'], 终点: ['z'] },
  ],
];
const MESSAGES = '.notice:is(.error, .warning), .fault';
/** Two Latin words in a row, outside quotes, brackets and code. */
const sentencesIn = text => text.replace(/"[^"]*"|`[^`]*`/g, '').match(/\b[a-z]{2,} [a-z]{2,}\b/gi) ?? [];

test('bad input in every box is answered with no English sentence, no flag and no command', async () => {
  const [page, tested, told] = [await bench.open({}, CHINESE), new Set(), []];
  for (const [link, boxes, rule] of BAD_INPUT) {
    await page.goto(`${bench.url}#${new URLSearchParams(link)}`);
    if (rule) await writeRule(page, rule);
    if (link['file:g']) await page.locator('.file summary').click();
    for (const [name, texts] of Object.entries(boxes)) {
      const input = box(page, name);
      const good = await input.evaluate(element => element.value ?? element.textContent);
      tested.add(name);
      for (const text of texts) {
        await input.fill(text);
        if (name.includes('结论')) await button(page, '证明').click();
        else if (name.includes('留下')) await button(page.locator('.table:not(.waiting)'), '走这一步').click();
        await expect.poll(() => page.locator(MESSAGES).count(), { timeout: PATIENCE_MS, message: text }).not.toBe(0);
        told.push(`${await shownText(page, MESSAGES)} ← ${JSON.stringify(text)}`);
        await input.fill(good);
        await poll(() => page.locator(MESSAGES).count()).toBe(0);
      }
    }
    await page.locator('.pending').waitFor({ state: 'detached' });
    const labels = (await page.locator('main').ariaSnapshot()).matchAll(/- textbox "(.*?)"/g);
    expect(Array.from(labels, ([, name]) => name).filter(name => !tested.has(name))).toEqual([]);
  }
  const isForeign = line => {
    const [message] = line.split(' ← ');
    return (
      !HAN.test(message) ||
      sentencesIn(message).length > 0 ||
      /(?<![\w ])--[a-z]| --[a-z]|nimber [a-z]|npm /.test(message)
    );
  };
  expect(told.filter(isForeign)).toEqual([]);
}, 300_000);

test("a rule's syntax error is told in Chinese at its line, and in English after a change of language", async () => {
  const page = await bench.open({ view: 'lab' }, CHINESE);
  await writeRule(page, 'export function heap(n) {\n  return [n -];\n}');
  await textOf(page, '[role=alert]').toMatch(/第 2 行\s.*语法错误/s);
  expect(englishIn(await shownText(page, '[role=alert]'))).toEqual([]);
  await poll(() => page.locator('.cm-line:has(.cm-lintRange-error)').allTextContents()).toEqual(['  return [n -];']);
  await button(page, 'English').click();
  await textOf(page, '[role=alert]').toMatch(/Line 2\s+syntax error/);
});

test.each(['0.77', 'wythoff', 'n => [1, 2].filter(k => k <= n).map(k => n - k)'])(
  'the formulas of %s are wholly Chinese, and English after a change of language',
  async code => {
    const page = await bench.open({ view: 'lab' }, CHINESE);
    await textOf(page, '.formula').toMatch(/./);
    const first = await shownText(page, '.formula');
    await writeRule(page, code);
    await textOf(page, '.formula').toSatisfy(text => text !== '' && text !== first);
    const text = await shownText(page, '.formula');
    expect(text).toMatch(HAN);
    expect(englishIn(text, ['mod', 'max', 'min']), text).toEqual([]);
    await button(page, 'English').click();
    await textOf(page, '.formula').toSatisfy(english => englishIn(english).length > 0 && !HAN.test(english));
  },
);

test('an ambiguous file is read as the user chooses, until its text changes', async () => {
  const page = await bench.open({ position: 'nim(@f)', 'file:f': '3\n1\n2\n3' });
  await textOf(page, '[role=alert]').toContain('“The count comes first”');
  await textOf(page, 'main').not.toContain('--layout');
  await button(page, 'The count comes first').click();
  await textOf(page, '.answer').toContain('The player to move loses');
  await poll(() => page.url()).toContain('layout=counted');
  await page.reload();
  await textOf(page, '.answer').toContain('The player to move loses');
  await button(page, 'The count comes first').click();
  await button(page, 'Everything is data').click();
  await textOf(page, '.answer').toMatch(/The player to move wins.*Grundy value\s+3/s);
  await page.getByText('Edit the file').click();
  await page.getByRole('textbox', { name: 'f', exact: true }).fill('2\n5\n5');
  await textOf(page, '[role=alert]').toContain('“The count comes first”');
  await poll(() => page.url()).not.toContain('layout');
});

test.each([
  ['wrong types', '{ template: [{}], values: 5 }', '（无法显示的文字）'],
  [
    'deep nesting',
    "Array(900).fill().reduce(inner => ({ template: ['', ''], values: [inner] }), 'x')",
    '（无法显示的文字）',
  ],
  ['a huge text', "'x'.repeat(2 ** 25)", '（无法显示的文字）'],
  ['markup', "{ template: ['<b>', '</b>'], values: ['x'] }", '<b>x</b>'],
])('a reply that a rule forges with %s shows as text, and the lab goes on', async (_, forged, shown) => {
  const page = await bench.open({ view: 'lab' }, CHINESE);
  const rule = 'export const heap = n => (n > 0 ? [n - 1] : []);';
  const reply = `{ failure: { code: 'bad-input', place: { file: 'lab.ts', line: {} }, phrase: ${forged} } }`;
  await writeRule(
    page,
    `const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function () { send.call(this, ${reply}); };
    ${rule}`,
  );
  await textOf(page, '.source [role=alert] p').toBe(`lab.ts：${shown}`);
  await writeRule(page, rule);
  await textOf(page, '.formula').toContain('n mod 2');
});
