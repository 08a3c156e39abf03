// The search for the shortest formula on two coordinates.

import { byCost, formulaCost, termCost } from '../cost.js';
import { compile, numberAt } from '../evaluate.js';
import { smaller } from '../routines.js';
import { FEWEST_VALUES } from '../search.js';
import { binary, choice, literal, type PositionFormula, type Term } from '../term.js';
import { beattyPairs, boundaries, reductions, sums } from './families.js';
import { everyCell, MOST_PAIR_EXCEPTIONS, type PairFamily, type PairSample, targetAt } from './sample.js';
import { tiles } from './tiles.js';

const FAMILIES: readonly PairFamily[] = [reductions, sums, tiles, beattyPairs, boundaries];

type Check = (formula: PositionFormula) => boolean;

/** A line that often has a rule of its own, with one outcome or value all along it. */
interface SpecialLine {
  readonly test: Term;
  readonly target: number;
  has(a: number, b: number): boolean;
}

function linesOf(sample: PairSample): SpecialLine[] {
  const { origin, lastRow, lastColumn } = sample;
  const corner = Math.min(lastRow, lastColumn);
  const line = (test: Term, row: number, has: SpecialLine['has']): SpecialLine => ({
    test,
    has,
    target: targetAt(sample, row, corner),
  });
  return [
    line(binary(smaller(), '==', origin), origin, (a, b) => Math.min(a, b) === origin),
    line(binary('a', '==', 'b'), corner, (a, b) => a === b),
    line(binary('a', '==', origin), origin, a => a === origin),
  ].filter(({ target }) => !Number.isNaN(target));
}

/** The formula with its exceptions, if they are few and lie within the square root of the sample's side. */
function fittedFormula(term: Term, sample: PairSample, origin: number | undefined): PositionFormula | undefined {
  const run = compile(term, ['a', 'b']);
  const near = Math.sqrt(Math.min(sample.lastRow, sample.lastColumn));
  const exceptions: [number, number, number][] = [];
  const fits = everyCell(
    sample,
    (a, b, target) =>
      numberAt(run, [a, b], sample.budget) === target ||
      (Math.max(a, b) <= near && exceptions.unshift([a, b, target]) <= MOST_PAIR_EXCEPTIONS),
  );
  const scope =
    origin === undefined ? undefined : binary(binary('a', '>', origin - 1), '&&', binary('b', '>', origin - 1));
  const shape = { kind: 'tuple', length: 2 } as const;
  return fits ? { kind: 'position', of: sample.of, shape, parameters: [], term, scope, exceptions } : undefined;
}

function shortestApartFrom(
  lines: readonly SpecialLine[],
  sample: PairSample,
  isSound: Check,
  origin?: number,
): PositionFormula | undefined {
  const value = (a: number, b: number): number =>
    lines.some(({ has }) => has(a, b)) ? Number.NaN : sample.value(a, b);
  const guard = (rest: Term, { test, target }: SpecialLine): Term => choice(test, literal(target, sample.of), rest);
  const terms = FAMILIES.flatMap(family => [...family({ ...sample, value })]).map(term =>
    lines.reduceRight(guard, term),
  );
  let best: PositionFormula | undefined;
  for (const term of byCost(terms, termCost)) {
    if (best && termCost(term) >= formulaCost(best)) break;
    const formula = fittedFormula(term, sample, origin);
    if (formula && (!best || formulaCost(formula) < formulaCost(best)) && isSound(formula)) best = formula;
  }
  return best;
}

/** The shortest formula that gives every position of the sample and passes `isSound`, a check from outside it. */
export function shortestPairFormula(sample: PairSample, isSound: Check): PositionFormula | undefined {
  if (Math.min(sample.lastRow, sample.lastColumn) - sample.origin + 1 < FEWEST_VALUES) return undefined;
  const lines = linesOf(sample);
  for (const apart of [[], ...lines.map(line => [line]), lines.slice(0, 2)]) {
    const formula = shortestApartFrom(apart, sample, isSound);
    if (formula) return formula;
  }
  // A rule written for two non-empty heaps may give meaningless values where one is empty, so leave those out.
  const origin = sample.origin + 1;
  const value = (a: number, b: number): number => (Math.min(a, b) < origin ? Number.NaN : sample.value(a, b));
  return shortestApartFrom([], { ...sample, origin, value }, isSound, origin);
}
