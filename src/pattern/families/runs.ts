// Runs of equal values whose starts grow geometrically, or as squares do, and whose values have a simple shape.

import { lawsThrough } from '../laws/find.js';
import { list } from '../lists.js';
import { type Run, type Sample, withExceptions } from '../sample.js';
import { type Point, termsThrough } from '../shapes.js';
import { binary, call, type Formula, type Routine, term } from '../term.js';

/** Enough runs to tell any law that is tried. */
const MOST_RUNS = 200;
/** Laws are sought in machine numbers, which must hold their products. */
const LAST_START = 17_592_186_044_416n;

/** The first run gives only its value. */
export function* runFormulas(all: readonly Run[], sample: Sample): Generator<Formula> {
  const known = all.filter(({ start }) => start <= LAST_START).slice(0, MOST_RUNS);
  for (const { rank, skipped } of lawsThrough(
    known.slice(1).map(({ start }) => Number(start)),
    sample.budget,
  )) {
    const points = known.slice(skipped).map(({ value }, i): Point => [i, value]);
    for (const shape of termsThrough(points, call(rank, 'n'), sample.of, sample.budget)) {
      yield* withExceptions([{ term: shape }], 1, sample);
    }
  }
}

export function runs(sample: Sample): Iterable<Formula> {
  const { values, first } = sample;
  const found: Run[] = [];
  for (let heap = first; heap < values.length && found.length < MOST_RUNS; heap++) {
    if (values[heap] !== values[heap - 1]) found.push({ start: BigInt(heap), value: values[heap] });
  }
  sample.budget.tick(values.length >> 3);
  return runFormulas(found, sample);
}

/** The runs of wins and losses, with 1 for a loss. */
export function runsOfOutcomes(ofValues: readonly Run[]): Run[] {
  const all = ofValues.map(({ start, value }) => ({ start, value: Number(value === 0) }));
  return all.filter(({ value }, i) => value !== all[i - 1]?.value);
}

/** Runs of values that obey no law. The last is taken to go on. */
export function listedRuns(all: readonly Run[]): Formula {
  const routine: Routine = {
    kind: 'routine',
    name: 'run_value',
    weight: 2 * all.length,
    show: n => list(all.map(({ start, value }) => `${value} from ${start === 0n ? `${n} = 0` : start}`)),
    edges: () => all.map(({ start }) => start),
    cases: all.slice(1).map(({ start }, i) => [binary('n', '<', start), term(all[i].value)]),
    result: term(all[all.length - 1].value),
  };
  return { kind: 'formula', of: 'values', modulus: 1, clauses: [{ term: call(routine, 'n') }], exceptions: new Map() };
}
