import { expect, test } from 'vitest';
import { button, plainHost, poll, textOf, workbench, writeRule } from './workbench.js';

const bench = workbench();

const RULE = 'export const heap = n => { throw new Error("it " + "ran"); };';

test('a copied link shares a game in progress, and a reload keeps it', async () => {
  const page = await bench.open({}, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('textbox', { name: 'Position' }).fill('nim(6,2,9)');
  await button(page, 'Take 7 from heap 3').click();
  await textOf(page, '.status').toContain('The computer played: take 6 from heap 1');
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await poll(() => page.url()).toBe(link);
  await page.reload();
  for (const shown of [page, await bench.open(link)]) await textOf(shown, '.caption b').toBe('0\n2\n2');
});

test("one's own rule runs again after a reload, but waits for a click when it is shared", async () => {
  const page = await bench.open({ view: 'lab' });
  await writeRule(page, RULE);
  await textOf(page, '[role=alert]').toContain('it ran');
  await page.reload();
  await textOf(page, '[role=alert]').toContain('it ran');

  const guest = await bench.open(page.url());
  await button(guest, 'Run this code').waitFor();
  expect(await guest.locator('.cm-content').innerText()).toBe(RULE);
  // Neither an edit, nor emptying the editor and undoing that, is consent.
  await guest.locator('.cm-content').click();
  for (const key of ['End', 'Space', 'ControlOrMeta+a', 'Delete', 'ControlOrMeta+z']) await guest.keyboard.press(key);
  await textOf(guest, '.cm-content').toContain(RULE);
  await guest.waitForTimeout(1500);
  await textOf(guest, 'main').not.toContain('it ran');
  await button(guest, 'Run this code').click();
  await textOf(guest, '[role=alert]').toContain('it ran');
});

test('a rule in a shared position is shown, and waits for a click', async () => {
  const page = await bench.open({ position: 'rule[r.js](3)', 'file:r.js': RULE });
  await textOf(page, 'main').toContain('The rule has not been run.');
  expect(await page.getByRole('textbox', { name: 'r.js' }).inputValue()).toBe(RULE);
  await button(page, 'Run this code').click();
  await textOf(page, '[role=alert]').toContain('it ran');
});

test('a link from a later version says so', async () => {
  await textOf(await bench.open({ v: '2' }), 'main').toContain('newer version');
});

/** Code that sets `tries` to a promise, having asked `origin` for one path in each way that a worker has. */
const callsTo = origin => `
  const ended = (target, ...types) => new Promise(end => types.forEach(type => target.addEventListener(type, end)));
  const inner = 'fetch("${origin}/nested").catch(() => {}).then(() => postMessage(0))';
  const ways = [
    () => fetch('${origin}/fetch'),
    () => { const request = new XMLHttpRequest(); request.open('GET', '${origin}/xhr', false); request.send(); },
    () => importScripts('${origin}/script'),
    () => (0, eval)('import("${origin}/module")'),
    () => ended(new WebSocket('${origin.replace('http', 'ws')}/socket'), 'error', 'close'),
    () => ended(new EventSource('${origin}/events'), 'error'),
    () => new FontFace('f', 'url(${origin}/font)').load(),
    () => ended(new Worker(URL.createObjectURL(new Blob([inner]))), 'message', 'error'),
  ];
  const tries = Promise.allSettled(ways.map(async way => way()));`;

test('a rule cannot reach a server that an ordinary worker reaches', async () => {
  // The page's own host is the hard case, since the page must load scripts from it.
  const { origin, base, others: reached } = await plainHost(bench.folder);
  const page = await bench.open(`${base}index.html#view=lab`);
  const report = 'let state = "trying"; tries.then(() => (state = "all " + "ended"));';
  await writeRule(page, `${callsTo(origin)}\n${report}\nexport const heap = () => { throw new Error(state); };`);
  // A new size asks the same worker again.
  let size = 10;
  await poll(async () => {
    await page.getByLabel('Table up to').fill(String(size++));
    await page.waitForTimeout(700);
    // Typing on before the reply would withdraw the job, and with it a worker that is slow to start.
    await page.locator('.source').getByRole('alert').waitFor();
    return page.locator('.source').getByRole('alert').allInnerTexts();
  }).toEqual([expect.stringContaining('all ended')]);
  expect(reached).toEqual([]);

  const control = await bench.open(origin);
  await control.evaluate(code => void new Worker(URL.createObjectURL(new Blob([code]))), callsTo(origin));
  const paths = ['/fetch', '/xhr', '/script', '/module', '/socket', '/events', '/font', '/nested'];
  await poll(() => reached).toEqual(expect.arrayContaining(paths));
});
