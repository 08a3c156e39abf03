// The lab's text as a game. It keeps the game's tables and theorems from one question to the next.
import type { Analysis } from '../../core/analysis.js';
import { Budget, type Limits } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { badInput, type Message, usageError } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { Position } from '../../core/position.js';
import type { Shape } from '../../core/shape.js';
import type { Family } from '../../games/entry.js';
import type { Period } from '../../heap/game.js';
import { filesOf } from '../../input/input-file.js';
import { plain } from '../../input/text.js';
import { readPoint } from '../../notation/point.js';
import { readGame, readPosition } from '../../notation/position.js';
import { gameSyntax } from '../../notation/syntax.js';
import { type PatternOptions, type PatternSearch, searchPatterns } from '../../questions/patterns.js';
import { analyse, answerOf } from '../../questions/solve.js';
import { period } from '../../questions/table.js';
import { theoremsOf } from '../../rules/position-family.js';
import { shapeFor } from '../../rules/shape.js';
import type { ParameterRange, UserHeapRule, UserPositionRule } from '../../search/user-rule.js';
import { type CatalogueFor, noFiles, pageReading } from '../sandbox/worker.js';
import { type Answer, type WinningMove, winningMoveOf } from '../solve/jobs.js';
import { answerByPattern, type LabPatterns, type LabSubject, labPatternsOf, type Overview } from './subject.js';
import type { LabGame } from './text.js';
import { noTable, type TableSize, tabulate, type ValueTable } from './value-table.js';

export type ParameterValues = Readonly<Record<string, Integer>>;

const SMALL_ENTRIES = [5, 8, 3, 6, 2];
const SMALL_WORD = [0, 0, 1, 0, 1, 1, 0, 1];

/** The `step`-th value of a range, from 0, or its last. */
export const valueIn = ({ from, to }: ParameterRange, step: number): bigint =>
  to !== undefined && from + BigInt(step) > to ? to : from + BigInt(step);

/** The position of a game that has been read already. `state` is what stands in the round brackets. */
export function positionIn(family: Family, state: string): Position {
  return readPosition(`game(${state})`, noFiles(), [{ name: 'game', read: () => family }]);
}

/** Undefined where heaps 0..max prove none, or it is past 2^53 and so fits no plot. A timeout is thrown on. */
function provedPeriod({ heaps }: Family, max: number, limits: Limits): Period | undefined {
  const found = heaps && new Budget(limits).attempt(Infinity, () => period(heaps, { ...limits, max }));
  return typeof found?.period === 'number' && found.certainty === 'proved' ? found : undefined;
}

/** The notation's own message would quote a bracket that the user did not write. */
function checkBrackets(notation: string): void {
  try {
    gameSyntax(notation);
  } catch {
    throw badInput('syntax', { column: 1 }, phrase`its brackets or quotes do not match`);
  }
}

interface Search {
  readonly shown: number | undefined;
  /** Those that gave it. A proof starts from the same, and so is of the same formulas. */
  readonly options: PatternOptions;
  readonly found: PatternSearch;
  readonly period?: Period;
}

export class StudiedGame implements LabSubject {
  readonly game: LabGame;
  readonly family: Family;
  readonly overview: Overview;
  /** Undefined for a game of the catalogue. */
  private readonly rule: UserHeapRule | UserPositionRule | undefined;
  private readonly read: (notation: string) => Family;
  private lastSearch: Search | undefined;
  private lastAsked: { readonly text: string; readonly position: Position; readonly analysis: Analysis } | undefined;

  constructor(game: LabGame, catalogueFor: CatalogueFor, limits: Limits) {
    const notes: Message[] = [];
    if (game.kind === 'rule') checkBrackets(game.notation);
    this.game = game;
    this.read = notation => readGame(notation, filesOf(pageReading(game, limits, notes)), catalogueFor(game.files));
    this.family = this.read(game.notation);
    this.rule = theoremsOf(this.family)?.rule;
    const shape = this.shapeOf(game);
    const isDrawn = shape.kind === 'number' || (shape.kind === 'tuple' && shape.length === 2);
    const sample = Object.fromEntries(this.ranges.map(range => [range.name, valueIn(range, 2)]));
    this.overview = {
      shape,
      hasTable: isDrawn && !game.misere && !this.rule?.ending && !this.rule?.cycles && this.ranges.length === 0,
      ranged: Object.entries(sample).map(pair => pair.join('=')),
      start: this.smallPosition(shape, this.notationWith(sample)),
      notes,
    };
  }

  get ranges(): readonly ParameterRange[] {
    return this.rule?.ranges ?? [];
  }

  /** What every question about a rule with `moves` is told of its positions and its convention. */
  get settings(): Pick<PatternOptions, 'misere' | 'shape' | 'alphabet'> {
    const { misere, shape, alphabet } = this.game;
    return { misere, shape, alphabet };
  }

  /** The game in which each parameter with a range has one value. */
  familyWith(values: ParameterValues): Family {
    return this.ranges.length === 0 ? this.family : this.read(this.notationWith(values));
  }

  table(size: TableSize, limits: Limits): ValueTable {
    const { family } = this;
    const tables = this.overview.shape.kind === 'number' ? family : { plane: family.plane };
    return tabulate(tables, this.rule !== undefined, size, new Budget(limits));
  }

  patterns(shown: number | undefined, limits: Limits): LabPatterns {
    const { found, period } = this.search(shown, limits);
    return labPatternsOf(found, period);
  }

  search(shown: number | undefined, limits: Limits): Search {
    if (!this.lastSearch || this.lastSearch.shown !== shown) this.lastSearch = this.searchAnew(shown, limits);
    return this.lastSearch;
  }

  /** After a proof, which the answers so far do not rest on. */
  forgetAnswers(): void {
    this.lastSearch = undefined;
    this.lastAsked = undefined;
  }

  answerAt(text: string, shown: number | undefined, limits: Limits): Answer {
    const [pattern] = this.ranges.length > 0 ? this.search(shown, limits).found.patterns : [];
    if (pattern) return answerByPattern(pattern, readPoint(this.quoted(text), {}), limits);
    return { ...answerOf(this.asked(text, limits).analysis), notes: [] };
  }

  /** For a game with no range. */
  moveAt(text: string, limits: Limits): WinningMove {
    const { position, analysis } = this.asked(text, limits);
    return winningMoveOf(position, analysis, { ...limits, misere: this.game.misere });
  }

  private asked(text: string, limits: Limits): { position: Position; analysis: Analysis } {
    if (this.lastAsked?.text !== text) {
      const point = readPoint(this.quoted(text), {});
      const stray = Object.keys(point.parameters).find(name => !this.ranges.some(range => range.name === name));
      if (stray !== undefined) throw usageError(phrase`${stray} has no range; give its value under “Parameters”`);
      const state = typeof point.position === 'string' ? JSON.stringify(point.position) : String(point.position);
      const position = positionIn(this.familyWith(point.parameters), state);
      const options = { ...limits, misere: this.game.misere };
      this.lastAsked = { text, position, analysis: analyse(position, options, new Budget(options)) };
    }
    return this.lastAsked;
  }

  /** A string needs no quotes in its own box, and numbers need no commas. */
  private quoted(text: string): string {
    if (/^\s*["']/.test(text)) return text;
    if (this.overview.shape.kind === 'string') return text.trim().replace(/^[^,，]*/, word => `"${word}"`);
    return plain(text)
      .trim()
      .replace(/(?<=\w)\s+(?=\w)/g, ',');
  }

  private searchAnew(shown: number | undefined, limits: Limits): Search {
    const searched = (bound: PatternOptions): Search => {
      const options = { ...this.settings, ...bound };
      return { shown, options, found: searchPatterns(this.family, { ...limits, ...options }) };
    };
    if (shown === undefined) return searched({});
    // A period is known to be proved within the table shown, and a counted effort might stop short of that proof.
    const period = this.rule ? undefined : provedPeriod(this.family, shown, limits);
    if (period) return { ...searched({ to: shown }), period };
    const first = searched({ effort: EFFORT.labPattern });
    const { checkedTo, patterns } = first.found;
    const isShort = checkedTo < shown && patterns.some(({ certainty }) => certainty !== 'proved');
    return isShort ? searched({ to: shown }) : first;
  }

  private shapeOf(options: LabGame): Shape {
    const { rule, family } = this;
    if (rule) return 'heap' in rule ? { kind: 'number' } : shapeFor(rule, options);
    if (!family.heaps && !family.plane) throw noTable();
    return family.heaps ? { kind: 'number' } : { kind: 'tuple', length: 2 };
  }

  private notationWith(values: ParameterValues): string {
    if (this.ranges.length === 0) return this.game.notation;
    const items = gameSyntax(this.game.notation).parameters.items.map(({ text, raw }) => {
      const name = text.split('=')[0].trim();
      return Object.hasOwn(values, name) ? `${name}=${values[name]}` : raw;
    });
    return `rule[${items.join()}]`;
  }

  /** Two heaps, where the game adds. */
  private smallPosition(shape: Shape, game: string): string {
    if (shape.kind === 'string') {
      const letters = [...shape.alphabet];
      return `${game}(${JSON.stringify(SMALL_WORD.map(i => letters[i % letters.length]).join(''))})`;
    }
    if (shape.kind !== 'number') return `${game}(${SMALL_ENTRIES.slice(0, shape.kind === 'tuple' ? shape.length : 4)})`;
    if (this.rule?.ending || this.rule?.cycles) return `${game}(12)`;
    return this.rule && !('heap' in this.rule) ? `${game}(12) + ${game}(7)` : `${game}(12,7)`;
  }
}
