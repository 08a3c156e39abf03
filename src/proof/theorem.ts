// A proof as the other questions use it: for its values and its moves, and as the small attempt that they make on their way.
import type { Budget } from '../core/budget.js';
import { EFFORT } from '../core/effort.js';
import { greatest } from '../core/enumerate.js';
import { lengthOf } from '../core/shape.js';
import type { AnyFormula } from '../pattern/term.js';
import { type Contradiction, type Subject, statementKey, type Theorem } from '../rules/far/theorems.js';
import { type Attempt, attempt } from './attempt.js';
import { claimedFormula } from './claimed.js';
import { evaluatorIn, inRangeOf, type Model, type Variable } from './trusted/logic.js';
import type { Asking } from './trusted/smt.js';

/** `given` has the values of the parameters. */
export function theoremOf({ proof, statement }: Extract<Attempt, { kind: 'proved' }>, given: object): Theorem {
  const [{ induction, certificate }, { rule, claim, misere, bound }] = [proof, statement];
  const { position, parameters, isInside, claimed, target } = induction;
  const modelAt = (entries: readonly bigint[]): Model | undefined => {
    const values = [...parameters].map(([name, own]): [Variable, unknown] => [
      own,
      (given as Record<string, unknown>)[name],
    ]);
    if (
      entries.length !== position.length ||
      !values.every(([, value]) => typeof value === 'bigint' || Number.isSafeInteger(value))
    )
      return undefined;
    const model = new Map(
      [...values, ...position.map((own, i): [Variable, unknown] => [own, entries[i]])].map(([own, value]) => [
        own,
        BigInt(value as bigint),
      ]),
    );
    return [...model].every(([own, value]) => inRangeOf(own, value) === true) && evaluatorIn(model)(isInside)
      ? model
      : undefined;
  };
  return {
    of: claim.of,
    misere,
    claim: claim.text,
    formula: parameters.size === 0 ? claim.formula : undefined,
    key: claim.formula && statementKey(claim.formula, rule),
    validTo: bound?.last,
    valueAt(entries) {
      const model = modelAt(entries);
      const result = model && BigInt(evaluatorIn(model)(claimed));
      return result === undefined || claim.of === 'values' ? result : 1n - result;
    },
    moveTo(entries, wanted) {
      const model = modelAt(entries);
      if (!model || inRangeOf(target, wanted) !== true) return undefined;
      const value = evaluatorIn(new Map(model).set(target, wanted));
      const own = certificate.strategy.reaches.find(
        item => value(item.when ?? true) && value(induction.works(item, 'reaches')),
      );
      if (!own) return undefined;
      const { counters, parts } = own.option.move;
      const chosen = evaluatorIn(
        new Map([
          ...model,
          ...counters.map(({ variable }, i): [Variable, bigint] => [variable, value(own.choices[i]) as bigint]),
        ]),
      );
      return parts.map(part => ({
        entries: part.entries.map(chosen) as bigint[],
        times: chosen(part.times) as bigint,
      }));
    },
  };
}

/** The work of a `Prover`. */
export function* proveInPassing(
  subject: Subject,
  formula: AnyFormula,
  budget: Budget,
): Asking<Theorem | Contradiction | undefined> {
  if (!lengthOf(subject.shape)) return undefined;
  const manner = { isRead: false, reach: 'either', effort: EFFORT.shortProof, isHasty: !budget.limits.proved } as const;
  const result = yield* attempt({ ...subject, claim: claimedFormula(formula) }, manner, budget);
  if (result.kind !== 'false') return result.kind === 'proved' ? theoremOf(result, subject.rule.parameters) : undefined;
  const failsAt = result.position.entries.reduce(greatest);
  const isInOrder = result.isLeast && 'heap' in subject.rule && !subject.rule.ending && !subject.rule.ranges;
  return { failsAt, holdsBelow: isInOrder ? failsAt : 0n };
}
