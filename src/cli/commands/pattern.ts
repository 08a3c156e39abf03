import { type Command, Option } from 'commander';
import { LimitError, quote, unexpected, usageError } from '../../core/errors.js';
import { bounded } from '../../core/integers.js';
import { joined, phrase } from '../../core/phrase.js';
import { parseInteger } from '../../input/integer.js';
import { readSequence } from '../../input/sequence-file.js';
import { plain } from '../../input/text.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../pattern/emit/emit.js';
import { LAST_HEAP, LAST_START, type Pattern, type PatternSearch, searchPatterns } from '../../questions/patterns.js';
import { VALUES_AND_OUTCOMES } from '../../rules/discovery/discovery.js';
import { withExamples } from '../command.js';
import { countFlag, secondsFlag } from '../flags.js';
import type { Session } from '../session.js';

interface Flags {
  readonly values?: string;
  readonly from?: number;
  readonly to?: number;
  readonly seconds?: number;
  readonly at?: bigint | [bigint, bigint];
  readonly emit?: CodeLanguage;
  readonly of?: Pattern['of'];
}

const TITLES = { values: phrase`Values`, outcomes: phrase`Outcomes` };
const OUTCOMES = { N: phrase`the player to move wins`, P: phrase`the player to move loses` };

function coordinatesFlag(text: string): Flags['at'] {
  const [a, b, ...more] = plain(text)
    .split(',')
    .map(piece => parseInteger(piece, '--at'));
  if (more.length > 0) throw unexpected('usage', '--at', phrase`one heap or two coordinates`, quote(text));
  return b === undefined ? a : [a, b];
}

async function search(game: string | undefined, flags: Flags, session: Session): Promise<PatternSearch> {
  if (flags.values === undefined) {
    if (flags.from !== undefined) throw usageError(phrase`--from goes with --values; a game's table starts at 0`);
    const family = session.game(game);
    return searchPatterns(family, { ...(await session.options(family.heaps)), seconds: flags.seconds, to: flags.to });
  }
  if (game !== undefined || session.flags.rule !== undefined)
    throw usageError(phrase`expected a game or --values, found both`);
  const { values, first = flags.from ?? 0 } = readSequence(flags.values, session.reading());
  const from = bounded(first, phrase`${flags.values}: the first heap`, 0, LAST_START);
  if (flags.from !== undefined && flags.from !== from) {
    throw unexpected('usage', '--from', phrase`${from}, the file's own first heap`, flags.from);
  }
  return searchPatterns(values, { ...(await session.options()), from });
}

function printJson(patterns: readonly Pattern[], { at, emit }: Flags, session: Session): void {
  const entries = patterns.map(pattern => ({
    ...pattern,
    clauses: undefined,
    at: undefined,
    emit: undefined,
    [pattern.of === 'values' ? 'value' : 'outcome']: at === undefined ? undefined : pattern.at(at, session.limits()),
    code: emit && pattern.emit(emit),
  }));
  session.out.json({ patterns: entries });
}

function printNoPattern(
  subject: Pattern['of'],
  { patterns, checkedTo, refuted }: PatternSearch,
  { out }: Session,
): void {
  if (subject === 'outcomes' && patterns[0]?.of === 'values') {
    out.line(phrase`${TITLES.outcomes}: ${phrase`a position loses iff its value is 0`}`);
    return;
  }
  out.line(phrase`${TITLES[subject]}: ${phrase`no pattern found in the table to ${checkedTo}`}`);
  const near = refuted.find(({ of }) => of === subject);
  if (near)
    out.detail(phrase`this fits the table, but the rule breaks it at ${near.failsAt}: ${joined(near.clauses, '; ')}`);
}

function printText(found: PatternSearch, { at, of }: Flags, session: Session): void {
  const { out } = session;
  for (const subject of of ? [of] : VALUES_AND_OUTCOMES) {
    const pattern = found.patterns.find(candidate => candidate.of === subject);
    if (!pattern) {
      printNoPattern(subject, found, session);
      continue;
    }
    out.line(phrase`${TITLES[subject]}: ${joined(pattern.clauses, '; ')}`);
    out.detail(pattern.certainty === 'proved' ? phrase`proved` : phrase`conjectured, checked to ${pattern.checkedTo}`);
    if (at === undefined) continue;
    const result = pattern.at(at, session.limits());
    out.detail(phrase`at ${String(at)}: ${typeof result === 'bigint' ? result : OUTCOMES[result]}`);
  }
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('pattern')
    .description(t`find the formula behind a table of values, and behind its wins and losses`)
    .argument('[game]', t`a game on one heap or two coordinates, without its state`)
    .option('--values <file>', t`fit a pasted sequence or b-file instead of a game; - is standard input`)
    .option('--from <n>', t`the heap of the first pasted value (default: 0)`, countFlag('--from', 0, LAST_START))
    .addOption(
      new Option('--seconds <s>', t`grow the table for this long, in place of a counted effort`)
        .argParser(secondsFlag('--seconds'))
        .conflicts('values'),
    )
    .addOption(
      new Option('--to <n>', t`use the table to this heap, however long it takes`)
        .argParser(countFlag('--to', 0, LAST_HEAP))
        .conflicts(['values', 'seconds']),
    )
    .addOption(new Option('--of <subject>', t`report only this`).choices(VALUES_AND_OUTCOMES))
    .option('--at <n>', t`evaluate the patterns at a heap; A,B for two coordinates`, coordinatesFlag)
    .addOption(new Option('--emit <language>', t`print the first pattern as a function`).choices(CODE_LANGUAGES))
    .action(async (game: string | undefined, flags: Flags) => {
      const found = await search(game, flags, session);
      const patterns = found.patterns.filter(({ of }) => of === (flags.of ?? of));
      if (session.flags.json) printJson(patterns, flags, session);
      else if (!flags.emit) printText(found, flags, session);
      else if (patterns.length > 0) session.out.write(patterns[0].emit(flags.emit));
      else
        throw new LimitError(
          'out-of-reach',
          phrase`nothing to emit: no pattern found in the table to ${found.checkedTo}`,
        );
    });
  withExamples(
    command,
    "nimber pattern --rule 'n => n > 1 ? [{ from: Math.ceil(n / 2), to: n - 1 }] : []' --at 10^18",
    'nimber pattern kayles --emit cpp',
    'nimber pattern wythoff',
    'nimber pattern --values table.txt --from 1',
  );
}
