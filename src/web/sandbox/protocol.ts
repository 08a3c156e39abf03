// What the page and a worker say to each other. A worker runs one job at a time, so messages need no numbers.
import type { Limits, Progress } from '../../core/budget.js';
import type { LimitCode } from '../../core/errors.js';

/** A worker's jobs, by name. */
export type JobHandlers = Readonly<Record<string, (input: never, limits: Limits) => unknown>>;

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
}

/** `missing`: a file has no text yet. `held`: a rule waits for the user's consent. `fault`: nimber itself failed. */
export type FailureCode = 'bad-input' | LimitCode | 'missing' | 'held' | 'fault';

export interface JobFailure {
  readonly code: FailureCode;
  readonly message: string;
  /** The file that is missing or held. */
  readonly file?: string;
}

export type JobEnding<Result = unknown> = { readonly result: Result } | { readonly failure: JobFailure };

/** A rule can forge any of these, so the page shows what they hold only as text and numbers. */
export type Reply = JobEnding | { readonly progress: Progress };
