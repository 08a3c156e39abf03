import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';
import { failure } from './failure.js';
import type { Job } from './job.js';
import type { Result } from './result.js';
import type { Runner } from './run.js';

/** Jobs handed to the pool for each thread, so that the next is there when one ends. */
const DEPTH = 4;

/** Does jobs on this machine, one a thread. The calling thread stays free. */
export function localPool(threads: number): Runner {
  const library: { Piscina: typeof Piscina } = createRequire(import.meta.url)('piscina');
  const pool = new library.Piscina<Job, Result>({
    filename: new URL('./survey.worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
  // A thread that dies between jobs is replaced, and nothing is lost.
  pool.on('error', () => {});
  return {
    width: DEPTH * threads,
    run: job => pool.run(job).catch((error: unknown) => failure(job, error)),
    close: () => pool.destroy(),
  };
}
