import { serve } from '../sandbox/worker.js';
import { walkJobs } from '../walks/jobs.js';

serve(walkJobs);
