// Commander, with its errors and its help made of phrases. It has no hook for translation, so the methods in which it
// words an error are replaced; test/cli/language.test.js provokes each of them.
import { type Argument, Command, type HelpConfiguration, type Option } from 'commander';
import { InputError, type InputReason, quote, unexpected } from '../core/errors.js';
import type { Say } from '../core/phrase.js';
import { joined, type Phrase, phrase } from '../core/phrase.js';
import { didYouMean } from '../core/suggest.js';
import { widthOf } from '../core/width.js';

const EXAMPLES = 'Examples:';

function refuse(reason: InputReason, text: Phrase): never {
  throw new InputError({ reason, phrase: text });
}

/** A misplaced word is repeated in the message, and may be a queue's address with its password. */
const masked = (word: string): string => word.replace(/:\/\/.*@/s, '://***@');

class NimberCommand extends Command {
  override createCommand(name?: string): Command {
    return new NimberCommand(name);
  }

  missingArgument(name: string): never {
    refuse('usage', phrase`missing required argument '${name}'`);
  }

  optionMissingArgument({ flags }: Option): never {
    refuse('usage', phrase`option '${flags}' argument missing`);
  }

  missingMandatoryOptionValue({ flags }: Option): never {
    refuse('usage', phrase`required option '${flags}' not specified`);
  }

  _conflictingOption(option: Option, other: Option): never {
    refuse('usage', phrase`option '${option.flags}' cannot be used with option '${other.flags}'`);
  }

  _excessArguments(given: readonly string[]): never {
    const expected = this.registeredArguments.length;
    refuse('usage', phrase`too many arguments for '${this.name()}': it takes ${expected}, and got ${given.length}`);
  }

  unknownOption(flag: string): never {
    const help = this.createHelp();
    const known = [...help.visibleOptions(this), ...help.visibleGlobalOptions(this)].flatMap(({ long }) => long ?? []);
    const hint = flag.startsWith('--') ? didYouMean(flag, known) : '';
    refuse('unknown-name', phrase`unknown option '${masked(flag)}'${hint}`);
  }

  unknownCommand(): never {
    const known = this.commands.flatMap(command => [command.name(), ...command.aliases()]);
    refuse('unknown-name', phrase`unknown command '${masked(this.args[0])}'${didYouMean(this.args[0], known)}`);
  }

  _callParseArg(target: Option | Argument, value: string, previous: unknown): unknown {
    const { argChoices } = target;
    // A choice may be given for one file, as in `--layout FILE=plain`.
    const choice = 'flags' in target && target.flags.includes('=]') ? value.replace(/^.+=/s, '') : value;
    if (!argChoices || argChoices.includes(choice)) return target.parseArg?.(value, previous);
    throw unexpected(
      'unknown-name',
      `--${target.name()}`,
      phrase`one of ${joined(argChoices, ', ')}`,
      quote(masked(choice)),
    );
  }
}

function helpIn(say: Say): HelpConfiguration {
  const titles: Readonly<Record<string, Phrase>> = {
    'Usage:': phrase`Usage:`,
    'Arguments:': phrase`Arguments:`,
    'Options:': phrase`Options:`,
    'Global Options:': phrase`Global Options:`,
    'Commands:': phrase`Commands:`,
    [EXAMPLES]: phrase`Examples:`,
  };
  const helpText = say(phrase`display help for command`);
  return {
    showGlobalOptions: true,
    displayWidth: widthOf,
    styleTitle: title => say(titles[title] ?? title),
    subcommandDescription: command => (command.name() === 'help' ? helpText : command.description()),
    optionDescription({ long, description, argChoices, defaultValue }) {
      if (long === '--help') return helpText;
      if (long === '--version') return say(phrase`output the version number`);
      const choices = argChoices?.map(choice => JSON.stringify(choice)).join(', ');
      const extras = [
        ...(choices ? [phrase`choices: ${choices}`] : []),
        ...(defaultValue === undefined ? [] : [phrase`default: ${JSON.stringify(defaultValue)}`]),
      ];
      return extras.length === 0 ? description : `${description} (${say(joined(extras, ', '))})`;
    },
  };
}

/** The program's parser. It throws an `InputError` for a bad command line, and a `CommanderError` after the help. */
export function createCommand({ say }: { readonly say: Say }): Command {
  return new NimberCommand('nimber').exitOverride().configureHelp(helpIn(say));
}

/** Adds lines such as `nimber solve nim 3 4 5` to a command's help. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map(example => `  ${example}`);
  return command.addHelpText('after', () => ['', command.createHelp().styleTitle(EXAMPLES), ...lines].join('\n'));
}
