import { expect, test } from 'vitest';
import { button, poll, textOf, workbench, writeRule } from './workbench.js';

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
  ['a number that is not whole', { position: 'nim(4.5)' }, /整数.*4\.5/],
  ['an unknown game', { position: 'qq(3)' }, /“示例”菜单/, ['qq']],
  ['a ragged grid', { position: 'grid[g](1,1)', 'file:g': '....\n..\n' }, /^g:2/],
  ['an ambiguous file', { position: 'nim(@f)', 'file:f': '3\n1\n2\n4' }, /请在下方选择/],
  ['an illegal move in a link', { position: 'nim(3)', moves: '1:9' }, /^第 1 步/],
  [
    'a limit of the solver',
    { position: 'cram(200,200) + chomp(999,999)' },
    /\d/,
    ['cram', 'Cram', 'chomp', 'Chomp', 'MiB'],
  ],
  ['a limit of the lab', { view: 'lab', 'file:lab.ts': 'turning[1+]', to: '99' }, /太大/],
  ['a word among numbers', { view: 'xor', numbers: '1 2 x' }, /^第 1 行/],
])('%s is told wholly in Chinese', async (_, link, sign, own) => {
  const text = await shownText(await bench.open(link, CHINESE), '.notice:is(.error, .warning) p');
  expect(text).toMatch(HAN);
  expect(text).toMatch(sign);
  expect(englishIn(text, own), text).toEqual([]);
});

test("a rule's syntax error is told in Chinese at its line, and in English after a change of language", async () => {
  const page = await bench.open({ view: 'lab' }, CHINESE);
  await writeRule(page, 'export function heap(n) {\n  return [n -];\n}');
  await textOf(page, '[role=alert]').toMatch(/第 2 行\s.*语法错误/s);
  // The parser's own complaint is quoted as it is.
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
