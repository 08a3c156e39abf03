// A thread of a survey's pool.

import { runJob } from '../node/runner.js';
import { failure } from './failure.js';
import type { Job } from './job.js';
import { perform } from './perform.js';
import type { Result } from './result.js';

/** A user's rule may loop, fill the memory or crash its process, so each is watched in a process of its own. */
async function performApart(job: Job): Promise<Result> {
  try {
    const options = { runsRule: true, timeout: job.limits.timeout ?? undefined, memory: job.limits.memory };
    return await runJob(new URL('./survey-rule.worker.js', import.meta.url), job, options);
  } catch (error) {
    return failure(job, error);
  }
}

export default function work(job: Job): Result | Promise<Result> {
  return job.rule ? performApart(job) : perform(job);
}
