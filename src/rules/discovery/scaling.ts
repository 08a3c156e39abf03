// A parameter such as k = 10^9 puts the first period beyond any table. The rule is then fitted with small parameters
// in its place, and the formula's numbers are carried over.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { InputError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { areSame, extrapolate } from '../../pattern/rewrite.js';
import { holds, sampleOf } from '../../pattern/sample.js';
import { shortestFormula } from '../../pattern/search.js';
import type { Formula } from '../../pattern/term.js';
import { HeapTable } from '../../search/heap-table.js';
import type { UserHeapRule } from '../../search/user-rule.js';
import type { Discovery, RuleEvidence } from './discovery.js';

interface Parameter {
  readonly name: string;
  readonly value: bigint;
  /** Its stand-in, which leaves the same remainder by `STEP`. */
  readonly small: bigint;
}

/** Formulas often depend on a parameter's remainder by a small number. */
const STEP = 60n;
const [LEAST_LARGE, MOST_PARAMETERS] = [1024, 3];
/** Stand-ins keep the order of their parameters, being this many steps apart. */
const SPACING = 4n;
const HEAPS_PER_UNIT = 24;

function largeParameters({ parameters }: UserHeapRule): Parameter[] {
  return Object.entries(parameters)
    .filter(([, value]) => (typeof value === 'bigint' || Number.isSafeInteger(value)) && value >= LEAST_LARGE)
    .map(([name, value]) => ({ name, value: BigInt(value) }))
    .sort((a, b) => Number(a.value - b.value))
    .map((large, i) => ({ ...large, small: STEP * (1n + SPACING * BigInt(i)) + (large.value % STEP) }));
}

function formulaAt(
  rule: UserHeapRule,
  large: readonly Parameter[],
  steps: readonly bigint[],
  of: Formula['of'],
  budget: Budget,
): Formula | undefined {
  const sizes = large.map(({ small }, i) => small + STEP * steps[i]);
  const given = rule.parameters as Record<string, unknown>;
  const standIns = large.map(({ name }, i) => [name, typeof given[name] === 'bigint' ? sizes[i] : Number(sizes[i])]);
  const table = new HeapTable({ ...rule, parameters: { ...given, ...Object.fromEntries(standIns) } });
  const last = HEAPS_PER_UNIT * Number(sizes[sizes.length - 1]);
  table.extend(last, budget);
  return shortestFormula(sampleOf(Float64Array.from(table.values.subarray(0, last + 1)), 0, of, budget));
}

/** One fit for the stand-ins, one after a step in each, and one more that those must predict. */
function scaledFormula(
  rule: UserHeapRule,
  large: readonly Parameter[],
  of: Formula['of'],
  budget: Budget,
): Formula | undefined {
  const [none, further] = [0n, 2n].map(steps => large.map(() => steps));
  const formulas: Formula[] = [];
  for (const steps of [none, further, ...large.map((_, i) => none.with(i, 1n))]) {
    const formula = formulaAt(rule, large, steps, of, budget);
    if (!formula) return undefined;
    formulas.push(formula);
  }
  const [base, unseen, ...stepped] = formulas;
  const predicted = extrapolate(base, stepped, further);
  if (!predicted || !areSame(predicted, unseen)) return undefined;
  const scaled = extrapolate(
    base,
    stepped,
    large.map(({ value, small }) => (value - small) / STEP),
  ) as Formula;
  return { ...scaled, heading: phrase`as for smaller ${large.map(({ name }) => name).join(', ')}` };
}

/** The discovery with a formula for `of` that comes from small parameters, if one passes every test of the true rule. */
export function byScaling(
  found: Discovery,
  of: Formula['of'],
  { rule, table, oracle, tests }: RuleEvidence,
  budget: Budget,
): Discovery {
  const large = largeParameters(rule);
  if (large.length === 0 || large.length > MOST_PARAMETERS) return found;
  let formula: Formula | undefined;
  try {
    formula = budget.attempt(EFFORT.scaling, child => scaledFormula(rule, large, of, child));
  } catch (error) {
    // The stand-ins were our own choice, so a fault under them is not reported.
    if (!(error instanceof InputError)) throw error;
  }
  if (!formula || !holds(formula, sampleOf(table, 0, of, budget))) return found;
  if (tests.run(formula, found.checkedTo).failsAt !== undefined) return found;
  // A constant that cannot be tested bounds the formula. The parameters need not: the small tables went well past them.
  const constants = oracle.constants.filter(constant => large.every(({ value }) => value !== constant));
  const { failsAt, validTo } = tests.run(formula, found.checkedTo, { constants });
  if (failsAt !== undefined) return found;
  // Outcomes that hold only below the parameters would add nothing to it.
  const outcomes = found.validTo?.outcomes === undefined ? found.outcomes : undefined;
  return { ...found, outcomes, [of]: formula, validTo: { ...found.validTo, [of]: validTo } };
}
