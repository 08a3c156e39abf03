// Runs Z3 on the scripts that z3.ts sends.
import { createRequire } from 'node:module';
import { type MessagePort, workerData } from 'node:worker_threads';
import type * as Z3Solver from 'z3-solver';
import { replyOf, type Z3Module, type Z3Request } from '../proof/z3-queries.js';

export interface Z3Start {
  readonly port: MessagePort;
  /** Its one entry counts the replies, for a thread that cannot wait for a message. */
  readonly replies: Int32Array;
  /** MiB. A script that needs more gets an error. */
  readonly memory: number;
}

const { port, replies, memory }: Z3Start = workerData;
const loaded = (async (): Promise<Z3Module> => {
  const { init } = createRequire(import.meta.url)('z3-solver') as typeof Z3Solver;
  return (await init({ printErr() {} })).em;
})();
// A failure is the reply to each request.
loaded.catch(() => {});

port.on('message', async (request: Z3Request) => {
  port.postMessage(await replyOf(loaded, request, memory));
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
});
