import type { Budget } from '../../core/budget.js';
import type { Plane } from '../../games/entry.js';
import { shortestPairFormula } from '../../pattern/pairs/search.js';
import type { PairFormula } from '../../pattern/term.js';
import { blindOutlook } from '../far/built-in.js';
import { type Outlook, scrutinise } from '../far/scrutiny.js';
import { type Discovery, type Effort, SUBJECTS, secondsFor, Trials } from './discovery.js';
import { Growth, tableValue } from './growth.js';

/** A user's rule can be called beyond its table. */
export interface PatternedPlane extends Plane {
  readonly outlook?: Outlook<PairFormula>;
}

const LONGEST_SIDE = 512;

function planeValues(plane: Plane, side: number, budget: Budget): Float64Array[] {
  const [lastRow, lastColumn] = (plane.last ?? [side, side]).map(last => Math.min(last, side));
  budget.require((lastRow + 1) * (lastColumn + 1) * Float64Array.BYTES_PER_ELEMENT, 'the table of values');
  const valueAt = plane.values(lastRow, lastColumn, budget);
  return Array.from({ length: lastRow + 1 }, (_, a) => {
    budget.check({ unit: 'rows', done: a, total: lastRow + 1 });
    return Float64Array.from({ length: lastColumn + 1 }, (_, b) => {
      const value = Math.min(a, b) < plane.origin ? null : valueAt(a, b);
      return value === null ? Number.NaN : tableValue(value);
    });
  });
}

/** `name` is the game as the user wrote it. */
export function discoverPlane(
  plane: PatternedPlane,
  effort: Effort,
  budget: Budget,
  name = '',
): Discovery<PairFormula> {
  const growth = new Growth((side, short) => planeValues(plane, side, short), budget, effort.to);
  if (effort.to === undefined) growth.grow(LONGEST_SIDE, secondsFor(effort, budget), budget);
  const rows = growth.table;
  const [lastRow, lastColumn] = [rows.length - 1, rows[0].length - 1];
  const value = (a: number, b: number): number => rows[a]?.[b] ?? Number.NaN;
  const [{ origin, outlook = blindOutlook(name) }, checkedTo] = [plane, Math.min(lastRow, lastColumn)];
  // A board with an edge comes from a file, and nothing follows about the part that was not seen.
  const trials = new Trials<PairFormula>(formula =>
    plane.last
      ? { validTo: BigInt(checkedTo) }
      : scrutinise(outlook.prober(formula), () => [], outlook, checkedTo, budget),
  );
  const [values, outcomes] = SUBJECTS.map(of =>
    shortestPairFormula({ of, origin, lastRow, lastColumn, value, budget }, trials.passes),
  );
  return trials.conclude({ values, outcomes, first: origin, checkedTo });
}
