// Starts a job's thread, and watches its time and memory from the thread that started it.
import { Worker } from 'node:worker_threads';
import { MIB } from '../core/budget.js';
import { type ClockReport, type JobStart, Order, type Report } from './job.js';
import { codeOf } from './system.js';

export interface ThreadSettings extends Omit<JobStart, 'orders'> {
  /** The URL of the job's module. */
  readonly module: string;
  /** Seconds on the job's clock after which it is stopped. */
  readonly seconds: number;
  /** MiB */
  readonly memory: number;
  /** Whether the job has the process to itself, so that the memory of the process is the job's. */
  readonly ownsProcess: boolean;
}

/** A job that has been started, in a thread or in a process. */
export interface StartedJob {
  order(order: Order): void;
  /** Resolves once nothing of the job is left. */
  kill(): Promise<void>;
}

const WATCH_EVERY_MS = 10;
// What a thread holds besides its tables: the program, the transpiler and fresh garbage.
const THREAD_MIB = 96;

/** `listen` may hear more after an ending. */
export function startThread(settings: ThreadSettings, listen: (report: Report) => void): StartedJob {
  const { module, input, errors, seconds, memory, ownsProcess } = settings;
  const orders = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * Object.keys(Order).length));
  const mostBytes = process.memoryUsage.rss() + (memory + THREAD_MIB) * MIB;
  // V8 collects harder near its limit, so that garbage does not pass for use. But it may end the whole process there.
  const maxOldGenerationSizeMb = ownsProcess ? memory + THREAD_MIB / 3 : 2 * memory + 2048;
  const worker = new Worker(new URL(module), {
    workerData: { input, errors, orders } satisfies JobStart,
    resourceLimits: { maxOldGenerationSizeMb },
    // The caller's own, such as --input-type, may not suit a thread.
    execArgv: [],
  });

  let deadline = Infinity;
  const watch = (): void => {
    if (ownsProcess && process.memoryUsage.rss() > mostBytes) listen({ kind: 'stopped', limit: 'memory' });
    else if (performance.now() > deadline) listen({ kind: 'stopped', limit: 'timeout' });
  };
  const timer = ownsProcess || seconds < Infinity ? setInterval(watch, WATCH_EVERY_MS) : undefined;
  worker.on('message', (report: Report | ClockReport) => {
    if (report.kind !== 'clock') listen(report);
    else deadline = report.running ? performance.now() + 1000 * seconds : Infinity;
  });
  worker.on('error', error => {
    const isFull = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
    listen(isFull ? { kind: 'stopped', limit: 'memory' } : { kind: 'crashed', error });
  });
  worker.on('exit', code => {
    clearInterval(timer);
    listen({ kind: 'crashed', error: new Error(`the rule ended its process with code ${code}`) });
  });

  return {
    order(order) {
      Atomics.store(orders, order, 1);
      Atomics.notify(orders, order);
    },
    async kill() {
      clearInterval(timer);
      await worker.terminate();
    },
  };
}
