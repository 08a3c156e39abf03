// A lone game with goals, or under misère play, as a game under normal play. Whoever has won gets one last move, to a
// state with none. The outcomes are then the same, so one search and one discovery serve every convention.
import { phrase } from '../core/phrase.js';
import { PositionCode } from './position-code.js';
import { endingAt } from './rule-bounds.js';
import { listOf, ruleError, show } from './rule-faults.js';
import type { UserPositionRule } from './user-rule.js';

export { isInDomain } from './rule-bounds.js';

// These must be valid positions, and the control character keeps them apart from a user's own.
const OVER = '\u0000over';
const SUM = '\u0000sum';

/** Whether this is the state after the winner's last move. It is no position of the user's, and must never be shown. */
export function isOver(state: unknown): boolean {
  return state === OVER;
}

/** The parts of a state that stands for a sum, which arises only where `moves` knows nothing but single parts. */
function summandsOf(state: unknown): unknown[] | undefined {
  return Array.isArray(state) && state[0] === SUM ? state.slice(1) : undefined;
}

/** The moves, or for want of any the winner's last one. */
function* orLastMove(moves: Iterable<unknown>): Generator<unknown> {
  let hasMove = false;
  for (const next of moves) {
    hasMove = true;
    yield next;
  }
  if (!hasMove) yield OVER;
}

/** The moves under a rule with `parts`: its own, or where it gives none, those of the parts. */
function movesWithParts(rule: UserPositionRule): (state: unknown, parameters: object) => Iterable<unknown> {
  const code = new PositionCode();
  const results = (name: 'moves' | 'parts', position: unknown, parameters: object): unknown[] => {
    try {
      const result = rule[name]?.(code.copy(position) as never, parameters as never);
      return Array.from(listOf(result, 'positions'), next => code.copy(next));
    } catch (error) {
      throw ruleError(error, rule.locate, name, phrase`position ${show(position)}`);
    }
  };
  /** Each move as the parts that it leaves. */
  const optionsOf = (position: unknown, parameters: object): unknown[][] => {
    const own = results('moves', position, parameters);
    if (own.length > 0) return own.map(next => [next]);
    const parts = results('parts', position, parameters);
    return parts.flatMap((part, i) => results('moves', part, parameters).map(next => parts.with(i, next)));
  };
  return (state, parameters) => {
    const summands = summandsOf(state) ?? [state];
    const sums = summands.flatMap((part, i) =>
      optionsOf(part, parameters).map(left => summands.toSpliced(i, 1, ...left)),
    );
    return sums.map(sum => (sum.length === 1 ? sum[0] : [SUM, ...sum]));
  };
}

/**
 * A rule with no `ending` and no `parts`, whose outcome under normal play is the outcome of `rule` at every position.
 * With `misere`, a player with no move wins; `ending` names the winner under either convention. Its values mean nothing
 * for `rule`. It is `rule` itself where there is nothing to change. A copy may be given other `parameters`.
 */
export function underNormalPlay(rule: UserPositionRule, misere: boolean): UserPositionRule {
  if (!rule.ending && !misere) return rule;
  const { key, domain, meteredCall } = rule;
  const own = rule.parts
    ? movesWithParts(rule)
    : (state: unknown, parameters: object): unknown => rule.moves(state as never, parameters as never);
  const movesAt = (state: unknown, parameters: object, call: () => unknown): unknown => {
    if (isOver(state)) return [];
    const ending = endingAt(rule, state, parameters);
    if (ending) return ending === 'win' ? [OVER] : [];
    if (!misere) return call();
    const moves = listOf(call(), 'positions');
    if (!Array.isArray(moves)) return orLastMove(moves);
    return moves.length > 0 ? moves : [OVER];
  };
  const isOurs = (state: unknown): boolean => isOver(state) || summandsOf(state) !== undefined;
  return {
    ...rule,
    ending: undefined,
    parts: undefined,
    label: undefined,
    describe: undefined,
    moves: (state: unknown, parameters: object) => movesAt(state, parameters, () => own(state, parameters)),
    key: key && ((state: unknown, parameters: never) => (isOurs(state) ? state : key(state as never, parameters))),
    domain: domain && ((state: unknown, parameters: never) => !isOurs(state) && domain(state as never, parameters)),
    meteredCall:
      meteredCall &&
      function (this: UserPositionRule, state, budget) {
        const call = (): unknown =>
          summandsOf(state) ? own(state, this.parameters) : meteredCall.call(this, state, budget);
        return movesAt(state, this.parameters, call);
      },
  };
}
