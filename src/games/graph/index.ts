export { type GraphGame, graph } from '../graph.js'; // SHIM
