import type { HeapDefinition } from './game.js';
import { formulaSource } from './tables.js';

// OBSOLETE: use `source: formulaSource(grundyOf)`, from tables.ts
export function formulaTable(grundyOf: (heap: number) => number): Pick<HeapDefinition, 'source'> {
  return { source: formulaSource(grundyOf) };
}
