export { type ExactRules, withPatterns } from './far-heaps.js'; // SHIM
