// The thread in which a command runs as a job.
import { loadProgram } from './load-program.js';

await loadProgram().serveCommand();
