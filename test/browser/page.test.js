import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firstView } from '../../scripts/first-view.js';
import { folderWith, nimber, ROOT } from '../support/cli.js';
import { button, plainHost, poll, textOf, workbench } from './workbench.js';

const bench = workbench();

/** Each view, and something that shows once it is whole. */
const VIEWS = [
  [{ position: 'nim(3,2^70) + kayles(10^18) + graph[examples/cycles.txt](a)' }, '.vertex'],
  [{ position: 'grid[examples/maze.txt](1,1) + staircase(1,2,3,4,5,6,7,8)' }, '.why table'],
  [{ view: 'lab', 'file:lab.ts': '0.77' }, '.finding'],
  [{ view: 'xor', numbers: '2^64-1 5' }, '.query table'],
  [{ view: 'walks' }, '.weight'],
  [{ view: 'learn', lesson: 'grid' }, '.guess'],
  [{ position: 'kayles(10^18)', convention: 'misere' }, '.misere .chip'],
];

test('the first view fetches the files that the size check counts, and no others', async () => {
  const page = await bench.open({}, { locale: 'zh-CN' });
  await page.locator('.why table').waitFor();
  await page.waitForLoadState('networkidle');
  const names = page.requested.map(url => url.split('#')[0].replace(bench.url, '') || 'index.html');
  expect([...new Set(names)].sort()).toEqual(firstView(bench.folder).sort());
});

test.each([
  ['dist/web/icon.svg', /^The first view: .* OVER .*\nNim and solve: .* under/s, 150_000],
  ['dist/index.js', /^The first view: .* under .*\nNim and solve: .* OVER/s, 10_000],
])('the size check fails when %s grows', (file, report, bytes) => {
  const cwd = folderWith();
  for (const path of ['dist', 'package.json']) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  appendFileSync(join(cwd, file), `console.log('${randomBytes(bytes).toString('base64')}');`);
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, 'scripts/check-size.js')], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
});

test('the folder works below any path of a plain host, and loads nothing from elsewhere', async () => {
  const { base } = await plainHost(bench.folder);
  const page = await bench.open(`${base}index.html`);
  for (const [link, sign] of VIEWS) {
    await page.goto(`${base}index.html#${new URLSearchParams(link)}`);
    await page.locator(sign).first().waitFor();
  }
  expect(page.requested.filter(url => !url.startsWith(base))).toEqual([]);
});

/** The words of buttons that stand on two lines. */
function brokenWords() {
  const texts = [...document.querySelectorAll('button, button *')].flatMap(element => [...element.childNodes]);
  const isBroken = (node, { index, 0: word }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return range.getClientRects().length > 1;
  };
  return texts.flatMap(node =>
    [...(node.data ?? '').matchAll(/[a-z]+/gi)].filter(word => isBroken(node, word)).map(String),
  );
}

test.each(['en', 'zh-CN'])('in %s every view fits 375 px, and every control has a name', async locale => {
  const page = await bench.open({}, { locale, viewport: { width: 375, height: 700 } });
  for (const [link, sign] of VIEWS) {
    await page.goto(`${bench.url}#${new URLSearchParams(link)}`);
    await page.locator(sign).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), sign).toBe(375);
    expect(await page.evaluate(brokenWords), sign).toEqual([]);
    const tree = await page.locator('body').ariaSnapshot();
    expect(tree).toMatch(/- button "/);
    expect(tree).not.toMatch(/- (?:button|textbox|combobox|slider|img|link)(?! ")/);
  }
});

test('the language and the theme follow the browser, until the reader chooses', async () => {
  const page = await bench.open({ position: 'staircase(2,1,3)' }, { locale: 'zh-CN', colorScheme: 'dark' });
  const root = () => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dataset.theme}`);
  await textOf(page, '.answer').toMatch(/先手必胜.*SG 值/s);
  await textOf(page, '.question').toContain('阶梯博弈');
  await textOf(page, '.why').toContain('必胜');
  expect((await page.locator('.why').textContent()).replace(/staircase|mex|Nim/g, '')).not.toMatch(/[a-z]{3}/);
  expect(await root()).toBe('zh-CN dark');
  await button(page, 'English').click();
  await textOf(page, '.answer').toContain('The player to move wins');
  await button(page, 'Light theme').click();
  await page.reload();
  await poll(root).toBe('en light');
});

test('a port that is taken or impossible is refused', () => {
  for (const [port, message] of [
    [new URL(bench.url).port, /is in use/],
    ['65536', /expected/],
    ['http', /expected/],
  ]) {
    expect(nimber(['web', '--port', port])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  }
});

test('a link or a colour scheme that changes as the page first draws is followed', async () => {
  const page = await bench.open('about:blank');
  await page.addInitScript(() => {
    const scheme = Object.assign(new EventTarget(), { matches: false });
    const { matchMedia } = window;
    window.matchMedia = query => (query.includes('color-scheme') ? scheme : matchMedia(query));
    new MutationObserver((_, observer) => {
      if (!document.querySelector('nav')) return;
      observer.disconnect();
      location.hash = 'position=nim(7,7)';
      scheme.matches = true;
      scheme.dispatchEvent(new Event('change'));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(bench.url);
  await page.locator('.answer').waitFor();
  const position = await page.getByRole('textbox', { name: 'Position' }).inputValue();
  expect([position, await page.locator('html').getAttribute('data-theme')]).toEqual(['nim(7,7)', 'dark']);
});

test('the lab opens in a browser whose language is no valid tag', async () => {
  const page = await bench.open('about:blank');
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { get: () => 'c' }));
  await page.goto(`${bench.url}#view=lab`);
  await page.locator('.chart canvas').waitFor();
});
