// Runs Z3 on the scripts that z3.ts sends. Each gets a context of its own, so no answer depends on an earlier one.
import { createRequire } from 'node:module';
import { type MessagePort, workerData } from 'node:worker_threads';
import type * as Z3Solver from 'z3-solver';
import type { Reply } from '../proof/trusted/smt.js';

export interface Z3Start {
  readonly port: MessagePort;
  /** Its one entry counts the replies, for a thread that cannot wait for a message. */
  readonly replies: Int32Array;
  /** MiB. A script that needs more gets an error. */
  readonly memory: number;
}

export interface Z3Request {
  readonly script: string;
  readonly symbols: readonly string[];
  readonly effort: number;
}

const { port, replies, memory }: Z3Start = workerData;
const loaded = (async () => (createRequire(import.meta.url)('z3-solver') as typeof Z3Solver).init({ printErr() {} }))();
// A failure is the reply to each request.
loaded.catch(() => {});

/** `((a. 5) (b. (- 3)) (c. #x1f))` has a value after each symbol. */
function valuesIn(output: string): bigint[] {
  const values = output.matchAll(/\.\s+(\(-\s+)?(#[xb][\da-f]+|\d+)/g);
  return Array.from(values, ([, minus, digits]) => (minus ? -1n : 1n) * BigInt(digits.replace('#', '0')));
}

async function answer({ script, symbols, effort }: Z3Request): Promise<Reply> {
  const { Z3, em } = await loaded;
  Z3.global_param_set('memory_max_size', String(memory));
  const settings = Z3.mk_config();
  const context = Z3.mk_context(settings);
  // The package's own call puts the text on a stack that is gone before its thread has read it.
  const run = (text: string): string => {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = em._malloc(bytes.length);
    em.HEAPU8.set(bytes, address);
    const output = em.ccall('Z3_eval_smtlib2_string', 'string', ['number', 'number'], [context, address]);
    em._free(address);
    return output;
  };
  const output = run(`(set-option :rlimit ${Math.ceil(effort)})\n${script}`);
  const used = Number(/\d+/.exec(run('(get-info :rlimit)'))?.[0] ?? effort);
  const values =
    output.trim() === 'sat' && symbols.length > 0
      ? valuesIn(run(`(set-option :rlimit 0)(get-value (${symbols.join(' ')}))`))
      : [];
  Z3.del_context(context);
  Z3.del_config(settings);
  return { output, values, effort: used };
}

port.on('message', async (request: Z3Request) => {
  port.postMessage(
    await answer(request).catch((error): Reply => ({ output: String(error), values: [], effort: request.effort })),
  );
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
});
