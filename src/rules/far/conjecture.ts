// A conjectured answer for one far position. Its value comes from a pattern, but its moves come from the rule itself.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import type { Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { AnyFormula, Formula } from '../../pattern/term.js';
import { formulaPhrase } from '../../pattern/text.js';

/** Of outcomes, `value` is 0 where the position loses and 1 where it wins, and only the target 0 has a meaning. */
export interface Conjecture<State> {
  readonly of: Formula['of'];
  readonly value: bigint;
  /** Set where a theorem has taken the pattern's place. */
  readonly isProved?: boolean;
  reasons(budget: Budget): Phrase[];
  /** They are all legal, but some may be missed. */
  optionsWithValue(target: bigint, budget: Budget): Iterable<Option<State>>;
}

/** The moves that a search finds within `EFFORT.farMoves`. A generator may list moves for ever. */
export function* movesWithinEffort<Move>(search: (budget: Budget) => Iterable<Move>, budget: Budget): Generator<Move> {
  let moves: Iterator<Move> | undefined;
  const child = budget.child(EFFORT.farMoves);
  for (;;) {
    const next = budget.attempt(Infinity, () => {
      moves ??= search(child)[Symbol.iterator]();
      return moves.next();
    });
    if (!next || next.done) return;
    yield next.value;
  }
}

/** `moves` calls the rule, and is used only if `isCallable`. */
export function formulaConjecture<State>(
  formula: AnyFormula,
  value: bigint,
  isCallable: (budget: Budget) => boolean,
  moves: (target: bigint, budget: Budget) => Iterable<Option<State>>,
): Conjecture<State> {
  return {
    of: formula.of,
    value,
    reasons(budget) {
      const follows = phrase`The table follows this pattern: ${formulaPhrase(formula)}.`;
      if (isCallable(budget)) return [follows];
      return [
        follows,
        phrase`The rule cannot be called this far out, so no move can be shown to be legal. A rule on bigints that gives its moves as intervals, or one at a time, can be.`,
      ];
    },
    optionsWithValue: (target, budget) =>
      isCallable(budget) ? movesWithinEffort(child => moves(target, child), budget) : [],
  };
}
