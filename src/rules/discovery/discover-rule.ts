// Chooses how to seek the formulas of a rule with `moves`. A plain rule on one number has a table as a heap game does,
// which can be far longer than one of solved positions. Any other is left to discover-positions.ts.
import { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Shape } from '../../core/shape.js';
import type { AnyFormula } from '../../pattern/term.js';
import { underNormalPlay } from '../../search/normal-play.js';
import { PositionMoves } from '../../search/position-moves.js';
import { searchFor } from '../../search/searches.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import { numberRuleOracle } from '../far/oracles.js';
import { entriesOf, stateWith } from '../shape.js';
import { discoverHeaps, type PatternedRules } from './discover-heaps.js';
import { discoverByStandIns, discoverPositions, isClaimedEverywhere } from './discover-positions.js';
import type { Discovery } from './discovery.js';
import type { TableBound } from './table-growth.js';

const NUMBER: Shape = { kind: 'number' };
const [PROBED_NUMBERS, PROBED_OPTIONS] = [64, 64];

/** Whether the moves from small numbers lead only to numbers, and some do. */
function staysOnNumbers(moves: PositionMoves): boolean {
  const optionsAt = (n: number): unknown[] => [
    ...take(moves.results('moves', stateWith([n], NUMBER, moves.rule), new Budget()), PROBED_OPTIONS),
  ];
  try {
    const options = Array.from({ length: PROBED_NUMBERS }, (_, n) => optionsAt(n)).flat();
    return options.length > 0 && options.every(next => entriesOf(next, NUMBER));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function asHeapGame(moves: PositionMoves): PatternedRules {
  const search = searchFor(moves);
  return {
    name: 'rule',
    format: String,
    options: () => [],
    evaluate: (heap, budget) => ({ value: BigInt(search.value(stateWith([heap], NUMBER, moves.rule), budget)) }),
    oracle: numberRuleOracle(moves),
  };
}

export function discoverRule(
  given: UserPositionRule,
  shape: Shape,
  misere: boolean,
  bound: TableBound,
  budget: Budget,
): Discovery<AnyFormula> {
  const rule = underNormalPlay(given, misere);
  const [question, moves] = [{ rule, shape, hasValues: rule === given, bound }, new PositionMoves(rule)];
  if (shape.kind !== 'number' || !question.hasValues || rule.ranges || rule.domain || !staysOnNumbers(moves))
    return discoverPositions(question, budget);
  const found = discoverHeaps(asHeapGame(moves), bound, budget);
  return (!isClaimedEverywhere(found) && discoverByStandIns(question, budget)) || found;
}
