import { DepthFirstSearch } from './depth-first.js';
import { PartsSearch } from './parts-search.js';
import type { PositionMoves, PositionSearch } from './position-moves.js';

/** The search that suits a rule under normal play. */
export function searchFor(moves: PositionMoves): PositionSearch {
  return moves.rule.parts ? new PartsSearch(moves) : new DepthFirstSearch(moves);
}
