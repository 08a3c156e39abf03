import type { Budget } from '../core/budget.js';
import { badInput } from '../core/errors.js';
import type { Evaluation, Game, MoveData, Option, Verdict } from '../core/game.js';
import type { Integer } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import { valueOfOption } from '../core/sums.js';
import { DepthFirstSearch } from '../search/depth-first.js';
import { underNormalPlay } from '../search/normal-play.js';
import { PositionMoves, type PositionSearch } from '../search/position-moves.js';
import { isWithinReach, withFarNumbers } from '../search/reach.js';
import { endingAt, labelOfMove, requireDomain } from '../search/rule-bounds.js';
import { pastReach, resultError, show } from '../search/rule-faults.js';
import { searchFor } from '../search/searches.js';
import type { UserPositionRule } from '../search/user-rule.js';
import { type Digits, formatState, formatValue } from './state-text.js';

const LARGEST_VALUE = 2n ** 31n - 1n;

interface RuleOption extends Option<unknown> {
  /** For a move in one of the position's parts: that part, and what the move makes of it. */
  readonly step?: readonly [from: unknown, to: unknown];
}

const searchedToEnd = (): Phrase =>
  phrase`The rule was searched as far as the positions where play ends: any other loses when no move leads to one that loses.`;

/** A game whose state is a position of the user's own. A move leaves one state, wherever `moves` gives one. */
export class RuleGame implements Game<unknown> {
  readonly name: string;
  readonly bigints: boolean;
  readonly moves: PositionMoves;
  /** With goals it tells only who loses, as `hasValue(state, 0)`, and refuses any other question. */
  readonly search: PositionSearch;
  readonly neverSplits: boolean;
  readonly hasGoals: boolean;
  private readonly outcomeSearches: { normal?: DepthFirstSearch; misere?: DepthFirstSearch } = {};

  constructor(name: string, rule: UserPositionRule) {
    this.name = name;
    this.bigints = rule.bigints;
    this.neverSplits = !rule.parts;
    this.moves = new PositionMoves(rule);
    this.hasGoals = rule.ending !== undefined;
    if (this.hasGoals) this.search = this.searchWithoutValues();
    else this.search = searchFor(this.moves);
  }

  /** A whole number as the rule takes it. */
  integer(value: Integer): Integer {
    const { reach } = this.moves.rule;
    if (!reach) return BigInt(value);
    if (value <= reach.heap) return Number(value);
    throw pastReach(value, reach);
  }

  /** Checks a state, and gives a copy of it in which far numbers are bigints. */
  checked(state: unknown): unknown {
    try {
      return withFarNumbers(this.moves.rule, this.moves.code.copy(state));
    } catch (error) {
      throw this.moves.fault(error, 'moves', state);
    }
  }

  /** The position that a user asks about, from a `checked` state. */
  position(state: unknown): Position {
    requireDomain(this.moves.rule, state);
    return positionOf(this, [state]);
  }

  format(states: readonly unknown[]): string {
    const digitsIn = (state: unknown): Digits =>
      this.bigints ? 'bigint' : isWithinReach(this.moves.rule, state) ? 'number' : 'far';
    return states.map(state => `${this.name}(${formatState(state, digitsIn(state))})`).join(' + ');
  }

  key(state: unknown): string {
    const { moves } = this;
    return formatValue(moves.code.copy(isWithinReach(moves.rule, state) ? moves.keyOf(state) : state), this.bigints);
  }

  ending(state: unknown): 'N' | 'P' | undefined {
    // The rule cannot be asked at a far state, and will refuse its moves there too.
    if (!this.hasGoals || !isWithinReach(this.moves.rule, state)) return undefined;
    const ending = endingAt(this.moves.rule, state);
    return ending && (ending === 'win' ? 'N' : 'P');
  }

  moveData(state: unknown, { parts, step = [state, parts[0]] }: RuleOption): MoveData {
    const label = labelOfMove(this.moves.rule, ...step);
    return {
      ...(label !== undefined && { label }),
      state: this.moves.code.copy(parts.length === 1 ? parts[0] : parts),
    };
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
    if (this.hasGoals) return this.searchedVerdict(state, 'normal', budget);
    if (valueWanted) return undefined;
    const outcome = this.search.hasValue(state, 0, budget) ? 'P' : 'N';
    return { outcome, winningOptions: () => this.optionsWithValue(state, 0n, budget) };
  }

  /** Without goals, the search of sums under misère play serves a lone state too. */
  decideMisere(state: unknown, budget: Budget): Verdict<unknown> | undefined {
    return this.hasGoals ? this.searchedVerdict(state, 'misere', budget) : undefined;
  }

  reasons(): Phrase[] {
    if (this.hasGoals) return [searchedToEnd()];
    const searched = phrase`The rule was searched: a position loses when no move leads to one that loses, and its value is the least that none of its options has.`;
    const split = phrase`A position that falls into parts has the XOR of their values.`;
    return this.moves.rule.parts ? [searched, split] : [searched];
  }

  /** The outcome of a lone state, by a search that honours `ending`. */
  protected searchedVerdict(state: unknown, convention: 'normal' | 'misere', budget: Budget): Verdict<unknown> {
    const search = this.outcomeSearch(convention);
    // The search passed over the options before the one that settled it. They can wait.
    const tests = [
      (next: unknown): boolean => search.isKnownLoss(next, budget),
      (next: unknown): boolean => search.hasValue(next, 0, budget),
    ];
    return {
      outcome: search.hasValue(state, 0, budget) ? 'P' : 'N',
      winningOptions: () => this.optionsWhere(state, tests, budget),
      reasons: () => [searchedToEnd()],
    };
  }

  protected requireValues(): void {
    if (!this.hasGoals) return;
    const fault = phrase`${this.name} has an \`ending\`, so it has no Grundy values, only a winner for each position`;
    throw badInput('usage', this.moves.rule.locate('ending'), fault);
  }

  private outcomeSearch(convention: 'normal' | 'misere'): DepthFirstSearch {
    this.outcomeSearches[convention] ??= new DepthFirstSearch(
      new PositionMoves(underNormalPlay(this.moves.rule, convention === 'misere')),
    );
    return this.outcomeSearches[convention];
  }

  private searchWithoutValues(): PositionSearch {
    const search = this.outcomeSearch('normal');
    return {
      value: (state, budget) => {
        this.requireValues();
        return search.value(state, budget);
      },
      hasValue: (state, value, budget) => {
        if (value !== 0) this.requireValues();
        return search.hasValue(state, value, budget);
      },
    };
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
  private *optionsInParts(state: unknown, budget: Budget): Generator<RuleOption> {
    if (!this.moves.rule.parts || !this.moves.results('moves', state, budget).next().done) return;
    const parts = [...this.moves.results('parts', state, budget)];
    for (const [index, part] of parts.entries()) {
      for (const option of this.optionsWhere(part, [() => true], budget)) {
        yield { ...option, parts: parts.with(index, option.parts[0]), step: [part, option.parts[0]] };
      }
    }
  }

  private describe(state: unknown, next: unknown, after: string): Phrase {
    const { rule, code } = this.moves;
    if (!rule.describe || !isWithinReach(rule, [state, next]))
      return phrase`move from ${formatValue(state, this.bigints)} to ${after}`;
    try {
      return phrase`${String(rule.describe(code.copy(state) as never, code.copy(next) as never))}`;
    } catch (error) {
      throw this.moves.fault(error, 'describe', state);
    }
  }

  protected optionTo(state: unknown, next: unknown, after = formatValue(next, this.bigints)): Option<unknown> {
    return { parts: [next], describe: () => this.describe(state, next, after) };
  }

  /** The distinct options that pass the first test, then those that pass the next. None once a goal is reached. */
  protected *optionsWhere(
    state: unknown,
    tests: readonly ((next: unknown) => boolean)[],
    budget: Budget,
  ): Generator<Option<unknown>> {
    if (this.ending(state)) return;
    const listed = new Set<string>();
    for (const test of tests) {
      for (const next of this.moves.results('moves', state, budget)) {
        if (!test(next)) continue;
        const after = formatValue(next, this.bigints);
        if (listed.size === listed.add(after).size) continue;
        yield this.optionTo(state, next, after);
      }
    }
  }
}
