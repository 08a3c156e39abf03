// A user's rule on symbols: its moves, its goals and its domain, read as the searches read them.
import { phrase } from '../../core/phrase.js';
import type { UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import type { Execution } from './execution.js';
import { all, any, atMost, type Expression, either, less, not, rangeOf, type Variable } from './logic.js';
import { binary, truthOf, wholeOf } from './operators.js';
import { Program } from './program.js';
import { boolean, type Counter, refuse, refuseValue, UNDEFINED, type Value } from './values.js';

export type AnyRule = UserHeapRule | UserPositionRule;

/** `times` equal positions. */
export interface Part {
  readonly entries: readonly Expression[];
  readonly times: Expression;
}

/** A family of moves: one for each value of the counters at which the test holds. */
export interface Move {
  readonly counters: readonly Counter[];
  readonly test: Expression;
  readonly parts: readonly Part[];
  /** Set where the last counter runs through an interval of heaps, up to this one. */
  readonly lastHeap?: Expression;
}

/** For a result that must be true or false, and no object. */
export function testOf(run: Execution, result: Value): Expression {
  return truthOf(
    run,
    run.each(result, value =>
      ['boolean', 'integer', 'fraction', 'constant'].includes(value.kind)
        ? boolean(truthOf(run, value))
        : refuseValue(value, phrase`a test`),
    ),
  );
}

export class SymbolicRule {
  private readonly rule: AnyRule;
  private readonly run: Execution;
  private readonly program: Program;

  constructor(rule: AnyRule, varied: ReadonlyMap<string, Variable>, run: Execution) {
    this.rule = rule;
    this.run = run;
    this.program = new Program(rule, varied, run);
  }

  isInDomain(position: readonly Expression[]): Expression {
    return !this.rule.domain || (this.program.call('domain', position, result => testOf(this.run, result)) ?? true);
  }

  /** Where a goal has ended the game, and the player to move has won or has lost. */
  endingAt(position: readonly Expression[]): readonly [wins: Expression, loses: Expression] {
    const { run } = this;
    const read = (result: Value): [Expression, Expression] => {
      const [wins, loses] = ['win', 'loss'].map(value =>
        truthOf(run, binary(run, '===', result, { kind: 'constant', value })),
      );
      run.require(any(wins, loses, not(truthOf(run, result))), phrase`\`ending\` may give neither 'win' nor 'loss'`);
      return [wins, loses];
    };
    return (this.rule.ending && this.program.call('ending', position, read)) || [false, false];
  }

  /** The tests include the guard under which this is called. */
  movesFrom(position: readonly Expression[]): Move[] {
    const [{ run, rule }, moves] = [this, [] as Move[]];
    const add = (option: Value): Value => {
      const move: Partial<Move> & Pick<Move, 'parts'> =
        'heap' in rule ? this.heapMove(option, position[0]) : { parts: [this.nextPosition(option, position.length)] };
      const counters = [...run.counters, ...(move.counters ?? [])];
      moves.push({ ...move, counters, test: all(...counters.map(({ test }) => test), run.guard) });
      return UNDEFINED;
    };
    const addAll = (result: Value): Value => {
      if ('heap' in rule && result.kind === 'record' && result.fields.has('from')) return add(result);
      run.forEach(result, option => run.each(option, add));
      return UNDEFINED;
    };
    this.program.call('heap' in rule ? 'heap' : 'moves', position, result => {
      if ('parts' in rule && rule.parts) refuse(phrase`a rule with \`parts\``);
      return run.each(result, addAll);
    });
    return moves.filter(({ test }) => test !== false);
  }

  private nextPosition(option: Value, length: number): Part {
    const { run } = this;
    const entries = (length === 1 ? [option] : run.entriesOf(option)).map(entry => wholeOf(run, entry));
    if (entries.length !== length || entries.some(({ type }) => type !== this.program.type))
      refuse(phrase`a move to a position of another shape or type`);
    return { entries: entries.map(({ value }) => value), times: 1n };
  }

  /** Heaps must shrink, unless the rule has a goal. */
  private requireHeap(heap: Expression, before: Expression): void {
    this.run.require(atMost(0n, heap), phrase`a move may leave a heap below 0`);
    if (!this.rule.ending) this.run.require(less(heap, before), phrase`a move may leave a heap that is not smaller`);
  }

  private heapMove(option: Value, before: Expression): Partial<Move> & Pick<Move, 'parts'> {
    const { run } = this;
    if (option.kind === 'record' && option.fields.has('from')) return this.interval(option.fields, before);
    if (option.kind !== 'list') return { parts: [this.partOf(option, before)] };
    const items = run.itemsOf(option);
    if (option.form !== 'array' || items.some(({ counters }) => counters.length > 0))
      refuseValue(option, phrase`a list of a few items`);
    const parts = items.flatMap(({ guard, value }) => {
      const part = run.where(guard, () => this.partOf(value, before));
      return part ? [{ ...part, times: either(guard, part.times, 0n) }] : [];
    });
    // With a goal, to leave no heap is to leave one of 0.
    return { parts: parts.length === 0 && this.rule.ending ? [{ entries: [0n], times: 1n }] : parts };
  }

  private partOf(item: Value, before: Expression): Part {
    const { run } = this;
    const [heap, times] =
      item.kind === 'record'
        ? ['heap', 'times'].map(name => wholeOf(run, item.fields.get(name) ?? UNDEFINED).value)
        : [wholeOf(run, item).value, 1n];
    this.requireHeap(heap, before);
    run.require(atMost(0n, times), phrase`\`times\` may be negative`);
    return { entries: [heap], times };
  }

  private interval(fields: ReadonlyMap<string, Value>, before: Expression): Omit<Move, 'test'> {
    const { run } = this;
    const [from, to] = ['from', 'to'].map(
      name => wholeOf(run, (fields.size === 2 && fields.get(name)) || UNDEFINED).value,
    );
    run.where(atMost(from, to), () => [from, to].map(end => this.requireHeap(end, before)));
    const variable = run.fresh('left', { ...rangeOf(to), least: 0n });
    const counter = { variable, from, step: 1n, test: all(atMost(from, variable), atMost(variable, to)) };
    return { counters: [counter], parts: [{ entries: [variable], times: 1n }], lastHeap: to };
  }
}
