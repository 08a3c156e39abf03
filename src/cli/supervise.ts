import { fstatSync } from 'node:fs';
import { render } from '../core/phrase.js';
import { writeAll } from '../node/system.js';
import { watchWorker } from '../node/watchdog.js';
import type { SharedFlags } from './flags.js';
import { interruption } from './interrupt.js';
import { isTerminal, Status } from './status.js';

function isOpen(descriptor: number): boolean {
  try {
    fstatSync(descriptor);
    return true;
  } catch {
    return false;
  }
}

/** The descriptors that the command line names as files, as a shell's `<(…)` does. */
function descriptorsIn(argv: readonly string[]): number[] {
  const paths = argv.join(' ').matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g);
  return Array.from(paths, ([, digits]) => Number(digits)).filter(isOpen);
}

/** Runs the command in a worker, and gives its exit code. With `runsRule`, the limits are enforced from outside. */
export function supervise(argv: readonly string[], flags: SharedFlags, runsRule: boolean): Promise<number> {
  const { timeout, memory, checkpoint, quiet } = flags;
  const signal = checkpoint === undefined ? undefined : interruption();
  if (signal && runsRule && !quiet)
    new Status(render).say("a checkpoint does not keep a rule's values, since the rule may change");
  const watch = { timeout, memory, enforced: runsRule, signal, descriptors: descriptorsIn(argv) };
  return watchWorker(new URL('./command.worker.js', import.meta.url), argv, watch).catch((error: unknown) => {
    // A worker that was killed could not erase its line of progress.
    if (isTerminal(2)) writeAll(2, '\r\x1b[K');
    throw error;
  });
}
