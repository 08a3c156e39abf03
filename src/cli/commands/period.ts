import type { Command } from 'commander';
import { periodOf } from '../../heap/tables.js';
import { withExamples } from '../command.js';
import { countFlag } from '../flags.js';
import type { Session } from '../session.js';

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('period')
    .description(t`find the least period and preperiod of a heap game, and prove them`)
    .argument('[game]', t`a heap game without its state`)
    .option('--max <n>', t`the last heap to compute`, countFlag('--max'))
    .action(async (text: string | undefined, { max }: { max?: number }) => {
      const game = session.heapGame(text);
      const { longPeriod } = game.rules;
      const found = longPeriod
        ? { certainty: 'proved' as const, period: longPeriod, preperiod: 0, saltus: 0 }
        : periodOf(game.rules, max, await session.budgetFor(game));
      if (session.flags.json) return session.out.json(found);
      const { period, preperiod, saltus } = found;
      const certainty = found.certainty === 'proved' ? 'proved' : `conjectured, checked to heap ${found.checkedTo}`;
      session.out.line(`period ${period}, preperiod ${preperiod}${saltus ? `, saltus ${saltus}` : ''} (${certainty})`);
      session.out.line(`g(n + ${period}) = g(n)${saltus ? ` + ${saltus}` : ''} for n ≥ ${preperiod}`);
    });
  withExamples(
    command,
    'nimber period kayles',
    "nimber period 'subtract[2,5,7]'",
    'nimber period 0.16 --max 10^6 --json',
    'nimber period 0.454 --timeout 3600 --checkpoint 454.checkpoint',
  );
}
