// What the lab can ask of its text, and what it is told.
import type { Limits } from '../../core/budget.js';
import type { Message } from '../../core/errors.js';
import { certaintyOf } from '../../core/game.js';
import type { Phrase } from '../../core/phrase.js';
import type { Shape } from '../../core/shape.js';
import type { Period } from '../../heap/game.js';
import type { Point } from '../../notation/point.js';
import type { Formula } from '../../pattern/term.js';
import type { Pattern } from '../../questions/pattern.js';
import type { PatternSearch } from '../../questions/patterns.js';
import type { Answer } from '../solve/jobs.js';
import type { TableSize, ValueTable } from './value-table.js';

export interface Overview {
  readonly shape: Shape;
  /** Only values on one number or two can be drawn, and only for one choice of the parameters. */
  readonly hasTable: boolean;
  /** The parameters that have a range, each with a value in it. */
  readonly ranged: readonly string[];
  /** A small position of the game, in the notation. Pasted values have none. */
  readonly start?: string;
  readonly notes: readonly Message[];
}

export interface LabFormula {
  readonly of: 'values' | 'outcomes';
  readonly clauses: readonly Phrase[];
  /** Set unless it is proved. */
  readonly checkedTo?: number;
  readonly code: Readonly<Record<'cpp' | 'python' | 'ts', string>>;
}

export interface LabPatterns {
  readonly formulas: readonly LabFormula[];
  /** How far the table went in which they were sought. */
  readonly checkedTo: number;
  readonly period?: Period & { readonly checkedTo?: number };
  /** Why the search was cut short. */
  readonly text?: Phrase;
}

/** A game, or a list of values. `shown` is the end of the table on the screen, with all of which a pattern must agree. */
export interface LabSubject {
  readonly overview: Overview;
  table(size: TableSize, limits: Limits): ValueTable;
  patterns(shown: number | undefined, limits: Limits): LabPatterns;
  /** The answer at a position that the user typed. */
  answerAt(text: string, shown: number | undefined, limits: Limits): Answer;
}

const checkedToOf = (pattern: Pattern): number | undefined =>
  pattern.certainty === 'proved' ? undefined : pattern.checkedTo;

/** A period is shown only if it is proved, or is the formula's own. The table alone may suggest one that the rule breaks. */
export function labPatternsOf(search: PatternSearch, proved?: Period): LabPatterns {
  const { patterns, formulas, checkedTo, note } = search;
  const [first] = patterns;
  const cycle = first?.of === 'values' && first.validTo === undefined && (formulas[0] as Formula).cycle;
  return {
    formulas: patterns.map(pattern => ({
      of: pattern.of,
      clauses: pattern.clauses,
      checkedTo: checkedToOf(pattern),
      code: { cpp: pattern.emit('cpp'), python: pattern.emit('python'), ts: pattern.emit('ts') },
    })),
    checkedTo,
    period: proved ?? (cycle ? { ...cycle, ...certaintyOf(checkedToOf(first)) } : undefined),
    text: note,
  };
}

export function answerByPattern(pattern: Pattern, { position, parameters }: Point, limits: Limits): Answer {
  const result = pattern.at(position, { ...limits, parameters, isTested: true });
  const verdict =
    typeof result === 'bigint'
      ? ({ outcome: result === 0n ? 'P' : 'N', value: result } as const)
      : { outcome: result, value: null };
  return { ...verdict, ...certaintyOf(checkedToOf(pattern)), notes: [] };
}
