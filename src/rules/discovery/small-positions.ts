// Solves the small positions of a user's rule exactly, as examples for a formula. They are our own choice, so one at
// which the rule fails, or whose play seems not to end, is left out.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { take } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { seededRandom } from '../../core/random.js';
import { codePoints, lengthOf, type Shape } from '../../core/shape.js';
import { type Example, keyOf } from '../../pattern/grammar/examples.js';
import type { ValueOrOutcome } from '../../pattern/term.js';
import { DepthFirstSearch } from '../../search/depth-first.js';
import { HeapTable } from '../../search/heap-table.js';
import { isInDomain } from '../../search/normal-play.js';
import { PositionMoves } from '../../search/position-moves.js';
import { searchFor } from '../../search/searches.js';
import type { UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import { CallMeter } from '../far/call-meter.js';
import { entriesOf, stateWith } from '../shape.js';
import { type Box, randomRow, randomWord, roundsOf, shellOf, shellSize, stretched } from './boxes.js';
import { attemptFor, type TableBound } from './table-growth.js';
import { type Variation, withParameters } from './variation.js';

export interface SolvedPositions {
  /** The smaller positions, from the smallest up, to which a formula is fitted. */
  readonly fitted: Example[];
  /** Longer lists, larger entries and larger parameters, which it must then predict. */
  readonly heldOut: Example[];
  /** The largest entry up to which the table is whole, or for lists is at least sampled; for strings, the length. */
  readonly side: number;
  /** The largest entry or length of any example. */
  readonly reach: number;
  /** The first fault of the rule. */
  readonly fault: InputError | undefined;
}

/** The exact method for one choice of the parameters. */
interface Solver {
  /** The value, or of outcomes 1 for a loss. Undefined where the rule would not return. */
  target(state: unknown, of: ValueOrOutcome, budget: Budget): number | undefined;
  /** Where a winning move leads, if the search has found one. */
  lossAfter(state: unknown, budget: Budget): unknown;
  options(state: unknown, budget: Budget): Iterable<unknown>;
  stepsPerOption(state: unknown): number;
  /** Whether the rule soon gives its first option. One that returns a list makes all of it first. */
  startsSoon(state: unknown): boolean;
}

type AnyRule = UserHeapRule | UserPositionRule;

/** A heap's options are only indexed, where those of a search are looked up. */
const HEAP_OPTION = 0.2;
/** A rule may loop for ever where an entry is 0, so its first calls are counted before they are made. */
const [METERED_CALLS, METERED_STEPS] = [24, 100_000];

function heapSolver(rule: UserHeapRule): Solver {
  const table = new HeapTable(rule);
  return {
    target(state, of, budget) {
      table.extend(Number(state), budget);
      return of === 'values' ? table.values[Number(state)] : Number(table.values[Number(state)] === 0);
    },
    lossAfter: () => undefined,
    options: () => [],
    stepsPerOption: () => HEAP_OPTION,
    startsSoon: () => true,
  };
}

function positionSolver(rule: UserPositionRule, isMetered: boolean): Solver {
  const [moves, meter] = [new PositionMoves(rule), new CallMeter(rule)];
  const search = searchFor(moves);
  let metered = isMetered ? METERED_CALLS : 0;
  return {
    target(state, of, budget) {
      if (metered > 0 && !meter.affords(state, METERED_STEPS)) return undefined;
      metered--;
      return of === 'values' ? search.value(state, budget) : Number(search.hasValue(state, 0, budget));
    },
    lossAfter(state, budget) {
      if (!(search instanceof DepthFirstSearch)) return undefined;
      for (const next of moves.results('moves', state, budget)) if (search.isKnownLoss(next, budget)) return next;
      return undefined;
    },
    options: (state, budget) => moves.results('moves', state, budget),
    stepsPerOption: state => (meter.affords(state, METERED_STEPS) ? meter.stepsPerOption(state) : 1),
    startsSoon: state => meter.affords(state, METERED_STEPS, 1),
  };
}

/** The positions of one length under one choice of the parameters. */
interface Series {
  readonly choice: number;
  /** The last box that was finished. */
  side: number;
  spent: number;
  faults: number;
  readonly examples: Example[];
}

/** A box is solved whole if it has no more new positions than the first number, and else the second are drawn. */
const SHELLS = { number: [Infinity, 0], tuple: [40_000, 5000], list: [400, 200], string: [600, 400] };
/** With parameters, one heap goes this many times as far as their sum. */
const HEAPS_PER_PARAMETER = 16;
/** No series takes more than this many times an even share of the effort. */
const MOST_SHARES = 3;
const MOST_FAULTS = 300;
/** A narrow domain refuses most random positions. */
const DRAWS_PER_EXAMPLE = 8;
/** So many options of a counterexample are solved. It must be short, since one call may try every subset of a list. */
const [MOST_AROUND, LONGEST_AROUND] = [2000, 21];
/** Entries, lengths and parameters past this share of the largest are held out. */
const FITTED_SHARE = 0.76;
/** Tuples with one large entry go this far, and get this share of the effort. */
const [LONGEST_THIN, THIN_SHARE, THIN_PER_SIDE] = [256, 0.25, 24];

/** So many positions are stretched, with this share of the effort. One may take this many times an even part of it. */
const [OUTLIERS, OUTLIER_SHARE, MOST_PARTS] = [1200, 0.15, 24];

/** The tables of one rule. That of the outcomes goes on from what the search for values has learnt. */
export class SmallPositions {
  private readonly rules: readonly AnyRule[];
  private readonly solvers: readonly Solver[];
  private readonly shape: Shape;
  private readonly variation: Variation;
  private readonly random = seededRandom(0n);
  private fault: InputError | undefined;

  constructor(rule: AnyRule, shape: Shape, variation: Variation) {
    this.rules = variation.choices.map(choice => withParameters(rule, variation.names, choice));
    this.solvers = this.rules.map((own, i) => ('heap' in own ? heapSolver(own) : positionSolver(own, i < 2)));
    this.shape = shape;
    this.variation = variation;
  }

  solve(of: ValueOrOutcome, { to, seconds, effort: most = Infinity }: TableBound, budget: Budget): SolvedPositions {
    const effort = Math.min(most, of === 'values' ? EFFORT.smallValues : EFFORT.smallOutcomes);
    const [all, thin] = [new Map<string, Series>(), [] as Example[]];
    const isBounded = seconds !== undefined || (to !== undefined && lengthOf(this.shape) !== undefined);
    const grow = (child: Budget): void => this.grow(all, of, to, isBounded ? Infinity : effort, child);
    if (seconds === undefined) grow(budget);
    else attemptFor(seconds, budget, grow);
    const series = [...all.values()].filter(({ examples }) => examples.length > 0);
    const side = series.reduce(
      (most, own) => Math.max(most, this.shape.kind === 'string' ? own.examples[0].entries.length : own.side),
      0,
    );
    if (this.shape.kind === 'tuple') thin.push(...this.thinTuples(of, side, THIN_SHARE * effort, budget));
    const { fitted, heldOut } = this.divide(series);
    const sizes = this.shape.kind === 'string' ? [] : thin.map(({ entries }) => Math.max(...entries));
    return {
      fitted,
      heldOut: [...heldOut, ...thin, ...this.outliers(of, fitted, OUTLIER_SHARE * effort, budget)],
      side,
      reach: Math.max(side, ...sizes),
      fault: this.fault,
    };
  }

  /** A position beyond the table and its options, as far as a small effort solves them. None if parameters vary. */
  around(entries: readonly Integer[] | undefined, of: ValueOrOutcome, budget: Budget): Example[] {
    const [[rule], [solver], found] = [this.rules, this.solvers, [] as Example[]];
    if (!entries || this.variation.names.length > 0) return found;
    if (
      this.shape.kind !== 'string' &&
      (entries.length > LONGEST_AROUND || entries.some(entry => entry > LONGEST_THIN))
    )
      return found;
    const state = stateWith(entries, this.shape, rule);
    budget.attempt((THIN_SHARE * EFFORT.smallOutcomes) / solver.stepsPerOption(state), child => {
      for (const position of [state, ...take(solver.options(state, child), MOST_AROUND)]) {
        const row = entriesOf(position, this.shape)?.map(Number);
        const target = row?.length ? this.targetOf({ choice: 0, faults: 0 }, row, of, child) : undefined;
        if (row && target !== undefined) found.push({ parameters: [], entries: row, target });
      }
    });
    return found;
  }

  private grow(
    all: Map<string, Series>,
    of: ValueOrOutcome,
    to: number | undefined,
    effort: number,
    budget: Budget,
  ): void {
    const { shape, variation } = this;
    const seen = new Set<string>();
    let spent = 0;
    for (const boxes of roundsOf(shape, to)) {
      const share = Math.min(1, MOST_SHARES / (variation.choices.length * (shape.kind === 'list' ? 12 : 1))) * effort;
      for (const box of boxes) {
        for (const [choice, values] of variation.choices.entries()) {
          const name = `${choice} ${box.length}`;
          const series = all.get(name) ?? { choice, side: -1, spent: 0, faults: 0, examples: [] };
          all.set(name, series);
          const sum = values.reduce((total, value) => total + value, 4);
          const isFarEnough =
            shape.kind === 'number' &&
            values.length > 0 &&
            to === undefined &&
            series.side >= HEAPS_PER_PARAMETER * sum;
          const left = Math.min(effort - spent, share - series.spent);
          if (box.side <= series.side || left <= 0 || series.faults > MOST_FAULTS || isFarEnough) continue;
          budget.check({ unit: phrase`positions`, done: seen.size });
          const cost = this.fill(series, box, of, seen, left, budget);
          series.spent += cost;
          spent += cost;
        }
      }
    }
  }

  /** Adds the new positions of a box, and gives what that cost. */
  private fill(
    series: Series,
    box: Box,
    of: ValueOrOutcome,
    seen: Set<string>,
    effort: number,
    budget: Budget,
  ): number {
    const { shape, variation, random } = this;
    const [rule, solver, parameters] = [this.rules, this.solvers, variation.choices].map(
      items => items[series.choice],
    ) as [AnyRule, Solver, number[]];
    const letters = shape.kind === 'string' ? codePoints(shape.alphabet) : undefined;
    const [whole, drawn] = SHELLS[shape.kind].map(count => Math.ceil(count / Math.sqrt(variation.choices.length)));
    // The families for pairs need a table without holes.
    const isWhole =
      shellSize(box, series.side) <= whole || (box.length === 2 && shape.kind === 'tuple' && parameters.length === 0);
    const enough = series.examples.length + drawn;
    function* drawnRows(): Generator<number[]> {
      for (let draws = 0; draws < DRAWS_PER_EXAMPLE * drawn && series.examples.length < enough; draws++)
        yield (letters ? randomWord : randomRow)(box, random);
    }
    const rows = isWhole ? shellOf(box, series.side) : drawnRows();
    const add = (entries: readonly number[], child: Budget): number | undefined => {
      const key = keyOf({ parameters, entries });
      if (seen.has(key)) return undefined;
      const target = this.targetOf(series, entries, of, child);
      if (target !== undefined) series.examples.push({ parameters, entries, target });
      seen.add(key);
      return target;
    };
    const spelt = (row: readonly number[]): readonly number[] => (letters ? row.map(place => letters[place]) : row);
    const typical = Array.from({ length: box.length }, (_, i) => Math.max(box.side - (i % 2), 0));
    const [weight, before] = [solver.stepsPerOption(stateWith(spelt(typical), shape, rule)), budget.steps];
    const isDone = budget.attempt(effort / weight, child => {
      for (const row of rows) {
        const entries = spelt(row);
        const target = add(entries, child);
        if (series.faults > MOST_FAULTS) return false;
        // Losing positions are rare among random ones, and a winning move leads to one.
        if (isWhole || target === undefined || (target === 0) === (of === 'values')) continue;
        const next = entriesOf(solver.lossAfter(stateWith(entries, shape, rule), child), shape);
        if (next?.length === box.length) add(next.map(Number), child);
      }
      return true;
    });
    if (isDone) series.side = box.side;
    else if (isWhole && !letters)
      series.side = Math.max(series.side, Math.max(...(series.examples.at(-1)?.entries ?? [0])) - 1);
    return isDone === undefined ? effort : weight * (budget.steps - before);
  }

  private targetOf(
    series: Pick<Series, 'choice' | 'faults'>,
    entries: readonly number[],
    of: ValueOrOutcome,
    budget: Budget,
  ): number | undefined {
    const rule = this.rules[series.choice];
    const state = stateWith(entries, this.shape, rule);
    budget.tick(4);
    try {
      return isInDomain(rule, state) ? this.solvers[series.choice].target(state, of, budget) : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault ??= error;
      series.faults++;
      return undefined;
    }
  }

  /** Tuples with one entry far beyond the box, and the others small. */
  private thinTuples(of: ValueOrOutcome, side: number, effort: number, budget: Budget): Example[] {
    const [{ shape, variation, random }, found] = [this, [] as Example[]];
    const length = lengthOf(shape) as number;
    const small = { length, side: Math.max(2, Math.min(length, Math.floor(side / 2))) };
    const weight = this.solvers[0].stepsPerOption(stateWith(new Array(length).fill(small.side), shape, this.rules[0]));
    budget.attempt(effort / weight, child => {
      for (let large = side + 1; large <= LONGEST_THIN && side > 1; large += Math.ceil(large / 8)) {
        for (let i = 0; i < THIN_PER_SIDE; i++) {
          const series = { choice: Math.floor(random() * variation.choices.length), faults: 0 };
          const entries = randomRow(small, random).with(i % length, large - Math.floor((random() * large) / 8));
          const target = this.targetOf(series, entries, of, child);
          if (target !== undefined) found.push({ parameters: variation.choices[series.choice], entries, target });
        }
      }
    });
    return found;
  }

  /**
   * Small tuples and lists, stretched beyond the table. Where play branches widely the table has only tiny entries, on
   * which many a wrong formula agrees with the right one; yet some large positions are still quick to solve.
   */
  private outliers(of: ValueOrOutcome, fitted: readonly Example[], effort: number, budget: Budget): Example[] {
    const [{ shape, variation, random }, found] = [this, [] as Example[]];
    if ((shape.kind !== 'tuple' && shape.kind !== 'list') || fitted.length === 0) return found;
    const weight = this.solvers[0].stepsPerOption(stateWith(fitted[fitted.length >> 1].entries, shape, this.rules[0]));
    const end = budget.steps + effort / weight;
    for (let i = 0; i < OUTLIERS && budget.steps < end; i++) {
      const entries = stretched(fitted[Math.floor(fitted.length * random() ** 3)].entries, random);
      const series = { choice: Math.floor(random() * variation.choices.length), faults: 0 };
      if (Math.max(...entries) > LONGEST_THIN) continue;
      if (!this.solvers[series.choice].startsSoon(stateWith(entries, shape, this.rules[series.choice]))) {
        budget.tick(METERED_STEPS / weight);
        continue;
      }
      const target = budget.attempt((MOST_PARTS * effort) / weight / OUTLIERS, child =>
        this.targetOf(series, entries, of, child),
      );
      if (target !== undefined) found.push({ parameters: variation.choices[series.choice], entries, target });
    }
    return found;
  }

  private divide(series: readonly Series[]): Pick<SolvedPositions, 'fitted' | 'heldOut'> {
    const { shape, variation } = this;
    const longest = Math.max(...series.map(({ examples }) => examples[0].entries.length));
    const largest = Math.max(...variation.choices.flat());
    const [fitted, heldOut]: [example: Example, size: number][][] = [[], []];
    for (const { examples, choice } of series) {
      const { length } = examples[0].entries;
      const tops = examples.map(({ entries }) => (shape.kind === 'string' ? 1 : Math.max(...entries)));
      const top = tops.reduce((most, own) => Math.max(most, own));
      const isLong = !lengthOf(shape) && length > Math.max(4, FITTED_SHARE * longest);
      const isLarge =
        variation.choices.length > 5 && Math.max(...variation.choices[choice]) > Math.max(4, FITTED_SHARE * largest);
      for (const [i, example] of examples.entries()) {
        const size =
          length * Math.log2(1 + tops[i]) +
          length / 2 +
          Math.log2(example.parameters.reduce((sum, value) => sum + value, 1));
        (isLong || isLarge || tops[i] > Math.max(3, FITTED_SHARE * top) ? heldOut : fitted).push([example, size]);
      }
    }
    const ordered = (pairs: [Example, number][]): Example[] =>
      pairs.sort((a, b) => a[1] - b[1]).map(([example]) => example);
    return { fitted: ordered(fitted), heldOut: ordered(heldOut) };
  }
}
