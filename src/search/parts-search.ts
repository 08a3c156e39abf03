// A rule with `parts`, under the pruning search. That has its own memo, so a record's fact holds the part's size.
import type { Budget } from '../core/budget.js';
import { type PositionMoves, type PositionSearch, UNKNOWN } from './position-moves.js';
import { PruningSearch } from './pruning.js';

const LARGEST_SIZE = 2 ** 31 - 1;

/** A guess at how hard a position is, which only orders the search. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return Math.abs(Number(value));
  return Object.values(value).reduce<number>((sum, item) => sum + 1 + sizeOf(item), 0);
}

export class PartsSearch implements PositionSearch {
  private readonly moves: PositionMoves;
  private readonly search: PruningSearch<number>;

  constructor(moves: PositionMoves) {
    this.moves = moves;
    this.search = new PruningSearch<number>({
      options: (record, budget) => this.optionsOf(record, budget),
      key: record => record,
      size: record => moves.set.records[record],
      cycle: records => moves.cycle(records),
    });
  }

  value(position: unknown, budget: Budget): number {
    return this.search.value(this.partsOf(position, budget), budget);
  }

  hasValue(position: unknown, value: number, budget: Budget): boolean {
    return this.search.hasValue(this.partsOf(position, budget), value, budget);
  }

  private *optionsOf(record: number, budget: Budget): Generator<number[]> {
    const { moves } = this;
    for (const next of moves.results('moves', moves.positionOf(record), budget)) yield this.partsOf(next, budget);
  }

  private partsOf(position: unknown, budget: Budget): number[] {
    const { moves } = this;
    const records = [];
    for (const part of moves.results('parts', position, budget)) {
      const record = moves.recordOf(part, budget);
      if (moves.set.records[record] === UNKNOWN) moves.set.records[record] = Math.min(sizeOf(part), LARGEST_SIZE);
      records.push(record);
    }
    return records;
  }
}
