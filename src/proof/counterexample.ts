// Asks for a position at which something fails, and believes the solver's answer only once it has been evaluated.
import type { Induction } from './trusted/induction.js';
import { all, type Expression, evaluatorIn, type Model, substituted } from './trusted/logic.js';
import { type Asking, satisfy } from './trusted/smt.js';

/** `none` if the failure cannot be true, and `unknown` if the solver cannot tell. */
export type Finding = Model | 'none' | 'unknown';

export function* counterexample(failure: Expression, { parameters }: Induction): Asking<Finding> {
  const answer = yield* satisfy(failure);
  if (answer.kind !== 'sat') return answer.kind === 'unsat' ? 'none' : 'unknown';
  if (evaluatorIn(answer.model)(failure)) return answer.model;
  // A product with a parameter is only described to the solver. With the parameters fixed, it is exact.
  const fixed = new Map([...parameters.values()].map(own => [own, evaluatorIn(answer.model)(own) as bigint]));
  const again = fixed.size > 0 ? yield* satisfy(substituted(failure, fixed)) : undefined;
  const model = again?.kind === 'sat' && new Map([...again.model, ...fixed]);
  return model && evaluatorIn(model)(failure) ? model : 'unknown';
}

/** The first finding that is not `none`, among the positions that pass `within`. */
export function* firstCounterexample(
  failures: readonly Expression[],
  induction: Induction,
  within: Expression = true,
): Asking<Finding> {
  for (const failure of failures) {
    const found = yield* counterexample(all(within, failure), induction);
    if (found !== 'none') return found;
  }
  return 'none';
}
