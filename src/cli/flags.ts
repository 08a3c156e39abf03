import { type Command, Option } from 'commander';
import { quote, unexpected } from '../core/errors.js';
import { bounded } from '../core/integers.js';
import { LAYOUTS, type Layout } from '../input/host.js';
import { parseInteger } from '../input/integer.js';
import { LANGUAGES } from '../language/translate.js';
import { MOST_THREADS } from '../node/threads.js';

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

/** Reads a flag's value as a count in `least..most`. */
export function countFlag(flag: string, least = 0, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return text => bounded(parseInteger(text, flag), flag, least, most);
}

export function secondsFlag(flag: string): (text: string) => number {
  return text => {
    if (Number(text) > 0) return Number(text);
    throw unexpected('todo', flag, 'a number of seconds above 0', quote(text));
  };
}

export function addSharedFlags(program: Command): void {
  program
    .option('--json', 'print the result, or the error, as JSON')
    .option('--timeout <seconds>', 'give up after this long, with exit code 3', secondsFlag('--timeout'))
    .option('--memory <mib>', 'memory for tables and memos (default: 2048)', countFlag('--memory', 1))
    .option('--threads <n>', 'threads to use (default: one a core)', countFlag('--threads', 1, MOST_THREADS))
    .option('--checkpoint <file>', 'save long work to this file, and resume from it')
    .option('--checkpoint-every <seconds>', 'time between saves (default: 60)', secondsFlag('--checkpoint-every'))
    .addOption(new Option('--layout <layout>', 'how an input file is laid out').choices(LAYOUTS))
    .option('--rule <code>', "a one-line rule, which is then the game called 'rule'")
    .addOption(new Option('--lang <language>', 'the language of messages').choices(LANGUAGES))
    .option('--quiet', 'print no notes and no progress');
}

export { withExamples } from './command.js'; // SHIM
