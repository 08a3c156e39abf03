import { noFiles, serve } from '../sandbox/worker.js';
import { solveJobs } from '../solve/jobs.js';
import { firstGames } from './first-games.js';

serve(solveJobs(firstGames, noFiles));
