// Finds formulas for long runs of equal values whose starts form a sparse sequence, as in g(n) = rank(n) mod 3, where
// rank(n) is how many of 1, 3, 7, 21, … are at most n.

import { phrase } from '../../core/phrase.js';
import { type Point, termsThrough } from '../fit.js';
import { type Sample, type ValueRun, withExceptions } from '../sample.js';
import { sequencesThrough } from '../sequences.js';
import { binary, call, type Formula, type Routine, term } from '../term.js';
import { list, math } from '../text.js';

/** Enough runs to recognise any of the sequences that are tried. */
const MOST_RUNS = 200;
/** Sequences are sought in machine numbers, which must hold their products. */
const LAST_START = 17_592_186_044_416n;

/** The start of the first run is only the start of the table, so it is no member of the sequence. */
export function* runFormulas(all: readonly ValueRun[], sample: Sample): Generator<Formula> {
  const known = all.filter(({ start }) => start <= LAST_START).slice(0, MOST_RUNS);
  for (const { rank, skipped } of sequencesThrough(
    known.slice(1).map(({ start }) => Number(start)),
    sample.budget,
  )) {
    const points = known.slice(skipped).map(({ value }, i): Point => [i, value]);
    for (const fitted of termsThrough(points, call(rank, 'n'), sample.of, sample.budget)) {
      yield* withExceptions([{ term: fitted }], 1, sample);
    }
  }
}

export function runs(sample: Sample): Iterable<Formula> {
  const { values, first } = sample;
  const found: ValueRun[] = [];
  for (let heap = first; heap < values.length && found.length < MOST_RUNS; heap++) {
    if (values[heap] !== values[heap - 1]) found.push({ start: BigInt(heap), value: values[heap] });
  }
  sample.budget.tick(values.length >> 3);
  return runFormulas(found, sample);
}

/** The runs of wins and losses, with 1 for a loss. */
export function runsOfOutcomes(ofValues: readonly ValueRun[]): ValueRun[] {
  const all = ofValues.map(({ start, value }) => ({ start, value: Number(value === 0) }));
  return all.filter(({ value }, i) => value !== all[i - 1]?.value);
}

/** A formula that lists the runs, for starts that follow no sequence. The last run is taken to go on for ever. */
export function listedRuns(all: readonly ValueRun[]): Formula {
  const routine: Routine = {
    kind: 'routine',
    name: 'run_value',
    weight: 2 * all.length,
    show: n => list(all.map(({ start, value }) => phrase`${value} from ${start === 0n ? math`${n} = 0` : start}`)),
    breakpoints: () => all.map(({ start }) => start),
    cases: all.slice(1).map(({ start }, i) => [binary('n', '<', start), term(all[i].value)]),
    result: term(all[all.length - 1].value),
  };
  return { kind: 'formula', of: 'values', modulus: 1, clauses: [{ term: call(routine, 'n') }], exceptions: new Map() };
}
