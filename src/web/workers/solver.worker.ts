import { replyOf, Z3_FILES, type Z3Module } from '../../proof/z3-queries.js';
import type { SolverMessage } from '../sandbox/solver.js';

declare function importScripts(url: string): void;
/** Emscripten's pool of threads. */
interface ThreadPool {
  readonly unusedWorkers: readonly Worker[];
  allocateUnusedWorker(): void;
  loadWasmModuleToWorker(worker: Worker): Promise<unknown>;
}

/** What Z3's script defines. */
declare function initZ3(settings: object): Promise<Z3Module & { readonly PThread: ThreadPool }>;

/** The solver's share of the usual memory limit, as on the command line. */
const MEMORY_MIB = 512;
/** Z3 runs its timers in threads. A browser starts no worker while its parent is busy, so they are started beforehand. */
const TIMER_THREADS = 3;

async function load(folder: string): Promise<Z3Module> {
  const [script, module] = [Z3_FILES.script, Z3_FILES.module].map(name => new URL(name, folder).href);
  importScripts(script);
  // The page's policy allows only workers that are made from blobs.
  const mainScriptUrlOrBlob = new Blob([`importScripts(${JSON.stringify(script)})`], { type: 'text/javascript' });
  const loaded = await initZ3({ locateFile: () => module, mainScriptUrlOrBlob, printErr() {} });
  const pool = loaded.PThread;
  for (let i = 0; i < TIMER_THREADS; i++) pool.allocateUnusedWorker();
  await Promise.all(pool.unusedWorkers.map(pool.loadWasmModuleToWorker));
  return loaded;
}

let z3: Promise<Z3Module> | undefined;

self.onmessage = async ({ data: { folder, request } }: MessageEvent<SolverMessage>) => {
  z3 ??= load(folder);
  const isLoaded = await z3.then(Boolean, () => false);
  self.postMessage(isLoaded ? await replyOf(z3, request, MEMORY_MIB) : undefined);
};
