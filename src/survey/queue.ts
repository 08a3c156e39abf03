// A survey on many machines, through BullMQ on a Redis server: the connection, the survey's end and the worker's end.
// BullMQ hands the jobs to workers, and reruns those of a dead one. No message made here has the password in it.
import { createRequire } from 'node:module';
import type * as BullMq from 'bullmq';
import { badInput, InputError, LimitError, placed } from '../core/errors.js';
import { type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { codeOf } from '../node/system.js';
import {
  checkJob,
  checkResult,
  digest,
  failedResult,
  jobOf,
  questionOf,
  resultOf,
  type SurveyJob,
  type SurveyResult,
  type WordedResult,
} from './formats.js';
import { type Executor, localPool } from './pool.js';

const QUEUE_NAME = 'nimber-survey';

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
  /** What went wrong, in the words of the server or its client. No error at all is a server that is silent. */
  describe(error: unknown): PhraseValue;
  /** From now on, a connection that breaks stays broken, and the commands that wait for it fail. */
  stopRetrying(): void;
}

function loadBull(): typeof BullMq {
  const require = createRequire(import.meta.url);
  try {
    require.resolve('bullmq');
  } catch {
    throw badInput(
      'no-access',
      {},
      phrase`a queue needs the package bullmq, which is not installed: run \`npm install bullmq@5\` where nimber is installed (with -g if nimber is global)`,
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
  throw badInput(
    'syntax',
    phrase`the queue's address`,
    phrase`expected redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS, with the marks in a password percent-encoded`,
  );
}

/** Throws an `InputError` within a few seconds unless the server answers and lets us in. */
export async function reach(url: string): Promise<Redis> {
  const options = optionsOf(url);
  const bull = loadBull();
  const { host = '', port, password, tls } = options;
  const address = `redis${tls ? 's' : ''}://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const describe = (error: unknown): PhraseValue => {
    if (error === undefined) return phrase`it does not answer`;
    if (error instanceof InputError) return placed(error);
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
      timer = setTimeout(reject, CONNECT_MS);
      probe.on('error', reject);
      probe.count().then(resolve, reject);
    });
  } catch (error) {
    throw badInput('no-access', {}, phrase`cannot use Redis at ${address}: ${describe(error)}`);
  } finally {
    clearTimeout(timer);
  }
  // A probe that failed is not closed: it ends by itself, and closing would remove the listener for its last errors.
  await closeAll(probe.close());
  return { bull, address, connection, describe, stopRetrying };
}

/** Waits for the closing, but not for a server that has gone. */
async function closeAll(...closing: Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(closing), new Promise(resolve => setTimeout(resolve, CLOSE_MS).unref())]);
}

const MOST_QUEUED = 4096;
/** Events can be missed, and a server can lose its jobs, so each job is also asked after at this interval. */
const ROLL_CALL_MS = 2500;
const OUTAGE_SECONDS = 60;
/** How long a result waits for a survey that was stopped. */
const KEPT = { age: 30 * 24 * 3600 };

interface Waiter {
  readonly job: SurveyJob;
  resolve(worded: WordedResult): void;
  reject(error: unknown): void;
}

/** The same question has the same name, so a survey that is run again finds its jobs and adds none twice. */
const idOf = (job: SurveyJob): string => `job-${digest(JSON.stringify(job))}`;

function checked(job: SurveyJob, returned: unknown): WordedResult {
  const where = phrase`the worker's answer`;
  try {
    const result = checkResult(returned, where);
    if (result.game === job.game) return { result };
    return failedResult(questionOf(job), new Error('the worker answered for another game'));
  } catch (error) {
    return failedResult(questionOf(job), error);
  }
}

/** Sends jobs to the workers and collects their results. `onNoWorker` is told when there is none to take them. */
export async function queueExecutor(redis: Redis, onNoWorker: (address: string) => void): Promise<Executor> {
  const { bull, connection, address, describe } = redis;
  const queue = new bull.Queue<SurveyJob, unknown>(QUEUE_NAME, { connection });
  const events = new bull.QueueEvents(QUEUE_NAME, { connection });
  const waiters = new Map<string, Waiter>();
  let lastError: unknown;
  // Counted, not timed, so that a survey which was suspended does not blame the server.
  let unansweredCalls = 0;
  const remember = (error: unknown): void => {
    lastError = error;
  };
  queue.on('error', remember);
  events.on('error', remember);

  /** Adds the job if the server lacks it, and settles it if it is done. */
  async function follow(id: string): Promise<void> {
    const queued = waiters.has(id) ? await queue.getJob(id) : undefined;
    const waiter = waiters.get(id);
    if (!waiter) return;
    const { job } = waiter;
    if (!queued) await queue.add('game', job, { jobId: id, removeOnComplete: KEPT, removeOnFail: KEPT });
    unansweredCalls = 0;
    if (!queued?.finishedOn) return;
    waiters.delete(id);
    waiter.resolve(
      queued.failedReason ? failedResult(questionOf(job), queued.failedReason) : checked(job, queued.returnvalue),
    );
  }

  const onFinished = ({ jobId }: { jobId: string }): void => void follow(jobId).catch(remember);
  events.on('completed', onFinished).on('failed', onFinished);

  let hadWorkers = true;
  let calling = false;
  async function rollCall(): Promise<void> {
    await Promise.all([...waiters.keys()].map(follow));
    const hasWorkers = (await queue.getWorkersCount()) > 0;
    if (hadWorkers && !hasWorkers) onNoWorker(address);
    hadWorkers = hasWorkers;
  }
  const timer = setInterval(() => {
    if (unansweredCalls++ * ROLL_CALL_MS >= OUTAGE_SECONDS * 1000) {
      const reason = phrase`Redis at ${address} has been unusable for ${OUTAGE_SECONDS} s: ${describe(lastError)}`;
      for (const { reject } of waiters.values())
        reject(new LimitError('out-of-reach', phrase`${reason}. The same survey resumes`));
    } else if (!calling) {
      calling = true;
      rollCall()
        .catch(remember)
        .finally(() => {
          calling = false;
        });
    }
  }, ROLL_CALL_MS);
  await Promise.race([
    events.waitUntilReady(),
    new Promise(resolve => setTimeout(resolve, ROLL_CALL_MS).unref()),
  ]).catch(remember);

  return {
    width: MOST_QUEUED,
    run: job =>
      new Promise((resolve, reject) => {
        const id = idOf(job);
        waiters.set(id, { job, resolve, reject });
        follow(id).catch(remember);
      }),
    stored: job => void queue.remove(idOf(job)).catch(remember),
    close() {
      clearInterval(timer);
      waiters.clear();
      redis.stopRetrying();
      return closeAll(events.close(), queue.close());
    },
  };
}

export interface ServeOptions {
  readonly threads: number;
  /** Seconds after which a silent worker's job goes to another. */
  readonly lease: number;
  readonly allowRules: boolean;
  /** Why a job with a rule is refused, in the front's own terms. */
  readonly refusal: Phrase;
  /** Upper bounds on each job's own. */
  readonly timeout?: number;
  readonly memory?: number;
  note(text: Phrase): void;
  onResult(worded: WordedResult): void;
}

/** A job that has outlived this many workers is taken for the cause, and fails. */
const MOST_RERUNS = 5;
const COMPLAIN_EVERY_MS = 60_000;

function capped({ game, limits, rule }: SurveyJob, { timeout = Infinity, memory = Infinity }: ServeOptions): SurveyJob {
  const seconds = Math.min(limits.timeout ?? Infinity, timeout);
  return jobOf(
    game,
    { max: limits.max, timeout: seconds < Infinity ? seconds : null, memory: Math.min(limits.memory, memory) },
    rule,
  );
}

/**
 * Starts a worker. Its jobs run on the pool's threads, which leaves this one free to renew their locks. The function
 * stops it, and hands its unfinished jobs back.
 */
export function serve(redis: Redis, options: ServeOptions): () => Promise<void> {
  const { bull, connection, address, describe } = redis;
  const { threads, lease, allowRules, note, onResult } = options;
  const pool = localPool(threads);
  const active = new Map<BullMq.Job, string | undefined>();
  const worded = new WeakMap<SurveyResult, WordedResult>();
  let stopping = false;

  async function take(queued: BullMq.Job, token?: string): Promise<SurveyResult> {
    const job = capped(checkJob(queued.data), options);
    if (job.rule && !allowRules)
      return resultOf(questionOf(job), { error: { code: 'refused', message: render(options.refusal) } });
    active.set(queued, token);
    const examined = await pool.run(job);
    active.delete(queued);
    // The job broke off with the pool: that is no result.
    if (stopping) throw new bull.WaitingError();
    worded.set(examined.result, examined);
    return examined.result;
  }

  const lockDuration = Math.ceil(lease * 1000);
  const worker = new bull.Worker<unknown, SurveyResult>(QUEUE_NAME, take, {
    connection,
    concurrency: threads,
    lockDuration,
    lockRenewTime: Math.ceil(lockDuration / 3),
    stalledInterval: Math.ceil(lockDuration / 3),
    maxStalledCount: MOST_RERUNS,
  });
  let complainedAt = -Infinity;
  worker.on('completed', (_, result) => onResult(worded.get(result) ?? { result }));
  worker.on('failed', (_, error) => note(phrase`refused a job: ${describe(error)}`));
  worker.on('error', error => {
    if (stopping || performance.now() - complainedAt < COMPLAIN_EVERY_MS) return;
    complainedAt = performance.now();
    note(phrase`Redis at ${address}: ${describe(error)}; carrying on`);
  });

  return async () => {
    stopping = true;
    redis.stopRetrying();
    await closeAll(worker.pause(true));
    await closeAll(...[...active].map(([queued, token]) => queued.moveToWait(token)));
    await closeAll(worker.close(true), pool.close());
  };
}
