export type { Checkpoint, Limits, Progress } from './core/budget.js';
export type { Vertex } from './core/edge-list.js';
export { InputError, LimitError } from './core/errors.js';
export type { Certainty, Outcome } from './core/game.js';
export { type Integer, mex, nimSum } from './core/integers.js';
export type { Threads } from './core/kernel.js';
export { type Move, type Position, sum } from './core/position.js';
export { type GridBoard, grid } from './games/basic/grid.js';
export { groupedNim } from './games/basic/grouped-nim.js';
export { nim } from './games/basic/nim.js';
export { silverDollar } from './games/basic/silver-dollar.js';
export { staircase } from './games/basic/staircase.js';
export { chomp, cram, nodeKayles, queens } from './games/board/index.js';
export {
  coinTurning,
  fibonacci,
  geography,
  hackenbush,
  moore,
  tartan,
  treeStaircase,
  wythoff,
} from './games/classic/index.js';
export { type GraphGame, graph } from './games/graph/index.js';
export {
  type Amount,
  allbut,
  dawson,
  dawsonKayles,
  grundy,
  heapGame,
  kayles,
  lasker,
  officers,
  subtract,
} from './games/heap/index.js';
export type { HeapGame, Period } from './heap/game.js';
export { type ParseOptions, parse } from './notation/parse.js';
export { type CountOptions, countLosing } from './questions/count/count.js';
export { explain } from './questions/explain.js';
export { type GameDescription, listGames } from './questions/games.js';
export { findPatterns, type Pattern, type PatternOptions } from './questions/patterns.js';
export { applyMove, locateMove, type MoveLocation } from './questions/play/location.js';
export { legalMoves, type PlayOptions } from './questions/play/moves.js';
export { bestMove, type OpponentOptions, opponent, stubbornMove } from './questions/play/opponent.js';
export { type Solution, type SolveOptions, solve, winningMoves } from './questions/solve.js';
export { type PeriodOptions, period, type Table, type TableOptions, table } from './questions/table.js';
export {
  type HeapMove,
  heapRule,
  type PositionGame,
  type PositionRuleOptions,
  positionRule,
  type RuleOptions,
} from './rules/index.js';
