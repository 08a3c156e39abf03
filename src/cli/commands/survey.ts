import { type Command, Option } from 'commander';
import { TABLE_FORMATS } from '../../survey/table.js';
import { countFlag, withExamples } from '../flags.js';
import type { Session } from '../session.js';
import type { SurveyFlags } from '../survey/survey.js';

export function register(program: Command, session: Session): void {
  const command = program
    .command('survey')
    .description('find the periods or patterns of a family of games, on every core or on many machines')
    .argument(
      '<families...>',
      'a code with x for any digit, sets within bounds, a rule with a range, or a file of games',
    )
    .option(
      '--max <n>',
      'the last heap to compute (default: 65536; for a rule, what 3 seconds reach)',
      countFlag('--max'),
    )
    .option('--out <file>', 'write one JSON line a game, and resume from the lines already there')
    .addOption(new Option('--format <format>', 'print the results as a table').choices(TABLE_FORMATS))
    .option('--queue <url>', 'send the games to workers through this Redis server')
    .addHelpText('after', '\n--timeout and --memory apply to each game.')
    .action(async (texts: string[], flags: SurveyFlags) => {
      const { survey } = await import('../survey/survey.js');
      await survey(texts, flags, session);
    });
  withExamples(
    command,
    'nimber survey 0.1xx --max 30000 --out results.jsonl',
    "nimber survey 'subtract[within=1..8,size=3]' --format csv",
    "nimber survey 'rule[examples/split-evens.ts,k=1..6]'",
    'nimber survey games.txt --max 10^8 --out results.jsonl --queue redis://localhost',
  );
}
