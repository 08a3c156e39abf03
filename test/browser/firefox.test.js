import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from './browsers.js';
import { PATIENCE_MS, poll, workbench } from './workbench.js';

const downloads = mkdtempSync(join(tmpdir(), 'nimber-firefox-'));
const bench = workbench(() => launchFirefox(downloads));
afterAll(() => rmSync(downloads, { recursive: true }));

async function open(link) {
  const [page, errors] = [await bench.browser.newPage(), []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', error => errors.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${bench.url}#${new URLSearchParams(link)}`);
  return page;
}

const textOf = (page, selector) =>
  poll(() => page.$$eval(selector, all => all.map(item => item.textContent).join('\n')));
const click = (page, label) => page.locator(`::-p-xpath(//button[.="${label}" or @aria-label="${label}"])`).click();

/** Pastes the text over all that the box has. */
async function write(page, selector, text) {
  await page.locator(selector).click();
  await page.evaluate(
    text => ['selectAll', 'insertText'].map(command => document.execCommand(command, false, text)),
    text,
  );
}

test('a position is solved and played, and Back leads to the game', async () => {
  const page = await open({ position: 'nim(1,2) + graph[examples/dag.txt](e)' });
  await textOf(page, '.answer').toContain('take 1 from heap 2');
  await page.waitForSelector('.vertex');
  await click(page, 'Take 1 from heap 2');
  await textOf(page, '.status').toContain('The computer played');
  await write(page, '.question input', 'cram(4,5)');
  await textOf(page, '.answer').toContain('Grundy value2');
  await page.evaluate(() => history.back());
  await textOf(page, '.status').toContain('The computer played');
});

test('a runaway rule is reported, and the next gets a table to download and a proof', async () => {
  const page = await open({ view: 'lab', to: '40' });
  await write(page, '.cm-content', 'n => { while (n === 5); return []; }');
  await textOf(page, '[role=alert]').toMatch(/Line 1.*stopped at position 5:/);
  await write(page, '.cm-content', 'n => n.a.b');
  await textOf(page, '[role=alert]').toContain('b is read from something that has no value');
  await write(page, '.cm-content', 'n => [1, 2].filter(k => k <= n).map(k => n - k)');
  await textOf(page, '.formula').toContain('n mod 3');
  await click(page, 'Prove');
  await textOf(page, '.proof-text').toMatch(/^Proved for n ≥ 0/);
  await click(page, 'CSV');
  const saved = () => readdirSync(downloads).map(name => [name, readFileSync(join(downloads, name), 'utf8')]);
  await poll(saved).toEqual([['nimber-table.csv', expect.stringMatching(/^heap,value\n0,0\n1,1\n.*\n40,1\n$/s)]]);
});
