// Sends jobs through BullMQ and collects their results. BullMQ hands them to workers, and reruns those of a dead one.
import { LimitError } from '../core/errors.js';
import { failure } from './failure.js';
import { digest, type Job } from './job.js';
import { closeAll, QUEUE_NAME, type Redis } from './redis.js';
import { checkResult, type Result } from './result.js';
import type { Runner } from './run.js';

const MOST_QUEUED = 4096;
/** Events can be missed, and a server can lose its jobs, so each job is also asked after at this interval. */
const ROLL_CALL_MS = 2500;
const OUTAGE_SECONDS = 60;
/** How long a result waits for a survey that was stopped. */
const KEPT = { age: 30 * 24 * 3600 };

interface Waiter {
  readonly job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** The same question has the same name, so a survey that is run again finds its jobs and adds none twice. */
const idOf = (job: Job): string => `job-${digest(JSON.stringify(job))}`;

function checked(job: Job, returned: unknown): Result {
  try {
    const result = checkResult(returned, "the worker's answer");
    return result.game === job.game ? result : failure(job, 'the worker answered for another game');
  } catch (error) {
    return failure(job, error);
  }
}

export async function queueRunner(redis: Redis, note: (text: string) => void): Promise<Runner> {
  const { bull, connection, address, describe } = redis;
  const queue = new bull.Queue<Job, unknown>(QUEUE_NAME, { connection });
  const events = new bull.QueueEvents(QUEUE_NAME, { connection });
  const waiters = new Map<string, Waiter>();
  let lastError: unknown = new Error('no answer');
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
    waiter.resolve(queued.failedReason ? failure(job, queued.failedReason) : checked(job, queued.returnvalue));
  }

  const onFinished = ({ jobId }: { jobId: string }): void => void follow(jobId).catch(remember);
  events.on('completed', onFinished).on('failed', onFinished);

  let hadWorkers = true;
  let calling = false;
  async function rollCall(): Promise<void> {
    await Promise.all([...waiters.keys()].map(follow));
    const hasWorkers = (await queue.getWorkersCount()) > 0;
    if (hadWorkers && !hasWorkers)
      note(`waiting for a worker: run \`nimber worker --queue ${address}\` on each machine`);
    hadWorkers = hasWorkers;
  }
  const timer = setInterval(() => {
    if (unansweredCalls++ * ROLL_CALL_MS >= OUTAGE_SECONDS * 1000) {
      const reason = `Redis at ${address} has been unusable for ${OUTAGE_SECONDS} s: ${describe(lastError)}`;
      for (const { reject } of waiters.values())
        reject(new LimitError('out-of-reach', `${reason}. The same command resumes`));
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
