// All boards take turns with one kernel, so that a sum of them stays within the memory limit.
import type { Budget } from '../core/budget.js';
import { BoardKernel } from './kernel.js';

/** Absent while the kernel is lent, so that a search started from a progress callback gets one of its own. */
let spare: { readonly kernel: WeakRef<BoardKernel>; readonly setting: string } | undefined;

/** The kernel and its table last for as long as somebody keeps a reference to it. */
export function withKernel<Result>({ memory, limits }: Budget, use: (kernel: BoardKernel) => Result): Result {
  const threadCount = limits.threads?.count ?? 1;
  const setting = `${memory} ${threadCount}`;
  const kernel = (spare?.setting === setting && spare.kernel.deref()) || new BoardKernel(memory, threadCount);
  spare = undefined;
  kernel.start(limits.threads);
  try {
    return use(kernel);
  } finally {
    kernel.stop();
    spare = { kernel: new WeakRef(kernel), setting };
  }
}
