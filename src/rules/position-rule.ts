import type { Budget } from '../core/budget.js';
import type { Evaluation, Game, Option, Verdict } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import { valueOfOption } from '../core/sums.js';
import { DepthFirstSearch } from '../search/depth-first.js';
import { PartsSearch } from '../search/parts-search.js';
import { PositionMoves, type PositionSearch } from '../search/position-moves.js';
import { pastReach, resultError, show } from '../search/rule-faults.js';
import type { UserPositionRule } from '../search/user-rule.js';
import { formatState, formatValue } from './state-text.js';

const LARGEST_VALUE = 2n ** 31n - 1n;

/** A game whose state is a position of the user's own. A move leaves one state, wherever `moves` gives one. */
export class RuleGame implements Game<unknown> {
  readonly name: string;
  readonly bigints: boolean;
  readonly moves: PositionMoves;
  readonly search: PositionSearch;
  readonly neverSplits: boolean;

  constructor(name: string, rule: UserPositionRule) {
    this.name = name;
    this.bigints = rule.bigints;
    this.neverSplits = !rule.parts;
    this.moves = new PositionMoves(rule);
    this.search = rule.parts ? new PartsSearch(this.moves) : new DepthFirstSearch(this.moves);
  }

  /** A whole number as the rule takes it. */
  integer(value: Integer): Integer {
    const { reach } = this.moves.rule;
    if (!reach) return BigInt(value);
    if (value <= reach.heap) return Number(value);
    throw pastReach(value, reach);
  }

  /** Checks a state, and keeps a copy of it. */
  position(state: unknown): Position {
    try {
      const copy = this.moves.code.copy(state);
      // A bit mask may well have its highest bit set.
      for (const item of [copy].flat()) if (typeof item === 'number' && item >= 2 ** 32) this.integer(Math.floor(item));
      return positionOf(this, [copy]);
    } catch (error) {
      throw this.moves.fault(error, 'moves', state);
    }
  }

  format(states: readonly unknown[]): string {
    return states.map(state => `${this.name}(${formatState(state, this.bigints)})`).join(' + ');
  }

  key(state: unknown): string {
    return formatValue(this.moves.code.copy(this.moves.keyOf(state)), this.bigints);
  }

  *options(state: unknown, budget: Budget): Generator<Option<unknown>> {
    yield* this.optionsWhere(state, [() => true], budget);
    yield* this.optionsInParts(state, budget);
  }

  evaluate(state: unknown, budget: Budget): Evaluation {
    return { value: BigInt(this.search.value(state, budget)) };
  }

  *optionsWithValue(state: unknown, target: bigint, budget: Budget): Iterable<Option<unknown>> {
    const { search } = this;
    if (target > LARGEST_VALUE) return;
    const tests = [(next: unknown): boolean => search.hasValue(next, Number(target), budget)];
    // A search for the winner passed over the options before the one that settled it. They can wait.
    if (target === 0n && search instanceof DepthFirstSearch) tests.unshift(next => search.isKnownLoss(next, budget));
    let found = false;
    for (const option of this.optionsWhere(state, tests, budget)) {
      found = true;
      yield option;
    }
    for (const option of this.optionsInParts(state, budget)) {
      if (valueOfOption(this, option, budget) !== target) continue;
      found = true;
      yield option;
    }
    if (!found) this.checkAbsence(state, Number(target), budget);
  }

  decide(state: unknown, budget: Budget, valueWanted: boolean): Verdict<unknown> | undefined {
    if (valueWanted) return undefined;
    const outcome = this.search.hasValue(state, 0, budget) ? 'P' : 'N';
    return { outcome, winningOptions: () => this.optionsWithValue(state, 0n, budget) };
  }

  reasons(): Phrase[] {
    const searched = phrase`The rule was searched: a position loses when no move leads to one that loses, and its value is the least that none of its options has.`;
    const split = phrase`A position that falls into parts has the XOR of their values.`;
    return this.moves.rule.parts ? [searched, split] : [searched];
  }

  /** A position has an option of each value below its own, unless `parts` or `key` is untrue to the game. */
  private checkAbsence(state: unknown, target: number, budget: Budget): void {
    const { parts, key, locate } = this.moves.rule;
    if (!parts && !key) return;
    if (target === 0 ? this.search.hasValue(state, 0, budget) : target >= this.search.value(state, budget)) return;
    const name = parts ? 'parts' : 'key';
    const fault = phrase`expected \`${name}\` to agree with \`moves\`, found no move to the value ${target}, as it implies`;
    throw resultError(locate(name), phrase`position ${show(state)}`, fault);
  }

  /** `moves` may know only single parts. A move in a position of several then leaves the sum of them. */
  private *optionsInParts(state: unknown, budget: Budget): Generator<Option<unknown>> {
    if (!this.moves.rule.parts || !this.moves.results('moves', state, budget).next().done) return;
    const parts = [...this.moves.results('parts', state, budget)];
    for (const [index, part] of parts.entries()) {
      for (const option of this.optionsWhere(part, [() => true], budget)) {
        yield { ...option, parts: parts.with(index, option.parts[0]) };
      }
    }
  }

  private describe(state: unknown, next: unknown, after: string): Phrase {
    const { rule, code } = this.moves;
    if (!rule.describe) return phrase`move from ${formatValue(state, this.bigints)} to ${after}`;
    try {
      return phrase`${String(rule.describe(code.copy(state) as never, code.copy(next) as never))}`;
    } catch (error) {
      throw this.moves.fault(error, 'describe', state);
    }
  }

  /** The distinct options that pass the first test, then those that pass the next. */
  protected *optionsWhere(
    state: unknown,
    tests: readonly ((next: unknown) => boolean)[],
    budget: Budget,
  ): Generator<Option<unknown>> {
    const listed = new Set<string>();
    for (const test of tests) {
      for (const next of this.moves.results('moves', state, budget)) {
        if (!test(next)) continue;
        const after = formatValue(next, this.bigints);
        if (listed.size === listed.add(after).size) continue;
        yield { parts: [next], describe: () => this.describe(state, next, after) };
      }
    }
  }
}
