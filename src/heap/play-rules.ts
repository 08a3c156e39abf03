export { playRules } from './moves.js'; // SHIM
