// A proof's queries as Z3 takes them. Node and the page each run Z3 in a thread of their own, and share all else.
import { EFFORT } from '../core/effort.js';
import type { Phrase } from '../core/phrase.js';
import { type Query, type Reply, symbolOf } from './trusted/smt.js';

/** Plain data, for another thread. */
export interface Z3Request {
  readonly script: string;
  readonly symbols: readonly string[];
  readonly effort: number;
}

export function requestOf({ script, variables, effort = EFFORT.proof }: Query): Z3Request {
  return { script, symbols: variables.map(symbolOf), effort };
}

export const noSolver = (reason: Phrase): Reply => ({ output: '', values: [], effort: 0, noSolver: reason });

/** The scripts that were unsatisfiable. The check of a proof asks again what its search has asked, and that costs no effort. */
export class UnsatisfiableScripts {
  private readonly replies = new Map<string, Reply>();

  replyTo({ script }: Query): Reply | undefined {
    return this.replies.get(script);
  }

  note({ script }: Query, reply: Reply): void {
    if (reply.output.trim() === 'unsat') this.replies.set(script, { ...reply, effort: 0 });
  }
}

/** The files of z3-solver that the page loads from its own host. */
export const Z3_FILES = { script: 'z3-built.js', module: 'z3-built.wasm' } as const;

/** Z3 as Emscripten builds it. */
export interface Z3Module {
  readonly HEAPU8: Uint8Array;
  ccall<Result>(name: string, result: string | null, types: readonly string[], values: readonly unknown[]): Result;
}

/** `((a. 5) (b. (- 3)) (c. #x1f))` has a value after each symbol. */
function valuesIn(output: string): bigint[] {
  const values = output.matchAll(/\.\s+(\(-\s+)?(#[xb][\da-f]+|\d+)/g);
  return Array.from(values, ([, minus, digits]) => (minus ? -1n : 1n) * BigInt(digits.replace('#', '0')));
}

function solved(z3: Z3Module, { script, symbols, effort }: Z3Request, memory: number): Reply {
  const call = (name: string, ...values: (number | string)[]): number =>
    z3.ccall(
      name,
      'number',
      values.map(value => typeof value),
      values,
    );
  call('Z3_global_param_set', 'memory_max_size', String(memory));
  const settings = call('Z3_mk_config');
  const context = call('Z3_mk_context', settings);
  call('set_noop_error_handler', context);
  // `ccall` would put the text on the stack, which a long script overflows.
  const run = (text: string): string => {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = call('malloc', bytes.length);
    z3.HEAPU8.set(bytes, address);
    const output = z3.ccall<string>('Z3_eval_smtlib2_string', 'string', ['number', 'number'], [context, address]);
    call('free', address);
    return output;
  };
  const output = run(`(set-option :rlimit ${Math.ceil(effort)})\n${script}`);
  const used = Number(/\d+/.exec(run('(get-info :rlimit)'))?.[0] ?? effort);
  const values =
    output.trim() === 'sat' && symbols.length > 0
      ? valuesIn(run(`(set-option :rlimit 0)(get-value (${symbols.join(' ')}))`))
      : [];
  call('Z3_del_context', context);
  call('Z3_del_config', settings);
  return { output, values, effort: used };
}

/** Each request gets a context of its own, so no reply depends on an earlier one. A failure, such as a need of more than `memory` MiB, is the reply's output. */
export function replyOf(z3: Promise<Z3Module>, request: Z3Request, memory: number): Promise<Reply> {
  return z3
    .then(loaded => solved(loaded, request, memory))
    .catch((error): Reply => ({ output: String(error), values: [], effort: request.effort }));
}
