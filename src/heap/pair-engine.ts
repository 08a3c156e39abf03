// Finite codes whose moves leave at most two heaps: the octal games, and Grundy's game. The first heaps are computed
// by the definition, and most games have shown their period by then. The rest are the kernel's.
import type { Budget } from '../core/budget.js';
import type { Engine } from './engine.js';
import type { PairMoves } from './move-set.js';
import { Planner } from './plan.js';
import { boundOf, type ValueArray, type Values } from './values.js';
import { Workspace } from './workspace.js';

/** What the kernel's layout allows. */
const FIRST_KERNEL_HEAP = 1024;
const MOST_KERNEL_AMOUNT = 256;
const LEAST_BOUND = 64;
const MOST_BOUND = 2 ** 16;

const STEPS_PER_ADVANCE = 2 ** 18;

export class PairEngine implements Engine {
  private readonly moves: PairMoves;
  private readonly values: Values;
  private readonly fitsKernel: boolean;
  private readonly planner: Planner;
  private workspace: Workspace | undefined;
  /** The table as the workspace left it: a checkpoint may put a longer one in its place. */
  private table: ValueArray | undefined;
  /** For each value, the last heap that `mexOf` found to have it as an option. */
  private optionOf = new Int32Array(0);

  constructor(moves: PairMoves, values: Values) {
    this.moves = moves;
    this.values = values;
    this.planner = new Planner(moves, values);
    const amounts = [...moves.nothing, ...moves.one, ...moves.different, ...moves.equal];
    this.fitsKernel = moves.different.length > 0 && amounts.every(amount => amount <= MOST_KERNEL_AMOUNT);
  }

  advance(to: number, goal: number, budget: Budget): void {
    const { values, workspace, planner } = this;
    const threads = budget.limits.threads?.count ?? 1;
    const current = this.table === values.array ? workspace : undefined;
    const bound = current?.overflowed ? 2 * current.plan.bound : Math.max(boundOf(values.largest), LEAST_BOUND);
    if (!this.fitsKernel || values.length < FIRST_KERNEL_HEAP || bound > MOST_BOUND) {
      this.byDefinition(to, budget);
      return;
    }
    const plan = current && !current.spent ? planner.review(current, threads) : planner.plan(bound, threads);
    if (plan) {
      this.rest();
      this.workspace = new Workspace(this.moves, values, plan, goal, budget);
      budget.limits.kernels?.lend(this.workspace.kernel, () => this.leaveKernel());
      this.table = values.array;
    }
    this.workspace?.advance(to, goal);
  }

  rest(): void {
    this.workspace?.endHelpers();
  }

  /** Copies the table out of the kernel's memory, which its pool is taking back. */
  private leaveKernel(): void {
    if (!this.workspace) return;
    this.rest();
    this.workspace = undefined;
    this.values.array = this.values.view().slice();
  }

  private byDefinition(to: number, budget: Budget): void {
    const { values } = this;
    const { nothing, one, different, equal } = this.moves;
    const steps = (values.length + FIRST_KERNEL_HEAP) * different.length + nothing.length + one.length + equal.length;
    const last = values.length < FIRST_KERNEL_HEAP ? FIRST_KERNEL_HEAP - 1 : Infinity;
    const end = Math.min(to, last, values.length + STEPS_PER_ADVANCE / steps);
    while (values.length <= end) values.push(this.mexOf(values.length), budget);
  }

  private mexOf(heap: number): number {
    const { nothing, one, different, equal } = this.moves;
    const { array, largest } = this.values;
    if (this.optionOf.length <= 2 * largest + 1) this.optionOf = new Int32Array(4 * largest + LEAST_BOUND);
    const { optionOf } = this;
    if (nothing.includes(heap)) optionOf[0] = heap;
    for (const amount of equal) if (amount < heap && (heap - amount) % 2 === 0) optionOf[0] = heap;
    for (const amount of one) if (amount < heap) optionOf[array[heap - amount]] = heap;
    for (const amount of different) {
      for (let small = 1, large = heap - amount - 1; small < large; small++, large--) {
        optionOf[array[small] ^ array[large]] = heap;
      }
    }
    let value = 0;
    while (optionOf[value] === heap) value++;
    return value;
  }
}
