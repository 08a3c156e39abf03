// The user's rule behind a game that has `moves`, for the questions that need more of it than its tables.
import { InputError, usageError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { componentsOf } from '../core/position.js';
import { LONGEST_TUPLE } from '../core/shape.js';
import type { GameTables } from '../games/entry.js';
import type { RuleFamily } from '../rules/position-family.js';
import type { RuleGame } from '../rules/position-rule.js';
import type { UserPositionRule } from '../search/user-rule.js';

/** Small numbers, tuples and strings. */
function* smallStates(): Generator<unknown> {
  for (let size = 0; size < 64; size++) {
    yield* [size, size.toString(2)];
    for (let length = 1; length <= LONGEST_TUPLE; length++) {
      for (const rise of [0, 1, -1]) yield Array.from({ length }, (_, i) => Math.max(size + rise * i, 0));
    }
  }
}

export const isRuleFamily = (tables: GameTables): tables is RuleFamily => 'positionAt' in tables;

/** A family that does not name its rule gives it away through any position in its domain. */
export function ruleOf(family: RuleFamily & { readonly rule?: UserPositionRule }): UserPositionRule {
  if (family.rule) return family.rule;
  for (const state of smallStates()) {
    try {
      return (componentsOf(family.positionAt(state))[0].game as RuleGame).moves.rule;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  throw usageError(phrase`expected a rule whose domain has small positions`);
}
