// The way to a Redis server through BullMQ. No message made here has the password in it.
import { createRequire } from 'node:module';
import type * as BullMq from 'bullmq';
import { InputError } from '../core/errors.js';
import { codeOf } from '../node/system.js';

export const QUEUE_NAME = 'nimber-survey';

const DEFAULT_PORT = 6379;
const CONNECT_MS = 3000;
const CLOSE_MS = 1000;
const RETRY_MS = 500;

export interface Redis {
  readonly bull: typeof BullMq;
  /** `redis://host:6379` */
  readonly address: string;
  /** Connects again after a break, for as long as it takes. */
  readonly connection: BullMq.RedisOptions;
  describe(error: unknown): string;
  /** From now on, a connection that breaks stays broken, and the commands that wait for it fail. */
  stopRetrying(): void;
}

function loadBull(): typeof BullMq {
  const require = createRequire(import.meta.url);
  try {
    require.resolve('bullmq');
  } catch {
    throw new InputError(
      '--queue needs the package bullmq, which is not installed: run `npm install bullmq@5` where nimber is installed (with -g if nimber is global)',
    );
  }
  return require('bullmq');
}

function optionsOf(text: string): BullMq.RedisOptions {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    const [, database] = /^\/?(\d*)$/.exec(pathname) ?? [];
    if (/^rediss?:$/.test(protocol) && hostname !== '' && database !== undefined && search + hash === '') {
      return {
        host: hostname.replace(/^\[(.*)\]$/, '$1'),
        port: Number(port || DEFAULT_PORT),
        db: Number(database),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.NIMBER_QUEUE_PASSWORD || undefined,
        tls: protocol === 'rediss:' ? {} : undefined,
      };
    }
  } catch {
    // Node's own message would repeat the text.
  }
  throw new InputError(
    '--queue: expected redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS, with the marks in a password percent-encoded',
  );
}

/** Throws an `InputError` within a few seconds unless the server answers and lets us in. */
export async function reach(url: string): Promise<Redis> {
  const options = optionsOf(url);
  const bull = loadBull();
  const { host = '', port, password, tls } = options;
  const address = `redis${tls ? 's' : ''}://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const describe = (error: unknown): string => {
    // A server that does not know a command repeats its arguments.
    const message = ((error as Error).message || String(codeOf(error))).replace(/, with args beginning with.*/s, '');
    return password ? message.replaceAll(password, '***') : message;
  };
  let retryDelay: number | null = RETRY_MS;
  const stopRetrying = (): void => {
    retryDelay = null;
  };
  const connection = {
    ...options,
    connectTimeout: CONNECT_MS,
    disconnectTimeout: RETRY_MS,
    retryStrategy: () => retryDelay,
  };
  const probe = new bull.Queue(QUEUE_NAME, {
    connection: { ...connection, commandTimeout: CONNECT_MS, retryStrategy: () => null },
    skipMetasUpdate: true,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer within ${CONNECT_MS / 1000} s`)), CONNECT_MS);
      probe.on('error', reject);
      probe.count().then(resolve, reject);
    });
  } catch (error) {
    throw new InputError(`--queue: cannot use Redis at ${address}: ${describe(error)}`);
  } finally {
    clearTimeout(timer);
  }
  // One that failed ends by itself. Closing it would take away the listener that its last errors need.
  await closeAll(probe.close());
  return { bull, address, connection, describe, stopRetrying };
}

/** Waits for the closing, but not for a server that has gone. */
export async function closeAll(...closing: Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(closing), new Promise(resolve => setTimeout(resolve, CLOSE_MS).unref())]);
}
