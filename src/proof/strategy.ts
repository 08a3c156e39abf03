// Builds the strategy case by case. Each position that no case serves, from the samples or else from the solver, gives
// one more: the formula for its winning move that serves the most other positions.
import type { Budget } from '../core/budget.js';
import { take } from '../core/enumerate.js';
import { counterexample } from './counterexample.js';
import { MoveWalk, neighboursOf, spread } from './samples.js';
import type { Case, Goal, Induction, Option } from './trusted/induction.js';
import {
  all,
  type Expression,
  evaluatorIn,
  inRangeOf,
  type Model,
  ownRange,
  substituted,
  type Variable,
} from './trusted/logic.js';
import type { Asking } from './trusted/smt.js';
import { rootsOf, sizeOf, witnessesFor } from './witnesses.js';

const MOST_CASES = 400;
const FEW_TARGETS = 8n;
/** A move is sought for so many turns of each family, and formulas are made from so many families. */
const [TURNS, MOST_FAMILIES] = [600, 4];
/** Formulas are rated at so many positions that lack a move, and then so many of them at more. */
const [RATED_FIRST, FINALISTS, RATED_LAST] = [16, 6, 80];

/** The moves at which an equation of the goal holds, and then the first moves of the family. */
function* tried(walk: MoveWalk, { move }: Option, goal: Expression, point: Model): Generator<Model> {
  for (const { variable } of move.counters.length === 1 ? move.counters : []) {
    const roots = new Set(rootsOf(goal, variable, point).map(evaluatorIn(point)) as bigint[]);
    for (const root of roots) if (inRangeOf(variable, root) === true) yield new Map(point).set(variable, root);
  }
  yield* walk.choices(move, point);
}

export class StrategySearch {
  readonly cases: Case[] = [];
  /** Positions that need a move, each with a target. */
  readonly points: Model[] = [];
  readonly goal: Goal;
  private open: Model[] = [];
  private readonly induction: Induction;
  private readonly budget: Budget;
  private readonly services = new Map<Option, Expression>();

  constructor(induction: Induction, goal: Goal, samples: readonly Model[], budget: Budget) {
    this.induction = induction;
    this.goal = goal;
    this.budget = budget;
    for (const option of induction.options) this.services.set(option, induction.serves(option, goal));
    this.add(samples.flatMap((sample, i) => this.withTargets(sample, i)));
  }

  /** Whether the case gives a move that is wanted. */
  works({ option, choices }: Case, model: Model): boolean {
    const [value, { counters }] = [evaluatorIn(model, this.budget), option.move];
    const chosen = counters.map(({ variable }, i): [Variable, bigint] => [variable, value(choices[i]) as bigint]);
    return (
      chosen.every(([own, choice]) => inRangeOf(own, choice) === true) &&
      evaluatorIn(new Map([...model, ...chosen]), this.budget)(this.services.get(option) as Expression) === true
    );
  }

  /** Adds cases until every position within the test has its move. Otherwise it gives one that has none, or `unknown`. */
  *complete(within: Expression = true): Asking<Model | 'none' | 'unknown'> {
    const { induction, goal, cases } = this;
    while (cases.length < MOST_CASES) {
      this.budget.check();
      let point = this.open.find(model => evaluatorIn(model)(within));
      if (!point) {
        const found = yield* counterexample(all(within, induction.gap(goal, cases)), induction);
        if (typeof found === 'string') return found;
        point = found;
        this.points.push(found);
        this.open.push(found);
        this.add(neighboursOf(found, induction));
      }
      const moves = yield* this.movesAt(point);
      if (moves === 'unknown' || moves.length === 0) return moves === 'unknown' ? moves : point;
      const best = this.bestCase(moves, point);
      if (!best) return 'unknown';
      cases.push(best);
      this.open = this.open.filter(model => !this.works(best, model));
    }
    return 'unknown';
  }

  /** Of many targets it takes the least or the greatest, and one between. */
  private withTargets(sample: Model, turn: number): Model[] {
    const { claimed, target, statement } = this.induction;
    if (statement.claim.of === 'outcomes') return [sample];
    const own = evaluatorIn(sample)(claimed) as bigint;
    const targets =
      own <= FEW_TARGETS
        ? new Set(Array.from({ length: Number(own) }, (_, value) => BigInt(value)))
        : new Set([turn % 2 === 0 ? 0n : own - 1n, own > 0n ? BigInt(turn * 7919) % own : 0n]);
    return [...targets].filter(value => value >= 0n).map(value => new Map(sample).set(target, value));
  }

  private needing(models: readonly Model[]): Model[] {
    const needs = this.induction.needs(this.goal);
    return needs === false
      ? []
      : models.map(model => this.withSomeMove(model)).filter(model => evaluatorIn(model, this.budget)(needs));
  }

  private add(models: readonly Model[]): void {
    const points = this.needing(models);
    this.points.push(...points);
    this.open.push(...points.filter(model => !this.cases.some(own => this.works(own, model))));
  }

  /** Under misère play a move is needed only where there is one, which the counters must show. */
  private withSomeMove(model: Model): Model {
    for (const { move } of this.induction.statement.misere ? this.induction.options : []) {
      for (const own of new MoveWalk(TURNS).choices(move, model)) return own;
    }
    return model;
  }

  /** A wanted move from each of a few families. They are tried in turn, and where they are too many the solver picks one. */
  private *movesAt(point: Model): Asking<[Option, Model][] | 'unknown'> {
    const [found, unfinished] = [[] as [Option, Model][], [] as Option[]];
    for (const [option, serves] of this.services) {
      const walk = new MoveWalk(TURNS);
      for (const model of tried(walk, option, serves, point)) {
        if (!evaluatorIn(model, this.budget)(serves)) continue;
        found.push([option, model]);
        break;
      }
      if (walk.turnsLeft <= 0 && found.at(-1)?.[0] !== option) unfinished.push(option);
    }
    const { position, parameters, target } = this.induction;
    const fixed = new Map(
      [...position, ...parameters.values(), target].map(own => [own, evaluatorIn(point)(own) as bigint]),
    );
    let isOpen = false;
    for (const option of found.length === 0 ? unfinished : []) {
      const answer = yield* counterexample(substituted(this.services.get(option) as Expression, fixed), this.induction);
      if (typeof answer === 'object') return [[option, new Map([...answer, ...fixed])]];
      isOpen ||= answer === 'unknown';
    }
    return isOpen ? 'unknown' : [...take(found, MOST_FAMILIES)];
  }

  private casesFrom([option, model]: readonly [Option, Model]): Case[] {
    const { counters, parts } = option.move;
    const variables = counters.map(({ variable }) => variable);
    const goal = all(this.services.get(option) as Expression, ...variables.map(ownRange));
    const witnesses = witnessesFor(
      goal,
      variables,
      parts.flatMap(({ entries }) => entries),
      this.induction.position,
      model,
      this.budget,
    );
    const cases = [...witnesses, variables.map(evaluatorIn(model))].map(choices => ({ option, choices }));
    return cases.filter(own => this.works(own, model));
  }

  /** A few positions pick the better cases, and more pick the best. */
  private bestCase(moves: readonly [Option, Model][], point: Model): Case | undefined {
    const near = this.needing(neighboursOf(point, this.induction));
    const best = (cases: readonly Case[], count: number, rated: number): Case[] => {
      const [open, others] = [spread(this.open, rated), spread(near, rated / 2)];
      const served = (own: Case, models: readonly Model[]): number =>
        models.filter(model => this.works(own, model)).length;
      const size = ({ choices }: Case): number => choices.reduce<number>((sum, choice) => sum + sizeOf(choice), 0);
      const scores = new Map(cases.map(own => [own, served(own, open) + served(own, others) / 2 - size(own) / 50]));
      return cases.toSorted((x, y) => (scores.get(y) as number) - (scores.get(x) as number)).slice(0, count);
    };
    return best(
      best(
        moves.flatMap(move => this.casesFrom(move)),
        FINALISTS,
        RATED_FIRST,
      ),
      1,
      RATED_LAST,
    )[0];
  }
}
