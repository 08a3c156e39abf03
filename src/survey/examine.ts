// What a survey learns about one game.
import { Budget } from '../core/budget.js';
import { InputError, LimitError } from '../core/errors.js';
import type { Certainty } from '../core/game.js';
import type { Family } from '../games/entry.js';
import type { HeapRules } from '../heap/game.js';
import { conjectureCriterion, findRepetition, type Repetition } from '../heap/period.js';
import { Summary } from '../heap/summary.js';
import { periodOf, piecesOf } from '../heap/tables.js';
import { familyPatterns } from '../questions/patterns.js';
import { heapValues } from '../rules/discovery/growth.js';

/** Each figure is null where the game has none, and a decimal string where it passes 2^53. */
export interface Findings {
  readonly certainty: Certainty['certainty'] | null;
  readonly checkedTo?: number;
  readonly period: number | string | null;
  readonly preperiod: number | null;
  readonly saltus: number | null;
  /** The figures below are of the heaps from 0 up to this, excluded. */
  readonly heaps: number | null;
  readonly max: number | string | null;
  readonly maxAt: number | null;
  readonly rareMask: number | null;
  readonly rareParity: boolean | null;
  readonly rareCount: number | null;
  readonly lastRare: number | null;
  readonly patterns?: readonly (Certainty & { readonly of: string; readonly text: string })[];
  readonly error?: { readonly code: string; readonly message: string };
}

export const DEFAULT_MAX = 65_536;
const FAR_TURNS = [10n ** 7n + 1n, 10n ** 12n + 2n, 10n ** 17n + 3n];

function figuresOf(rules: HeapRules, heaps: number, budget: Budget): Partial<Findings> {
  if (heaps === 0) return { heaps };
  const summary = new Summary();
  for (const { values } of piecesOf(rules, 0n, BigInt(heaps - 1), budget, true)) summary.add(values);
  const max = typeof summary.max === 'bigint' ? String(summary.max) : summary.max;
  return { heaps, max, maxAt: summary.maxIndex, ...rules.statistics?.(heaps - 1, budget) };
}

function periodFindings(rules: HeapRules, max: number, budget: Budget): Partial<Findings> {
  if (rules.longPeriod) return { certainty: 'proved', period: String(rules.longPeriod), preperiod: 0, saltus: 0 };
  try {
    return periodOf(rules, max, budget);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const searchedAll = error.code === 'out-of-reach' && (rules.computed?.() ?? Infinity) > max;
    return searchedAll ? {} : { error: { code: error.code, message: error.message } };
  }
}

function examineCode(rules: HeapRules, max: number, budget: Budget): Partial<Findings> {
  const found = periodFindings(rules, max, budget);
  const computed = rules.computed?.();
  // The table is there, so its figures are worth having even when the time is up.
  if (computed !== undefined)
    return { ...found, ...figuresOf(rules, computed, new Budget({ memory: budget.limits.memory })) };
  if (found.error) return found;
  // A formula needs no table. The figures are of its first period, or the start of a long one.
  const settled = Math.min(Number(found.preperiod) + Number(found.period) - 1, DEFAULT_MAX);
  const last = found.checkedTo ?? (found.period ? settled : max);
  return { ...found, ...figuresOf(rules, Math.min(last, max) + 1, budget) };
}

/** A slow formula such as ⌊log n⌋ looks periodic at the end of a table, so the formula must keep the period far out. */
function periodOfFormula(
  valueAt: (heap: bigint) => bigint,
  rules: HeapRules,
  last: number,
  budget: Budget,
): Repetition | undefined {
  const found = findRepetition(heapValues(rules, last, budget), conjectureCriterion());
  if (!found) return undefined;
  const [start, period, saltus] = [found.preperiod, found.period, found.saltus].map(BigInt);
  const keepsTo = (turns: bigint): boolean => valueAt(start + turns * period) === valueAt(start) + turns * saltus;
  return FAR_TURNS.every(keepsTo) ? found : undefined;
}

function examineRule(family: Family, max: number | undefined, budget: Budget): Partial<Findings> {
  const { patterns: found, checkedTo } = familyPatterns(family, { to: max }, budget);
  const patterns = found.map(({ of, text }) => ({ of, certainty: 'conjectured' as const, checkedTo, text }));
  const standing = patterns.length > 0 ? { certainty: 'conjectured' as const, checkedTo } : {};
  if (!family.heaps) return { ...standing, heaps: checkedTo + 1, patterns };
  const { rules } = family.heaps;
  const period = found[0]?.of === 'values' ? periodOfFormula(found[0].at, rules, checkedTo, budget) : undefined;
  return { ...standing, ...period, ...figuresOf(rules, checkedTo + 1, budget), patterns };
}

export function heapsOf({ heaps }: Family): HeapRules {
  if (!heaps) throw new InputError('expected a game on one heap, such as kayles or 0.137, or a rule');
  return heaps.rules;
}

/** The period of a heap game, or for a user's rule its patterns, with figures on its table to heap `max` at most. */
export function examine(family: Family, max: number | undefined, isRule: boolean, budget: Budget): Partial<Findings> {
  if (isRule) return examineRule(family, max, budget);
  const rules = heapsOf(family);
  try {
    return examineCode(rules, max ?? DEFAULT_MAX, budget);
  } finally {
    // A named game outlives its job, and the next job for it must find the same as on any other thread.
    rules.forget?.();
  }
}
