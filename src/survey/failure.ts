import { InputError, LimitError } from '../core/errors.js';
import { type Job, questionOf } from './job.js';
import { type Result, resultOf } from './result.js';

/** The line for a job that gave no findings. */
export function failure(job: Job, error: unknown): Result {
  const code = error instanceof InputError || error instanceof LimitError ? error.code : 'crashed';
  return resultOf(questionOf(job), {
    error: { code, message: error instanceof Error ? error.message : String(error) },
  });
}
