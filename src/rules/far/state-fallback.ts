export { FarRuleGame as PatternedRuleGame } from './far-positions.js'; // SHIM
