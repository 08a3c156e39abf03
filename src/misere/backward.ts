// A sum with cycles in which the last mover loses: backward analysis of every position that play can reach.
import { type Analysis, longestDefence, movesIn } from '../core/analysis.js';
import { type BackwardGraph, ENDLESS, outcomeOfPlies, pliesOf } from '../core/backward.js';
import type { Budget } from '../core/budget.js';
import type { Outcome } from '../core/game.js';
import { FIRST_RECORD } from '../core/interner.js';
import { IntList } from '../core/memory.js';
import { componentsOf, type Move, type Position } from '../core/position.js';
import { Sums } from './sums.js';

const NO_MOVE = -1;
// What `pliesOf` takes for each position.
const BYTES_PER_POSITION = 12;

/** Adds the current sum, and gives its number. Sums are numbered as they are added, and a record holds that plus 1. */
function numberOfCurrent(sums: Sums): number {
  const sum = sums.add();
  const { records, size } = sums.store;
  records[sum] ||= size;
  return records[sum] - 1;
}

/** Adds every sum that the first can reach. The moves into each form a linked list. */
function explore(sums: Sums, budget: Budget): BackwardGraph {
  const [degrees, lastMove, earlierMove, sources] = Array.from({ length: 4 }, () => new IntList(sums.memory, budget));
  lastMove.push(NO_MOVE);
  for (let sum = FIRST_RECORD; sum < sums.store.end; sum = sums.endOf(sum)) {
    const before = sources.length;
    const cursor = sums.isOver(sum) ? undefined : sums.cursor(sum);
    while (cursor && sums.advance(cursor)) {
      const next = numberOfCurrent(sums);
      if (next === lastMove.length) lastMove.push(NO_MOVE);
      earlierMove.push(lastMove.items[next]);
      lastMove.items[next] = sources.length;
      sources.push(degrees.length);
    }
    degrees.push(sources.length - before);
  }
  sums.memory.spend(degrees.length * BYTES_PER_POSITION, budget);
  return {
    degrees: new Uint32Array(degrees.items.buffer, 0, degrees.length),
    eachSource(position, visit) {
      for (let move = lastMove.items[position]; move !== NO_MOVE; move = earlierMove.items[move]) {
        visit(sources.items[move]);
      }
    },
  };
}

export function analyseBackward(position: Position, antiSG: boolean, budget: Budget): Analysis {
  const sums = new Sums(antiSG, 'length', budget);
  const numberOf = ({ terms }: Position): number => {
    sums.load(terms.flatMap(({ game, states }) => sums.parts.of(game, states)));
    return numberOfCurrent(sums);
  };
  numberOf(position);
  const lengths = pliesOf(explore(sums, budget), true, budget);
  const judge = (sum: Position): { outcome: Outcome; plies?: number } => {
    const plies = lengths[numberOf(sum)];
    return { outcome: outcomeOfPlies(plies, true), plies: plies === ENDLESS ? undefined : plies };
  };
  const moves = (): Move[] => componentsOf(position).flatMap(component => [...movesIn(position, component, budget)]);
  return {
    ...judge(position),
    value: null,
    checkedTo: sums.parts.checkedTo,
    misere: { antiSG, method: { kind: 'backward' } },
    // The quickest comes first, so that play which follows it cannot circle.
    winningMoves: () =>
      moves()
        .map(move => ({ move, plies: lengths[numberOf(move.result)] }))
        .filter(({ plies }) => outcomeOfPlies(plies, true) === 'P')
        .sort((a, b) => a.plies - b.plies)
        .map(({ move }) => move),
    defence: () => longestDefence(moves(), move => judge(move.result)),
  };
}
