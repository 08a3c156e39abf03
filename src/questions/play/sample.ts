// A position can have more moves than could ever be listed. Choices that need no proof look at a sample of them.

import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { take } from '../../core/enumerate.js';
import type { Option } from '../../core/game.js';
import { type Component, Move, type Position } from '../../core/position.js';

/** All the uses of one sampler share one effort. Once that is spent, each gives only its first item. */
export class MoveSampler {
  private readonly budget: Budget;
  private readonly lastStep: number;

  constructor(budget: Budget) {
    this.budget = budget;
    this.lastStep = budget.steps + EFFORT.sampledMoves;
  }

  get isSpent(): boolean {
    return this.budget.steps > this.lastStep;
  }

  /** The first `most` options. Each may be a copy of the whole state, and is charged for its length. */
  *options({ game, state }: Pick<Component, 'game' | 'state'>, most: number): Generator<Option<unknown>> {
    const { length } = game.format([state]);
    for (const option of take(game.options(state, this.budget), most)) {
      yield option;
      this.budget.tick(length);
      if (this.isSpent) return;
    }
  }

  *moves(position: Position, component: Component, most: number): Generator<Move> {
    for (const option of this.options(component, most)) yield new Move(position, component, option);
  }
}
