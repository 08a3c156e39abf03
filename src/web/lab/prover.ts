// A proof in the lab. Its queries go to the page, which has the solver.
import { Budget } from '../../core/budget.js';
import { type PhraseValue, phrase } from '../../core/phrase.js';
import type { ClaimFunction } from '../../proof/claimed.js';
import { proveInPassing } from '../../proof/theorem.js';
import type { Asking } from '../../proof/trusted/smt.js';
import { requestOf, UnsatisfiableScripts } from '../../proof/z3-queries.js';
import type { PatternSearch } from '../../questions/patterns.js';
import { type ProofResult, proving } from '../../questions/prove.js';
import type { Theorems } from '../../rules/far/theorems.js';
import { theoremsOf } from '../../rules/position-family.js';
import type { JobLimits } from '../sandbox/protocol.js';
import type { StudiedGame } from './studied-game.js';

export interface LabProof {
  readonly result: ProofResult['result'];
  readonly lines: readonly PhraseValue[];
}

async function withSolver<Result>(work: Asking<Result>, budget: Budget, limits: JobLimits): Promise<Result> {
  const known = new UnsatisfiableScripts();
  let step = work.next();
  for (let done = 0; !step.done; done++) {
    budget.check({ unit: phrase`questions to the solver`, done });
    const reply = known.replyTo(step.value) ?? (await limits.askSolver(requestOf(step.value)));
    known.note(step.value, reply);
    step = work.next(reply);
  }
  return step.value;
}

/** Gives a short attempt to each formula on the screen that is no theorem yet, as `nimber pattern` does. */
function* provingRest(
  { family, overview, game }: StudiedGame,
  { formulas }: PatternSearch,
  budget: Budget,
): Asking<void> {
  const theorems = theoremsOf(family) as Theorems;
  const subject = { rule: theorems.rule, shape: overview.shape, misere: game.misere === true };
  for (const formula of formulas) {
    if (theorems.seek(formula, subject.shape, subject.misere, budget)) continue;
    const result = yield* proveInPassing(subject, formula, budget);
    if (result && 'of' in result) theorems.add(result);
  }
}

/** Without a claim it proves the formula that was found. */
export async function prove(
  studied: StudiedGame,
  claim: ClaimFunction | undefined,
  shown: number | undefined,
  limits: JobLimits,
): Promise<LabProof> {
  const search = claim ? undefined : studied.search(shown, limits);
  const options = { ...limits, ...(search?.options ?? studied.settings) };
  const budget = new Budget(options);
  const { result, lines } = await withSolver(proving(studied.family, claim, options, budget), budget, limits);
  if (result === 'proved') {
    if (search) await withSolver(provingRest(studied, search.found, budget), budget, limits);
    studied.forgetAnswers();
  }
  return { result, lines };
}
