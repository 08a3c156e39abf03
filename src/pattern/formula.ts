export { evaluator } from './evaluate.js'; // SHIM
