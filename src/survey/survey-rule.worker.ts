// The runner's job in which a survey examines one user's rule.
import { serveJob } from '../node/job.js';
import { examine } from './examine.js';
import type { SurveyJob } from './formats.js';

await serveJob<SurveyJob>(job => examine(job));
