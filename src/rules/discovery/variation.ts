// The small values that parameters take in a table, so that a formula can be fitted in them as in the position.
import { unexpected, usageError } from '../../core/errors.js';
import { type Integer, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { lengthOf, type Shape } from '../../core/shape.js';
import { ascending } from '../../pattern/numbers.js';
import { binary, not, parameterVariable, type Term } from '../../pattern/term.js';
import { show } from '../../search/rule-faults.js';
import type { ParameterRange, UserRule } from '../../search/user-rule.js';
import { constantsOf } from '../far/constants.js';

export interface Variation {
  readonly names: readonly string[];
  /** The values in the table, one list for each name. */
  readonly choices: readonly (readonly number[])[];
  /** The values at which a formula is then tested against the rule. */
  readonly tested: readonly (readonly bigint[])[];
  /** What the user has said of the values. */
  readonly bounds: readonly Term[];
}

export const NO_VARIATION: Variation = { names: [], choices: [[]], tested: [[]], bounds: [] };
export const MOST_VARIED = 3;

/** A parameter up to this size is left as it is, since even a small table reaches it. */
const SMALL_PARAMETER = 8;
/** How many values each parameter takes, by their number: on one heap, and on larger positions. */
const [FOR_HEAPS, FOR_OTHERS] = [
  [30, 12, 7],
  [8, 6, 5],
];
/** A formula often depends on a parameter's remainder. Stand-ins with the same remainder need no cases for it. */
const STRIDES = [1, 12, 60];
const FEWEST_VALUES = 6;
/** A range that begins past this is fitted from 1 all the same. */
const LAST_START = 16n;
const BEYOND_TABLE = [37n, 101n, 1000n, 300_000_007n];

/** The rule with these values for these parameters, each of the type that the rule gave it. */
export function withParameters<Rule extends UserRule>(
  rule: Rule,
  names: readonly string[],
  values: readonly (number | bigint)[],
): Rule {
  const given = rule.parameters as Record<string, unknown>;
  const changed = names.map((name, i) => [
    name,
    typeof (given[name] ?? (rule.bigints ? 0n : 0)) === 'bigint' ? BigInt(values[i]) : Number(values[i]),
  ]);
  return { ...rule, parameters: { ...given, ...Object.fromEntries(changed) }, ranges: undefined };
}

/** The rule with the ranges that a program gives, which are checked. */
export function withRanges<Rule extends UserRule>(
  rule: Rule,
  given: Readonly<Record<string, readonly [Integer, Integer]>> = {},
): Rule {
  const added = Object.entries(given).map(([name, range]): ParameterRange => {
    if (!Array.isArray(range) || range.length !== 2)
      throw unexpected('wrong-type', name, phrase`a range such as ${'[1, 30]'}`, show(range));
    const [from, to] = [natural(range[0], name), range[1] === Infinity ? undefined : natural(range[1], name)];
    if (to !== undefined && to < from)
      throw unexpected('out-of-range', name, phrase`a range such as ${'[1, 30]'}`, show(range));
    return { name, from, to };
  });
  const ranges = [...(rule.ranges ?? []).filter(({ name }) => !(name in given)), ...added];
  if (ranges.length > MOST_VARIED) throw usageError(phrase`at most ${MOST_VARIED} parameters may have a range`);
  if (added.length === 0) return rule;
  return {
    ...withParameters(
      rule,
      added.map(({ name }) => name),
      added.map(({ from }) => from),
    ),
    ranges,
  };
}

/** The rule's constants but for these parameters. */
export function constantsBeside(rule: UserRule, names: readonly string[]): bigint[] {
  return constantsOf(
    withParameters(
      rule,
      names,
      names.map(() => 0),
    ),
  );
}

function parametersAbove({ parameters }: UserRule, size: number): [string, number | bigint][] {
  return Object.entries(parameters).filter(
    ([, value]) => (typeof value === 'bigint' || Number.isSafeInteger(value)) && value > size,
  );
}

export const hasParameterAbove = (rule: UserRule, size: number): boolean => parametersAbove(rule, size).length > 0;

function product<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>((rows, list) => rows.flatMap(row => list.map(item => [...row, item])), [[]]);
}

const steps = (from: number, count: number, stride = 1): number[] =>
  Array.from({ length: count }, (_, i) => from + i * stride);

const countFor = (shape: Shape, parameters: number): number =>
  (lengthOf(shape) === 1 ? FOR_HEAPS : FOR_OTHERS)[parameters - 1];

/** For the ranges that the user gave. */
export function rangeVariation(ranges: readonly ParameterRange[], shape: Shape): Variation {
  const values = ranges.map(({ from, to }) => {
    const all = steps(from > LAST_START ? 1 : Number(from), countFor(shape, ranges.length));
    return all.filter(value => value <= (to ?? value));
  });
  const far = ranges.map(({ from, to }) => {
    const last = to ?? from + BEYOND_TABLE[BEYOND_TABLE.length - 1];
    return ascending([
      ...BEYOND_TABLE.map(offset => from + offset).filter(value => value < last),
      (from + last) / 2n,
      last,
    ]);
  });
  // Each parameter is the largest in turn, and no more than a few choices are tested.
  const tested = BEYOND_TABLE.map((_, turn) =>
    far.map((list, i) => list[Math.min((turn + i) % BEYOND_TABLE.length, list.length - 1)]),
  );
  const bounds = ranges.flatMap(({ name, from, to }) => {
    const variable = parameterVariable(name, shape);
    return [not(binary(variable, '<', from)), ...(to === undefined ? [] : [not(binary(variable, '>', to))])];
  });
  const distinct = [
    ...new Map([...tested, far.map(list => list[list.length - 1])].map(row => [row.join(), row])).values(),
  ];
  return { names: ranges.map(({ name }) => name), choices: product(values), tested: distinct, bounds };
}

/**
 * For parameters that are too large for a table: ways to put small ones in their place, the likeliest first. The
 * stand-ins keep the order of the true values, among themselves and beside the rule's small constants.
 */
export function standIns(rule: UserRule, shape: Shape): Variation[] {
  const large = parametersAbove(rule, SMALL_PARAMETER);
  if (large.length === 0 || large.length > MOST_VARIED) return [];
  const [names, truth] = [large.map(([name]) => name), large.map(([, value]) => BigInt(value))];
  const first = 1 + Number(constantsBeside(rule, names).findLast(constant => constant <= SMALL_PARAMETER) ?? 0n);
  const order = (values: readonly (number | bigint)[]): string =>
    values.map(a => values.map(b => Math.sign(Number(a) - Number(b)))).join();
  return (lengthOf(shape) === 1 ? STRIDES : [1]).map(stride => {
    const count = countFor(shape, names.length);
    const values = truth.map(value =>
      stride === 1
        ? steps(first, count)
        : steps(
            stride + Number(value % BigInt(stride)),
            Math.max(FEWEST_VALUES, Math.ceil(count / Math.sqrt(stride))),
            stride,
          ),
    );
    return {
      names,
      choices: product(values).filter(choice => order(choice) === order(truth)),
      tested: [truth],
      bounds: [],
    };
  });
}
