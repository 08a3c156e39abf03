// Runs Z3 for a sandboxed worker's proof. Z3 needs shared memory, which a sandbox cannot have, so it has a worker of its own.
// That one runs no code of the user's: it is sent SMT-LIB, and nothing else.
import { phrase } from '../../core/phrase.js';
import type { Reply } from '../../proof/trusted/smt.js';
import { noSolver, Z3_FILES, type Z3Request } from '../../proof/z3-queries.js';

/** `folder` is the page's address, beside which the solver's files lie. */
export interface SolverMessage {
  readonly folder: string;
  readonly request: Z3Request;
}

export class Solver {
  private worker: Promise<Worker> | undefined;

  /** The solver is fetched for the first request. Where it cannot run, the reply says why. */
  async ask(request: Z3Request): Promise<Reply> {
    if (!crossOriginIsolated) {
      return noSolver(
        phrase`the solver cannot run on this host, which does not send the headers ${'Cross-Origin-Opener-Policy'} and ${'Cross-Origin-Embedder-Policy'} over HTTPS`,
      );
    }
    this.worker ??= import('embedded:solver.worker').then(
      module => new Worker(URL.createObjectURL(new Blob([module.default], { type: 'text/javascript' }))),
    );
    const reply = await this.worker.then(worker => replyFrom(worker, request)).catch(() => undefined);
    if (reply) return reply;
    this.close();
    return noSolver(
      phrase`the solver could not be started; this host may lack its files, ${Z3_FILES.script} and ${Z3_FILES.module}`,
    );
  }

  close(): void {
    this.worker?.then(
      worker => worker.terminate(),
      () => {},
    );
    this.worker = undefined;
  }
}

/** Undefined if the worker could not load Z3. */
function replyFrom(worker: Worker, request: Z3Request): Promise<Reply | undefined> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage({ folder: location.href, request } satisfies SolverMessage);
  });
}
