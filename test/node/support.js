import { existsSync, readFileSync } from 'node:fs';

/** A rule that writes the id of its process to a file, and then never returns. */
export const loopingRule = pidFile => `
  import { writeFileSync } from 'node:fs';
  export function heap(n) {
    writeFileSync(${JSON.stringify(pidFile)}, process.pid + '\\n');
    for (;;);
  }`;

export const hasStarted = pidFile => existsSync(pidFile) && readFileSync(pidFile, 'utf8').endsWith('\n');

export function isRunning(pidFile) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(Number(readFileSync(pidFile, 'utf8')), 0);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
    return false;
  }
}
