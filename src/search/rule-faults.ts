// What goes wrong inside a user's rule, as errors that name the position and the line.
import { InputError, LimitError, type Place, placed } from '../core/errors.js';
import { joined, type Phrase, type PhraseValue, phrase } from '../core/phrase.js';
import { complaintPhrase } from './complaints.js';
import type { Locate, NumberReach } from './user-rule.js';

/** The rule gave something that it must not. `ruleError` adds the position and the place. */
export class BadResult extends Error {
  readonly phrase: Phrase;

  constructor(fault: Phrase) {
    super();
    this.phrase = fault;
  }
}

export function badResult(expected: Phrase, found: unknown): BadResult {
  return new BadResult(phrase`expected ${expected}, found ${show(found)}`);
}

/** A fault that has its place already. */
class PlacedFault extends InputError {}

const MOST_ITEMS = 16;
const MOST_LEVELS = 3;
const LONGEST_TEXT = 60;

export function safeNumber(): Phrase {
  return phrase`a number below 2^53; for more, export integers = 'bigint'`;
}

function showObject(value: object, level: number): PhraseValue {
  const list = (items: PhraseValue[], count: number): Phrase =>
    joined(count > MOST_ITEMS ? [...items, '…'] : items, ',');
  if (level === MOST_LEVELS) return '…';
  if (Array.isArray(value)) {
    const items = Array.from(value.slice(0, MOST_ITEMS), item => show(item, level + 1));
    return phrase`[${list(items, value.length)}]`;
  }
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind !== 'Object') return phrase`a value of type ${kind}`;
  const maker = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  if (maker !== 'Object') return phrase`an instance of ${maker}`;
  const entries = Object.entries(value);
  const shown = entries.slice(0, MOST_ITEMS).map(([name, item]) => joined([name, show(item, level + 1)], ':'));
  return joined(['{', list(shown, entries.length), '}'], '');
}

/** Any value, short enough for a message. */
export function show(value: unknown, level = 0): PhraseValue {
  if (typeof value === 'function') return phrase`a function`;
  if (typeof value === 'object' && value !== null) return showObject(value, level);
  const whole = String(value);
  const text = whole.length > LONGEST_TEXT ? `${whole.slice(0, LONGEST_TEXT)}…` : whole;
  return typeof value === 'string' ? JSON.stringify(text) : text;
}

/** A plain `Error` has the user's own text, which stays as it is. */
export function showThrown(error: unknown): PhraseValue {
  if (error instanceof InputError) return joined([error.name, placed(error)], ': ');
  if (!(error instanceof Error)) return show(error);
  return joined([error.name, error.name === 'Error' ? error.message : complaintPhrase(error.message)], ': ');
}

function faultAt(position: Phrase, fault: Phrase): Phrase {
  const where = phrase`at ${position}`;
  return phrase`${where}: ${fault}`;
}

/** A fault in what a rule gives at a position, which `at` names. */
export function resultError(place: Place, at: Phrase, fault: Phrase): InputError {
  return new PlacedFault({ reason: 'rule-result', place, phrase: faultAt(at, fault) });
}

/** The error to pass on for one caught around a call of the function `name`. `at` is the position, in words. */
export function ruleError(error: unknown, locate: Locate, name: string, at: Phrase): Error {
  if (error instanceof LimitError || error instanceof PlacedFault) return error;
  if (error instanceof BadResult) return resultError(locate(name), at, error.phrase);
  const threw = faultAt(at, phrase`the rule threw ${showThrown(error)}`);
  // Engines have no code for this fault, but each names the type.
  const mixesIntegers = error instanceof TypeError && error.message.toLowerCase().includes('bigint');
  const text = mixesIntegers
    ? phrase`${threw}. With integers = 'bigint' every whole number is a bigint, as 2n is; without it, none is`
    : threw;
  return new PlacedFault({ reason: 'rule-threw', place: locate(name, error), phrase: text }, { cause: error });
}

/** The error for a heap or a coordinate, which `what` names, that the rule's numbers cannot hold. */
export function pastReach(what: PhraseValue, { reason }: NumberReach): LimitError {
  return new LimitError('out-of-reach', phrase`${what} is out of reach: ${reason}`);
}

/** Checks that a rule returned a list. A string is iterable, but is never what was meant. */
export function listOf(result: unknown, items: 'options' | 'positions'): Iterable<unknown> {
  if (typeof result === 'object' && result !== null && Symbol.iterator in result) return result as Iterable<unknown>;
  const expected =
    items === 'options'
      ? phrase`an array or a generator of options (an empty one where there is none)`
      : phrase`an array or a generator of positions (an empty one where there is none)`;
  throw badResult(expected, result);
}
