// A sum with cycles in which the last mover loses: backward analysis of every position that play can reach.
import { type Analysis, longestDefence, movesIn } from '../core/analysis.js';
import { type BackwardGraph, ENDLESS, outcomeOfPlies, pliesOf } from '../core/backward.js';
import type { Budget } from '../core/budget.js';
import type { Outcome } from '../core/game.js';
import { componentsOf, type Move, type Position } from '../core/position.js';
import { IntList } from './memory.js';
import { Space } from './space.js';

const NO_MOVE = -1;
// What `pliesOf` takes for each position.
const BYTES_PER_POSITION = 12;

/** Adds to the space every position that its first can reach. The moves into each position form a linked list. */
function explore(space: Space): BackwardGraph {
  const [degrees, lastMove, earlierMove, sources] = Array.from({ length: 4 }, () => new IntList(space.account));
  lastMove.push(NO_MOVE);
  for (let position = 0; position < space.size; position++) {
    const before = sources.length;
    for (
      const cursor = space.isOver(position) ? undefined : space.cursor(position);
      cursor && space.advance(cursor);
    ) {
      const next = space.add();
      if (next === lastMove.length) lastMove.push(NO_MOVE);
      earlierMove.push(lastMove.items[next]);
      lastMove.items[next] = sources.length;
      sources.push(position);
    }
    degrees.push(sources.length - before);
  }
  space.account.spend(space.size * BYTES_PER_POSITION);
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
  const space = new Space(antiSG, 'length', budget);
  const numberOf = ({ terms }: Position): number => {
    space.load(terms.flatMap(({ game, states }) => space.parts.of(game, states)));
    return space.add();
  };
  numberOf(position);
  const lengths = pliesOf(explore(space), true, budget);
  const judge = (sum: Position): { outcome: Outcome; plies?: number } => {
    const plies = lengths[numberOf(sum)];
    return { outcome: outcomeOfPlies(plies, true), plies: plies === ENDLESS ? undefined : plies };
  };
  const moves = (): Move[] => componentsOf(position).flatMap(component => [...movesIn(position, component, budget)]);
  return {
    ...judge(position),
    value: null,
    checkedTo: space.parts.checkedTo,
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
