export { reachOf } from './source/inspect.js'; // SHIM
