// How many heaps of a range have each value. A range may hold 10^18 heaps and as many values, so the counts are kept as
// a sum of a few layers, each a short table repeated over whole blocks of values.
import type { Budget } from '../../core/budget.js';
import { greatest, least, sumOf } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { HeapDefinition, Period } from '../../heap/game.js';
import { chunksOf } from '../../heap/tables.js';
import { gcd } from '../../pattern/numbers.js';
import { lastOf, membersOf, type Progression, withStep } from './progressions.js';

/** For each block b in `start..end`, end excluded, `weight × counts[i]` heaps have the value `b × counts.length + i`. */
export interface Layer {
  readonly counts: Float64Array;
  readonly weight: bigint;
  readonly start: bigint;
  readonly end: bigint;
  /** Set where only the blocks of one residue count. All such layers have the same ends and stride. */
  readonly only?: { readonly stride: bigint; readonly residue: bigint };
}

/** Heaps `from..to`, ends included. */
export interface HeapRange {
  readonly from: bigint;
  readonly to: bigint;
}

const BYTES_PER_CLASS = 100;
const MOST_LAYERS = 6;
/** A progression of more values than this repeats in the layers. The others must lie near its ends. */
const FEW_VALUES = 1024n;
const LARGEST_BLOCK = 1_048_576n;
/** With blocks of that size, the sums in a transform then stay exact. */
const HEAVIEST = 1_073_741_824n;

export const plainLayer = (counts: Float64Array, weight = 1n): Layer => ({ counts, weight, start: 0n, end: 1n });

/** The least power of two above a value. All layers have this length. */
function blockAbove(value: number, budget: Budget, layers: number): number {
  let size = 1;
  while (size <= value && size <= budget.memory) size *= 2;
  budget.require(layers * size * Float64Array.BYTES_PER_ELEMENT, phrase`counting values up to ${value}`);
  return size;
}

function lengthened(counts: Float64Array, size: number): Float64Array {
  const longer = new Float64Array(size);
  longer.set(counts);
  return longer;
}

function* provedChunks(rules: HeapDefinition, { from, to }: HeapRange, budget: Budget): Generator<ArrayLike<Integer>> {
  for (const { values, checkedTo } of chunksOf(rules, from, to, budget, true)) {
    if (checkedTo === undefined) yield values;
    else throw new LimitError('out-of-reach', phrase`no proved count: values up to heap ${to} are only conjectured`);
  }
}

/** The counts of the range's values, heap by heap. */
export function countValues(rules: HeapDefinition, range: HeapRange, budget: Budget): Float64Array {
  let counts: Float64Array = new Float64Array(1);
  for (const values of provedChunks(rules, range, budget)) {
    for (let i = 0; i < values.length; i++) {
      const value = Number(values[i]);
      if (value >= counts.length) counts = lengthened(counts, blockAbove(value, budget, 1));
      counts[value]++;
    }
  }
  return counts;
}

/** The heaps of one residue class: `count` values, from `first` on in steps of the saltus, each `weight` times. */
type ResidueClass = Omit<Progression, 'step'>;

/** `round` holds the values of one period from the preperiod on. */
function* residueClasses(round: Float64Array, cycle: Period, { from, to }: HeapRange): Generator<ResidueClass> {
  const [period, preperiod] = [BigInt(cycle.period), BigInt(cycle.preperiod)];
  for (let heap = from; heap < from + period && heap <= to; heap++) {
    const base = BigInt(round[Number((heap - preperiod) % period)]);
    const first = base + ((heap - preperiod) / period) * BigInt(cycle.saltus);
    yield { first, count: (to - heap) / period + 1n, weight: 1n };
  }
}

/** Without a saltus, every class has `rounds` heaps or one more. */
function periodicLayers(classes: Iterable<ResidueClass>, rounds: bigint, head: Float64Array): Layer[] {
  const round = new Float64Array(head.length);
  for (const { first, count } of classes) {
    round[Number(first)]++;
    head[Number(first)] += Number(count - rounds);
  }
  return [plainLayer(head), plainLayer(round, rounds)];
}

/** The counts of a block that lies between the first and last value of every class: for block 0, 1, … until they repeat. */
function middleCounts(classes: readonly ResidueClass[], saltus: number, size: number, budget: Budget): Float64Array[] {
  const byResidue = new Float64Array(saltus);
  for (const { first, weight } of classes) byResidue[Number(first % BigInt(saltus))] += Number(weight);
  let stride = 1;
  while (byResidue.some((count, residue) => count !== byResidue[(residue + stride * size) % saltus])) stride++;
  budget.require(stride * size * Float64Array.BYTES_PER_ELEMENT, phrase`a saltus of ${saltus}`);
  return Array.from({ length: stride }, (_, block) =>
    new Float64Array(size).map((_, value) => byResidue[(block * size + value) % saltus]),
  );
}

/** With a saltus, the blocks at the two ends are counted value by value, as are the `strays`. Those between them repeat. */
function risingLayers(
  classes: readonly ResidueClass[],
  saltus: number,
  head: Float64Array,
  budget: Budget,
  strays: readonly Progression[] = [],
): Layer[] {
  const [size, step] = [BigInt(head.length), BigInt(saltus)];
  const lastIn = (residueClass: ResidueClass): bigint => lastOf({ ...residueClass, step });
  const start = classes.map(({ first }) => first).reduce(greatest) / size + 1n;
  const end = greatest(start, classes.map(lastIn).reduce(least) / size);
  const middle = middleCounts(classes, saltus, head.length, budget);

  const blocks = new Map([[0n, head]]);
  const count = (value: bigint, weight: bigint): void => {
    budget.tick();
    const counts = blocks.get(value / size) ?? new Float64Array(head.length);
    blocks.set(value / size, counts);
    counts[Number(value % size)] += Number(weight);
  };
  for (const residueClass of classes) {
    const [last, { weight }] = [lastIn(residueClass), residueClass];
    for (let value = residueClass.first; value <= last && value < start * size; value += step) count(value, weight);
    for (let value = last; value >= end * size; value -= step) count(value, weight);
  }
  for (const stray of strays) for (const value of membersOf(stray)) count(value, stray.weight);
  const edges = [...blocks].map(([block, counts]) => ({ counts, weight: 1n, start: block, end: block + 1n }));
  const stride = BigInt(middle.length);
  const only = (residue: number): Layer['only'] => (stride > 1n ? { stride, residue: BigInt(residue) } : undefined);
  return [...edges, ...middle.map((counts, residue) => ({ counts, weight: 1n, start, end, only: only(residue) }))];
}

function onePeriod(rules: HeapDefinition, { period, preperiod }: Period, budget: Budget): Float64Array {
  budget.require(period * BYTES_PER_CLASS, phrase`a period of ${period} heaps`);
  const round = new Float64Array(period);
  let filled = 0;
  for (const values of provedChunks(rules, { from: BigInt(preperiod), to: BigInt(preperiod + period - 1) }, budget)) {
    for (let i = 0; i < values.length; i++) round[filled++] = Number(values[i]);
  }
  return round;
}

/** The counts of a range of any size, from a proved period. */
export function fromPeriod(rules: HeapDefinition, cycle: Period, { from, to }: HeapRange, budget: Budget): Layer[] {
  const start = greatest(from, BigInt(cycle.preperiod));
  const early = from < start ? countValues(rules, { from, to: start - 1n }, budget) : new Float64Array(1);
  const round = onePeriod(rules, cycle, budget);
  const top = round.reduce((most, value) => Math.max(most, value), Math.max(early.length - 1, cycle.saltus));
  const head = lengthened(early, blockAbove(top, budget, MOST_LAYERS));
  const classes = residueClasses(round, cycle, { from: start, to });
  if (cycle.saltus > 0) return risingLayers([...classes], cycle.saltus, head, budget);
  return periodicLayers(classes, (to - start + 1n) / BigInt(cycle.period), head);
}

/** Where a move takes `least` to `most`, each period has `least` heaps of each value in turn, and may be of any length. */
export function fromTakes({ least, most }: NonNullable<HeapDefinition['takes']>, { from, to }: HeapRange): Layer[] {
  const period = least + most;
  const counts = Float64Array.of(1);
  const firstHeaps = (heaps: bigint, times: bigint): Layer[] => [
    { counts, weight: times * least, start: 0n, end: heaps / least },
    { counts, weight: times * (heaps % least), start: heaps / least, end: heaps / least + 1n },
  ];
  return [
    ...firstHeaps(period, (to + 1n) / period - from / period),
    ...firstHeaps((to + 1n) % period, 1n),
    ...firstHeaps(from % period, -1n),
  ].filter(({ weight, start, end }) => weight !== 0n && start < end);
}

/** The counts of values that rise as those of a period with a saltus do: in progressions that start and end together. */
export function fromProgressions(values: readonly Progression[], budget: Budget): Layer[] | undefined {
  const long = values.filter(({ count }) => count > FEW_VALUES);
  const strays = values.filter(({ count }) => count <= FEW_VALUES);
  if (long.length === 0 || sumOf(values.map(({ weight }) => weight)) > HEAVIEST) return undefined;
  const saltus = long.reduce((multiple, { step }) => (multiple * step) / gcd(multiple, step), 1n);
  const [low, high] = [values.map(({ first }) => first).reduce(least), values.map(lastOf).reduce(greatest)];
  const reach = [
    saltus,
    ...long.map(progression => greatest(progression.first - low, high - lastOf(progression))),
    ...strays.map(stray => least(lastOf(stray) - low, high - stray.first)),
  ].reduce(greatest);
  if (reach >= LARGEST_BLOCK) return undefined;
  budget.tick(Number(sumOf(long.map(({ step }) => saltus / step))));
  const classes = long.flatMap(progression => [...withStep(progression, saltus)]);
  const head = new Float64Array(blockAbove(Number(reach + saltus), budget, MOST_LAYERS));
  return risingLayers(classes, Number(saltus), head, budget, strays);
}
