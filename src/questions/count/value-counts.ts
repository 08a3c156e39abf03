import type { Budget } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { least } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import type { HeapDefinition, Period } from '../../heap/game.js';
import { digitSteps } from './digits.js';
import { type Layer, plainLayer, type Range, tally } from './layers.js';
import { fromPeriod } from './periodic-layers.js';

const MOST_HEAPS = 2n ** 30n;
// Up to here a table is quicker than looking for a period first.
const SMALL = 4096n;
const MOST_DIGIT_STEPS = 2n * 10n ** 7n;

/** Where a move takes `least` to `most`, each period has `least` heaps of each value in turn, and may be of any length. */
function fromTakes({ least, most }: NonNullable<HeapDefinition['takes']>, { from, to }: Range): Layer[] {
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

function provedPeriod(rules: HeapDefinition, to: bigint, budget: Budget): Period | undefined {
  const tableWillDo = to < MOST_HEAPS;
  try {
    const cycle = tableWillDo
      ? rules.period?.(Number(to), budget)
      : rules.period?.(undefined, budget.patience(PATIENCE.heap));
    return cycle?.certainty === 'proved' && cycle.preperiod + cycle.period <= to ? cycle : undefined;
  } catch (error) {
    if (tableWillDo && error instanceof LimitError && error.code === 'out-of-reach') return undefined;
    throw error;
  }
}

/** For a count of `heaps` heaps. Rests on computed values and proved periods only. */
export function valueCounts(rules: HeapDefinition, range: Range, heaps: bigint, budget: Budget): Layer[] {
  if (rules.takes) return fromTakes(rules.takes, range);
  const cycle = range.to > SMALL ? provedPeriod(rules, range.to, budget) : undefined;
  const layers = cycle && fromPeriod(rules, cycle, range, budget);
  const most = least(range.to - range.from, MOST_DIGIT_STEPS);
  if (layers && (!layers.some(({ only }) => only) || digitSteps(layers, heaps, most) < most)) return layers;
  if (range.to - range.from < MOST_HEAPS) return [plainLayer(tally(rules, range, budget))];
  const reason = cycle
    ? `a period with the saltus ${cycle.saltus} serves only for fewer heaps than ${heaps}`
    : `${rules.name} has no proved period`;
  throw new LimitError('out-of-reach', `no count: heap ${range.to} is beyond any table, and ${reason}`);
}
