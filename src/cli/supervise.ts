import { fstatSync } from 'node:fs';
import { phrase } from '../core/phrase.js';
import { runJob } from '../node/runner.js';
import { writeAll } from '../node/system.js';
import { interruption } from './interrupt.js';
import type { Session } from './session.js';
import { isTerminal } from './status.js';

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

/** Runs a command line on the runner. The job prints its own answer, notes and progress; its failure is thrown here. */
export async function supervise(argv: readonly string[], runsRule: boolean, session: Session): Promise<void> {
  const { timeout, memory, checkpoint } = session.flags;
  const saves = checkpoint !== undefined;
  if (saves && runsRule)
    session.status.note(phrase`a checkpoint does not keep a rule's values, since the rule may change`);
  try {
    await runJob(new URL('./command.worker.js', import.meta.url), argv, {
      runsRule,
      saves,
      timeout,
      memory,
      // With nothing to save, Ctrl-C ends this process as usual, and the job with it.
      signal: saves ? interruption() : undefined,
      descriptors: descriptorsIn(argv),
      onPrinting() {
        session.out.started = true;
      },
    });
  } catch (error) {
    // The job may have left its line of progress.
    if (isTerminal(2)) writeAll(2, '\r\x1b[K');
    throw error;
  }
}
