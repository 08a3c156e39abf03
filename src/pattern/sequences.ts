// Recognises a sparse, increasing sequence of heaps, such as the losing ones or those at which a run begins: a quadratic
// (0, 1, 4, 9, …), a linear recurrence with or without rounding (1, 2, 3, 5, 8, …), or repeated squaring (2, 4, 16, …).
import { Budget } from '../core/budget.js';
import { type PhraseValue, phrase } from '../core/phrase.js';
import { byCost } from './cost.js';
import { compile } from './evaluate.js';
import { firstPassing } from './numbers.js';
import { squareRoot } from './routines.js';
import {
  affine,
  assign,
  binary,
  call,
  choice,
  type Operand,
  over,
  plus,
  type Routine,
  type Term,
  term,
  times,
} from './term.js';

/** The two functions by which a formula speaks of a sequence. */
interface SparseSequence {
  /** Whether n is a member. */
  readonly has: Routine;
  /** How many members are at most n. */
  readonly rank: Routine;
}

/** How many members a rule for the sequence must predict, beyond those that determine it. */
const SPARE_MEMBERS = 2;
/** How many of the last members are given as breakpoints. */
const LAST_MEMBERS = 12;
const SHOWN_MEMBERS = 6;

type Body = Pick<Routine, 'start' | 'loop' | 'result'>;

function sequenceOf(
  heaps: readonly number[],
  definition: PhraseValue,
  weight: number,
  breakpoints: Routine['breakpoints'],
  has: Body,
  rank: Body,
): SparseSequence {
  const members = heaps.slice(0, Math.max(SHOWN_MEMBERS, weight - 2)).join(', ');
  const legend = phrase`rank(n) is how many of ${members}, … (${definition}) are at most n`;
  return {
    has: {
      ...has,
      kind: 'routine',
      name: 'is_member',
      isTest: true,
      weight,
      breakpoints,
      show: n => phrase`${n} is one of ${members}, … (${definition})`,
      showNegated: n => phrase`${n} is not one of ${members}, … (${definition})`,
    },
    rank: { ...rank, kind: 'routine', name: 'rank', weight, breakpoints, legend },
  };
}

/** The names of `order` neighbouring members, the oldest first. */
const windowOf = (order: number): string[] => Array.from({ length: order }, (_, i) => `a${i}`);

/** Each member is `next`, a term in the `order` members before it. The routines walk the members, so those must rise quickly. */
function recurrentSequence(
  heaps: readonly number[],
  order: number,
  next: Term,
  text: string,
  weight: number,
): SparseSequence {
  const names = windowOf(order);
  const start = assign({ ...Object.fromEntries(names.map((name, i) => [name, heaps[i]])), fresh: 0 });
  const step = assign({ fresh: next, ...Object.fromEntries(names.map((name, i) => [name, names[i + 1] ?? 'fresh'])) });
  const [run, members] = [compile(next, names), heaps.slice(0, order).map(BigInt)];
  const breakpoints = (to: bigint): bigint[] => {
    while (members[members.length - 1] <= to) members.push(run(members.slice(-order), new Budget()));
    return members.filter(member => member <= to).slice(-LAST_MEMBERS - order);
  };
  const counting = [...step, ...assign({ total: plus('total', 1) })];
  return sequenceOf(
    heaps,
    text,
    weight,
    breakpoints,
    { start, loop: { test: binary('a0', '<', 'n'), step }, result: binary('a0', '==', 'n') },
    {
      start: [...start, ...assign({ total: 0 })],
      loop: { test: binary('a0', '<', plus('n', 1)), step: counting },
      result: term('total'),
    },
  );
}

/** a(k) = ⌊(weights[0]·a(k−1) + weights[1]·a(k−2) + … + offset) / divisor⌋ */
interface Recurrence {
  readonly weights: readonly number[];
  readonly offset: number;
  readonly divisor: number;
}

const LONGEST_LAG = 16;
const LARGEST_DIVISOR = 64;
/** Recurrences with several weights are tried up to this order, and with weights up to this size. */
const [FULL_ORDER, LARGEST_WEIGHT] = [3, 4];

const weighted = (weights: readonly number[], heaps: readonly number[], k: number): number =>
  weights.reduce((sum, weight, i) => sum + weight * heaps[k - 1 - i], 0);

/** The recurrence with these weights, if exactly one offset makes it fit. */
function withOffset(heaps: readonly number[], weights: readonly number[], divisor: number): Recurrence | undefined {
  const unknowns = weights.filter(weight => weight !== 0).length + 1 + Math.ceil(Math.log2(divisor));
  if (heaps.length < weights.length + unknowns + SPARE_MEMBERS - (weights.length === 1 ? 1 : 0)) return undefined;
  let [least, most] = [-Infinity, Infinity];
  for (let k = weights.length; k < heaps.length && least <= most; k++) {
    const offset = divisor * heaps[k] - weighted(weights, heaps, k);
    [least, most] = [Math.max(least, offset), Math.min(most, offset + divisor - 1)];
  }
  return least === most ? { weights, offset: least, divisor } : undefined;
}

function* weightLists(order: number): Generator<number[]> {
  if (order === 0) return yield [];
  for (const rest of weightLists(order - 1)) for (let w = -LARGEST_WEIGHT; w <= LARGEST_WEIGHT; w++) yield [...rest, w];
}

/** Weights and divisors worth trying. */
function* proposals(heaps: readonly number[]): Generator<[weights: number[], divisor: number]> {
  const last = heaps.length - 1;
  for (let lag = 1; lag <= Math.min(LONGEST_LAG, last - 2); lag++) {
    const zeros = new Array<number>(lag - 1).fill(0);
    const ratio = (heaps[last] - heaps[lag]) / (heaps[last - lag] - heaps[0]);
    for (let divisor = 1; divisor <= LARGEST_DIVISOR; divisor++) {
      const weight = Math.round(ratio * divisor);
      const isNear =
        Math.abs(weight * heaps[last - lag] - weight * heaps[0] - divisor * (heaps[last] - heaps[lag])) < divisor;
      if (weight > divisor && isNear) yield [[...zeros, weight], divisor];
    }
    if (lag > 1) yield [[1, ...zeros.slice(1), 1], 1];
  }
  // Differences obey the recurrence without its offset, so the last ones give the first weight from the others.
  const gaps = [0, 1, 2, 3].map(back => heaps[last - back] - heaps[last - back - 1]);
  for (let order = 2; order <= FULL_ORDER; order++) {
    for (const rest of weightLists(order - 1)) {
      const lead = rest.reduce((left, weight, i) => left - weight * gaps[i + 2], gaps[0]) / gaps[1];
      if (Number.isInteger(lead) && Math.abs(lead) <= LARGEST_WEIGHT) yield [[lead, ...rest], 1];
    }
  }
}

/** Whether it rises ever faster, so that a few steps reach any heap. A polynomial would take a loop of √n steps. */
function isExponential({ weights, offset, divisor }: Recurrence, heaps: readonly number[]): boolean {
  const [members, far] = [[...heaps], 2 ** 200];
  while (members.length < heaps.length + 4096 && members[members.length - 1] < far) {
    const next = Math.floor((weighted(weights, members, members.length) + offset) / divisor);
    if (next <= members[members.length - 1]) return false;
    members.push(next);
  }
  return members[members.length - 1] >= far;
}

function recurrenceText({ weights, offset, divisor }: Recurrence): string {
  const parts = [...weights.map((weight, i) => ({ weight, name: `a(k-${i + 1})` })), { weight: offset, name: '' }];
  const sum = parts
    .filter(({ weight }) => weight !== 0)
    .map(({ weight, name }, i) => {
      const sign = i > 0 ? (weight < 0 ? ' - ' : ' + ') : weight < 0 ? '-' : '';
      return `${sign}${name && Math.abs(weight) === 1 ? '' : Math.abs(weight)}${name}`;
    })
    .join('');
  return `a(k) = ${divisor === 1 ? sum : `⌊(${sum})/${divisor}⌋`}`;
}

/** A large divisor is charged for, since with one a ratio and an offset can fit almost any few heaps. */
function weightOf({ weights, offset, divisor }: Recurrence): number {
  return weights.length + weights.filter(Boolean).length + Number(offset !== 0) + Math.ceil(Math.log2(divisor)) + 1;
}

function fromRecurrence(recurrence: Recurrence, heaps: readonly number[]): SparseSequence {
  const { weights, offset, divisor } = recurrence;
  const newestFirst = windowOf(weights.length).reverse();
  const sum = weights.reduce<Operand>((rest, weight, i) => plus(rest, times(weight, newestFirst[i])), 0);
  return recurrentSequence(
    heaps,
    weights.length,
    over(plus(sum, offset), divisor),
    recurrenceText(recurrence),
    weightOf(recurrence),
  );
}

function linearSequence(heaps: readonly number[]): SparseSequence | undefined {
  const fitting: Recurrence[] = [];
  for (const [weights, divisor] of proposals(heaps)) {
    const recurrence = withOffset(heaps, weights, divisor);
    if (recurrence) fitting.push(recurrence);
  }
  const simplest = byCost(fitting, weightOf).find(recurrence => isExponential(recurrence, heaps));
  return simplest && fromRecurrence(simplest, heaps);
}

const SHIFTS = [0, 1, -1];

/** Squares, triangular numbers and their like: 2·a(k) = rise·k² + slope·k + 2·a(0), solved for k by a square root. */
function quadraticSequence(heaps: readonly number[]): SparseSequence | undefined {
  const rise = heaps[2] - 2 * heaps[1] + heaps[0];
  const slope = 2 * (heaps[1] - heaps[0]) - rise;
  if (heaps.length <= 3 + SPARE_MEMBERS || rise <= 0) return undefined;
  if (heaps.some((heap, k) => 2 * (heap - heaps[0]) !== rise * k * k + slope * k)) return undefined;
  const early = binary('n', '<', heaps[0]);
  const root = call(squareRoot(), affine(8 * rise, 'n', slope * slope - 8 * rise * heaps[0]));
  const start = assign({ k: choice(early, 0, over(plus(root, -slope), 2 * rise)) });
  const has = binary(binary('k', '*', affine(rise, 'k', slope)), '==', affine(2, 'n', -2 * heaps[0]));
  const definition = phrase`each gap is ${rise} more than the last`;
  const member = (k: bigint): bigint => (k * (BigInt(rise) * k + BigInt(slope))) / 2n + BigInt(heaps[0]);
  const breakpoints = (to: bigint): bigint[] => {
    const past = firstPassing(0n, to, k => member(k) > to);
    return Array.from({ length: Math.min(LAST_MEMBERS, Number(past)) }, (_, i) => member(past - 1n - BigInt(i)));
  };
  return sequenceOf(
    heaps,
    definition,
    4,
    breakpoints,
    { start, result: has },
    { start, result: choice(early, 0, plus('k', 1)) },
  );
}

/** Each member is about the square of the last, as where a move takes a square root. */
function squaringSequence(heaps: readonly number[]): SparseSequence | undefined {
  if (heaps.length <= 2 + SPARE_MEMBERS) return undefined;
  const offsetFor = (shift: number, k: number): number => heaps[k] - (heaps[k - 1] + shift) ** 2;
  const shift = SHIFTS.find(tried => heaps.every((_, k) => k === 0 || offsetFor(tried, k) === offsetFor(tried, 1)));
  if (shift === undefined) return undefined;
  const [root, offset] = [plus('a0', shift), offsetFor(shift, 1)];
  const signed = (number: number): string => (number === 0 ? '' : ` ${number < 0 ? '-' : '+'} ${Math.abs(number)}`);
  const text = `a(k) = ${shift === 0 ? 'a(k-1)' : `(a(k-1)${signed(shift)})`}²${signed(offset)}`;
  return recurrentSequence(heaps, 1, plus(binary(root, '*', root), offset), text, 5);
}

const MOST_SKIPPED = 6;
/** Once a sequence this simple is found, no more heaps are skipped in search of a simpler one. */
const SIMPLE_WEIGHT = 4;
const LEAST_SPREAD = 1.1;
/** The steps charged for trying every recurrence on one list of heaps. */
const STEPS_PER_TRY = 1000;

/** Whether the gaps grow: the later half of the heaps spans more than the half before. */
function spreadOut(heaps: readonly number[]): boolean {
  const [last, half] = [heaps.length - 1, (heaps.length - 1) >> 1];
  return heaps[last] - heaps[last - half] > LEAST_SPREAD * (heaps[last - half] - heaps[last - 2 * half]);
}

/** Sequences, each simpler than the last, that give all the heaps but the first `skipped`. */
export function* sequencesThrough(
  heaps: readonly number[],
  budget: Budget,
): Generator<SparseSequence & { readonly skipped: number }> {
  let lightest = spreadOut(heaps) ? Infinity : 0;
  for (let skipped = 0; skipped <= Math.min(MOST_SKIPPED, heaps.length / 2) && lightest > SIMPLE_WEIGHT; skipped++) {
    budget.tick(STEPS_PER_TRY + heaps.length);
    const members = heaps.slice(skipped);
    const found = quadraticSequence(members) ?? linearSequence(members) ?? squaringSequence(members);
    if (!found || found.has.weight >= lightest) continue;
    lightest = found.has.weight;
    yield { ...found, skipped };
  }
}
