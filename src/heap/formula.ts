import type { Budget } from '../core/budget.js';
import type { HeapRules } from './game.js';
import { Values } from './values.js';

/** The tables of a game whose values have a formula. */
export function formulaTable(grundyOf: (heap: number) => number): Pick<HeapRules, 'values' | 'slice'> {
  function slice(from: number, to: number, budget: Budget): Float64Array {
    Values.require(to - from + 1, Float64Array.BYTES_PER_ELEMENT, budget);
    return new Float64Array(to - from + 1).map((_, i) => grundyOf(from + i));
  }
  return { slice, values: (to, budget) => slice(0, to, budget) };
}
