// Answers the queries of a proof with Z3. It runs in a thread that is started at the first query, and that is ended when
// the work is done or a limit is met, since Z3 does not always heed its own.
import { createRequire } from 'node:module';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type Budget, MIB } from '../core/budget.js';
import { EFFORT, PATIENCE } from '../core/effort.js';
import { NO_SOLVER } from '../proof/attempt.js';
import { type Asking, type Query, type Reply, symbolOf } from '../proof/trusted/smt.js';
import type { Z3Request, Z3Start } from './z3.worker.js';

const POLL_MS = 20;
/** The solver gets this share of the memory limit, up to the MiB that WebAssembly can hold. */
const [MEMORY_SHARE, MOST_MEMORY] = [0.25, 1500];

function isInstalled(): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve('z3-solver'));
  } catch {
    return false;
  }
}

export class Z3 {
  private thread: { readonly worker: Worker; readonly port: MessagePort } | undefined;
  private readonly replies = new Int32Array(new SharedArrayBuffer(4));
  /** The scripts that were unsatisfiable. The check of a proof asks again what its search has asked. */
  private readonly unsatisfiable = new Map<string, Reply>();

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

  private *ask({ script, variables, effort = EFFORT.proof }: Query, budget: Budget): Generator<number, Reply> {
    const known = this.unsatisfiable.get(script);
    if (known) return known;
    if (!this.thread && !isInstalled()) return { output: NO_SOLVER, values: [], effort };
    const [port, before] = [this.start(budget), Atomics.load(this.replies, 0)];
    port.postMessage({ script, symbols: variables.map(symbolOf), effort } satisfies Z3Request);
    while (Atomics.load(this.replies, 0) === before) {
      budget.check();
      yield before;
    }
    const reply: Reply = receiveMessageOnPort(port)?.message;
    if (reply.output.trim() === 'unsat') this.unsatisfiable.set(script, { ...reply, effort: 0 });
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
