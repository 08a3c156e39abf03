// Backward (retrograde) analysis: who wins each position of a finite game that may have cycles, and in how many moves.
import type { Budget } from './budget.js';
import type { Outcome } from './game.js';

/** In place of a number of plies: best play goes on for ever. */
export const ENDLESS = -1;

/** A game's positions, numbered from 0. */
export interface BackwardGraph {
  /** The number of moves from each position. The analysis uses it up. */
  readonly degrees: Uint32Array;
  /** Calls `visit` with the source of each move into the position. */
  eachSource(position: number, visit: (source: number) => void): void;
  /**
   * For a game whose ends are not all alike: 1 at each position with no move that the player to move has lost. The
   * analysis sets the entries of the other positions that it settles, whose lengths then do not tell their outcomes.
   */
  readonly losses?: Uint8Array;
}

/** The parity of the length of the game says who moves last. */
export function outcomeOfPlies(plies: number, lastMoverLoses: boolean): Outcome {
  if (plies === ENDLESS) return 'D';
  return (plies % 2 === 1) === lastMoverLoses ? 'P' : 'N';
}

/**
 * The length of the game from each position, when the winner hurries and the loser delays. Positions are settled in
 * order of that length, so the first lost option found is the quickest win and the last won option the slowest loss.
 * Linear in positions and moves.
 */
export function pliesOf(graph: BackwardGraph, lastMoverLoses: boolean, budget: Budget): Int32Array {
  const { degrees, eachSource, losses } = graph;
  const plies = new Int32Array(degrees.length).fill(ENDLESS);
  const queue = new Uint32Array(degrees.length);
  let settled = 0;
  let length = 0;
  let lost = false;
  const settle = (position: number): void => {
    plies[position] = length;
    queue[settled++] = position;
  };
  const visit = (source: number): void => {
    if (degrees[source] === 0) return;
    degrees[source] = lost ? 0 : degrees[source] - 1;
    if (degrees[source] > 0) return;
    if (losses) losses[source] = lost ? 0 : 1;
    settle(source);
  };
  for (let position = 0; position < degrees.length; position++) if (degrees[position] === 0) settle(position);
  for (let next = 0; next < settled; next++) {
    budget.tick();
    const position = queue[next];
    lost = losses ? losses[position] === 1 : outcomeOfPlies(plies[position], lastMoverLoses) === 'P';
    length = plies[position] + 1;
    eachSource(position, visit);
  }
  return plies;
}
