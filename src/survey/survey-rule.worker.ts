// The job in which a survey examines one user's rule.
import { serveJob } from '../node/job.js';
import { perform } from './perform.js';

await serveJob(perform);
