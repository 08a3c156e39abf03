// The heaps at which a rising line f(n) steps up take its new value, and the others repeat the whole sequence in order:
// the games in which a move takes at most a share of the heap (Levine, "Fractal sequences and restricted Nim"). One
// clause says it for any share, where residue classes would need as many as its denominator.
import { type Sample, withExceptions } from '../sample.js';
import { affine, binary, type Formula, over, plus, term } from '../term.js';
import { earliestCycle } from './period.js';

/** Below this, one clause for each class reads better. */
const LEAST_DENOMINATOR = 5;
/** How far the repeated heap may lie from n − f(n). */
const LONGEST_LAG = 256;

/** The greatest value so far, at each heap. */
function records(values: Float64Array): Float64Array {
  let most = 0;
  return values.map(value => {
    most = Math.max(most, value || 0);
    return most;
  });
}

export function* interleavings(sample: Sample): Generator<Formula> {
  const { values, first, prefix, of } = sample;
  if (of === 'outcomes') return;
  sample.budget.tick(values.length);
  const heights = records(values);
  const { period, preperiod, saltus } = earliestCycle({ ...sample, values: heights }, prefix - first);
  if (period < LEAST_DENOMINATOR || saltus <= 0 || saltus >= period || preperiod + period > prefix) return;
  let offset = -Infinity;
  for (let heap = prefix - period; heap < prefix; heap++)
    offset = Math.max(offset, period * heights[heap] - saltus * heap);
  const line = affine(saltus, 'n', offset);
  const height = over(line, period);
  const rest = binary(line, '%', period);
  const unless = { test: saltus === 1 ? binary(rest, '==', 0) : binary(rest, '<', saltus), term: height };
  const repeater = heights.findLastIndex((most, heap) => most === heights[heap - 1]);
  for (let lag = -LONGEST_LAG; lag <= LONGEST_LAG; lag++) {
    if (values[repeater - heights[repeater] - lag] !== values[repeater]) continue;
    yield* withExceptions([{ unless, term: term('g'), from: plus(binary('n', '-', height), -lag) }], 1, sample);
  }
}
