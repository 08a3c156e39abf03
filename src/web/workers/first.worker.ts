import { basicEntries } from '../../games/basic/entries.js';
import { serve } from '../sandbox/worker.js';
import { solveJobs } from '../solve/jobs.js';

serve(solveJobs(() => basicEntries));
