// Finds the formulas of a built-in game on two coordinates, from a square table.
import type { Budget } from '../../core/budget.js';
import { phrase } from '../../core/phrase.js';
import type { Plane } from '../../games/entry.js';
import { shortestPairFormula } from '../../pattern/pairs/search.js';
import type { PositionFormula } from '../../pattern/term.js';
import { FarTests } from '../far/far-tests.js';
import { silentOracle } from '../far/oracles.js';
import { Candidates, type Discovery, discoveryBudget, VALUES_AND_OUTCOMES } from './discovery.js';
import { GrowingTable, type TableBound, tableValue } from './table-growth.js';

const LONGEST_SIDE = 512;

function planeValues(plane: Plane, side: number, budget: Budget): Float64Array[] {
  const [lastRow, lastColumn] = (plane.last ?? [side, side]).map(last => Math.min(last, side));
  budget.require((lastRow + 1) * (lastColumn + 1) * Float64Array.BYTES_PER_ELEMENT, phrase`the table of values`);
  const valueAt = plane.values(lastRow, lastColumn, budget);
  return Array.from({ length: lastRow + 1 }, (_, a) => {
    budget.check({ unit: phrase`rows`, done: a, total: lastRow + 1 });
    return Float64Array.from({ length: lastColumn + 1 }, (_, b) => {
      const value = Math.min(a, b) < plane.origin ? null : valueAt(a, b);
      return value === null ? Number.NaN : tableValue(value);
    });
  });
}

export function discoverPlane(plane: Plane, bound: TableBound, outer: Budget): Discovery<PositionFormula> {
  const [{ origin }, budget] = [plane, discoveryBudget(bound, outer)];
  const growing = new GrowingTable((side, child) => planeValues(plane, side, child), bound, undefined, budget);
  growing.grow(LONGEST_SIDE);
  const rows = growing.table;
  const [lastRow, lastColumn] = [rows.length - 1, rows[0].length - 1];
  const value = (a: number, b: number): number => rows[a]?.[b] ?? Number.NaN;
  const checkedTo = Math.min(lastRow, lastColumn);
  const tests = new FarTests<PositionFormula>(silentOracle(plane.name), budget);
  // A board with an edge comes from a file, and nothing follows about the part that was not seen.
  const candidates = new Candidates<PositionFormula>(formula =>
    plane.last ? { validTo: BigInt(checkedTo) } : tests.run(formula, checkedTo),
  );
  const [values, outcomes] = VALUES_AND_OUTCOMES.map(of =>
    shortestPairFormula({ of, origin, lastRow, lastColumn, value, budget }, candidates.passes),
  );
  return candidates.annotate({ values, outcomes, first: origin, checkedTo });
}
