// The workers, each loaded when it is first needed. `first` serves the first view: the basic games, with no files.
// Only `full` can run a user's code.

import type { GraphLayout, GraphOutline } from '../graph/layout.js';
import type { LabJobs } from '../lab/jobs.js';
import type { WorkerSource } from '../sandbox/client.js';
import type { fileUses } from '../solve/file-uses.js';
import type { SolveJobs } from '../solve/jobs.js';
import type { walkJobs } from '../walks/jobs.js';
import type { xorJobs } from '../xor/jobs.js';

export const firstWorker: WorkerSource<SolveJobs> = () => import('embedded:first.worker');
export const fullWorker: WorkerSource<SolveJobs & LabJobs & { fileUses: typeof fileUses }> = () =>
  import('embedded:full.worker');
export const layoutWorker: WorkerSource<{ layout(outline: GraphOutline): GraphLayout }> = () =>
  import('embedded:layout.worker');
export const xorWorker: WorkerSource<typeof xorJobs> = () => import('embedded:xor.worker');
export const walksWorker: WorkerSource<typeof walkJobs> = () => import('embedded:walks.worker');
