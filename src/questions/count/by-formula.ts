// Counts through a formula for the values: a theorem for a coin-turning game, or a conjecture for a user's rule.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import { joined, phrase } from '../../core/phrase.js';
import { evaluator } from '../../pattern/evaluate.js';
import { lowBit, lowestPlace, odious } from '../../pattern/routines.js';
import { affine, binary, call, choice, type Formula, plus, type Term } from '../../pattern/term.js';
import { formulaClauses } from '../../pattern/text.js';
import { discoverHeaps, type PatternedRules } from '../../rules/discovery/discover-heaps.js';
import { isTestable } from '../../rules/far/far-tests.js';
import { runMexTest } from '../../rules/far/mex-test.js';
import { countByClasses, countIndependent, type MaskClass, maskClasses } from './by-values.js';
import { countByLayers, isCountable } from './digits.js';
import { formulaValues } from './formula-values.js';
import { fromProgressions, type HeapRange, type Layer } from './layers.js';
import { membersOf, type Progression, single } from './progressions.js';
import type { Selection } from './spectrum.js';

/** The positions to be counted. */
export interface CountedPositions {
  readonly range: HeapRange;
  readonly selection: Selection;
  readonly unordered: boolean;
}

/** The most that those steps keep, so that they bound the memory too. */
const BYTES_PER_STEP = 8;
/** So few heaps are evaluated one by one, which any formula allows. */
const FEW_HEAPS = 16_384n;
const TESTED_OPTIONS = 20_000;

function valuesOf(formula: Formula, range: HeapRange, budget: Budget): Progression[] {
  const count = range.to - range.from + 1n;
  if (count > FEW_HEAPS) return formulaValues(formula, range, budget);
  const run = evaluator(formula);
  return Array.from(membersOf({ first: range.from, step: 1n, count, weight: 1n }), heap =>
    single(run([heap], budget), 1n),
  );
}

function tally(formula: Formula, range: HeapRange, outer: Budget): { classes: MaskClass[] } | { layers: Layer[] } {
  const effort = Math.min(EFFORT.tally, outer.memory / BYTES_PER_STEP);
  const [budget, lastStep] = [outer.child(effort), outer.steps + effort];
  let reason = phrase`its values are too scattered`;
  try {
    const values = valuesOf(formula, range, budget);
    const classes = maskClasses(values, budget);
    if (classes) return { classes };
    const layers = fromProgressions(values, budget);
    if (layers) return { layers };
  } catch (error) {
    if (!(error instanceof LimitError) || error.code !== 'out-of-reach') throw error;
    if (outer.steps <= lastStep) reason = error.phrase;
  }
  const text = joined(formulaClauses(formula), '; ');
  throw new LimitError(
    'out-of-reach',
    phrase`no count: the formula cannot be counted up to heap ${range.to}, since ${reason}: ${text}`,
  );
}

/** Exact, if the formula is. */
export function countByFormula(
  formula: Formula,
  { range, selection, unordered }: CountedPositions,
  budget: Budget,
): bigint {
  const found = tally(formula, range, budget);
  if ('classes' in found) return countByClasses(found.classes, selection, unordered, budget);
  if (isCountable(found.layers, selection.count)) return countByLayers(found.layers, selection, unordered, budget);
  throw new LimitError(
    'out-of-reach',
    phrase`no count: the values rise in steps that are not powers of 2, so it needs fewer heaps than ${selection.count}`,
  );
}

/** The value of a head on coin n ≥ 1, for the codes that have a closed form and no period. */
function coinTerm(code: string): Term | undefined {
  if (code === '1+C') return call(lowBit(), 'n');
  // Mock Turtles has the odious numbers. Putting a value's parity in place of its lowest bit is a linear bijection, so
  // it keeps every XOR that is 0, and it makes them the odd numbers.
  if (code === '1-3') return affine(2, 'n', -1);
  if (code !== '3E') return undefined;
  const place = call(lowestPlace(3, 2), plus('n', -1));
  return choice(binary(place, '==', 0), 0, call(odious(), plus(place, -1)));
}

/** The proved count for a coin-turning game with this code; undefined if it has no closed form, or has a period instead. */
export function countCoins(code: string, positions: CountedPositions, budget: Budget): bigint | undefined {
  const { range, selection, unordered } = positions;
  if (/^\d+\+$/.test(code)) {
    // Motley and its kin: where k or more coins are turned, coin n is worth 2^(n − k), and 0 before coin k.
    const zeros = greatest(least(BigInt(code.slice(0, -1)), range.to + 1n) - range.from, 0n);
    return countIndependent(zeros, selection, unordered, budget);
  }
  const term = coinTerm(code);
  if (!term) return undefined;
  const exceptions = new Map([[0, 0]]);
  return countByFormula(
    { kind: 'formula', of: 'values', modulus: 1, clauses: [{ term }], exceptions },
    positions,
    budget,
  );
}

/** The conjectured count for a user's rule. Its formula must also obey the rule at both ends of the range. */
export function countByPattern(
  rules: PatternedRules,
  positions: CountedPositions,
  budget: Budget,
): { count: bigint; checkedTo: number } {
  const { from, to } = positions.range;
  const { values: formula, validTo, checkedTo } = discoverHeaps(rules, {}, budget);
  if (!formula) {
    throw new LimitError(
      'out-of-reach',
      phrase`no count: heap ${to} is beyond any table, and the values up to ${checkedTo} show no pattern`,
    );
  }
  if (validTo?.values !== undefined && to > validTo.values)
    throw new LimitError('out-of-reach', phrase`the pattern is known only up to ${validTo.values}`);
  const { oracle } = rules;
  for (const heap of [from, to]) {
    if (!oracle || heap <= checkedTo || !isTestable(oracle.cost, heap, budget)) continue;
    const test = oracle.mexTest(formula);
    if (
      budget.attempt(EFFORT.testAtPosition, child => runMexTest(test, heap, TESTED_OPTIONS, child))?.verdict === 'fails'
    )
      throw new LimitError('out-of-reach', phrase`the pattern of the table up to ${checkedTo} fails at ${heap}`);
  }
  return { count: countByFormula(formula, positions, budget), checkedTo };
}
