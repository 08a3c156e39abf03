// What the words and flags of an xor command stand for: a list of numbers, a range of it, and a file of queries.

import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError, type Message, messageAt, quote, unexpected, usageError, type Where } from '../../core/errors.js';
import { positive } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { parseInteger, tryInteger } from '../../input/integer.js';
import { type Reading, readingFor } from '../../input/reading.js';
import { formsText } from '../../input/recognise/query-rows.js';
import { plain } from '../../input/text.js';
import { bytesSource } from '../../input/text-source.js';
import { type OnMatrix, readBasis, readList } from '../../input/xor/numbers.js';
import { type XorBasis, xorBasis } from '../../xor/index.js';
import type { Numbers } from '../../xor/packed.js';
import type { Session } from '../session.js';

type Reader<Result> = (name: string, reading: Reading) => Result;

/** A file, or words of the command that stand in for one. */
export interface Source {
  readonly reading: Reading;
  read<Result>(reader: Reader<Result>): Result;
}

export type Range = readonly [left: bigint, right: bigint];

export interface QueryFlags {
  readonly queries?: string;
  readonly queriesLayout?: 'plain' | 'counted';
}

/** A file may be written `@FILE`, as in a position. */
export const fileNamed = (word: string): string => word.replace(/^@/, '');

/** Reads with a change to the place or the remedy of each note, and of the error if there is one. */
function amending<Result>(
  amend: (message: Message) => Message,
  reading: Reading,
  read: (reading: Reading) => Result,
): Result {
  try {
    return read({ ...reading, note: message => reading.note(amend(message)) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { reason, place, remedy } = error;
    throw new InputError({ reason, ...amend({ place, phrase: error.phrase, remedy }) });
  }
}

function namesFile(word: string): boolean {
  if (typeof tryInteger(word) === 'bigint') return false;
  return existsSync(word) || !/^[-+[]*\.?\d/.test(plain(word)) || /\.[a-z]|\/\D/i.test(word);
}

/** Numbers, or one word that names a file: `FILE`, `@FILE`, or `-` for standard input. `operand` is their name in the help. */
export function sourceOf(words: readonly string[], reading: Reading, operand?: string): Source {
  if (words.length === 0) throw usageError(phrase`expected numbers, a file, or - for standard input`);
  if (words.length === 1 && namesFile(words[0]))
    return { reading, read: reader => reader(fileNamed(words[0]), reading) };
  const where: Where = operand ?? phrase`arguments`;
  // The reader would take the rest for a comment.
  const commented = words.find(word => plain(word).includes('#'));
  if (commented) throw unexpected('not-integer', where, phrase`a whole number`, quote(commented));
  const bytes = new TextEncoder().encode(words.join(' ').replace(/\s/g, ' '));
  const name = operand ?? 'numbers';
  const host = { open: () => bytesSource(bytes) };
  // The words are not a file, so a message names the operand and no line.
  const amend = (message: Message): Message =>
    message.place?.file === name ? { ...messageAt(where, message.phrase), remedy: message.remedy } : message;
  return { reading, read: reader => amending(amend, { ...reading, host }, amended => reader(name, amended)) };
}

export function addNumbersArgument(command: Command, { t }: Session): Command {
  return command.argument('[numbers...]', t`numbers, a file, or - for standard input`);
}

export function positiveFlag(flag: string): (text: string) => bigint {
  return text => positive(parseInteger(text, flag), flag);
}

export function modOption({ t }: Session): Option {
  return new Option('--mod <m>', t`give counts modulo M`).argParser(positiveFlag('--mod'));
}

export function rangeOption({ t }: Session): Option {
  return new Option('--range <l..r>', t`use only the positions L to R, from 1`).argParser((text): Range => {
    const ends = plain(text).split(/\.\.|[,:]/);
    if (ends.length !== 2) throw unexpected('syntax', '--range', phrase`two positions, such as 2..5`, quote(text));
    return [parseInteger(ends[0], '--range'), parseInteger(ends[1], '--range')];
  });
}

/** The numbers in the range, and how many come before it. */
export function readRange(
  source: Source,
  [left, right]: Range,
  onMatrix?: OnMatrix,
): { values: Numbers; offset: number } {
  const list = source.read((...file) => readList(...file, onMatrix));
  if (left < 1n || left > right || right > list.length) {
    throw unexpected('out-of-range', '--range', phrase`a range with 1 ≤ L ≤ R ≤ ${list.length}`, `${left}..${right}`);
  }
  const offset = Number(left) - 1;
  return { values: list.slice(offset, Number(right)), offset };
}

export function basisOf(source: Source, range?: Range, onMatrix?: OnMatrix): XorBasis {
  if (!range) return source.read((...file) => readBasis(...file, onMatrix));
  const { values, offset } = readRange(source, range, onMatrix);
  return xorBasis(values, { ...source.reading.budget.limits, offset });
}

/** `forms` are the lines that the file of queries may have, and `conflicts` the flags that it replaces. */
export function addQueryFlags(
  command: Command,
  { t }: Session,
  forms: readonly string[],
  conflicts: string[] = [],
): Command {
  const layout = new Option('--queries-layout <layout>', t`whether their first line is a count, where that is unclear`);
  return command
    .addOption(new Option('--queries <file>', t`answer one query a line: ${formsText(forms)}`).conflicts(conflicts))
    .addOption(layout.choices(['plain', 'counted']));
}

/** Undefined without --queries. The file has a layout flag of its own, since the list's layout may differ. */
export function readQueryFile<Queries>(
  { queries, queriesLayout }: QueryFlags,
  reading: Reading,
  reader: Reader<Queries>,
): Queries | undefined {
  if (queries === undefined && queriesLayout) throw usageError(phrase`--queries-layout applies only to --queries`);
  if (queries === undefined) return undefined;
  const amend = (message: Message): Message =>
    message.remedy?.kind === 'layout'
      ? { ...message, remedy: { ...message.remedy, option: '--queries-layout' } }
      : message;
  return amending(amend, readingFor(fileNamed(queries), { ...reading, layout: queriesLayout }), amended =>
    reader(fileNamed(queries), amended),
  );
}
