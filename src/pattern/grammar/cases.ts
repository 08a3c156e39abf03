// Puts tests and answers together into the cheapest formula that is right at every example of the sample. Two moves do
// it. A formula that is nearly right is patched by a case before it, which for outcomes is an "and" or an "or". Or the
// examples are split by a simple test, and each side is solved for itself.
import type { Budget } from '../../core/budget.js';
import { binary, choice, not, type Term, type ValueOrOutcome } from '../term.js';
import { type BitRows, type Bits, both, ones, sizeOf, without } from './bit-rows.js';

/** A formula, and where it is wrong. `errors` counts those among the examples that it was made for. */
export interface Fit {
  readonly cost: number;
  readonly wrong: Bits;
  readonly errors: number;
  term(): Term;
}

/** A test, and where it passes. */
interface Guard {
  readonly cost: number;
  readonly passes: Bits;
  term(): Term;
}

/** The cost of joining a patch, and the two sides of a split. */
const [PATCH, SPLIT] = [1, 2];
const SHORTEST_SPLIT = 10;
const MOST_PATCHES = 4;
/** A patch must mend this share of the errors. In a table without a pattern none does, and the search ends at once. */
const LEAST_MENDED = 0.2;
/** A formula that is wrong more often than this is not patched. */
const MOST_WRONG = { outcomes: 0.4, values: 0.75 };
/** So many of the cheapest tests may split the examples. They are rated by so many answers: the cheapest, and the best. */
const [SPLITTING_TESTS, RATING_ANSWERS] = [160, 400];
/** By the number of splits that may still be made: how many formulas are patched side by side, and how many splits are tried. */
const [BEAMS, SPLITS_TRIED] = [
  [2, 3, 5],
  [0, 2, 4],
];
/** So many words are read in one step. */
const WORDS_PER_STEP = 16;

/** Of the items in order of cost, those with fewer errors than all before; and of these the `count` with the fewest. */
function frontOf<Item extends Pick<Fit, 'cost' | 'errors'>>(items: readonly Item[], count: number): Item[] {
  let fewest = Infinity;
  const sorted = items.toSorted((a, b) => a.cost - b.cost || a.errors - b.errors);
  const front = sorted.filter(({ errors }) => {
    const isBetter = errors < fewest;
    fewest = Math.min(fewest, errors);
    return isBetter;
  });
  return front.slice(-count);
}

/** For outcomes it is written with "and" or "or" where a side is constant, and with the older formula first. */
function cased(test: Term, yes: Term, no: Term): Term {
  if (yes.kind === 'truth' && no.kind !== 'truth')
    return yes.value ? binary(no, '||', test) : binary(no, '&&', not(test));
  return no.kind === 'truth' && yes.kind !== 'truth' ? cased(not(test), no, yes) : choice(test, yes, no);
}

export class CaseSearch {
  private readonly of: ValueOrOutcome;
  private readonly conditions: BitRows;
  /** The set of each is where it is wrong. For outcomes, a row also stands for its opposite. */
  private readonly answers: BitRows;
  private readonly budget: Budget;

  constructor(of: ValueOrOutcome, conditions: BitRows, answers: BitRows, budget: Budget) {
    this.of = of;
    this.conditions = conditions;
    this.answers = answers;
    this.budget = budget;
  }

  /** The cheapest formula found that costs less than `bound` and is right on `among`, with at most `splits` nested splits. */
  solve(among: Bits, bound: number, splits: number = SPLITS_TRIED.length - 1): Fit | undefined {
    const errors = this.errorsOf(among);
    let best = this.patched(among, errors, bound, BEAMS[splits]);
    const limit = (): number => best?.cost ?? bound;
    for (const guard of splits > 0 && limit() > SHORTEST_SPLIT
      ? this.splitsOf(among, errors, SPLITS_TRIED[splits])
      : []) {
      const left = (): number => limit() - guard.cost - SPLIT;
      const yes = this.solve(both(among, guard.passes), left(), splits - 1);
      const no = yes && this.solve(without(among, guard.passes), left() - yes.cost, splits - 1);
      if (yes && no) best = this.joined(guard, yes, no, among, SPLIT);
    }
    return best;
  }

  private joined(guard: Guard, yes: Fit, no: Fit, among: Bits, extra: number): Fit {
    const wrong = guard.passes.map((word, w) => (word & yes.wrong[w]) | (~word & no.wrong[w]));
    const term = (): Term => cased(guard.term(), yes.term(), no.term());
    return { cost: guard.cost + yes.cost + no.cost + extra, wrong, errors: sizeOf(both(wrong, among)), term };
  }

  /** The errors of each answer. An opposite has an index of its own, after all the rows. */
  private errorsOf(among: Bits): Int32Array {
    const { words, width, count } = this.answers;
    const [errors, size] = [new Int32Array(this.of === 'outcomes' ? 2 * count : count), sizeOf(among)];
    this.budget.tick((2 * count * width) / WORDS_PER_STEP);
    for (let row = 0, at = 0; row < count; row++) {
      let wrong = 0;
      for (let w = 0; w < width; w++) wrong += ones(words[at++] & among[w]);
      errors[row] = wrong;
      if (errors.length > count) errors[count + row] = size - wrong;
    }
    return errors;
  }

  private answerAt(index: number, errors: number): Fit {
    const { answers } = this;
    const row = index % answers.count;
    const [cost, wrong, term] = [answers.costs[row], answers.row(row), answers.terms[row]];
    return index === row
      ? { cost, wrong, errors, term }
      : { cost, wrong: wrong.map(word => ~word), errors, term: () => not(term()) };
  }

  private guardAt(row: number, isOpposite: boolean): Guard {
    const { conditions } = this;
    const [cost, passes, term] = [conditions.costs[row], conditions.row(row), conditions.terms[row]];
    return isOpposite ? { cost, passes: passes.map(word => ~word), term: () => not(term()) } : { cost, passes, term };
  }

  /** At each cost below `bound`, the answer with the fewest errors. */
  private bestAnswers(errors: Int32Array, bound: number): Fit[] {
    const { costs, count } = this.answers;
    const best: number[] = [];
    for (let index = 0; index < errors.length; index++) {
      const cost = costs[index < count ? index : index - count];
      if (cost < bound && !(errors[best[cost]] <= errors[index])) best[cost] = index;
    }
    return best.flatMap(index => this.answerAt(index, errors[index]));
  }

  private patched(among: Bits, errors: Int32Array, bound: number, width: number): Fit | undefined {
    let best: Fit | undefined;
    let fits = this.bestAnswers(errors, bound);
    const mostWrong = MOST_WRONG[this.of] * sizeOf(among);
    for (let patches = 0; fits.length > 0; patches++) {
      best = frontOf([...fits.filter(fit => fit.errors === 0), ...(best ? [best] : [])], 1)[0];
      const limit = best?.cost ?? bound;
      const open = fits.filter(fit => fit.errors > 0 && fit.errors <= mostWrong && fit.cost + PATCH + 2 < limit);
      fits = patches === MOST_PATCHES ? [] : frontOf(open, width).flatMap(fit => this.patchesOf(fit, among, limit));
    }
    return best;
  }

  /** What a patch may say: that the position loses, or wins; of values, what is most often right where `fit` is not. */
  private mendingAnswers(fit: Fit, among: Bits, bound: number): Fit[] {
    if (this.of === 'outcomes') return [0, this.answers.count].map(index => this.answerAt(index, 0));
    const answers = this.bestAnswers(this.errorsOf(both(among, fit.wrong)), bound);
    return [...new Set([answers[0], ...frontOf(answers, 2)])].filter(Boolean);
  }

  private patchesOf(fit: Fit, among: Bits, bound: number): Fit[] {
    const extra = this.of === 'outcomes' ? PATCH : SPLIT;
    return this.mendingAnswers(fit, among, bound - fit.cost - extra).flatMap(answer => {
      const [mended, spoilt] = [without(fit.wrong, answer.wrong), without(answer.wrong, fit.wrong)].map(bits =>
        both(bits, among),
      );
      const guards = this.guardsFor(mended, spoilt, LEAST_MENDED * fit.errors, bound - fit.cost - answer.cost - extra);
      return guards.map(guard => this.joined(guard, answer, fit, among, extra));
    });
  }

  /** At each cost below `bound`, the test that passes at most of `wanted`, and at least at `least`, but nowhere in `avoided`. */
  private guardsFor(wanted: Bits, avoided: Bits, least: number, bound: number): Guard[] {
    const { words, width, count, costs } = this.conditions;
    const best: { row: number; flip: number; covered: number }[] = [];
    if (sizeOf(wanted) < least) return [];
    this.budget.tick((6 * count) / WORDS_PER_STEP);
    for (let row = 0, at = 0; row < count; row++, at += width) {
      if (costs[row] >= bound) continue;
      for (let flip = 0; flip >= -1; flip--) {
        let w = 0;
        while (w < width && ((words[at + w] ^ flip) & avoided[w]) === 0) w++;
        if (w < width) continue;
        let covered = 0;
        for (w = 0; w < width; w++) covered += ones((words[at + w] ^ flip) & wanted[w]);
        if (covered >= least && covered > (best[costs[row]]?.covered ?? 0)) best[costs[row]] = { row, flip, covered };
      }
    }
    return best.flatMap(({ row, flip }) => this.guardAt(row, flip !== 0));
  }

  /** The indices of the cheapest answers, and of those with the fewest errors. */
  private shortlist(errors: Int32Array): number[] {
    const { count } = this.answers;
    const tally = new Int32Array(32 * this.answers.width + 1);
    for (const wrong of errors) tally[wrong]++;
    let most = 0;
    for (let taken = tally[0]; taken < RATING_ANSWERS && most + 1 < tally.length; ) taken += tally[++most];
    const chosen: number[] = [];
    for (let index = 0; index < errors.length; index++) {
      const isGood = errors[index] < most || (errors[index] === most && chosen.length < 4 * RATING_ANSWERS);
      if (index % count < RATING_ANSWERS || isGood) chosen.push(index);
    }
    return chosen;
  }

  /** The simple tests after which the best answers on the two sides have the fewest errors. The cleaner side passes. */
  private splitsOf(among: Bits, errors: Int32Array, count: number): Guard[] {
    const [{ width }, size] = [this.answers, sizeOf(among)];
    const chosen = this.shortlist(errors);
    const wrongs = new Int32Array(chosen.length * width);
    for (const [i, index] of chosen.entries()) wrongs.set(both(this.answerAt(index, 0).wrong, among), i * width);
    const fewest = chosen.reduce((least, index) => Math.min(least, errors[index]), size);
    const [rated, seen] = [[] as { guard: Guard; errors: number }[], new Set<string>()];
    for (let row = 1; row < Math.min(this.conditions.count, SPLITTING_TESTS); row++) {
      const passes = both(this.conditions.row(row), among);
      if (sizeOf(passes) % size === 0 || seen.size === seen.add(passes.join()).size) continue;
      this.budget.tick((2 * wrongs.length) / WORDS_PER_STEP);
      let [inside, outside] = [size, size];
      for (let i = 0, at = 0; i < chosen.length; i++) {
        let wrong = 0;
        for (let w = 0; w < width; w++) wrong += ones(wrongs[at++] & passes[w]);
        inside = Math.min(inside, wrong);
        outside = Math.min(outside, errors[chosen[i]] - wrong);
      }
      const isUseful = inside + outside <= (1 - LEAST_MENDED) * fewest;
      if (isUseful) rated.push({ guard: this.guardAt(row, outside < inside), errors: inside + outside });
    }
    return rated
      .sort((a, b) => a.errors - b.errors)
      .slice(0, count)
      .map(({ guard }) => guard);
  }
}
