// Writes one long period as a few stretches, as an editorial would: 1 ≤ r ≤ 1234, or ⌊r/7⌋ mod 2 if r < 1000, else 2.
// A stretch is made of blocks of equal values, which either repeat a cycle or rise by one.
import { byCost, termCost } from '../cost.js';
import { gcd } from '../numbers.js';
import { binary, choice, literal, over, plus, type Term, tabulate, truth, type ValueOrOutcome } from '../term.js';

interface Stretch {
  readonly start: number;
  /** The first index past it. */
  readonly end: number;
  /** The length of a block. */
  readonly width: number;
  /** Where its first block would start if it were whole. */
  readonly origin: number;
  /** How many blocks make a cycle: 1 for a constant, and 0 where they rise. */
  readonly cycle: number;
}

const MOST_STRETCHES = 16;
const LONGEST_CYCLE = 64;
const SHORT_CYCLES = Array.from({ length: LONGEST_CYCLE - 1 }, (_, i) => i + 2);
/** A cycle this short reads best as a list. */
const LONGEST_LIST = 12;
/** A staircase must have this many steps, and a cycle must come round as often, or once less if its blocks are wide. */
const FEWEST_TURNS = 3;
/** A longer cycle is found only if it has fewer runs than this. It is then written as stretches itself. */
const RUNS_SEEN = 8;

/** The first index, from `from` on, whose entry is not `rise` more than the one `back` places before it. */
function endOfRepeat(table: readonly number[], from: number, back: number, rise: number): number {
  let end = from;
  while (end < table.length && table[end] === table[end - back] + rise) end++;
  return end;
}

/** The lengths of the first few runs of equal entries from `start`. */
function runLengths(table: readonly number[], start: number): number[] {
  const lengths: number[] = [];
  for (let from = start; from < table.length && lengths.length < RUNS_SEEN; from += lengths[lengths.length - 1])
    lengths.push(endOfRepeat(table, from + 1, 1, 0) - from);
  return lengths;
}

const totalOf = (lengths: readonly number[]): number => lengths.reduce((sum, length) => sum + length, 0);

/** The longest stretch from `start`. */
function stretchFrom(table: readonly number[], start: number, of: ValueOrOutcome): Stretch {
  // The first run may be cut short, so the later ones give the widths and the long cycles.
  const [first, ...later] = runLengths(table, start);
  let best: Stretch = { start, end: start + first, width: 1, origin: start, cycle: 1 };
  if (later.length === 0) return best;
  const common = Number(later.slice(0, 2).map(BigInt).reduce(gcd));
  const longCycles = later.map((_, i) => totalOf(later.slice(0, i + 1))).filter(length => length > LONGEST_CYCLE);
  // A staircase is written as a quotient, which is not defined below 0.
  const cycles = [...(of === 'values' && table[start] >= 0 ? [0] : []), ...SHORT_CYCLES];
  for (const width of new Set([first, later[0], common, 1])) {
    const origin = start + first - width * Math.ceil(first / width);
    let blocksEnd = width === 1 ? table.length : start + first;
    while (
      blocksEnd < table.length &&
      ((blocksEnd - origin) % width === 0 || table[blocksEnd] === table[blocksEnd - 1])
    )
      blocksEnd++;
    for (const cycle of width === 1 ? [...cycles, ...longCycles] : cycles) {
      const [back, rise] = cycle === 0 ? [width, 1] : [cycle * width, 0];
      // One that breaks where the best so far does is no longer, and need not be followed.
      if (best.end >= start + back && table[best.end] !== table[best.end - back] + rise) continue;
      if (origin + back >= table.length || table[origin + back] !== table[start] + rise) continue;
      const end = Math.min(endOfRepeat(table, start + back, back, rise), blocksEnd);
      const turns = cycle === 0 || width === 1 ? FEWEST_TURNS : FEWEST_TURNS - 1;
      if (end > best.end && end - origin >= turns * back) best = { start, end, width, origin, cycle };
    }
  }
  return best;
}

/** The table as stretches from left to right; undefined if it takes more than a few. O(n) for each stretch. */
export function stretchesOf(table: readonly number[], of: ValueOrOutcome): Stretch[] | undefined {
  const stretches: Stretch[] = [];
  for (let start = 0; start < table.length; start = stretches[stretches.length - 1].end) {
    if (stretches.push(stretchFrom(table, start, of)) > MOST_STRETCHES) return undefined;
  }
  return stretches;
}

function entryOf(
  table: readonly number[],
  { start, width, origin, cycle }: Stretch,
  index: Term,
  of: ValueOrOutcome,
): Term {
  if (cycle === 1) return literal(table[start], of);
  if (cycle === 0) return over(plus(index, table[start] * width - origin), width);
  const blocks = Array.from({ length: cycle }, (_, i) => table[Math.max(start, origin + i * width)]);
  // The blocks may be numbered from the stretch's own start, or from the start of the table.
  const numberings = [0, Math.max(0, Math.floor(origin / width))].flatMap(skipped => {
    const turned = blocks.map((_, i) => blocks[(i + cycle - (skipped % cycle)) % cycle]);
    const place = binary(over(plus(index, skipped * width - origin), width), '%', cycle);
    const inner = cycle > LONGEST_LIST ? stretchesOf(turned, of) : undefined;
    return [tabulate(turned, place, of), ...(inner ? [stretchTerm(turned, inner, place, of)] : [])];
  });
  return byCost(numberings, termCost)[0];
}

export function both(first: Term, second: Term): Term {
  if (first.kind === 'truth') return first.value ? second : first;
  return second.kind === 'truth' ? both(second, first) : binary(first, '&&', second);
}

export function either(first: Term, second: Term): Term {
  if (first.kind === 'truth') return first.value ? first : second;
  return second.kind === 'truth' ? either(second, first) : binary(first, '||', second);
}

/** The losses of each stretch, with its bounds. */
function losingTerm(table: readonly number[], stretches: readonly Stretch[], index: Term): Term {
  const cases = stretches.map(stretch => {
    const { start, end } = stretch;
    const after = start === 0 ? truth(true) : binary(index, '>', start - 1);
    const before = end === table.length ? truth(true) : binary(index, '<', end);
    const within = end === start + 1 ? binary(index, '==', start) : both(after, before);
    return both(within, entryOf(table, stretch, index, 'outcomes'));
  });
  return cases.reduce(either);
}

/** The entry of the table at `index`, by one case for each stretch. Values may have one more, `beyond` the table. */
export function stretchTerm(
  table: readonly number[],
  stretches: readonly Stretch[],
  index: Term,
  of: ValueOrOutcome,
  beyond?: Term,
): Term {
  if (of === 'outcomes') return losingTerm(table, stretches, index);
  const entries = [...stretches.map(stretch => entryOf(table, stretch, index, of)), ...(beyond ? [beyond] : [])];
  return entries.reduceRight((rest, entry, i) => {
    const { start, end } = stretches[i];
    return choice(end === start + 1 ? binary(index, '==', start) : binary(index, '<', end), entry, rest);
  });
}
