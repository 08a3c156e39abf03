// A user's game whose values come from the user's own formula. Unless they vouch for it, the formula is a claim: it is
// compared with a search where that is cheap, and elsewhere it must obey the mex rule and gives a conjecture.
import type { Budget } from '../core/budget.js';
import { EFFORT, PATIENCE } from '../core/effort.js';
import type { Evaluation, Option } from '../core/game.js';
import { mex } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { badResult, resultError, show } from '../search/rule-faults.js';
import type { RuleFunction, UserPositionRule } from '../search/user-rule.js';
import { RuleGame } from './position-rule.js';

export interface ClosedForm {
  readonly value: RuleFunction;
  /** Whether the user vouches for it. */
  readonly isProved: boolean;
}

const LAST_CHECKED_HEAP = 1000;

export class ClosedFormGame extends RuleGame {
  private readonly form: ClosedForm;
  private checkedHeaps: number | undefined;

  constructor(name: string, rule: UserPositionRule, form: ClosedForm) {
    super(name, rule);
    this.form = form;
  }

  override evaluate(state: unknown, budget: Budget): Evaluation {
    const value = this.claimedValue(state);
    if (this.form.isProved) return { value };
    const effort = budget.limits.proved ? Infinity : EFFORT.closedForm;
    const searched = budget.attempt(effort, child => this.search.value(state, child));
    if (searched !== undefined) {
      this.compare(state, BigInt(searched));
      return { value };
    }
    budget.attempt(EFFORT.closedForm, child => this.checkMex(state, child));
    return { value, checkedTo: typeof state === 'number' || typeof state === 'bigint' ? this.checkHeaps(budget) : 0 };
  }

  override optionsWithValue(state: unknown, target: bigint, budget: Budget): Iterable<Option<unknown>> {
    return this.optionsWhere(state, [next => this.claimedValue(next) === target], budget.patience(PATIENCE.heap));
  }

  /** The formula is as quick as any search for the winner alone. */
  override decide(): undefined {
    return undefined;
  }

  override reasons(): Phrase[] {
    return [phrase`The value comes from the formula in the game's definition.`];
  }

  private claimedValue(state: unknown): bigint {
    const { moves } = this;
    moves.requireReach(state);
    try {
      const value = this.form.value(moves.code.copy(state) as never, moves.rule.parameters as never);
      if ((typeof value === 'bigint' || Number.isSafeInteger(value)) && (value as bigint) >= 0)
        return BigInt(value as bigint);
      throw badResult(phrase`a Grundy value, which is a whole number, 0 or more`, value);
    } catch (error) {
      throw moves.fault(error, 'value', state);
    }
  }

  private compare(state: unknown, byMoves: bigint): void {
    const claimed = this.claimedValue(state);
    if (claimed === byMoves) return;
    const fault = phrase`\`value\` gives ${claimed}, but by \`moves\` the value is ${byMoves}`;
    throw resultError(this.moves.rule.locate('value'), phrase`position ${show(state)}`, fault);
  }

  private checkMex(state: unknown, budget: Budget): true {
    this.compare(state, mex(Array.from(this.moves.results('moves', state, budget), next => this.claimedValue(next))));
    return true;
  }

  /** The last heap up to which the formula obeys the mex rule at every heap, as far as the effort goes. */
  private checkHeaps(budget: Budget): number {
    if (this.checkedHeaps !== undefined) return this.checkedHeaps;
    let next = 0;
    budget.attempt(EFFORT.closedForm, child => {
      for (; next <= LAST_CHECKED_HEAP; next++) this.checkMex(this.integer(next), child);
    });
    this.checkedHeaps = Math.max(next - 1, 0);
    return this.checkedHeaps;
  }
}
