// Calls a user's rule on positions of any shape, and gives each distinct position a record.
import type { Budget } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import { Interner } from '../core/interner.js';
import { MemoryAccount } from '../core/memory.js';
import { joined, type PhraseValue, phrase } from '../core/phrase.js';
import { PositionCode } from './position-code.js';
import { requireReach } from './reach.js';
import { listOf, ruleError, show } from './rule-faults.js';
import { OUTSIDE, TupleIndex } from './tuple-index.js';
import type { UserPositionRule } from './user-rule.js';

/** What the two searches, with and without `parts`, can tell of a position. */
export interface PositionSearch {
  value(position: unknown, budget: Budget): number;
  hasValue(position: unknown, value: number, budget: Budget): boolean;
}

/** The fact of a new record. */
export const UNKNOWN = -1;

// A record: a fact that the search may set; the index of its position's words; and the words of its key.
const [FACT, WORDS, KEY] = [0, 1, 2];
const MOST_SHOWN = 12;
/** A position of more words costs so many steps for each, since the rule builds it and it is then copied. */
const [SHORT_POSITION, STEPS_PER_WORD] = [256, 16];

/** Every function of the rule gets a copy of its own, which it may change. */
export class PositionMoves {
  readonly memory = new MemoryAccount(phrase`the memo of positions`);
  readonly set = new Interner(KEY, this.memory);
  readonly code = new PositionCode();
  readonly rule: UserPositionRule;
  private readonly tuples = new TupleIndex(this.memory);

  constructor(rule: UserPositionRule) {
    this.rule = rule;
  }

  /** The index in `set.records` of the position's fact. Positions with equal keys share one. */
  recordOf(position: unknown, budget: Budget): number {
    const { tuples } = this;
    const cell = tuples.cellOf(position);
    if (cell === OUTSIDE) {
      tuples.widen(position, this.set.size, budget.memory);
      return this.intern(position, true, budget);
    }
    // Other positions may share its key, and must find the record by that.
    tuples.cells[cell] ||= this.intern(position, this.rule.key !== undefined, budget);
    return tuples.cells[cell];
  }

  private intern(position: unknown, indexed: boolean, budget: Budget): number {
    const { code, set } = this;
    if (this.rule.key) budget.tick();
    const count = code.encode(this.rule.key ? this.keyOf(position) : position);
    const record = set.intern(code.words, count, indexed, budget);
    if (set.records[record + WORDS] !== 0) return record;
    // The first position that is met with a key stands for all that have it.
    const length = this.rule.key ? code.encode(position) : 0;
    const words = this.rule.key ? set.append(code.words, length, 0, budget) : record + KEY;
    set.records[record + FACT] = UNKNOWN;
    set.records[record + WORDS] = words;
    return record;
  }

  positionOf(record: number): unknown {
    return this.code.decode(this.set.records, this.set.records[record + WORDS]);
  }

  /** What `moves` returns for a copy that the caller gives up. Wrap the call and the reading of it with `fault`. */
  call(position: unknown): Iterable<unknown> {
    this.requireReach(position);
    return this.callWith(position);
  }

  /** The same for a record. A search checks the reach once, where it starts, since no move can leave it. */
  callAt(record: number): Iterable<unknown> {
    return this.callWith(this.positionOf(record));
  }

  /** Throws for a state with a far number, which no function of the rule may be given. */
  requireReach(position: unknown): void {
    requireReach(this.rule, position);
  }

  private callWith(position: unknown): Iterable<unknown> {
    return listOf(this.rule.moves(position as never, this.rule.parameters as never), 'positions');
  }

  /** Checked copies of the positions that `moves` or `parts` gives, lazily. The call is a step, and so is each short one. */
  *results(name: 'moves' | 'parts', position: unknown, budget: Budget): Generator<unknown> {
    this.requireReach(position);
    budget.tick();
    try {
      const result = this.rule[name]?.(this.code.copy(position) as never, this.rule.parameters as never);
      for (const next of listOf(result, 'positions')) {
        const words = this.code.encode(next);
        budget.tick(1 + STEPS_PER_WORD * Math.max(words - SHORT_POSITION, 0));
        yield this.code.decode(this.code.words, 0);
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
    const text = phrase`expected play to end, found a cycle: ${joined(names, ' → ')}; if positions may repeat, export cycles = true`;
    return new InputError({ reason: 'rule-result', place: this.rule.locate('moves'), phrase: text });
  }
}
