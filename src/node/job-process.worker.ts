// The process around a job that runs a user's code. It passes reports to its parent, which kills it after an ending.
import type { Order } from './job.js';
import { type StartedJob, startThread, type ThreadSettings } from './job-thread.js';

// Ctrl-C reaches both processes, and the parent decides what it means.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

// `process.exit` would wait for the job's thread.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);

let job: StartedJob | undefined;
process.on('message', (message: ThreadSettings | Order) => {
  if (!process.connected) die();
  else if (typeof message === 'number') job?.order(message);
  else job = startThread(message, report => process.send?.(report, (error: unknown) => error && die()));
});
