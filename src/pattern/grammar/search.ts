// The search for the shortest formula on a tuple, a list, a string, or a position with parameters. One grammar serves
// all: features of the position (features.ts), operations on them (operations.ts), tests (conditions.ts) and a few
// cases (cases.ts). A formula is fitted to a small sample, and each example that it then gets wrong joins the sample.
import type { Budget } from '../../core/budget.js';
import { arranged, evaluator, Undefined } from '../evaluate.js';
import { substitute } from '../rewrite.js';
import { type Arrangement, type PositionFormula, type Term, term, variablesOf } from '../term.js';
import { outcomeAnswers, valueAnswers } from './answers.js';
import { bitsWhere } from './bit-rows.js';
import { CaseSearch } from './cases.js';
import { listConditions } from './conditions.js';
import { bitsOf, type Example, frameOf, keyOf, type Subject } from './examples.js';
import { type Feature, featuresOf } from './features.js';
import { ExampleSample } from './sample.js';
import { arrangementsOf, isOrderFree } from './symmetry.js';
import { type Listing, listTerms } from './terms.js';
import { worded } from './wording.js';

export interface Found {
  readonly formula: PositionFormula;
  /** By the grammar's own costs. */
  readonly cost: number;
}

/** One depth of the search. A deeper one is tried later. */
export interface Level extends Listing {
  /** About how many tests are listed. */
  readonly conditions: number;
  /** The level is tried only for a formula that may cost more than `least`, and finds none that costs `bound`. */
  readonly least: number;
  readonly bound: number;
  /** Its terms are harder to read than the last level's, so its formula must cost less than this share of theirs. */
  readonly share: number;
}

export const LEVELS: readonly Level[] = [
  { isPlain: true, terms: 400, conditions: 8_000, least: 0, bound: 30, share: 1 },
  { isPlain: true, terms: 2_000, conditions: 40_000, least: 10, bound: 48, share: 0.8 },
  { isPlain: false, terms: 3_000, conditions: 60_000, least: 10, bound: 48, share: 0.55 },
  { isPlain: false, terms: 16_000, conditions: 400_000, least: 16, bound: 60, share: 0.55 },
];

/** A formula up to this cost reads well as it is. */
export const PLAIN_COST = 24;

/** The first sample: the smallest examples, where the exceptions are, and so many of the others. */
const [SMALLEST, SPREAD] = [64, 288];
const [MOST_ROUNDS, ADDED_PER_ROUND] = [8, 32];
/** A formula must be this much shorter than the table, in bits: so many for each unit of its cost, and a margin. */
const [BITS_PER_COST, MARGIN] = [1.5, 16];
const FEWEST_EXAMPLES = 64;

/** At most `count` of the items, evenly spaced. */
function spreadOver<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  // The golden ratio's multiples follow no period that the items might have.
  return Array.from(
    { length: count },
    (_, i) => items[Math.floor(((i + ((i * 0.618034) % 1)) * items.length) / count)],
  );
}

/** The examples that the formula gets wrong, up to `most`. */
export function missesOf(
  formula: PositionFormula,
  examples: readonly Example[],
  most: number,
  budget: Budget,
): Example[] {
  const [run, misses] = [evaluator(formula), [] as Example[]];
  for (const example of examples) {
    budget.tick(8);
    try {
      if (Number(run(frameOf(example), budget)) === example.target) continue;
    } catch (error) {
      if (!(error instanceof Undefined)) throw error;
    }
    if (misses.push(example) >= most) break;
  }
  return misses;
}

/** The search on the examples in one arrangement. It keeps its sample from level to level. */
class ArrangedSearch {
  private readonly subject: Subject;
  private readonly arrangement: Arrangement | undefined;
  private readonly examples: Example[];
  private readonly features: readonly Feature[];
  private readonly sample: ExampleSample;
  private readonly budget: Budget;

  constructor(subject: Subject, given: readonly Example[], arrangement: Arrangement | undefined, budget: Budget) {
    budget.tick(8 * given.length);
    const images =
      arrangement && given.map(example => ({ ...example, entries: arranged(example.entries, arrangement) }));
    const examples = images ? [...new Map(images.map(image => [keyOf(image), image])).values()] : given;
    const isRow = subject.shape.kind === 'list' || subject.shape.kind === 'string';
    this.subject = subject;
    this.arrangement = arrangement;
    this.examples = [...examples];
    this.features = featuresOf(subject, isRow && isOrderFree(examples, budget));
    this.sample = new ExampleSample(subject, budget);
    this.budget = budget;
    // Losing positions may be rare, and yet they fill half of the sample.
    const isLoss = ({ target }: Example): boolean => (target === 0) === (subject.of === 'values');
    const rest = examples.slice(SMALLEST);
    const losing = spreadOver(rest.filter(isLoss), subject.of === 'values' ? SPREAD / 4 : SPREAD / 2);
    const winning = spreadOver(
      rest.filter(example => !isLoss(example)),
      SPREAD - losing.length,
    );
    for (const example of [...examples.slice(0, SMALLEST), ...losing, ...winning]) this.sample.add(example);
  }

  learn(example: Example): void {
    const image = this.arrangement ? { ...example, entries: arranged(example.entries, this.arrangement) } : example;
    this.examples.push(image);
    this.sample.add(image);
  }

  /** A formula that costs less than `most`, and gives every example. */
  fit(level: Level, most: number): Found | undefined {
    const { subject, arrangement, examples, sample, budget } = this;
    const [bits, surcharge] = [bitsOf(examples), arrangement?.cost ?? 0];
    // A constant needs no evidence beyond the number of examples.
    const bound = Math.min(most - surcharge, level.bound, bits === 0 ? 2 : (bits - MARGIN) / BITS_PER_COST);
    for (let round = 0; round < MOST_ROUNDS && bound > 0; round++) {
      const terms = listTerms(this.features, sample, level, bound, budget);
      const conditions = listConditions(terms, subject, sample.examples, level.conditions, bound, budget);
      const answers =
        subject.of === 'values'
          ? valueAnswers(terms, sample.examples, budget)
          : outcomeAnswers(conditions, sample.examples, budget);
      const fit = new CaseSearch(subject.of, conditions, answers, budget).solve(
        bitsWhere(sample.examples.length, () => true),
        bound,
      );
      if (!fit) return undefined;
      const { of, shape, parameters } = subject;
      const formula: PositionFormula = { kind: 'position', of, shape, parameters, term: fit.term(), exceptions: [] };
      const misses = missesOf(formula, examples, 8 * ADDED_PER_ROUND, budget);
      if (misses.length === 0) return { formula: { ...formula, arrangement }, cost: fit.cost + surcharge };
      for (const miss of spreadOver(misses, ADDED_PER_ROUND)) sample.add(miss);
    }
    return undefined;
  }
}

/** The search on one table of examples, which come from the smallest up. */
export class GrammarSearch {
  private readonly examples: Example[];
  private readonly searches: readonly ArrangedSearch[];
  private readonly budget: Budget;

  constructor(subject: Subject, examples: readonly Example[], budget: Budget) {
    const arrangements = arrangementsOf(subject, examples, budget);
    this.examples = [...examples];
    this.budget = budget;
    this.searches = (
      examples.length < FEWEST_EXAMPLES ? [] : arrangements.length === 1 ? arrangements : [undefined, ...arrangements]
    ).map(arrangement => new ArrangedSearch(subject, examples, arrangement, budget));
  }

  /** Adds examples that a formula got wrong. */
  learn(examples: readonly Example[]): void {
    this.examples.push(...examples);
    for (const search of this.searches) for (const example of examples) search.learn(example);
  }

  /** The cheapest formula found at this level that costs less than `bound`, and gives every example. */
  fit(level: Level, bound: number): Found | undefined {
    let best: Found | undefined;
    for (const search of this.searches) best = search.fit(level, best?.cost ?? bound) ?? best;
    if (!best) return undefined;
    const forms = [{ ...best.formula, arrangement: undefined }, best.formula].map(worded);
    const formula = forms.find(form => missesOf(form, this.examples, 1, this.budget).length === 0);
    return formula && { formula, cost: best.cost };
  }
}

/** The value of one heap as a term in the entry `x` of a list and in the parameters, for a sum of such heaps. */
export function heapTermInParameters(
  examples: readonly Example[],
  parameters: readonly string[],
  budget: Budget,
): Term | undefined {
  const subject: Subject = { of: 'values', shape: { kind: 'number' }, parameters, constants: [] };
  const found = new GrammarSearch(subject, examples, budget).fit(LEVELS[2], PLAIN_COST);
  const inList = [...variablesOf({ parameters, shape: { kind: 'list' } }), 'x'].map(term);
  return (
    found &&
    substitute(found.formula.term, Object.fromEntries(variablesOf(subject).map((name, i) => [name, inList[i]])))
  );
}
