// Bouton's rule for misère Nim, and the anti-SG theorem, which is the same rule on Grundy values: the player to move
// loses when the XOR is 0 and some value is above 1, or the XOR is 1 and none is.
import type { Analysis } from '../core/analysis.js';
import type { Budget } from '../core/budget.js';
import { isCutShort } from '../core/convention.js';
import { type Component, componentsOf, type Position } from '../core/position.js';
import { movesTo, splitTargets, total } from '../core/sums.js';

/** How many of the component's heaps are above 1. Any game but Nim counts as one heap of its value. */
function largeHeaps({ game, state }: Component, value: bigint, budget: Budget): number {
  let count = 0;
  for (const heap of game.nimHeaps?.(state) ?? [value]) {
    budget.tick();
    if (heap > 1n) count++;
  }
  return count;
}

/** For Nim; or, under anti-SG, for games that neither split nor circle, and for any position where play has ended. */
export function analyseByRule(position: Position, antiSG: boolean, budget: Budget): Analysis {
  const components = componentsOf(position);
  const evaluations = components.map(({ game, state }) => game.evaluate(state, budget));
  const values = evaluations.map(({ value }) => value as bigint);
  const counts = components.map((component, index) => largeHeaps(component, values[index], budget));
  const large = counts.reduce((all, count) => all + count, 0);
  const { value, checkedTo } = total(evaluations);
  const sum = value as bigint;
  const lost = sum === (large > 0 ? 0n : 1n);
  return {
    outcome: lost ? 'P' : 'N',
    value: null,
    checkedTo,
    evaluations,
    misere: { antiSG, method: { kind: 'rule', large, sum } },
    *winningMoves() {
      if (lost || isCutShort(position, 'anti-sg', budget)) return;
      const [lowering, raising] = splitTargets(values, (own, index) => {
        const largeStays = large > Math.min(counts[index], 1);
        return own ^ sum ^ (largeStays ? 0n : 1n);
      });
      yield* movesTo({ position, components }, lowering.concat(raising), budget);
    },
  };
}
