export type { NimInput, NimSummary, PlacedHeap } from '../entry.js'; // SHIM
