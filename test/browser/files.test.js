// What is typed or opened is read as its writer meant it.
import { expect, test } from 'vitest';
import { box, button, drop, poll, textOf, workbench } from './workbench.js';

const bench = workbench();

test('numbers alone are Nim, and three lines of numbers have two buttons', async () => {
  const page = await bench.open({ position: '1 2 3' });
  await textOf(page, '.answer').toContain('loses');
  await box(page, 'Position').fill('nim 3 4 5');
  await textOf(page, '.answer').toContain('take 2 from heap 1');
  await button(page, 'XOR basis').click();
  await page.getByRole('textbox', { name: 'Numbers' }).fill('2\n3\n5');
  await button(page, 'The count comes first').waitFor();
  await button(page, 'Everything is data').click();
  await textOf(page, '.question .facts').toMatch(/Numbers\s+3/);
});

/** A path of three vertices. */
const PATHS = {
  'path.col': 'p edge 3 2\ne 1 2\ne 2 3\n',
  'path.g6': 'Bg\n',
  'path.mtx': '%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n',
  'path.dot': 'graph { a -- b -- c }',
  'path.json': '[["a","b"],["b","c"]]',
  'path.graphml':
    '<graphml><graph edgedefault="undirected"><node id="a"/><node id="b"/><node id="c"/><edge source="a" target="b"/><edge source="b" target="c"/></graph></graphml>',
  'my path.csv': Buffer.from('\ufefffrom,to\r\na,b\r\nb,c\r\n', 'utf16le'),
};

test('a graph in any format is dropped on the page, and its game is chosen', async () => {
  const page = await bench.open();
  for (const [name, contents] of Object.entries(PATHS)) {
    await drop(page.locator('main'), name, contents);
    await button(page, 'Node Kayles').click();
    await textOf(page, '.answer').toMatch(
      new RegExp(`Grundy value\\s+2.*${name}: read as .*3 vertices and 2 edges`, 's'),
    );
  }
});

test('a file in another encoding asks for it, and a binary one is named', async () => {
  const page = await bench.open({ position: 'graph[g](甲)' });
  await box(page, 'g').waitFor();
  await drop(page.locator('.file'), 'gbk.txt', Buffer.from('bcd720d2d20a', 'hex'));
  await button(page, 'GBK').click();
  await textOf(page, '.answer').toContain('乙');
  await drop(page.locator('.file'), 'book.xlsx', 'PK\x03\x04\0\0');
  await textOf(page, '.file [role=alert]').toMatch(/book.xlsx.*XLSX/);
  expect(await box(page, 'g').inputValue()).toBe('甲 乙\n');
});

test('a rule, a b-file, numbers and weighted edges open in their views', async () => {
  const page = await bench.open();
  await page.locator('.answer').waitFor();
  await drop(page.locator('main'), 'rule.js', 'export const heap = n => (n > 0 ? [n - 1] : []);\r\n');
  await textOf(page, '.formula').toContain('n mod 2');
  await drop(page.locator('.cm-content'), 'b.txt', Array.from({ length: 40 }, (_, n) => `${n} ${n % 5}\n`).join(''));
  await textOf(page, '.formula').toContain('n mod 5');
  for (const [view, contents, shown] of [
    ['XOR basis', '[9, 8, 5]', '13'],
    ['XOR walks', 'graph { a -- b [weight=3]; b -- b [weight=4] }', '7'],
  ]) {
    await button(page, view).click();
    await page.locator('.facts .large').waitFor();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file…').click()]);
    await chooser.setFiles({ name: 'data.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) });
    await poll(() => page.locator('.facts .large').allInnerTexts()).toEqual([shown]);
  }
});
