// The one runner for work that must be stoppable. The engines are synchronous, so the thread that runs one cannot hear
// Ctrl-C or leave a user's endless loop. A job therefore gets a thread. A thread cannot be stopped inside a built-in
// such as `fill`, and an array that outgrows V8 ends its whole process; so a job that runs a user's code gets a process.
import { fork } from 'node:child_process';
import { DEFAULT_MEMORY, interrupted, type Limits, type ProgressReport, stoppedAt, timedOut } from '../core/budget.js';
import { errorOf, LimitError, type Message } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { type Ending, Order, type Report } from './job.js';
import { type StartedJob, startThread, type ThreadSettings } from './job-thread.js';
import { onAbort } from './system.js';

export interface JobOptions extends Pick<Limits, 'timeout' | 'memory' | 'signal'> {
  /** Whether the job may run a user's code: see `namesRule`. */
  readonly runsRule: boolean;
  /** Whether the job saves a checkpoint as it stops, which takes time. */
  readonly saves?: boolean;
  /** Open descriptors, besides the standard three, that the job needs under the same numbers. */
  readonly descriptors?: readonly number[];
  readonly onProgress?: (progress: ProgressReport) => void;
  readonly onNote?: (message: Message) => void;
  /** Called before the job first writes to standard output. */
  readonly onPrinting?: () => void;
}

const STANDARD_ERROR = 2;
// Work that minds its budget stops by itself, and says more than its watcher can. It gets this long to do so.
const GRACE_SECONDS = 0.4;
const SAVING_SECONDS = 3;

/** Like `startThread`, in a child process. */
function startProcess(
  settings: ThreadSettings,
  descriptors: readonly number[],
  listen: (report: Report) => void,
): StartedJob {
  // The child's own standard error is for V8's last words. Ours follows the descriptors that it shares with us.
  const errors = Math.max(STANDARD_ERROR, ...descriptors) + 1;
  const shared = Array.from({ length: errors }, (_, descriptor) => {
    if (descriptor === STANDARD_ERROR) return 'pipe';
    return descriptor < STANDARD_ERROR || descriptors.includes(descriptor) ? descriptor : 'ignore';
  });
  const child = fork(new URL('./job-process.worker.js', import.meta.url), {
    stdio: [...shared, STANDARD_ERROR, 'ipc'],
    execArgv: [],
    serialization: 'advanced',
  });
  let lastWords = '';
  child.stderr?.setEncoding('utf8').on('data', text => {
    lastWords += text;
  });
  child.on('message', listen);
  child.on('error', error => listen({ kind: 'crashed', error }));
  const closed = new Promise<void>(resolve => {
    child.on('close', (code, signal) => {
      const outgrewEngine = /fatal (?:error|javascript|process)/i.test(lastWords);
      if (!outgrewEngine && lastWords !== '') process.stderr.write(lastWords);
      // The system kills a process that leaves it no memory.
      if (outgrewEngine || signal === 'SIGKILL') listen({ kind: 'stopped', limit: 'memory' });
      else if (signal === 'SIGINT' || signal === 'SIGTERM') listen({ kind: 'stopped', limit: 'aborted' });
      else {
        const error = new Error(`the rule ended its process with code ${signal ?? code}`);
        listen({ kind: 'crashed', error });
      }
      resolve();
    });
  });
  // If the child has gone, `close` says why.
  const send = (message: ThreadSettings | Order): void => void child.send?.(message, () => {});
  send({ ...settings, errors });
  return {
    order: send,
    kill() {
      child.kill('SIGKILL');
      return closed;
    },
  };
}

/** Without a rule, a job is nimber's own code, which can be trusted to stop once it has saved. */
function graceOf({ runsRule, saves }: JobOptions): number {
  if (!saves) return GRACE_SECONDS;
  return runsRule ? SAVING_SECONDS : Infinity;
}

function outOfMemory(memory: number, progress: ProgressReport | undefined): LimitError {
  const need = phrase`the work needs more than the memory limit of ${memory} MiB, or a longer array than there can be`;
  return new LimitError('memory', phrase`${need}: ${stoppedAt(progress)}`);
}

/**
 * Runs a module that calls `serveJob`, and gives its output. It settles once, when nothing of the job is left. An error
 * of the job, or the limit at which it had to be stopped, is thrown here and printed by no one else.
 */
export async function runJob<Output>(module: URL, input: unknown, options: JobOptions): Promise<Output> {
  const { runsRule, timeout = Infinity, memory = DEFAULT_MEMORY, signal, descriptors = [] } = options;
  if (signal?.aborted) throw interrupted(undefined);
  const grace = graceOf(options);
  const seconds = timeout + grace;
  const settings = { module: module.href, input, errors: STANDARD_ERROR, seconds, memory, ownsProcess: runsRule };

  let progress: ProgressReport | undefined;
  let hasEnded = false;
  let end: (ending: Ending) => void;
  const ended = new Promise<Ending>(resolve => {
    end = ending => {
      hasEnded = true;
      resolve(ending);
    };
  });
  function listen(report: Report): void {
    if (hasEnded) return;
    try {
      if (report.kind === 'progress') {
        progress = report.progress;
        options.onProgress?.(progress);
      } else if (report.kind === 'note') options.onNote?.(report.message);
      else if (report.kind === 'printing') {
        options.onPrinting?.();
        job.order(Order.print);
      } else end(report);
    } catch (error) {
      end({ kind: 'crashed', error });
    }
  }

  const job = runsRule ? startProcess(settings, descriptors, listen) : startThread(settings, listen);
  let abortTimer: NodeJS.Timeout | undefined;
  const stopListening = onAbort(signal, () => {
    const stop = (): void => end({ kind: 'stopped', limit: 'aborted' });
    if (!options.saves) return stop();
    job.order(Order.interrupt);
    if (grace < Infinity) abortTimer = setTimeout(stop, 1000 * grace);
  });
  const ending = await ended;
  stopListening();
  clearTimeout(abortTimer);
  await job.kill();

  if (ending.kind === 'done') return ending.output as Output;
  if (ending.kind === 'failed') throw errorOf(ending.failure);
  if (ending.kind === 'crashed') throw ending.error;
  if (ending.limit === 'memory') throw outOfMemory(memory, progress);
  throw ending.limit === 'timeout' ? timedOut(timeout, progress) : interrupted(progress);
}
