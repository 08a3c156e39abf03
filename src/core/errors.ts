import { type Phrase, type PhraseValue, phrase, render } from './phrase.js';

/** Where a fault stands in the user's text. Lines and columns count from 1. */
export interface Place {
  /** `-` is standard input. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** A place in a text; or, where there is no text, the name of an argument or a description such as "heap 2". */
export type Where = Place | Phrase | string;

/** What would help. A message names no flag and no control: each front words this for its own users. */
export type Remedy =
  /** Choose one of these layouts for the file. `purpose` ends the advice: "to read every column". */
  | {
      readonly kind: 'layout';
      readonly layouts: readonly string[];
      readonly purpose?: Phrase;
      /** Set by a front that has a separate choice of layout for this file: its name for that choice. */
      readonly option?: string;
    }
  /** The file fits this template, with its cases laid out in this way. */
  | { readonly kind: 'template'; readonly input: string; readonly cases: string }
  | {
      readonly kind:
        | 'search-further'
        | 'take-modulus'
        | 'list-games'
        | 'give-rule'
        | 'give-parameter'
        | 'name-encoding'
        | 'allow-addresses';
    };

/** Something to tell the user: an error, or a note on how a file was read. Plain data. */
export interface Message {
  readonly place?: Place;
  /** What is said, without the place. */
  readonly phrase: Phrase;
  readonly remedy?: Remedy;
}

/** The kind of bad input. Later releases may add to these. */
export type InputReason =
  /** The notation, a heap code or a typed move cannot be read. */
  | 'syntax'
  | 'not-integer'
  | 'out-of-range'
  /** An argument of the library has the wrong type. */
  | 'wrong-type'
  /** No game, vertex, parameter or command has this name. */
  | 'unknown-name'
  | 'illegal-position'
  | 'illegal-move'
  /** A file, port or server cannot be opened, read or written. */
  | 'no-access'
  | 'malformed-file'
  /** A file has two readings. */
  | 'ambiguous-file'
  /** A rule's text has a syntax error, or lacks an export. */
  | 'rule-source'
  | 'rule-threw'
  /** A rule gave something that is no move, or its play never ends. */
  | 'rule-result'
  /** The question does not apply to this game, or options contradict each other. */
  | 'usage'
  /** The error was made outside nimber, from a string. */
  | 'other';

/** Which limit ended the work. `out-of-reach`: a bound other than time or memory, named in the message. */
export type LimitCode = 'timeout' | 'memory' | 'aborted' | 'out-of-reach';

/** A file in a message. */
export const fileText = (name: string): PhraseValue => (name === '-' ? phrase`standard input` : name);

function placeText({ file, line, column }: Place): PhraseValue | undefined {
  if (file !== undefined) return line === undefined ? fileText(file) : phrase`${fileText(file)}:${line}`;
  if (line !== undefined) return column === undefined ? phrase`line ${line}` : phrase`line ${line}, column ${column}`;
  return column === undefined ? undefined : phrase`column ${column}`;
}

/** The message with its place before it: `heaps.txt:3: …`. */
export function placed(message: Message): Phrase {
  const place = placeText(message.place ?? {});
  return place === undefined ? message.phrase : phrase`${place}: ${message.phrase}`;
}

/** A message about something at `where`. */
export function messageAt(where: Where, text: Phrase): Message {
  if (typeof where === 'string' || 'template' in where) return { phrase: phrase`${where}: ${text}` };
  return { place: where, phrase: text };
}

/** The input is wrong. The message gives the place, what was expected and what was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code = 'bad-input';
  readonly reason: InputReason;
  /** Empty where the fault is in no text, as in an argument of the library. */
  readonly place: Place;
  /** @internal */
  readonly phrase: Phrase;
  /** @internal */
  readonly remedy: Remedy | undefined;

  constructor(message?: string, options?: ErrorOptions);
  /** @internal */
  constructor(fault: Message & { readonly reason: InputReason }, options?: ErrorOptions);
  constructor(given: string | (Message & { readonly reason: InputReason }) = '', options?: ErrorOptions) {
    const fault = typeof given === 'object' ? given : { reason: 'other' as const, phrase: phrase`${given}` };
    super(render(placed(fault)), options);
    this.reason = fault.reason;
    this.place = fault.place ?? {};
    this.phrase = fault.phrase;
    this.remedy = fault.remedy;
  }
}

/** No answer was found within a limit. The message says how far the work got. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
  readonly code: LimitCode;
  /** What was established before the limit, where the function's description says so. */
  declare partial?: unknown;
  /** @internal */
  readonly phrase: Phrase;
  /** @internal */
  readonly remedy: Remedy | undefined;

  constructor(code: LimitCode, message: string);
  /** @internal */
  constructor(code: LimitCode, text: Phrase, remedy?: Remedy);
  constructor(code: LimitCode, text: Phrase | string, remedy?: Remedy) {
    super(render(text));
    this.code = code;
    this.phrase = typeof text === 'object' ? text : phrase`${text}`;
    this.remedy = remedy;
  }
}

/** One of the two errors as plain data, to be sent to another thread. */
export type Failure = Message &
  ({ readonly code: 'bad-input'; readonly reason: InputReason } | { readonly code: LimitCode });

/** Undefined for any other error, which is a fault in nimber. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof LimitError) return { code: error.code, phrase: error.phrase, remedy: error.remedy };
  if (!(error instanceof InputError)) return undefined;
  return { code: error.code, reason: error.reason, place: error.place, phrase: error.phrase, remedy: error.remedy };
}

// V8 gives these errors no code.
const ENGINE_LIMIT =
  /^(?:Invalid (?:string|(?:typed )?array(?: buffer)?) length|Maximum BigInt size|(?:Map|Set) maximum size|Array buffer allocation failed|Cannot create a string longer)/;

/** A string, array or number that has outgrown JavaScript before it met a limit of nimber's. For a front's last resort. */
export function engineLimitOf(error: unknown): Failure | undefined {
  if (!(error instanceof Error && ENGINE_LIMIT.test(error.message))) return undefined;
  return { code: 'out-of-reach', phrase: phrase`the work passes a limit of JavaScript itself: ${error.message}` };
}

export function errorOf(failure: Failure): InputError | LimitError {
  return failure.code === 'bad-input'
    ? new InputError(failure)
    : new LimitError(failure.code, failure.phrase, failure.remedy);
}

/** Text from a user, made fit for a message: quoted, escaped and cut short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 37)}…` : text);
}

/** The error for bad input at `where`. */
export function badInput(reason: InputReason, where: Where, text: Phrase, remedy?: Remedy): InputError {
  return new InputError({ reason, ...messageAt(where, text), remedy });
}

/** The question does not apply to the game, or its options contradict each other. */
export function usageError(text: Phrase): InputError {
  return new InputError({ reason: 'usage', phrase: text });
}

/** The usual form of a complaint: `heaps.txt:3: expected a whole number, found "4.5"`. */
export function unexpected(
  reason: InputReason,
  where: Where,
  expected: Phrase,
  found: PhraseValue,
  remedy?: Remedy,
): InputError {
  return badInput(reason, where, phrase`expected ${expected}, found ${found}`, remedy);
}
