// The tests beyond the table, as they apply to a rule with `moves` whose position is one number or two.
import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import type { RuleGame } from '../position-rule.js';
import { reachOf } from '../rule-code.js';
import { CallLadder } from './call-ladder.js';
import { constantsOf } from './constants.js';
import { estimator } from './estimate.js';
import { judge, type Probe, type Prober } from './probe.js';
import type { Outlook } from './scrutiny.js';

export type Dimensions = 1 | 2;
type Place = readonly bigint[];

/** How much of a row is searched for a losing position. */
const LONGEST_ROW = 1024n;

/** Undefined for a state of another shape. */
export function placeOf(state: unknown, dimensions: Dimensions): bigint[] | undefined {
  const items: unknown[] = dimensions === 1 ? [state] : Array.isArray(state) ? state : [];
  const isWhole = (item: unknown): item is bigint =>
    (typeof item === 'bigint' || Number.isSafeInteger(item)) && (item as bigint) >= 0;
  return items.length === dimensions && items.every(isWhole) ? items.map(BigInt) : undefined;
}

export function stateAt(game: RuleGame, place: Place): unknown {
  return place.length === 1 ? game.integer(place[0]) : place.map(item => game.integer(item));
}

/** The value that a formula gives a state, if it applies. */
export function valueOfState(formula: Formula | PairFormula, state: unknown, budget: Budget): bigint | undefined {
  const place = placeOf(state, formula.kind === 'pair' ? 2 : 1);
  const origin = (formula.kind === 'pair' && formula.origin) || 0;
  return place?.every(item => item >= origin) ? estimator(formula)(place, budget) : undefined;
}

export function probeState(
  game: RuleGame,
  formula: Formula | PairFormula,
  state: unknown,
  mostOptions: number,
  budget: Budget,
): Probe {
  const own = valueOfState(formula, state, budget);
  if (own === undefined) return { verdict: 'open', cost: 1 };
  const values = new Set<bigint | undefined>();
  let cost = 1;
  for (const next of game.moves.results('moves', state, budget)) {
    values.add(cost > mostOptions ? undefined : valueOfState(formula, next, budget));
    if (cost++ > mostOptions) break;
  }
  return judge(own, formula.of, { values, cost });
}

/** Pairs whose larger coordinate is `size`: on and near the diagonal, between it and the edges, and near those. */
function pairsOf(size: bigint): Place[] {
  const others = [(5n * size) / 8n, size - 1n, size / 3n + 1n, 1n, 2n];
  return [
    [size, size],
    ...others.flatMap(other => [
      [size, other],
      [other, size],
    ]),
  ];
}

/** Losing positions may be so few that no pair chosen blind is one. */
function losingPairs(formula: Formula | PairFormula, size: bigint, budget: Budget): Place[] {
  for (let back = 0n; back < least(size, LONGEST_ROW); back++) {
    if (estimator(formula)([size, size - back], budget) === 0n) return [[size, size - back]];
  }
  return [];
}

function stateProber(game: RuleGame, formula: Formula | PairFormula): Prober {
  return (size, mostOptions, budget) => {
    const places = formula.kind === 'pair' ? [...losingPairs(formula, size, budget), ...pairsOf(size)] : [[size]];
    let [cost, isOpen] = [formula.kind === 'pair' ? Number(LONGEST_ROW) : 0, false];
    for (const place of places) {
      const probe = probeState(game, formula, stateAt(game, place), Math.max(mostOptions - cost, 0), budget);
      if (probe.verdict === 'fails') return probe;
      cost += probe.cost;
      isOpen ||= probe.verdict === 'open';
    }
    return { verdict: isOpen ? 'open' : 'holds', cost };
  };
}

export function stateOutlook(game: RuleGame, dimensions: Dimensions): Outlook<Formula | PairFormula> {
  const { code, parameters } = game.moves.rule;
  function* call(size: bigint, budget: Budget): Generator<unknown> {
    for (const place of dimensions === 1
      ? [[size]]
      : [
          [size, (5n * size) / 8n],
          [1n, size],
          [size, 1n],
        ]) {
      yield* game.moves.results('moves', stateAt(game, place), budget);
    }
  }
  return {
    ladder: new CallLadder(call, game.bigints ? undefined : reachOf(code).heap),
    constants: constantsOf({ code, parameters }),
    suspects: new Set(),
    prober: formula => stateProber(game, formula),
  };
}
