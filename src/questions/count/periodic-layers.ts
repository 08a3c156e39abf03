// The counts of values in a range of any size, from a proved period.
import type { Budget } from '../../core/budget.js';
import { greatest, least } from '../../core/enumerate.js';
import type { HeapDefinition, Period } from '../../heap/game.js';
import { blockAbove, type Layer, lengthened, plainLayer, provedChunks, type Range, tally } from './layers.js';

const BYTES_PER_CLASS = 100;
const MOST_LAYERS = 6;

/** The heaps of one residue class: `count` values, from `first` on in steps of the saltus. */
interface Progression {
  readonly first: bigint;
  readonly count: bigint;
}

/** `round` holds the values of one period from the preperiod on. */
function* progressions(round: Float64Array, cycle: Period, { from, to }: Range): Generator<Progression> {
  const [period, preperiod] = [BigInt(cycle.period), BigInt(cycle.preperiod)];
  for (let heap = from; heap < from + period && heap <= to; heap++) {
    const base = BigInt(round[Number((heap - preperiod) % period)]);
    yield { first: base + ((heap - preperiod) / period) * BigInt(cycle.saltus), count: (to - heap) / period + 1n };
  }
}

/** Without a saltus, every class has `rounds` heaps or one more. */
function periodicLayers(classes: Iterable<Progression>, rounds: bigint, head: Float64Array): Layer[] {
  const round = new Float64Array(head.length);
  for (const { first, count } of classes) {
    round[Number(first)]++;
    head[Number(first)] += Number(count - rounds);
  }
  return [plainLayer(head), plainLayer(round, rounds)];
}

/** The counts in the blocks that every class runs right through, from block 0 on until they repeat. */
function middleCounts(classes: readonly Progression[], saltus: number, size: number, budget: Budget): Float64Array[] {
  const byResidue = new Float64Array(saltus);
  for (const { first } of classes) byResidue[Number(first % BigInt(saltus))]++;
  let stride = 1;
  while (byResidue.some((count, residue) => count !== byResidue[(residue + stride * size) % saltus])) stride++;
  budget.require(stride * size * Float64Array.BYTES_PER_ELEMENT, `a saltus of ${saltus}`);
  return Array.from({ length: stride }, (_, block) =>
    new Float64Array(size).map((_, value) => byResidue[(block * size + value) % saltus]),
  );
}

/** With a saltus, the blocks at the two ends are counted value by value, and those between them repeat. */
function risingLayers(classes: readonly Progression[], saltus: number, head: Float64Array, budget: Budget): Layer[] {
  const [size, step] = [BigInt(head.length), BigInt(saltus)];
  const lastOf = ({ first, count }: Progression): bigint => first + (count - 1n) * step;
  const start = classes.map(({ first }) => first).reduce(greatest) / size + 1n;
  const end = greatest(start, classes.map(lastOf).reduce(least) / size);
  const middle = middleCounts(classes, saltus, head.length, budget);

  const blocks = new Map([[0n, head]]);
  const count = (value: bigint): void => {
    budget.tick();
    const counts = blocks.get(value / size) ?? new Float64Array(head.length);
    blocks.set(value / size, counts);
    counts[Number(value % size)]++;
  };
  for (const progression of classes) {
    const last = lastOf(progression);
    for (let value = progression.first; value <= last && value < start * size; value += step) count(value);
    for (let value = last; value >= end * size; value -= step) count(value);
  }
  const edges = [...blocks].map(([block, counts]) => ({ counts, weight: 1n, start: block, end: block + 1n }));
  const stride = BigInt(middle.length);
  const only = (residue: number): Layer['only'] => (stride > 1n ? { stride, residue: BigInt(residue) } : undefined);
  return [...edges, ...middle.map((counts, residue) => ({ counts, weight: 1n, start, end, only: only(residue) }))];
}

function roundOf(rules: HeapDefinition, { period, preperiod }: Period, budget: Budget): Float64Array {
  budget.require(period * BYTES_PER_CLASS, `a period of ${period} heaps`);
  const round = new Float64Array(period);
  let filled = 0;
  for (const values of provedChunks(rules, { from: BigInt(preperiod), to: BigInt(preperiod + period - 1) }, budget)) {
    for (let i = 0; i < values.length; i++) round[filled++] = Number(values[i]);
  }
  return round;
}

export function fromPeriod(rules: HeapDefinition, cycle: Period, { from, to }: Range, budget: Budget): Layer[] {
  const start = greatest(from, BigInt(cycle.preperiod));
  const early = from < start ? tally(rules, { from, to: start - 1n }, budget) : new Float64Array(1);
  const round = roundOf(rules, cycle, budget);
  const top = round.reduce((most, value) => Math.max(most, value), Math.max(early.length - 1, cycle.saltus));
  const head = lengthened(early, blockAbove(top, budget, MOST_LAYERS));
  const classes = progressions(round, cycle, { from: start, to });
  if (cycle.saltus > 0) return risingLayers([...classes], cycle.saltus, head, budget);
  return periodicLayers(classes, (to - start + 1n) / BigInt(cycle.period), head);
}
