import { type Command, Option } from 'commander';
import { LimitError, unexpected, usageError } from '../../core/errors.js';
import { bounded } from '../../core/integers.js';
import { joined, phrase, render } from '../../core/phrase.js';
import { shapeName, shapePhrase } from '../../core/shape.js';
import { readSequence } from '../../input/sequence-file.js';
import { type Point, readPoint } from '../../notation/point.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../pattern/emit/emit.js';
import type { Pattern } from '../../questions/pattern.js';
import { LAST_HEAP, LAST_START, type PatternSearch, searchPatterns } from '../../questions/patterns.js';
import { VALUES_AND_OUTCOMES } from '../../rules/discovery/discovery.js';
import type { ShapeOptions } from '../../rules/shape.js';
import { formatValue } from '../../rules/state-text.js';
import { withExamples } from '../command.js';
import { countFlag, secondsFlag } from '../flags.js';
import type { Session } from '../session.js';
import { addShapeFlags } from '../shape-flags.js';

interface Flags extends ShapeOptions {
  readonly values?: string;
  readonly from?: number;
  readonly to?: number;
  readonly seconds?: number;
  readonly misere?: boolean;
  readonly at?: Point;
  readonly emit?: CodeLanguage;
  readonly of?: Pattern['of'];
}

const TITLES = { values: phrase`Values`, outcomes: phrase`Outcomes` };
const OUTCOMES = { N: phrase`the player to move wins`, P: phrase`the player to move loses` };

async function search(game: string | undefined, flags: Flags, session: Session): Promise<PatternSearch> {
  const { seconds, to, misere, shape, alphabet } = flags;
  const outcomesWanted = flags.of === 'outcomes';
  if (flags.values === undefined) {
    if (flags.from !== undefined) throw usageError(phrase`--from goes with --values; a game's table starts at 0`);
    const family = session.game(game);
    return searchPatterns(family, {
      ...(await session.options(family.heaps)),
      seconds,
      to,
      misere,
      shape,
      alphabet,
      outcomesWanted,
      of: flags.of,
      example: flags.at?.position,
    });
  }
  if (misere || shape || alphabet)
    throw usageError(phrase`misère play, shapes and ranges of parameters are for the patterns of your own rule`);
  if (game !== undefined || session.flags.rule !== undefined)
    throw usageError(phrase`expected a game or --values, found both`);
  const { values, first = flags.from ?? 0 } = readSequence(flags.values, session.reading());
  const from = bounded(first, phrase`${flags.values}: the first heap`, 0, LAST_START);
  if (flags.from !== undefined && flags.from !== from) {
    throw unexpected('usage', '--from', phrase`${from}, the file's own first heap`, flags.from);
  }
  return searchPatterns(values, { ...(await session.options()), from, outcomesWanted });
}

const answerAt = (pattern: Pattern, { position, parameters }: Point, session: Session): bigint | 'N' | 'P' =>
  pattern.at(position, { ...session.limits(), parameters, isTested: true });

function printJson(
  patterns: readonly Pattern[],
  { shape, losing, note }: PatternSearch,
  { at, emit }: Flags,
  session: Session,
): void {
  const entries = patterns.map(pattern => ({
    ...pattern,
    clauses: undefined,
    at: undefined,
    emit: undefined,
    [pattern.of === 'values' ? 'value' : 'outcome']: at && answerAt(pattern, at, session),
    code: emit && pattern.emit(emit),
  }));
  const letters = shape?.kind === 'string' ? shape.alphabet : undefined;
  session.out.json({
    patterns: entries,
    shape: shape && shapeName(shape),
    alphabet: letters,
    losing,
    note: note && render(note),
  });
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

/** One line for each choice of the parameters. */
function printLosing(losing: NonNullable<PatternSearch['losing']>, { out }: Session): void {
  const lines = new Map<string, string[]>();
  for (const { state, parameters = {} } of losing) {
    const choice = Object.entries(parameters)
      .map(pair => `${pair.join('=')}: `)
      .join('');
    lines.set(choice, [...(lines.get(choice) ?? []), formatValue(state, typeof [state].flat()[0] === 'bigint')]);
  }
  out.line(losing.length > 0 ? phrase`The smallest losing positions:` : phrase`No small position loses.`);
  for (const [choice, states] of lines) out.detail(choice + states.join(' '));
}

function printText(found: PatternSearch, { at, of, shape }: Flags, session: Session): void {
  const { out } = session;
  if (found.shape) {
    const words = shapePhrase(found.shape);
    out.line(
      shape ? phrase`Positions: ${words}` : phrase`Positions: ${words}, as read from the rule (--shape chooses others)`,
    );
  }
  for (const subject of of ? [of] : VALUES_AND_OUTCOMES.filter(own => found.hasValues || own === 'outcomes')) {
    const pattern = found.patterns.find(candidate => candidate.of === subject);
    if (!pattern) {
      printNoPattern(subject, found, session);
      continue;
    }
    out.line(phrase`${TITLES[subject]}: ${joined(pattern.clauses, '; ')}`);
    out.detail(pattern.certainty === 'proved' ? phrase`proved` : phrase`conjectured, checked to ${pattern.checkedTo}`);
    if (!at) continue;
    const result = answerAt(pattern, at, session);
    out.detail(phrase`at ${at.text}: ${typeof result === 'bigint' ? result : OUTCOMES[result]}`);
  }
  if (found.losing) printLosing(found.losing, session);
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('pattern')
    .description(t`find the formula behind a table of values, and behind its wins and losses`)
    .argument('[game]', t`your own rule, or a game on one heap or two coordinates; without its state`)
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
    .option('--at <position>', t`evaluate the patterns at N, A,B,… or "TEXT"; add k=K for each range`, (text: string) =>
      readPoint(text, '--at'),
    )
    .option('--misere', t`the player who moves last loses`)
    .addOption(new Option('--emit <language>', t`print the first pattern as a function`).choices(CODE_LANGUAGES))
    .action(async (game: string | undefined, flags: Flags) => {
      const found = await search(game, flags, session);
      const patterns = found.patterns.filter(({ of }) => of === (flags.of ?? of));
      if (found.note) session.status.say(found.note);
      if (session.flags.json) printJson(patterns, found, flags, session);
      else if (!flags.emit) printText(found, flags, session);
      else if (patterns.length > 0) session.out.write(patterns[0].emit(flags.emit));
      else
        throw new LimitError(
          'out-of-reach',
          phrase`nothing to emit: no pattern found in the table to ${found.checkedTo}`,
        );
    });
  withExamples(
    addShapeFlags(command, session),
    "nimber pattern --rule 'n => n > 1 ? [{ from: Math.ceil(n / 2), to: n - 1 }] : []' --at 10^18",
    "nimber pattern 'rule[examples/first-heap.js]' --emit python",
    "nimber pattern 'rule[examples/take-share.js,k=2..30]' --at 10^9,k=7",
    'nimber pattern kayles --emit cpp',
    'nimber pattern wythoff',
    'nimber pattern --values table.txt --from 1',
  );
}
