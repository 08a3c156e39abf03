import { type Command, Option } from 'commander';
import type { Progress } from '../../core/budget.js';
import { badInput, LimitError, usageError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { WordedResult } from '../../survey/formats.js';
import type { SurveyFront } from '../../survey/survey.js';
import { advised } from '../advice.js';
import { withExamples } from '../command.js';
import { countFlag } from '../flags.js';
import { exitAfterCommand, interruption } from '../interrupt.js';
import type { Session } from '../session.js';
import type { TableFormat } from '../survey/report.js';

interface Flags {
  readonly max?: number;
  readonly out?: string;
  readonly format?: TableFormat;
  readonly queue?: string;
  readonly misere?: boolean;
}

async function run(
  families: readonly string[],
  { max, out, format, queue, misere }: Flags,
  session: Session,
): Promise<void> {
  const { status, flags } = session;
  if (flags.checkpoint !== undefined) throw usageError(phrase`a survey resumes from --out FILE, not from --checkpoint`);
  if (out === '-') throw badInput('usage', '--out', phrase`expected a file to resume from; --json prints the results`);
  if (families.some(text => text.includes('://')))
    throw usageError(phrase`expected a family of games; a queue's address goes after --queue`);
  const [{ survey }, { printReport }] = await Promise.all([
    import('../../survey/survey.js'),
    import('../survey/report.js'),
  ]);

  const worded = new Map<string, WordedResult>();
  const front: SurveyFront = {
    result: examined => worded.set(examined.result.game, examined),
    note: message => status.note(advised(message)),
    noWorker: address => status.noWorker(address),
  };
  // Ctrl-C is caught only once the games have started: a handler could not run while a list is read from the terminal.
  let interrupt: AbortSignal | undefined;
  const onProgress = ({ report }: Progress): void => {
    interrupt ??= interruption();
    status.progress(report);
  };
  const signal = {
    get aborted(): boolean {
      return interrupt?.aborted === true;
    },
  };

  const { timeout, memory, threads, rule, encoding, checkpointEvery } = flags;
  try {
    const report = await survey(families, {
      max,
      out,
      checkpointEvery,
      queue,
      misere,
      timeout,
      memory,
      threads,
      rule,
      encoding,
      signal,
      onProgress,
      front,
    });
    const showsTable = out === undefined || report.results.some(({ ruleHash }) => ruleHash !== undefined);
    printReport(report, worded, format ?? (showsTable ? 'text' : undefined), session);
  } catch (error) {
    if (!(error instanceof LimitError) || error.code !== 'aborted') throw error;
    throw new LimitError('aborted', phrase`${error.phrase}; with --out, the same command resumes`);
  } finally {
    exitAfterCommand();
  }
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('survey')
    .description(t`find the periods or patterns of a family of games, on every core or on many machines`)
    .argument(
      '<families...>',
      t`a code with x for any digit, sets within bounds, a rule with a range, or a file of games`,
    )
    .option(
      '--max <n>',
      t`the last heap to compute (default: 65536; for a rule, what a fixed effort reaches)`,
      countFlag('--max'),
    )
    .option('--misere', t`find each game's misère quotient (default: to heap 10000, for 60 s)`)
    .option('--out <file>', t`write one JSON line a game, and resume from the lines already there`)
    .addOption(new Option('--format <format>', t`print the results as a table`).choices(['text', 'csv', 'markdown']))
    .option('--queue <url>', t`send the games to workers through this Redis server`)
    .addHelpText('after', `\n${t`--timeout and --memory apply to each game.`}`)
    .action((families: string[], flags: Flags) => run(families, flags, session));
  withExamples(
    command,
    'nimber survey 0.1xx --max 30000 --out results.jsonl',
    "nimber survey 'subtract[within=1..8,size=3]' --format csv",
    "nimber survey 'rule[examples/split-evens.ts,k=1..6]'",
    'nimber survey games.txt --max 10^8 --out results.jsonl --queue redis://localhost',
  );
}
