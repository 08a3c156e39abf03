import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { serveFolder } from '../../src/node/static-server.js';
import { folderWith } from '../support/cli.js';

/** A served folder, with a file beside it, a link to that file, and a folder within. */
async function site() {
  const parent = folderWith({ 'outside.txt': 'outside' });
  const folder = join(parent, 'site');
  mkdirSync(join(folder, 'inner'), { recursive: true });
  const files = { 'index.html': '<p>页</p>', 'page.js': 'export {};', 'style.css': 'p {}', 'inner/deep.txt': 'deep' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync(join(parent, 'outside.txt'), join(folder, 'link.txt'));
  const server = await serveFolder(folder, 0);
  onTestFinished(() => server.close());
  // Unlike fetch, this sends the path as it is written.
  const get = (path, method = 'GET') =>
    new Promise((resolve, reject) => {
      const answer = async response => {
        const body = String(Buffer.concat(await response.toArray()));
        resolve({ status: response.statusCode, type: response.headers['content-type'], body });
      };
      const { address: host, port } = server.address();
      request({ host, port, path, method, agent: false }, answer).on('error', reject).end();
    });
  return { server, parent, get };
}

test('it listens on loopback only', async () => {
  expect((await site()).server.address().address).toBe('127.0.0.1');
});

test.each([
  ['/', 'text/html; charset=utf-8', '<p>页</p>'],
  ['/index.html?from=chat', 'text/html; charset=utf-8', '<p>页</p>'],
  ['/page.js', 'text/javascript; charset=utf-8', 'export {};'],
  ['/style.css', 'text/css; charset=utf-8', 'p {}'],
])('it serves %s', async (path, type, body) => {
  expect(await (await site()).get(path)).toEqual({ status: 200, type, body });
});

test('it serves nothing but the files in its folder', async () => {
  const { get, parent } = await site();
  const upwards = ['/../', '/%2e%2e/', '/..%2f', '/..\\', '/inner/../../', `/${parent}/`].map(up => `${up}outside.txt`);
  for (const path of [...upwards, '/link.txt', '/inner', '/inner/deep.txt', '/missing', '/%', '/page.js%00']) {
    expect(await get(path), path).toMatchObject({ status: 404, body: 'Not found\n' });
  }
});

test('it answers only GET and HEAD', async () => {
  const { get } = await site();
  expect(await get('/', 'HEAD')).toMatchObject({ status: 200, body: '' });
  for (const method of ['POST', 'PUT', 'DELETE']) expect((await get('/page.js', method)).status).toBe(405);
});

test('a missing folder is named', async () => {
  const failure = serveFolder(join(folderWith(), 'unbuilt'), 0);
  await expect(failure).rejects.toThrow(InputError);
  await expect(failure).rejects.toThrow(/unbuilt/);
});

test('it isolates the page, and serves other files that it is given', async () => {
  const other = join(folderWith({ 'solver.wasm': 'bytes' }), 'solver.wasm');
  const server = await serveFolder(folderWith(), 0, [other]);
  onTestFinished(() => server.close());
  const { headers } = await fetch(`http://127.0.0.1:${server.address().port}/solver.wasm`, { method: 'HEAD' });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/wasm',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
});
