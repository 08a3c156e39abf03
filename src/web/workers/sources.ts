// The workers, each loaded when it is first needed. `first` serves the first view: the basic games, with no files.
// Only `full` can run a user's code.
import type { LabJobs } from '../lab/jobs.js';
import type { WorkerSource } from '../sandbox/client.js';
import type { GraphLayout, GraphOutline } from '../solve/figures/graph-layout.js';
import type { SolveJobs } from '../solve/jobs.js';
import type { xorJobs } from '../xor/jobs.js';

export const firstWorker: WorkerSource<SolveJobs> = () => import('embedded:first.worker');
export const fullWorker: WorkerSource<SolveJobs & LabJobs> = () => import('embedded:full.worker');
export const layoutWorker: WorkerSource<{ layout(outline: GraphOutline): GraphLayout }> = () =>
  import('embedded:layout.worker');
export const xorWorker: WorkerSource<typeof xorJobs> = () => import('embedded:xor.worker');
