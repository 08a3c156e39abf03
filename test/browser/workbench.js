// The built page, served by `nimber web` and shown in a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CLI } from '../support/cli.js';
import { launchChromium } from './browsers.js';

// Only a hang should reach this.
export const PATIENCE_MS = 45_000;

export const poll = read => expect.poll(read, { timeout: PATIENCE_MS });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const textOf = (page, selector) => poll(async () => (await page.locator(selector).allInnerTexts()).join('\n'));

/** Replaces the text of the lab's editor, as typing would. */
export async function writeRule(page, code) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

export const box = (page, name) => page.getByRole('textbox', { name, exact: true });

export async function downloaded(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Drops a file on the element, as one dragged from the desktop. */
export async function drop(target, name, contents) {
  const transfer = await target.evaluateHandle(
    (_, [name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    [name, [...Buffer.from(contents)]],
  );
  await target.dispatchEvent('drop', { dataTransfer: transfer });
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A host on loopback that has the folder below `base` and sends no special header. `others` lists its other requests. */
export async function plainHost(folder) {
  const others = [];
  const server = createServer(({ url }, response) => {
    const isPage = url.startsWith('/some/where/');
    if (!isPage) others.push(url);
    response.writeHead(200, { 'Content-Type': TYPES[extname(url)] ?? 'text/html', Connection: 'close' });
    response.end(isPage ? readFileSync(join(folder, basename(url))) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, base: `${origin}/some/where/`, others };
}

/** Call it once in a test file. */
export function workbench(launch = launchChromium) {
  let server;
  const bench = {
    /** Opens a whole address, or the fields of a link, as a new visitor. The test fails on any uncaught error. */
    async open(link = {}, options = {}) {
      const context = await bench.browser.newContext({ locale: 'en', ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      const [requested, errors] = [[], []];
      context.on('request', request => /^(?:blob|data):/.test(request.url()) || requested.push(request.url()));
      page.on('pageerror', error => errors.push(String(error)));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      await page.goto(typeof link === 'string' ? link : `${bench.url}#${new URLSearchParams(link)}`);
      return Object.assign(page, { requested });
    },
  };
  beforeAll(async () => {
    server = spawn(process.execPath, [CLI, 'web', '--port', '0', '--json', '--quiet'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [line] = await once(server.stdout, 'data');
    Object.assign(bench, JSON.parse(line), { browser: await launch() });
  });
  afterAll(async () => {
    server?.kill();
    await bench.browser?.close();
  });
  return bench;
}
