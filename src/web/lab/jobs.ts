// What the worker does for the rule lab.
import { Budget, type Limits } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { Family } from '../../games/entry.js';
import type { Period } from '../../heap/game.js';
import { periodOf } from '../../heap/tables.js';
import { readGame } from '../../notation/position.js';
import { familyPatterns } from '../../questions/patterns.js';
import { type CatalogueFor, pageReading } from '../sandbox/host.js';
import type { LabSubject } from './subject.js';
import { type Extent, type Sheet, tabulate } from './tabulate.js';

export interface Formula {
  readonly of: 'values' | 'outcomes';
  readonly text: string;
  /** Set unless it is proved. */
  readonly checkedTo?: number;
  readonly code: Readonly<Record<'cpp' | 'python' | 'ts', string>>;
}

export interface Findings {
  readonly formulas: readonly Formula[];
  /** How far the table went in which they were sought. */
  readonly checkedTo: number;
  readonly period?: Period & { readonly checkedTo?: number };
}

export type LabJobs = {
  table(input: Extent & { subject: LabSubject }, limits: Limits): Sheet;
  /** `shown` is the end of the table on the screen, with all of which the findings must agree. */
  patterns(input: { subject: LabSubject; shown: number }, limits: Limits): Findings;
};

/** The time in which the table may grow: less than on the command line, since the formula follows the typing. */
const PATTERN_SECONDS = 1;

function periodWithin({ heaps }: Family, max: number, budget: Budget): Period | undefined {
  try {
    return heaps && periodOf(heaps.rules, max, budget);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

function formulasOf(
  family: Family,
  shown: number,
  isPeriodic: boolean,
  budget: Budget,
): ReturnType<typeof familyPatterns> {
  // Against the clock, the search might stop before the proof that is known to be there.
  if (isPeriodic) return familyPatterns(family, { to: shown }, budget);
  const timed = familyPatterns(family, { seconds: PATTERN_SECONDS }, budget);
  const isShort = timed.checkedTo < shown && timed.patterns.some(({ certainty }) => certainty !== 'proved');
  return isShort ? familyPatterns(family, { to: shown }, budget) : timed;
}

function findings(family: Family, shown: number, budget: Budget): Findings {
  const early = periodWithin(family, shown, budget);
  const isPeriodic = early?.certainty === 'proved';
  const { patterns, checkedTo } = formulasOf(family, shown, isPeriodic, budget);
  const formulas = patterns.map(pattern => ({
    of: pattern.of,
    text: pattern.text,
    checkedTo: pattern.certainty === 'proved' ? undefined : pattern.checkedTo,
    code: { cpp: pattern.emit('cpp'), python: pattern.emit('python'), ts: pattern.emit('ts') },
  }));
  return {
    formulas,
    checkedTo,
    period: isPeriodic || checkedTo <= shown ? early : periodWithin(family, checkedTo, budget),
  };
}

export function labJobs(catalogueFor: CatalogueFor): LabJobs {
  let last: { key: string; family: Family } | undefined;
  const familyOf = (subject: LabSubject, limits: Limits): Family => {
    const key = JSON.stringify(subject);
    if (last?.key !== key)
      last = {
        key,
        family: readGame(subject.game, pageReading(subject.files, limits, []), catalogueFor(subject.files)),
      };
    return last.family;
  };
  return {
    table: ({ subject, ...extent }, limits) =>
      tabulate(familyOf(subject, limits), subject.isRule, extent, new Budget(limits)),
    patterns: ({ subject, shown }, limits) => findings(familyOf(subject, limits), shown, new Budget(limits)),
  };
}
