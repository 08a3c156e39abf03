import { type Analysis, analyseLone } from '../core/analysis.js';
import type { Budget } from '../core/budget.js';
import { isCutShort } from '../core/convention.js';
import { PATIENCE } from '../core/effort.js';
import { componentsOf, type Position } from '../core/position.js';
import { counterOf } from '../core/sums.js';
import { analyseBackward } from './cycles.js';
import { analyseByRule } from './rule.js';
import { analyseBySearch } from './search.js';

/** Decides a position in which the last mover loses, by the first method that is valid for it. */
export function analyseMisere(position: Position, antiSG: boolean, budget: Budget): Analysis {
  const components = componentsOf(position);
  const [lone] = components;
  const decided =
    components.length === 1 &&
    !antiSG &&
    analyseLone(position, lone, state => lone.game.decideMisere?.(state, budget), budget);
  if (decided) return { ...decided, misere: { antiSG, method: { kind: 'backward' } } };

  const cyclic = components.some(component => counterOf(component, budget) > 0);
  const ruled = !cyclic && components.every(({ game }) => game.nimHeaps || (antiSG && game.neverSplits));
  if (ruled || (antiSG && isCutShort(position, 'anti-sg', budget))) return analyseByRule(position, antiSG, budget);
  return (cyclic ? analyseBackward : analyseBySearch)(position, antiSG, budget.patience(PATIENCE.misereSearch));
}
