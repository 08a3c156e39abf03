export { applyMove, locateMove, type MoveLocation } from './location.js';
export { legalMoves, type PlayOptions } from './moves.js';
export { bestMove, type OpponentOptions, opponent, stubbornMove } from './opponent.js';
