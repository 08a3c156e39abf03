import { type Command, Option } from 'commander';
import { InputError, LimitError, unexpected } from '../../core/errors.js';
import { bounded } from '../../core/integers.js';
import { parseInteger } from '../../input/integer.js';
import { readSequence } from '../../input/sequence-file.js';
import { plain } from '../../input/text.js';
import { LANGUAGES, type Language } from '../../pattern/emit/emit.js';
import {
  type Findings,
  familyPatterns,
  LAST_HEAP,
  LAST_START,
  type Pattern,
  sequencePatterns,
} from '../../questions/patterns.js';
import { SUBJECTS } from '../../rules/discovery/discovery.js';
import { withExamples } from '../command.js';
import { countFlag, secondsFlag } from '../flags.js';
import type { Session } from '../session.js';

interface Flags {
  readonly values?: string;
  readonly from?: number;
  readonly to?: number;
  readonly seconds?: number;
  readonly at?: bigint | [bigint, bigint];
  readonly emit?: Language;
  readonly of?: Pattern['of'];
}

const TITLES = { values: 'Values', outcomes: 'Outcomes' };
const OUTCOMES = { N: 'the player to move wins', P: 'the player to move loses' };

function placeFlag(text: string): Flags['at'] {
  const [a, b, ...more] = plain(text)
    .split(',')
    .map(piece => parseInteger(piece, '--at'));
  if (more.length > 0) throw unexpected('todo', '--at', 'one heap or two coordinates', text);
  return b === undefined ? a : [a, b];
}

async function search(game: string | undefined, flags: Flags, session: Session): Promise<Findings> {
  if (flags.values === undefined) {
    if (flags.from !== undefined) throw new InputError("--from goes with --values; a game's table starts at 0");
    const family = session.game(game);
    return familyPatterns(family, flags, family.heaps ? await session.budgetFor(family.heaps) : session.budget(), game);
  }
  if (game !== undefined || session.flags.rule !== undefined)
    throw new InputError('expected a game or --values, found both');
  const { values, first = flags.from ?? 0 } = readSequence(flags.values, session.reading());
  const start = bounded(first, `${flags.values}: the first heap`, 0, LAST_START);
  if ((flags.from ?? start) !== start)
    throw unexpected('todo', '--from', `${start}, the file's own first heap`, `${flags.from}`);
  return sequencePatterns(values, start, session.budget());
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

function printLack(subject: Pattern['of'], { patterns, checkedTo, refuted }: Findings, { out }: Session): void {
  const lost = refuted.find(({ of }) => of === subject);
  if (subject === 'outcomes' && patterns[0]?.of === 'values') out.line('Outcomes: a position loses iff its value is 0');
  else {
    out.line(`${TITLES[subject]}: no pattern found in the table to ${checkedTo}`);
    if (lost) out.line(`  this fits the table, but the rule breaks it at ${lost.failsAt}: ${lost.text}`);
  }
}

function printText(findings: Findings, { at, of }: Flags, session: Session): void {
  const { out } = session;
  for (const subject of of ? [of] : SUBJECTS) {
    const pattern = findings.patterns.find(found => found.of === subject);
    if (!pattern) {
      printLack(subject, findings, session);
      continue;
    }
    out.line(`${TITLES[subject]}: ${pattern.text}`);
    out.line(pattern.certainty === 'proved' ? '  proved' : `  conjectured, checked to ${pattern.checkedTo}`);
    if (at === undefined) continue;
    const result = pattern.at(at, session.limits());
    out.line(`  at ${at}: ${typeof result === 'bigint' ? result : OUTCOMES[result]}`);
  }
}

export function register(program: Command, session: Session): void {
  const command = program
    .command('pattern')
    .description('find the formula behind a table of values, and behind its wins and losses')
    .argument('[game]', 'a game on one heap or two coordinates, without its state')
    .option('--values <file>', 'fit a pasted sequence or b-file instead of a game; - is standard input')
    .option('--from <n>', 'the heap of the first pasted value (default: 0)', countFlag('--from', 0, LAST_START))
    .addOption(
      new Option('--seconds <s>', 'time for growing the table (default: 3)')
        .argParser(secondsFlag('--seconds'))
        .conflicts('values'),
    )
    .addOption(
      new Option('--to <n>', 'use the table to this heap, however long it takes')
        .argParser(countFlag('--to', 0, LAST_HEAP))
        .conflicts(['values', 'seconds']),
    )
    .addOption(new Option('--of <subject>', 'report only this').choices(SUBJECTS))
    .option('--at <n>', 'evaluate the patterns at a heap; A,B for two coordinates', placeFlag)
    .addOption(new Option('--emit <language>', 'print the first pattern as a function').choices(LANGUAGES))
    .action(async (game: string | undefined, flags: Flags) => {
      const findings = await search(game, flags, session);
      const patterns = findings.patterns.filter(({ of }) => of === (flags.of ?? of));
      if (session.flags.json) printJson(patterns, flags, session);
      else if (!flags.emit) printText(findings, flags, session);
      else if (patterns.length > 0) session.out.write(patterns[0].emit(flags.emit));
      else
        throw new LimitError('out-of-reach', `nothing to emit: no pattern found in the table to ${findings.checkedTo}`);
    });
  withExamples(
    command,
    "nimber pattern --rule 'n => n > 1 ? [{ from: Math.ceil(n / 2), to: n - 1 }] : []' --at 10^18",
    'nimber pattern kayles --emit cpp',
    'nimber pattern wythoff',
    'nimber pattern --values table.txt --from 1',
  );
}
