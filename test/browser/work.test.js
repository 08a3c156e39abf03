// Work is never lost.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { box, button, drop, poll, textOf, workbench, writeRule } from './workbench.js';

const bench = workbench();

const RULE = 'n => (n > 4 ? [n - 5] : [])';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const typedIn = (page, name) => poll(() => box(page, name).inputValue());
const tab = (page, name) => button(page.locator('nav'), name).click();

test('a rule that a starter replaces comes back by the notice, Back, the undo key and the menu', async () => {
  const page = await bench.open({ view: 'lab' });
  await writeRule(page, RULE);
  const ways = [
    () => button(page, 'Bring it back').click(),
    () => page.goBack(),
    () => page.locator('.cm-content').press('ControlOrMeta+z'),
    async () => {
      await page.getByLabel('Start from').press('ArrowDown');
      await page.reload();
      await page.getByLabel('Earlier work').selectOption({ index: 1 });
    },
  ];
  for (const back of ways) {
    await page.getByLabel('Start from').press('ArrowDown');
    await textOf(page, '.cm-content').toContain('n / 2');
    await back();
    await textOf(page, '.cm-content').toBe(RULE);
    expect(await button(page, 'Run this code').count()).toBe(0);
  }
});

test('Back and Forward move through views and examples, and no view loses its work', async () => {
  const page = await bench.open({ position: 'nim(6,2,9)' });
  await button(page, 'Take 7 from heap 3').click();
  await textOf(page, '.status').toContain('The computer played');
  await page.getByRole('combobox', { name: 'Examples' }).selectOption('staircase(2,1,3,1)');
  await tab(page, 'XOR basis');
  await page.getByRole('textbox', { name: 'Numbers' }).fill('21 22');
  await page.goBack();
  await typedIn(page, 'Position').toBe('staircase(2,1,3,1)');
  await page.goBack();
  await textOf(page, '.caption b').toBe('0\n2\n2');
  await page.goForward();
  await typedIn(page, 'Position').toBe('staircase(2,1,3,1)');
  // This drops the entry that had the numbers.
  await tab(page, 'Learn');
  await page.reload();
  await tab(page, 'XOR basis');
  await poll(() => page.getByRole('textbox', { name: 'Numbers' }).inputValue()).toBe('21 22');
});

test("a link has only its own view, and one's own rule is still one's own after another's", async () => {
  const page = await bench.open({ view: 'lab' }, CLIPBOARD);
  await writeRule(page, RULE);
  await tab(page, 'XOR basis');
  await button(page, 'Copy link').click();
  await poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${bench.url}#v=1&view=xor`);
  await tab(page, 'Rule lab');
  await page.goto(`${bench.url}#${new URLSearchParams({ view: 'lab', 'file:lab.ts': 'n => []' })}`);
  await button(page, 'Run this code').waitFor();
  await page.goBack();
  await textOf(page, '.findings').toContain('Period');
  expect(await button(page, 'Run this code').count()).toBe(0);
  await page.goForward();
  await button(page, 'Run this code').waitFor();
  // A starter is the page's own code, and no undo then brings the stranger's back.
  await page.getByLabel('Start from').press('ArrowDown');
  await page.locator('.cm-content').press('ControlOrMeta+z');
  await textOf(page, '.cm-content').toContain('n / 2');
});

test('a graph of 200,000 edges is kept in the browser, and is not offered as a link', async () => {
  const page = await bench.open({ position: 'graph[g](0)' }, CLIPBOARD);
  const edges = Array.from({ length: 200_000 }, (_, i) => `${i} ${i + 1}\n`).join('');
  await box(page, 'g').waitFor();
  await page.locator('.file summary').click();
  await page
    .locator('.question input[type=file]')
    .setInputFiles({ name: 'g', mimeType: 'text/plain', buffer: Buffer.from(edges) });
  await textOf(page, '.answer').toContain('loses');
  await box(page, 'Position').fill('graph[g](1)');
  await textOf(page, '.answer').toContain('wins');
  await button(page, 'Copy link').click();
  await textOf(page, 'main > .notice').toContain('too large for a link');
  await page.reload();
  await textOf(page, '.answer').toMatch(/wins.*200000 edges/s);
  expect(page.url().length).toBeLessThan(100);
  await textOf(await bench.open(page.url()), 'main > .notice').toContain('this browser does not have it');
});

test('the work is there in a new tab', async () => {
  const page = await bench.open();
  await box(page, 'Position').fill('nim(8,9)');
  await textOf(page, '.answer').toContain('9 → 8');
  const next = await page.context().newPage();
  await next.goto(bench.url);
  await typedIn(next, 'Position').toBe('nim(8,9)');
});

test('work that was kept in format 1 opens whole', async () => {
  const page = await bench.open(`${bench.url}licences.txt`);
  const records = JSON.parse(readFileSync(new URL('../fixtures/kept-work-v1.json', import.meta.url), 'utf8'));
  await page.evaluate(async records => {
    localStorage.setItem('nimber.1.tab', Object.keys(records)[0]);
    const request = indexedDB.open('nimber.1');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('work');
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    };
    await new Promise(resolve => request.addEventListener('success', resolve));
  }, records);
  await page.goto(bench.url);
  await button(page, 'Run this code').waitFor();
  await tab(page, 'XOR basis');
  await poll(() => page.getByRole('textbox', { name: 'Numbers' }).inputValue()).toBe('21 22');
  await page.goto(`${bench.url}#v=1&kept=1798761600001-entry`);
  await textOf(page, '.answer').toContain('loses');
  await page.getByLabel('Earlier work').selectOption({ index: 1 });
  await typedIn(page, 'Position').toBe('nim(9)');
});

test('the page works where the browser refuses all storage', async () => {
  const page = await bench.open('about:blank');
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto(`${bench.url}#position=nim(@f)`);
  await box(page, 'f').waitFor();
  await drop(page.locator('.file'), 'f', '1 '.repeat(40_001));
  await textOf(page, '.answer').toContain('wins');
  await textOf(page, 'main > .notice').toContain('refuses to keep it');
});

test("an example's edited file is reset by choosing the example, and a space does not end a game", async () => {
  const position = 'graph[examples/dag.txt](a)';
  const page = await bench.open({ position, 'file:examples/dag.txt': 'x y' });
  await textOf(page, '[role=alert]').toContain('"a"');
  await page
    .getByRole('combobox', { name: 'Examples' })
    .selectOption(await page.getByRole('option', { name: '· graph[' }).getAttribute('value'));
  await textOf(page, '.answer').toContain('Grundy value');
  await box(page, 'Position').fill('nim(1,2)');
  await button(page, 'Take 2 from heap 2').click();
  await textOf(page, '.status').toContain('The computer wins.');
  await box(page, 'Position').fill('nim(1, 2) ');
  await textOf(page, '.status').toContain('The computer wins.');
});
