export type { LoadedRule, LoadRule } from './source/load.js'; // SHIM
