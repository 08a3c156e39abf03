// One line of a survey's output. The format is in docs/survey.md.
import { InputError } from '../core/errors.js';
import type { Findings } from './examine.js';

const FORMAT = 'nimber-survey';
const VERSION = 1;
/** How every line begins. */
export const OPENING = `{"format":"${FORMAT}",`;

/** The bounds under which a game is examined; null where there is none. */
export interface SurveyLimits {
  readonly max: number | null;
  readonly timeout: number | null;
  readonly memory: number;
}

export interface Result extends Findings {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  /** Of a rule's source text. */
  readonly ruleHash?: string;
  readonly limits: SurveyLimits;
}

/** What is asked about one game. */
export type Question = Pick<Result, 'game' | 'ruleHash' | 'limits'>;

export const STANDINGS = ['proved', 'conjectured', 'unsolved', 'limited', 'failed'] as const;
export type Standing = (typeof STANDINGS)[number];

const LIMIT_CODES = ['timeout', 'memory', 'out-of-reach'];

export function resultOf({ game, ruleHash, limits }: Question, findings: Partial<Findings>): Result {
  const blank = { certainty: null, period: null, preperiod: null, saltus: null, heaps: null, max: null, maxAt: null };
  const rare = { rareMask: null, rareParity: null, rareCount: null, lastRare: null };
  return { format: FORMAT, version: VERSION, game, ...blank, ...rare, ...findings, ruleHash, limits };
}

export function standingOf({ certainty, error }: Result): Standing {
  if (error) return LIMIT_CODES.includes(error.code) ? 'limited' : 'failed';
  return certainty ?? 'unsolved';
}

/** Whether asking the question could tell no more than the stored result does. */
export function answers(stored: Result, { ruleHash, limits }: Question): boolean {
  const standing = standingOf(stored);
  if (stored.ruleHash !== ruleHash || standing === 'failed') return false;
  if (standing === 'proved') return true;
  // A rule's table without a bound is as long as a few seconds allow.
  const further = limits.max !== null && limits.max > (stored.limits.max ?? (stored.heaps ?? 0) - 1);
  if (standing !== 'limited') return !further;
  const longer = (limits.timeout ?? Infinity) > (stored.limits.timeout ?? Infinity);
  // A rule's patterns come from its whole table or not at all, so a shorter table may succeed.
  const other = ruleHash === undefined ? further : limits.max !== stored.limits.max;
  return !other && !longer && limits.memory <= stored.limits.memory;
}

const isCount = (value: unknown): boolean => value === null || (Number.isSafeInteger(value) && Number(value) >= 0);
const isLarge = (value: unknown): boolean => isCount(value) || (typeof value === 'string' && /^\d+$/.test(value));
const hasTexts = (value: unknown, ...names: string[]): boolean =>
  names.every(name => typeof (value as Record<string, unknown> | null)?.[name] === 'string');

export function isLimits(value: unknown): value is SurveyLimits {
  const { max, timeout, memory } = (value ?? {}) as SurveyLimits;
  return (
    isCount(max) && (timeout === null || (typeof timeout === 'number' && timeout > 0)) && isCount(memory) && memory > 0
  );
}

/** Checks a value that came from a file or a queue. Fields that it does not know are kept. */
export function checkResult(value: unknown, place: string): Result {
  const result = value as Result | null;
  if (result?.format !== FORMAT) throw new InputError(`${place}: this is not a line of a nimber survey`);
  if (result.version > VERSION) {
    throw new InputError(`${place}: this survey has format ${result.version}, and needs a later nimber`);
  }
  const { version, certainty, patterns = [], error } = result;
  const checks = {
    version: version === VERSION,
    game: hasTexts(result, 'game'),
    certainty: [null, 'proved', 'conjectured'].includes(certainty),
    period: isLarge(result.period) && (result.period !== null || certainty === null || patterns.length > 0),
    figures: [result.preperiod, result.saltus, result.heaps, result.maxAt].every(isCount) && isLarge(result.max),
    limits: isLimits(result.limits),
    patterns: Array.isArray(patterns) && patterns.every(pattern => hasTexts(pattern, 'of', 'text')),
    error: error === undefined || hasTexts(error, 'code', 'message'),
  };
  const [fault] = Object.entries(checks).find(([, sound]) => !sound) ?? [];
  if (fault) throw new InputError(`${place}: this line of a survey is damaged in its ${fault}`);
  return result;
}
