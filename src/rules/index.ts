export {
  type HeapMove,
  heapRule,
  type PositionGame,
  type PositionRuleOptions,
  positionRule,
  type RuleOptions,
} from './define.js';
