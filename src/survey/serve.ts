// Takes jobs from the queue. They run on the pool's threads, which leaves this one free to renew their locks.
import type { Job as Queued } from 'bullmq';
import { checkJob, type Job, jobOf, questionOf } from './job.js';
import { localPool } from './pool.js';
import { closeAll, QUEUE_NAME, type Redis } from './redis.js';
import { type Result, resultOf } from './result.js';

export interface ServeOptions {
  readonly threads: number;
  /** Seconds after which a silent worker's job goes to another. */
  readonly lease: number;
  readonly allowRules: boolean;
  /** Upper bounds on each job's own. */
  readonly timeout?: number;
  readonly memory?: number;
  note(text: string): void;
  onResult(result: Result): void;
}

/** A job that has outlived this many workers is taken for the cause, and fails. */
const MOST_RERUNS = 5;
const COMPLAIN_EVERY_MS = 60_000;
const REFUSAL = { code: 'refused', message: 'a worker runs rule code only with --allow-rules' };

function capped({ game, limits, rule }: Job, { timeout = Infinity, memory = Infinity }: ServeOptions): Job {
  const seconds = Math.min(limits.timeout ?? Infinity, timeout);
  return jobOf(
    game,
    { max: limits.max, timeout: seconds < Infinity ? seconds : null, memory: Math.min(limits.memory, memory) },
    rule,
  );
}

/** Starts a worker. The function stops it, and hands its unfinished jobs back. */
export function serve(redis: Redis, options: ServeOptions): () => Promise<void> {
  const { bull, connection, address, describe } = redis;
  const { threads, lease, allowRules, note, onResult } = options;
  const pool = localPool(threads);
  const active = new Map<Queued, string | undefined>();
  let stopping = false;

  async function take(queued: Queued, token?: string): Promise<Result> {
    const job = capped(checkJob(queued.data), options);
    if (job.rule && !allowRules) return resultOf(questionOf(job), { error: REFUSAL });
    active.set(queued, token);
    const result = await pool.run(job);
    active.delete(queued);
    // The job broke off with the pool: that is no result.
    if (stopping) throw new bull.WaitingError();
    return result;
  }

  const lockDuration = Math.ceil(lease * 1000);
  const worker = new bull.Worker<unknown, Result>(QUEUE_NAME, take, {
    connection,
    concurrency: threads,
    lockDuration,
    lockRenewTime: Math.ceil(lockDuration / 3),
    stalledInterval: Math.ceil(lockDuration / 3),
    maxStalledCount: MOST_RERUNS,
  });
  let complainedAt = -Infinity;
  worker.on('completed', (_, result) => onResult(result));
  worker.on('failed', (_, error) => note(`refused a job: ${describe(error)}`));
  worker.on('error', error => {
    if (stopping || performance.now() - complainedAt < COMPLAIN_EVERY_MS) return;
    complainedAt = performance.now();
    note(`Redis at ${address}: ${describe(error)}; carrying on`);
  });

  return async () => {
    stopping = true;
    redis.stopRetrying();
    await closeAll(worker.pause(true));
    await closeAll(...[...active].map(([queued, token]) => queued.moveToWait(token)));
    await closeAll(worker.close(true), pool.close());
  };
}
