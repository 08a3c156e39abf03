// Proofs in Node: the claim that a user gives, and the prover with which other questions try their formulas.
import { Budget, DEFAULT_MEMORY, type Limits } from '../core/budget.js';
import { unexpected, usageError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { AnyGame, Family } from '../games/entry.js';
import { type ClaimFunction, loadedClaim } from '../proof/claimed.js';
import { proveInPassing } from '../proof/theorem.js';
import { type ProofOptions, type ProofResult, proving } from '../questions/prove.js';
import { givenFunctions } from '../rules/define.js';
import type { Prover } from '../rules/far/theorems.js';
import { show } from '../search/rule-faults.js';
import { loadRuleText } from './rule-loader.js';
import { Z3 } from './z3.js';

/** A claim takes the rule's own arguments. It may also be the text of such a function. */
export interface Claims<Position = never, Parameters = never> {
  /** Whether the player to move loses. */
  readonly loses?: ((position: Position, parameters: Parameters) => unknown) | string;
  /** The Grundy value. */
  readonly value?: ((position: Position, parameters: Parameters) => number | bigint) | string;
}

/** Under a smaller limit, in MiB, the solver would leave the question itself no room. */
const LEAST_MEMORY = 512;

/** @internal `prefix` is what errors put before the name of an option. */
export function claimOf({ loses, value }: Claims, prefix: string): ClaimFunction | undefined {
  if (loses !== undefined && value !== undefined)
    throw usageError(phrase`expected one claim, of who loses or of the value, found both`);
  const [given, of, name] =
    value === undefined
      ? ([loses, 'outcomes', `${prefix}loses`] as const)
      : ([value, 'values', `${prefix}value`] as const);
  if (given === undefined) return undefined;
  if (typeof given === 'function') return { of, call: given, ...givenFunctions({ claim: given }, new Error()) };
  if (typeof given !== 'string') throw unexpected('wrong-type', name, phrase`a function`, show(given));
  return loadedClaim(of, loadRuleText(name, given));
}

/** @internal It blocks this thread. */
export function proveHere(game: Family, options: ProofOptions & Claims, prefix = ''): ProofResult {
  const [z3, budget] = [new Z3(), new Budget(options)];
  try {
    return z3.run(proving(game, claimOf(options, prefix), options, budget), budget);
  } finally {
    z3.close();
  }
}

/** @internal The rule and the claim run in this thread, and the solver in another. */
export async function proveGame(game: AnyGame, options: ProofOptions & Claims): Promise<ProofResult> {
  const [z3, budget] = [new Z3(), new Budget({ started: performance.now(), ...options })];
  try {
    return await z3.runAsync(proving(game, claimOf(options, ''), options, budget), budget);
  } finally {
    await z3.close();
  }
}

/** @internal For a job of the runner, with whose end the solver's thread ends. */
export function proverFor({ memory = DEFAULT_MEMORY }: Pick<Limits, 'memory'>): Prover | undefined {
  const z3 = new Z3();
  return memory < LEAST_MEMORY
    ? undefined
    : (subject, formula, budget) => z3.run(proveInPassing(subject, formula, budget), budget);
}
