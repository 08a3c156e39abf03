// Compares the translation with the user's real functions at concrete positions. No proof rests on this, but a fault in
// the translator, or a built-in that the rule has replaced, shows here and stops the proof.
import type { Budget } from '../core/budget.js';
import { take } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import { Undefined } from '../pattern/evaluate.js';
import { withParameters } from '../rules/discovery/variation.js';
import { type InnerSteps, innerStepsOf } from '../rules/far/inner-steps.js';
import { entriesOf, stateWith } from '../rules/shape.js';
import { intervalOf, isInterval, optionsIn, partOf } from '../search/heap-moves.js';
import { endingAt, isInDomain } from '../search/rule-bounds.js';
import { listOf } from '../search/rule-faults.js';
import type { Claimed } from './claimed.js';
import { entriesIn, MoveWalk } from './samples.js';
import type { Induction } from './trusted/induction.js';
import { evaluatorIn, type Model } from './trusted/logic.js';
import type { AnyRule } from './trusted/rule.js';

/** The rule's own steps for each turn that is allowed. */
const STEPS_PER_TURN = 200;

const partsKey = (parts: readonly (readonly [entries: unknown, times: bigint])[]): string =>
  parts.flatMap(([entries, times]) => (times > 0n ? [`${times}×${entries}`] : [])).join(' ');

/** The real rule at one position, with the position's values of the parameters. */
export class RealPosition {
  readonly rule: AnyRule;
  readonly entries: readonly bigint[];
  readonly values: readonly bigint[];
  private readonly induction: Induction;
  private readonly model: Model;

  constructor(induction: Induction, model: Model) {
    const { parameters, statement } = induction;
    this.induction = induction;
    this.model = model;
    this.entries = entriesIn(model, induction);
    this.values = [...parameters.values()].map(evaluatorIn(model)) as bigint[];
    this.rule = withParameters(statement.rule, [...parameters.keys()], this.values);
  }

  private get state(): unknown {
    return stateWith(this.entries, this.induction.statement.shape, this.rule);
  }

  /** Whether the rule can be called here, and read to so many options, in a time that is in proportion. */
  isCallable(
    options: number,
    inner: InnerSteps = innerStepsOf(this.rule, 'heap' in this.rule ? 'heap' : 'moves'),
  ): boolean {
    const { reach } = this.rule;
    if (reach && [...this.entries, ...this.values].some(own => own > reach.heap)) return false;
    return (inner.count(this.state, options, STEPS_PER_TURN * options) ?? 0) <= STEPS_PER_TURN * options;
  }

  private options(): Iterable<unknown> {
    const { rule, state } = this;
    if (endingAt(rule, state)) return [];
    return 'heap' in rule
      ? optionsIn(rule.heap(state as never, rule.parameters as never))
      : listOf(rule.moves(state as never, rule.parameters as never), 'positions');
  }

  /** The entries of those among the first options that are one position each. */
  *singleOptions(count: number): Generator<bigint[]> {
    for (const option of take(this.options(), count)) {
      const entries = entriesOf(option, this.induction.statement.shape);
      if (entries) yield entries.map(BigInt);
    }
  }

  private realKeys(count: number): Set<string> {
    const keyOf = (option: unknown): string | undefined => {
      if (!('heap' in this.rule)) return partsKey([[option, 1n]]);
      if (isInterval(option)) return Object.values(intervalOf(option, Infinity) ?? {}).join('..') || undefined;
      const parts = [option].flat().map(item => partOf(item, Infinity));
      return partsKey(parts.map(({ heap, times }) => [heap, times])) || (this.rule.ending ? partsKey([[0n, 1n]]) : '');
    };
    return new Set(Array.from(take(this.options(), count), keyOf).filter(key => key !== undefined));
  }

  private translatedKeys(turns: number): Set<string> | undefined {
    const [walk, keys] = [new MoveWalk(turns), new Set<string>()];
    for (const { move } of this.induction.options) {
      for (const model of walk.choices(move, this.model, true)) {
        const value = evaluatorIn(model);
        const { parts, lastHeap } = move;
        keys.add(
          lastHeap === undefined
            ? partsKey(parts.map(({ entries, times }) => [entries.map(value), value(times) as bigint]))
            : `${value(parts[0].entries[0])}..${value(lastHeap)}`,
        );
      }
    }
    return walk.turnsLeft > 0 ? keys : undefined;
  }

  /** Undefined where the moves take more than so many turns to list, or the rule cannot be called. */
  agrees(claimed: Claimed, turns: number, budget: Budget): boolean | undefined {
    const { induction, rule } = this;
    const [translated, value, most] = [
      this.translatedKeys(turns),
      evaluatorIn(this.model, budget),
      turns * (induction.options.length + 1),
    ];
    budget.check();
    if (!translated || !this.isCallable(most)) return undefined;
    try {
      const [real, ending] = [this.realKeys(most), endingAt(rule, this.state)];
      const own = claimed.at(this.entries, this.values, budget);
      return (
        real.size === translated.size &&
        [...real].every(key => translated.has(key)) &&
        induction.ending.every((test, i) => value(test) === (ending === ['win', 'loss'][i])) &&
        (induction.statement.isEverywhere || isInDomain(rule, this.state)) &&
        (own === undefined || own === BigInt(value(induction.claimed)))
      );
    } catch (error) {
      if (error instanceof LimitError && !(error instanceof Undefined)) throw error;
      return false;
    }
  }
}
