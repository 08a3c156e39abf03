// The question "which positions in this box are lost by the player to move?", for any game on numbers or letters.
import { Budget, type Limits } from '../../core/budget.js';
import { conventionOf } from '../../core/convention.js';
import { InputError, unexpected, usageError } from '../../core/errors.js';
import type { Certainty } from '../../core/game.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { type Position, sum } from '../../core/position.js';
import type { Shape } from '../../core/shape.js';
import { type AnyGame, type GameTables, type Plane, tablesOf } from '../../games/entry.js';
import type { PatternedRules } from '../../rules/discovery/discover-heaps.js';
import { isRuleFamily, type RuleFamily } from '../../rules/position-family.js';
import { type ShapeOptions, shapeFor, stateWith } from '../../rules/shape.js';
import { analyse } from '../solve.js';
import { type Box, type BoxOptions, boxesOf, givenLengths, type Lengths, type Row, rowsOf } from './box.js';
import { Evidence } from './evidence.js';
import { losingSums } from './heap-sums.js';
import { losingInRule } from './rule-boxes.js';

/**
 * The positions that `losingPositions` looks at. `shape` and `alphabet` are for a user's rule.
 * @example losingPositions(nim, { from: 1, to: 3, length: 3, unordered: true }).positions // [[1, 2, 3]]
 */
export interface LosingOptions extends Limits, BoxOptions, ShapeOptions {
  /** The player who moves last loses. */
  readonly misere?: boolean;
  /** With false, `positions` stays empty, and the count and the sum take no memory. */
  readonly list?: boolean;
  /** @internal The steps for each round of the tests of a sieve. */
  readonly effort?: number;
}

/** A lone number, several, or a string. A number is a bigint only past 2^53. */
export type LosingPosition = Integer | Integer[] | string;

/** A game without its state. */
export interface BoxedGame {
  readonly tables: GameTables;
  /** The position that these numbers stand for, in a game that is no rule with `moves`. */
  positionAt(row: Row): Position;
}

/** The losing positions, found as they are asked for. */
export interface LazyLosing {
  readonly shape: Shape['kind'];
  /** By length, and then in dictionary order. Each holds until the next is asked for. */
  readonly rows: Iterable<Row>;
  /** That of the rows so far. */
  certainty(): Certainty;
}

/** What a position in the list takes, beside its entries. */
const [BYTES_PER_POSITION, BYTES_PER_ENTRY] = [64, 8];

/** A table is made if it is at most so many times as large as the box. */
const TABLE_PER_BOX = 16;

class LosingSearch {
  private readonly options: LosingOptions;
  private readonly budget: Budget;
  private readonly evidence: Evidence;
  private readonly misere: boolean;

  constructor(options: LosingOptions, budget: Budget) {
    this.options = options;
    this.budget = budget;
    this.evidence = new Evidence(options);
    this.misere = conventionOf({ misere: options.misere }) === 'misere';
  }

  inRule(family: RuleFamily): LazyLosing {
    const { options, misere, evidence, budget } = this;
    const { rule } = family;
    const [shape, lengths] = [shapeFor(rule, options), givenLengths(options)];
    if (shape.kind !== 'number' || !lengths || lengths.every(length => length === 1)) {
      const loses = (state: unknown): boolean => this.loses(family.positionAt(state));
      return this.lazy(
        shape.kind,
        losingInRule({ rule, shape, misere, testEffort: options.effort, loses }, options, evidence, budget),
      );
    }
    // Several numbers are a sum of heaps, as they are for a rule with `heap`.
    const positionAt = (row: Row): Position =>
      sum(...row.map(heap => family.positionAt(stateWith([heap], shape, rule))));
    const hasTable = !rule.domain && !rule.ending && !rule.cycles;
    return this.inGame({ tables: { heaps: hasTable ? family.heaps : undefined }, positionAt });
  }

  inGame(game: BoxedGame): LazyLosing {
    const { plane, heaps } = game.tables;
    const usual = plane && !heaps ? 2 : 1;
    const lengths: Lengths = givenLengths(this.options) ?? [usual, usual];
    const shape = lengths.every(length => length === 1) ? 'number' : 'list';
    return this.lazy(shape, this.rowsIn(game, lengths));
  }

  private lazy(shape: Shape['kind'], rows: Iterable<Row>): LazyLosing {
    return { shape, rows, certainty: () => this.evidence.certainty };
  }

  private *rowsIn({ tables: { heaps, plane }, positionAt }: BoxedGame, lengths: Lengths): Generator<Row> {
    const { options, misere, evidence, budget } = this;
    const rules: PatternedRules | undefined = heaps?.rules;
    const hasValues = rules && !misere && !rules.hasGoals && !rules.oracle?.heapRule?.domain;
    for (const box of boxesOf(lengths, { ...options, to: options.to ?? plane?.last }, plane?.origin)) {
      if (hasValues) yield* losingSums(rules, box, evidence, budget);
      else yield* (plane && !misere && this.inPlane(plane, box)) || this.oneByOne(positionAt, box);
    }
  }

  /** Undefined where the box is no part of a table that fits. A theorem may still decide its positions. */
  private inPlane(plane: Plane, box: Box): Iterable<Row> | undefined {
    const { budget } = this;
    if (box.to.length !== 2 || box.to.some(entry => typeof entry !== 'number')) return undefined;
    const from = box.from.map(entry => Math.max(Number(entry), plane.origin));
    const to = box.to.map((entry, i) => Math.min(Number(entry), plane.last?.[i] ?? Infinity));
    // The table of a small box far from the origin would cost more than all its positions.
    const cells = (to[0] - from[0] + 1) * (to[1] - from[1] + 1);
    if (!plane.last && to[0] * to[1] > TABLE_PER_BOX * cells) return undefined;
    const value = budget.attempt(Infinity, own => plane.values(to[0], to[1], own));
    function* zeros(at: NonNullable<typeof value>): Generator<Row> {
      for (const row of rowsOf({ ...box, from, to }, budget)) {
        const cell = at(Number(row[0]), Number(row[1]));
        if (cell === 0 || cell === 0n) yield row;
      }
    }
    return value && zeros(value);
  }

  /** A row that is no position, such as two coins on one square, is passed over, unless the box has no other. */
  private *oneByOne(positionAt: BoxedGame['positionAt'], box: Box): Generator<Row> {
    let [fault, hasPosition]: [InputError | undefined, boolean] = [undefined, false];
    for (const row of rowsOf(box, this.budget)) {
      let position: Position;
      try {
        position = positionAt(row);
      } catch (error) {
        if (!(error instanceof InputError) || !['illegal-position', 'out-of-range'].includes(error.reason)) throw error;
        fault ??= error;
        continue;
      }
      hasPosition = true;
      if (this.loses(position)) yield row;
    }
    if (fault && !hasPosition) throw fault;
  }

  private loses(position: Position): boolean {
    const { outcome, checkedTo } = analyse(position, { misere: this.misere, outcomeOnly: true }, this.budget);
    this.evidence.note(checkedTo);
    return outcome === 'P';
  }
}

/** `losingPositions` before its positions are listed. The command line streams them. */
export function lazyLosing(game: BoxedGame, options: LosingOptions, budget: Budget): LazyLosing {
  const search = new LosingSearch(options, budget);
  if (isRuleFamily(game.tables)) return search.inRule(game.tables);
  if (options.shape !== undefined || options.alphabet !== undefined)
    throw usageError(phrase`a shape or an alphabet applies only to a rule with \`moves\``);
  return search.inGame(game);
}

export function positionOfRow(row: Row, shape: Shape['kind']): LosingPosition {
  if (shape === 'string') return row.map(code => String.fromCodePoint(Number(code))).join('');
  return shape === 'number' ? row[0] : [...row];
}

/** How many rows there are, and the sum of their numbers. `visit` sees each. */
export function totalsOf({ rows, shape }: LazyLosing, visit?: (row: Row) => void): { count: bigint; sum: bigint } {
  let [count, total] = [0n, 0n];
  for (const row of rows) {
    count++;
    if (shape !== 'string') for (const entry of row) total += BigInt(entry);
    visit?.(row);
  }
  return { count, sum: total };
}

/**
 * The positions in a box that the player to move loses, with their count and the sum of all their numbers. `game` is a
 * rule, or any function from numbers to a position. It costs about one outcome for each position in the box. Less does
 * for a sum of heaps, and for a rule that subtracts fixed vectors, whose large boxes are sieved and then conjectured.
 * @example losingPositions(wythoff, { to: 7, unordered: true }).positions // [[0, 0], [1, 2], [3, 5], [4, 7]]
 */
export function losingPositions(
  game: AnyGame | ((...entries: number[]) => Position),
  options: LosingOptions,
): Certainty & { positions: LosingPosition[]; count: bigint; sum: bigint } {
  if (typeof game !== 'function')
    throw unexpected(
      'wrong-type',
      'losingPositions',
      phrase`a game, such as kayles`,
      phrase`a value of type ${typeof game}`,
    );
  if (typeof options !== 'object' || options === null)
    throw unexpected('wrong-type', 'losingPositions', phrase`options such as ${'{ to: 100 }'}`, String(options));
  const budget = new Budget(options);
  const positionAt = (row: Row): Position => (game as (...entries: Row) => Position)(...row);
  const losing = lazyLosing({ tables: tablesOf(game, 'losingPositions'), positionAt }, options, budget);
  const positions: LosingPosition[] = [];
  const keep = (row: Row): void => {
    const kept = positions.push(positionOfRow(row, losing.shape));
    budget.require(kept * (BYTES_PER_POSITION + row.length * BYTES_PER_ENTRY), phrase`the list of positions`);
  };
  const totals = totalsOf(losing, options.list === false ? undefined : keep);
  return { ...losing.certainty(), positions, ...totals };
}
