// Fits the grammar to a rule's solved positions, level by level. Rules are often written for entries above 0, or for
// k ≥ 3, and are meaningless elsewhere; where no formula gives the whole table, one is sought without those edges.
import type { Budget } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { lengthOf } from '../../core/shape.js';
import { compile } from '../../pattern/evaluate.js';
import { type Example, frameOf, type Subject } from '../../pattern/grammar/examples.js';
import { type Found, GrammarSearch, type Level, missesOf, PLAIN_COST } from '../../pattern/grammar/search.js';
import { length, minimum, WHOLE } from '../../pattern/passes.js';
import { binary, coordinateNames, not, type PositionFormula, type Term, variablesOf } from '../../pattern/term.js';
import type { SolvedPositions } from './small-positions.js';

/** The grammar sees at most so many examples. Its formula is checked on all. */
const MOST_FITTED = 24_000;
/** Without so many held-out examples, a formula would have predicted nothing. */
const FEWEST_HELD_OUT = 24;
/** How often a formula is fitted at one level, each time with so many more examples that the last got wrong. */
const [MOST_FITS, MOST_LEARNT] = [4, 16];
/** An edge that a table has at all shows among so many of its smallest positions. */
const SMALLEST = 512;
/** A formula for the whole table may cost this much more than one without the edges. */
const EDGE_COST = 12;
const EDGE_PARAMETER = 2;

export const allOf = (tests: readonly Term[]): Term | undefined =>
  tests.length === 0 ? undefined : tests.reduce((all, test) => binary(all, '&&', test));

/** The edges that may be left out, each as the tests that the rest passes. */
function edgesOf(subject: Subject): Term[][] {
  const { shape, parameters } = subject;
  const entries = shape.kind === 'list' ? [minimum(WHOLE)] : coordinateNames(shape);
  const variables = variablesOf(subject).slice(0, parameters.length);
  const edges = [
    entries.map(entry => binary(entry, '>', 0)),
    lengthOf(shape) ? [] : [binary(length(WHOLE), '>', 1)],
    variables.slice(1).map((later, i) => not(binary(variables[i], '>', later))),
    variables.map(variable => binary(variable, '>', EDGE_PARAMETER)),
  ];
  return edges.filter(tests => tests.length > 0);
}

function within(
  edges: readonly Term[][],
  subject: Subject,
  examples: readonly Example[],
  budget: Budget,
): readonly Example[] {
  const scope = allOf(edges.flat());
  if (!scope) return examples;
  const run = compile(scope, variablesOf(subject));
  budget.tick(8 * examples.length);
  return examples.filter(example => run(frameOf(example), budget) === 1n);
}

/** The smallest, the losing, and an even share of the others. */
function thinned(examples: readonly Example[], { of }: Subject): readonly Example[] {
  if (examples.length <= MOST_FITTED) return examples;
  const [third, stride] = [MOST_FITTED / 3, Math.ceil((3 * examples.length) / MOST_FITTED) | 1];
  let losses = 0;
  return examples.filter(
    ({ target }, i) => i < third || i % stride === 0 || (of === 'outcomes' && target === 1 && losses++ < third),
  );
}

/** What the rule says of a formula far out. */
export interface FarJudge {
  passes(formula: PositionFormula): boolean;
  /** Positions that were solved where the rule contradicted the formula, if any were within reach. */
  examplesAgainst(formula: PositionFormula): readonly Example[];
}

/** The search within one scope, and the best formula that it has. */
class ScopedSearch {
  best: Found | undefined;
  private readonly subject: Subject;
  private readonly edges: readonly Term[][];
  private readonly table: SolvedPositions;
  private readonly budget: Budget;
  private search: GrammarSearch | undefined;

  constructor(subject: Subject, edges: readonly Term[][], table: SolvedPositions, budget: Budget) {
    this.subject = subject;
    this.edges = edges;
    this.table = table;
    this.budget = budget;
  }

  deepen(level: Level, bound: number, judge: FarJudge): void {
    const { subject, table, edges, budget } = this;
    const most = Math.min(bound, (this.best?.cost ?? Infinity) * level.share);
    if (
      most <= level.least ||
      within(edges, subject, table.heldOut.slice(0, MOST_FITTED), budget).length < FEWEST_HELD_OUT
    )
      return;
    this.search ??= new GrammarSearch(subject, thinned(within(edges, subject, table.fitted, budget), subject), budget);
    // Half of the held-out examples may correct a formula. The other half never do, so that it must predict them.
    const lent = [...table.fitted, ...table.heldOut.filter((_, i) => i % 2 === 0)];
    for (let tries = 0; tries < MOST_FITS; tries++) {
      const found = this.search.fit(level, most);
      if (!found) return;
      let misses = this.missesOf(found.formula, lent, edges);
      if (misses.length === 0) {
        if (this.missesOf(found.formula, table.heldOut, edges).length > 0) return;
        const formula = this.widest(found.formula);
        if (judge.passes(formula)) this.best = { ...found, formula };
        else misses = this.missesOf(formula, judge.examplesAgainst(formula), edges);
      }
      if (misses.length === 0) return;
      this.search.learn(misses);
    }
  }

  private missesOf(formula: PositionFormula, examples: readonly Example[], edges: readonly Term[][]): Example[] {
    return missesOf(formula, within(edges, this.subject, examples, this.budget), MOST_LEARNT, this.budget);
  }

  /** The formula with its scope. It may hold on some of the edges after all. */
  private widest(formula: PositionFormula): PositionFormula {
    const all = [...this.table.fitted, ...this.table.heldOut];
    const needed = this.edges.reduce((kept, edge) => {
      const fewer = kept.filter(other => other !== edge);
      return this.missesOf(formula, all, fewer).length === 0 ? fewer : kept;
    }, this.edges);
    return { ...formula, scope: allOf(needed.flat()) };
  }
}

/** What a formula for the whole table may cost, to be preferred. One that is constant off the edges says too little. */
const allowanceBeside = (inner: Found | undefined): number =>
  !inner || inner.cost <= 1 ? Infinity : inner.cost + EDGE_COST;

/** The shortest formula found that gives the fitted examples, predicts the held-out ones, and passes the judge. */
export function fitExamples(
  subject: Subject,
  table: SolvedPositions,
  levels: readonly Level[],
  judge: FarJudge,
  budget: Budget,
): Found | undefined {
  const smallest = table.fitted.slice(0, SMALLEST);
  const edges = edgesOf(subject).filter(edge => within([edge], subject, smallest, budget).length < smallest.length);
  let searches: ScopedSearch[] = [];
  budget.attempt(EFFORT.grammar, child => {
    searches = [[], edges].map(left => new ScopedSearch(subject, left, table, child));
    const [whole, inner] = searches;
    for (const level of levels) {
      if (!inner.best || inner.best.formula.scope) whole.deepen(level, allowanceBeside(inner.best), judge);
      if (edges.length > 0 && (whole.best?.cost ?? Infinity) > PLAIN_COST)
        inner.deepen(level, (whole.best?.cost ?? Infinity) - EDGE_COST, judge);
    }
  });
  const [whole, inner] = searches.map(({ best }) => best);
  return whole && whole.cost <= allowanceBeside(inner) ? whole : inner;
}
