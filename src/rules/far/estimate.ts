import type { Run } from '../../pattern/evaluate.js';
import { evaluator } from '../../pattern/formula.js';
import type { Formula, PairFormula } from '../../pattern/term.js';

/** A position's value by a formula. Of outcomes it is 0 where the position loses, and 1 where it wins. */
export type Estimate = Run;

const compiled = /* @__PURE__ */ new WeakMap<object, Estimate>();

export function estimator(formula: Formula | PairFormula): Estimate {
  const known = compiled.get(formula);
  if (known) return known;
  const run = evaluator(formula);
  const estimate: Estimate = formula.of === 'values' ? run : (place, budget) => 1n - run(place, budget);
  compiled.set(formula, estimate);
  return estimate;
}
