// Calls a user's rule on positions of any shape, and gives each distinct position a record.
import type { Budget } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import { joined, type PhraseValue, phrase } from '../core/phrase.js';
import { PositionCode } from './position-code.js';
import { PositionSet } from './position-set.js';
import { listOf, ruleError, show } from './rule-faults.js';
import { OUTSIDE } from './tuple-index.js';
import type { UserPositionRule } from './user-rule.js';

/** What the two searches, with and without `parts`, can tell of a position. */
export interface PositionSearch {
  value(position: unknown, budget: Budget): number;
  hasValue(position: unknown, value: number, budget: Budget): boolean;
}

const MOST_SHOWN = 12;

/** Every function of the rule gets a copy of its own, which it may change. */
export class PositionMoves {
  readonly set = new PositionSet();
  readonly code = new PositionCode();
  readonly rule: UserPositionRule;

  constructor(rule: UserPositionRule) {
    this.rule = rule;
  }

  recordOf(position: unknown, budget: Budget): number {
    const { tuples } = this.set;
    const cell = tuples.cellOf(position);
    if (cell === OUTSIDE) {
      tuples.widen(position, this.set.size, budget.memory);
      return this.intern(position, true, budget);
    }
    // Other positions may share its key, and must find the record by that.
    tuples.cells[cell] ||= this.intern(position, this.rule.key !== undefined, budget);
    return tuples.cells[cell];
  }

  private intern(position: unknown, hashed: boolean, budget: Budget): number {
    const { code, set } = this;
    if (this.rule.key) budget.tick();
    const count = code.encode(this.rule.key ? this.keyOf(position) : position);
    const record = set.intern(code.words, count, hashed, budget);
    if (this.rule.key && set.isBare(record)) {
      const length = code.encode(position);
      set.attach(record, code.words, length, budget);
    }
    return record;
  }

  positionOf(record: number): unknown {
    return this.code.decode(this.set.records, this.set.placeOf(record));
  }

  /** What `moves` returns for a copy that the caller gives up. Wrap the call and the reading of it with `fault`. */
  call(position: unknown): Iterable<unknown> {
    return listOf(this.rule.moves(position as never, this.rule.parameters as never), 'positions');
  }

  /**
   * Checked copies of the positions that `moves` or `parts` gives, lazily. The call is a step, and so is each position.
   * If `metered`, so is the work inside a call of `moves`, where the rule has a `meteredCall`.
   */
  *results(name: 'moves' | 'parts', position: unknown, budget: Budget, metered = false): Generator<unknown> {
    const { rule } = this;
    budget.tick();
    try {
      const copy = this.code.copy(position);
      const result =
        metered && name === 'moves' && rule.meteredCall
          ? rule.meteredCall(copy, budget)
          : rule[name]?.(copy as never, rule.parameters as never);
      for (const next of listOf(result, 'positions')) {
        budget.tick();
        yield this.code.copy(next);
      }
    } catch (error) {
      throw this.fault(error, name, position);
    }
  }

  /** The position's key, checked; the position itself where the rule has none. */
  keyOf(position: unknown): unknown {
    const { key, parameters } = this.rule;
    if (!key) return position;
    const copy = this.code.copy(position);
    try {
      const name = key(copy as never, parameters as never);
      this.code.encode(name);
      return name;
    } catch (error) {
      throw this.fault(error, 'key', position);
    }
  }

  fault(error: unknown, name: string, position: unknown): Error {
    return ruleError(error, this.rule.locate, name, phrase`position ${show(position)}`);
  }

  /** The records start and end with the same one. */
  cycle(records: readonly number[]): InputError {
    const name = (record: number): PhraseValue => show(this.positionOf(record));
    const hidden = records.length - MOST_SHOWN;
    const names =
      hidden > 2
        ? [...records.slice(0, MOST_SHOWN - 2).map(name), phrase`(${hidden} more)`, ...records.slice(-2).map(name)]
        : records.map(name);
    const text = phrase`expected play to end, found a cycle: ${joined(names, ' → ')}`;
    return new InputError({ reason: 'rule-result', place: this.rule.locate('moves'), phrase: text });
  }
}
