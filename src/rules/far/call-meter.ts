// What one call of a rule with `moves` costs at a given position. Nothing can interrupt a call, and a rule that lists
// its moves in an array would never return from a heap of 10^15, or from 60 heaps whose subsets it tries.
import type { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { PositionCode } from '../../search/position-code.js';
import { isWithinReach } from '../../search/reach.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import { type InnerSteps, innerStepsOf } from './inner-steps.js';

/** A generator is read this far, or less where each option is long. */
const FIRST_OPTIONS = 256;
/** A position whose length and entries are no larger is called without a look at smaller ones. */
const [SHORT, SMALL] = [4, 16];
/** The rule's own steps, and the entries of an option, that take as long as the search spends on a pair. */
const [INNER_PER_STEP, ENTRIES_PER_STEP] = [3, 2];
/** What a rule may spend on each entry of an option, and still be read on. */
const STEPS_PER_ENTRY = 8;
const MOST_INNER = 1_000_000;
/** How many times as long an option takes where it is also split into parts, or given a key. */
const [WITH_PARTS, WITH_KEY] = [4, 1.5];

/** An option of a longer list or string costs about its length, and to measure that would cost more. */
const LONG_STATE = 4096;

const lengthOfState = (state: unknown): number =>
  typeof state === 'string' || Array.isArray(state) ? state.length : 1;

const firstOptions = (state: unknown): number =>
  Math.ceil(FIRST_OPTIONS / Math.ceil((lengthOfState(state) + 1) / FIRST_OPTIONS));

/** The same list or string with shorter lengths, and then the same list with smaller entries. Each is twice the last. */
function* smallerStates(state: unknown): Generator<unknown> {
  if (typeof state !== 'string' && !Array.isArray(state)) return;
  const capped = (length: number, most: number): unknown =>
    typeof state === 'string'
      ? state.slice(0, length)
      : state.slice(0, length).map(item => (item > most ? (typeof item === 'bigint' ? BigInt(most) : most) : item));
  for (let length = 2 * SHORT; length < state.length; length += length < 8 * SHORT ? SHORT : length)
    yield capped(length, SMALL);
  for (let most = SMALL; Array.isArray(state) && state.some(item => item > most); most *= 2)
    yield capped(state.length, most);
}

export class CallMeter {
  private readonly rule: UserPositionRule;
  private readonly inner: InnerSteps;
  private readonly code = new PositionCode();

  constructor(rule: UserPositionRule) {
    this.rule = rule;
    this.inner = innerStepsOf(rule, 'moves');
  }

  /**
   * Whether a call here, read to `mostOptions`, takes at most `mostSteps`. Where its work is hidden, the options at smaller
   * positions must be few. The count is charged to `budget`, if one is given.
   */
  affords(state: unknown, mostSteps: number, mostOptions: number = firstOptions(state), budget?: Budget): boolean {
    if (!isWithinReach(this.rule, state)) return false;
    const steps = this.count(
      state,
      mostSteps,
      Math.min(mostOptions, mostSteps / lengthOfState(state) / STEPS_PER_ENTRY),
    );
    budget?.tick(Math.min(steps ?? 0, mostSteps));
    if (steps !== undefined) return steps <= mostSteps;
    for (const smaller of smallerStates(state)) {
      if (8 * this.inner.perOption * this.optionsAt(smaller) * lengthOfState(smaller) > mostSteps) return false;
    }
    return true;
  }

  /**
   * How many steps an option is worth in a search from this position, which must be callable. Its first option is looked
   * at too, since a rule may do little more at the start than to set up the real state.
   */
  stepsPerOption(state: unknown): number {
    if (lengthOfState(state) > LONG_STATE) return lengthOfState(state);
    const [first] = this.options(state, 1);
    const stepsAt = (position: unknown): number => {
      const steps = this.count(position, MOST_INNER) ?? 0;
      const inner = steps > MOST_INNER ? 0 : steps / (1 + this.optionsAt(position));
      return 1 + inner / INNER_PER_STEP + Math.max(0, lengthOfState(position) - 2) / ENTRIES_PER_STEP;
    };
    const plain = Math.max(
      stepsAt(state),
      first === undefined || !this.affords(first, MOST_INNER) ? 0 : stepsAt(first),
    );
    return plain * (this.rule.parts ? WITH_PARTS : this.rule.key ? WITH_KEY : 1);
  }

  /** Whether the position, which must be small enough to call the rule at, has at most so many moves. */
  hasFewOptions(state: unknown, most: number): boolean {
    return this.optionsAt(state, Math.floor(most) + 1) <= most;
  }

  private count(state: unknown, mostSteps: number, mostOptions: number = firstOptions(state)): number | undefined {
    return this.inner.count(this.code.copy(state), mostOptions, mostSteps);
  }

  private optionsAt(state: unknown, most = firstOptions(state)): number {
    return this.options(state, most).length;
  }

  /** All those of an array, and the first few of a generator. None at a fault, which is reported if play meets it. */
  private options(state: unknown, most: number): readonly unknown[] {
    try {
      const options = this.rule.moves(
        this.code.copy(state) as never,
        this.rule.parameters as never,
      ) as Iterable<unknown>;
      if (!Array.isArray(options)) return Array.from(take(options, most), next => this.code.copy(next));
      return options.length > 0 ? options.with(0, this.code.copy(options[0])) : options;
    } catch {
      return [];
    }
  }
}
