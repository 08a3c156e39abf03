import { createServer } from 'node:net';
import { InputError } from '../core/errors.js';
import { codeOf } from '../node/system.js';
import { digest } from './job.js';

/** Names that the system frees when their process ends, so that no stale lock outlives `kill -9`. */
const NAMESPACES: Partial<Record<NodeJS.Platform, string>> = { linux: '\0', win32: '\\\\.\\pipe\\' };

/** Keeps a second survey on this machine from the file until the process ends, where the system has such names. */
export function lock(realPath: string, name: string): Promise<void> {
  const namespace = NAMESPACES[process.platform];
  if (namespace === undefined) return Promise.resolve();
  return new Promise((resolve, reject) => {
    createServer(connection => connection.destroy())
      .on('error', error => {
        if (codeOf(error) !== 'EADDRINUSE') return resolve();
        reject(new InputError(`${name}: another survey is writing to this file`));
      })
      .listen(`${namespace}nimber-survey-${digest(realPath)}`, resolve)
      .unref();
  });
}
