// The engines are synchronous, so the thread that runs one cannot hear Ctrl-C or stop a user's endless loop. Where that
// matters, the work runs in a worker. A worker cannot be stopped inside a built-in such as `fill`, and an array that
// outgrows V8 ends its whole process; so one that runs a user's code gets a process of its own.

import { fork } from 'node:child_process';
import { DEFAULT_MEMORY, type Progress, stoppedAt } from '../core/budget.js';
import { LimitError } from '../core/errors.js';
import { render } from '../core/phrase.js';
import { type Ending, type Job, type Listener, type Report, startWorker } from './watched-thread.js';

export interface Watch {
  readonly timeout?: number;
  readonly memory?: number;
  /** Whether the limits are enforced from outside, as a user's code needs. No memory can then be shared. */
  readonly enforced: boolean;
  /** Asks the worker to stop, through the `signal` of its ties. */
  readonly signal?: AbortSignal;
  /** Open descriptors, besides the standard three, that the worker needs under the same numbers. */
  readonly descriptors?: readonly number[];
}

const STANDARD_ERROR = 2;

/** Like `startWorker`, in a child process. */
function startProcess(job: Omit<Job, 'errors'>, descriptors: readonly number[], listen: Listener): () => void {
  // The child's own standard error is for V8's last words. Ours follows the descriptors that it shares with us.
  const errors = Math.max(STANDARD_ERROR, ...descriptors) + 1;
  const shared = Array.from({ length: errors }, (_, descriptor) => {
    if (descriptor === STANDARD_ERROR) return 'pipe';
    return descriptor < STANDARD_ERROR || descriptors.includes(descriptor) ? descriptor : 'ignore';
  });
  const child = fork(new URL('./watchdog.worker.js', import.meta.url), {
    stdio: [...shared, STANDARD_ERROR, 'ipc'],
    execArgv: [],
    serialization: 'advanced',
  });
  let ending: Ending | undefined;
  let lastWords = '';
  child.stderr?.setEncoding('utf8').on('data', text => {
    lastWords += text;
  });
  child.on('message', (report: Report) => {
    if (!('ending' in report)) return listen(report);
    ending ??= report.ending;
    child.kill('SIGKILL');
  });
  child.on('error', error => listen({ ending: { error } }));
  child.on('close', (code, signal) => {
    const outgrewEngine = /fatal (?:error|javascript|process)/i.test(lastWords);
    if (!outgrewEngine && lastWords !== '') process.stderr.write(lastWords);
    // The system kills a process that leaves it no memory.
    if (outgrewEngine || signal === 'SIGKILL') ending ??= { limit: 'memory' };
    if (signal === 'SIGINT' || signal === 'SIGTERM') ending ??= { limit: 'aborted' };
    listen({ ending: ending ?? { error: new Error(`a worker's process ended with ${signal ?? code}`) } });
  });
  // If the child has gone, `close` says why.
  const send = (message: Job | 'interrupt'): void => void child.send(message, () => {});
  send({ ...job, errors });
  return () => send('interrupt');
}

/**
 * Runs a module that calls `joinWatchdog`, and gives its exit code. It rejects with a `LimitError` if the worker had
 * to be stopped.
 */
export function watchWorker<Message>(
  url: URL,
  data: unknown,
  { timeout = Infinity, memory = DEFAULT_MEMORY, enforced, signal, descriptors = [] }: Watch,
  onMessage?: (message: Message) => void,
): Promise<number> {
  return new Promise((resolve, reject) => {
    let progress: Progress | undefined;
    const reasons = {
      timeout: `no answer within ${timeout} s: stopped`,
      memory: `the work needs more than the memory limit of ${memory} MiB, or a longer array than there can be: stopped`,
      aborted: 'interrupted',
    };
    const listen = (report: Report): void => {
      if ('progress' in report) progress = report.progress;
      else if ('message' in report) onMessage?.(report.message as Message);
      else {
        const { ending } = report;
        signal?.removeEventListener('abort', interrupt);
        if ('code' in ending) resolve(ending.code);
        else if ('error' in ending) reject(ending.error);
        else
          reject(
            new LimitError(
              ending.limit,
              reasons[ending.limit] + render(stoppedAt(progress?.report)).slice('stopped'.length),
            ),
          );
      }
    };
    const job = { url: url.href, data, timeout, memory, enforced };
    const interrupt = enforced
      ? startProcess(job, descriptors, listen)
      : startWorker({ ...job, errors: STANDARD_ERROR }, listen);
    if (signal?.aborted) interrupt();
    signal?.addEventListener('abort', interrupt);
  });
}
