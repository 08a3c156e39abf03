// A game to examine, as it goes to a thread or through a queue.
import { createHash } from 'node:crypto';
import { InputError, quote, unexpected } from '../core/errors.js';
import { isLimits, type Question, type SurveyLimits } from './result.js';

const VERSION = 1;
const LONGEST_TEXT = 2 ** 24;

export interface Rule {
  readonly name: string;
  readonly source: string;
}

export interface Job {
  readonly version: typeof VERSION;
  readonly game: string;
  readonly limits: SurveyLimits;
  /** The only code that a job can run. A job reads no file. */
  readonly rule?: Rule;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

export function jobOf(game: string, { max, timeout, memory }: SurveyLimits, rule?: Rule): Job {
  return { version: VERSION, game, limits: { max, timeout, memory }, rule };
}

export function questionOf({ game, limits, rule }: Job): Question {
  // A checkout on another system may have other line ends.
  return { game, limits, ruleHash: rule && digest(rule.source.replaceAll('\r', '')) };
}

/** Checks what came from a queue, and keeps only the fields of a job. */
export function checkJob(data: unknown): Job {
  const { version, game, limits, rule } = (data ?? {}) as Job;
  const isText = (value: unknown): boolean => typeof value === 'string' && value.length <= LONGEST_TEXT;
  const fault = (expected: string, found: unknown): InputError =>
    unexpected('todo', 'the job', expected, quote(JSON.stringify(found) ?? 'none'));
  if (version !== VERSION) throw fault(`version ${VERSION}, which this worker knows`, version);
  if (!isText(game)) throw fault('a game in a string', game);
  if (!isLimits(limits)) throw fault('limits with max, timeout and memory', limits);
  if (rule === undefined) return jobOf(game, limits);
  if (!isText(rule?.name) || !isText(rule.source))
    throw new InputError('the job: expected a rule with a name and a source');
  return jobOf(game, limits, { name: rule.name, source: rule.source });
}
