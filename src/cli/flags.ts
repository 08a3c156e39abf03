import { type Command, Option } from 'commander';
import type { ConventionOptions } from '../core/convention.js';
import { quote, unexpected } from '../core/errors.js';
import { bounded } from '../core/integers.js';
import { type PhraseValue, phrase } from '../core/phrase.js';
import { parseInteger } from '../input/integer.js';
import { LAYOUTS, type Layout } from '../input/reading.js';
import { plain } from '../input/text.js';
import { LANGUAGES } from '../language/translate.js';
import { MOST_THREADS } from '../node/threads.js';

/** Tags a help text, and gives it in the user's language. */
type Tag = (template: readonly string[], ...values: PhraseValue[]) => string;

export interface SharedFlags {
  readonly json?: boolean;
  readonly timeout?: number;
  readonly memory?: number;
  readonly threads?: number;
  readonly checkpoint?: string;
  readonly checkpointEvery?: number;
  readonly layout?: Layout;
  readonly rule?: string;
  readonly quiet?: boolean;
  /** Only some commands have this one. */
  readonly proved?: boolean;
}

/** Reads a flag's value as an exact integer. */
export function integerFlag(flag: string): (text: string) => bigint {
  return text => parseInteger(text, flag);
}

/** Reads a flag's value as exact integers between commas. */
export function coordinatesFlag(flag: string): (text: string) => bigint[] {
  return text =>
    plain(text)
      .split(',')
      .map(piece => parseInteger(piece, flag));
}

/** Reads a flag's value as a count in `least..most`. */
export function countFlag(flag: string, least = 0, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return text => bounded(parseInteger(text, flag), flag, least, most);
}

export function secondsFlag(flag: string): (text: string) => number {
  return text => {
    if (Number(text) > 0) return Number(text);
    throw unexpected('out-of-range', flag, phrase`a number of seconds above 0`, quote(text));
  };
}

export function addSharedFlags(program: Command, t: Tag): void {
  program
    .option('--json', t`print the result, or the error, as JSON`)
    .option('--timeout <seconds>', t`give up after this long, with exit code 3`, secondsFlag('--timeout'))
    .option('--memory <mib>', t`memory for tables and memos (default: 2048)`, countFlag('--memory', 1))
    .option('--threads <n>', t`threads to use (default: one a core)`, countFlag('--threads', 1, MOST_THREADS))
    .option('--checkpoint <file>', t`save long work to this file, and resume from it`)
    .option('--checkpoint-every <seconds>', t`time between saves (default: 60)`, secondsFlag('--checkpoint-every'))
    .addOption(new Option('--layout <layout>', t`how an input file is laid out`).choices(LAYOUTS))
    .option('--rule <code>', t`a one-line rule, which is then the game called 'rule'`)
    .addOption(new Option('--lang <language>', t`the language of messages; NIMBER_LANG sets it too`).choices(LANGUAGES))
    .option('--quiet', t`print no notes and no progress`);
}

export interface ConventionFlags {
  readonly misere?: boolean;
  readonly antiSg?: boolean;
}

export function addConventionFlags(command: Command, t: Tag): Command {
  const antiSG = new Option('--anti-sg', t`as --misere, but play ends once every component has value 0`);
  return command.option('--misere', t`the player who moves last loses`).addOption(antiSG.conflicts('misere'));
}

/** The flags as options of the library. */
export function conventionFrom({ misere, antiSg }: ConventionFlags): ConventionOptions {
  return { misere, antiSG: antiSg };
}
