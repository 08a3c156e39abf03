export type { RareStatistics } from './sparse-space.js'; // SHIM
