// Answers the queries of a proof with Z3. It runs in a thread that is started at the first query, and that is ended when
// the work is done or a limit is met, since Z3 does not always heed its own.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type Budget, MIB } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { phrase } from '../core/phrase.js';
import type { Asking, Query, Reply } from '../proof/trusted/smt.js';
import { noSolver, requestOf, UnsatisfiableScripts } from '../proof/z3-queries.js';
import type { Z3Start } from './z3.worker.js';

const POLL_MS = 20;
/** The solver gets this share of the memory limit, up to the MiB that WebAssembly can hold. */
const [MEMORY_SHARE, MOST_MEMORY] = [0.25, 1500];

/** The folder with the solver's script and its WebAssembly, if that optional package is installed. */
export function z3Folder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('z3-solver'));
  } catch {
    return undefined;
  }
}

export class Z3 {
  private thread: { readonly worker: Worker; readonly port: MessagePort } | undefined;
  private readonly replies = new Int32Array(new SharedArrayBuffer(4));
  private readonly unsatisfiable = new UnsatisfiableScripts();
  private readonly script: URL;

  constructor(script = new URL('./z3.worker.js', import.meta.url)) {
    this.script = script;
  }

  /** Blocks this thread. */
  run<Result>(work: Asking<Result>, budget: Budget): Result {
    const steps = this.waiting(work, budget);
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      Atomics.wait(this.replies, 0, step.value, POLL_MS);
    }
  }

  async runAsync<Result>(work: Asking<Result>, budget: Budget): Promise<Result> {
    const steps = this.waiting(work, budget);
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      await new Promise(resolve => setTimeout(resolve, 1));
    }
  }

  async close(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    thread?.port.close();
    await thread?.worker.terminate();
  }

  /** Yields the count of replies whenever it must wait for the next. */
  private *waiting<Result>(work: Asking<Result>, budget: Budget): Generator<number, Result> {
    try {
      for (
        let step = work.next();
        ;
        step = work.next(yield* this.ask(step.value as Query, budget.patience(PATIENCE.solver)))
      ) {
        if (step.done) return step.value;
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private *ask(query: Query, budget: Budget): Generator<number, Reply> {
    const known = this.unsatisfiable.replyTo(query);
    if (known) return known;
    if (!this.thread && !z3Folder())
      return noSolver(phrase`a proof needs the package z3-solver; install it with npm install z3-solver`);
    const [port, before] = [this.start(budget), Atomics.load(this.replies, 0)];
    port.postMessage(requestOf(query));
    while (Atomics.load(this.replies, 0) === before) {
      budget.check();
      yield before;
    }
    const reply: Reply = receiveMessageOnPort(port)?.message;
    this.unsatisfiable.note(query, reply);
    return reply;
  }

  private start({ memory }: Budget): MessagePort {
    if (!this.thread) {
      const { port1, port2 } = new MessageChannel();
      const workerData: Z3Start = {
        port: port2,
        replies: this.replies,
        memory: Math.floor(Math.min((MEMORY_SHARE * memory) / MIB, MOST_MEMORY)),
      };
      const worker = new Worker(this.script, {
        workerData,
        transferList: [port2],
        execArgv: [],
      });
      worker.on('error', () => {}).unref();
      this.thread = { worker, port: port1 };
    }
    return this.thread.port;
  }
}
