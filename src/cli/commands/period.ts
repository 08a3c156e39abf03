import type { Command } from 'commander';
import { phrase } from '../../core/phrase.js';
import type { Period } from '../../heap/game.js';
import { period } from '../../questions/table.js';
import { withExamples } from '../command.js';
import { countFlag } from '../flags.js';
import type { Output } from '../output.js';
import type { Session } from '../session.js';

function printPeriod(found: Period, out: Output): void {
  const { period: length, preperiod, saltus } = found;
  const certainty =
    found.certainty === 'proved' ? phrase`proved` : phrase`conjectured, checked to heap ${found.checkedTo}`;
  out.line(
    saltus
      ? phrase`period ${length}, preperiod ${preperiod}, saltus ${saltus} (${certainty})`
      : phrase`period ${length}, preperiod ${preperiod} (${certainty})`,
  );
  out.line(phrase`g(n + ${length}) = g(n)${saltus ? ` + ${saltus}` : ''} for n ≥ ${preperiod}`);
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('period')
    .description(t`find the least period and preperiod of a heap game, and prove them`)
    .argument('[game]', t`a heap game without its state`)
    .option('--max <n>', t`the last heap to compute`, countFlag('--max'))
    .action(async (text: string | undefined, { max }: { max?: number }) => {
      const game = session.heapGame(text);
      const found = period(game, { ...(await session.options(game)), max });
      if (session.flags.json) session.out.json(found);
      else printPeriod(found, session.out);
    });
  withExamples(
    command,
    'nimber period kayles',
    "nimber period 'subtract[2,5,7]'",
    'nimber period 0.16 --max 10^6 --json',
    'nimber period 0.454 --timeout 3600 --checkpoint 454.checkpoint',
  );
}
