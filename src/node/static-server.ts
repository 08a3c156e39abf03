import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename, extname, join } from 'node:path';
import { phrase, render } from '../core/phrase.js';
import { fileError } from './system.js';

const LOOPBACK = '127.0.0.1';

const METHODS = ['GET', 'HEAD'];

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** The last two isolate the page from other origins. Only then does a browser allow the shared memory that Z3 needs. */
const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

/** The plain files of a flat folder, and the `others`, by URL path. They are read once, so no request ever names a path on the disk. */
function readFolder(folder: string, others: readonly string[]): Map<string, Uint8Array> {
  try {
    const files = readdirSync(folder, { withFileTypes: true }).filter(entry => entry.isFile());
    const paths = [...files.map(({ name }) => join(folder, name)), ...others];
    return new Map(paths.map(path => [`/${basename(path)}`, readFileSync(path)]));
  } catch (error) {
    throw fileError(folder, 'read', error);
  }
}

function respond(files: ReadonlyMap<string, Uint8Array>, request: IncomingMessage, response: ServerResponse): void {
  const [asked] = (request.url ?? '/').split('?');
  const path = asked === '/' ? '/index.html' : asked;
  const body = files.get(path);
  for (const [name, value] of HEADERS) response.setHeader(name, value);
  if (!METHODS.includes(request.method ?? '')) {
    response
      .writeHead(405, { 'Content-Type': TYPES['.txt'], Allow: METHODS.join(', ') })
      .end(`${render(phrase`Method not allowed`)}\n`);
  } else if (body === undefined) {
    response.writeHead(404, { 'Content-Type': TYPES['.txt'] }).end(`${render(phrase`Not found`)}\n`);
  } else {
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length, 'Cache-Control': 'no-cache' });
    response.end(body);
  }
}

/** Serves the files directly in `folder`, and the `others` beside them, on loopback only. Port 0 takes any free port. */
export function serveFolder(folder: string, port: number, others: readonly string[] = []): Promise<Server> {
  return new Promise((resolve, reject) => {
    const files = readFolder(folder, others);
    const server = createServer((request, response) => respond(files, request, response));
    server.once('error', reject).listen(port, LOOPBACK, () => resolve(server));
  });
}
