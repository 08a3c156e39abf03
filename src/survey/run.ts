import { LimitError } from '../core/errors.js';
import { type Job, questionOf } from './job.js';
import { answers, type Result } from './result.js';
import type { Store } from './store.js';

/** Where jobs are done: the local threads, or a queue. */
export interface Runner {
  /** How many jobs to have under way, so that no thread waits. */
  readonly width: number;
  /** A game that fails has a result too. This rejects only if no job can be done. */
  run(job: Job): Promise<Result>;
  /** Told once a result is safe in the store. */
  stored?(job: Job): void;
  close(): Promise<void>;
}

export function isOpen(job: Job, store: Store): boolean {
  const stored = store.get(job.game);
  return !stored || !answers(stored, questionOf(job));
}

/** A rerun that breaks off early must not take the place of a longer table. Its limits do, so it is not tried again. */
function better(result: Result, stored: Result | undefined): Result {
  const fellShort =
    result.error && stored && stored.ruleHash === result.ruleHash && (result.heaps ?? 0) < (stored.heaps ?? 0);
  return fellShort ? { ...stored, error: result.error, limits: result.limits } : result;
}

/** Does the jobs and stores each result as it comes. After a failure or an abort, nothing more is stored. */
export async function runJobs(
  jobs: readonly Job[],
  runner: Runner,
  store: Store,
  signal: AbortSignal,
  onResult: (result: Result) => void,
): Promise<void> {
  const waiting = jobs.values();
  let ended = false;
  async function lane(): Promise<void> {
    for (const job of waiting) {
      const result = await runner.run(job);
      if (ended) return;
      store.put(better(result, store.get(job.game)));
      onResult(result);
      runner.stored?.(job);
    }
  }
  const aborted = new Promise<never>((_, reject) => {
    const abort = (): void => reject(new LimitError('aborted', 'interrupted'));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
  });
  try {
    await Promise.race([aborted, Promise.all(Array.from({ length: Math.min(runner.width, jobs.length) }, lane))]);
  } finally {
    ended = true;
  }
}
