// The watched thread in which a survey examines one user's rule.

import { joinWatchdog } from '../node/watched-thread.js';
import type { Job } from './job.js';
import { perform } from './perform.js';

const ties = joinWatchdog<Job>();
ties.post(perform(ties.data));
// Ends this thread alone, and with it any timer that the rule has left running.
process.exit(0);
