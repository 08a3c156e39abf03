import { basicEntries } from '../../games/basic/entries.js';
import { serve } from '../sandbox/serve.js';
import { solveJobs } from '../solve/jobs.js';

serve(solveJobs(() => basicEntries));
