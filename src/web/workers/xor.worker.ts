import { serve } from '../sandbox/worker.js';
import { xorJobs } from '../xor/jobs.js';

serve(xorJobs);
